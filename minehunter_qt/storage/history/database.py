"""The history's SQLite file: opening it, upgrading it, and what is done when it cannot be used."""

from __future__ import annotations

import errno
import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from minehunter_qt.engine.cancelling import Cancelled, CancelledError, never, stop_if
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.storage.disk import cause_of, damaged_name
from minehunter_qt.storage.history import schema
from minehunter_qt.storage.locking import lock_file

T = TypeVar("T")

WAIT_SECONDS = 10.0

_SIGNATURE = b"SQLite format 3\0"
_VERSION_BYTES = slice(60, 64)
_CORRUPT = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_COMPANIONS = ("-journal", "-wal", "-shm")

_NEWER = Message(
    "History", "The history “{path}” is from a newer version of Mine Hunter, and was left alone."
)
_SET_ASIDE = Message(
    "History", "The history was damaged, so a new one was begun. The old one is now “{path}”."
)
_DAMAGED = Message("History", "The history “{path}” is damaged.")
_NOT_UPGRADED = Message("History", "The history “{path}” cannot be upgraded, and was left alone. {cause}")
_UNUSABLE = Message("History", "The history “{path}” cannot be used. {cause}")
# SQLite has its own numbers for failures that the system has too.
_AS_ERRNO = {
    sqlite3.SQLITE_BUSY: errno.EBUSY,
    sqlite3.SQLITE_LOCKED: errno.EBUSY,
    sqlite3.SQLITE_FULL: errno.ENOSPC,
    sqlite3.SQLITE_READONLY: errno.EROFS,
}


class _DamagedError(Exception):
    pass


class HistoryFile:
    """Runs one piece of work at a time, among all threads and processes, each on a fresh connection.

    SQLite's own locks would not do: a file may be renamed, or opened by anything but SQLite, only
    while no connection has it.
    """

    def __init__(self, path: Path, notify: Callable[[Message], None]) -> None:
        self.path = path
        self._notify = notify

    def run(
        self,
        work: Callable[[sqlite3.Connection], T],
        *,
        create: bool = False,
        cancelled: Cancelled = never,
    ) -> T:
        """Do `work` and commit it. Without `create`, a missing history is an empty one and stays missing."""
        try:
            if create:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            elif not self.path.exists():
                return self._attempt(":memory:", work, cancelled)
            with lock_file(self.path.with_suffix(".lock"), WAIT_SECONDS):
                stop_if(cancelled)
                with suppress(_DamagedError):
                    self._check_header()
                    return self._attempt(self.path, work, cancelled)
                self._set_aside()
                return self._attempt(self.path, work, cancelled)
        except _DamagedError as error:
            raise self._error(_DAMAGED) from error
        except sqlite3.OperationalError as error:
            if _code(error) == sqlite3.SQLITE_INTERRUPT:
                raise CancelledError from error
            is_barred = _code(error) == sqlite3.SQLITE_CANTOPEN and not os.access(self.path.parent, os.W_OK)
            if is_barred or _code(error) == sqlite3.SQLITE_READONLY:  # Also its word for a file that is held.
                refusal = OSError(errno.EACCES, str(error), self.path)
                raise self._error(_UNUSABLE, cause_of(refusal, writing=True)) from error
            raise self._error(_UNUSABLE, _cause_of(error)) from error
        except OSError as error:
            raise self._error(_UNUSABLE, cause_of(error)) from error

    def rows(
        self, query: str, values: Sequence[object] = (), *, cancelled: Cancelled = never
    ) -> list[tuple[Any, ...]]:
        """Run one query."""
        return self.run(lambda database: database.execute(query, values).fetchall(), cancelled=cancelled)

    def _check_header(self) -> None:
        """Refuse a newer file before SQLite opens it, since even reading may replay a journal into it."""
        with suppress(FileNotFoundError), self.path.open("rb") as file:
            header = file.read(_VERSION_BYTES.stop)
            version = int.from_bytes(header[_VERSION_BYTES])
            if header.startswith(_SIGNATURE) and version > schema.latest_version():
                raise self._error(_NEWER)

    def _attempt(self, place: Path | str, work: Callable[[sqlite3.Connection], T], cancelled: Cancelled) -> T:
        try:
            with closing(sqlite3.connect(place, timeout=WAIT_SECONDS)) as database:
                database.text_factory = lambda data: data.decode(errors="replace")
                database.set_progress_handler(cancelled, 10_000)
                database.execute("PRAGMA fullfsync = ON")  # Only macOS needs it, or takes any notice.
                self._bring_up_to_date(database)
                result = work(database)
                database.commit()
                return result
        except sqlite3.DatabaseError as error:
            if _code(error) in _CORRUPT:
                raise _DamagedError from error
            raise

    def _bring_up_to_date(self, database: sqlite3.Connection) -> None:
        version = schema.version_of(database)
        if version > schema.latest_version():
            raise self._error(_NEWER)
        if not _has_our_tables(database, version):
            raise _DamagedError
        if version == schema.latest_version():
            return
        try:
            schema.upgrade(database)
        except sqlite3.DatabaseError as error:
            if version == 0 or _code(error) in (*_CORRUPT, sqlite3.SQLITE_INTERRUPT):
                raise
            # The fault may be the step's own, which is no reason to set a player's games aside.
            raise self._error(_NOT_UPGRADED, _cause_of(error)) from error

    def _set_aside(self) -> None:
        aside = damaged_name(self.path)
        # Its journal goes first: left behind, it would be taken for the new file's.
        for ending in _COMPANIONS:
            with suppress(FileNotFoundError):
                Path(f"{self.path}{ending}").rename(f"{aside}{ending}")
        self.path.rename(aside)
        self._notify(_SET_ASIDE.format(path=aside))

    def _error(self, message: Message, cause: Message | None = None) -> ExplainedError:
        return ExplainedError(message.format(path=self.path, cause=cause))


def _has_our_tables(database: sqlite3.Connection, version: int) -> bool:
    """The file itself is asked, since a statement of ours that fails may be our own slip."""
    expected = schema.columns_at(version)
    try:
        found = schema.columns_of(database)
    except UnicodeDecodeError:  # SQLite's complaint quotes a garbled name.
        return False
    except sqlite3.OperationalError as error:
        if _code(error) == sqlite3.SQLITE_ERROR:  # A sound history has just answered the same query.
            return False
        raise
    return found >= expected if version > 0 else version == 0 and not found


def _code(error: sqlite3.Error) -> int:
    """The primary result code, without its extension."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _cause_of(error: sqlite3.Error) -> Message:
    return cause_of(OSError(_AS_ERRNO.get(_code(error)), str(error)))
