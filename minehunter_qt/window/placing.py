"""Gives the window a size, and keeps it on the screen."""

from __future__ import annotations

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QMainWindow

from minehunter_qt.board.canvas import RIM, BoardCanvas
from minehunter_qt.core.settings import SQUARE_SIZES
from minehunter_qt.widgets.screens import is_on_wayland, keep_on_screen, room_for
from minehunter_qt.window.arrangement import Arrangement


class Placing:
    """Resizes and moves a window that does not fill the screen."""

    def __init__(self, window: QMainWindow, board: BoardCanvas, arrangement: Arrangement) -> None:
        self._window, self._board, self._arrangement = window, board, arrangement
        self.is_on_wayland = is_on_wayland()

    def go_back_to(self, geometry: QRect) -> None:
        self._set_size(geometry.size())
        self._window.setGeometry(geometry)

    def resize_for(self, side: int, may_shrink: bool = True) -> None:
        """Make room for squares of that size, or as much as the screen allows."""
        window, level = self._window, self._board.stage.session.position.level
        trim = self._arrangement.trim + RIM
        room = room_for(window) - trim
        fitting = max(
            min(side, room.width() // level.columns, room.height() // level.rows), SQUARE_SIZES.start
        )
        grid = QSize(level.columns, level.rows) * (fitting if may_shrink else side)
        # One scroll bar needs room of its own, or it would cause the other.
        bars = QSize(
            self._board.verticalScrollBar().sizeHint().width() if grid.height() > room.height() else 0,
            self._board.horizontalScrollBar().sizeHint().height() if grid.width() > room.width() else 0,
        )
        self._set_size(((grid + bars).boundedTo(room) + trim).expandedTo(window.minimumSizeHint()))
        keep_on_screen(window)

    def _set_size(self, size: QSize) -> None:
        """On Wayland a window grows from its corner, perhaps off the screen, and can neither move itself
        nor know that it is tiled. One that is shown afresh is given a place where it fits."""
        window = self._window
        if self.is_on_wayland and window.isVisible() and size != window.size():
            window.hide()
            window.windowHandle().destroy()  # Or Qt would miss that it becomes active again.
            window.resize(size)
            window.show()
        else:
            window.resize(size)
