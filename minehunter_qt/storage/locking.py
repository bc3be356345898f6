"""Locks on open files. The system drops one when its process dies, so none is ever left stale."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_RETRY_SECONDS = 0.005

if sys.platform == "win32":
    import errno
    import msvcrt

    # Windows keeps other programs from reading locked bytes, so lock one far past the end.
    _LOCKED_BYTE = 2**31 - 2

    def _change_lock(descriptor: int, mode: int) -> None:
        position = os.lseek(descriptor, 0, os.SEEK_CUR)
        os.lseek(descriptor, _LOCKED_BYTE, os.SEEK_SET)
        try:
            msvcrt.locking(descriptor, mode, 1)
        finally:
            os.lseek(descriptor, position, os.SEEK_SET)

    def _acquire(descriptor: int, shared: bool) -> None:
        try:
            _change_lock(descriptor, msvcrt.LK_NBLCK)
        except OSError as error:
            if error.errno in (errno.EBADF, errno.EINVAL):
                raise
            # Windows reports a held lock as EACCES. Wine sets no error number, so any other may be left over.
            raise BlockingIOError from error

    def _release(descriptor: int) -> None:
        _change_lock(descriptor, msvcrt.LK_UNLCK)

else:
    import fcntl

    def _acquire(descriptor: int, shared: bool) -> None:
        fcntl.flock(descriptor, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)

    def _release(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_UN)


def try_lock(descriptor: int, *, shared: bool = False) -> bool:
    """Take the lock if it is free, until `unlock` or the file is closed. Windows has no shared locks."""
    try:
        _acquire(descriptor, shared)
    except (BlockingIOError, PermissionError):
        return False
    return True


def unlock(descriptor: int) -> None:
    with suppress(OSError):  # The share may be gone, and the lock with it.
        _release(descriptor)


@contextmanager
def locked(descriptor: int, timeout: float, *, shared: bool = False) -> Iterator[None]:
    """Hold the lock for a block. Raises TimeoutError if it is not free within `timeout` seconds."""
    deadline = time.monotonic() + timeout
    while not try_lock(descriptor, shared=shared):
        if time.monotonic() >= deadline:
            raise TimeoutError
        time.sleep(_RETRY_SECONDS)
    try:
        yield
    finally:
        unlock(descriptor)
