"""Reads what Statistics shows, on another thread, and the quickest parts first."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from minehunter_qt.core.job import Job
from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.features.statistics.plot_data import PlotData, plot_data
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.history.listing import Games, Listing, list_games
from minehunter_qt.storage.history.recount import recount_all
from minehunter_qt.storage.history.statistics import Detail, Overview, Tally, detail, grand_total, overview

FIRST_GAMES = 100
_REST_AFTER_MS = 60  # Time for the first games to be painted, which reading the rest would slow.


class View(NamedTuple):
    """The figures of a listing's selection, which its result and order never change, and its games."""

    listing: Listing
    figures: Overview | Detail
    plots: PlotData | None
    games: Games


def _read(history: History, listing: Listing, known: View | None, most: int, cancelled: Cancelled) -> View:
    selection = listing.selection
    if selection.no_flags:
        recount_all(history, cancelled)
    games = list_games(history, listing, cancelled, most=most)
    if known and known.listing.selection == selection:
        return known._replace(listing=listing, games=games)
    if selection.kind is None:
        return View(listing, overview(history, selection, cancelled), None, games)
    figures = detail(history, selection, cancelled)
    return View(listing, figures, plot_data(figures.timed_wins), games)


class Reader(QObject):
    """Answers once, or twice if the list is long. A new question drops the answers to the last."""

    counted = Signal(object)  # Tally
    answered = Signal(object)  # View
    failed = Signal(object)  # Message

    def __init__(self, history: History, parent: QObject) -> None:
        super().__init__(parent)
        self._history, self._job = history, Job(self)
        self._known: View | None = None
        self._listed: Listing | None = None
        self._rest_timer = QTimer(self, singleShot=True, interval=_REST_AFTER_MS)
        self._rest_timer.timeout.connect(self._read_the_rest)

    @property
    def is_busy(self) -> bool:
        return self._job.is_busy or self._rest_timer.isActive()

    def begin(self) -> None:
        """Count all the games, and then read the overview."""
        self._job.start(partial(grand_total, self._history), self._on_counted, self.failed.emit)

    def read(self, listing: Listing) -> None:
        self._rest_timer.stop()
        # A list that is on show is replaced whole, since the player may be anywhere in it.
        most = -1 if listing == self._listed else FIRST_GAMES
        work = partial(_read, self._history, listing, self._known, most)
        self._job.start(work, partial(self._answer, most), self.failed.emit)

    def forget(self) -> None:
        """The history has changed, so the next reading must count it again."""
        self._known = None

    def cancel(self) -> None:
        self._rest_timer.stop()
        self._job.cancel()

    def _on_counted(self, total: Tally) -> None:
        self.read(Listing())
        self.counted.emit(total)

    def _answer(self, most: int, view: View) -> None:
        self._known, self._listed = view, view.listing
        if len(view.games) == most:
            self._rest_timer.start()
        self.answered.emit(view)

    def _read_the_rest(self) -> None:
        if self._listed:
            self.read(self._listed)
