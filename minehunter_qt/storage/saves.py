"""Games in progress: one file each, which grows by a line a move and is locked while its game is open.

When the game ends, its save is retired: it can no longer be resumed, and waits for the history. A daily
board that is not on show at Quit is put aside: it is resumed only when its day is asked for.
"""

from __future__ import annotations

import os
import time
from collections.abc import Container, Sequence
from contextlib import AbstractContextManager, ExitStack, suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from minehunter_qt.engine.game import Record
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.moves import Move
from minehunter_qt.engine.trail import Sample, Trail
from minehunter_qt.storage.disk import PART_SUFFIX, cause_of, write_atomically, write_error
from minehunter_qt.storage.formats import record as record_format
from minehunter_qt.storage.journal import LOCK_SECONDS, HeldJournal, NewerVersionError
from minehunter_qt.storage.locking import lock_file
from minehunter_qt.storage.paths import SAVE_EXTENSION

MOST_BYTES = 64 * 1024 * 1024

_RETIRED, _ASIDE = ".ended", ".aside"
_HEADER_BYTES = 4096
_COARSEST_FILE_SECONDS = 2  # The steps in which FAT keeps a file's time.

_NOT_SAVED = Message("Saves", "This game cannot be saved in “{folder}”. {cause}")
_NOT_DELETED = Message("Saves", "The saved game “{file}” cannot be removed from “{folder}”. {cause}")
_NOT_RESUMED = Message("Saves", "The saved game “{file}” cannot be resumed. {cause}")
_TOO_LARGE = Message("Saves", "It is too large to be a saved game.")
_OPEN_ELSEWHERE = Message("Saves", "That daily board is open in another Mine Hunter window.")
_SET_ASIDE = Message("Saves", "A saved game was damaged. It is kept as “{file}” in “{folder}”.")


class Save:
    """An open, locked save. Raises ExplainedError when the disk fails it, and stays usable."""

    def __init__(self, path: Path, journal: HeldJournal, record: Record) -> None:
        self.path, self._journal = path, journal
        # How much of the game it has.
        self.move_count, self.sample_count = len(record.moves), len(record.trail)
        self.time_ms = record.time_ms

    def append(self, moves: Sequence[Move], time_ms: int, samples: Sequence[Sample] = ()) -> None:
        """Add what follows `move_count` and `sample_count`. If the disk fails, the next call writes it."""
        lines = b""
        if samples:
            self.sample_count += len(samples)
            lines += record_format.encode_trail(Trail.of(samples))
        if moves or time_ms != self.time_ms:
            self.move_count, self.time_ms = self.move_count + len(moves), time_ms
            lines += record_format.encode_progress(moves, time_ms)
        try:
            self._journal.append(lines)
        except OSError as error:
            raise write_error(_NOT_SAVED, self.path, error) from error

    def close(self) -> None:
        """Keep the file, for the next start to resume."""
        self._journal.close()

    def close_as_newest(self) -> None:
        """Close it as the first to be resumed, even if the system's clock has been put back."""
        with suppress(OSError, ValueError):
            others = set(self.path.parent.glob(f"*{SAVE_EXTENSION}")) - {self.path}
            latest = max(path.stat().st_mtime for path in others)
            if latest >= self.path.stat().st_mtime:
                os.utime(self.path, (latest + _COARSEST_FILE_SECONDS,) * 2)
        self.close()

    def put_aside(self) -> None:
        """Close a daily board's, so that no start resumes it."""
        self._close_as(_ASIDE)

    def retire(self) -> Path:
        """Close it for good, and say where it now is."""
        if self.path.suffix != _RETIRED:
            self._close_as(_RETIRED)
        return self.path

    def _close_as(self, suffix: str) -> None:
        with _folder_lock(self.path.parent):
            self.close()
            with suppress(OSError):
                self.path = self.path.rename(self.path.with_suffix(suffix))


class Resumed(NamedTuple):
    """What came of looking for a game to resume.

    `save` and `record` are both None when there is nothing to resume. The game may have ended.
    """

    save: Save | None
    record: Record | None
    problems: tuple[Message, ...]


class Saves:
    """The folder of saves, which running copies share."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def create(self, record: Record) -> Save:
        """Save a game that has been dealt. Raises ExplainedError, and then leaves no file."""
        path = self._new_path(SAVE_EXTENSION)
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with _folder_lock(self.folder):
                write_atomically(path, record_format.encode_unclosed(record), sync=False)
                journal = HeldJournal.claim(path)
        except OSError as error:
            with suppress(OSError):
                path.unlink()
            raise write_error(_NOT_SAVED, path, error) from error
        if journal is None:
            cause = Message("Saves", "Another program has locked its file.")
            raise ExplainedError(_NOT_SAVED.format(folder=self.folder, cause=cause))
        return Save(path, journal, record)

    def put_behind(self, record: Record) -> None:
        """Save a game from elsewhere, to be resumed after all that are here. Raises OSError."""
        self.folder.mkdir(parents=True, exist_ok=True)
        path = self._new_path(_ASIDE if record.header.day else SAVE_EXTENSION)
        with _folder_lock(self.folder):
            oldest = min(each.stat().st_mtime for each in [self.folder, *self.folder.glob("*-*")])
            write_atomically(path, record_format.encode_unclosed(record))
            os.utime(path, (oldest - _COARSEST_FILE_SECONDS,) * 2)

    def all(self) -> list[tuple[Path, bool]]:
        """Every save, newest first, with whether it is retired. Raises OSError."""
        with suppress(FileNotFoundError):
            paths = self._newest_first(SAVE_EXTENSION, _ASIDE, _RETIRED)
            return [(path, path.suffix == _RETIRED) for path in paths]
        return []

    def resume(self, taken: Container[Path] = (), *, with_dailies: bool = True) -> Resumed:
        """Take the game that was played last, of those that no running copy has open. Never raises.

        `taken` are those that this copy has open, since not every disk's locks keep it from them.
        """
        problems: list[Message] = []
        try:
            paths = [path for path in self._newest_first(SAVE_EXTENSION) if path not in taken]
        except (FileNotFoundError, NotADirectoryError):
            paths = []
        except OSError as error:
            unlisted = Message("Saves", "The saved games in “{folder}” cannot be read. {cause}")
            return Resumed(None, None, (unlisted.format(folder=self.folder, cause=cause_of(error)),))
        for path in paths:
            try:
                if (with_dailies or not _day_of(path)) and (found := self.open(path)):
                    return Resumed(*found, tuple(problems))
            except FileNotFoundError:
                continue  # Another copy has just finished that game.
            except OSError as error:
                problems.append(_not_resumed(path, error))
            except ExplainedError as error:
                problems.append(error.message)
        return Resumed(None, None, tuple(problems))

    def resume_daily(self, day: date, taken: Container[Path] = ()) -> tuple[Save, Record] | None:
        """Take the latest try at that day's board. Raises ExplainedError if it cannot be had."""
        try:
            paths = [path for path in self._newest_first(SAVE_EXTENSION, _ASIDE) if path not in taken]
        except OSError:
            return None
        if (path := next((path for path in paths if _day_of(path) == day), None)) is None:
            return None
        try:
            if path.suffix == _ASIDE:
                path = path.rename(path.with_suffix(SAVE_EXTENSION))
            if found := self.open(path):
                return found
        except OSError as error:
            raise ExplainedError(_not_resumed(path, error)) from error
        raise ExplainedError(_OPEN_ELSEWHERE)

    def retired(self) -> list[Path]:
        """The saves that wait for the history, oldest first. Never raises."""
        try:
            return sorted(path for path in self.folder.iterdir() if path.suffix == _RETIRED)
        except OSError:
            return []

    def read_retired(self, path: Path) -> Record | None:
        """A retired save's game, or None if another copy is dealing with it. Raises ExplainedError."""
        try:
            found = self.open(path)
        except FileNotFoundError:
            return None
        except OSError as error:
            raise ExplainedError(_not_resumed(path, error)) from error
        if found is None:
            return None
        save, record = found
        save.close()
        return record

    def delete(self, retired: Path) -> None:
        """Delete a save whose game the history has. Raises ExplainedError."""
        try:
            retired.unlink(missing_ok=True)
        except OSError as error:
            raise write_error(_NOT_DELETED, retired, error) from error

    def _new_path(self, suffix: str) -> Path:
        return self.folder / f"{time.time_ns()}-{os.urandom(4).hex()}{suffix}"

    def _newest_first(self, *suffixes: str) -> list[Path]:
        found = []
        for path in self.folder.iterdir():
            with suppress(FileNotFoundError):
                if path.suffix in suffixes and path.is_file():
                    found.append((path.stat().st_mtime_ns, path))
            if path.suffix == PART_SUFFIX:
                # It outlasts its maker's lock only if its maker was killed.
                with _folder_lock(self.folder), suppress(OSError):
                    path.unlink()
        return [path for _, path in sorted(found, reverse=True)]

    def open(self, path: Path) -> tuple[Save, Record] | None:
        """Take a save, unless another copy has it open.

        One that cannot be written is not played. It could be lost with no trace, and then resumed and won.
        """
        with _folder_lock(self.folder):
            journal = HeldJournal.claim(path)
        if journal is None:
            return None
        with ExitStack() as on_failure:
            on_failure.callback(journal.close)
            try:
                record, version = journal.load(_decode, MOST_BYTES, _TOO_LARGE)
            except NewerVersionError as error:
                raise ExplainedError(_NOT_RESUMED.format(file=path.name, cause=error.message)) from error
            except ExplainedError as error:
                raise ExplainedError(self._set_aside(path, journal, error.message)) from error
            on_failure.pop_all()
        if version == record_format.latest_version():
            return Save(path, journal, record), record
        # Lines of the latest version are about to be appended, so the whole file must be of it.
        with _folder_lock(self.folder):
            journal.close()
            write_atomically(path, record_format.encode_unclosed(record))
        return self.open(path)

    def _set_aside(self, path: Path, journal: HeldJournal, cause: Message) -> Message:
        kept = path.with_name(f"{path.stem}-{os.urandom(2).hex()}.damaged")
        try:
            with _folder_lock(self.folder):
                journal.close()
                path.rename(kept)
        except OSError:
            return _NOT_RESUMED.format(file=path.name, cause=cause)
        return _SET_ASIDE.format(file=kept.name, folder=self.folder)


def _decode(data: bytes) -> tuple[Record, int | None]:
    return record_format.decode_unclosed(data), record_format.latest_format().version_in(data)


def _day_of(path: Path) -> date | None:
    """The day of a daily board's save. None for any other, and for one that cannot be read."""
    with suppress(OSError, ExplainedError), path.open("rb") as file:
        start = file.readline(_HEADER_BYTES) + file.readline(_HEADER_BYTES)
        return record_format.decode_unclosed(start).header.day
    return None


def _not_resumed(path: Path, error: OSError) -> Message:
    return _NOT_RESUMED.format(file=path.name, cause=cause_of(error, writing=True))


def _folder_lock(folder: Path) -> AbstractContextManager[None]:
    """Keep other copies from claiming a save for a moment.

    Windows renames and deletes only closed files, and a closed save has no lock of its own. A copy that
    has frozen with the lock must not stop this one, so it is optional.
    """
    return lock_file(folder / "saves.lock", LOCK_SECONDS, optional=True)
