"""The file of the player's progress: a first line that names the format, then one JSON object an event."""

from __future__ import annotations

import json
import os
import re
import stat
from codecs import BOM_UTF8
from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import asdict, dataclass, field
from datetime import date
from pathlib import Path

from minehunter_qt.engine.cancelling import Cancelled, never, stop_if
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.progress import DailyBegun, DailyEnded, Event, MistakeSolved, Progress, PuzzleSolved
from minehunter_qt.storage.disk import NOT_REGULAR, PART_SUFFIX, cause_of, damaged_name, write_atomically
from minehunter_qt.storage.locking import lock_file
from minehunter_qt.storage.versions import NewerVersionError

FILE_NAME = "progress.jsonl"
VERSION = 1
FIRST_LINE = b"Mine Hunter progress, version %d" % VERSION
MOST_BYTES = 256 * 2**20

_END_BYTES = 4096  # Far more than any line of ours.
_LINE = re.compile(rb"[^\r\n]+")
_LOCK_SECONDS = 1
_ANY_FIRST_LINE = re.compile(rb"\s*Mine Hunter progress, version (\d{1,9})")
_LONGEST_WORD = 100
_TIMES_MS = range(10**12)
_KINDS = {
    PuzzleSolved: "puzzle",
    MistakeSolved: "mistake",
    DailyBegun: "daily-begun",
    DailyEnded: "daily-ended",
}

_NEWER = Message("Progress", "It is from a newer version of Mine Hunter, and was left alone.")
_TOO_LARGE = Message("Progress", "It is over the limit of 256 MB, and was left alone.")
_NOT_READ = Message("Progress", "Your progress cannot be read from “{path}”. {cause}")
_NOT_SAVED = Message("Progress", "Your progress cannot be saved in “{path}”. {cause}")
_NOT_MENDED = Message("Progress", "Your progress in “{path}” is damaged, and cannot be mended. {cause}")
_SET_ASIDE = Message(
    "Progress",
    "Your progress file was damaged. What could be read was kept, and the old file is now “{path}”.",
)


@dataclass
class _Contents:
    """`good_lines` include those of a kind that only a newer game knows."""

    progress: Progress = field(default_factory=Progress)
    good_lines: list[bytes] = field(default_factory=list)
    is_damaged: bool = False


class ProgressFile:
    """The file, which running copies share. Only `read` takes longer as it grows."""

    def __init__(self, data_folder: Path) -> None:
        self.path = data_folder / FILE_NAME

    def stamp(self) -> tuple[int, ...] | None:
        """Changes whenever the file does. It is empty while there is no file, and None if that is unknown."""
        try:
            status = self.path.stat()
        except OSError as error:
            return () if isinstance(error, FileNotFoundError) else None
        return status.st_size, status.st_mtime_ns

    def read(self, cancelled: Cancelled = never) -> tuple[Progress, Message | None]:
        """The progress, and any problem to tell the player. Raises only CancelledError."""
        try:
            while True:
                # Only mending needs the lock: a line that another copy is still writing reads as a torn one.
                data = self._bytes()
                contents = _decode(data, cancelled)
                if not contents.is_damaged:
                    return contents.progress, None
                with self._lock():
                    if self._bytes() == data:
                        return self._mend(contents)
        except ExplainedError as error:
            return Progress(), _NOT_READ.format(path=self.path, cause=error.message)
        except OSError as error:
            return Progress(), _NOT_READ.format(path=self.path, cause=cause_of(error))

    def append(self, events: Sequence[Event]) -> None:
        """All or none. Raises ExplainedError. Damage is left for `read`, which can tell the player of it."""
        if not (lines := b"".join(map(_encode, events))):
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._lock():
                self._add(lines)
        except ExplainedError as error:
            raise ExplainedError(_NOT_SAVED.format(path=self.path, cause=error.message)) from error
        except OSError as error:
            cause = cause_of(error, writing=True)
            raise ExplainedError(_NOT_SAVED.format(path=self.path, cause=cause)) from error

    def _add(self, lines: bytes) -> None:
        end = self._bytes(last=_END_BYTES)
        whole = _without_torn_line(end)
        size = (self.path.stat().st_size if end else 0) - (len(end) - len(whole))
        if whole != end:  # With a line after it, it would be damage.
            os.truncate(self.path, size)
        try:
            with self.path.open("ab") as file:
                file.write(_lead_in(whole) + lines)
        except OSError:
            with suppress(OSError):  # They will be offered again, and those that fitted would count twice.
                os.truncate(self.path, size)
            raise

    def _lock(self) -> AbstractContextManager[None]:
        return lock_file(self.path.with_suffix(".lock"), _LOCK_SECONDS, optional=True)

    def _bytes(self, last: int | None = None) -> bytes:
        """Raises OSError, or ExplainedError with the reason that the file must be left alone."""
        try:
            status = self.path.stat()
            if not stat.S_ISREG(status.st_mode):
                raise ExplainedError(NOT_REGULAR)
            if status.st_size > MOST_BYTES and not last:
                raise ExplainedError(_TOO_LARGE)
            with self.path.open("rb") as file:
                first = _ANY_FIRST_LINE.match(file.read(_END_BYTES).removeprefix(BOM_UTF8))
                if first and int(first[1]) > VERSION:
                    raise NewerVersionError(_NEWER)
                file.seek(max(status.st_size - last, 0) if last else 0)
                return file.read()
        except FileNotFoundError:
            return b""

    def _mend(self, contents: _Contents) -> tuple[Progress, Message | None]:
        data = b"\n".join([FIRST_LINE, *contents.good_lines, b""])
        aside, fresh = damaged_name(self.path), self.path.with_suffix(PART_SUFFIX)
        try:
            write_atomically(fresh, data, sync=False)  # First, so that a full disk changes nothing.
            self.path.rename(aside)
            fresh.replace(self.path)
        except OSError as error:
            return contents.progress, _NOT_MENDED.format(path=self.path, cause=cause_of(error, writing=True))
        return contents.progress, _SET_ASIDE.format(path=aside)


def _lead_in(data: bytes) -> bytes:
    """What must come between a file's bytes and a new line."""
    if not data.removeprefix(BOM_UTF8).strip():
        return FIRST_LINE + b"\n"
    return b"" if data.endswith(b"\n") else b"\n"


def _without_torn_line(data: bytes) -> bytes:
    """A kill can leave the start of a line. A whole one that only lacks its line break is an editor's."""
    start = max(data.rfind(b"\n"), data.rfind(b"\r")) + 1
    last = data[start:]
    if not last or len(last) >= _END_BYTES:
        return data
    if last.startswith(b"{"):
        try:
            json.JSONDecoder().raw_decode(last.decode(errors="replace"))
        except (ValueError, RecursionError):
            return data[:start]
    return data[:start] if last != FIRST_LINE and FIRST_LINE.startswith(last) else data


def _decode(data: bytes, cancelled: Cancelled) -> _Contents:
    bare = (line[0].removeprefix(BOM_UTF8).strip() for line in _LINE.finditer(_without_torn_line(data)))
    contents = _Contents()
    for number, line in enumerate(filter(None, bare)):
        stop_if(cancelled)
        if line == FIRST_LINE:  # Two files joined end to end still read.
            continue
        contents.is_damaged |= number == 0
        try:
            event = _event(json.loads(line.decode()))
        except (ValueError, KeyError, TypeError, RecursionError):
            contents.is_damaged = True
            continue
        contents.good_lines.append(line)
        if event:
            contents.progress.add(event)
    return contents


def _encode(event: Event) -> bytes:
    line = json.dumps({"kind": _KINDS[type(event)], **asdict(event)}, default=date.isoformat)
    _event(json.loads(line))  # A bug must fail now, and not come back as damage.
    return f"{line}\n".encode()


def _event(fields: dict[str, object]) -> Event | None:
    """None for a kind that this version does not know. Raises ValueError, KeyError or TypeError."""
    match _word(fields["kind"]):
        case "puzzle":
            return PuzzleSolved(_word(fields["technique"]), _flag(fields["unaided"]))
        case "mistake":
            return MistakeSolved(_word(fields["key"]))
        case "daily-begun":
            return DailyBegun(_day(fields["day"]), _word(fields["game"]))
        case "daily-ended":
            day, game = _day(fields["day"]), _word(fields["game"])
            return DailyEnded(day, game, _time(fields["time_ms"]), _flag(fields["assisted"]))
    return None


def _word(value: object) -> str:
    if not isinstance(value, str) or len(value) > _LONGEST_WORD:
        raise ValueError(value)
    return value


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError(value)
    return value


def _day(value: object) -> date:
    return date.fromisoformat(_word(value))


def _time(value: object) -> int | None:
    if value is None or (type(value) is int and value in _TIMES_MS):
        return value
    raise ValueError(value)
