"""Keeps a click from acting on something that it was not meant for."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QCursor, QInputDevice, QMouseEvent, QPointerEvent, QWindow
from PySide6.QtWidgets import QApplication, QWidget

from minehunter_qt.widgets.screens import is_on_wayland

# That click follows the activation within a millisecond; nobody aims one this soon after Alt+Tab.
_WAKING_CLICK_MS = 80
# How far apart the presses of a double-click may be. Qt's own limits are too tight for an unsteady hand.
_MOUSE_PIXELS, _FINGER_PIXELS = 10, 30


@dataclass
class _Press:
    """A press at a `place` on the screen. Its `owner` is a widget of the main window, or another window."""

    owner: QObject | None
    place: QPointF
    timestamp: int | None = None  # None for one on a title bar
    buttons: Qt.MouseButton = Qt.MouseButton.LeftButton


class ClickGuard(QObject):
    """Picks out two kinds of press, and holds no other back for any time.

    One brings the window back to a paused game. The other is the rest of a double or triple click, when the
    popup, dialog or button that had its first press has gone from under the pointer.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._exempt: dict[QObject | None, Callable[[], bool]] = {}
        self._last: _Press | None = None
        self._swallowed_last = False
        # Timers and not timestamps: on a busy machine, waiting input is still delivered before they fire.
        self._waking = QTimer(self, singleShot=True, interval=_WAKING_CLICK_MS)
        self._closing = QTimer(self, singleShot=True)

    def protect(self, widget: QWidget, unless: Callable[[], bool] = lambda: False) -> None:
        """Keep from a widget any press that comes just after `window_woke`."""
        self._exempt[widget] = unless

    def window_woke(self) -> None:
        self._waking.start()

    def window_closed(self, window: QWindow) -> None:
        """Note a click that closed a window by its title bar. Only the pointer's place tells of it."""
        place = QCursor.pos()
        if window.frameGeometry().contains(place) and not window.geometry().contains(place):
            self._last = _Press(window, QPointF(place))
            self._closing.start(QApplication.styleHints().mouseDoubleClickInterval())

    def pointer_entered(self, place: QPointF) -> None:
        """Take the last press to have been at this place, on Wayland, which tells no window where it is."""
        if self._last and is_on_wayland():
            self._last.place = place

    def swallows(self, window: QWindow, event: QPointerEvent) -> bool:
        """Whether to drop a press or a touch. It must be asked about every one, on any window."""
        if event.type() is not QEvent.Type.MouseButtonDblClick:  # A window gets that after the press itself.
            self._swallowed_last = self._is_stray(window, event)
        return self._swallowed_last

    def _is_stray(self, window: QWindow, event: QPointerEvent) -> bool:
        place, popup = event.point(0).globalPosition(), QApplication.activePopupWidget()
        buttons = event.buttons() if isinstance(event, QMouseEvent) else Qt.MouseButton.LeftButton
        press = _Press(popup or self._owner_at(window, place), place, event.timestamp(), buttons)
        last, self._last = self._last, press
        is_waking = self._waking.isActive() and press.owner in self._exempt
        if is_waking:
            self._waking.stop()
        # If the first press would still land where it did, this one is only on a neighbour.
        if (
            last
            and not popup
            and press.owner is not last.owner
            and self._follows(event, press, last)
            and self._owner_at(window, last.place) is not last.owner
        ):
            press.owner = last.owner
            return True
        return is_waking and not self._exempt[press.owner]()

    def _follows(self, event: QPointerEvent, press: _Press, last: _Press) -> bool:
        if last.timestamp is None:
            is_quick = self._closing.isActive()
        else:
            interval = QApplication.styleHints().mouseDoubleClickInterval()
            is_quick = 0 <= event.timestamp() - last.timestamp < interval
        reach = _FINGER_PIXELS if event.deviceType() is QInputDevice.DeviceType.TouchScreen else _MOUSE_PIXELS
        way = press.place - last.place
        return is_quick and bool(press.buttons & last.buttons) and max(abs(way.x()), abs(way.y())) <= reach

    def _owner_at(self, window: QWindow, place: QPointF) -> QObject | None:
        if window is not self._window.windowHandle():
            return window
        return self._window.childAt(self._window.mapFromGlobal(place).toPoint())
