"""The game for those who play by ear."""

from __future__ import annotations

from functools import partial

from minehunter_qt.core.commands import Command, Menu
from minehunter_qt.engine.messages import Message
from minehunter_qt.features.screen_reader.announcer import Announcer
from minehunter_qt.window.context import Context


def install(context: Context) -> None:
    announcer, reading = context.part(Announcer), partial(Command, menu=Menu.INFO_READ_ALOUD)
    context.commands.add(
        reading(
            "read_neighbours", announcer.read_neighbours, Message("Announcer", "Read the &Neighbours"), ("N",)
        ),
        reading("read_unmarked", announcer.read_unmarked, Message("Announcer", "Read &Unmarked"), ("U",)),
        reading("read_clock", announcer.read_clock, Message("Announcer", "Read the &Time"), ("T",)),
        Command(
            "next_number",
            announcer.jump_to_unfinished_number,
            Message("Announcer", "&Jump to an Unfinished Number"),
            ("J",),
            Menu.INFO_JUMP,
        ),
        Command("announce", announcer.announce),
        Command("hold_speech", announcer.wait_for_dialog),
        Command("speak_through", announcer.hand_over_to),
    )
