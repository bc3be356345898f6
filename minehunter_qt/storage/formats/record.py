"""The text of a game's record, as replay files and saves hold it.

A first line names the format and its version. Each line after it is one JSON value::

    Mine Hunter game, version 3
    {"id":"5f0c","date":"2026-01-02T03:04:05+00:00","level":"custom","rows":2,"columns":10,"mines":2,…}
    {"layout":[[0,3],[1,7]]}    the row and column of each mine, from 0; absent until they are dealt
    ["open",0,0,0]              a move: its action, row, column and time in milliseconds
    ["hint",850]                undo, hint, odds and a click off the board have no square
    {"trail":{"side":16,"ms":[0,9],"x":[8,-2],"y":[7,0],"buttons":[0,1]}}
    {"time_ms":1200}            the time played so far; the last one counts
    {"end":2}                   how many moves came before

The header also has "mode", "origin" and "start" (a square, or null), and may have a "day", a "player", an
"elsewhere" and a "needs". Each trail line adds samples, whose times and pixels are the changes from the one
before it in that line. A save is the same text without the closing line, so that it grows by appending. Every
version is read, and only the latest is written.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Sequence
from datetime import date as Day
from datetime import datetime
from itertools import accumulate
from operator import sub
from typing import Any

from minehunter_qt.engine.game import Game, Header, Mode, Origin, Record, SourceProgram, Style
from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import FIXED_LEVELS, Level, Square
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.trail import CLASSIC_SIDE, Trail
from minehunter_qt.storage.journal import DAMAGE, Format, numbered_lines, whole_lines
from minehunter_qt.storage.names import clean_name

EXTENSION = ".mhreplay"
SIGNATURE = b"Mine Hunter game"
SIDES = range(1, 101)

# Step N turns the JSON value of any line of version N - 1 into that of version N. To change the format, add
# a step and a sample of the new version. Never edit a step that has been released.
STEPS: dict[int, Callable[[Any], Any]] = {2: lambda value: value, 3: lambda value: value}  # Both only add.

_TIMES_MS = range(10**12)
_YEARS = range(1970, 3000)  # What every system can show in local time.
_PIXELS, _SQUARE_SIDES, _BUTTONS = range(-(2**40), 2**40), range(1, 256), range(8)
_WITHOUT_SQUARE = (Action.LEFT_MISS, Action.RIGHT_MISS, Action.UNDO, Action.HINT, Action.ODDS)

CUT_OFF = Message("Files", "It is cut off before its end.")
DAMAGED_LINE = Message("Files", "It is damaged at line {line}.")


def latest_version() -> int:
    return max(STEPS)


def latest_format() -> Format:
    return Format(SIGNATURE, latest_version())


def encode(record: Record) -> bytes:
    return encode_unclosed(record) + _line({"end": len(record.moves)})


def encode_unclosed(record: Record) -> bytes:
    """The start of a save, to which `encode_progress` adds."""
    header, level = record.header, record.header.level
    fields = {
        "id": header.id,
        "date": header.date.isoformat(),
        "level": level.name,
        "rows": level.rows,
        "columns": level.columns,
        "mines": level.mines,
        "mode": header.mode.value,
        "origin": header.origin.value,
        "start": header.start,
        **({"day": header.day.isoformat()} if header.day else {}),
        **({"player": header.player} if header.player else {}),
        **({"elsewhere": header.recorded_by._asdict()} if header.recorded_by else {}),
        **({"needs": header.needs} if header.needs else {}),
    }
    layout = _line({"layout": sorted(record.layout.mines)}) if record.layout else b""
    return (
        latest_format().first_line
        + b"\n"
        + _line(fields)
        + layout
        + encode_trail(record.trail)
        + encode_progress(record.moves, record.time_ms)
    )


def encode_progress(moves: Iterable[Move], time_ms: int) -> bytes:
    # This runs on every click, and formatting is several times faster than the JSON encoder.
    lines = [
        f'["{action.value}",{square.row},{square.column},{at}]\n' if square else f'["{action.value}",{at}]\n'
        for action, square, at in moves
    ]
    return f'{"".join(lines)}{{"time_ms":{time_ms}}}\n'.encode()


def encode_trail(trail: Trail) -> bytes:
    """A trail's line. It holds changes, which are small and compress to about a byte a sample."""

    def changes(values: Sequence[int]) -> list[int]:
        return list(map(sub, values, (0, *values)))

    columns = {"ms": changes(trail.times_ms), "x": changes(trail.xs), "y": changes(trail.ys)}
    return _line({"trail": {"side": trail.side, **columns, "buttons": trail.buttons}}) if trail else b""


def _line(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode() + b"\n"


def decode(data: bytes) -> Record:
    """A whole record, which `Game` is sure to accept. Raises ExplainedError, whose message names no file."""
    reader = _read(data)
    if not reader.is_closed:
        raise ExplainedError(CUT_OFF)
    return reader.record()


def decode_unclosed(data: bytes) -> Record:
    """What a save holds, without a torn last line. Raises ExplainedError."""
    reader = _read(whole_lines(data))
    if reader.is_closed:
        raise ExplainedError(Message("Files", "It is a replay, not a game in progress."))
    return reader.record()


def _read(data: bytes) -> _Reader:
    numbered = numbered_lines(data)
    reader = _Reader(_version_in(next(numbered, (0, b""))[1]))
    for number, line in numbered:
        try:
            reader.take(json.loads(line.decode()))
        except DAMAGE as error:
            is_last = number == len(data.splitlines())
            is_torn = is_last and not data.endswith((b"\n", b"\r")) and not reader.is_closed
            raise ExplainedError(CUT_OFF if is_torn else DAMAGED_LINE.format(line=number)) from error
    return reader


def _version_in(line: bytes) -> int:
    if version := latest_format().version_in(line):
        return version
    if latest_format().is_new(line):
        raise ExplainedError(CUT_OFF)
    raise ExplainedError(Message("Files", "Its first line is not that of a Mine Hunter game."))


class _Reader:
    """Gathers a record from its lines."""

    def __init__(self, version: int) -> None:
        self.is_closed = False
        self._steps = [STEPS[later] for later in range(version + 1, latest_version() + 1)]
        self._header: Header | None = None
        self._layout: Layout | None = None
        self._moves: list[Move] = []
        self._time_ms = 0
        self._trail: tuple[list[int], ...] = ([], [], [], [])
        self._side = CLASSIC_SIDE

    def take(self, value: Any) -> None:
        """Add a line's value. Raises ValueError, TypeError or KeyError if it does not belong here."""
        _require(not self.is_closed)
        for step in self._steps:
            value = step(value)
        if self._header is None:
            self._header = _header(value)
            return
        match value:
            case list():
                self._moves.append(_move(value, self._header.level))
                self._time_ms = max(self._time_ms, self._moves[-1].time_ms)
            case {"time_ms": time_ms}:
                self._time_ms = _integer(time_ms, _TIMES_MS)
            case {"layout": list(mines)} if self._layout is None:
                self._layout = _layout(mines, self._header.level)
            case {"trail": fields}:
                self._add_to_trail(fields)
            case {"end": count} if count == len(self._moves):
                self.is_closed = True
            case _:
                raise ValueError

    def record(self) -> Record:
        if self._header is None:
            raise ExplainedError(CUT_OFF)
        times_ms, xs, ys, buttons = map(tuple, self._trail)
        trail = Trail(times_ms, xs, ys, buttons, self._side)
        record = Record(self._header, self._layout, tuple(self._moves), self._time_ms, trail)
        if record.layout is None:
            try:
                Game(record)
            except ValueError as error:
                raise ExplainedError(Message("Files", "It opens squares but holds no mines.")) from error
        return record

    def _add_to_trail(self, fields: Any) -> None:
        earlier_ms, side = self._trail[0][-1:], _integer(fields["side"], _SQUARE_SIDES)
        times_ms = _integers(accumulate(_integers(fields["ms"], _TIMES_MS)), _TIMES_MS)
        xs, ys = (_integers(accumulate(_integers(fields[key], _PIXELS)), _PIXELS) for key in "xy")
        _require(not earlier_ms or (earlier_ms[0] <= times_ms[0] and side == self._side))
        self._side = side
        buttons = _integers(fields["buttons"], _BUTTONS)
        for column, more in zip(self._trail, (times_ms, xs, ys, buttons), strict=True):
            _require(len(more) == len(times_ms))
            column.extend(more)


def _header(fields: Any) -> Header:
    rows, columns = _integer(fields["rows"], SIDES), _integer(fields["columns"], SIDES)
    level = Level(rows, columns, _integer(fields["mines"], range(1, rows * columns)), fields["level"])
    _require(not level.is_fixed or level in FIXED_LEVELS)
    _require(re.fullmatch(r"[\w.-]{1,64}", fields["id"], re.ASCII) is not None)
    date = datetime.fromisoformat(fields["date"])
    _require(date.tzinfo is not None and date.year in _YEARS)
    start = None if fields["start"] is None else _square(fields["start"], level)
    day = Day.fromisoformat(fields["day"]) if "day" in fields else None
    mode, origin = Mode(fields["mode"]), Origin(fields["origin"])
    player = clean_name(fields.get("player", ""))
    other = fields.get("elsewhere")
    recorded_by = (
        None if other is None else SourceProgram(clean_name(other["program"]), Style(other["style"]))
    )
    needs = clean_name(fields.get("needs", ""))
    return Header(fields["id"], date, level, mode, origin, start, day, player, recorded_by, needs)


def _layout(places: list[Any], level: Level) -> Layout:
    mines = frozenset(_square(place, level) for place in places)
    _require(len(mines) == len(places) == level.mines)
    return Layout(level, mines)


def _move(fields: list[Any], level: Level) -> Move:
    name, *place, time_ms = fields
    action = Action(name)
    _require(bool(place) != (action in _WITHOUT_SQUARE))
    return Move(action, _square(place, level) if place else None, _integer(time_ms, _TIMES_MS))


def _square(place: Any, level: Level) -> Square:
    row, column = place
    return Square(_integer(row, range(level.rows)), _integer(column, range(level.columns)))


def _integer(value: object, allowed: range) -> int:
    if type(value) is not int or value not in allowed:
        raise ValueError(value)
    return value


def _integers(values: Iterable[Any], allowed: range) -> list[int]:
    """One or more allowed integers, checked together since a trail has so many."""
    numbers = list(values)
    _require(set(map(type, numbers)) == {int} and min(numbers) in allowed and max(numbers) in allowed)
    return numbers


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError
