"""Words and numbers as the player reads them, in their language and locale."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date, datetime

from PySide6.QtCore import QCoreApplication, QDate, QDateTime, QLocale
from PySide6.QtGui import QGuiApplication

from minehunter_qt.engine.game import Mode
from minehunter_qt.engine.levels import Level
from minehunter_qt.engine.messages import TWO_SENTENCES, Message, isolated

_LEVEL_NAMES = {
    "easy": Message("Level", "Easy"),
    "beginner": Message("Level", "Beginner"),
    "intermediate": Message("Level", "Intermediate"),
    "expert": Message("Level", "Expert"),
    "custom": Message("Level", "Custom"),
}


def translate(message: Message) -> str:
    """A message, translated."""
    template = QCoreApplication.translate(message.context, message.text, message.note or None, message.count)
    if template == message.text.replace("%n", str(message.count)):
        template = message.text  # Qt has written the count without regard to the locale.
    return message.fill(template, _show)


def translated(words: Message | str) -> str:
    """A caption that is given either as a message or as text that is already translated."""
    return words if isinstance(words, str) else translate(words)


def _show(value: object) -> str:
    if isinstance(value, Message):
        return translate(value)
    return number(value) if isinstance(value, int) else players_text(str(value))


def players_text(text: str) -> str:
    """A name or a path, ready to join our own words. `translate` does this for a message's values."""
    return isolated(text, right_to_left=QGuiApplication.isRightToLeft())


def listed(parts: Iterable[str]) -> str:
    return translate(Message("Units", ", ", "between the items of a list")).join(parts)


def paragraph(sentences: Iterable[str]) -> str:
    """Join sentences. Japanese and Chinese leave no space after a full stop."""
    return translate(TWO_SENTENCES.format(first="", second="")).join(filter(None, sentences))


def as_title(name: str) -> str:
    """Capitalise a name. Many languages write days and months with a capital only to begin a line."""
    return name[:1].upper() + name[1:]


def captioned(caption: str, value: str) -> str:
    return translate(Message("Units", "{caption}: {value}").format(caption=caption, value=value))


def without_mnemonic(caption: str) -> str:
    """A caption without its mnemonic. Chinese and Japanese have theirs in brackets, as in "新規(&N)"."""
    start = caption.find("(&")
    if start >= 0 and caption[start + 3 : start + 4] == ")":
        return caption[:start].rstrip() + caption[start + 4 :]
    return caption.replace("&", "")


def number(value: float, decimals: int = 0) -> str:
    return QLocale().toString(float(value), "f", decimals)


def percent(fraction: float, decimals: int = 0) -> str:
    return translate(Message("Units", "{number}%").format(number=number(100 * fraction, decimals)))


def seconds(time_ms: float, decimals: int) -> str:
    return translate(
        Message("Units", "{number} s", "seconds").format(number=number(time_ms / 1000, decimals))
    )


def clock_time(time_ms: float, decimals: int = 0) -> str:
    """A time such as 1:05. It is cut and not rounded, so that it never says more than the clock did."""
    minutes, rest = divmod(int(time_ms), 60_000)
    seconds = number(rest // 10 ** (3 - decimals) / 10**decimals, decimals)
    return f"{number(minutes)}:{QLocale().zeroDigit() if rest < 10_000 else ''}{seconds}"


def exact_time(time_ms: float) -> str:
    """A time such as 1:05.250."""
    return clock_time(time_ms, 3)


def spoken_time(time_ms: float) -> str:
    """A time in words, since a screen reader would take 1:05 for a time of day."""
    minutes, rest = divmod(int(time_ms), 60_000)
    seconds = Message("Units", "{number} seconds", "with decimals").format(number=number(rest / 1000, 3))
    if not minutes:
        return translate(seconds)
    return translate(Message("Units", "%n minute(s) {seconds}", "", minutes).format(seconds=seconds))


def day(moment: datetime) -> str:
    return QLocale().toString(_local(moment).date(), QLocale.FormatType.ShortFormat)


def calendar_day(when: date) -> str:
    """A date with its month in letters: beside a board, a row of digits is not taken for a date."""
    form = Message("Text", "d MMM yyyy", "a date, as a format for QLocale.toString")
    return QLocale().toString(QDate(when.year, when.month, when.day), translate(form))


def day_and_time(moment: datetime) -> str:
    return QLocale().toString(_local(moment), QLocale.FormatType.ShortFormat)


def _local(moment: datetime) -> QDateTime:
    return QDateTime.fromSecsSinceEpoch(int(moment.timestamp()))


def level_name(level: Level) -> str:
    return translate(_LEVEL_NAMES[level.name])


def level_size(level: Level) -> str:
    size = Message("Level", "{rows} × {columns}, %n mine(s)", "", level.mines)
    return translate(size.format(rows=level.rows, columns=level.columns))


def level_and_mode(level: Level, mode: Mode) -> str:
    name = level_name(level)
    return (
        name if mode is Mode.CLASSIC else translate(Message("Level", "{level}, no-guess").format(level=name))
    )


def kind_name(level: Level, mode: Mode) -> str:
    """As `level_and_mode`, with a custom level's size."""
    name, with_size = level_and_mode(level, mode), Message("Statistics", "{level} ({size})")
    return name if level.is_fixed else translate(with_size.format(level=name, size=level_size(level)))
