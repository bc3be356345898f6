"""The room that a screen has for a window."""

from __future__ import annotations

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

_USUAL_FRAME = QSize(8, 40)
# Wayland tells a window of neither its frame nor the desktop's panels.
_FRAME_AND_PANELS = QSize(80, 100)


def is_on_wayland() -> bool:
    return QGuiApplication.platformName().startswith("wayland")


def frame_of(window: QWidget) -> QSize:
    """The size of a window's frame. Until it is on the screen that is a guess: its parent's, if any."""
    if is_on_wayland():
        return _FRAME_AND_PANELS
    if window.isVisible() and (frame := window.frameSize() - window.size()).height():
        return frame
    return frame_of(parent.window()) if (parent := window.parentWidget()) else _USUAL_FRAME


def room_for(window: QWidget) -> QSize:
    """The largest that a window can be, inside its frame."""
    return window.screen().availableSize() - frame_of(window)


def moved_into(room: QRect, box: QRect) -> QRect:
    """A box, moved into the room by the shortest way. If it is too large, its top left corner is inside."""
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


def keep_on_screen(window: QWidget) -> None:
    outer = QRect(window.pos(), window.size() + frame_of(window))
    if (place := moved_into(window.screen().availableGeometry(), outer)) != outer:
        window.move(place.topLeft())
