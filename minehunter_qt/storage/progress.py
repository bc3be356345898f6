"""The file of the player's progress: a first line that names the format, then one JSON object an event."""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path

from minehunter_qt.engine.cancelling import Cancelled, never
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.progress import (
    DailyBegun,
    DailyEnded,
    Declined,
    DrillDone,
    Event,
    MistakeSolved,
    Progress,
    PuzzleSolved,
)
from minehunter_qt.storage.disk import cause_of, failing_as
from minehunter_qt.storage.journal import Format, Journal, numbered_lines
from minehunter_qt.storage.names import new_id

FILE_NAME = "progress.jsonl"
FORMAT = Format(
    b"Mine Hunter progress",
    1,
    Message("Progress", "It is from a newer version of Mine Hunter, and was left alone."),
)
MOST_BYTES = 256 * 2**20

_LONGEST_WORD, _ID_LENGTH = 100, 12
_TIMES_MS, _COUNTS = range(10**12), range(10**6)
_KINDS = {
    PuzzleSolved: "puzzle",
    MistakeSolved: "mistake",
    DrillDone: "drill",
    Declined: "declined",
    DailyBegun: "daily-begun",
    DailyEnded: "daily-ended",
}

_TOO_LARGE = Message("Progress", "It is over the limit of 256 MB, and was left alone.")
_NOT_READ = Message("Progress", "Your progress cannot be read from “{path}”. {cause}")
_NOT_SAVED = Message("Progress", "Your progress cannot be saved in “{path}”. {cause}")
_NOT_MENDED = Message("Progress", "Your progress in “{path}” is damaged, and cannot be mended. {cause}")
_SET_ASIDE = Message(
    "Progress",
    "Your progress file was damaged. What could be read was kept, and the old file is now “{path}”.",
)


class ProgressFile:
    """The file, which running copies share. Only `read` takes longer as it grows."""

    def __init__(self, data_folder: Path) -> None:
        self.path = data_folder / FILE_NAME
        self._journal = Journal(self.path, FORMAT)

    @property
    def waiting(self) -> list[Event]:
        """What the disk has refused so far. The next `append` writes it first."""
        return list(filter(None, FORMAT.decode(self._journal.waiting, event_of)[0]))

    def stamp(self) -> tuple[int, ...] | None:
        """A value that changes whenever the file does. It is empty with no file, and None if unknown."""
        try:
            status = self.path.stat()
        except OSError as error:
            return () if isinstance(error, FileNotFoundError) else None
        return status.st_size, status.st_mtime_ns

    def read(self, cancelled: Cancelled = never) -> tuple[Progress, Message | None]:
        """The progress, and any problem to tell the player. Raises only CancelledError."""
        try:
            while True:
                data = self.text()
                progress = Progress()
                _, damaged = FORMAT.decode(data, partial(_add, progress), cancelled)
                if not damaged and (FORMAT.version_in(data) or not any(numbered_lines(data))):
                    return progress, None
                with self._journal.lock():
                    if self.text() == data:
                        return progress, self._mend(data, damaged)
        except ExplainedError as error:
            return Progress(), error.message

    def append(self, events: Sequence[Event]) -> None:
        """Add all or none. Raises ExplainedError. Damage is left for `read`, which can tell of it."""
        with failing_as(_NOT_SAVED, self.path, writing=True):
            self._journal.append(b"".join(map(_encode, events)))

    def text(self) -> bytes:
        """The file's whole lines, damaged ones too. Raises ExplainedError."""
        with failing_as(_NOT_READ, self.path):
            return self._journal.read(MOST_BYTES, _TOO_LARGE)

    def rewrite(self, old: bytes, new: bytes) -> bool:
        """Replace the `text`, unless it has changed meanwhile. Raises ExplainedError."""
        with failing_as(_NOT_SAVED, self.path, writing=True):
            return self._journal.rewrite(old, new, MOST_BYTES, _TOO_LARGE)

    def _mend(self, data: bytes, damaged: list[int]) -> Message:
        try:
            return _SET_ASIDE.format(path=self._journal.mend(data, damaged))
        except OSError as error:
            return _NOT_MENDED.format(path=self.path, cause=cause_of(error, writing=True))


def _add(progress: Progress, fields: object) -> None:
    if event := event_of(fields):
        progress.add(event)


def _encode(event: Event) -> bytes:
    values = {
        each.name: value
        for each in dataclasses.fields(event)
        if (value := getattr(event, each.name)) != each.default
    }
    if isinstance(event, PuzzleSolved | DrillDone):  # Two machines may each write one that is just the same.
        values["id"] = new_id()[:_ID_LENGTH]
    line = json.dumps({"kind": _KINDS[type(event)], **values}, default=date.isoformat)
    event_of(json.loads(line))  # A bug must fail now, and not come back as damage.
    return f"{line}\n".encode()


def event_of(fields: object) -> Event | None:
    """What a line means, or None for a kind that this version does not know. Raises ValueError on damage."""
    match fields:
        case {"kind": "puzzle", "technique": technique, "unaided": bool(unaided), **rest}:
            return PuzzleSolved(_word(technique), unaided, _any_day(rest.get("day")))
        case {"kind": "mistake", "key": key, **rest}:
            return MistakeSolved(_word(key), _any_day(rest.get("day")), rest.get("was_missed") is True)
        case {"kind": "drill", "skill": skill, "day": str(day), "solved": solved, "missed": missed}:
            if all(type(count) is int and count in _COUNTS for count in (solved, missed)):
                return DrillDone(_word(skill), date.fromisoformat(day), solved, missed)
        case {"kind": "declined", "step": step, "day": str(day)}:
            return Declined(_word(step), date.fromisoformat(day))
        case {"kind": "daily-begun", "day": str(day), "game": game}:
            return DailyBegun(date.fromisoformat(day), _word(game))
        case {
            "kind": "daily-ended",
            "day": str(day),
            "game": game,
            "time_ms": ms,
            "assisted": bool(assisted),
        }:
            if ms is None or (type(ms) is int and ms in _TIMES_MS):
                return DailyEnded(date.fromisoformat(day), _word(game), ms, assisted)
        case {"kind": kind} if _word(kind) not in _KINDS.values():
            return None
    raise ValueError(fields)


def _word(value: object) -> str:
    if not isinstance(value, str) or len(value) > _LONGEST_WORD:
        raise ValueError(value)
    return value


def _any_day(value: object) -> date | None:
    return None if value is None else date.fromisoformat(_word(value))
