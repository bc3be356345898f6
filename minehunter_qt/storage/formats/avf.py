"""Minesweeper Arbiter's replays: a board, a line of text in brackets, 8-byte events, and a footer."""

from __future__ import annotations

import re
from datetime import datetime

from sweeping_view.avf import AVFReplay

from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.storage.formats.library import button_events, parse
from minehunter_qt.storage.formats.mouse import Recording, replay
from minehunter_qt.storage.formats.opened import Opened, checked_layout
from minehunter_qt.storage.formats.record import CUT_OFF
from minehunter_qt.storage.formats.source import Source, Stream, damaged, player_name

_MINES_OF_LEVEL = {3: 10, 4: 40, 5: 99}
_CUSTOM = 6
_FREESWEEPER = 0  # In place of a version. Its files give each event one more byte, after the rest.
_QUESTION_MARKS_ON = b"\x11"

_SUMMARY = re.compile(rb"(.).\[[0-3]\|([\dW][ -\\^-~]{8,200})\]", re.DOTALL)
_DATE = re.compile(rb"(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)")
_CODE = b"[%s]" % re.escape(bytes(AVFReplay.MOUSE_EVENT_TYPES))
_EVENTS_FROM_SECOND_0 = re.compile(rb"%s.\x01...\x00.(?:%s.{7})*+" % (_CODE, _CODE), re.DOTALL)
_MOST_PADDING = 64

_PLAIN_SUMMARY = b"\x7f [0|1.0:0:0:0|1.0:0:0:0|B1T1]\x03"
_PLAIN_EVENT = bytes([1, 0, 1, 0, 0, 0, 0, 0])

_PROGRAM = b"Minesweeper Arbiter "
_NOTICE = b"Copyright \xa9 2005-2006 Dmitriy I. Sukhomlynov"


def has_signature(source: Source) -> bool:
    """The format has no real one, but nothing else has its line in brackets after a list of mines."""
    try:
        return _SUMMARY.search(source.data, _board_end(source), 2**18) is not None
    except ExplainedError:
        return False


def read(source: Source) -> Opened:
    data, board_end = source.data, _board_end(source)
    summary = _SUMMARY.search(data, board_end)
    if summary is None:
        raise damaged("AVF") if b"cs=" in data else ExplainedError(CUT_OFF)
    # The library trips on a stray bracket or an odd date, and misses the first events if they are 256 pixels
    # or more from the left. So it gets a summary and a first event that it is sure to read.
    events = data[_events_start(data, summary.end()) :]
    if data[0] == _FREESWEEPER:
        events = events.replace(b"cs=", b"cs=\0", 1)
    parsed, footer = parse(
        AVFReplay, data[:board_end] + _PLAIN_SUMMARY + _PLAIN_EVENT + events, source, "AVF"
    )
    recording = Recording(
        checked_layout(parsed.rows, parsed.cols, [(row - 1, column - 1) for row, column in parsed.mines]),
        button_events(parsed.events[:-1]),
        parsed.timeth,
        player_name(_name(footer)),
        _timestamp(summary[2]),
        question_marks=[summary[1] == _QUESTION_MARKS_ON],
    )
    return replay(recording, source)


def _board_end(source: Source) -> int:
    stream = Stream(source.data, source.check)
    level = stream.read(6)[-1]
    if level != _CUSTOM and level not in _MINES_OF_LEVEL:
        raise damaged("AVF")
    stream.read(2 * (_MINES_OF_LEVEL.get(level) or int.from_bytes(stream.read(4)[2:])))
    return stream.offset


def _events_start(data: bytes, after: int) -> int:
    """Random padding comes first. The events start where the longest run of them does."""
    runs = (_EVENTS_FROM_SECOND_0.match(data, start) for start in range(after, after + _MOST_PADDING))
    longest = max(filter(None, runs), key=lambda run: run.end() - run.start(), default=None)
    if longest is None:
        raise damaged("AVF") if b"cs=" in data else ExplainedError(CUT_OFF)
    return longest.start()


def _name(footer: bytes) -> bytes:
    """The footer ends with a line for the player and one for the program."""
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


def _timestamp(summary: bytes) -> float | None:
    """The file names no time zone. Read as local time, it shows the day that the player saw."""
    if date := _DATE.search(summary):
        day, month, year, hour, minute, second = map(int, date.groups())
        try:
            return datetime(year, month, day, hour, minute, second).timestamp()
        except (ValueError, OverflowError, OSError):
            return None
    return None
