"""What dialogs are built on: their buttons, and a height that follows their contents."""

from __future__ import annotations

from functools import cached_property
from typing import cast

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QFocusEvent, QPalette, QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QMessageBox,
    QScrollArea,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from minehunter_qt.core.text import translated
from minehunter_qt.engine.messages import Message
from minehunter_qt.widgets.button import Button
from minehunter_qt.widgets.screens import frame_of, room_for

CLOSE = Message("Buttons", "Close")
CANCEL = Message("Buttons", "Cancel")
_Role = QDialogButtonBox.ButtonRole
ACCEPT, REJECT, DESTROY = _Role.AcceptRole, _Role.RejectRole, _Role.DestructiveRole
ASIDE = _Role.ResetRole  # On every system that role is at the far end from the closing buttons.
_LINES_OF_A_NOTE = 5
_Reason = Qt.FocusReason
_BY_KEYBOARD = (_Reason.TabFocusReason, _Reason.BacktabFocusReason, _Reason.ShortcutFocusReason)


def add_button(box: QDialogButtonBox | QMessageBox, caption: Message | str, role: _Role = REJECT) -> Button:
    """Add one of our buttons, with our caption: Qt's standard ones bring dated icons on Linux."""
    button = Button(translated(caption))
    button.setParent(box)
    if isinstance(box, QMessageBox):
        box.addButton(button, QMessageBox.ButtonRole(role.value))
    else:
        box.addButton(button, role)
    return button


def announce(widget: QWidget, words: str) -> None:
    """Have a screen reader say something, wherever the focus is."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, words))


class ScrollArea(QScrollArea):
    """A scroll area that cannot be seen until it must scroll. Then it follows the keyboard's focus."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        for part in cast(QWidget, self.widget()).findChildren(QWidget):
            if part.focusPolicy() & Qt.FocusPolicy.TabFocus:
                part.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Scroll to a control that a key has given the focus. Qt does so only if that comes from within."""
        if isinstance(event, QFocusEvent) and event.gotFocus() and event.reason() in _BY_KEYBOARD:
            self.ensureWidgetVisible(cast(QWidget, watched))
        return super().eventFilter(watched, event)


class Dialog(QDialog):
    """A column, `body`, above a row of buttons. Add the buttons last, since Tab goes in that order."""

    def __init__(self, title: str, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.body = self._column = QVBoxLayout(self)
        self._keep_quiet_text_readable()

    @cached_property
    def buttons(self) -> QDialogButtonBox:
        self._column.addWidget(buttons := QDialogButtonBox())
        buttons.accepted.connect(self._take_typing)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        return buttons

    def _take_typing(self) -> None:
        """On macOS a click on a button leaves the focus, and the typing, in a spin box."""
        for box in self.findChildren(QSpinBox):
            box.interpretText()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.PaletteChange:
            self._keep_quiet_text_readable()

    def _keep_quiet_text_readable(self) -> None:
        """Strengthen the placeholders' colour, which quiet text has, and which systems make too faint."""
        palette, colour = QPalette(self.palette()), QApplication.palette().placeholderText().color()
        colour.setAlphaF(max(colour.alphaF(), 0.7))
        if colour != palette.placeholderText().color():
            palette.setColor(QPalette.ColorRole.PlaceholderText, colour)
            self.setPalette(palette)


class _Contents(QWidget):
    """A scroll area's contents, whose tables shrink before all of it scrolls."""

    def heightForWidth(self, width: int) -> int:
        layout = cast(QVBoxLayout, self.layout())
        return max(layout.totalMinimumSize().height(), layout.totalMinimumHeightForWidth(width))


def scrolling_column() -> tuple[ScrollArea, QVBoxLayout]:
    """A scroll area, and the column that it shows."""
    scroller, contents = ScrollArea(), _Contents()
    column = QVBoxLayout(contents)
    column.setContentsMargins(0, 0, 0, 0)
    scroller.setWidget(contents)
    return scroller, column


class TallDialog(Dialog):
    """A dialog as high as its rows need, and as wide as suits the font. On a small screen they scroll."""

    ems_wide: int

    def __init__(self, title: str, parent: QWidget | None) -> None:
        super().__init__(title, parent)
        self._scroller, self.body = scrolling_column()
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._column.addWidget(self._scroller)

    def fit_height(self, *, may_shrink: bool = True) -> None:
        """Take the height that the rows now need, moving up rather than leave the screen."""
        if not self.isVisible() or self.isMaximized():
            return
        for child in reversed(self.findChildren(QWidget)):  # Qt would tell each parent an event later.
            if inner := child.layout():
                inner.activate()
        needed, most = self._height_at(self.width()), room_for(self).height()
        scroll_bar = self._scroller.verticalScrollBar().sizeHint().width() * (needed > most)
        self._scroller.setMinimumWidth(self.body.totalMinimumSize().width() + scroll_bar)
        self._column.activate()
        height = min(max(self._height_at(self.width()), 0 if may_shrink else self.height()), most)
        highest = self.screen().availableGeometry().bottom() + 1 - height - frame_of(self).height()
        if height > self.height() and self.y() > highest:
            self.move(self.x(), highest)
        self.resize(self.width(), height)
        QApplication.sendEvent(self._scroller, QEvent(QEvent.Type.LayoutRequest))
        if focus := self.focusWidget():  # It stays in view, with any note below it.
            self._scroller.ensureWidgetVisible(focus, 0, _LINES_OF_A_NOTE * self.fontMetrics().lineSpacing())

    def sizeHint(self) -> QSize:
        least = max(self.body.totalMinimumSize().width() + self._margins(), self.minimumSizeHint().width())
        width = max(self.ems_wide * self.fontInfo().pixelSize(), least)
        return QSize(width, self._height_at(width))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.fit_height()  # Qt opens no window higher than two thirds of the screen.

    def _margins(self) -> int:
        return self._column.contentsMargins().left() + self._column.contentsMargins().right()

    def _height_at(self, width: int) -> int:
        wrapped = self.body.heightForWidth(width - self._margins())  # -1 if no words wrap
        scroller = self._scroller.sizeHint().expandedTo(self._scroller.minimumSizeHint()).height()
        return (
            self._column.sizeHint().height()
            - scroller
            + (self.body.sizeHint().height() if wrapped < 0 else wrapped)
        )
