"""Theme: the choice of a look, from small pictures of the board."""

from __future__ import annotations

from minehunter_qt.core.commands import Command, Menu
from minehunter_qt.engine.messages import Message
from minehunter_qt.window.context import Context


def install(context: Context) -> None:
    def show() -> None:
        from minehunter_qt.features.themes.dialog import ThemeDialog

        context.dialogs.show(ThemeDialog(context.window.themes, context.window))

    context.commands.add(Command("theme", show, Message("Themes", "&Theme…"), menu=Menu.VIEW_THEMES))
