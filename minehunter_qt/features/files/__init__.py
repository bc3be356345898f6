"""Files: opening, pasting, dropping and saving replays and boards, and importing a folder of replays."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minehunter_qt.core.commands import Command, Key, Menu
from minehunter_qt.core.session import Ability
from minehunter_qt.engine.messages import Message
from minehunter_qt.window.context import Context

if TYPE_CHECKING:
    from minehunter_qt.features.files.controller import FileCommands


def install(context: Context) -> None:
    def files() -> FileCommands:
        from minehunter_qt.features.files.controller import FileCommands

        return context.part(FileCommands)

    context.commands.add(
        Command(
            "open", lambda: files().choose_and_open(), Message("Files", "&Open…"), (Key.Open,), Menu.PLAY_OPEN
        ),
        Command(
            "paste",
            lambda: files().paste(),
            Message("Files", "Pas&te Board, Position or Screenshot"),
            () if context.platform == "darwin" else (Key.Paste,),  # There the Edit menu passes the key on.
            Menu.PLAY_OPEN,
        ),
        Command(
            "import_replays",
            lambda: files().choose_import_folder(),
            Message("Files", "&Import My Replays…"),
            menu=Menu.PLAY_OPEN,
        ),
        Command(
            "save",
            lambda: files().save(),
            Message("Files", "S&ave Replay or Board…"),
            (Key.Save,),
            Menu.PLAY_SAVE,
            is_enabled=lambda: context.stage.session.can(Ability.SAVE),
        ),
        Command("open_file", lambda path, may_resume=False: files().open_file(path, may_resume)),
    )
    context.window.dropped.connect(lambda data: files().open_data(data))
