"""A game is a layout plus a list of timed moves that only grows."""

from __future__ import annotations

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
    Only a replay file names its `player`. A board that was dealt for practice names the technique that it
    `needs`, and has the origin of one from a file, which likewise neither ranks nor counts.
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
    needs: str = ""

    def as_retried(self) -> Header:
        """The header for a board that the player has seen before. One from a file stays imported."""
        return replace(self, origin=Origin.RETRIED) if self.origin is Origin.DEALT or self.needs else self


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
    """Folds a record's moves into the position that they reach, resolving undo, and takes more moves.

    Its attributes are for reading: only its methods change them.
    """

    def __init__(self, record: Record, position: Position | None = None) -> None:
        """Only a game that is never stored can begin from a `position`, since its record would not say so."""
        self.header = record.header
        self.layout = record.layout
        self.moves: list[Move] = []
        self.position = position or Position.covered(record.header.level)
        self.first_opened: Square | None = None
        self.first_opened_ms = 0
        self.ending: Ending | None = None
        self.aids_used: frozenset[Action] = frozenset()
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
    def status(self) -> Status:
        return self.position.status

    @property
    def due_start(self) -> Square | None:
        """The square that the next opening will open, wherever it is made.

        None once a square is open, and where the board was first begun on a mine.
        """
        start, layout = self.header.start, self.layout
        return None if self.position.opened or layout is None or start in layout.mines else start

    @property
    def has_ended_again(self) -> bool:
        """Whether it is over once more, after Undo took its first ending back."""
        later = self.moves[self.ending.move_count :] if self.ending else []
        return self.status.is_over and any(move.action is Action.UNDO for move in later)

    @property
    def fatal_move(self) -> tuple[Position, Move] | None:
        """The move that has just lost, after the position that it was made on."""
        return (self._earlier[-1], self.moves[-1]) if self.status is Status.LOST else None

    @property
    def last_in_play(self) -> Position:
        """The position, or once the game is over, the one before its last move."""
        return self._earlier[-1] if self.status.is_over else self.position

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def needs_layout_for(self, move: Move) -> bool:
        return self.layout is None and bool(opened_by(self.position, move))

    def set_mode(self, mode: Mode) -> None:
        """Choose how the board will be dealt. One that has been dealt keeps its mode."""
        if self.layout is None:
            self.header = replace(self.header, mode=mode)

    def set_layout(self, layout: Layout) -> None:
        if self.layout is not None:
            raise ValueError("the mines are dealt only once")
        self.layout = layout

    def set_date(self, date: datetime) -> None:
        self.header = replace(self.header, date=date)

    def count_as_retried(self) -> None:
        self.header = self.header.as_retried()

    def play(self, move: Move) -> None:
        before = self.position
        if move.action is Action.UNDO and self._earlier:
            self.position = after = self._earlier.pop()
        else:
            self.position = after = apply(before, move, self.layout)
            if after is not before and after.status is not Status.READY:
                # Undoing the first opening does not take back the start of the game.
                self._earlier.append(before if self.first_opened else replace(before, status=Status.PLAYING))
                if self.first_opened is None:
                    self.first_opened, self.first_opened_ms = move.square, move.time_ms
        self.moves.append(move)
        if move.action in _AIDS:
            self.aids_used |= {move.action}
        if after.status.is_over and self.ending is None:
            self.ending = Ending(after.status, move.time_ms, len(self.moves))

    def record(self, time_ms: int) -> Record:
        return Record(self.header, self.layout, tuple(self.moves), time_ms)
