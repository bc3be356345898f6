"""Words and numbers as the player reads them, in their language and locale."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import datetime

from PySide6.QtCore import QCoreApplication, QDateTime, QLocale, Qt
from PySide6.QtGui import QFont, QFontInfo, QFontMetrics, QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from minehunter_qt.engine.levels import Level
from minehunter_qt.engine.messages import Message, isolated

_LEVEL_NAMES = {
    "easy": Message("Level", "Easy"),
    "beginner": Message("Level", "Beginner"),
    "intermediate": Message("Level", "Intermediate"),
    "expert": Message("Level", "Expert"),
    "custom": Message("Level", "Custom"),
}
_RIGHT_TO_LEFT_MARK = "\u200f"
_SMALLER = (0.94, 0.88, 0.82, 0.76, 0.7, 0.64, 0.58)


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


def plain_label(text: str = "", parent: QWidget | None = None) -> QLabel:
    """A wrapping label that never reads its text as HTML, for anything that holds a name or a path."""
    label = QLabel(parent)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    label.setText(text)
    return label


class FittedLabel(QLabel):
    """Plain text in a place of a fixed height. Text that would not fit there is set smaller."""

    def __init__(self, lines: int, *, bold: bool = False) -> None:
        super().__init__()
        self._full_font = self.font()
        self._full_font.setBold(bold)
        self.setFont(self._full_font)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(lines * (self.fontMetrics().lineSpacing() + 1))

    def setText(self, text: str) -> None:
        if text and self.isRightToLeft():
            text = f"{_RIGHT_TO_LEFT_MARK}{text}"  # Or a first word such as 3BV would turn it all round.
        if text != self.text():
            super().setText(text)
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        if not (text := self.text()):
            return
        font, room = QFont(self._full_font), self.rect()
        for scale in _SMALLER:
            needed = QFontMetrics(font).boundingRect(room, Qt.TextFlag.TextWordWrap, text)
            if needed.width() <= room.width() and needed.height() <= room.height():
                break
            font.setPointSizeF(QFontInfo(self._full_font).pointSizeF() * scale)
        self.setFont(font)
