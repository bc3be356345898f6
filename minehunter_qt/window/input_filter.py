"""The one event filter that sees each press and key before any widget or shortcut does."""

from __future__ import annotations

from typing import cast

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QEnterEvent, QKeyEvent, QPointerEvent, QWindow
from PySide6.QtWidgets import QAbstractButton, QApplication

from minehunter_qt.widgets.button import ActionButton
from minehunter_qt.window.click_guard import ClickGuard
from minehunter_qt.window.keyboard_layouts import press_on_any_layout
from minehunter_qt.window.main_window import MainWindow
from minehunter_qt.window.repeat_guard import RepeatGuard

_Type = QEvent.Type
_PRESSES = {_Type.MouseButtonPress, _Type.MouseButtonDblClick, _Type.TouchBegin}
_KEYS = {_Type.ShortcutOverride, _Type.KeyPress, _Type.KeyRelease}
_WATCHED = _PRESSES | _KEYS | {_Type.MouseButtonRelease, _Type.Close, _Type.Enter}


class InputFilter(QObject):
    """Drops stray clicks and repeats, and passes keys through the keyboard's layout.

    It watches each window that has had the focus, and each popup. Nothing tells of a popup's window, so while
    one is open a second filter looks for it. Left on, that would add an eighth to a click's time.
    """

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._clicks, self._platform = ClickGuard(window), window.board.platform
        for part in (window.board.viewport(), *window.dashboard.findChildren(ActionButton)):
            self._clicks.protect(part)
        self._clicks.protect(window.dashboard.pause_button, unless=lambda: window.stage.model.is_paused)
        window.woke.connect(self._clicks.window_woke)
        self._commands = window.commands
        self._repeats = RepeatGuard(window, self._platform)
        self._application = cast(QApplication, QApplication.instance())
        self._application.focusWindowChanged.connect(self._watch)
        self._finder = _WindowFinder(self)
        self._after_input = QTimer(self, singleShot=True, interval=0)
        self._after_input.timeout.connect(self._watch_popups)
        self._watch(window.windowHandle())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind not in _WATCHED or not isinstance(watched, QWindow):
            return False
        self._after_input.start()
        if kind is not _Type.Close:  # That also comes from a widget that is half destroyed.
            self._commands.catch_up()
        if kind in _PRESSES:
            return self._clicks.swallows(watched, cast(QPointerEvent, event))
        if kind in _KEYS:
            return self._takes_key(cast(QKeyEvent, event))
        if kind is _Type.Close:
            self._clicks.window_closed(watched)
        elif isinstance(event, QEnterEvent):
            self._clicks.pointer_entered(event.globalPosition())
        return False

    def _takes_key(self, event: QKeyEvent) -> bool:
        if self._repeats.swallows(event) or _is_for_a_button(event):
            event.accept()  # An override that is accepted keeps the key from the shortcuts.
            return True
        return event.type() is _Type.KeyPress and press_on_any_layout(self._platform, event)

    def _watch(self, window: QWindow | None) -> None:
        if window is not None:
            window.installEventFilter(self)
        self._watch_popups()

    def _watch_popups(self) -> None:
        if QApplication.activePopupWidget():
            self._application.installEventFilter(self._finder)
        else:
            self._application.removeEventFilter(self._finder)


def _is_for_a_button(event: QKeyEvent) -> bool:
    """Whether Space is offered to the shortcuts while a button has the focus. A player may have bound it."""
    is_space = event.key() == Qt.Key.Key_Space and not event.modifiers()
    is_offer = event.type() is _Type.ShortcutOverride
    return is_space and is_offer and isinstance(QApplication.focusWidget(), QAbstractButton)


class _WindowFinder(QObject):
    """Installs its parent on a window in time for the event. It takes none: a screen reader comes first."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _WATCHED and isinstance(watched, QWindow):
            watched.installEventFilter(cast(QObject, self.parent()))
        return False
