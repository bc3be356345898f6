"""The Preferences dialog. Nothing changes until OK."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from minehunter_qt.core.text import captioned, translate
from minehunter_qt.widgets.card import PADDING
from minehunter_qt.widgets.dialog import ACCEPT, CANCEL, TallDialog, add_button
from minehunter_qt.widgets.labels import as_heading
from minehunter_qt.widgets.tabs import Tabs
from minehunter_qt.window.preference_section import Page, PreferenceSection


class PreferencesDialog(TallDialog):
    """Shows the sections, and applies them all once each is valid."""

    ems_wide = 30

    def __init__(self, sections: Sequence[PreferenceSection], parent: QWidget | None = None) -> None:
        super().__init__(self.tr("Preferences"), parent)
        self._sections = sections
        self._accept_when_checked = False
        self.tabs = Tabs()
        for page in Page:
            if here := [section for section in sections if section.page is page]:
                place = self.tabs.addTab(_page_of(here), name := translate(page.value))
                # Orca says the tab in place of the dialog's title.
                self.tabs.tabBar().setAccessibleTabName(place, captioned(self.windowTitle(), name))
        self.body.addWidget(self.tabs)
        for section in sections:
            section.changed.connect(self._follow_sections)
        self.ok_button = add_button(self.buttons, self.tr("OK"), ACCEPT)
        add_button(self.buttons, CANCEL)
        self.ok_button.setDefault(True)
        controls = sections[0].findChildren(QWidget)
        next(each for each in controls if each.focusPolicy() & Qt.FocusPolicy.TabFocus).setFocus()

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
        self.tabs.updateGeometry()  # It has no layout to tell ours that a page has grown.
        self.fit_height(may_shrink=False)  # Or it would jump about as the player types.
        if self._accept_when_checked:
            self.accept()


def _page_of(sections: Sequence[PreferenceSection]) -> QWidget:
    """The sections under their titles. One that is alone has the tab's, and fills the page."""
    column = QVBoxLayout(page := QWidget())
    column.setContentsMargins(0, PADDING, 0, 0)
    if len(sections) == 1:
        column.addWidget(sections[0])
        return page
    for section in sections:
        column.addWidget(as_heading(QLabel(section.accessibleName())))
        column.addWidget(section)
        column.addSpacing(PADDING // 2)
    column.addStretch()
    return page
