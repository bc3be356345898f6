"""The question that comes before a best time is removed."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QMessageBox, QWidget

from minehunter_qt.core.text import exact_time, spoken_time, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.storage.scores.standings import Score
from minehunter_qt.widgets.dialog import CANCEL, DESTROY, add_button

_QUESTION = Message("RemoveTimeBox", "Remove {time}, set by {name}?")


class RemoveTimeBox(QMessageBox):
    """Asks whether to remove a time. Only `remove_button` means yes."""

    def __init__(self, score: Score, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Remove Time"))
        self.setTextFormat(Qt.TextFormat.PlainText)
        written, spoken = (
            translate(_QUESTION.format(time=words(score.time_ms), name=score.name))
            for words in (exact_time, spoken_time)
        )
        self.setText(written)
        self.setInformativeText(self.tr("It cannot be put back. Your history is not changed."))
        for label in self.findChildren(QLabel):
            if label.text() == written:
                label.setAccessibleName(spoken)
        self.remove_button = add_button(self, self.tr("&Remove"), DESTROY)
        self.setDefaultButton(add_button(self, CANCEL))
