"""Keeps a dialog beside the board, and never over it."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QMargins, QObject, QPoint, QRect, QTimer
from PySide6.QtWidgets import QDialog

from minehunter_qt.widgets.screens import frame_of, is_on_wayland
from minehunter_qt.window.arrangement import SIDE_MARGIN
from minehunter_qt.window.main_window import MainWindow

_GAP = 8
_SETTLE_MS = 100


class Beside(QObject):
    """Places a dialog outside the window, or else in a margin of it. With no such room, the board makes way.

    On Wayland the desktop chooses the place, and does not say where it is.
    """

    def __init__(self, dialog: QDialog, window: MainWindow) -> None:
        super().__init__(dialog)
        self._dialog, self._window = dialog, window
        dialog.resize(dialog.sizeHint().boundedTo(window.screen().availableSize() - frame_of(dialog)))
        if is_on_wayland():
            return
        self._soon = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._soon.timeout.connect(self._place)
        window.installEventFilter(self)
        dialog.finished.connect(self._give_room_back)
        self._place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._soon.start()
        return False

    def _give_room_back(self) -> None:
        self._soon.stop()
        self._window.removeEventFilter(self)
        self._window.arrangement.keep_clear(QMargins())

    def _place(self) -> None:
        window, screen = self._window, self._window.screen().availableGeometry()
        window.arrangement.keep_clear(QMargins())
        rows = QRect(window.dashboard.mapToGlobal(QPoint()), window.dashboard.size())
        if window.arrangement.is_abreast:
            rows.setLeft(window.board.mapToGlobal(QPoint()).x())
        place = QRect(QPoint(), self._dialog.size() + frame_of(self._dialog))
        for neighbour in (
            window.frameGeometry(),
            rows.adjusted(-SIDE_MARGIN, 0, SIDE_MARGIN + window.arrangement.panels_width, 0),
        ):
            place.moveTop(max(min(neighbour.top(), screen.bottom() + 1 - place.height()), screen.top()))
            for left in (neighbour.right() + _GAP, neighbour.left() - _GAP - place.width()):
                place.moveLeft(left)
                if screen.left() <= place.left() and place.right() <= screen.right():
                    self._dialog.move(place.topLeft())
                    return
        inside = window.geometry()
        if screen.right() - inside.right() >= inside.left() - screen.left():
            place.moveRight(screen.right())
            window.arrangement.keep_clear(QMargins(0, 0, max(inside.right() - place.left(), 0), 0))
        else:
            place.moveLeft(screen.left())
            window.arrangement.keep_clear(QMargins(max(place.right() - inside.left(), 0), 0, 0, 0))
        self._dialog.move(place.topLeft())
