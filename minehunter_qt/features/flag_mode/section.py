"""Flag mode's section of Preferences."""

from __future__ import annotations

from minehunter_qt.features.flag_mode import FlagModeOptions
from minehunter_qt.widgets.controls import CheckBox
from minehunter_qt.widgets.labels import quiet_label
from minehunter_qt.window.preference_section import Page, PreferenceSection


class FlagModeSection(PreferenceSection):
    """Whether the mode has a button."""

    page = Page.CONTROLS

    def __init__(self, options: FlagModeOptions) -> None:
        super().__init__(self.tr("Flag mode"))
        self._options = options
        self.shows_button = CheckBox(self.tr("Show its &button"), is_checked=bool(options.flag_button))
        self.rows.addWidget(
            quiet_label(self.tr("While it is on, a click or a tap flags, and a long press opens."))
        )
        self.rows.addWidget(self.shows_button)

    def apply(self) -> None:
        if self.shows_button.isChecked() != bool(self._options.flag_button):  # Or no touch would show it.
            self._options.flag_button = self.shows_button.isChecked()
