"""Metasweeper's replays, versions 0 to 4. The specification is in the eee555/ms-toollib repository."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from struct import Struct
from typing import NamedTuple

from minehunter_qt import __version__
from minehunter_qt.engine.clicks import mines_flagged
from minehunter_qt.engine.game import SourceProgram, Style
from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.position import Status
from minehunter_qt.engine.three_bv import ThreeBV
from minehunter_qt.storage.formats.export import OURS, Export, program_in
from minehunter_qt.storage.formats.mouse import NOT_WON, Event, Events, Kind, Recording, style_of
from minehunter_qt.storage.formats.opened import check_size, checked_layout
from minehunter_qt.storage.formats.source import (
    Source,
    Stream,
    check_event_count,
    damaged,
    player_name,
    timestamp_in,
    unread_version,
)

_BOARD = Struct(">BBHBHH")
_CLOCKS_4 = Struct(">I2sQQ")
_MOUSE_4 = Struct(">Bhh")
_PLACE_3 = Struct(">HH")
_PLAUSIBLE_VERSIONS = range(10)

_COMPLETED, _FAIR, _NO_FLAGS, _TRANSCODED, _QUESTION_MARKS = 0x80, 0x20, 0x10, 0x08, 0x80
_METASWEEPER = ("元".encode(), b"Meta")
# Of those that the specification names for a transcoded file.
_CODE_PAGES = {
    b"gbk": "gb18030",
    b"gb2312": "gb18030",
    b"big5": "big5hkscs",
    b"shift-jis": "cp932",
    b"cp932": "cp932",
    b"latin-1": "cp1252",
    b"iso-8859-1": "cp1252",
}
_NO_COUNTRY = b"XX"
_OVERFLOW_MS = 999_000

_MOUSE = range(Kind.MOVE, Kind.MIDDLE + 1)
_END, _END_UNSIGNED_3, _PAUSE_4 = 0, 255, 255
_GAME_STATES = {81: None, 82: Status.WON, 83: Status.LOST, 99: None}
_SQUARE_STATES = range(100, 122)
_NUMBER_METRIC, _TEXT_METRIC = 200, 201


class _Details(NamedTuple):
    claimed_ms: int
    timestamp: float | None
    program: bytes
    name: bytes
    code_page: str | None = None


def read(source: Source) -> Recording:
    stream = Stream(source)
    version = stream.number(1)
    if version > 4:
        raise unread_version("EVF", version) if version in _PLAUSIBLE_VERSIONS else damaged("EVF")
    summary, settings = stream.number(1), stream.number(1) if version >= 3 else 0
    rows, columns, mines, square_size, mode, _three_bv = stream.unpack(_BOARD)
    check_size(rows, columns)
    style = style_of(mode)
    if not square_size:
        raise damaged("EVF")
    claimed_ms, timestamp, program, name, code_page = (
        _details_4(stream, summary) if version == 4 else _details_3(stream, version)
    )
    # Metasweeper clears this bit when an aid was used. Other programs, ours among them, may never set it.
    if program.startswith(_METASWEEPER) and not summary & _FAIR and not style.is_assisted:
        style = Style.CHEAT
    layout = _layout(stream, rows, columns, mines)
    events = _Events(stream)
    if version == 4:
        events.read_4()
    else:
        events.read_3()
    # The specification says that this bit turns question marks off; Metasweeper sets it when they are on.
    marks = bool(settings & _QUESTION_MARKS)
    return Recording(
        layout,
        Events.of(events.of_mouse),
        SourceProgram(program_in(program), style),
        player_name(name, [code_page] if code_page else source.code_pages),
        timestamp,
        question_marks=(marks, not marks),
        square_size=square_size,
        results=[each for each in _results(summary, claimed_ms) if events.result in (None, each)],
        claimed_ms=claimed_ms,
        end_ms=events.time_ms,
    )


def encode(export: Export) -> bytes:
    """An EVF of version 4, with no checksum or device id, and no claim to be official or fair."""
    record, layout = export.record, export.layout
    header, level, ours = record.header, layout.level, f"{OURS} {__version__}"
    summary = (
        _COMPLETED * (export.status is Status.WON)
        | _NO_FLAGS * (not mines_flagged(record.moves, layout))
        | _TRANSCODED * bool(header.recorded_by)
    )
    size = level.rows, level.columns, level.mines, record.trail.side
    began = max(int(header.date.timestamp()), 0) * 10**6
    texts = [export.program(ours), *([ours, "utf-8"] if header.recorded_by else []), header.player, "", ""]
    board_bytes = (level.area + 7) // 8
    mines = sum(1 << 8 * board_bytes - 1 - row * level.columns - column for row, column in layout.mines)
    return b"".join(
        [
            bytes([4, summary, 0]) + _BOARD.pack(*size, record.style, ThreeBV(layout).total),
            _CLOCKS_4.pack(record.time_ms, _NO_COUNTRY, began, began + 1000 * record.time_ms),
            *(text.encode() + b"\0" for text in texts),
            bytes(2),  # No device id.
            mines.to_bytes(board_bytes),
            bytes(2),  # No metrics.
            *_encode_events(export.events),
            bytes([_END]),
            bytes(2),  # No checksum.
        ]
    )


def _encode_events(events: Iterable[Event]) -> Iterator[bytes]:
    last_ms = last_x = last_y = 0
    for kind, time_ms, x, y in events:
        while time_ms - last_ms > 255:
            last_ms += (pause_ms := min(time_ms - last_ms, 65535))
            yield bytes([_PAUSE_4]) + pause_ms.to_bytes(2)
        yield bytes([kind]) + _MOUSE_4.pack(time_ms - last_ms, x - last_x, y - last_y)
        last_ms, last_x, last_y = time_ms, x, y


def _results(summary: int, claimed_ms: int) -> Sequence[Status]:
    if summary & _COMPLETED:
        return [Status.WON]
    # A win that overflowed its program's clock is not marked as completed.
    return list(Status) if claimed_ms >= _OVERFLOW_MS else NOT_WON


def _details_3(stream: Stream, version: int) -> _Details:
    """The details of versions 0 to 3."""
    claimed_ms = stream.number(3)
    program, name, _contest, _motto, began, _ended, _country = (stream.until() for _ in range(7))
    if version >= 2:
        stream.until()  # The device's id.
    return _Details(claimed_ms, timestamp_in(began), program, name)


def _details_4(stream: Stream, summary: int) -> _Details:
    claimed_ms, _country, began, _ended = stream.unpack(_CLOCKS_4)
    program = stream.until()
    _transcoder, encoding = (stream.until() if summary & _TRANSCODED else b"" for _ in range(2))
    name, _contest, _motto = (stream.until() for _ in range(3))
    stream.counted(2)  # The device's id.
    return _Details(claimed_ms, began / 1e6, program, name, _CODE_PAGES.get(encoding.lower()))


def _layout(stream: Stream, rows: int, columns: int, mines: int) -> Layout:
    bits = stream.read((rows * columns + 7) // 8)
    places = [
        divmod(index, columns) for index in range(rows * columns) if bits[index // 8] & 0x80 >> index % 8
    ]
    if len(places) != mines:
        raise damaged("EVF")
    return checked_layout(rows, columns, places)


class _Events:
    """Reads from the end of the board to the end of the file, and keeps what the mouse did."""

    def __init__(self, stream: Stream) -> None:
        self.of_mouse: list[Event] = []
        self.time_ms = 0
        self.result: Status | None = None
        self._stream = stream
        self._count = 0

    def read_3(self) -> None:
        stream = self._stream
        while (code := self._next_code()) not in (_END, _END_UNSIGNED_3):
            if code not in _MOUSE:
                raise damaged("EVF")
            self.time_ms = stream.number(3)
            x, y = stream.unpack(_PLACE_3)
            self.of_mouse.append((code, self.time_ms, x, y))
        if code == _END:
            stream.read(32)  # The checksum.

    def read_4(self) -> None:
        stream, x, y = self._stream, 0, 0
        for _ in range(stream.number(2)):
            stream.until()  # A metric's name.
        while (code := self._next_code()) != _END:
            if code in _MOUSE:
                delay, across, down = stream.unpack(_MOUSE_4)
                self.time_ms, x, y = self.time_ms + delay, x + across, y + down
                self.of_mouse.append((code, self.time_ms, x, y))
            else:
                self.time_ms += stream.number(2 if code == _PAUSE_4 else 1)
                self._pass_over(code)
        stream.counted(2)  # The checksum.

    def _next_code(self) -> int:
        check_event_count(self._count)
        self._count += 1
        return self._stream.number(1)

    def _pass_over(self, code: int) -> None:
        if code in _GAME_STATES:
            self.result = self.result or _GAME_STATES[code]
        elif code in _SQUARE_STATES:
            self._stream.read(2)
        elif code == _NUMBER_METRIC:
            self._stream.read(2 + 8)
        elif code == _TEXT_METRIC:
            self._stream.read(2)
            self._stream.until()
        elif code != _PAUSE_4:
            raise damaged("EVF")
