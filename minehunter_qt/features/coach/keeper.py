"""Analyses the history's games in the background, and keeps the latest report on them."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from minehunter_qt.core.job import Job
from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.messages import Message
from minehunter_qt.solver.coach.analyse import VERSION, analyse
from minehunter_qt.solver.coach.diagnosis import MOST_GAMES, Diagnosis, diagnose
from minehunter_qt.solver.logic.skills import Skill
from minehunter_qt.storage.history.analyses import Analysed, Analyses, Backlog
from minehunter_qt.storage.history.periods import Series, all_series
from minehunter_qt.window.context import Context


class Report(NamedTuple):
    """The diagnosis of the latest `games`, and how each kind of game has gone. Or else a `failure`."""

    games: tuple[Analysed, ...] = ()
    diagnosis: Diagnosis = Diagnosis()
    series: tuple[Series, ...] = ()
    backlog: Backlog = Backlog()
    failure: Message | None = None


class ReportKeeper(QObject):
    """Works a batch at a time, and never while the player is against the clock.

    By itself it analyses only the games that the diagnosis needs. The older ones wait for `analyse_all`.
    """

    changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.report: Report | None = None
        self.last_skill: Skill | None = None  # that the page was left at, for a replay or a drill
        self.history, self._stage = context.games.history, context.stage
        self.is_stopped = self._wants_all = self._is_closed = False
        self._is_stale = True
        self._job = Job(self)
        context.games.archived.connect(self.refresh)
        self._stage.state_changed.connect(self._go_on)
        context.closing.connect(self._close)
        self._go_on()

    @property
    def is_busy(self) -> bool:
        """Whether work is going on, or waits only for a clock to stop."""
        backlog = self.report.backlog if self.report else Backlog()
        has_work = self._is_stale or backlog.is_pressing or (self._wants_all and backlog.due > 0)
        return has_work and not self.is_stopped

    def refresh(self) -> None:
        self._job.cancel()
        self._is_stale, self.is_stopped = True, False
        self._go_on()

    def analyse_all(self) -> None:
        self._wants_all = True
        self.refresh()
        self.changed.emit()

    def stop(self) -> None:
        self._job.cancel()
        self.is_stopped, self._wants_all = True, False
        self.changed.emit()

    def _close(self) -> None:
        self._is_closed = True
        self._job.cancel()

    def _go_on(self) -> None:
        if self._is_closed or self._stage.session.is_against_the_clock:
            self._job.cancel()
        elif self.is_busy and not self._job.is_busy:
            analyses = Analyses(self.history, analyse, VERSION, MOST_GAMES)
            work = partial(_report, analyses, None if self._is_stale else self.report)
            self._job.start(work, self._take, lambda reason: self._take(Report(failure=reason)))

    def _take(self, report: Report) -> None:
        self.report, self._is_stale = report, False
        self._go_on()
        self.changed.emit()


def _report(analyses: Analyses, last: Report | None, cancelled: Cancelled) -> Report:
    """Analyse a batch, and report. With no `last` report it analyses none, so as to come at once."""
    if last:
        analyses.analyse_batch(cancelled)
    backlog = analyses.backlog(cancelled)
    series = tuple(all_series(analyses.history, cancelled))
    if last and not last.backlog.is_pressing:  # Older games change only the plots.
        return last._replace(series=series, backlog=backlog)
    games = tuple(analyses.latest(cancelled))
    return Report(games, diagnose([game.analysis for game in games], cancelled), series, backlog)
