"""The one button, for the window, its cards and its dialogs. It is drawn from the palette."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QAction,
    QColor,
    QFontMetrics,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QPalette,
)
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from minehunter_qt.core.text import without_mnemonic
from minehunter_qt.widgets.labels import leading_side
from minehunter_qt.widgets.symbols import draw_plate, draw_symbol, square_at
from minehunter_qt.widgets.theme import edge_colour, mix

ARROWS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_Right)
_DIALOGS = (Qt.WindowType.Dialog, Qt.WindowType.Sheet)


def button_caption(action: QAction) -> str:
    """The caption for an action's button: its data, if it has any, which is shorter than its menu's."""
    return action.data() or without_mnemonic(action.text())


def button_width(metrics: QFontMetrics, caption: str) -> int:
    return metrics.horizontalAdvance(caption.replace("&", "")) + metrics.height() * 8 // 5


def has_system_style(control: QWidget) -> bool:
    """Whether it is in a dialog that Windows, macOS or the player's own style draws.

    The window is never asked for its style, which would slow the launch.
    """
    return control.window().windowType() in _DIALOGS and control.style().name() != "fusion"


def mnemonic_flag(button: QWidget, caption: str) -> Qt.TextFlag:
    """How to draw its caption: with its letter underlined, if the style does that."""
    if "&" in caption:
        style = button.style()
        if not style.styleHint(style.StyleHint.SH_UnderlineShortcut, None, button):
            return Qt.TextFlag.TextHideMnemonic
    return Qt.TextFlag.TextShowMnemonic


def draw_button(
    painter: QPainter,
    button: QWidget,
    *,
    is_down: bool = False,
    is_filled: bool = False,
    is_flat: bool = False,
) -> None:
    """Draw a button without its face, and leave the painter with the pen for that."""
    palette, box = QPalette(button.palette()), QRectF(button.rect())
    palette.setCurrentColorGroup(QPalette.ColorGroup.Active)
    if is_filled:
        ground, ink = palette.highlight().color(), palette.highlightedText().color()
    elif is_flat:
        ground, ink = (
            palette.base().color(),
            (palette.link() if button.isEnabled() else palette.text()).color(),
        )
    else:
        ground, ink = palette.button().color(), palette.buttonText().color()
    accent = palette.accent().color()
    share = 0.22 if is_down else 0.08 if button.underMouse() and button.isEnabled() else 0
    edge: QColor | None = (
        accent if button.hasFocus() else None if is_flat else edge_colour(palette, ground, 0.16)
    )
    painter.setOpacity(1 if button.isEnabled() else 0.45)
    draw_plate(painter, box, mix(ground, ink if is_filled else accent, share), edge, 1 + button.hasFocus())
    if button.hasFocus() and is_filled:
        draw_plate(painter, box.adjusted(2, 2, -2, -2), None, ink, 1.5)
    painter.setPen(ink)


def draw_choice(painter: QPainter, button: QWidget, text: str) -> None:
    """Draw the face of a button that opens a list: what is chosen, and an arrow."""
    unit = button.height() // 5
    left = unit if button.isRightToLeft() else button.width() - 5 * unit
    arrow = QRectF(left, (button.height() - 4 * unit) // 2, 4 * unit, 4 * unit)
    draw_symbol(painter, "down", arrow, painter.pen().color().name())
    painter.drawText(button.rect().adjusted(2 * unit, 0, -2 * unit, 0), leading_side(button), text)


class Button(QPushButton):
    """Shows its caption or a `symbol`. It is filled if it is the next step, the default, or checked.

    A flat one, for a card, is only its face until it is pointed at or has the focus.
    """

    def __init__(self, caption: str = "", symbol: str = "", *, is_flat: bool = False) -> None:
        super().__init__(caption)
        self.symbol, self.is_next_step = symbol, False
        self.off_symbol = ""  # With one, a switch changes its symbol and is never filled.
        self._captions: list[str] = []  # others that it is wide enough for
        self.setFlat(is_flat)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAttribute(Qt.WidgetAttribute.WA_LayoutUsesWidgetRect)

    def sizeHint(self) -> QSize:
        if self._is_native:
            return super().sizeHint()
        metrics = self.fontMetrics()
        line = metrics.height()
        if self.symbol:
            return QSize(2 * line, 2 * line).boundedTo(self.maximumSize())
        size = QSize(max(button_width(metrics, each) for each in (self.text(), *self._captions)), 2 * line)
        return size - QSize(line * 3 // 5, line // 4) if self.isFlat() else size

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._is_native:
            super().paintEvent(event)
            return
        is_on = self.isChecked() and not self.off_symbol
        is_filled = self.is_next_step or is_on or (self.isDefault() and not self.isFlat())
        with QPainter(self) as painter:
            draw_button(painter, self, is_down=self.isDown(), is_filled=is_filled, is_flat=self.isFlat())
            self._draw_face(painter)

    @property
    def _is_native(self) -> bool:
        return not self.isFlat() and has_system_style(self)

    def _draw_face(self, painter: QPainter) -> None:
        if self.symbol:
            box = square_at(QRectF(self.rect()), self.height() * 5 / 7)
            symbol = self.off_symbol if self.off_symbol and not self.isChecked() else self.symbol
            draw_symbol(painter, symbol, box, painter.pen().color().name())
        else:
            mnemonic = mnemonic_flag(self, self.text())
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter | mnemonic, self.text())


class ActionButton(Button):
    """A button for an action. It shows a symbol, or is wide enough for each of the action's captions.

    A click never gives it the focus, so Space stays with the board.
    """

    def __init__(self, action: QAction, captions: Sequence[str] = (), symbol: str = "") -> None:
        super().__init__(symbol=symbol)
        self.action, self._captions = action, [without_mnemonic(caption) for caption in captions]
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(action.trigger)
        action.changed.connect(self._follow_action)
        self._follow_action()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:  # Qt would step to the next button, where Space may start a new game.
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _follow_action(self) -> None:
        self.setText(button_caption(self.action))
        self.setEnabled(self.action.isEnabled())
        self.setCheckable(self.action.isCheckable())
        self.setChecked(self.action.isChecked())
        name = without_mnemonic(self.action.text())
        keys = self.action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        self.setToolTip(f"{name} ({keys})" if keys else name * bool(self.symbol))
