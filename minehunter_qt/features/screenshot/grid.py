"""Where a board's squares are in a picture."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.study_position import Edge

Lines = Sequence[float]


class PictureGrid(NamedTuple):
    """The lines around the squares, in the picture's pixels.

    The squares are seen to go on beyond an edge that is `cut`. Beyond one that is `flush`, the picture ends
    too soon to tell.
    """

    xs: Lines
    ys: Lines
    cut: frozenset[Edge]
    flush: frozenset[Edge]

    @property
    def rows(self) -> int:
        return len(self.ys) - 1

    @property
    def columns(self) -> int:
        return len(self.xs) - 1

    @property
    def bounds(self) -> QRectF:
        return QRectF(QPointF(self.xs[0], self.ys[0]), QPointF(self.xs[-1], self.ys[-1]))

    def box(self, square: Square) -> QRectF:
        row, column = square
        return QRectF(QPointF(self.xs[column], self.ys[row]), QPointF(self.xs[column + 1], self.ys[row + 1]))

    def square_at(self, point: QPointF) -> Square | None:
        row, column = bisect(self.ys, point.y()) - 1, bisect(self.xs, point.x()) - 1
        return Square(row, column) if 0 <= row < self.rows and 0 <= column < self.columns else None
