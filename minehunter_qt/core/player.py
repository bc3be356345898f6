"""Who is playing."""

from __future__ import annotations

import getpass

from minehunter_qt.core.settings import Settings
from minehunter_qt.core.text import translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.storage.names import clean_name


def account_name() -> str:
    try:
        return clean_name(getpass.getuser())
    except (OSError, KeyError, ImportError):  # Which of these means "no name" depends on the system.
        return ""


def player_name(settings: Settings) -> str:
    """The name that the player last signed a win with, or else their account's."""
    return clean_name(settings.player_name) or account_name() or translate(Message("Player", "Player"))
