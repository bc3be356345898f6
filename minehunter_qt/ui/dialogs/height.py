"""The height of a dialog whose contents come and go."""

from __future__ import annotations

from PySide6.QtCore import QSize
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QWidget


def fit_height(dialog: QWidget, *, may_shrink: bool = True) -> None:
    """Give a dialog the height that it now needs, moving it up if it would leave the screen."""
    if not (layout := dialog.layout()) or not dialog.isVisible() or dialog.isMaximized():
        return
    for child in reversed(dialog.findChildren(QWidget)):  # Qt would tell each parent an event later.
        if inner := child.layout():
            inner.activate()
    layout.activate()
    screen, frame = dialog.screen().availableGeometry(), dialog.frameGeometry()
    border = frame.height() - dialog.height()
    needed = (
        dialog.heightForWidth(dialog.width()) if layout.hasHeightForWidth() else dialog.sizeHint().height()
    )
    height = min(max(needed, 0 if may_shrink else dialog.height()), screen.height() - border)
    highest = screen.bottom() + 1 - height - border
    if height > dialog.height() and frame.top() > highest:
        dialog.move(frame.left(), highest)
    dialog.resize(dialog.width(), height)


class TallDialog(QDialog):
    """Opens at a width that follows the font, and as high as its wrapped words then need."""

    ems_wide: int

    def sizeHint(self) -> QSize:
        width = max(self.ems_wide * self.fontInfo().pixelSize(), self.minimumSizeHint().width())
        return QSize(width, self.heightForWidth(width))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        fit_height(self)  # Qt opens no window higher than two thirds of the screen.
