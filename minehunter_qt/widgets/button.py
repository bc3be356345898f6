"""The window's own buttons, drawn in the theme."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QColor, QFontMetrics, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton, QSizePolicy

from minehunter_qt.core.text import without_mnemonic
from minehunter_qt.widgets.symbols import draw_symbol
from minehunter_qt.widgets.theme import mix
from minehunter_qt.widgets.theme_switch import ThemeSwitch

ARROWS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_Right)


def button_caption(action: QAction) -> str:
    """An action's data, if it has any, is a shorter caption than its menu's."""
    return action.data() or without_mnemonic(action.text())


def button_width(metrics: QFontMetrics, caption: str) -> int:
    return metrics.horizontalAdvance(caption) + metrics.height() * 8 // 5


class ActionButton(QPushButton):
    """A button for an action. It shows a symbol, or is wide enough for each of the action's captions.

    A click never gives it the focus, so Space stays with the board.
    """

    def __init__(
        self, action: QAction, themes: ThemeSwitch, captions: Sequence[str] = (), symbol: str = ""
    ) -> None:
        super().__init__()
        self.action, self._themes, self.symbol = action, themes, symbol
        self.is_next_step = False
        self._captions = [without_mnemonic(caption) for caption in captions]
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAttribute(Qt.WidgetAttribute.WA_LayoutUsesWidgetRect)
        self.clicked.connect(action.trigger)
        action.changed.connect(self._follow_action)
        self._follow_action()

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        height = metrics.height() * 2
        width = max(button_width(metrics, caption) for caption in (self.text(), *self._captions))
        return QSize(height if self.symbol else width, height)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:  # Qt would step to the next button, where Space may start a new game.
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, radius = self._themes.theme, self.height() * 0.28
        is_filled = self.is_next_step or self.isChecked()
        ground, ink = (theme.accent, theme.on_accent) if is_filled else (theme.button, theme.text)
        tint = 0.22 if self.isDown() else 0.08 if self.underMouse() else 0
        edge = theme.text if theme.draws_letters else mix(ground, theme.text, 0.16)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            painter.setPen(QPen(QColor(theme.accent), 2) if self.hasFocus() else QPen(QColor(edge), 1))
            painter.setBrush(mix(ground, ink if is_filled else theme.accent, tint * self.isEnabled()))
            painter.drawRoundedRect(self._inside(painter.pen().widthF() / 2), radius, radius)
            if self.hasFocus() and is_filled:
                painter.setPen(QPen(QColor(ink), 1.5))
                painter.drawRoundedRect(self._inside(3), radius - 2, radius - 2)
            painter.setPen(QColor(ink))
            self._draw_face(painter, ink)

    def _draw_face(self, painter: QPainter, ink: str) -> None:
        if self.symbol:
            draw_symbol(painter, self.symbol, self._inside(self.height() / 7), ink)
        else:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text())

    def _inside(self, inset: float) -> QRectF:
        return QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)

    def _follow_action(self) -> None:
        self.setText(button_caption(self.action))
        self.setEnabled(self.action.isEnabled())
        self.setCheckable(self.action.isCheckable())
        self.setChecked(self.action.isChecked())
        if self.symbol:
            keys = self.action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            self.setToolTip(f"{self.text()} ({keys})" if keys else self.text())
