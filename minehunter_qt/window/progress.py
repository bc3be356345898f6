"""The player's progress, for the features that share it."""

from __future__ import annotations

from minehunter_qt.core.progress_keeper import ProgressKeeper
from minehunter_qt.engine.messages import Message
from minehunter_qt.window.context import Context

_READING = Message("Progress", "Reading your progress…")


def progress_keeper(context: Context) -> ProgressKeeper:
    """Make the one keeper, and connect it to the window. Get it with `context.part(progress_keeper)`."""
    keeper = ProgressKeeper(context.folders.data, context)
    keeper.problem.connect(context.dialogs.problem)
    keeper.was_read.connect(context.status.refresh)
    keeper.waiting_changed.connect(
        lambda waits: context.foreground.tell_of(_READING) if waits else context.status.clear_notice()
    )
    context.stage.board_replaced.connect(keeper.cancel)
    context.escapes.insert(0, keeper.cancel)
    context.closing.connect(keeper.close)
    return keeper
