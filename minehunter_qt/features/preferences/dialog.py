"""The Preferences dialog. Nothing changes until OK."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtWidgets import (
    QDialogButtonBox,
    QLabel,
    QVBoxLayout,
    QWidget,
)

from minehunter_qt.core.text import translate
from minehunter_qt.widgets.card import as_heading
from minehunter_qt.widgets.dialog import TallDialog, fit_height
from minehunter_qt.widgets.dialog_buttons import CANCEL
from minehunter_qt.window.preference_section import CARD_PADDING, PreferenceSection


class PreferencesDialog(TallDialog):
    """Shows the sections, and applies them all once each is valid."""

    ems_wide = 30

    def __init__(self, sections: Sequence[PreferenceSection], parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._sections = sections
        self._accept_when_checked = False
        self.setWindowTitle(self.tr("Preferences"))

        buttons = QDialogButtonBox()
        self.ok_button = buttons.addButton(self.tr("OK"), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.addButton(translate(CANCEL), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        for section in sections:
            layout.addWidget(as_heading(QLabel(section.accessibleName())))
            layout.addWidget(section)
            layout.addSpacing(CARD_PADDING // 2)
            section.changed.connect(self._follow_sections)
        layout.addStretch()
        layout.addWidget(buttons)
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
        fit_height(self, may_shrink=False)  # Or it would jump about as the player types.
        if self._accept_when_checked:
            self.accept()
