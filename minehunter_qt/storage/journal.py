"""Journals: files of JSON lines that only grow, under a first line that names their format and version.

A kill can tear the last line, so readers pass over it and the next writer cuts it off. Lines that the disk
refuses wait in memory, and go out before the next ones. What the lines mean is left to each store.
"""

from __future__ import annotations

import json
import os
import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, suppress
from io import BytesIO, FileIO
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, TypeVar

from minehunter_qt.engine.cancelling import Cancelled, never, stop_if
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.storage.disk import (
    PART_SUFFIX,
    check_regular,
    damaged_name,
    open_to_append,
    sync_descriptor,
    sync_file,
    write_atomically,
)
from minehunter_qt.storage.locking import lock_file, try_lock, unlock

T = TypeVar("T")

LOCK_SECONDS = 1.0
# What reading a line raises if it is damaged.
DAMAGE = (ValueError, KeyError, TypeError, RecursionError)
NEWER = Message("Files", "It is from a newer version of Mine Hunter.")

_END_BYTES = 4096  # Far more than any line of a shared journal.


class NewerVersionError(ExplainedError):
    """A later release wrote the file. It is not damaged, and must be left as it is."""


class Format(NamedTuple):
    """A kind of journal, at its latest version. `newer` refuses a later one, and may have a field {file}."""

    name: bytes
    version: int
    newer: Message = NEWER

    @property
    def first_line(self) -> bytes:
        return b"%s, version %d" % (self.name, self.version)

    def version_in(self, data: bytes, file_name: str = "") -> int | None:
        """The version that a file begins with, or None if it is not ours. Raises NewerVersionError."""
        _, line = next(numbered_lines(data), (0, b""))
        named = re.match(self.name + rb", version ([1-9]\d{0,8})", line)
        if named and int(named[1]) > self.version:
            raise NewerVersionError(self.newer.format(file=file_name))
        return int(named[1]) if named and named[0] == line else None

    def is_new(self, data: bytes) -> bool:
        """Whether a file is empty, or was cut off before its first line was whole."""
        text = data.removeprefix(BOM_UTF8).strip()
        return text != self.first_line and self.first_line.startswith(text)

    def decode(
        self, data: bytes, meaning: Callable[[Any], T], cancelled: Cancelled = never
    ) -> tuple[list[T], list[int]]:
        """The `meaning` of each line's JSON value, and the numbers of the lines that are damaged."""
        meanings, damaged, first_line = [], [], self.first_line
        for number, line in numbered_lines(data):
            stop_if(cancelled)
            try:
                if line != first_line:  # Wherever it stands, so that two files joined end to end still read.
                    meanings.append(meaning(json.loads(line.decode())))
            except DAMAGE:
                damaged.append(number)
        return meanings, damaged


class Journal:
    """A journal that running copies share, and lock only to change. One with no `format` has no first line.

    Its methods raise OSError, or ExplainedError with the reason that the file must be left alone.
    """

    def __init__(self, path: Path, format: Format | None = None) -> None:
        self.path = path
        self.waiting = b""
        self._format = format
        self._first_line = format.first_line + b"\n" if format else b""

    def lock(self) -> AbstractContextManager[None]:
        """Keep other writers out for a block. It is optional, so that a frozen copy costs no line."""
        return lock_file(self.path.with_suffix(".lock"), LOCK_SECONDS, optional=True)

    def read(self, most_bytes: int, too_large: Message) -> bytes:
        """The whole lines. This needs no lock: one that another copy is still writing reads as torn."""
        with suppress(FileNotFoundError), self._open() as file:
            return self._without_torn_line(_read_at_most(file, most_bytes, too_large))
        return b""

    def append(self, lines: bytes) -> None:
        """Write what waits and then these, all or none. It takes no longer as the file grows."""
        self.waiting += lines
        if not self.waiting:
            return
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.lock():
            end = self._cut_torn_line()
            with self.path.open("ab", buffering=0) as file:
                append_whole(file, lead_in(end, self._first_line) + self.waiting, sync=False)
        self.waiting = b""

    def mend(self, data: bytes, damaged: list[int]) -> Path:
        """Begin anew with the good lines of `data`, and say where the old file now is. Hold the lock."""
        skipped = set(damaged)
        good = (line + b"\n" for number, line in numbered_lines(data) if number not in skipped)
        mended = self._first_line + b"".join(line for line in good if line != self._first_line)
        aside, fresh = damaged_name(self.path), self.path.with_suffix(PART_SUFFIX)
        write_atomically(fresh, mended, sync=False)  # First, so that a full disk changes nothing.
        self.path.rename(aside)
        fresh.replace(self.path)
        return aside

    def rewrite(self, old: bytes, new: bytes, most_bytes: int, too_large: Message) -> bool:
        """Replace the lines that `read` gave. Says False, and changes nothing, if more have come since."""
        if len(new) > most_bytes:
            raise ExplainedError(too_large)
        fresh = self.path.with_suffix(".new")  # One name, so that the next try replaces what a kill left.
        try:
            fresh.write_bytes(new)  # Before the lock is taken, since writers wait only a second for it.
            sync_file(fresh)
            with self.lock():
                if is_unchanged := self.read(most_bytes, too_large) == old:
                    fresh.replace(self.path)
        finally:
            with suppress(OSError):
                fresh.unlink()
        return is_unchanged

    def _open(self) -> BinaryIO:
        check_regular(self.path)
        if self._format:
            with self.path.open("rb") as file:
                self._format.version_in(file.read(_END_BYTES))
        return self.path.open("rb")

    def _cut_torn_line(self) -> bytes:
        """Cut it off, since with a line after it, it would be damage. Returns how the file then ends."""
        try:
            with self._open() as file:
                start = file.seek(max(os.fstat(file.fileno()).st_size - _END_BYTES, 0))
                end = file.read()
        except FileNotFoundError:
            return b""
        if (whole := self._without_torn_line(end)) != end:
            os.truncate(self.path, start + len(whole))
        return whole

    def _without_torn_line(self, data: bytes) -> bytes:
        """Drop the start of a line that a kill left. A whole one with no line break is an editor's."""
        start = max(data.rfind(b"\n"), data.rfind(b"\r")) + 1
        last = data[start:]
        if last.startswith(b"{") and len(last) < _END_BYTES:
            try:
                json.JSONDecoder().raw_decode(last.decode(errors="replace"))
            except DAMAGE:
                return data[:start]
        first = self._first_line.rstrip()
        return data[:start] if last != first and first.startswith(last) else data


class HeldJournal:
    """A journal that one copy keeps open and locked, so that adding to it is a single write.

    Its methods raise OSError, and it stays usable.
    """

    def __init__(self, file: FileIO) -> None:
        self._file = file
        self._waiting = bytearray()

    @classmethod
    def claim(cls, path: Path) -> HeldJournal | None:
        """Open and lock a file that exists. None if another copy holds it."""
        with ExitStack() as on_failure:
            file = on_failure.enter_context(FileIO(open_to_append(path), "r+"))
            if not try_lock(file.fileno()):
                return None
            on_failure.pop_all()
        return cls(file)

    def load(self, decode: Callable[[bytes], T], most_bytes: int, too_large: Message) -> T:
        """What `decode` makes of the file. A torn last line is then cut off, unless `decode` raises."""
        data = _read_at_most(self._file, most_bytes, too_large)
        decoded = decode(data)
        if not data.endswith(b"\n"):
            self._file.truncate(len(whole_lines(data)))
        return decoded

    def append(self, lines: bytes) -> None:
        """Write what waits and then these. A short write leaves a torn line, which the next completes."""
        self._waiting += lines
        while self._waiting:
            del self._waiting[: os.write(self._file.fileno(), self._waiting)]

    def close(self) -> None:
        if not self._file.closed:
            with suppress(OSError):
                self.append(b"")
            unlock(self._file.fileno())
            with suppress(OSError):
                self._file.close()


def numbered_lines(data: bytes) -> Iterator[tuple[int, bytes]]:
    """The lines that are not blank, counted from 1, without the marks and spaces that an editor adds."""
    lines = chain.from_iterable(map(bytes.splitlines, BytesIO(data)))  # One at a time, in a huge file too.
    for number, line in enumerate(lines, 1):
        if bare := line.removeprefix(BOM_UTF8).strip():
            yield number, bare


def whole_lines(data: bytes) -> bytes:
    """A held journal without its torn last line."""
    return data[: data.rfind(b"\n") + 1]


def lead_in(data: bytes, first_line: bytes) -> bytes:
    """What must come between a file's bytes and a new line."""
    if not data.removeprefix(BOM_UTF8).strip():
        return first_line
    return b"" if data.endswith(b"\n") else b"\n"


def append_whole(file: FileIO, lines: bytes, *, sync: bool) -> None:
    """Add all the lines or none: they will be offered again, and those that fitted would count twice."""
    descriptor, written = file.fileno(), 0
    end = os.fstat(descriptor).st_size
    try:
        while written < len(lines):
            written += os.write(descriptor, lines[written:])
        if sync:
            sync_descriptor(descriptor)
        else:
            os.close(os.dup(descriptor))  # NFS tells of a full disk only when a descriptor is closed.
    except OSError:
        with suppress(OSError):  # More than we wrote is another machine's.
            if end < os.fstat(descriptor).st_size <= end + written:
                file.truncate(end)
        raise


def _read_at_most(file: BinaryIO, most_bytes: int, too_large: Message) -> bytes:
    if os.fstat(file.fileno()).st_size > most_bytes:
        raise ExplainedError(too_large)
    return file.read()
