"""Statistics: what the history says of the player's games, and how a win compares with the earlier ones."""

from __future__ import annotations

from minehunter_qt.core.commands import Command, Menu
from minehunter_qt.engine.game import Record
from minehunter_qt.engine.messages import Message
from minehunter_qt.window.context import Context


def install(context: Context) -> None:
    def show(of_imported: bool = False) -> None:
        from minehunter_qt.features.statistics.opening import StatisticsOpener

        context.part(StatisticsOpener).show(of_imported)

    def compare(win: Record) -> None:
        from minehunter_qt.features.statistics.comparison import WinComparison

        if win.header.id == context.model.game.header.id:  # Or else an earlier run has left it.
            context.part(WinComparison).compare(win)

    context.commands.add(
        Command("statistics", show, Message("Statistics", "&Statistics…"), ("Ctrl+I",), Menu.INFO_RECORDS)
    )
    context.games.won.connect(compare)
