"""Marks on games that have been played further than the disk would take, so that they give no time later.

A mark is an empty file, which even a full disk takes. Where one folder is read-only, it goes in the next.
"""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

_PREFIX = "unsaved-v1-"


class Unsaved:
    """The marks, each named by a game's id or a daily board's date. Never raises."""

    def __init__(self, *folders: Path) -> None:
        self._folders = folders

    def __contains__(self, name: str) -> bool:
        return any(map(os.path.lexists, self._paths(name)))

    def names(self) -> set[str]:
        marks = (path for folder in self._folders for path in folder.glob(f"{_PREFIX}*"))
        return {path.name.removeprefix(_PREFIX) for path in marks}

    def add(self, name: str) -> None:
        for path in self._paths(name):
            with suppress(OSError):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.touch()
                return

    def discard(self, name: str) -> None:
        for path in self._paths(name):
            with suppress(OSError):
                path.unlink()

    def _paths(self, name: str) -> list[Path]:
        return [folder / f"{_PREFIX}{name}" for folder in self._folders]
