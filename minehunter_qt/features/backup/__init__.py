"""Back Up and Restore: all of the player's data in one file, to keep or to take to another machine."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from minehunter_qt.core.commands import Command, Menu
from minehunter_qt.engine.messages import Message
from minehunter_qt.storage.formats.reader import Reader
from minehunter_qt.window.context import Context

if TYPE_CHECKING:
    from minehunter_qt.features.backup.controller import Backups

# One that has been unzipped and zipped again has the second.
EXTENSIONS = (".mhbackup", ".zip")


def install(context: Context) -> None:
    def backups() -> Backups:
        from minehunter_qt.features.backup.controller import Backups

        return context.part(Backups)

    def tidy_up() -> None:
        if os.path.lexists(context.folders.backup_work):
            backups().tidy_up()

    context.commands.add(
        Command(
            "back_up",
            lambda: backups().choose_target(),
            Message("Backup", "&Back Up…"),
            menu=Menu.PLAY_BACKUP,
        ),
        Command(
            "restore",
            lambda: backups().choose_backup(),
            Message("Backup", "&Restore…"),
            menu=Menu.PLAY_BACKUP,
        ),
        Command("restore_file", lambda path: backups().offer(path)),
    )
    context.readers.append(Reader("restore_file", EXTENSIONS))
    context.started.connect(tidy_up)
