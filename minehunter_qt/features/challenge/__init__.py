"""Challenge a friend: a board as one line of text, with its start and a time to beat."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minehunter_qt.core.commands import Command, Menu
from minehunter_qt.core.session import Ability
from minehunter_qt.core.settings import Option, Options
from minehunter_qt.engine.game import Origin
from minehunter_qt.engine.messages import Message
from minehunter_qt.storage.formats.reader import Claim, Reader
from minehunter_qt.window.context import Context

if TYPE_CHECKING:
    from minehunter_qt.features.challenge.controller import Challenges
    from minehunter_qt.storage.formats.source import Source


class ChallengeOptions(Options):
    """The last challenge, which a saved game needs after a restart, and a retried one too."""

    challenge_board = Option("")
    challenge_ms = Option(0)


def install(context: Context) -> None:
    context.settings.declare(ChallengeOptions)

    def challenges() -> Challenges:
        from minehunter_qt.features.challenge.controller import Challenges

        return context.part(Challenges)

    def on_new_board() -> None:
        if context.model.game.header.origin is Origin.IMPORTED:  # It may be a challenge that was resumed.
            challenges()

    context.commands.add(
        Command(
            "copy_board",
            lambda: challenges().copy(),
            Message("Challenge", "&Challenge a Friend"),
            menu=Menu.PLAY_SHARE,
            is_enabled=lambda: context.stage.session.can(Ability.SAVE),
        ),
        Command("play_challenge", lambda challenge: challenges().play(challenge)),
    )
    context.model.board_replaced.connect(on_new_board)
    context.readers.append(Reader(_read))


def _read(source: Source) -> Claim | None:
    from minehunter_qt.features.challenge.line import read_challenge

    return read_challenge(source)
