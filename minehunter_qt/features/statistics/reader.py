"""Reads what Statistics shows. It is slow work, for a job."""

from __future__ import annotations

from typing import NamedTuple

from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.features.statistics.plot_data import PlotData, plot_data
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.history.listing import Games, Listing, list_games
from minehunter_qt.storage.history.statistics import Detail, Overview, detail, overview
from minehunter_qt.storage.history.upgrade import finish_upgrade


class View(NamedTuple):
    """The figures of a listing's selection, which its result and order never change, and its games."""

    listing: Listing
    figures: Overview | Detail
    plots: PlotData | None
    games: Games


def read_view(history: History, listing: Listing, known: View | None, cancelled: Cancelled) -> View:
    """The view of a listing. `known` is an earlier one of the same history, whose figures may serve again."""
    finish_upgrade(history, cancelled)
    selection, games = listing.selection, list_games(history, listing, cancelled)
    if known and known.listing.selection == selection:
        return known._replace(listing=listing, games=games)
    if selection.kind is None:
        return View(listing, overview(history, selection, cancelled), None, games)
    figures = detail(history, selection, cancelled)
    return View(listing, figures, plot_data(figures.timed_wins), games)
