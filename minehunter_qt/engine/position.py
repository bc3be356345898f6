"""What the player sees at one moment."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, IntEnum

from minehunter_qt.engine.levels import Level, Square


class Face(IntEnum):
    """How a square looks. An open square's value is its number."""

    BLANK, ONE, TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT = range(9)
    COVERED = 9
    QUESTION = 10
    FLAG = 11
    # These three appear only when a game is lost.
    MINE = 12
    BLAST = 13
    WRONG_FLAG = 14
    WITHHELD = 15  # In a puzzle: open, but its number is not told.

    @property
    def is_open(self) -> bool:
        return self <= Face.EIGHT or self is Face.WITHHELD

    @property
    def can_open(self) -> bool:
        """Whether a click would open it. A flag protects its square; a '?' is only a reminder."""
        return self is Face.COVERED or self is Face.QUESTION


_FACES = tuple(Face)
# Each face's character, wherever a position is written as text.
SYMBOLS = dict(zip(Face, "012345678.?F*!X-", strict=True))
FACE_OF = {symbol: face for face, symbol in SYMBOLS.items()}
# For `bytes.translate`: 1 for each face that shows its number.
SHOWS_NUMBER = bytes(value <= Face.EIGHT for value in range(256))


class Status(Enum):
    """How a game stands. It is READY until its first square is opened."""

    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"

    @property
    def is_over(self) -> bool:
        return self is Status.WON or self is Status.LOST


@dataclass(frozen=True, slots=True)
class Position:
    """The board as shown. It holds no mine until the game ends.

    Successive positions share the rows that did not change, so a long game can keep them all.
    """

    level: Level
    rows: tuple[bytes, ...]
    status: Status = Status.READY
    opened: int = 0
    flags: int = 0

    @classmethod
    def covered(cls, level: Level) -> Position:
        return cls(level, (bytes([Face.COVERED]) * level.columns,) * level.rows)

    @classmethod
    def from_text(cls, lines: Iterable[str], mines: int | None = None) -> Position:
        """A game in play, from rows of `SYMBOLS`. Unless `mines` is given, there are as many as flags."""
        rows = tuple(bytes(FACE_OF[symbol] for symbol in line) for line in lines)
        faces = [_FACES[value] for row in rows for value in row]
        opened, flags = sum(face.is_open for face in faces), faces.count(Face.FLAG)
        level = Level(len(rows), len(rows[0]), flags if mines is None else mines)
        return cls(level, rows, Status.PLAYING, opened, flags)

    def as_text(self) -> list[str]:
        """The rows that `from_text` reads."""
        return ["".join(SYMBOLS[_FACES[value]] for value in row) for row in self.rows]

    def __getitem__(self, square: Square) -> Face:
        return _FACES[self.rows[square.row][square.column]]

    @property
    def unmarked(self) -> int:
        """Mines minus flags, right or wrong."""
        return self.level.mines - self.flags

    def squares_showing(self, face: Face) -> list[Square]:
        return [
            Square(row, column)
            for row, line in enumerate(self.rows)
            if face in line
            for column, value in enumerate(line)
            if value == face
        ]

    def showing(self, faces: Mapping[Square, int]) -> tuple[bytes, ...]:
        """This position's rows, with some faces replaced."""
        edited: dict[int, bytearray] = {}
        for (row, column), face in faces.items():
            if row not in edited:
                edited[row] = bytearray(self.rows[row])
            edited[row][column] = face
        rows = list(self.rows)
        for row, line in edited.items():
            rows[row] = bytes(line)
        return tuple(rows)

    def changes_since(self, earlier: Position) -> list[Square]:
        """The squares that look different from another position of the same board."""
        return [
            Square(row, column)
            for row, (old, new) in enumerate(zip(earlier.rows, self.rows, strict=True))
            if old != new
            for column in range(len(new))
            if old[column] != new[column]
        ]
