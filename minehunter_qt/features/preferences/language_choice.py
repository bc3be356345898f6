"""The list of languages in Preferences."""

from __future__ import annotations

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from minehunter_qt.core.text import translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.widgets.controls import ComboBox
from minehunter_qt.widgets.labels import label_for, plain_label
from minehunter_qt.widgets.language import OWN_NAME, language_in_use, languages, said_in, system_language

_NEXT_START = Message("Language", "The language changes when you next start Mine Hunter.")


class LanguageChoice(QWidget):
    """The languages, each in its own name, for a player who cannot read the one in use."""

    changed = Signal()

    def __init__(self, code: str) -> None:
        super().__init__()
        self.box, self.note = ComboBox(), plain_label()
        self.box.addItem(self.tr("Follow the system"), "")
        for name, each in sorted((said_in(each, OWN_NAME), each) for each in languages()):
            self.box.addItem(name, each)
        self.box.setCurrentIndex(max(self.box.findData(code), 0))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(label_for(self.box, self.tr("&Language:")), 0, 0)
        grid.addWidget(self.box, 0, 1)
        grid.addWidget(self.note, 1, 0, 1, 2)
        grid.setColumnStretch(1, 1)
        self._show_note()
        self.box.currentIndexChanged.connect(self._show_note)

    @property
    def code(self) -> str:
        return str(self.box.currentData())

    def _show_note(self) -> None:
        due = self.code or system_language(QLocale.system())
        note = "" if due == language_in_use() else f"{translate(_NEXT_START)}\n{said_in(due, _NEXT_START)}"
        self.note.setText(note)
        self.note.setVisible(bool(note))
        self.box.setAccessibleDescription(note)
        self.changed.emit()
