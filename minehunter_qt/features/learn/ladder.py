"""The Lessons page: the ladder of skills, how far the player has climbed it, and what to learn next."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from minehunter_qt.core.progress_keeper import ProgressKeeper
from minehunter_qt.core.text import number, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.progress import TO_LEARN, Progress
from minehunter_qt.solver.logic.skills import LESSONS, Skill, next_lesson
from minehunter_qt.solver.logic.techniques import Technique
from minehunter_qt.widgets.card import TABLE_PADDING, Card
from minehunter_qt.widgets.cell import Cell, Tone, pips
from minehunter_qt.widgets.dialog import ACCEPT, ASIDE, CLOSE, add_button
from minehunter_qt.widgets.labels import HEADLINE, as_heading, plain_label
from minehunter_qt.widgets.symbols import TICK
from minehunter_qt.widgets.table import Column, Table
from minehunter_qt.window.progress_page import ProgressPage

_LINES_A_RUNG = 2.4  # enough for a finger
_NEXT = Message("Lessons", "Next", "marks the lesson to take next")


def _rung(progress: Progress, skill: Skill) -> Cell:
    """A lesson: its number, or a tick once it is learned, its title, and a pip for each puzzle."""
    done, is_learned = progress.unaided(skill.value), progress.has_learned(skill.value)
    is_next = skill is next_lesson(progress.has_learned)
    if is_learned:
        spoken = Message("Lessons", "{title}, learned")
    elif is_next:
        spoken = Message("Lessons", "{title}, next, {done} of %n puzzle(s)", "", TO_LEARN)
    else:
        spoken = Message("Lessons", "{title}, {done} of %n puzzle(s)", "", TO_LEARN)
    return Cell(
        translate(skill.title),
        translate(spoken.format(title=skill.title, done=done)),
        Tone.BOLD if is_next else Tone.PLAIN,
        aside=f"{translate(_NEXT) if is_next else ''}  {pips(done, TO_LEARN)}",
        aside_tone=Tone.ACCENT,
        badge=TICK if is_learned else number(LESSONS.index(skill) + 1),
        description=translate(skill.idea),
    )


class LadderPage(ProgressPage):
    """The list of lessons. It opens on the first that is not learned, but starts any."""

    chosen = Signal(str, object)  # a command, and its Skill

    def __init__(self, keeper: ProgressKeeper) -> None:
        super().__init__()
        self._keeper = keeper
        self.headline, self.rule = as_heading(plain_label(), HEADLINE), plain_label()
        self.rungs = self.first_control = Table(_LINES_A_RUNG)
        self.rungs.setAccessibleName(self.tr("Lessons"))
        self.ideas = QStackedWidget()  # As high as the longest, so that choosing a lesson moves nothing.
        for skill in LESSONS:
            self.ideas.addWidget(plain_label(translate(skill.idea)))
        for part in (self.headline, self.rule, Card(self.rungs, padding=TABLE_PADDING), Card(self.ideas)):
            self.body.addWidget(part)
        self.body.addStretch(1)
        self.drill_button = add_button(self.buttons, self.tr("Start the &Drill"), ASIDE)
        self.board_button = add_button(self.buttons, self.tr("Practice &Board"), ASIDE)
        self.board_button.setToolTip(self.tr("A whole board that needs this technique, and no guess."))
        self.default_button = add_button(self.buttons, self.tr("&Take the Lesson"), ACCEPT)
        add_button(self.buttons, CLOSE)

        self.rungs.row_changed.connect(self._show_lesson)
        self.rungs.doubleClicked.connect(self.accept)
        self.drill_button.clicked.connect(partial(self._begin, "drill"))
        self.board_button.clicked.connect(partial(self._begin, "practice_board"))
        keeper.changed.connect(self._show_progress)
        self._show_progress()

    def accept(self) -> None:
        self._begin("lesson")

    def _begin(self, command: str) -> None:
        self.chosen.emit(command, LESSONS[self.rungs.row])
        self.finished.emit()

    def _show_progress(self) -> None:
        progress, row = self._keeper.progress, self.rungs.row
        learned = sum(progress.has_learned(skill.value) for skill in LESSONS)
        headline = Message("Lessons", "{learned} of %n lesson(s) learned", "", len(LESSONS))
        rule = Message(
            "Lessons", "A lesson is learned after %n puzzle(s) with no mistake or hint.", "", TO_LEARN
        )
        if learned == len(LESSONS):
            rule = Message("Lessons", "You have learned every lesson. Practise any of them again.")
        self.headline.setText(translate(headline.format(learned=learned)))
        self.rule.setText(translate(rule))
        self.rungs.fill([Column("", partial(_rung, progress))], LESSONS, samples=LESSONS)
        self.rungs.select(row if row >= 0 else LESSONS.index(next_lesson(progress.has_learned) or LESSONS[0]))

    def _show_lesson(self) -> None:
        self.ideas.setCurrentIndex(self.rungs.row)
        self.board_button.setEnabled(isinstance(LESSONS[self.rungs.row], Technique))
        # When the focus arrives, Qt reports the table and not its lesson.
        self.rungs.setAccessibleDescription(self.rungs.cell(self.rungs.row).name)
