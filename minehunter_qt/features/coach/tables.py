"""The two tables of the Skills page: the skills, and the moments that show one."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal

from minehunter_qt.core.text import calendar_day, level_name, listed, seconds, translate
from minehunter_qt.engine.analysis import Encounter, Outcome
from minehunter_qt.engine.messages import Message
from minehunter_qt.solver.coach.diagnosis import Diagnosis, Finding
from minehunter_qt.solver.coach.trend import Trend
from minehunter_qt.solver.logic.skills import SKILLS, Skill
from minehunter_qt.storage.history.analyses import Analysed
from minehunter_qt.storage.history.games import EPOCH
from minehunter_qt.widgets.cell import Cell, Tone, nothing
from minehunter_qt.widgets.labels import TRAILING
from minehunter_qt.widgets.table import ENTER, Column, Table

_WEAK = Message("Skills", "weak", "marks a skill")
_TRENDS = {
    Trend.BETTER: (Message("Skills", "Better", "than before"), Tone.ACCENT),
    Trend.STEADY: (Message("Skills", "Steady", "as before"), Tone.QUIET),
    Trend.WORSE: (Message("Skills", "Worse", "than before"), Tone.PLAIN),
}
_OUTCOMES = {
    Outcome.DONE: Message("Skills", "Thought for {time}"),
    Outcome.PAUSED: Message("Skills", "Paused {time}"),
    Outcome.WASTED: Message("Skills", "Move {move}"),
    Outcome.RISKED: Message("Skills", "Took a risk at move {move}"),
    Outcome.MINE: Message("Skills", "Hit a mine at move {move}"),
}


class SkillRow(NamedTuple):
    """A skill, and its finding if it was met."""

    skill: Skill
    finding: Finding | None


def _name(row: SkillRow) -> Cell:
    title, idea = translate(row.skill.title), translate(row.skill.idea)
    if row.finding and row.finding.is_weak:
        weak = translate(_WEAK)
        return Cell(title, listed([title, weak]), Tone.BOLD, weak, Tone.ACCENT, tip=idea)
    return Cell(title, tone=Tone.PLAIN if row.finding else Tone.QUIET, tip=idea)


def _cost(row: SkillRow) -> Cell:
    return Cell(seconds(row.finding.cost_ms, 1)) if row.finding else nothing()


def _trend(row: SkillRow) -> Cell:
    if row.finding is None or row.finding.trend is None:
        return nothing()
    word, tone = _TRENDS[row.finding.trend]
    return Cell(translate(word), tone=tone)


class SkillTable(Table):
    """The weak skills, then the others by their cost, and last those that were not met."""

    least_rows = 4

    def __init__(self) -> None:
        super().__init__(lines_a_row=1.6, shows_headings=True)
        self.setAccessibleName(self.tr("Skills"))

    @property
    def chosen(self) -> SkillRow:
        row: SkillRow = self.rows[self.row]
        return row

    def show_skills(self, diagnosis: Diagnosis, chosen: Skill | None) -> None:
        met = [
            SkillRow(each.skill, each)
            for each in sorted(diagnosis.findings, key=lambda each: not each.is_weak)
        ]
        rows = [*met, *(SkillRow(skill, None) for skill in SKILLS.values() if not diagnosis.of(skill))]
        if rows != self.rows:
            columns = [
                Column(self.tr("Skill"), _name),
                Column(self.tr("Cost a game"), _cost, TRAILING),
                Column(self.tr("Trend"), _trend, TRAILING),
            ]
            self.fill(columns, rows, samples=rows)
            self.setMinimumWidth(sum(self._needs) + self.verticalScrollBar().sizeHint().width())
            self.select(next((place for place, row in enumerate(rows) if row.skill is chosen), 0))


def _moment(row: tuple[Analysed, Encounter]) -> Cell:
    game, encounter = row
    what = translate(
        _OUTCOMES[encounter.outcome].format(time=seconds(encounter.time_ms, 1), move=encounter.step + 1)
    )
    level = [level_name(game.kind.level)] if game.kind else []
    when = listed([*level, calendar_day((EPOCH + timedelta(milliseconds=game.date_ms)).astimezone().date())])
    return Cell(what, listed([what, when]), Tone.ACCENT, aside=when)


class MomentList(Table):
    """Moments of the player's own replays. A click or Enter opens one."""

    chosen = Signal(str, object)  # a game's id, and an Encounter
    least_rows, wide_column, marks_row, choosing_keys = 2, 0, False, ENTER

    def __init__(self) -> None:
        super().__init__(lines_a_row=1.8)
        self.setAccessibleName(self.tr("Moments"))
        self.setAccessibleDescription(self.tr("Enter opens the replay there."))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self.choose)

    def show_moments(self, rows: Sequence[tuple[Analysed, Encounter]]) -> None:
        if rows != self.rows:
            self.fill([Column("", _moment)], rows, samples=())
            self.select(0)

    def choose(self) -> None:
        if self.row >= 0:
            game, encounter = self.rows[self.row]
            self.chosen.emit(game.id, encounter)
