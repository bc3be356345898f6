"""The height of a dialog whose contents come and go."""

from __future__ import annotations

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QFrame, QLayout, QScrollArea, QVBoxLayout, QWidget

from minehunter_qt.widgets.screens import frame_of, room_for

_LINES_OF_A_NOTE = 5


def fit_height(dialog: QWidget, *, may_shrink: bool = True) -> None:
    """Give a dialog the height that it now needs, moving it up if it would leave the screen."""
    if not (layout := dialog.layout()) or not dialog.isVisible() or dialog.isMaximized():
        return
    for child in reversed(dialog.findChildren(QWidget)):  # Qt would tell each parent an event later.
        if inner := child.layout():
            inner.activate()
    layout.activate()
    most, width, scroller = room_for(dialog).height(), dialog.width(), dialog.findChild(_Scroller)
    if not scroller and isinstance(layout, QVBoxLayout) and _least_height(layout, width) > most:
        scroller = _Scroller(dialog, layout)
    needed = dialog.heightForWidth(width) if layout.hasHeightForWidth() else dialog.sizeHint().height()
    height = most if scroller else min(max(needed, 0 if may_shrink else dialog.height()), most)
    highest = dialog.screen().availableGeometry().bottom() + 1 - height - frame_of(dialog).height()
    if height > dialog.height() and dialog.y() > highest:
        dialog.move(dialog.x(), highest)
    dialog.resize(width, height)
    if scroller:
        scroller.follow_contents()


def _least_height(layout: QLayout, width: int) -> int:
    return max(layout.totalMinimumSize().height(), layout.totalMinimumHeightForWidth(width))


class _Scroller(QScrollArea):
    """Takes over the rows of a dialog that is too tall for the screen, but for the last, with its buttons."""

    def __init__(self, dialog: QWidget, layout: QVBoxLayout) -> None:
        super().__init__(dialog)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        focus = dialog.focusWidget()
        self._contents = contents = QWidget(self.viewport())
        self._rows = rows = QVBoxLayout(contents)
        rows.setContentsMargins(0, 0, 0, 0)
        while layout.count() > 1 and (row := layout.itemAt(0)):
            if widget := row.widget():
                rows.addWidget(widget)  # Qt takes it out. An item that we took would keep its sizes stale.
            else:
                layout.takeAt(0)
                if inner := row.layout():
                    rows.addLayout(inner)
        rows.addStretch()
        self.setWidget(contents)
        self.setMinimumWidth(contents.minimumSizeHint().width() + self.verticalScrollBar().sizeHint().width())
        layout.insertWidget(0, self)
        self.show()
        layout.activate()
        if focus:
            focus.setFocus()

    def follow_contents(self) -> None:
        """They get no more height than they need. What has the focus is in view, with any note below it."""
        width = self.viewport().width()
        self._contents.resize(width, max(_least_height(self._rows, width), self.viewport().height()))
        if focus := self._contents.focusWidget():
            self.ensureWidgetVisible(focus, 0, _LINES_OF_A_NOTE * self.fontMetrics().lineSpacing())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.follow_contents()


class TallDialog(QDialog):
    """Opens at a width that follows the font, and as high as its wrapped words then need."""

    ems_wide: int

    def sizeHint(self) -> QSize:
        width = max(self.ems_wide * self.fontInfo().pixelSize(), self.minimumSizeHint().width())
        return QSize(width, self.heightForWidth(width))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        fit_height(self)  # Qt opens no window higher than two thirds of the screen.
