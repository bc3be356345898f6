"""The words below the board."""

from __future__ import annotations

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QVBoxLayout, QWidget

from minehunter_qt.ui.labels import FittedLabel

_LINES = 4
_LEAST_COLUMNS = 58


class MessageArea(QWidget):
    """A bold headline over wrapping text. Its height is fixed, so that the board never shifts."""

    def __init__(self) -> None:
        super().__init__()
        self.headline, self.body = FittedLabel(1, bold=True), FittedLabel(_LINES)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.headline)
        layout.addWidget(self.body)
        self.setFixedHeight(self.headline.height() + layout.spacing() + self.body.height())

    def minimumSizeHint(self) -> QSize:
        return QSize(_LEAST_COLUMNS * self.fontMetrics().averageCharWidth(), self.height())

    def show_message(self, headline: str, body: str = "") -> None:
        self.headline.setText(headline)
        self.body.setText(body)
