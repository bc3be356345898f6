"""The dialog that offers the themes."""

from __future__ import annotations

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QLayout, QWidget

from minehunter_qt.core.text import translate
from minehunter_qt.features.themes.button import ThemeButton
from minehunter_qt.widgets.dialog import CLOSE, Dialog, add_button
from minehunter_qt.widgets.theme import DARK, LIGHT, THEMES
from minehunter_qt.widgets.theme_switch import SYSTEM, ThemeSwitch


class ThemeDialog(Dialog):
    """A picture for each choice. A choice takes effect at once, so there is nothing to confirm."""

    def __init__(self, themes: ThemeSwitch, parent: QWidget) -> None:
        super().__init__(self.tr("Theme"), parent)
        self._themes = themes
        self.choices = {SYSTEM: ThemeButton(self.tr("Follow the &System"), LIGHT, DARK)}
        self.choices |= {theme.name: ThemeButton(translate(theme.caption), theme) for theme in THEMES}
        self.body.addLayout(row := QHBoxLayout())
        self.body.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        for name, button in self.choices.items():
            row.addWidget(button)
            button.setChecked(name == themes.choice)
            button.toggled.connect(partial(self._on_toggled, name))
        add_button(self.buttons, CLOSE).setDefault(True)
        self.choices[themes.choice].setFocus()

    def _on_toggled(self, name: str, is_chosen: bool) -> None:
        if is_chosen:
            self._themes.choice = name
