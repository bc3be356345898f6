"""Metasweeper's replays, versions 3 and 4. The specification is in the eee555/ms-toollib repository."""

from __future__ import annotations

from struct import Struct

from minehunter_qt.engine.controls import Button
from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.position import Status
from minehunter_qt.storage.formats.mouse import (
    Change,
    Event,
    Recording,
    check_event_count,
    check_mode,
    replay,
)
from minehunter_qt.storage.formats.opened import Opened, check_size, checked_layout
from minehunter_qt.storage.formats.source import Source, Stream, damaged, player_name, unread_version

_START = Struct(">BBBBHBH2x")
_CLOCKS_4 = Struct(">I2xQ8x")
_MOUSE_4 = Struct(">Bhh")
_PLACE_3 = Struct(">HH")
_PLAUSIBLE_VERSIONS = range(10)

_COMPLETED, _TRANSCODED, _QUESTION_MARKS = 0x80, 0x08, 0x80
_OVERFLOW_MS = 999_000

_MOUSE = {
    1: [],
    2: [(Change.PRESS, Button.LEFT)],
    3: [(Change.RELEASE, Button.LEFT)],
    4: [(Change.PRESS, Button.RIGHT)],
    5: [(Change.RELEASE, Button.RIGHT)],
    6: [(Change.PRESS, Button.MIDDLE)],
    7: [(Change.RELEASE, Button.MIDDLE)],
    8: [(Change.PLACE_FLAG, Button.RIGHT)],
    # "Both are down now". Left goes first, so that the right button places no flag.
    9: [(Change.PRESS, Button.LEFT), (Change.PRESS, Button.RIGHT)],
    10: [(Change.TOGGLE, Button.LEFT)],
    11: [(Change.TOGGLE, Button.RIGHT)],
    12: [(Change.TOGGLE, Button.MIDDLE)],
}
_END, _END_UNSIGNED_3, _PAUSE_4 = 0, 255, 255
_GAME_STATES = {81: None, 82: Status.WON, 83: Status.LOST, 99: None}
_SQUARE_STATES = range(100, 122)
_NUMBER_METRIC, _TEXT_METRIC = 200, 201


def read(source: Source) -> Opened:
    stream = Stream(source.data, source.check)
    version = stream.number(1)
    if version not in (3, 4):
        raise unread_version("EVF", version) if version in _PLAUSIBLE_VERSIONS else damaged("EVF")
    summary, settings, rows, columns, mines, square_size, mode = stream.unpack(_START)
    check_size(rows, columns)
    check_mode(mode)
    if not square_size:
        raise damaged("EVF")
    claimed_ms, microseconds, name = _details_3(stream) if version == 3 else _details_4(stream, summary)
    layout = _layout(stream, rows, columns, mines)
    events = _Events(stream)
    if version == 3:
        events.read_3()
    else:
        events.read_4()
    # The specification says that this bit turns question marks off; Metasweeper sets it when they are on.
    marks = bool(settings & _QUESTION_MARKS)
    recording = Recording(
        layout,
        events.buttons,
        events.time_ms,
        player_name(name),
        microseconds / 1e6,
        question_marks=(marks, not marks),
        square_size=square_size,
        results=[each for each in _results(summary, claimed_ms) if events.result in (None, each)],
        claimed_ms=claimed_ms,
    )
    return replay(recording, source)


def _results(summary: int, claimed_ms: int) -> list[Status]:
    if summary & _COMPLETED:
        return [Status.WON]
    # A win that overflowed its program's clock is not marked as completed.
    return [status for status in Status if status is not Status.WON or claimed_ms >= _OVERFLOW_MS]


def _details_3(stream: Stream) -> tuple[int, int, bytes]:
    """The time played, when the game began, and the player's name."""
    claimed_ms = stream.number(3)
    _program, name, _contest, _motto, began, _ended, _country, _device = (stream.string() for _ in range(8))
    return claimed_ms, int(began) if began.isdigit() and len(began) < 20 else 0, name


def _details_4(stream: Stream, summary: int) -> tuple[int, int, bytes]:
    claimed_ms, began = stream.unpack(_CLOCKS_4)
    *_programs, name, _contest, _motto = (stream.string() for _ in range(6 if summary & _TRANSCODED else 4))
    stream.read(stream.number(2))  # The device's id.
    return claimed_ms, began, name


def _layout(stream: Stream, rows: int, columns: int, mines: int) -> Layout:
    bits = stream.read((rows * columns + 7) // 8)
    places = [
        divmod(index, columns) for index in range(rows * columns) if bits[index // 8] & 0x80 >> index % 8
    ]
    if len(places) != mines:
        raise damaged("EVF")
    return checked_layout(rows, columns, places)


class _Events:
    """Reads from the end of the board to the end of the file, and keeps what the buttons did."""

    def __init__(self, stream: Stream) -> None:
        self.buttons: list[Event] = []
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
            self._add(code, *stream.unpack(_PLACE_3))
        if code == _END:
            stream.read(32)  # The checksum.

    def read_4(self) -> None:
        stream, x, y = self._stream, 0, 0
        for _ in range(stream.number(2)):
            stream.string()  # A metric's name.
        while (code := self._next_code()) != _END:
            if code in _MOUSE:
                delay, across, down = stream.unpack(_MOUSE_4)
                self.time_ms, x, y = self.time_ms + delay, x + across, y + down
                self._add(code, x, y)
            else:
                self.time_ms += stream.number(2 if code == _PAUSE_4 else 1)
                self._pass_over(code)
        stream.read(stream.number(2))  # The checksum.

    def _next_code(self) -> int:
        check_event_count(self._count)
        self._count += 1
        return self._stream.number(1)

    def _add(self, code: int, x: int, y: int) -> None:
        for change, button in _MOUSE[code]:
            self.buttons.append(Event(change, button, x, y, self.time_ms))

    def _pass_over(self, code: int) -> None:
        if code in _GAME_STATES:
            self.result = self.result or _GAME_STATES[code]
        elif code in _SQUARE_STATES:
            self._stream.read(2)
        elif code == _NUMBER_METRIC:
            self._stream.read(2 + 8)
        elif code == _TEXT_METRIC:
            self._stream.read(2)
            self._stream.string()
        elif code != _PAUSE_4:
            raise damaged("EVF")
