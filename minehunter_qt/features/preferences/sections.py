"""The sections of Preferences that belong to no other feature."""

from __future__ import annotations

from PySide6.QtWidgets import QHBoxLayout

from minehunter_qt.board.motion import wants_motion
from minehunter_qt.core.settings import LONG_PRESSES_MS, Settings
from minehunter_qt.engine.controls import QuestionMarks
from minehunter_qt.features.preferences.language_choice import LanguageChoice
from minehunter_qt.widgets.controls import CheckBox, ClampingSpinBox, ComboBox
from minehunter_qt.widgets.labels import label_for, quiet_label
from minehunter_qt.window.preference_section import Page, PreferenceSection


class DisplaySection(PreferenceSection):
    """The language, motion, the clock and finished numbers."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(self.tr("Display"))
        self._settings, self._had_motion = settings, wants_motion(settings)
        self.language = LanguageChoice(settings.language)
        self.language.changed.connect(self.changed)
        self.motion = CheckBox(self.tr("&Animate the board"), is_checked=self._had_motion)
        self.hides_clock = CheckBox(
            self.tr("&Hide the clock until the game ends"), is_checked=settings.hides_clock
        )
        self.dims_finished = CheckBox(self.tr("&Dim finished numbers"), is_checked=settings.dims_finished)
        for part in (self.language, self.motion, self.hides_clock, self.dims_finished):
            self.rows.addWidget(part)

    def apply(self) -> None:
        self._settings.language = self.language.code
        self._settings.hides_clock = self.hides_clock.isChecked()
        self._settings.dims_finished = self.dims_finished.isChecked()
        if self.motion.isChecked() != self._had_motion:  # Or it would stop following the system.
            self._settings.motion = self.motion.isChecked()


class MouseSection(PreferenceSection):
    """Question marks, and what a click on a number does."""

    page = Page.CONTROLS

    def __init__(self, settings: Settings) -> None:
        super().__init__(self.tr("Mouse"))
        self._settings = settings
        self.question_marks = ComboBox()
        for caption, choice in (
            (self.tr("With Shift-click"), QuestionMarks.WITH_MODIFIER),
            (self.tr("With right-click too"), QuestionMarks.ALWAYS),
            (self.tr("Never"), QuestionMarks.NEVER),
        ):
            self.question_marks.addItem(caption, choice.value)
        self.question_marks.setCurrentIndex(self.question_marks.findData(settings.question_marks.value))
        self.left_click_examines = CheckBox(
            self.tr("&Examine with one click"), is_checked=settings.left_click_examines
        )
        self.examine_flags = CheckBox(
            self.tr("Let Examine &flag squares that must all be mines"),
            is_checked=settings.examine_flags,
        )
        row = QHBoxLayout()
        row.addWidget(label_for(self.question_marks, self.tr("&Question marks:")))
        row.addWidget(self.question_marks, 1)
        self.rows.addLayout(row)
        examine = self.tr(
            "Examine, or a chord, opens the squares around a number that has all its flags. A double-click "
            "or both buttons always do it."
        )
        self.rows.addWidget(quiet_label(examine))
        self.rows.addWidget(self.left_click_examines)
        self.rows.addWidget(self.examine_flags)

    def apply(self) -> None:
        self._settings.question_marks = QuestionMarks(self.question_marks.currentData())
        self._settings.left_click_examines = self.left_click_examines.isChecked()
        self._settings.examine_flags = self.examine_flags.isChecked()


class TouchSection(PreferenceSection):
    """The delay of a long press."""

    page = Page.CONTROLS

    def __init__(self, settings: Settings) -> None:
        super().__init__(self.tr("Touch"))
        self._settings = settings
        self.long_press = ClampingSpinBox(LONG_PRESSES_MS, settings.long_press_ms)
        self.long_press.setSingleStep(50)
        self.rows.addLayout(row := QHBoxLayout())
        row.addWidget(label_for(self.long_press, self.tr("&Long press, in milliseconds:")))
        row.addWidget(self.long_press)
        row.addStretch()

    def apply(self) -> None:
        self.long_press.interpretText()
        self._settings.long_press_ms = self.long_press.value()
