"""Folders that fail for a while, even for root. `desktop/test_mishaps.py` has the real thing."""

import errno
import os
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest import mock

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT


def _refuse_if(is_refused, code):
    """Makes a function fail when `is_refused` of its arguments."""

    def wrap(function):
        def wrapped(*arguments, **options):
            if is_refused(*arguments, **options):
                raise OSError(code, os.strerror(code))
            return function(*arguments, **options)

        return wrapped

    return wrap


@contextmanager
def _failing(folder, code, also):
    def is_inside(path, *_, **__):
        return Path(path).is_relative_to(folder)

    def is_one_of_its_files(descriptor, _):
        return any(os.path.samestat(os.fstat(descriptor), path.stat()) for path in folder.rglob("*.mhsave"))

    refusals = {
        (os, "write"): is_one_of_its_files,
        (Path, "open"): lambda path, mode="r", *_, **__: is_inside(path) and mode[0] != "r",
        **also(is_inside),
    }
    with ExitStack() as stack:
        for (owner, name), is_refused in refusals.items():
            stack.enter_context(
                mock.patch.object(owner, name, _refuse_if(is_refused, code)(getattr(owner, name)))
            )
        yield


def full(folder):
    """No file in it can grow, but an empty one can be made, and any can be renamed."""
    return _failing(folder, errno.ENOSPC, lambda _: {})


def read_only(folder):
    """Nothing in it can change, even a file that is already open."""

    def also(is_inside):
        return {
            (os, "open"): lambda path, flags, *_, **__: is_inside(path) and flags & _WRITING,
            **{(Path, name): is_inside for name in ("rename", "replace", "unlink", "touch")},
        }

    return _failing(folder, errno.EROFS, also)
