"""The score file on disk. Any call may stall with a network share, so keep them off the GUI thread."""

from __future__ import annotations

import os
import stat
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from io import FileIO
from pathlib import Path

from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.storage.disk import NOT_A_NAME, cause_of, open_to_append, sync_folder
from minehunter_qt.storage.journal import append_whole, lead_in
from minehunter_qt.storage.locking import locked
from minehunter_qt.storage.names import new_id
from minehunter_qt.storage.scores.format import FIRST_LINE, FORMAT, Contents, decode, encode
from minehunter_qt.storage.scores.standings import Entry, worth_adding

MOST_BYTES = 16 * 1024 * 1024
WRITE_LOCK_SECONDS = 2.0
READ_LOCK_SECONDS = 0.5

_ATTEMPTS = 5
_TOO_BIG = Message("Scores", "“{file}” is over the limit of 16 MB for a score file.")
_NOT_READABLE = Message("Scores", "“{file}” cannot be read. {cause}")
_NOT_WRITABLE = Message("Scores", "“{file}” is not writable. {cause}")


@dataclass(frozen=True)
class ScoreFile:
    """A score file, which may be shared. Every method raises ExplainedError when it cannot be used."""

    path: Path
    home: Path

    def read(self) -> Contents | None:
        """None if the file is missing from a folder that exists."""
        data = self._bytes()
        return None if data is None else decode(data, self.path.name)

    def check(self) -> Contents | None:
        """Read, and find out whether a time could be written, without changing anything."""
        contents = self.read()
        with self._explaining(writing=True):
            if contents is not None:
                os.close(open_to_append(self.path))
            elif self.path.parent != self.home:
                _check_writable(self.path.parent)
        return contents

    def append(self, offered: Sequence[Entry]) -> Contents:
        """Add what is worth adding, creating the file if need be. On return it is on the disk."""
        for _ in range(_ATTEMPTS):
            with self._explaining(writing=True):
                if not self._exists():
                    self._create()
                with (
                    FileIO(open_to_append(self.path), "r+") as file,
                    locked(file.fileno(), WRITE_LOCK_SECONDS),
                ):
                    self._append_to(file, offered)
            # Only reading tells: an editor may have replaced the file, and on some shares another machine
            # takes no notice of our lock. Inode numbers cannot tell, since some shares keep changing them.
            data = self._bytes()
            if data and not FORMAT.is_new(data):
                contents = decode(data, self.path.name)
                if not worth_adding(contents.entries, offered):
                    return contents
        raise self._error(Message("Scores", "“{file}” did not keep what was written to it."))

    def _append_to(self, file: FileIO, offered: Sequence[Entry]) -> None:
        data = self._bytes_of(file)
        text = encode(worth_adding(decode(data, self.path.name).entries, offered))
        if data and FORMAT.is_new(data):
            # GNOME's shares cut a file only after a write, and then go on from its old end until it is
            # opened afresh. So the rest is left to the next attempt.
            os.write(file.fileno(), b"\n")
            file.truncate(0)
            return
        if text or not data:  # A torn line is ended and not cut, since another machine may be writing it.
            text = lead_in(data, FIRST_LINE + b"\n") + text
        if len(data) + len(text) > MOST_BYTES:
            raise self._error(Message("Scores", "“{file}” has reached its limit of 16 MB."))
        # Synced also when nothing is new: whoever wrote these lines may have died before its own fsync.
        append_whole(file, text, sync=True)

    def _bytes(self) -> bytes | None:
        with self._explaining(writing=False):
            if not self._exists():
                return None
            with FileIO(self.path) as file, ExitStack() as stack:
                # The lock only spares us half a line, so a reader that cannot have it reads anyway.
                with suppress(OSError):
                    stack.enter_context(locked(file.fileno(), READ_LOCK_SECONDS, shared=True))
                return self._bytes_of(file)

    def _exists(self) -> bool:
        """Look before opening, since merely opening a pipe or a device can hang or have effects."""
        try:
            mode = self.path.stat().st_mode
        except (FileNotFoundError, NotADirectoryError) as error:
            if self.path.parent == self.home or self.path.parent.is_dir():
                return False
            raise self._error(Message("Scores", "There is no folder “{folder}”.")) from error
        if stat.S_ISDIR(mode):
            raise self._error(Message("Scores", "“{path}” is a folder, not a file."))
        if not stat.S_ISREG(mode):
            raise self._error(Message("Scores", "“{file}” is not a regular file."))
        return True

    def _create(self) -> None:
        # No other folder is ever made: a missing one is most likely a share that will be back.
        if self.path.parent == self.home:
            self.home.mkdir(parents=True, exist_ok=True)
        target = Path(os.path.realpath(self.path))
        with suppress(FileExistsError), FileIO(target, "x") as file:
            if not target.is_relative_to(os.path.realpath(self.home)):
                _share_like_folder(file.fileno(), target.parent)
        sync_folder(target.parent)

    def _bytes_of(self, file: FileIO) -> bytes:
        if os.fstat(file.fileno()).st_size > MOST_BYTES:
            raise self._error(_TOO_BIG)
        return file.readall()

    def _error(self, message: Message, cause: Message | None = None) -> ExplainedError:
        names = {"file": self.path.name, "folder": self.path.parent, "path": self.path}
        return ExplainedError(message.format(cause=cause, **names))

    @contextmanager
    def _explaining(self, *, writing: bool) -> Iterator[None]:
        failure = _NOT_WRITABLE if writing else _NOT_READABLE
        try:
            yield
        except OSError as error:
            raise self._error(failure, cause_of(error, writing=writing)) from error
        except UnicodeError as error:  # The system cannot spell the path.
            raise self._error(failure, NOT_A_NAME) from error


def _share_like_folder(descriptor: int, folder: Path) -> None:
    """Let in whoever the folder lets in. Windows does that itself, and some file systems cannot."""
    if sys.platform != "win32":
        status = folder.stat()
        with suppress(OSError):
            os.fchown(descriptor, -1, status.st_gid)
        with suppress(OSError):
            os.fchmod(descriptor, status.st_mode & 0o666 | 0o600)


def _check_writable(folder: Path) -> None:
    if sys.platform == "win32":  # There os.access calls every folder writable.
        os.close(os.open(folder / f"{new_id()}.tmp", os.O_CREAT | os.O_EXCL | os.O_TEMPORARY))
    elif not os.access(folder, os.W_OK | os.X_OK):
        raise ExplainedError(
            Message("Scores", "The folder “{folder}” is not writable.").format(folder=str(folder))
        )
