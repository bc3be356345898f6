"""Asks where in a picture the board is."""

from __future__ import annotations

from PySide6.QtCore import QPoint, QRect, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPainterPath
from PySide6.QtWidgets import QHBoxLayout, QWidget

from minehunter_qt.features.screenshot.picture_view import PictureView
from minehunter_qt.widgets.controls import ClampingSpinBox
from minehunter_qt.widgets.dialog import ACCEPT, CANCEL, Dialog, add_button
from minehunter_qt.widgets.labels import label_for, plain_label
from minehunter_qt.widgets.screens import open_at, room_for

_LEAST_DRAG = 12
_DIMMED = QColor(0, 0, 0, 90)


class _BoxView(PictureView):
    """The whole picture, on which a drag draws the box."""

    dragged = Signal()

    def __init__(self, picture: QImage, box: QRect) -> None:
        super().__init__(picture, picture.rect())
        self.box, self._start = box & picture.rect(), QPoint()
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setMinimumSize(120, 120)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._start = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        drag = QRect.span(self._start, event.position().toPoint())
        box = self.from_picture.inverted()[0].mapRect(drag) & self._part
        if min(drag.width(), drag.height()) >= _LEAST_DRAG and not box.isEmpty():  # A click keeps the box.
            self.box = box
            self.dragged.emit()
            self.update()

    def _draw_over(self, painter: QPainter) -> None:
        outside = QPainterPath()
        for each in (self._part, self.box):
            outside.addRect(self.from_picture.mapRect(each))
        painter.fillPath(outside, _DIMMED)
        self._draw_boxes(painter, [QRectF(self.box)], 2)


class BoxDialog(Dialog):
    """The box is dragged, or typed as its four sides."""

    def __init__(self, picture: QImage, box: QRect, parent: QWidget) -> None:
        super().__init__(self.tr("Find the Board"), parent)
        self.picture, self.view = picture, _BoxView(picture, box)
        self.body.addWidget(
            plain_label(self.tr("Drag a box round the board's squares, or type where its sides are."))
        )
        self.body.addWidget(self.view, 1)
        self.body.addLayout(row := QHBoxLayout())
        self.sides: list[ClampingSpinBox] = []
        captions = (self.tr("&Left:"), self.tr("&Top:"), self.tr("&Right:"), self.tr("&Bottom:"))
        for caption, pixels in zip(captions, (picture.width(), picture.height()) * 2, strict=True):
            self.sides.append(side := ClampingSpinBox(range(pixels), 0))
            side.valueChanged.connect(self._follow_sides)
            row.addWidget(label_for(side, caption))
            row.addWidget(side)
        row.addStretch()
        self._follow_view()
        self.view.dragged.connect(self._follow_view)
        add_button(self.buttons, self.tr("Read Again"), ACCEPT)
        add_button(self.buttons, CANCEL)
        around = QSize(
            self.body.contentsMargins().left() * 2, self.sizeHint().height() - self.view.minimumHeight()
        )
        most = (room_for(self) * 0.85 - around).boundedTo(picture.size() * 2)
        open_at(self, (self.view.size_within(most) + around).expandedTo(self.minimumSizeHint()))

    def _follow_view(self) -> None:
        box = self.view.box
        for side, value in zip(self.sides, (box.left(), box.top(), box.right(), box.bottom()), strict=True):
            with QSignalBlocker(side):
                side.setValue(value)

    def _follow_sides(self) -> None:
        left, top, right, bottom = (side.value() for side in self.sides)
        self.view.box = QRect.span(QPoint(left, top), QPoint(right, bottom))
        self.view.update()
