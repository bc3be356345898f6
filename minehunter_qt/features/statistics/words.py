"""How Statistics writes its figures, and how a screen reader is to say them."""

from __future__ import annotations

from typing import NamedTuple

from minehunter_qt.core.text import (
    exact_time,
    level_and_mode,
    level_size,
    number,
    percent,
    spoken_time,
    translate,
)
from minehunter_qt.engine.messages import Message
from minehunter_qt.storage.history.statistics import Kind

ASSISTED = Message("Statistics", "{value} (assisted)")


class Words(NamedTuple):
    """One thing, for the eye and for the ear."""

    shown: str
    spoken: str

    @classmethod
    def alike(cls, text: str) -> Words:
        return cls(text, text)

    def within(self, message: Message) -> Words:
        """As the `{value}` of a message."""
        return Words(*(translate(message.format(value=text)) for text in self))


def nothing() -> Words:
    return Words("–", translate(Message("Statistics", "none", "a figure that is missing")))


def as_count(count: int) -> Words:
    return Words.alike(number(count))


def as_time(time_ms: float | None) -> Words:
    return nothing() if time_ms is None else Words(exact_time(time_ms), spoken_time(time_ms))


def as_rate(share: float | None, decimals: int = 0) -> Words:
    return nothing() if share is None else Words.alike(percent(share, decimals))


def as_speed(per_second: float | None) -> Words:
    return nothing() if per_second is None else Words.alike(number(per_second, 2))


def as_kind(kind: Kind | None) -> Words:
    if kind is None:
        return nothing()
    level = kind.level
    caption = level_and_mode(level, kind.mode)
    if level.is_fixed:
        return Words.alike(caption)
    return Words.alike(
        translate(Message("Statistics", "{level} ({size})").format(level=caption, size=level_size(level)))
    )
