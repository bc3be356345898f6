"""Words and numbers as the player reads them, in their language and locale."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import datetime

from PySide6.QtCore import QCoreApplication, QDateTime, QLocale
from PySide6.QtGui import QGuiApplication

from minehunter_qt.engine.levels import Level
from minehunter_qt.engine.messages import Message, isolated

_LEVEL_NAMES = {
    "easy": Message("Level", "Easy"),
    "beginner": Message("Level", "Beginner"),
    "intermediate": Message("Level", "Intermediate"),
    "expert": Message("Level", "Expert"),
    "custom": Message("Level", "Custom"),
}


def say(message: Message) -> str:
    """A message, translated."""
    template = QCoreApplication.translate(message.context, message.text, message.note or None, message.count)
    if template == message.text.replace("%n", str(message.count)):
        template = message.text  # Qt has written the count without regard to the locale.
    return message.fill(template, _show)


def _show(value: object) -> str:
    if isinstance(value, Message):
        return say(value)
    return number(value) if isinstance(value, int) else players_text(str(value))


def players_text(text: str) -> str:
    """A name or a path, ready to join our own words. `say` does this for a message's values."""
    return isolated(text, right_to_left=QGuiApplication.isRightToLeft())


def listed(parts: Iterable[str]) -> str:
    return say(Message("Units", ", ", "between the items of a list")).join(parts)


def without_mnemonic(caption: str) -> str:
    """Chinese and Japanese captions carry theirs in brackets, as in "新規(&N)"."""
    start = caption.find("(&")
    if start >= 0 and caption[start + 3 : start + 4] == ")":
        return caption[:start].rstrip() + caption[start + 4 :]
    return caption.replace("&", "")


def number(value: float, decimals: int = 0) -> str:
    return QLocale().toString(float(value), "f", decimals)


def percent(fraction: float, decimals: int = 0) -> str:
    return say(Message("Units", "{number}%").format(number=number(100 * fraction, decimals)))


def seconds(time_ms: float) -> str:
    return say(Message("Units", "{number} s", "seconds").format(number=number(time_ms / 1000, 3)))


def day(moment: datetime) -> str:
    return QLocale().toString(_local(moment).date(), QLocale.FormatType.ShortFormat)


def day_and_time(moment: datetime) -> str:
    return QLocale().toString(_local(moment), QLocale.FormatType.ShortFormat)


def _local(moment: datetime) -> QDateTime:
    return QDateTime.fromSecsSinceEpoch(int(moment.timestamp()))


def level_name(level: Level) -> str:
    return say(_LEVEL_NAMES[level.name])
