"""Help: How to Play, and About."""

from __future__ import annotations

from PySide6.QtGui import QAction

from minehunter_qt.core.commands import Command, Key, Menu, usual_first
from minehunter_qt.engine.messages import Message
from minehunter_qt.window.context import Context


def install(context: Context) -> None:
    def how_to_play() -> None:
        from minehunter_qt.features.help.manual import ManualDialog

        window = context.window
        context.dialogs.show(ManualDialog(window.themes.theme, context.commands, window))

    def about() -> None:
        from minehunter_qt.features.help.about import AboutDialog

        context.dialogs.open(AboutDialog(context.window))

    context.commands.add(
        Command(
            "how_to_play",
            how_to_play,
            Message("Help", "&How to Play"),
            usual_first("F1", Key.HelpContents, context.platform),
            Menu.HELP_MANUAL,
        ),
        Command(
            "about",
            about,
            Message("Help", "&About Mine Hunter"),
            menu=Menu.HELP_ABOUT,
            role=QAction.MenuRole.AboutRole,
        ),
    )
