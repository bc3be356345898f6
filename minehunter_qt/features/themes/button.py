"""A radio button that shows a theme as a small board."""

from __future__ import annotations

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QRadioButton

from minehunter_qt.board.tiles import Tiles
from minehunter_qt.engine.position import Face
from minehunter_qt.widgets.button import draw_button, mnemonic_flag
from minehunter_qt.widgets.theme import Theme

_BOARD = (
    (Face.BLANK, Face.ONE, Face.FLAG, Face.COVERED),
    (Face.BLANK, Face.TWO, Face.THREE, Face.COVERED),
    (Face.BLANK, Face.ONE, Face.FLAG, Face.COVERED),
    (Face.BLANK, Face.ONE, Face.COVERED, Face.COVERED),
)
_SQUARE_SIDE, _RIM, _PADDING = 24, 4, 8
_PICTURE_SIDE = len(_BOARD) * _SQUARE_SIDE + 2 * _RIM
_CAPTION = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class ThemeButton(QRadioButton):
    """A picture above a caption. With an `other` theme, the two share the picture."""

    def __init__(self, caption: str, theme: Theme, other: Theme | None = None) -> None:
        super().__init__(caption)
        self._theme, self._other = theme, other
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAttribute(Qt.WidgetAttribute.WA_LayoutUsesWidgetRect)

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        words = metrics.boundingRect(QRect(0, 0, _PICTURE_SIDE, 0), _CAPTION, self.text().replace("&", ""))
        height = _PICTURE_SIDE + max(words.height(), 2 * metrics.lineSpacing())
        return QSize(max(words.width(), _PICTURE_SIDE), height) + QSize(2 * _PADDING, 2 * _PADDING)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        corner = QPoint((self.width() - _PICTURE_SIDE) // 2, _PADDING)
        caption = self.rect().adjusted(_PADDING, _PADDING + _PICTURE_SIDE, -_PADDING, -_PADDING // 2)
        with QPainter(self) as painter:
            draw_button(painter, self, is_down=self.isDown(), is_filled=self.isChecked())
            painter.drawText(caption, _CAPTION | mnemonic_flag(self, self.text()), self.text())
            painter.drawPixmap(corner, self._picture())

    def _picture(self) -> QPixmap:
        ratio = self.devicePixelRatioF()
        picture = _small_board(self._theme, ratio)
        if self._other:
            with QPainter(picture) as painter:
                painter.setClipRect(0, picture.height() // 2, picture.width(), picture.height())
                painter.drawPixmap(0, 0, _small_board(self._other, ratio))
        picture.setDevicePixelRatio(ratio)
        return picture


def _small_board(theme: Theme, ratio: float) -> QPixmap:
    tiles, rim = Tiles(theme, round(_SQUARE_SIDE * ratio)), round(_RIM * ratio)
    picture = QPixmap(QSize(1, 1) * (len(_BOARD) * tiles.side + 2 * rim))
    picture.fill(theme.window)
    with QPainter(picture) as painter:
        for row, faces in enumerate(_BOARD):
            for column, face in enumerate(faces):
                painter.drawPixmap(rim + column * tiles.side, rim + row * tiles.side, tiles[face])
    return picture
