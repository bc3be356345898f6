"""The room that a screen has for a window, and a window's size from one screen to the next."""

from __future__ import annotations

from typing import cast

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QWidget

_USUAL_FRAME = QSize(8, 40)
# Wayland tells a window of neither its frame nor the desktop's panels.
_FRAME_AND_PANELS = QSize(80, 100)
# A window that is resized while it is dragged may tip back onto the screen that it has left.
_AT_REST_MS = 250


def is_on_wayland() -> bool:
    return QGuiApplication.platformName().startswith("wayland")


def frame_of(window: QWidget) -> QSize:
    """It is unknown until the window is on the screen, but a dialog's will be like its parent's."""
    if is_on_wayland():
        return _FRAME_AND_PANELS
    if window.isVisible() and (frame := window.frameSize() - window.size()).height():
        return frame
    return frame_of(parent.window()) if (parent := window.parentWidget()) else _USUAL_FRAME


def room_for(window: QWidget) -> QSize:
    """The largest that it can be, inside its frame."""
    return window.screen().availableSize() - frame_of(window)


def moved_into(room: QRect, box: QRect) -> QRect:
    """By the shortest way. Of a box that is too large, the top left corner is inside."""
    left = max(min(box.left(), room.right() + 1 - box.width()), room.left())
    top = max(min(box.top(), room.bottom() + 1 - box.height()), room.top())
    return QRect(QPoint(left, top), box.size())


def open_at(dialog: QWidget, size: QSize) -> None:
    """Size a dialog before it is shown. It is placed too, or Qt would scale it for the screen at 0, 0."""
    dialog.resize(size.boundedTo(room_for(dialog)))
    if parent := dialog.parentWidget():
        outer = QRect(QPoint(), dialog.size() + frame_of(dialog))
        outer.moveCenter(parent.window().frameGeometry().center())
        dialog.move(moved_into(parent.screen().availableGeometry(), outer).topLeft())


def keep_apparent_sizes(window: QWidget) -> None:
    """Of a window and its dialogs. X11 keeps their pixels on a denser screen; other systems rescale them."""
    if QGuiApplication.platformName() == "xcb":
        application = cast("QApplication", QApplication.instance())
        application.focusWindowChanged.connect(_SizeKeeper(window).watch_active)


class _SizeKeeper(QObject):
    """Gives a window its size back when it has come to rest on a screen of another density."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window, self._ratio, self._wanted = window, 0.0, window.size()
        self._unchosen: list[QSize] = []  # Sizes that came of a move. The screen may have been too small.
        self._moving = QTimer(self, singleShot=True, interval=_AT_REST_MS)
        self._moving.timeout.connect(self._restore)
        window.installEventFilter(self)
        self._follow()

    def watch_active(self) -> None:
        window = QApplication.activeWindow()
        if window and not window.findChild(_SizeKeeper, options=Qt.FindChildOption.FindDirectChildrenOnly):
            _SizeKeeper(window)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            self._follow()
        return False

    def _follow(self) -> None:
        # The screen's, since the window's own ratio changes only after its size has.
        ratio, size = self._window.screen().devicePixelRatio(), self._window.size()
        if self._window.isVisible() and (self._ratio not in (0, ratio) or self._moving.isActive()):
            self._moving.start()
        elif not any(_differ_by_rounding(size, each) for each in self._unchosen):
            self._wanted, self._unchosen = size, []
        self._ratio = ratio

    def _restore(self) -> None:
        window = self._window
        if window.windowState() is not Qt.WindowState.WindowNoState:
            return
        size = self._wanted.boundedTo(room_for(window)).expandedTo(window.minimumSize())
        self._unchosen = [window.size(), window.size().expandedTo(window.minimumSize()), size]
        outer = moved_into(window.screen().availableGeometry(), QRect(window.pos(), size + frame_of(window)))
        window.setGeometry(QRect(window.geometry().topLeft() + outer.topLeft() - window.pos(), size))


def _differ_by_rounding(one: QSize, other: QSize) -> bool:
    return abs(one.width() - other.width()) <= 1 and abs(one.height() - other.height()) <= 1
