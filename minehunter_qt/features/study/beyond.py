"""Fades the squares beyond a cut edge, of which nothing is known, not even that they exist."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from minehunter_qt.board.canvas import BoardCanvas
from minehunter_qt.board.layer import Layer
from minehunter_qt.board.tiles import Tiles
from minehunter_qt.engine.levels import Square
from minehunter_qt.features.study.session import Study
from minehunter_qt.widgets.symbols import draw_symbol
from minehunter_qt.widgets.theme import mix


class BeyondLayer(Layer):
    """A dotted outline and a faint question mark in place of each such square."""

    def __init__(self, board: BoardCanvas) -> None:
        super().__init__(board)
        self._board = board

    def pictures(self, rows: range, columns: range) -> Iterator[tuple[Square, QPixmap]]:
        session = self._board.stage.session
        if isinstance(session, Study) and session.study.cut:
            for square in map(Square._make, product(rows, columns)):
                if session.study.from_padded(square) not in session.study.position.level:
                    yield square, _picture(self._board.item.tiles)


@lru_cache(maxsize=1)
def _picture(tiles: Tiles) -> QPixmap:
    theme, picture, inset = tiles.theme, tiles.clear_picture(), tiles.side * 0.16
    picture.fill(QColor(theme.window))
    ink = mix(theme.window, theme.quiet_text, 0.7)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(ink, max(1, tiles.side / 28), Qt.PenStyle.DotLine))
        painter.drawRoundedRect(tiles.plate.adjusted(1, 1, -1, -1), tiles.radius, tiles.radius)
        draw_symbol(painter, "question", tiles.plate.adjusted(inset, inset, -inset, -inset), ink.name())
    return picture
