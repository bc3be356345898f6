"""A game is a layout plus a list of timed moves that only grows."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum
from typing import NamedTuple

from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import Level, Square
from minehunter_qt.engine.moves import Action, Move, apply, opened_by
from minehunter_qt.engine.position import Position, Status

_AIDS = (Action.UNDO, Action.HINT, Action.ODDS)


class Mode(Enum):
    CLASSIC = "classic"
    NO_GUESS = "no-guess"


class Origin(Enum):
    DEALT = "dealt"
    RETRIED = "retried"
    IMPORTED = "imported"


@dataclass(frozen=True)
class Header:
    """`start` is where a given layout was first begun, if that is known."""

    id: str
    date: datetime
    level: Level
    mode: Mode = Mode.CLASSIC
    origin: Origin = Origin.DEALT
    start: Square | None = None


@dataclass(frozen=True)
class Record:
    """All that is known of a game. A dealt layout is absent until the first opening."""

    header: Header
    layout: Layout | None = None
    moves: tuple[Move, ...] = ()
    time_ms: int = 0

    @property
    def is_assisted(self) -> bool:
        """Played with a hint, the odds or undo, or on a board that the player had already seen."""
        return self.header.origin is Origin.RETRIED or any(move.action in _AIDS for move in self.moves)

    @property
    def can_rank(self) -> bool:
        """Whether a win would count for Best Times."""
        return self.header.level.is_fixed and self.header.origin is Origin.DEALT and not self.is_assisted


class Ending(NamedTuple):
    """How a game first ended, and after how many moves. Undo does not change it."""

    status: Status
    time_ms: int
    move_count: int


class Game:
    """Folds a record's moves into the position that they reach, resolving undo, and takes more moves."""

    def __init__(self, record: Record) -> None:
        self.header = record.header
        self.layout = record.layout
        self.moves: list[Move] = []
        self.position = Position.covered(record.header.level)
        self.first_opened: Square | None = None
        self.ending: Ending | None = None
        self.aids_used: set[Action] = set()
        self._earlier: list[Position] = []
        for move in record.moves:
            self.play(move)

    @property
    def status(self) -> Status:
        return self.position.status

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def needs_layout_for(self, move: Move) -> bool:
        return self.layout is None and bool(opened_by(self.position, move))

    def play(self, move: Move) -> None:
        before = self.position
        if move.action is Action.UNDO and self._earlier:
            self.position = self._earlier.pop()
        else:
            self.position = apply(before, move, self.layout)
            if self.position is not before and self.status is not Status.READY:
                # Undoing the first opening does not take back the start of the game.
                self._earlier.append(replace(before, status=Status.PLAYING))
                self.first_opened = self.first_opened or move.square
        self.moves.append(move)
        if move.action in _AIDS:
            self.aids_used.add(move.action)
        if self.status.is_over and self.ending is None:
            self.ending = Ending(self.status, move.time_ms, len(self.moves))

    def record(self, time_ms: int) -> Record:
        return Record(self.header, self.layout, tuple(self.moves), time_ms)
