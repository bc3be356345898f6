"""Positions typed as text: a line a row, with a dot for a covered square and a digit for an open one."""

from __future__ import annotations

from typing import BinaryIO

from minehunter_qt.engine.levels import Level
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.position import Face, Position, Status
from minehunter_qt.storage.formats.opened import check_size
from minehunter_qt.storage.formats.source import Source

MOST_BYTES = 2**20

_FACES = {str(number): Face(number) for number in range(9)} | {
    ".": Face.COVERED,
    "?": Face.QUESTION,
    "F": Face.FLAG,
    "f": Face.FLAG,
}


def read_position(file: BinaryIO, mines: int) -> Position:
    """`mines` is the board's total. Raises ExplainedError, with lines and characters counted from 1."""
    data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        too_large = Message("Files", "It is over the limit of {size} MB.")
        raise ExplainedError(too_large.format(size=MOST_BYTES // 2**20))
    text = Source(data).text
    if text is None:
        raise ExplainedError(Message("Files", "It is not text in UTF-8 or UTF-16."))
    rows = _rows(text)
    check_size(len(rows), len(rows[0]))
    faces = b"".join(rows)
    opened = sum(face <= Face.EIGHT for face in faces)
    status = Status.PLAYING if opened else Status.READY
    return Position(Level(len(rows), len(rows[0]), mines), rows, status, opened, faces.count(Face.FLAG))


def _rows(text: str) -> tuple[bytes, ...]:
    rows: list[bytes] = []
    for number, line in enumerate(text.splitlines(), 1):
        row = _row(line, number)
        if row and rows and len(row) != len(rows[0]):
            message = Message(
                "Files", "Line {line} has %n square(s), but the first row has {width}.", "", len(row)
            )
            raise ExplainedError(message.format(line=number, width=len(rows[0])))
        if row:
            rows.append(row)
    if not rows:
        raise ExplainedError(Message("Files", "It is empty."))
    return tuple(rows)


def _row(line: str, number: int) -> bytes:
    row = bytearray()
    for character, symbol in enumerate(line, 1):
        if symbol in _FACES:
            row.append(_FACES[symbol])
        elif symbol == "…":  # Word processors turn three dots into an ellipsis.
            row += bytes([Face.COVERED]) * 3
        elif not symbol.isspace():
            message = Message(
                "Files",
                "Line {line} has {symbol} at character {character}, but a square is 0-8 if open, "
                "or . F or ? if covered.",
            )
            raise ExplainedError(message.format(line=number, symbol=repr(symbol), character=character))
    return bytes(row)
