"""Shows a part of the player's picture."""

from __future__ import annotations

from PySide6.QtCore import QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QPen, QTransform
from PySide6.QtWidgets import QFrame

from minehunter_qt.features.screenshot.pixels import resized


class PictureView(QFrame):
    """The part is in the middle, as large as there is room for. Subclasses draw over it."""

    def __init__(self, picture: QImage, part: QRect) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Your screenshot"))
        self._part, self._pixels, self._shown = part, picture.copy(part), QImage()

    @property
    def from_picture(self) -> QTransform:
        scale = min(self.width() / self._part.width(), self.height() / self._part.height())
        middle, its_middle = QRectF(self.rect()).center(), QRectF(self._part).center()
        placed = QTransform.fromTranslate(middle.x(), middle.y()).scale(scale, scale)
        return placed.translate(-its_middle.x(), -its_middle.y())

    def size_within(self, most: QSize) -> QSize:
        return self._part.size().scaled(most, Qt.AspectRatioMode.KeepAspectRatio)

    def paintEvent(self, event: QPaintEvent) -> None:
        place = self.from_picture.mapRect(self._part)
        if self._shown.size() != (size := (QSizeF(place.size()) * self.devicePixelRatioF()).toSize()):
            self._shown = resized(self._pixels, size.width(), size.height())
        with QPainter(self) as painter:
            painter.drawImage(place, self._shown)
            self._draw_over(painter)

    def _draw_over(self, painter: QPainter) -> None:
        """Draw above the picture."""

    def _draw_boxes(self, painter: QPainter, boxes: list[QRectF], width: int = 1) -> None:
        """In white on black, which shows on any picture."""
        for colour, more in ((Qt.GlobalColor.black, 2), (Qt.GlobalColor.white, 0)):
            painter.setPen(QPen(colour, width + more, j=Qt.PenJoinStyle.MiterJoin))
            for box in boxes:
                painter.drawRect(self.from_picture.mapRect(box).toRect())
