"""The community's replays as text: `Key: value` lines, the board's rows, and a line for each event.

The reference is parser_raw.c in thefinerminer/minesweeper-rawvf. Programs differ in which lines they write,
so those that are not known here are passed over.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from math import inf

from minehunter_qt import __version__
from minehunter_qt.engine.game import SourceProgram, Style
from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.position import Status
from minehunter_qt.engine.trail import CLASSIC_SIDE
from minehunter_qt.storage.formats import text_board
from minehunter_qt.storage.formats.export import OURS, Export, program_in
from minehunter_qt.storage.formats.mouse import CLOCK_SLACK_MS, NOT_WON, Event, Events, Kind, Recording
from minehunter_qt.storage.formats.opened import check_stated_size
from minehunter_qt.storage.formats.record import CUT_OFF, DAMAGED_LINE
from minehunter_qt.storage.formats.source import Source, check_event_count, damaged, player_name, timestamp_in

_KINDS = {
    b"mv": Kind.MOVE,
    b"lc": Kind.LEFT_DOWN,
    b"lr": Kind.LEFT_UP,
    b"rc": Kind.RIGHT_DOWN,
    b"rr": Kind.RIGHT_UP,
    b"mc": Kind.MIDDLE_DOWN,
    b"mr": Kind.MIDDLE_UP,
    b"sc": Kind.SHIFT_LEFT_DOWN,
    b"mt": Kind.SWITCH_MARKS,
}
# The format has fewer words than there are styles.
_MODES = {
    Style.BLANK_START: "classic",
    Style.STANDARD: "classic",
    Style.KNOWN_BOARD: "upk",
    Style.CHEAT: "cheat",
    Style.DENSITY: "density",
    Style.STRICT_NO_GUESS: "classic ng",
    Style.NO_GUESS: "classic ng",
    **{style: "lucky" for style in Style if style >= Style.WEAK_SOLVABLE},
}
# A mode is free text, such as "Cheat (hinted)" or "Eff Boards". The first of these that it holds counts.
_STYLES = {
    rb"cheat|hint": Style.CHEAT,
    rb"\bupk\b": Style.KNOWN_BOARD,
    rb"lucky|guessable|(weak|to.be).solvable": Style.WEAK_GUESSABLE,
    rb"\bng\b|no.?guess|solvable": Style.NO_GUESS,
    rb"density": Style.DENSITY,
}
# The specification lists SuperClick with these, but that is only a chord by the left button.
_CHEATS = ("autoflag", "lawnmower", "elmartechnique", "nonomouse", "superflag")
_RESULTS: dict[bytes, Sequence[Status]] = {
    b"won": [Status.WON],
    **dict.fromkeys([b"lost", b"loss", b"boom", b"blast"], NOT_WON),
}
_LEVELS = {(8, 8, 10): "Beginner", (16, 16, 40): "Intermediate", (16, 30, 99): "Expert"}

_SECONDS = rb"-?\d{1,9}+(?>[.,]\d{1,20}+)?+"
_SIGNATURE = re.compile(rb"(?:^|[\r\n])[ \t]*+(?:rawvf_version|width|board|events)[ \t]*+:", re.IGNORECASE)
_FIELD = re.compile(rb"^[ \t]*+([a-z_]{1,20}+)[ \t]*+:(.*)", re.IGNORECASE | re.MULTILINE)
_ROW = re.compile(rb"[ \t]*+[0-8*]++[ \t]*+")
# The square, which may come before the pixel, adds nothing to it.
_EVENT = re.compile(
    rb"^[ \t]*+(%s)[ \t]++(%s)\b(?:[-\d \t]*+\( *+(-?\d{1,5})[ \t,]++(-?\d{1,5}) *+\))?"
    % (_SECONDS, b"|".join(_KINDS)),
    re.IGNORECASE | re.MULTILINE,
)
_GAME_ENDS = re.compile(
    rb"^[ \t]*+(?:%s[ \t]++)?(%s)[ \t]*+$" % (_SECONDS, b"|".join(_RESULTS)), re.IGNORECASE | re.MULTILINE
)
_PRESSES = (Kind.LEFT_DOWN, Kind.RIGHT_DOWN, Kind.MIDDLE_DOWN, Kind.SHIFT_LEFT_DOWN)
_MOST_HEADING_BYTES = 2**16


def has_signature(source: Source) -> bool:
    return _SIGNATURE.search(source.utf8, 0, 4096) is not None


def read(source: Source) -> Recording:
    data = source.utf8.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if not (first_event := _EVENT.search(data)):
        raise ExplainedError(CUT_OFF) if has_signature(source) else damaged("RAWVF")
    heading = data[: min(first_event.start(), _MOST_HEADING_BYTES)]
    fields = {key.lower().decode(): value.strip() for key, value in _FIELD.findall(heading) if value.strip()}
    layout, events = _layout(heading, fields), _events(data, source)
    side = _number(fields, "SquareSize")
    if side is not None and not 0 < side < 256:
        raise damaged("RAWVF")
    claimed = re.match(_SECONDS, fields.get("time", b""))
    claimed_ms = _milliseconds(claimed[0]) if claimed else 0
    # Text has no end to check, so only its heading can tell a game that was left from a file that was cut.
    if max(events.times_ms) + 2 * CLOCK_SLACK_MS < claimed_ms:
        raise ExplainedError(CUT_OFF)
    ending = _GAME_ENDS.search(data, first_event.start())
    status = (fields.get("status") or (ending[1] if ending else b"")).lower()
    # A time can be rounded to hundredths. A click's release can be missing although its time is not.
    least_ms = claimed_ms - (0 if re.match(rb"\d+[.,]\d{3}", fields.get("time", b"")) else 10)
    is_in_a_click = next((kind for kind in reversed(events.kinds) if kind != Kind.MOVE), None) in _PRESSES
    return Recording(
        layout,
        events,
        SourceProgram(program_in(fields.get("program", b"")), _style(fields)),
        player_name(fields.get("player", b""), source.code_pages),
        timestamp_in(fields.get("timestamp", b"")),
        question_marks=[_is_on(fields, "marks", "questionmarks")],
        square_size=side or CLASSIC_SIDE,
        results=_RESULTS.get(status, tuple(Status)),
        left_examines=_is_on(fields, "superclick"),
        cut_before_ms=inf if claimed and is_in_a_click and status != b"unfinished" else least_ms,
    )


def encode(export: Export) -> bytes:
    header, side = export.record.header, export.record.trail.side
    level = header.level
    fields = {
        "RawVF_Version": "Rev5",
        "Program": export.program(OURS),
        "Version": __version__,
        "Player": header.player,
        "Timestamp": header.date.isoformat(),
        "Level": _LEVELS.get((level.rows, level.columns, level.mines), "Custom"),
        "Width": level.columns,
        "Height": level.rows,
        "Mines": level.mines,
        "Marks": "Off",
        "SquareSize": CLASSIC_SIDE,  # The reference readers take no other.
        "Mode": _MODES[export.record.style],
        "Time": _seconds(export.record.time_ms),
        "Status": export.status.value.title() if export.status.is_over else "Unfinished",
    }
    names: dict[int, str] = {kind: name.decode() for name, kind in _KINDS.items()}
    lines = [
        *(f"{key}: {value}" for key, value in fields.items()),
        "Board:",
        *(row.replace(".", "0") for row in text_board.rows_of(export.layout)),
        "Events:",
        *(
            f"{_seconds(time_ms)} {names[kind]} ({x * CLASSIC_SIDE // side} {y * CLASSIC_SIDE // side})"
            for kind, time_ms, x, y in export.events
        ),
    ]
    return "".join(f"{line}\n" for line in lines).encode()


def _layout(heading: bytes, fields: dict[str, bytes]) -> Layout:
    lines = enumerate(heading.split(b"\n"), 1)
    rows = [(number, line.decode()) for number, line in lines if _ROW.fullmatch(line)]
    if not rows:
        raise ExplainedError(Message("Files", "It has no board, which is rows of 0 and *."))
    layout = text_board.layout_in(rows)
    check_stated_size(layout, *(_number(fields, key) for key in ("Height", "Width", "Mines")))
    return layout


def _events(data: bytes, source: Source) -> Events:
    events: list[Event] = []
    x = y = 0
    for line in _EVENT.finditer(data):
        source.check()
        check_event_count(len(events) + 1)
        kind = _KINDS[line[2].lower()]
        if kind is not Kind.SWITCH_MARKS:  # Its pixel is no place of the pointer's.
            if line[3] is None:
                is_last, number = b"\n" not in data[line.end() :], 1 + data.count(b"\n", 0, line.start())
                raise ExplainedError(CUT_OFF if is_last else DAMAGED_LINE.format(line=number))
            x, y = int(line[3]), int(line[4])
        events.append((kind, _milliseconds(line[1]), x, y))
    return Events.of(events)


def _style(fields: dict[str, bytes]) -> Style:
    lives = fields.get("lives", b"").lstrip(b"0")
    if _is_on(fields, *_CHEATS) or lives not in (b"", b"1"):
        return Style.CHEAT
    mode = fields.get("mode", b"").lower()
    return next((style for words, style in _STYLES.items() if re.search(words, mode)), Style.STANDARD)


def _is_on(fields: dict[str, bytes], *keys: str) -> bool:
    return any(fields.get(key, b"").lower() == b"on" for key in keys)


def _number(fields: dict[str, bytes], key: str) -> int | None:
    if (value := fields.get(key.lower())) is None:
        return None
    if not (value.isdigit() and len(value) < 10):
        raise ExplainedError(Message("Files", "Its “{key}” is not a whole number.").format(key=key))
    return int(value)


def _milliseconds(seconds: bytes) -> int:
    return round(1000 * float(seconds.replace(b",", b".")))


def _seconds(time_ms: int) -> str:
    return f"{time_ms // 1000}.{time_ms % 1000:03}"
