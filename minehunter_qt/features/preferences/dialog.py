"""The Preferences dialog. Nothing changes until OK."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtWidgets import QLabel, QWidget

from minehunter_qt.widgets.card import PADDING
from minehunter_qt.widgets.dialog import ACCEPT, CANCEL, TallDialog, add_button
from minehunter_qt.widgets.labels import as_heading
from minehunter_qt.window.preference_section import PreferenceSection


class PreferencesDialog(TallDialog):
    """Shows the sections, and applies them all once each is valid."""

    ems_wide = 30

    def __init__(self, sections: Sequence[PreferenceSection], parent: QWidget | None = None) -> None:
        super().__init__(self.tr("Preferences"), parent)
        self._sections = sections
        self._accept_when_checked = False
        for section in sections:
            self.body.addWidget(as_heading(QLabel(section.accessibleName())))
            self.body.addWidget(section)
            self.body.addSpacing(PADDING // 2)
            section.changed.connect(self._follow_sections)
        self.body.addStretch()
        self.ok_button = add_button(self.buttons, self.tr("OK"), ACCEPT)
        add_button(self.buttons, CANCEL)
        self.ok_button.setDefault(True)

    def accept(self) -> None:
        verdicts = {section.is_valid for section in self._sections}
        self._accept_when_checked = None in verdicts and False not in verdicts
        if verdicts == {True}:
            for section in self._sections:
                section.apply()
            super().accept()

    def done(self, result: int) -> None:
        self._accept_when_checked = False
        super().done(result)

    def _follow_sections(self) -> None:
        self.ok_button.setEnabled(all(section.is_valid is not False for section in self._sections))
        self.fit_height(may_shrink=False)  # Or it would jump about as the player types.
        if self._accept_when_checked:
            self.accept()
