"""The Skills page: the diagnosis, the moments behind each claim, its drill, and plots over the weeks."""

from __future__ import annotations

from collections import Counter

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QHBoxLayout

from minehunter_qt.core.commands import Commands
from minehunter_qt.core.text import number, paragraph, seconds, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.features.coach.keeper import Report, ReportKeeper
from minehunter_qt.features.coach.plots import Plots
from minehunter_qt.features.coach.tables import MomentList, SkillTable
from minehunter_qt.solver.coach.diagnosis import Diagnosis, Finding
from minehunter_qt.solver.coach.words import claim, skipped_games
from minehunter_qt.solver.logic.skills import LESSONS, ONE_NUMBER, Habit, lesson_for
from minehunter_qt.widgets.activity import Activity
from minehunter_qt.widgets.button import Button
from minehunter_qt.widgets.card import TABLE_PADDING, Card
from minehunter_qt.widgets.dialog import ACCEPT, ASIDE, CLOSE, add_button, announce
from minehunter_qt.widgets.labels import HEADLINE, as_heading, plain_label, quiet_label
from minehunter_qt.window.progress_page import ProgressPage

_PROGRESS_MS = 300
_RECENT_GAMES = 10  # The plots begin with the kind that most of these were.
_MOST_MISTAKES = Message("Skills", "So far, the skill with the most mistakes is “{skill}”.")
_COST = Message(
    "Skills",
    "A skill costs you time when you are slow at it, and when a mistake risks the game so far.",
)


class SkillsPage(ProgressPage):
    """Shows the keeper's report, and has it analyse every game."""

    def __init__(self, keeper: ReportKeeper, commands: Commands) -> None:
        super().__init__()
        self._keeper, self._commands = keeper, commands
        self._report, self._most_due = Report(), 0
        self.headline, self.basis = as_heading(plain_label(), HEADLINE), quiet_label()
        self.skills = self.first_control = SkillTable()
        self.title, self.claim, self.idea = as_heading(plain_label(), 1.1), plain_label(), quiet_label()
        self.moments_title = as_heading(plain_label(self.tr("See it in your replays")))
        self.moments, self.plots, self.activity = MomentList(), Plots(), Activity()
        self.go_on_button = Button(self.tr("&Go On", "with the analysis"))
        self._lay_out()

        self.skills.row_changed.connect(self._show_skill)
        self.skills.doubleClicked.connect(self.accept)
        self.moments.chosen.connect(lambda *moment: self._leave_for("watch_from_history", *moment, "skills"))
        self.mix_button.clicked.connect(lambda: self._leave_for("mixed_drill"))
        self.import_button.clicked.connect(lambda: self._leave_for("import_replays"))
        self.lesson_button.clicked.connect(lambda: self._leave_for("lesson", self.skills.chosen.skill))
        self.activity.stop_button.clicked.connect(self._stop)
        self.go_on_button.clicked.connect(keeper.analyse_all)
        self._progress_timer = QTimer(self, singleShot=True, interval=_PROGRESS_MS)
        self._progress_timer.timeout.connect(self._show_activity)
        keeper.changed.connect(self._show_report)
        keeper.analyse_all()

    def _lay_out(self) -> None:
        detail = Card(self.title, self.claim, self.idea, self.moments_title, self.moments)
        detail.rows.addStretch()
        table = Card(self.skills, padding=TABLE_PADDING)
        table.rows.addStretch()
        row = QHBoxLayout()
        row.addWidget(table, 5)
        row.addWidget(detail, 4)
        self.body.addWidget(self.headline)
        self.body.addWidget(self.basis)
        self.body.addLayout(row, 3)
        self.body.addWidget(self.plots, 2)
        self.activity.row.addWidget(self.go_on_button)
        self._column.addWidget(self.activity)
        self.mix_button = add_button(self.buttons, self.tr("Mi&xed Drill"), ASIDE)
        self.import_button = add_button(self.buttons, Message("Files", "&Import My Replays…"), ASIDE)
        self.lesson_button = add_button(self.buttons, self.tr("&Take the Lesson"), ASIDE)
        self.default_button = add_button(self.buttons, self.tr("Start the &Drill"), ACCEPT)
        add_button(self.buttons, CLOSE)
        for button in (self.mix_button, self.lesson_button, self.default_button):
            button.setVisible("drill" in self._commands)

    def accept(self) -> None:
        self._leave_for("drill", self.skills.chosen.skill)

    def _leave_for(self, command: str, *values: object) -> None:
        self._keeper.last_skill = self.skills.chosen.skill
        self._commands.run(command, *values)
        self.finished.emit()

    def _stop(self) -> None:
        self._keeper.stop()
        self.go_on_button.setFocus()

    def _show_report(self) -> None:
        self._report = report = self._keeper.report or Report()
        diagnosis, before = report.diagnosis, self.headline.text()
        if self._keeper.report is None or report.backlog.is_pressing:
            headline = self.tr("Looking at your games…") if self._keeper.is_busy else self.tr("Stopped")
        elif report.failure:
            headline = self.tr("The history cannot be read")
        elif diagnosis.weak:
            headline = translate(
                Message("Skills", "Most worth practising: {skill}").format(
                    skill=diagnosis.weak[0].skill.title
                )
            )
        else:
            headline = translate(diagnosis.summary)
        self.headline.setText(headline)
        self.import_button.setVisible(diagnosis.games_needed > 0 and "import_replays" in self._commands)
        self.basis.setText(paragraph(map(translate, _basis(report))))
        # Until the player chooses a skill, the first stays chosen as the order settles.
        is_chosen = self.skills.row > 0
        self.skills.show_skills(diagnosis, self.skills.chosen.skill if is_chosen else self._keeper.last_skill)
        self._show_skill()
        usual = Counter((game.kind, game.is_imported) for game in report.games[:_RECENT_GAMES])
        self.plots.show_series(
            report.series, max(report.series, key=lambda each: usual[each[:2]], default=None)
        )
        self._show_activity()
        if headline != before:
            self.skills.setAccessibleName(headline)
            announce(self, headline)

    def _show_skill(self) -> None:
        if self.skills.row < 0:
            return
        skill, finding = self.skills.chosen
        self.title.setText(translate(skill.title))
        self.idea.setText(translate(skill.idea))
        self.claim.setText(
            _claim(finding, self._report.diagnosis)
            if finding
            else self.tr("You have not met it in these games.")
        )
        self.skills.setAccessibleDescription(self.claim.text())
        moments = finding.moments if finding and "watch_from_history" in self._commands else ()
        self.moments.show_moments([(self._report.games[game], encounter) for game, encounter in moments])
        for part in (self.moments_title, self.moments):
            part.setVisible(bool(moments))
        self.lesson_button.setEnabled(lesson_for(skill) in LESSONS)

    def _show_activity(self) -> None:
        keeper, due = self._keeper, self._report.backlog.due
        self._most_due = max(self._most_due, due) if due else 0
        words = translate(Message("Skills", "%n game(s) left to analyse.", "", due)) if due else ""
        progress = (self._most_due - due, self._most_due)
        if keeper.is_busy and (upgrade := keeper.history.upgrade_progress):
            words, progress = self.tr("Reading the history…"), upgrade
        elif keeper.is_stopped and not words:
            words = self.tr("Stopped")
        if self.go_on_button.hasFocus() and keeper.is_busy:
            self.skills.setFocus()
        self.go_on_button.setVisible(not keeper.is_busy)
        self.activity.show_state(words, progress if keeper.is_busy else None)
        if keeper.is_busy:  # The history's upgrade sends no signal.
            self._progress_timer.start()


def _basis(report: Report) -> list[Message]:
    games, skipped = report.diagnosis.games, report.backlog.skipped
    if report.failure:
        return [report.failure]
    source = Message(
        "Skills",
        "From your last %n game(s), here or imported, without assisted play or very short games.",
        "",
        games,
    )
    words = [source, _COST] * bool(games) + [skipped_games(skipped)] * bool(skipped)
    worst = max(report.diagnosis.findings, key=lambda each: each.mistakes, default=None)
    if worst and worst.mistakes and not report.diagnosis.weak:
        words.insert(0, _MOST_MISTAKES.format(skill=worst.skill.title))
    return words


def _claim(finding: Finding, diagnosis: Diagnosis) -> str:
    words = [claim(finding, number(finding.cost_ms / 1000, 1))]
    if finding.skill is not Habit.CLICKS and finding.met > finding.mistakes:
        words.append(
            Message("Skills", "It typically takes you {time}.").format(time=seconds(finding.typical_ms, 2))
        )
    if finding.mistakes and finding.skill in ONE_NUMBER and diagnosis.shows_mastery(finding.skill):
        words.append(Message("Skills", "So few misses are probably slips."))
    return paragraph(map(translate, words))
