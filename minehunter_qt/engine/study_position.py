"""A position that is brought to be studied. It may be a part of a board, and may not tell its total."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property

from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.position import SYMBOLS, Face, Position


class Edge(Enum):
    """A side of a position. The values are those of its text."""

    TOP = "top"
    BOTTOM = "bottom"
    LEFT = "left"
    RIGHT = "right"


@dataclass(frozen=True)
class StudyPosition:
    """Rows of `SYMBOLS`, and all the board's mines if that `total` is known.

    Beyond an edge that is `cut`, the board may go on. A flag is no evidence, unless it is `supposed` to be
    a mine. Its `origin` is for the feature that brought it, and stays through edits.
    """

    rows: tuple[str, ...]
    total: int | None = None
    cut: frozenset[Edge] = frozenset()
    supposed: frozenset[Square] = frozenset()
    origin: object = None

    @classmethod
    def of(cls, position: Position) -> StudyPosition:
        """That of a game in play. A question mark is only a reminder."""
        return cls(tuple(row.replace("?", ".") for row in position.as_text()), position.level.mines)

    @cached_property
    def position(self) -> Position:
        return Position.from_text(self.rows, self.total)

    @cached_property
    def padded(self) -> Position:
        """The position with a line of question marks beyond each cut edge: all that a number sees."""
        if not self.cut:
            return self.position
        left, right = ("?" * (edge in self.cut) for edge in (Edge.LEFT, Edge.RIGHT))
        rows = [left + row + right for row in self.rows]
        top, bottom = (["?" * len(rows[0])] * (edge in self.cut) for edge in (Edge.TOP, Edge.BOTTOM))
        return Position.from_text(top + rows + bottom, self.total)

    @property
    def is_whole(self) -> bool:
        """Whether its layouts can be counted."""
        return self.total is not None and not self.cut

    def to_padded(self, square: Square) -> Square:
        return Square(square.row + (Edge.TOP in self.cut), square.column + (Edge.LEFT in self.cut))

    def from_padded(self, square: Square) -> Square:
        return Square(square.row - (Edge.TOP in self.cut), square.column - (Edge.LEFT in self.cut))

    def showing(self, square: Square, face: Face) -> StudyPosition:
        """With one square changed. `Face.MINE` supposes a mine there."""
        rows, (row, column), is_mine = list(self.rows), square, face is Face.MINE
        rows[row] = rows[row][:column] + SYMBOLS[Face.FLAG if is_mine else face] + rows[row][column + 1 :]
        supposed = self.supposed | {square} if is_mine else self.supposed - {square}
        return replace(self, rows=tuple(rows), supposed=supposed)

    def resized(self, rows: int, columns: int) -> StudyPosition:
        """Cropped, or extended with covered squares, at the bottom and the right."""
        lines = tuple(line[:columns].ljust(columns, ".") for line in (*self.rows, *[""] * rows)[:rows])
        supposed = frozenset(at for at in self.supposed if at.row < rows and at.column < columns)
        return replace(self, rows=lines, supposed=supposed)

    def is_view_of(self, game: Position) -> bool:
        """Whether it shows that game, as it is or as it was."""
        position, level = self.position, game.level
        if (position.level.rows, position.level.columns) != (level.rows, level.columns):
            return False
        opened = [square for square in level.squares() if position[square].is_open]
        return bool(opened) and all(position[square] is game[square] for square in opened)

    def fits(self, layout: Layout) -> bool:
        position, level = self.position, layout.level
        if not (self.is_whole and replace(position.level, name=level.name) == level):
            return False
        return self.supposed <= layout.mines and all(
            square not in layout.mines and position[square] in (Face.WITHHELD, layout.number(square))
            for square in level.squares()
            if position[square].is_open
        )
