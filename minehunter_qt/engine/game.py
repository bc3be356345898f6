"""A game is a layout plus a list of timed moves that only grows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date as Day
from datetime import datetime
from enum import Enum, IntEnum
from typing import NamedTuple

from minehunter_qt.engine.cancelling import Cancelled, never, stop_if
from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import Level, Square
from minehunter_qt.engine.moves import Action, Move, apply, opened_by
from minehunter_qt.engine.position import Position, Status
from minehunter_qt.engine.trail import Trail

_AIDS = (Action.UNDO, Action.HINT, Action.ODDS)


class Mode(Enum):
    """How a board is dealt: at random, or so that logic alone wins it."""

    CLASSIC = "classic"
    NO_GUESS = "no-guess"


class Origin(Enum):
    """Where a game's layout came from. Only one that was dealt for it can rank."""

    DEALT = "dealt"
    RETRIED = "retried"
    IMPORTED = "imported"


class Style(IntEnum):
    """How a game was dealt and played, by the numbers that the community's files share."""

    STANDARD = 0
    KNOWN_BOARD = 1
    CHEAT = 2
    DENSITY = 3
    BLANK_START = 4
    NO_GUESS = 5
    STRICT_NO_GUESS = 6
    # In the rest, the program moves the mines to spare a guess.
    WEAK_SOLVABLE = 7
    TO_BE_SOLVABLE = 8
    STRONG_GUESSABLE = 9
    WEAK_GUESSABLE = 10

    @property
    def is_assisted(self) -> bool:
        return self in (Style.KNOWN_BOARD, Style.CHEAT) or self >= Style.WEAK_SOLVABLE

    @property
    def mode(self) -> Mode:
        return Mode.NO_GUESS if self in (Style.NO_GUESS, Style.STRICT_NO_GUESS) else Mode.CLASSIC


class SourceProgram(NamedTuple):
    """What is known of a game that came from a replay file."""

    program: str
    style: Style = Style.STANDARD


@dataclass(frozen=True)
class Header:
    """What a record says of its game.

    `start` is where a given layout was first begun, if that is known. `day` is the date of a daily board.
    Only a replay file names its `player`.
    """

    id: str
    date: datetime
    level: Level
    mode: Mode = Mode.CLASSIC
    origin: Origin = Origin.DEALT
    start: Square | None = None
    day: Day | None = None
    player: str = ""
    recorded_by: SourceProgram | None = None

    def as_retried(self) -> Header:
        """For a board that the player has seen before. An imported one stays imported."""
        return replace(self, origin=Origin.RETRIED) if self.origin is Origin.DEALT else self


@dataclass(frozen=True)
class Record:
    """All that is known of a game. A dealt layout is absent until the first opening."""

    header: Header
    layout: Layout | None = None
    moves: tuple[Move, ...] = ()
    time_ms: int = 0
    trail: Trail = field(default_factory=Trail)

    @property
    def uses_aids(self) -> bool:
        return any(move.action in _AIDS for move in self.moves)

    @property
    def is_assisted(self) -> bool:
        """Played with a hint, the odds or undo, or on a board that the player had already seen."""
        header = self.header
        was_helped = header.recorded_by is not None and header.recorded_by.style.is_assisted
        return header.origin is Origin.RETRIED or was_helped or self.uses_aids

    @property
    def style(self) -> Style:
        header = self.header
        if header.recorded_by:
            return header.recorded_by.style
        if self.uses_aids:
            return Style.CHEAT
        if header.origin is not Origin.DEALT:
            return Style.KNOWN_BOARD
        return Style.NO_GUESS if header.mode is Mode.NO_GUESS else Style.BLANK_START

    @property
    def can_rank(self) -> bool:
        """Whether a win would count for Best Times."""
        header = self.header
        return (
            header.level.is_fixed and header.origin is Origin.DEALT and not (header.day or self.is_assisted)
        )

    def until(self, ending: Ending | None) -> Record:
        """The part that counts. Without an ending, that is all of it."""
        if ending is None:
            return self
        _, time_ms, move_count = ending
        return replace(self, moves=self.moves[:move_count], time_ms=time_ms, trail=self.trail.until(time_ms))


class Ending(NamedTuple):
    """How a game first ended, and after how many moves. Undo does not change it."""

    status: Status
    time_ms: int
    move_count: int


class Game:
    """Folds a record's moves into the position that they reach, resolving undo, and takes more moves."""

    def __init__(self, record: Record) -> None:
        self._header = record.header
        self._layout = record.layout
        self._moves: list[Move] = []
        self._position = Position.covered(record.header.level)
        self._first_opened: Square | None = None
        self._ending: Ending | None = None
        self._aids_used: frozenset[Action] = frozenset()
        self._earlier: list[Position] = []
        for move in record.moves:
            self.play(move)

    @classmethod
    def until_first_ending(cls, record: Record, cancelled: Cancelled = never) -> Game:
        """The part of a game that counts. Without an ending, that is all of it."""
        game = cls(replace(record, moves=()))
        for move in record.moves:
            stop_if(cancelled)
            game.play(move)
            if game.ending:
                break
        return game

    @property
    def header(self) -> Header:
        return self._header

    @property
    def layout(self) -> Layout | None:
        return self._layout

    @property
    def moves(self) -> Sequence[Move]:
        return self._moves

    @property
    def position(self) -> Position:
        return self._position

    @property
    def status(self) -> Status:
        return self._position.status

    @property
    def first_opened(self) -> Square | None:
        return self._first_opened

    @property
    def due_start(self) -> Square | None:
        """The square that the next opening will open, wherever it is made.

        None once a square is open, and where the board was first begun on a mine.
        """
        start, layout = self._header.start, self._layout
        return None if self._position.opened or layout is None or start in layout.mines else start

    @property
    def ending(self) -> Ending | None:
        return self._ending

    @property
    def has_ended_again(self) -> bool:
        """Whether it is over once more, after Undo took its first ending back."""
        later = self._moves[self._ending.move_count :] if self._ending else []
        return self.status.is_over and any(move.action is Action.UNDO for move in later)

    @property
    def fatal_move(self) -> tuple[Position, Move] | None:
        """The move that has just lost, after the position that it was made on."""
        return (self._earlier[-1], self._moves[-1]) if self.status is Status.LOST else None

    @property
    def aids_used(self) -> frozenset[Action]:
        return self._aids_used

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def needs_layout_for(self, move: Move) -> bool:
        return self._layout is None and bool(opened_by(self._position, move))

    def set_mode(self, mode: Mode) -> None:
        """Choose how the board will be dealt. One that has been dealt keeps its mode."""
        if self._layout is None:
            self._header = replace(self._header, mode=mode)

    def set_layout(self, layout: Layout) -> None:
        if self._layout is not None:
            raise ValueError("the mines are dealt only once")
        self._layout = layout

    def set_date(self, date: datetime) -> None:
        self._header = replace(self._header, date=date)

    def count_as_retried(self) -> None:
        self._header = self._header.as_retried()

    def play(self, move: Move) -> None:
        before = self._position
        if move.action is Action.UNDO and self._earlier:
            self._position = after = self._earlier.pop()
        else:
            self._position = after = apply(before, move, self._layout)
            if after is not before and after.status is not Status.READY:
                # Undoing the first opening does not take back the start of the game.
                self._earlier.append(before if self._first_opened else replace(before, status=Status.PLAYING))
                self._first_opened = self._first_opened or move.square
        self._moves.append(move)
        if move.action in _AIDS:
            self._aids_used |= {move.action}
        if after.status.is_over and self._ending is None:
            self._ending = Ending(after.status, move.time_ms, len(self._moves))

    def record(self, time_ms: int) -> Record:
        return Record(self._header, self._layout, tuple(self._moves), time_ms)
