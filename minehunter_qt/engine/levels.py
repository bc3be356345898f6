"""Board sizes: the four fixed levels, and the limits of a custom one."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from minehunter_qt.engine.messages import ExplainedError, Message

CUSTOM = "custom"
CUSTOM_ROWS = range(2, 37)
CUSTOM_COLUMNS = range(10, 55)


class Square(NamedTuple):
    """A place on the board, counted from 0."""

    row: int
    column: int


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

    def neighbours(self, square: Square) -> list[Square]:
        """The squares around one, in reading order."""
        return [
            Square(row, column)
            for row in range(max(square.row - 1, 0), min(square.row + 2, self.rows))
            for column in range(max(square.column - 1, 0), min(square.column + 2, self.columns))
            if (row, column) != square
        ]

    def __str__(self) -> str:
        """The spelling that `parse_level` reads."""
        return self.name if self.is_fixed else f"{self.rows}x{self.columns}/{self.mines}"


EASY = Level(8, 8, 10, "easy")
BEGINNER = Level(10, 10, 10, "beginner")
INTERMEDIATE = Level(16, 16, 40, "intermediate")
EXPERT = Level(16, 30, 99, "expert")
FIXED_LEVELS = (EASY, BEGINNER, INTERMEDIATE, EXPERT)

_BY_NAME = {level.name: level for level in FIXED_LEVELS} | {"medium": INTERMEDIATE, "hard": EXPERT}
_SIZE = re.compile(r"(\d{1,4})\s*[x×]\s*(\d{1,4})\s*/\s*(\d{1,6})")


def most_mines(rows: int, columns: int) -> int:
    return rows * columns * 3 // 4


def parse_level(text: str) -> Level:
    """Read a level's name or ROWSxCOLUMNS/MINES, in any letter case. Raises ExplainedError."""
    spelling = text.strip().lower()
    if spelling in _BY_NAME:
        return _BY_NAME[spelling]
    if size := _SIZE.fullmatch(spelling):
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
