"""Reads a challenge's line."""

from __future__ import annotations

from typing import NamedTuple

from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import Square
from minehunter_qt.storage.formats import pttacg
from minehunter_qt.storage.formats.reader import Claim
from minehunter_qt.storage.formats.source import Source


class Challenge(NamedTuple):
    """A board, where it begins, and the time to beat."""

    layout: Layout
    start: Square | None
    time_ms: int


def read_challenge(source: Source) -> Claim | None:
    """A line without a time is left to be opened as any other board."""
    text = source.text or ""
    if not pttacg.looks_like_link(text) or (time_ms := pttacg.time_in(text)) is None:
        return None
    record = pttacg.board_in(text).record
    assert record.layout is not None
    return Claim("play_challenge", Challenge(record.layout, record.header.start, time_ms), is_board=True)
