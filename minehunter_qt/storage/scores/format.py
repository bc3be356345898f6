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


def encode_file(entries: Iterable[Entry]) -> bytes:
    return FIRST_LINE + b"\n" + encode(entries)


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
    """What a line means, or None for a kind or a table that is unknown here. Raises ValueError on damage."""
    match fields:
        case {"kind": "rename", "id": id, "game": game, "name": str(name)}:
            return Rename(_word(id), _word(game), clean_name(name))
        case {"kind": "removal", "id": id, "game": game}:
            return Removal(_word(id), _word(game))
        case {"kind": "time", "table": table} if _word(table) not in TABLES:
            return None
        case {"kind": "time", "id": id, "table": table, "name": str(name), "date": text, "time_ms": time_ms}:
            date = datetime.fromisoformat(_word(text))
            if type(time_ms) is int and time_ms in _TIMES_MS:
                return Score(
                    _word(id), table, clean_name(name), date.replace(tzinfo=date.tzinfo or UTC), time_ms
                )
        case {"kind": kind} if _word(kind) not in ("time", "rename", "removal"):
            return None
    raise ValueError(fields)


def _word(value: object) -> str:
    if not isinstance(value, str) or not value or not value.isprintable():
        raise ValueError(value)
    return value
