"""Puts the next step below the board, before a game and after it, and follows or declines it."""

from __future__ import annotations

from collections import Counter
from datetime import date
from itertools import takewhile

from PySide6.QtCore import QObject

from minehunter_qt.core.text import translate
from minehunter_qt.engine.levels import Level
from minehunter_qt.engine.position import Status
from minehunter_qt.engine.progress import Declined
from minehunter_qt.features.coach.keeper import Report, ReportKeeper
from minehunter_qt.features.coach.next_step import Facts, next_step
from minehunter_qt.features.coach.steps import Step
from minehunter_qt.solver.coach.diagnosis import Diagnosis
from minehunter_qt.solver.logic.skills import LESSONS, SKILLS, Skill
from minehunter_qt.window.context import Context
from minehunter_qt.window.progress import progress_keeper
from minehunter_qt.window.status import StatusMessage, Topic, Turn

# A step that the player plays on past this often gives way to the others, until the next day or launch.
_MOST_PASSES = 3
_RECENT_GAMES = 6
_WEAK_WEIGHT = 4


class Guide(QObject):
    """Gathers the facts for `next_step`."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._model, self._commands = context, context.model, context.commands
        self.keeper, self._progress = ReportKeeper(context), context.part(progress_keeper)
        self.step: Step | None = None  # the one on show, or else the last
        self._settled: Report | None = None  # the last report with no recent game missing
        self._passes: Counter[tuple[str, str, date]] = Counter()
        self._taken: set[str] = set()  # since the last game began
        self._is_hushed = False  # No step takes the place of a declined one until the next game.
        self._status = self._model.position.status
        self.keeper.changed.connect(self._on_report)
        self._progress.changed.connect(context.status.refresh)
        self._model.state_changed.connect(self._follow_game)
        context.status.add_editor(Turn.LEAD_ON, self._suggest)
        self._progress.refresh()

    def take_step(self) -> None:
        if step := self.step:
            self._taken.add(step.key)
            self._passes[self._occasion(step)] = _MOST_PASSES * step.is_once_a_day
            self._commands.run(step.command, *step.values)
            self._context.status.refresh()

    def decline_step(self) -> None:
        if step := self.step:
            self._is_hushed = True
            self._progress.note(Declined(step.key, self._progress.today()))

    def mixed_drill(self) -> None:
        self._commands.run(
            "drill", mix_for(self.keeper.report.diagnosis if self.keeper.report else Diagnosis())
        )

    def _on_report(self) -> None:
        if self.keeper.report and not self.keeper.report.backlog.is_pressing:
            self._settled = self.keeper.report
            self._context.status.refresh()

    def _follow_game(self) -> None:
        before, self._status = self._status, self._model.position.status
        if before is Status.READY and self._status is Status.PLAYING:
            if self.step and self.step.key not in self._taken:
                self._passes[self._occasion(self.step)] += 1
            self.step, self._taken, self._is_hushed = None, set(), False

    def _suggest(self, message: StatusMessage) -> StatusMessage:
        is_between_games = message.topic in (Topic.WON, Topic.LOST, Topic.DAILY_WON) or (
            message.topic is Topic.READY and self._model.game.layout is None
        )
        if not (is_between_games and self._commands.is_checked("suggest")) or self._is_hushed:
            return message
        if self._model.game.has_ended_again:  # The first ending had its step, and this has more to say.
            return message
        if self._settled is None or self._progress.is_reading:
            return message
        self.step = step = next_step(self._facts(self._settled, message.skill), self._is_open)
        if step is None:
            return message
        self._commands["next_step"].setData(translate(step.button))
        buttons = ("next_step", "decline_step")
        return message._replace(suggestion=translate(step.words), suggestion_buttons=buttons)

    def _is_open(self, step: Step) -> bool:
        passes = self._passes[self._occasion(step)]
        return step.command in self._commands and step.key not in self._taken and passes < _MOST_PASSES

    def _occasion(self, step: Step) -> tuple[str, str, date]:
        """A lesson that was passed over as the next one is still news as the cause of a loss."""
        return step.key, step.words.text, self._progress.today()

    def _facts(self, report: Report, lost_to: Skill | None) -> Facts:
        settings, level, wins = self._context.settings, self._model.chosen_level, Counter[Level]()
        for series in report.series:
            wins[series.kind.level] += series.clean_wins
        # A player who has tried a harder level, and come back, must show their form again.
        kinds = [(game.kind, game) for game in report.games if game.kind and not game.is_imported]
        in_mode = (
            (kind.level, game.analysis.time_ms if game.is_clean_win else None)
            for kind, game in kinds
            if kind.mode is settings.mode
        )
        missed = Counter(
            name
            for game in report.games[:_RECENT_GAMES]
            for name in {each.skill for each in game.analysis.encounters if each.is_mistake}
        )
        return Facts(
            self._progress.today(),
            self._progress.progress,
            report.diagnosis,
            level,
            wins,
            [result for _, result in takewhile(lambda game: game[0] == level, in_mode)],
            is_new_player=not (
                settings.has_won or settings.took_first_steps or self._progress.progress.lessons
            ),
            has_lost_daily=self._model.day == self._progress.today() and self._status is Status.LOST,
            lost_to=lost_to,
            keeps_missing=[SKILLS[name] for name, games in missed.items() if games > 1],
        )


def mix_for(diagnosis: Diagnosis) -> dict[Skill, float]:
    """The first four lessons' skills and any other that is met in most games, with the weak ones most."""
    usual = [
        each.skill for each in diagnosis.findings if each.skill in LESSONS and each.met >= diagnosis.games
    ]
    weights = dict.fromkeys([*LESSONS[:4], *usual], 1.0)
    return weights | dict.fromkeys((each.skill for each in diagnosis.weak), _WEAK_WEIGHT)
