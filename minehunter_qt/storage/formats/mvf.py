"""Minesweeper Clone's replays. There is no specification: the reference is thefinerminer/minesweeper-rawvf.

They hold samples of where the pointer was and which buttons were down, from which the events are derived.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from math import cos, sin, sqrt
from struct import Struct

from minehunter_qt.engine.game import SourceProgram, Style
from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.engine.position import Status
from minehunter_qt.engine.trail import Sample
from minehunter_qt.storage.formats.mouse import CLOCK_SLACK_MS, NOT_WON, Events, Recording, events_between
from minehunter_qt.storage.formats.opened import checked_layout
from minehunter_qt.storage.formats.record import CUT_OFF
from minehunter_qt.storage.formats.source import (
    Source,
    Stream,
    check_event_count,
    damaged,
    local_time,
    player_name,
)

_PROGRAM = "Minesweeper Clone"
_SIGNATURE = b"\x11\x4d"
_YEAR_DIGIT_AT = 27
# By that digit: where the data begins, and a sample's bytes. 8 is a changed 0.97 that replays boards.
_VERSIONS = {b"5": (74, 5), b"6": (71, 6), b"7": (71, 6), b"8": (74, 5)}
_HEADING = Struct(">BBHBBBxB")
_COUNTS_097 = Struct(">HBHH6x")
_STYLES = {1: Style.STANDARD, 2: Style.DENSITY, 3: Style.KNOWN_BOARD}
_FROM_RIGHT_MIDDLE_LEFT = (0, 2, 4, 6, 1, 3, 5, 7)

_OLD_SIZES = ((8, 8), (16, 16), (30, 16))
_OLD_SAMPLE = Struct(">BBBhhx")
_FROM_LEFT_MIDDLE_RIGHT = (0, 1, 4, 5, 2, 3, 6, 7)
_NAME_BYTES = 100


def has_signature(source: Source) -> bool:
    return source.data.startswith(_SIGNATURE) and _year_digit(source) in _VERSIONS


def read(source: Source) -> Recording:
    if not source.data.startswith(_SIGNATURE):
        return _read_096(source)
    stream = Stream(source)
    stream.read(_YEAR_DIGIT_AT + 1)
    if _year_digit(source) not in _VERSIONS:
        raise damaged("MVF")
    stream.offset, size = _VERSIONS[_year_digit(source)]
    month, day, year, hour, minute, second, mode = stream.unpack(_HEADING)
    results: tuple[Status, ...] = (Status.WON, Status.LOST)
    if size == 5:
        seconds, hundredths, three_bv, solved = stream.unpack(_COUNTS_097)
        time_ms, results = 1000 * seconds + 10 * hundredths, (Status.WON,) if solved == three_bv else NOT_WON
    else:
        time_ms = stream.number(3)
    marks, layout = stream.number(1), _layout(stream, first=1)
    name, key, count = stream.counted(1), stream.number(2), stream.number(3)
    data = stream.read(count * size)
    check_event_count(count)
    samples = map(_sample_097 if size == 5 else _sample_2006, _unshuffled(data, size, key, source))
    style = Style.KNOWN_BOARD if _year_digit(source) == b"8" else _STYLES.get(mode, Style.CHEAT)
    return Recording(
        layout,
        _events(samples),
        SourceProgram(_PROGRAM, style),
        player_name(name, source.code_pages),
        local_time(year, month, day or 1, hour, minute, second),  # The 2007 version can save a day of 0.
        question_marks=[bool(marks)],
        results=results,
        claimed_ms=time_ms,
    )


def _year_digit(source: Source) -> bytes:
    return source.data[_YEAR_DIGIT_AT : _YEAR_DIGIT_AT + 1]


def _layout(stream: Stream, first: int) -> Layout:
    columns, rows = stream.read(2)
    return checked_layout(rows, columns, [(row - first, column - first) for row, column in stream.places()])


def _events(samples: Iterable[Sample]) -> Events:
    events = Events.of(events_between(samples))
    check_event_count(len(events.kinds))
    return events


def _unshuffled(data: bytes, size: int, key: int, source: Source) -> Iterator[int]:
    """Each sample as a number. Its bits were shuffled by sorting digits that are made from the key."""
    root, other = sqrt(key), sqrt(key + 1000)
    third, fourth = sqrt(root + 1000), sqrt(other + 1000)
    waves = cos(third + 1000), sin(sqrt(other)), cos(third), sin(sqrt(root) + 1000), cos(fourth), sin(fourth)
    digits = "".join(f"{round(abs(wave) * 10**8):08}"[:8] for wave in waves[:size])
    worth = {stored: 1 << bit for bit, stored in enumerate(sorted(range(8 * size), key=digits.__getitem__))}
    tables = [
        [sum(worth[8 * place + bit] for bit in range(8) if byte >> bit & 1) for byte in range(256)]
        for place in range(size)
    ]
    columns = [map(table.__getitem__, data[place::size]) for place, table in enumerate(tables)]
    for parts in zip(*columns, strict=True):
        source.check()
        yield sum(parts)


def _sample_097(bits: int) -> Sample:
    time_ms = 1000 * (bits >> 28 & 1023) + 10 * (bits >> 21 & 127)
    return Sample(time_ms, bits >> 12 & 511, bits >> 3 & 511, _FROM_RIGHT_MIDDLE_LEFT[bits & 7])


def _sample_2006(bits: int) -> Sample:
    x, y = (bits >> 14 & 2047) - 32, (bits >> 3 & 2047) - 32
    return Sample(bits >> 25 & 2**22 - 1, x, y, _FROM_RIGHT_MIDDLE_LEFT[bits & 7])


def _read_096(source: Source) -> Recording:
    """Read 0.96 or earlier, which has no signature, no date and no count of samples."""
    stream = Stream(source)
    if tuple(stream.read(2)) not in _OLD_SIZES:
        raise damaged("MVF")
    stream.offset = 0
    layout, (marks, _) = _layout(stream, first=0), stream.read(2)
    data, time_ms, name = _split_tail(stream.rest())
    check_event_count(len(data) // _OLD_SAMPLE.size)
    samples: list[Sample] = []
    for seconds, hundredths, buttons, x, y in _OLD_SAMPLE.iter_unpack(data[: len(data) // 8 * 8]):
        sample = Sample(1000 * seconds + 10 * hundredths, x, y, _FROM_LEFT_MIDDLE_RIGHT[buttons & 7])
        if not (samples[-1].time_ms if samples else 0) <= sample.time_ms <= time_ms:
            break
        samples.append(sample)
    if not samples or samples[-1].time_ms + CLOCK_SLACK_MS < time_ms:
        raise ExplainedError(CUT_OFF)
    return Recording(
        layout,
        _events([*samples, samples[-1]._replace(buttons=0)]),  # The last release is not stored.
        SourceProgram(_PROGRAM),
        player_name(name, source.code_pages),
        question_marks=[bool(marks)],
        results=(Status.WON, Status.LOST),
        claimed_ms=time_ms,
    )


def _split_tail(data: bytes) -> tuple[bytes, int, bytes]:
    """The samples, the time and the name. Until 0.8 the checksum was ten digits, and until 0.76 no name."""
    checksum_bytes = 10 if data[-10:].isdigit() else 22
    name_bytes = _NAME_BYTES if checksum_bytes == 22 or data[-13:-10] == b"   " else 0
    end = len(data) - checksum_bytes - name_bytes - 3
    if end < 0:
        raise ExplainedError(CUT_OFF)
    time_ms = 1000 * int.from_bytes(data[end : end + 2]) + 10 * data[end + 2]
    return data[:end], time_ms, data[end + 3 : end + 3 + name_bytes]
