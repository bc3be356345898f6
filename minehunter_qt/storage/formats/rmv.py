"""Viennasweeper's replays, versions 1 and 2. The specification is in the ralokt/rmv_spec repository."""

from __future__ import annotations

from struct import Struct

from minehunter_qt.engine.game import SourceProgram
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.engine.position import Status
from minehunter_qt.engine.trail import CLASSIC_SIDE
from minehunter_qt.storage.formats.mouse import Event, Events, Kind, Recording, style_of
from minehunter_qt.storage.formats.opened import checked_layout
from minehunter_qt.storage.formats.record import CUT_OFF
from minehunter_qt.storage.formats.source import (
    Source,
    Stream,
    check_event_count,
    damaged,
    player_name,
    unread_version,
)

_SIGNATURE = b"*rmv"
# The file's size, then each section's.
_SIZES = {1: Struct(">I6HIH"), 2: Struct(">2xI6HIH")}
_MOUSE = Struct(">Ihh")  # The time shares its four bytes with the buttons.
_CORNERS = {1: (12, 56), 2: (0, 0)}  # Version 1 counts from the window's corner.
_LEAST_PROPERTIES = {1: 4, 2: 7}

_NEW_TIMESTAMP, _SHORT_MOVE = 0, 28
_SQUARE_STATES = {*range(9, 15), *range(18, 28)}
_RESULTS = {15: [Status.LOST], 16: [Status.WON], 17: [Status.READY, Status.PLAYING]}


def has_signature(source: Source) -> bool:
    return source.data.startswith(_SIGNATURE)


def read(source: Source) -> Recording:
    stream = Stream(source)
    if stream.read(len(_SIGNATURE)) != _SIGNATURE:
        raise damaged("RMV")
    version = stream.number(2)
    if version not in _SIZES:
        raise unread_version("RMV", version)
    file_size, *sections = stream.unpack(_SIZES[version])
    # Viennasweeper 5 leaves two bytes out of the file's size.
    if len(source.data) < max(file_size, stream.offset + sum(sections)):
        raise ExplainedError(CUT_OFF)
    if version == 1:
        stream.read(sections.pop(0))  # The result, in words.
    program_size, _, _, flags_size, properties_size, *_ = sections
    stream.read(program_size)
    names = [stream.counted(1) for _ in range(stream.number(2))]
    name = next(filter(None, names[:2]), b"")  # The full name, or else the nickname.
    timestamp, columns, rows = stream.number(4), stream.number(1), stream.number(1)
    layout = checked_layout(rows, columns, stream.places())
    flags = stream.places() if flags_size else []
    properties = stream.read(properties_size)
    if properties_size < _LEAST_PROPERTIES[version]:
        raise damaged("RMV")
    side = CLASSIC_SIDE if version == 1 else properties[6]
    if not side:
        raise damaged("RMV")
    for _ in range(0 if version == 1 else 2 * stream.number(2)):
        stream.counted(1)  # Each further property's key and value.
    events: list[Event] = [(Kind.PLACE_FLAG, 0, column * side, row * side) for row, column in flags]
    results = _RESULTS[_read_events(stream, events, *_CORNERS[version])]
    time_ms = stream.number(3)
    return Recording(
        layout,
        Events.of(events),
        SourceProgram("Viennasweeper", style_of(properties[2])),
        player_name(name, source.code_pages),
        timestamp,
        question_marks=[bool(properties[0])],
        square_size=side,
        results=results,
        claimed_ms=time_ms,
        end_ms=time_ms,
    )


def _read_events(stream: Stream, events: list[Event], left: int, top: int) -> int:
    """Adds those of the mouse, and returns the code that ends them."""
    count = 0
    while (code := stream.number(1)) not in _RESULTS:
        check_event_count(count := count + 1)
        if Kind.MOVE <= code <= Kind.MIDDLE_UP:
            time_and_buttons, x, y = stream.unpack(_MOUSE)
            events.append((code, time_and_buttons >> 8, x - left, y - top))
        elif code == _SHORT_MOVE and events:
            (_, time_ms, x, y), (delay, way) = events[-1], stream.read(2)
            events.append((Kind.MOVE, time_ms + delay, x + _signed(way >> 4), y + _signed(way % 16)))
        elif code in _SQUARE_STATES:
            stream.read(2)
        elif code == _NEW_TIMESTAMP:
            stream.read(4)
        else:
            raise damaged("RMV")
    return code


def _signed(four_bits: int) -> int:
    return four_bits - 16 if four_bits >= 8 else four_bits
