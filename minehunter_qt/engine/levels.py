"""A board's size, its squares and their neighbours; the fixed levels, and the limits of a custom one."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from minehunter_qt.engine.messages import ExplainedError, Message

CUSTOM = "custom"
CUSTOM_ROWS = range(2, 37)
CUSTOM_COLUMNS = range(10, 55)


class Square(NamedTuple):
    """A place on the board, counted from 0."""

    row: int
    column: int

    def distance(self, other: Square) -> int:
        """How many steps it takes to reach another square, diagonal ones included."""
        return max(abs(self.row - other.row), abs(self.column - other.column))


@dataclass(frozen=True)
class Level:
    """A board's size and number of mines. All but the fixed levels are named "custom"."""

    rows: int
    columns: int
    mines: int
    name: str = CUSTOM

    @property
    def is_fixed(self) -> bool:
        return self.name != CUSTOM

    @property
    def area(self) -> int:
        return self.rows * self.columns

    def __contains__(self, square: Square) -> bool:
        return 0 <= square.row < self.rows and 0 <= square.column < self.columns

    def squares(self) -> Iterator[Square]:
        """Every square, in reading order."""
        return (Square(row, column) for row in range(self.rows) for column in range(self.columns))

    def block(self, square: Square) -> Iterator[tuple[int, int]]:
        """The rows and columns of a square and its neighbours, in reading order."""
        row, column = square
        return product(
            range(max(row - 1, 0), min(row + 2, self.rows)),
            range(max(column - 1, 0), min(column + 2, self.columns)),
        )

    def neighbours(self, square: Square) -> list[Square]:
        """The squares around one, in reading order."""
        return [Square(*near) for near in self.block(square) if near != square]

    def __str__(self) -> str:
        """The spelling that `parse_level` reads."""
        return self.name if self.is_fixed else f"{self.rows}x{self.columns}/{self.mines}"


class FlatBoard:
    """A board's rows laid end to end, `stride` apart, in a margin so that no neighbour wraps round an edge.

    A square's number there is its *place*. A *mask* is a set of squares as one integer, with `width` bits
    for each place, so that a few shifts treat the whole board at once.
    """

    def __init__(self, stride: int, width: int = 8) -> None:
        self.stride, self._across, self._down = stride, width, width * stride
        # What to add to a place for each square of its 3×3 block, and for each neighbour.
        self.block = [down + across for down in (-stride, 0, stride) for across in (-1, 0, 1)]
        self.steps = [step for step in self.block if step]

    def place(self, square: Square) -> int:
        return (square.row + 1) * self.stride + square.column + 1

    def square(self, place: int) -> Square:
        return Square(*divmod(place - self.stride - 1, self.stride))

    def touching(self, mask: int) -> int:
        """A set together with its neighbours, which may lie in the margin."""
        line = mask | mask << self._across | mask >> self._across
        return line | line << self._down | line >> self._down

    def around(self, mask: int) -> int:
        """How many members each place's block holds. The width must have room for that count."""
        line = mask + (mask << self._across) + (mask >> self._across)
        return line + (line << self._down) + (line >> self._down)


EASY = Level(8, 8, 10, "easy")
BEGINNER = Level(10, 10, 10, "beginner")
INTERMEDIATE = Level(16, 16, 40, "intermediate")
EXPERT = Level(16, 30, 99, "expert")
FIXED_LEVELS = (EASY, BEGINNER, INTERMEDIATE, EXPERT)

_BY_NAME = {level.name: level for level in FIXED_LEVELS} | {"medium": INTERMEDIATE, "hard": EXPERT}


def most_mines(rows: int, columns: int) -> int:
    return rows * columns * 3 // 4


def parse_level(text: str) -> Level:
    """Read a level's name or ROWSxCOLUMNS/MINES, in any letter case. Raises ExplainedError."""
    spelling = text.strip().lower()
    if spelling in _BY_NAME:
        return _BY_NAME[spelling]
    if size := re.fullmatch(r"(\d{1,4})\s*[x×]\s*(\d{1,4})\s*/\s*(\d{1,6})", spelling):
        rows, columns, mines = map(int, size.groups())
        if rows in CUSTOM_ROWS and columns in CUSTOM_COLUMNS and 1 <= mines <= most_mines(rows, columns):
            return Level(rows, columns, mines)
    raise ExplainedError(
        Message(
            "Level",
            "{text} is not a level: use easy, beginner, intermediate, medium, expert, hard, or "
            "ROWSxCOLUMNS/MINES with 2-36 rows, 10-54 columns and from 1 mine to 75% of the squares",
        ).format(text=repr(text[:40]))
    )
