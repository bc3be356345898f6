"""Runs a reader of `sweeping-view`, which trusts its input, on bytes that cannot be trusted."""

from __future__ import annotations

from typing import Any

from minehunter_qt.engine.cancelling import CancelledError
from minehunter_qt.engine.controls import Button
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.storage.formats.mouse import Change, Event, check_event_count
from minehunter_qt.storage.formats.source import Source, Stream, damaged

_BUTTONS = {
    "lmb_down": (Change.PRESS, Button.LEFT),
    "lmb_up": (Change.RELEASE, Button.LEFT),
    "rmb_down": (Change.PRESS, Button.RIGHT),
    "rmb_up": (Change.RELEASE, Button.RIGHT),
    "mmb_down": (Change.PRESS, Button.MIDDLE),
    "mmb_up": (Change.RELEASE, Button.MIDDLE),
    "shift_lmb_down": (Change.PRESS_TO_EXAMINE, Button.LEFT),
}


class _LibraryStream(Stream):
    """Asked for the rest of the file, which is an AVF's footer, it keeps that and gives a harmless one."""

    footer = b""

    def read(self, size: int | None = None) -> bytes:
        if size is not None:
            return super().read(size)
        self.footer = self.rest()
        return b"name\rprogram"


def parse(reader: Any, data: bytes, source: Source, format_name: str) -> tuple[Any, bytes]:
    """An instance of the library's class, filled from `data`, and the footer that it was not shown."""
    # Its constructor would read everything before we could watch the events pile up.
    parsed = reader.__new__(reader)
    parsed.name, parsed.events = None, []

    def check() -> None:
        source.check()
        check_event_count(len(parsed.events))

    stream = _LibraryStream(data, check)
    try:
        parsed.process_buffer(stream)
    except (ExplainedError, CancelledError):
        raise
    except Exception as error:  # Bad bytes come out of it as almost any kind of exception.
        raise damaged(format_name) from error
    check()
    return parsed, stream.footer


def button_events(events: list[dict[str, Any]]) -> list[Event]:
    return [
        Event(*_BUTTONS[event["subtype"]], event["xpos"], event["ypos"], event["gametime"])
        for event in events
        if event.get("subtype") in _BUTTONS
    ]
