"""Keeps a held key from acting more than once."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QKeyCombination, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from minehunter_qt.widgets.button import ARROWS
from minehunter_qt.window.keyboard_layouts import stand_in

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier
_MOVING = (
    *ARROWS,
    _Key.Key_Home,
    _Key.Key_End,
    _Key.Key_PageUp,
    _Key.Key_PageDown,
    _Key.Key_Tab,
    _Key.Key_Backtab,
)
_LEAVING = (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Escape)


class RepeatGuard:
    """Lets a key repeat only to move a cursor, to edit text, or for an action with `autoRepeat`.

    Qt's menus and dialogs take every repeat for a new press, and so do its shortcuts when X11 is slow.
    """

    def __init__(self, window: QWidget, platform: str) -> None:
        self._window, self._platform = window, platform
        self._last_release = (0, 0)
        self._pressed_in: QWidget | None = None

    def swallows(self, event: QKeyEvent) -> bool:
        """Whether to drop a key's event. It must see every release, press and override, on any window."""
        key, focus = (event.nativeScanCode(), event.timestamp()), QApplication.focusWidget()
        if event.type() is QEvent.Type.KeyRelease:
            self._last_release = key
            return False
        # X11 repeats a key as a release and a press at one instant. Qt misses that if they come apart.
        # Its bridge to Linux's screen readers passes on copies that have lost their times.
        is_missed_repeat = all(key) and key == self._last_release
        if not (event.isAutoRepeat() or is_missed_repeat):
            self._pressed_in = focus
            return False
        if event.key() in _MOVING:
            return False
        if focus and focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled):
            # The Space that won a game must not run on into the winner's name.
            return focus is not self._pressed_in or event.key() in _LEAVING
        return not self._is_repeating_shortcut(event)

    def _is_repeating_shortcut(self, event: QKeyEvent) -> bool:
        held = event.modifiers() & ~_Modifier.KeypadModifier
        pressed = [
            QKeySequence(QKeyCombination(modifiers, _Key(key)))
            for key in filter(None, (event.key(), stand_in(self._platform, event)))
            for modifiers in (held, held & ~_Modifier.ShiftModifier)  # It may only have typed a sign.
        ]
        actions = filter(QAction.autoRepeat, self._window.findChildren(QAction))
        return any(keys in pressed for action in actions for keys in action.shortcuts())
