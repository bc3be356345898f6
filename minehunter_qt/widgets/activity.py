"""A line that tells of slow work: words, a progress bar and a Stop button."""

from __future__ import annotations

from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QWidget

from minehunter_qt.widgets.button import Button
from minehunter_qt.widgets.labels import plain_label


class Activity(QWidget):
    """It is hidden while it has no words."""

    def __init__(self) -> None:
        super().__init__()
        self.words, self.bar, self.stop_button = (
            plain_label(),
            QProgressBar(textVisible=False),
            Button(self.tr("&Stop")),
        )
        self.bar.setAccessibleName(self.tr("Working"))
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(0, 0, 0, 0)
        self.row.addWidget(self.words, 3)
        self.row.addWidget(self.bar, 1)
        self.row.addWidget(self.stop_button)

    def show_state(self, words: str, progress: tuple[int, int] | None = None) -> None:
        """`progress` is the steps done and all the steps, 0 if unknown. With none, no work is going on."""
        done, steps = progress or (0, 0)
        self.words.setText(words)
        self.bar.setRange(0, steps)
        self.bar.setValue(done)
        self.bar.setVisible(progress is not None)
        self.stop_button.setVisible(progress is not None)
        self.setVisible(bool(words))
