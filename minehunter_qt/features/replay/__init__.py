"""Replays: watching a game again, with a review of its moves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minehunter_qt.core.commands import Command, Menu
from minehunter_qt.core.session import Ability
from minehunter_qt.engine.messages import Message
from minehunter_qt.features.replay.keys import replay_commands
from minehunter_qt.window.context import Context
from minehunter_qt.window.status import StatusMessage, Topic, Turn

if TYPE_CHECKING:
    from minehunter_qt.features.replay.viewer import Viewer


def install(context: Context) -> None:
    def viewer() -> Viewer:
        from minehunter_qt.features.replay.viewer import Viewer

        return context.part(Viewer)

    context.commands.add(
        Command(
            "watch",
            lambda: viewer().watch_this_game(),
            Message("Replay", "&Watch Replay"),
            ("Ctrl+E",),
            Menu.PLAY_THIS_GAME,
            is_enabled=lambda: context.stage.session.can(Ability.WATCH),
            closes_dialogs=True,
        ),
        Command("watch_from_history", lambda *game: viewer().watch_from_history(*game)),
        Command("watch_timeline", lambda timeline: viewer().watch(timeline)),
        *replay_commands(context, lambda: viewer().show_fewest_clicks()),
    )
    context.status.add_editor(Turn.ADD, _add_button)


def _add_button(message: StatusMessage) -> StatusMessage:
    is_ending = message.topic in (Topic.WON, Topic.LOST)
    return message._replace(buttons=(*message.buttons, "watch")) if is_ending else message
