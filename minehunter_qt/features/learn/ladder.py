"""Lessons: the ladder of techniques, how far the player has climbed it, and what to learn next."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from minehunter_qt.core.text import number, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.progress import TO_LEARN, Progress
from minehunter_qt.solver.logic.techniques import TAUGHT, Technique, next_lesson
from minehunter_qt.widgets.card import TABLE_PADDING, Card
from minehunter_qt.widgets.cell import Cell, Tone, pips
from minehunter_qt.widgets.dialog import ACCEPT, CLOSE, TallDialog, add_button
from minehunter_qt.widgets.labels import HEADLINE, as_heading, plain_label
from minehunter_qt.widgets.symbols import TICK
from minehunter_qt.widgets.table import Column, Table

_LINES_A_RUNG = 2.4  # enough for a finger
_NEXT = Message("Lessons", "Next", "marks the lesson to take next")


def _rung(progress: Progress, technique: Technique) -> Cell:
    """A lesson: its number, or a tick once it is learned, its title, and a pip for each puzzle."""
    done, is_learned = progress.unaided(technique.value), progress.has_learned(technique.value)
    is_next = technique is next_lesson(progress.has_learned)
    if is_learned:
        spoken = Message("Lessons", "{title}, learned")
    elif is_next:
        spoken = Message("Lessons", "{title}, next, {done} of %n puzzle(s)", "", TO_LEARN)
    else:
        spoken = Message("Lessons", "{title}, {done} of %n puzzle(s)", "", TO_LEARN)
    return Cell(
        translate(technique.title),
        translate(spoken.format(title=technique.title, done=done)),
        Tone.BOLD if is_next else Tone.PLAIN,
        aside=f"{translate(_NEXT) if is_next else ''}  {pips(done, TO_LEARN)}",
        aside_tone=Tone.ACCENT,
        badge=TICK if is_learned else number(technique.rung),
        description=translate(technique.idea),
    )


class LadderDialog(TallDialog):
    """The list of lessons. It opens on the first that is not learned, but starts any."""

    ems_wide = 31
    chosen = Signal(object)  # Technique

    def __init__(self, progress: Progress, parent: QWidget | None = None) -> None:
        super().__init__(self.tr("Lessons"), parent)
        learned = sum(progress.has_learned(technique.value) for technique in TAUGHT)
        headline = Message("Lessons", "{learned} of %n technique(s) learned", "", len(TAUGHT))
        rule = Message("Lessons", "%n puzzle(s) without a mistake or hint complete a lesson.", "", TO_LEARN)
        if learned == len(TAUGHT):
            rule = Message("Lessons", "Every lesson is complete. Practise any of them again.")
        self.headline = as_heading(plain_label(translate(headline.format(learned=learned))), HEADLINE)
        self.rule = plain_label(translate(rule))
        self.rungs = Table(_LINES_A_RUNG)
        self.rungs.setAccessibleName(self.tr("Lessons"))
        self.rungs.fill([Column("", partial(_rung, progress))], TAUGHT, samples=TAUGHT)
        self.ideas = QStackedWidget()  # As high as the longest, so that choosing a lesson moves nothing.
        for technique in TAUGHT:
            self.ideas.addWidget(plain_label(translate(technique.idea)))
        for part in (self.headline, self.rule, Card(self.rungs, padding=TABLE_PADDING), Card(self.ideas)):
            self.body.addWidget(part)
        self.body.addStretch()
        self.start_button = add_button(self.buttons, self.tr("&Start Lesson"), ACCEPT)
        add_button(self.buttons, CLOSE)
        self.start_button.setDefault(True)

        self.rungs.row_changed.connect(self._show_lesson)
        self.rungs.doubleClicked.connect(self.accept)
        self.rungs.select(TAUGHT.index(next_lesson(progress.has_learned) or TAUGHT[0]))
        self.rungs.setFocus()

    def accept(self) -> None:
        self.chosen.emit(TAUGHT[self.rungs.row])
        super().accept()

    def _show_lesson(self) -> None:
        self.ideas.setCurrentIndex(self.rungs.row)
        # When the focus arrives, Qt reports the table and not its lesson.
        self.rungs.setAccessibleDescription(self.rungs.cell(self.rungs.row).name)
