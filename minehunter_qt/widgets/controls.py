"""Controls whose edge shows in every theme. Fusion's is a shade of the window, and is lost on a dark one."""

from __future__ import annotations

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QStyle, QStyleOptionButton, QWidget

from minehunter_qt.widgets.card import quiet_colour


def _outline(control: QWidget, box: QRect, radius: int) -> None:
    if control.style().name() == "fusion":
        with QPainter(control) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(quiet_colour(control.palette()))
            painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)


class CheckBox(QCheckBox):
    """A checkbox that can be seen without its tick."""

    def __init__(self, caption: str, *, is_checked: bool) -> None:
        super().__init__(caption)
        self.setChecked(is_checked)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self.initStyleOption(option := QStyleOptionButton())
        _outline(self, self.style().subElementRect(QStyle.SubElement.SE_CheckBoxIndicator, option, self), 0)


class Field(QLineEdit):
    """A text field that can be seen on a card of its own colour."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.hasFocus():
            _outline(self, self.rect(), 2)
