"""Words and numbers as the player reads them, in their language and locale."""

from __future__ import annotations

from datetime import datetime

from PySide6.QtCore import QCoreApplication, QDate, QLocale, Qt
from PySide6.QtWidgets import QLabel, QWidget

from minehunter_qt.engine.levels import Level
from minehunter_qt.engine.messages import Message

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
    return message.fill(template, _show)


def _show(value: object) -> str:
    if isinstance(value, Message):
        return say(value)
    return number(value) if isinstance(value, int) else str(value)


def number(value: float, decimals: int = 0) -> str:
    return QLocale().toString(float(value), "f", decimals)


def percent(fraction: float, decimals: int = 0) -> str:
    return say(Message("Units", "{number}%").format(number=number(100 * fraction, decimals)))


def seconds(time_ms: float) -> str:
    return say(Message("Units", "{number} s", "seconds").format(number=number(time_ms / 1000, 3)))


def day(moment: datetime) -> str:
    try:
        local = moment.astimezone()
    except (OSError, OverflowError, ValueError):  # The system cannot place a date far from today.
        local = moment
    return QLocale().toString(QDate(local.year, local.month, local.day), QLocale.FormatType.ShortFormat)


def level_name(level: Level) -> str:
    return say(_LEVEL_NAMES[level.name])


def plain_label(text: str = "", parent: QWidget | None = None) -> QLabel:
    """A wrapping label that never reads its text as HTML, for anything that holds a name or a path."""
    label = QLabel(parent)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    label.setText(text)
    return label
