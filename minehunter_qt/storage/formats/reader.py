"""How a feature reads its own kind of file or pasted text."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # This module is loaded at the launch.
    from minehunter_qt.storage.formats.source import Source


class Claim(NamedTuple):
    """What a feature has made of a file or a pasted text: the command to run, and its value."""

    command: str
    value: object
    is_board: bool = False  # It takes the game's place, and does not stand in front of it.


class Reader(NamedTuple):
    """`read` returns None for what is not its kind, and raises ExplainedError for a faulty one that is.

    Open lists the files with its `extensions`, which may have up to `most_bytes` if that is more than usual.
    If `read` is a command's name, such a file is not read, and the command is given its path.
    """

    read: Callable[[Source], Claim | None] | str
    extensions: tuple[str, ...] = ()
    most_bytes: int = 0
