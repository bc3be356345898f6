"""A game is a layout plus a list of timed moves that only grows."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from enum import Enum

from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import Level
from minehunter_qt.engine.moves import Move, apply, opened_by
from minehunter_qt.engine.position import Position, Status


class Mode(Enum):
    CLASSIC = "classic"


class Origin(Enum):
    DEALT = "dealt"


@dataclass(frozen=True)
class Header:
    id: str
    date: datetime
    level: Level
    mode: Mode = Mode.CLASSIC
    origin: Origin = Origin.DEALT


@dataclass(frozen=True)
class Record:
    """All that is known of a game. The layout is absent until the first opening."""

    header: Header
    layout: Layout | None = None
    moves: tuple[Move, ...] = ()
    time_ms: int = 0

    @property
    def can_rank(self) -> bool:
        """Whether a win would count for Best Times."""
        return self.header.level.is_fixed


class Game:
    """Folds a record's moves into the position that they reach, and takes more moves."""

    def __init__(self, record: Record) -> None:
        self.header = record.header
        self.layout = record.layout
        self.moves: list[Move] = []
        self.position = Position.covered(record.header.level)
        for move in record.moves:
            self.play(move)

    @property
    def status(self) -> Status:
        return self.position.status

    def needs_layout_for(self, move: Move) -> bool:
        return self.layout is None and bool(opened_by(self.position, move))

    def play(self, move: Move) -> None:
        self.position = apply(self.position, move, self.layout)
        self.moves.append(move)

    def record(self, time_ms: int) -> Record:
        return Record(self.header, self.layout, tuple(self.moves), time_ms)
