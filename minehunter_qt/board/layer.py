"""The interface of whatever is drawn over the squares."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from itertools import product

from PySide6.QtCore import QObject
from PySide6.QtGui import QPainter, QPixmap

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.moves import BoardChange


class Layer(QObject):
    """A layer of the board, for `BoardCanvas.add_layer`. The board calls it once it is itself up to date."""

    def pictures(self, rows: range, columns: range) -> Iterable[tuple[Square, QPixmap]]:
        """What lies on single squares of that part of the board."""
        return ()

    def paint(self, painter: QPainter) -> None:
        """Draw across squares, in device pixels, above every layer's pictures."""

    def follow_change(self, change: BoardChange) -> None:
        """Follow a change of the position."""

    def follow_new_board(self) -> None:
        """Start afresh on another board."""


def within(squares: Collection[Square], rows: range, columns: range) -> Iterable[Square]:
    """Those of the squares that are in a part of the board, found by the shorter way."""
    if len(squares) > len(rows) * len(columns):
        return (Square(*place) for place in product(rows, columns) if place in squares)
    return (square for square in squares if square.row in rows and square.column in columns)
