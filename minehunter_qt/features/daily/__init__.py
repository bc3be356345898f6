"""The daily board, and its calendar."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minehunter_qt.core.commands import Command, Menu
from minehunter_qt.engine.game import Record
from minehunter_qt.engine.messages import Message
from minehunter_qt.window.context import Context, PageEntry

if TYPE_CHECKING:
    from minehunter_qt.features.daily.controller import DailyController


def install(context: Context) -> None:
    def daily() -> DailyController:
        from minehunter_qt.features.daily.controller import DailyController

        return context.part(DailyController)

    def todays_level() -> Message:
        from minehunter_qt.features.daily.words import invitation
        from minehunter_qt.window.progress import progress_keeper

        return invitation(context.part(progress_keeper).today())

    def on_new_board() -> None:
        if context.stage.session.game.header.day:  # It was resumed, or is a replay.
            daily()

    def on_won(record: Record) -> None:
        if record.header.day:
            daily().keeper.recover_win(record)

    context.commands.add(
        Command(
            "daily",
            lambda: daily().play_today(),
            Message("Daily", "&Daily Board"),
            ("Ctrl+D",),
            Menu.PLAY_LEVELS,
            note=todays_level,
        ),
        Command("calendar", lambda: context.commands.run("progress", "daily"), Message("Daily", "Calendar")),
        Command("copy_result", lambda: daily().copy_result(), Message("Daily", "Copy Result")),
        Command(
            "close_daily",
            lambda: context.model.go_to(None),
            Message("Daily", "Close Daily", "goes back to the ordinary game"),
        ),
    )
    context.progress_pages.append(
        PageEntry("daily", 3, Message("Daily", "Daily Board"), lambda: daily().calendar())
    )
    context.stage.board_replaced.connect(on_new_board)
    context.games.won.connect(on_won)
