"""The words below the board."""

from __future__ import annotations

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLabel, QSizePolicy, QVBoxLayout, QWidget

from minehunter_qt.ui.text import plain_label

_LINES = 4
_LEAST_COLUMNS = 58


class MessageArea(QWidget):
    """A bold headline over wrapping text. Its height is fixed, so that the board never shifts."""

    def __init__(self) -> None:
        super().__init__()
        self.headline: QLabel = plain_label()
        self.body: QLabel = plain_label()
        font = self.headline.font()
        font.setBold(True)
        self.headline.setFont(font)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        for label, lines in ((self.headline, 1), (self.body, _LINES)):
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            label.setFixedHeight(lines * (label.fontMetrics().lineSpacing() + 1))
            layout.addWidget(label)
        self.setFixedHeight(self.headline.height() + layout.spacing() + self.body.height())

    def minimumSizeHint(self) -> QSize:
        return QSize(_LEAST_COLUMNS * self.fontMetrics().averageCharWidth(), self.height())

    def show_message(self, headline: str, body: str = "") -> None:
        self.headline.setText(headline)
        self.body.setText(body)
