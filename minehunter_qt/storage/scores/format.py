"""The text of a score file: a first line that names the format, then one JSON object a line."""

from __future__ import annotations

import json
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from datetime import UTC, datetime

from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.storage.journal import Format
from minehunter_qt.storage.names import clean_name
from minehunter_qt.storage.scores.standings import TABLES, Entry, Removal, Rename, Score

FORMAT = Format(
    b"Mine Hunter scores", 1, Message("Scores", "“{file}” is from a newer version of Mine Hunter.")
)
FIRST_LINE = FORMAT.first_line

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


def decode(data: bytes, file_name: str) -> Contents:
    """Read each line alone. Raises ExplainedError for a file that must not be used at all."""
    if FORMAT.is_new(data):
        return Contents()
    if FORMAT.version_in(data, file_name) is None:
        raise ExplainedError(_why_not_ours(data).format(file=file_name))
    entries, damaged = FORMAT.decode(data, _entry)
    return Contents(tuple(filter(None, entries)), tuple(damaged), entries.count(None))


def _why_not_ours(data: bytes) -> Message:
    if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) and FIRST_LINE in data[:200].replace(b"\0", b""):
        return Message("Scores", "“{file}” was saved as UTF-16 and must be saved as UTF-8.")
    return Message("Scores", "“{file}” is not a Mine Hunter score file.")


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
