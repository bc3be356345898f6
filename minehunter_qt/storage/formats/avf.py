"""Minesweeper Arbiter's replays: a board, a line of text in brackets, 8-byte events, and a footer."""

from __future__ import annotations

import re
from struct import unpack

from minehunter_qt.engine.game import SourceProgram, Style
from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.storage.formats.mouse import Events, Kind, Recording
from minehunter_qt.storage.formats.opened import checked_layout
from minehunter_qt.storage.formats.record import CUT_OFF
from minehunter_qt.storage.formats.source import (
    Source,
    Stream,
    check_event_count,
    damaged,
    player_name,
    timestamp_in,
)

_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (16, 30, 99)}
_CUSTOM = 6
_FREESWEEPER = 0  # In place of a version. Its files give each event one more byte, after the rest.
_IS_LUCKY = 1  # A bit of FreeSweeper's third byte: it moved the mines to spare a guess.
_QUESTION_MARKS_ON = b"\x11"
_KINDS = {
    1: Kind.MOVE,
    3: Kind.LEFT_DOWN,
    5: Kind.LEFT_UP,
    9: Kind.RIGHT_DOWN,
    11: Kind.SHIFT_LEFT_DOWN,
    17: Kind.RIGHT_UP,
    21: Kind.LEFT_UP,
    33: Kind.MIDDLE_DOWN,
    65: Kind.MIDDLE_UP,
    145: Kind.RIGHT_UP,
    193: Kind.MIDDLE_UP,
}
_AS_KINDS = bytes.maketrans(bytes(_KINDS), bytes(_KINDS.values()))

_SUMMARY = re.compile(rb"(.).\[[0-3]\|([\dW][ -\\^-~]{8,200})\]", re.DOTALL)
# An event is its code, then x, seconds, x, hundredths, y, seconds, y. Seconds count from 1, and 0 ends them.
_CODE = b"[%s]" % re.escape(bytes(_KINDS))
# The group is atomic since Python 3.11.2, which is Debian 12's, keeps part of a plain group's failed repeat.
_EVENTS_FROM_SECOND_0 = re.compile(rb"%s.\x01...\x00.(?>%s.(?!\0...\0).{6})*+" % (_CODE, _CODE), re.DOTALL)
_END = re.compile(rb"..\0...\0.", re.DOTALL)
_MOST_PADDING = 64
_CHECKSUM, _CHECKSUM_BYTES = b"cs=", 17

_PROGRAM = b"Minesweeper Arbiter "
_NOTICE = b"Copyright \xa9 2005-2006 Dmitriy I. Sukhomlynov"


def has_signature(source: Source) -> bool:
    """Whether a line in brackets follows a list of mines. The format has no real signature."""
    stream = Stream(source)
    try:
        _board(stream)
    except ExplainedError:
        return False
    return _SUMMARY.search(source.data, stream.offset, 2**18) is not None


def read(source: Source) -> Recording:
    data, stream = source.data, Stream(source)
    layout = _layout(*_board(stream))
    summary = _SUMMARY.search(data, stream.offset)
    run = summary and _longest_run(data, summary.end())
    if not (summary and run and _END.match(data, run.end())):
        raise damaged("AVF") if _CHECKSUM in data else ExplainedError(CUT_OFF)
    count = len(run[0]) // 8
    check_event_count(count)
    stream.offset = run.end() + 8
    stream.until(_CHECKSUM)
    is_freesweeper = data[0] == _FREESWEEPER
    events = _events(run[0], stream.read(count + 1)[:-1] if is_freesweeper else b"")
    stream.read(_CHECKSUM_BYTES)
    if is_freesweeper:
        stream.until(b"\r")
    style = Style.WEAK_GUESSABLE if is_freesweeper and data[2] & _IS_LUCKY else Style.STANDARD
    return Recording(
        layout,
        events,
        SourceProgram("FreeSweeper" if is_freesweeper else "Arbiter", style),
        player_name(_name(stream.rest()), source.code_pages),
        timestamp_in(summary[2]),
        question_marks=[summary[1] == _QUESTION_MARKS_ON],
    )


def _board(stream: Stream) -> tuple[int, int, bytes]:
    level = stream.read(6)[-1]
    if level == _CUSTOM:
        columns, rows, mines = stream.number(1) + 1, stream.number(1) + 1, stream.number(2)
    elif level in _LEVELS:
        rows, columns, mines = _LEVELS[level]
    else:
        raise damaged("AVF")
    return rows, columns, stream.read(2 * mines)


def _layout(rows: int, columns: int, places: bytes) -> Layout:
    mines = zip(places[::2], places[1::2], strict=True)
    return checked_layout(rows, columns, [(row - 1, column - 1) for row, column in mines])


def _longest_run(data: bytes, after: int) -> re.Match[bytes] | None:
    """The events, found as the longest run of them, since random padding comes first."""
    runs: dict[int, re.Match[bytes]] = {}
    for start in range(after, after + _MOST_PADDING):
        is_within_run = start % 8 in runs and runs[start % 8].end() > start
        if not is_within_run and (run := _EVENTS_FROM_SECOND_0.match(data, start)):
            runs[start % 8] = max(runs.get(start % 8, run), run, key=_length)
    return max(runs.values(), key=_length, default=None)


def _length(run: re.Match[bytes]) -> int:
    return run.end() - run.start()


def _events(data: bytes, thousandths: bytes) -> Events:
    count = len(data) // 8

    def lanes(width: int, *columns: bytes) -> bytearray:
        """A number of that many bytes for each event, whose last bytes come from the columns."""
        joined = bytearray(width * count)
        for place, column in enumerate(columns, width - len(columns)):
            joined[place::width] = column
        return joined

    def as_one(*columns: bytes) -> int:
        return int.from_bytes(lanes(4, *columns))

    # As one long integer, all the times are worked out at once. None is large enough to carry.
    seconds = as_one(data[6::8], data[2::8]) - as_one(b"\1" * count)
    times_ms = (
        1000 * seconds
        + 10 * as_one(data[4::8])
        + as_one(bytes(each % 16 for each in thousandths) or bytes(count))
    )
    return Events(
        data[::8].translate(_AS_KINDS),
        unpack(f">{count}I", times_ms.to_bytes(4 * count)),
        unpack(f">{count}h", lanes(2, data[1::8], data[3::8])),
        unpack(f">{count}h", lanes(2, data[5::8], data[7::8])),
    )


def _name(footer: bytes) -> bytes:
    """The player's name, which is the footer's line before the program's."""
    lines = footer.rstrip(b"\r\n\0").split(b"\r")
    lines = [line for line in lines if not line.startswith((b"RealTime:", b"Skin:"))]
    if len(lines) < 2 or _is_cut_short(lines[-1]):
        raise ExplainedError(CUT_OFF)
    return lines[-2]


def _is_cut_short(program: bytes) -> bool:
    if not program.startswith(_PROGRAM):
        return _PROGRAM.startswith(program)
    notice = b"C" + program.partition(b"C")[2]
    return notice != _NOTICE and _NOTICE.startswith(notice)
