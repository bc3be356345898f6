"""The interface of a page of the Progress window."""

from __future__ import annotations

from functools import cached_property

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialogButtonBox, QVBoxLayout, QWidget

from minehunter_qt.widgets.button import Button
from minehunter_qt.widgets.dialog import scrolling_column


class ProgressPage(QWidget):
    """A column, `body`, above a row of buttons, as in a dialog. Add the buttons last, for Tab's order."""

    finished = Signal()  # The window is to close, since it would cover the board.

    default_button: Button  # for Enter
    first_control: QWidget | None = None  # It has the focus when the window opens at this page.

    def __init__(self, *, scrolls: bool = True) -> None:
        super().__init__()
        self.body = self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, self.fontMetrics().height() // 2, 0, 0)
        if scrolls:
            scroller, self.body = scrolling_column()
            self._column.addWidget(scroller)

    @cached_property
    def buttons(self) -> QDialogButtonBox:
        self._column.addWidget(buttons := QDialogButtonBox())
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.finished)
        return buttons

    def accept(self) -> None:
        self.finished.emit()

    def stop_work(self) -> None:
        """The window has closed."""
