"""What every writer of games needs: failures put into words, and names that outlast a power cut."""

from __future__ import annotations

import errno
import os
from contextlib import suppress
from pathlib import Path

from minehunter_qt.engine.messages import ExplainedError, Message

_FULL = Message("Files", "The disk is full.")
_MISSING = Message("Files", "There is no such file or folder.")
_CAUSES = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.ENOENT: _MISSING,
    errno.ENOTDIR: _MISSING,
    errno.EISDIR: Message("Files", "It is a folder."),
    errno.EROFS: Message("Files", "The disk is read-only."),
}


def cause_of(error: OSError) -> Message:
    other = Message("Files", "{reason}.", "the system's words for an error")
    return _CAUSES.get(error.errno or 0) or other.format(reason=error.strerror or os.strerror(errno.EIO))


def write_error(failure: Message, path: Path, error: OSError) -> ExplainedError:
    """`failure` has the fields {file}, {folder} and {cause}, or some of them."""
    read_only = Message("Files", "The file or its folder is read-only.")
    cause = read_only if isinstance(error, PermissionError) else cause_of(error)
    return ExplainedError(failure.format(file=path.name, folder=path.parent, cause=cause))


def sync_folder(folder: Path) -> None:
    """Make a new file's name survive a power cut, where the system has a way to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def sync_file(path: Path) -> None:
    """Make a file and its name survive a power cut, if they can be."""
    with suppress(OSError), path.open("r+b") as file:
        os.fsync(file.fileno())
    sync_folder(path.parent)
