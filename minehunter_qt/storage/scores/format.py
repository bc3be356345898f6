"""The text of a score file: a first line that names the format, then one JSON object a line."""

from __future__ import annotations

import json
import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from datetime import UTC, datetime

from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.storage.names import clean_name
from minehunter_qt.storage.scores.standings import TABLES, Entry, Removal, Rename, Score
from minehunter_qt.storage.versions import NewerVersionError

VERSION = 1
FIRST_LINE = b"Mine Hunter scores, version %d" % VERSION

_ANY_FIRST_LINE = re.compile(rb"Mine Hunter scores, version ([1-9]\d{0,8})([ \t]*(?:[\r\n]|$))?")
_TIMES_MS = range(10**12)


@dataclass(frozen=True)
class Contents:
    """What a file holds. `damaged` numbers lines from 1; `ignored` counts those for a newer game."""

    entries: tuple[Entry, ...] = ()
    damaged: tuple[int, ...] = ()
    ignored: int = 0


def encode(entries: Iterable[Entry]) -> bytes:
    return "".join(json.dumps(_fields(entry), ensure_ascii=False) + "\n" for entry in entries).encode()


def _fields(entry: Entry) -> dict[str, object]:
    if isinstance(entry, Rename):
        return {"kind": "rename", **asdict(entry)}
    if isinstance(entry, Removal):
        return {"kind": "removal", **asdict(entry)}
    return {"kind": "time", **asdict(entry), "date": entry.date.isoformat()}


def is_new(data: bytes) -> bool:
    """Whether a file is empty, or was cut off before its first line was whole."""
    text = data.removeprefix(BOM_UTF8).strip()
    return text != FIRST_LINE and FIRST_LINE.startswith(text)


def decode(data: bytes, file_name: str) -> Contents:
    """Read each line alone. Raises ExplainedError for a file that must not be used at all."""
    if is_new(data):
        return Contents()
    _check_first_line(data, file_name)
    entries, damaged, ignored = [], [], 0
    for number, raw in enumerate(data.splitlines(), 1):
        line = raw.removeprefix(BOM_UTF8).strip()
        if not line or line == FIRST_LINE:  # Two files joined end to end still read.
            continue
        try:
            entry = _entry(json.loads(line.decode()))
        except (ValueError, RecursionError):
            damaged.append(number)
            continue
        if entry:
            entries.append(entry)
        else:
            ignored += 1
    return Contents(tuple(entries), tuple(damaged), ignored)


def _check_first_line(data: bytes, file_name: str) -> None:
    first = _ANY_FIRST_LINE.match(data.removeprefix(BOM_UTF8).lstrip())
    if first and int(first[1]) > VERSION:
        newer = Message("Scores", "“{file}” is from a newer version of Mine Hunter.")
        raise NewerVersionError(newer.format(file=file_name))
    if first and first[2] is not None:
        return
    message = Message("Scores", "“{file}” is not a Mine Hunter score file.")
    if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) and FIRST_LINE in data[:200].replace(b"\0", b""):
        message = Message("Scores", "“{file}” was saved as UTF-16 and must be saved as UTF-8.")
    raise ExplainedError(message.format(file=file_name))


def _entry(fields: object) -> Entry | None:
    """None for a kind or a table that this version does not know. Raises ValueError on damage."""
    if not isinstance(fields, dict):
        raise ValueError(fields)
    kind = _word(fields.get("kind"))
    if kind == "rename":
        return Rename(_word(fields.get("id")), _word(fields.get("game")), _name(fields.get("name")))
    if kind == "removal":
        return Removal(_word(fields.get("id")), _word(fields.get("game")))
    if kind != "time" or _word(fields.get("table")) not in TABLES:
        return None
    time_ms = fields.get("time_ms")
    if type(time_ms) is not int or time_ms not in _TIMES_MS:
        raise ValueError(time_ms)
    date = datetime.fromisoformat(_word(fields.get("date")))
    date = date if date.tzinfo else date.replace(tzinfo=UTC)
    return Score(_word(fields.get("id")), fields["table"], _name(fields.get("name")), date, time_ms)


def _word(value: object) -> str:
    if not isinstance(value, str) or not value or not value.isprintable():
        raise ValueError(value)
    return value


def _name(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(value)
    return clean_name(value)
