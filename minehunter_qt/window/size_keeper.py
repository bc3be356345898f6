"""Keeps a window's apparent size from one screen to the next."""

from __future__ import annotations

from typing import cast

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QDialog, QWidget
from shiboken6 import createdByPython

from minehunter_qt.widgets.screens import frame_of, moved_into, room_for

# A window that is resized while it is dragged may tip back onto the screen that it has left.
_AT_REST_MS = 250


def keep_apparent_sizes(window: QWidget) -> None:
    """Keep the apparent size of a window and its dialogs.

    X11 keeps their pixels on a denser screen; other systems rescale them.
    """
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
        # Nothing holds the wrapper of one of Qt's own windows, so the collector would take it and its keeper.
        if not (isinstance(window, QDialog) and createdByPython(window)):
            return
        if not window.findChild(_SizeKeeper, options=Qt.FindChildOption.FindDirectChildrenOnly):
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
