"""What a kill leaves on the disk, without ending the process that runs the tests."""

import os
import threading
from contextlib import contextmanager


@contextmanager
def undoing_writes(folders, older_threads):
    """Whatever the block writes to the profile is taken back, as if a kill had come just before it.

    Threads that began after `older_threads` first finish the work in hand, but their answers are not
    delivered. Otherwise the files would be of different moments, and closing our own descriptor of the
    history would drop SQLite's locks.
    """
    _wait_for_workers(older_threads)
    before = _snapshot(folders)
    yield
    _wait_for_workers(older_threads)
    _restore(before, _snapshot(folders))


def _wait_for_workers(older_threads):
    for thread in set(threading.enumerate()) - older_threads:
        thread.join(30)
        assert not thread.is_alive(), "a worker could still write"


def _snapshot(folders):
    """Each file's bytes and time, and None for each folder."""
    roots = {folders.home, folders.config, folders.data, folders.log}
    paths = {path for root in roots for path in root.rglob("*")}
    return {path: None if path.is_dir() else (path.read_bytes(), path.stat().st_mtime_ns) for path in paths}


def _restore(before, after):
    """Change only what differs, so that another window keeps its locks.

    This is no write of the game's, so it avoids the methods of Path, which `tests.disks` makes fail.
    """
    for path in sorted(after.keys() - before.keys(), reverse=True):
        (os.rmdir if after[path] is None else os.unlink)(path)
    for path, kept in before.items():
        if kept and kept != after.get(path):
            data, time_ns = kept
            with open(path, "wb") as file:  # noqa: PTH123
                file.write(data)
            os.utime(path, ns=(time_ns, time_ns))
