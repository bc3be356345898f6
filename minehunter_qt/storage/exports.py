"""Files that the player asks for by name. Each function raises ExplainedError when it cannot write."""

from __future__ import annotations

import os
import stat
from contextlib import suppress
from errno import EACCES
from pathlib import Path

from minehunter_qt.engine.game import Record
from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.storage.disk import sync_folder, write_error
from minehunter_qt.storage.formats.record import encode

_NOT_WRITTEN = Message("Files", "“{file}” cannot be written. {cause}")


def write_replay(path: Path, record: Record) -> None:
    write_atomically(path, encode(record))


def write_board(path: Path, layout: Layout) -> None:
    """Write the mines as an .mbf file."""
    level = layout.level
    places = b"".join(bytes([column, row]) for row, column in sorted(layout.mines))
    write_atomically(path, bytes([level.columns, level.rows]) + level.mines.to_bytes(2) + places)


def write_atomically(path: Path, data: bytes) -> None:
    """Whatever happens meanwhile, the file holds all of its old bytes or all of the new ones."""
    target = Path(os.path.realpath(path))  # Write through a link, rather than replace it.
    part = target.parent / f".minehunter-{os.urandom(4).hex()}.part"
    try:
        permissions = _permissions_to_keep(target)
        with part.open("xb") as file:
            if permissions is not None:
                with suppress(OSError):  # Some file systems have none.
                    part.chmod(permissions)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        part.replace(target)
    except OSError as error:
        with suppress(OSError):
            part.unlink()
        raise write_error(_NOT_WRITTEN, path, error) from error
    sync_folder(target.parent)


def _permissions_to_keep(path: Path) -> int | None:
    """None for a new file. Refuses what a rename would replace but a plain write would not."""
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        cause = Message("Files", "It is not a regular file.")
        raise ExplainedError(_NOT_WRITTEN.format(file=path.name, cause=cause))
    if not os.access(path, os.W_OK):
        raise PermissionError(EACCES, os.strerror(EACCES))
    return stat.S_IMODE(mode)
