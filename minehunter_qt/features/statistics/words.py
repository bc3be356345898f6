"""How Statistics writes its figures, and how a screen reader is to say them."""

from __future__ import annotations

from minehunter_qt.core.text import (
    exact_time,
    kind_name,
    number,
    percent,
    spoken_time,
)
from minehunter_qt.engine.messages import Message
from minehunter_qt.storage.history.statistics import Kind
from minehunter_qt.widgets.cell import Cell, nothing

ASSISTED = Message("Statistics", "{value} (assisted)")


def as_count(count: int) -> Cell:
    return Cell(number(count))


def as_time(time_ms: float | None) -> Cell:
    return nothing() if time_ms is None else Cell(exact_time(time_ms), spoken_time(time_ms))


def as_rate(share: float | None, decimals: int = 0) -> Cell:
    return nothing() if share is None else Cell(percent(share, decimals))


def as_speed(per_second: float | None) -> Cell:
    return nothing() if per_second is None else Cell(number(per_second, 2))


def as_kind(kind: Kind | None) -> Cell:
    return nothing() if kind is None else Cell(kind_name(*kind))
