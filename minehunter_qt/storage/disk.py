"""What every store needs of a disk: failures put into words, and writes that outlast a crash."""

from __future__ import annotations

import errno
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from minehunter_qt.engine.messages import ExplainedError, Message

if sys.platform != "win32":
    import fcntl

# Ends the name of a file that is still being written.
PART_SUFFIX = ".part"
NOT_A_NAME = Message("Files", "That is not the name of a file.")
IS_A_FOLDER = Message("Files", "It is a folder.")

_NOT_REGULAR = Message("Files", "It is not a regular file.")
_NOT_WRITTEN = Message("Files", "“{file}” cannot be written. {cause}")
_FULL = Message("Files", "The disk is full.")
_MISSING = Message("Files", "There is no such file or folder.")
_READ_ONLY = Message("Files", "The file or its folder is read-only.")
_HELD = Message("Files", "It is in use: another program has it open.")
_CAUSES = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.ENOENT: _MISSING,
    errno.ENOTDIR: _MISSING,
    errno.EISDIR: IS_A_FOLDER,
    errno.EROFS: _READ_ONLY,
    errno.EBUSY: Message("Files", "It is in use: another program has locked it."),
    errno.ENOLCK: Message("Files", "Its disk cannot lock files."),
}
_SHARING_VIOLATION = 32
_F_FULLFSYNC = 51


def cause_of(error: OSError, *, writing: bool = False) -> Message:
    """A sentence to follow the one that says what failed. Close the file first, or we seem to hold it."""
    if isinstance(error, PermissionError) and _was_held(error):
        return _HELD
    if writing and isinstance(error, PermissionError):
        return _READ_ONLY
    other = Message("Files", "{reason}.", "the system's words for an error")
    return _CAUSES.get(error.errno or 0) or other.format(reason=error.strerror or os.strerror(errno.EIO))


def _was_held(error: PermissionError) -> bool:
    # Windows owns up only when the file was to be moved or deleted. To open or replace it is just "denied".
    names = filter(None, (error.filename, error.filename2))
    return _is_sharing_violation(error) or any(is_held(Path(str(name)), sys.platform) for name in names)


def is_held(path: Path, platform: str) -> bool:
    """Whether a program keeps others from a file by having it open, which only happens on Windows."""
    try:
        if platform == "win32" and path.is_file():
            target = path.resolve()
            target.rename(target)  # Changes nothing, and fails with the reason.
    except OSError as error:
        return _is_sharing_violation(error)
    return False


def _is_sharing_violation(error: OSError) -> bool:
    return getattr(error, "winerror", None) == _SHARING_VIOLATION


def write_error(failure: Message, path: Path, error: OSError) -> ExplainedError:
    """`failure` has the fields {file}, {folder} and {cause}, or some of them."""
    return ExplainedError(
        failure.format(file=path.name, folder=path.parent, cause=cause_of(error, writing=True))
    )


@contextmanager
def failing_as(failure: Message, path: Path | None = None, *, writing: bool = False) -> Iterator[None]:
    """Make any failure in a block the {cause} in `failure`, which may also have {file} or {path}."""
    names = {"file": path and (path.name or path), "path": path}
    try:
        yield
    except ExplainedError as error:
        raise type(error)(failure.format(cause=error.message, **names)) from error
    except OSError as error:
        raise ExplainedError(failure.format(cause=cause_of(error, writing=writing), **names)) from error


def check_regular(path: Path) -> None:
    """Look before opening, since a pipe would wait for ever. Raises OSError or ExplainedError."""
    if not stat.S_ISREG(path.stat().st_mode):
        raise ExplainedError(_NOT_REGULAR)


def damaged_name(path: Path) -> Path:
    """A free name under which to keep a damaged file."""
    names = (path.with_stem(f"{path.stem}-damaged-{n}") for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def open_to_append(path: Path) -> int:
    """A descriptor to read, lock and add to a file that exists. Raises OSError.

    NFS locks a file only for a writer, and GNOME's shares let a writer only append.
    """
    return os.open(path, os.O_RDWR | os.O_APPEND | getattr(os, "O_BINARY", 0))


def write_atomically(path: Path, data: bytes, *, sync: bool = True, quick: bool = False) -> None:
    """Whatever happens meanwhile, the file holds all of its old bytes or all of the new ones.

    Without `sync` that is true of a crash but not of a power cut, and takes no wait. `quick` is as for
    `sync_descriptor`. Raises OSError.
    """
    with _replacing(path, sync=sync, quick=quick) as file:
        file.write(data)


@contextmanager
def _replacing(
    path: Path, *, sync: bool = True, quick: bool = False, permissions: int | None = None
) -> Iterator[BinaryIO]:
    part = path.with_name(f".minehunter-{os.urandom(4).hex()}{PART_SUFFIX}")
    try:
        with part.open("xb") as file:
            if permissions is not None:
                with suppress(OSError):  # Some file systems have none.
                    part.chmod(permissions)
            yield file
            if sync:
                file.flush()
                sync_descriptor(file.fileno(), quick=quick)
        part.replace(path)
    except Exception:
        with suppress(OSError):
            part.unlink()
        raise
    if sync:
        sync_folder(path.parent, quick=quick)


def write_chosen_file(path: Path, data: bytes) -> None:
    with writing_chosen_file(path) as file:
        file.write(data)


@contextmanager
def writing_chosen_file(path: Path) -> Iterator[BinaryIO]:
    """Write where the player asked: through a link, and keeping the permissions. Raises ExplainedError.

    If the block raises, the file is as it was.
    """
    target = Path(os.path.realpath(path))
    try:
        with _replacing(target, permissions=_permissions_to_keep(target)) as file:
            yield file
    except OSError as error:
        raise write_error(_NOT_WRITTEN, path, error) from error


def _permissions_to_keep(path: Path) -> int | None:
    """None for a new file. Refuses what a rename would replace but a plain write would not."""
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        raise ExplainedError(_NOT_WRITTEN.format(file=path.name, cause=_NOT_REGULAR))
    if not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    return stat.S_IMODE(mode)


def flush_command(platform: str) -> int | None:
    """The fcntl that empties the drive's own cache, on a system whose fsync does not."""
    return _F_FULLFSYNC if platform == "darwin" else None


def sync_descriptor(descriptor: int, *, quick: bool = False) -> None:
    """Make an open file survive a power cut. Raises OSError.

    The GUI thread asks to be `quick`, which on macOS leaves the drive's cache to the next sync that is not.
    """
    os.fsync(descriptor)
    if sys.platform != "win32" and not quick and (command := flush_command(sys.platform)):
        with suppress(OSError):  # Not every file system has it.
            fcntl.fcntl(descriptor, command)


def sync_folder(folder: Path, *, quick: bool = False) -> None:
    """Make a new file's name survive a power cut, where the system has a way to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync_descriptor(descriptor, quick=quick)
        finally:
            os.close(descriptor)


def sync_file(path: Path) -> None:
    """Make a file and its name survive a power cut, if they can be."""
    with suppress(OSError), open(open_to_append(path), "rb") as file:
        sync_descriptor(file.fileno())
    sync_folder(path.parent)
