"""Statistics: what the history says of the player's games, and how a win compares with the earlier ones."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from minehunter_qt.core.commands import Command
from minehunter_qt.engine.game import Record
from minehunter_qt.engine.messages import Message
from minehunter_qt.window.context import Context, PageEntry

if TYPE_CHECKING:
    from minehunter_qt.window.progress_page import ProgressPage

_TITLE = Message("Statistics", "Statistics")


def install(context: Context) -> None:
    def make_page() -> ProgressPage:
        from minehunter_qt.features.statistics.opening import StatisticsOpener

        return context.part(StatisticsOpener).page()

    def compare(win: Record) -> None:
        from minehunter_qt.features.statistics.comparison import WinComparison

        if win.header.id == context.model.game.header.id:  # Or else an earlier run has left it.
            context.part(WinComparison).compare(win)

    show = partial(context.commands.run, "progress", "statistics")
    context.progress_pages.append(PageEntry("statistics", 1, _TITLE, make_page))
    context.commands.add(Command("statistics", show, _TITLE, ("Ctrl+I",)))
    context.games.won.connect(compare)
