"""Controls that match the buttons. Fusion's edges are a shade of the window, and are lost on a dark one."""

from __future__ import annotations

import re

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent, QRegion, QValidator
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSpinBox, QStyle, QStyleOptionButton

from minehunter_qt.widgets.button import draw_button, draw_choice, has_system_style
from minehunter_qt.widgets.symbols import TICK, draw_badge, draw_plate
from minehunter_qt.widgets.theme import edge_colour


class CheckBox(QCheckBox):
    """A checkbox that can be seen without its tick."""

    def __init__(self, caption: str, *, is_checked: bool) -> None:
        super().__init__(caption)
        self.setChecked(is_checked)

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(4, 2)  # for the focus ring

    def paintEvent(self, event: QPaintEvent) -> None:
        self.initStyleOption(option := QStyleOptionButton())
        with QPainter(self) as painter:
            if not has_system_style(self):
                box = self.style().subElementRect(QStyle.SubElement.SE_CheckBoxIndicator, option, self)
                draw_badge(painter, QRectF(box), TICK if self.isChecked() else "", self.palette())
                painter.setClipRegion(QRegion(self.rect()) - QRegion(box))
                if self.hasFocus():  # Fusion's own mark is a hairline.
                    option.state &= ~QStyle.StateFlag.State_HasFocus
                    words = self.style().subElementRect(QStyle.SubElement.SE_CheckBoxFocusRect, option, self)
                    ring = QRectF(words.left() - 2, 0, words.width() + 6, self.height())
                    draw_plate(painter, ring & QRectF(self.rect()), None, self.palette().accent().color(), 2)
            self.style().drawControl(QStyle.ControlElement.CE_CheckBox, option, painter, self)


class ComboBox(QComboBox):
    """A list of choices that looks like the level picker."""

    def sizeHint(self) -> QSize:
        size, line = super().sizeHint(), self.fontMetrics().height()
        return size if has_system_style(self) else QSize(size.width() + line, 2 * line)

    def paintEvent(self, event: QPaintEvent) -> None:
        if has_system_style(self):
            super().paintEvent(event)
            return
        with QPainter(self) as painter:
            draw_button(painter, self)
            draw_choice(painter, self, self.currentText())


class Field(QLineEdit):
    """A text field that can be seen on a card of its own colour."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        if self.style().name() == "fusion":
            self.setFrame(False)
            self.setTextMargins(*[self.fontMetrics().height() // 3] * 4)

    def focusInEvent(self, event: QFocusEvent) -> None:
        # On Tab, Qt reports a selection first, and if that is empty Orca says nothing of the field.
        super().focusInEvent(event if self.text() else QFocusEvent(event.type()))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.hasFrame():
            palette, has_focus = self.palette(), self.hasFocus()
            edge = (
                palette.accent().color() if has_focus else edge_colour(palette, palette.base().color(), 0.6)
            )
            with QPainter(self) as painter:
                draw_plate(painter, QRectF(self.rect()), None, edge, 1 + has_focus)


class ClampingSpinBox(QSpinBox):
    """Takes a number past a limit for that limit. Qt's own refuses the last digit, so 450 would be 45."""

    def __init__(self, values: range, value: int) -> None:
        super().__init__()
        self.setRange(values[0], values[-1])
        self.setValue(value)
        if self.style().name() == "fusion":  # as high as a button
            self.setMinimumHeight(2 * self.fontMetrics().height())
        # Otherwise the "2" of "20" would count as a height, and cut the mines down.
        self.setKeyboardTracking(False)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        match, states = self._match(text), QValidator.State
        state = states.Invalid if not match else states.Acceptable if match["digits"] else states.Intermediate
        return state, text, position

    def valueFromText(self, text: str) -> int:
        match = self._match(text)
        # A float, because `int` refuses thousands of digits.
        number = float(match[0]) if match and match["digits"] else self.value()
        return int(min(max(number, self.minimum()), self.maximum()))

    def _match(self, text: str) -> re.Match[str] | None:
        bare = "".join(text.replace(self.locale().groupSeparator(), "").split())
        return re.fullmatch(r"[+-]?(?P<digits>\d*)", bare)
