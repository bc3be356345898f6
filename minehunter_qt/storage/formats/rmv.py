"""Viennasweeper's replays, versions 1 and 2. The specification is in the ralokt/rmv_spec repository."""

from __future__ import annotations

import logging
from struct import Struct

from sweeping_view.rmv import RMVReplay

from minehunter_qt.engine.controls import Button
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.engine.position import Status
from minehunter_qt.storage.formats.library import button_events, parse
from minehunter_qt.storage.formats.mouse import Change, Event, Recording, check_mode, replay
from minehunter_qt.storage.formats.opened import Opened, checked_layout
from minehunter_qt.storage.formats.record import CUT_OFF
from minehunter_qt.storage.formats.source import Source, Stream, damaged, player_name, unread_version

_SIGNATURE = b"*rmv"
# The file's size, then each section's.
_SIZES = {1: Struct(">I6HIH"), 2: Struct(">2xI6HIH")}
_PLAIN_RESULT = b"3BV:0"
_RESULTS = {"win": [Status.WON], "blast": [Status.LOST], "other": [Status.READY, Status.PLAYING]}

# The library warns of each obsolete event, which would reach the terminal.
logging.getLogger("sweeping_view").addHandler(logging.NullHandler())


class _Replay(RMVReplay):  # type: ignore[misc]
    """The library knows only the first few modes and levels. We judge the mode, and need no level."""

    MODES = LEVELS = range(256)


def has_signature(source: Source) -> bool:
    return source.data.startswith(_SIGNATURE)


def read(source: Source) -> Opened:
    data, name = _without_text(source)
    parsed, _ = parse(_Replay, data, source, "RMV")
    check_mode(parsed.properties["mode"])
    size = parsed.square_size
    if not size:
        raise damaged("RMV")
    flags = [Event(Change.PLACE_FLAG, Button.RIGHT, x * size, y * size, 0) for y, x in parsed.preflags]
    recording = Recording(
        checked_layout(parsed.rows, parsed.cols, parsed.mines),
        flags + button_events(parsed.events),
        parsed.timeth,
        player_name(name),
        parsed.timestamp_boardgen,
        question_marks=[parsed.properties["questionmarks"]],
        square_size=size,
        results=_RESULTS[parsed.events[-1]["how"]],
        claimed_ms=parsed.timeth,
    )
    return replay(recording, source)


def _without_text(source: Source) -> tuple[bytes, bytes]:
    """The file without the text that the library can fail to decode or split, and the player's name."""
    stream = Stream(source.data, source.check)
    if stream.read(len(_SIGNATURE)) != _SIGNATURE:
        raise damaged("RMV")
    version = stream.number(2)
    if version not in _SIZES:
        raise unread_version("RMV", version)
    start, sizes = source.data[: stream.offset], _SIZES[version]
    file_size, *sections = stream.unpack(sizes)
    # Viennasweeper 5 leaves two bytes out of the file's size.
    if len(source.data) < max(file_size, stream.offset + sum(sections)):
        raise ExplainedError(CUT_OFF)
    result = b""
    if version == 1:
        stream.read(sections[0])
        result, sections[0] = _PLAIN_RESULT, len(_PLAIN_RESULT)
    program = stream.read(sections[1 if version == 1 else 0])
    fields = [stream.read(stream.number(1)) for _ in range(stream.number(2))]
    data = start + sizes.pack(file_size, *sections) + result + program + bytes(2) + stream.rest()
    return data, next(filter(None, fields[:2]), b"")  # The full name, or else the nickname.
