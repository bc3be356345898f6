"""Positions typed as text: a line a row, with a dot for a covered square and a digit for an open one."""

from __future__ import annotations

from typing import BinaryIO

from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.position import Position
from minehunter_qt.storage.formats.opened import check_size
from minehunter_qt.storage.formats.source import EMPTY, Source, check_byte_count
from minehunter_qt.storage.formats.text_board import checked_rows

MOST_BYTES = 2**20

_NOT_A_SQUARE = Message(
    "Files",
    "Line {line} has {symbol} at character {character}, but a square is 0-8 if open, or . F or ? if covered.",
)


def read_position(file: BinaryIO, mines: int) -> Position:
    """The position of a board with that many mines in all. Raises ExplainedError, which counts from 1."""
    data = file.read(MOST_BYTES + 1)
    check_byte_count(len(data), MOST_BYTES)
    text = Source(data).text
    if text is None:
        raise ExplainedError(Message("Files", "It is not text in UTF-8 or UTF-16."))
    lines = enumerate(text.splitlines(), 1)
    rows = [row.upper() for row in checked_rows(lines, "0-8.?Ff", _NOT_A_SQUARE).values()]
    if not rows:
        raise ExplainedError(EMPTY)
    check_size(len(rows), len(rows[0]))
    return Position.from_text(rows, mines)
