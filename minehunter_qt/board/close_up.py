"""Shows what a long press has done, since the finger hides its square."""

from __future__ import annotations

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from minehunter_qt.board.canvas import BoardCanvas
from minehunter_qt.board.tiles import Tiles
from minehunter_qt.engine.levels import Square

_SIDE = 64
_TAIL = 16
_SQUARE_SIDE = 38
_FINGERTIP_RADIUS = 18


class CloseUp(QWidget):
    """A round bubble above the finger, with a copy of its square. It may lie over the dashboard."""

    def __init__(self, board: BoardCanvas) -> None:
        super().__init__(board.window())
        self._board, self._face = board, board.item.position[Square(0, 0)]
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(_SIDE, _SIDE + _TAIL)
        self.hide()

    def show_above(self, square: Square) -> None:
        board = self._board
        self._face = board.item.position[square]
        finger = board.viewport().mapTo(board.window(), board.rect_of(square).center())
        corner = finger - QPoint(_SIDE // 2, self.height() + _FINGERTIP_RADIUS)
        self.move(min(max(corner.x(), 0), board.window().width() - _SIDE), max(corner.y(), 0))
        self.raise_()
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, middle, inset = self._board.item.tiles.theme, _SIDE / 2, (_SIDE - _SQUARE_SIDE) / 2
        tile = Tiles(theme, round(_SQUARE_SIDE * self.devicePixelRatioF()))[self._face]
        tail = [
            QPointF(middle - _TAIL, _SIDE - 8),
            QPointF(middle + _TAIL, _SIDE - 8),
            QPointF(middle, self.height()),
        ]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.text))
            painter.drawPolygon(tail)
            painter.setPen(QPen(QColor(theme.text), 3))
            painter.setBrush(QColor(theme.window))
            painter.drawEllipse(QPointF(middle, middle), middle - 2, middle - 2)
            painter.drawPixmap(QRectF(inset, inset, _SQUARE_SIDE, _SQUARE_SIDE), tile, QRectF(tile.rect()))
