"""Progress: one window, with a page from each feature that has something to show of the player."""

from __future__ import annotations

from minehunter_qt.core.commands import Command, Menu
from minehunter_qt.engine.messages import Message
from minehunter_qt.window.context import Context


def install(context: Context) -> None:
    def show(page: str = "") -> None:
        from minehunter_qt.features.progress.dialog import show_progress

        show_progress(context, page)

    caption = Message("Progress", "Pro&gress and Statistics…")
    context.commands.add(Command("progress", show, caption, ("Ctrl+P",), Menu.INFO_RECORDS))
