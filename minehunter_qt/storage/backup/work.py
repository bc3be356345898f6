"""What making and restoring a backup share: a count of the steps, and a folder for a copy of the history."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from minehunter_qt.engine.cancelling import Cancelled, never, stop_if
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.storage.disk import PART_SUFFIX, write_error
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.journal import LOCK_SECONDS
from minehunter_qt.storage.locking import lock_file
from minehunter_qt.storage.paths import Folders
from minehunter_qt.storage.scores.file import ScoreFile

_PART_NOTE = "unfinished"
_UNUSABLE = Message("Backup", "The data folder “{folder}” cannot be used. {cause}")


class Home(NamedTuple):
    """Where a player's data is. There is no `score_file` while it is not known which was meant."""

    folders: Folders
    history: History
    score_file: ScoreFile | None
    settings_version: int


@dataclass
class Tally:
    """What has gone into a backup, or been added from one. `notes` are for the player too."""

    games: int = 0
    times: int = 0
    corrections: int = 0  # renames and removals of times
    progress: int = 0
    dailies: int = 0
    saves: int = 0
    settings: int = 0
    notes: list[Message] = field(default_factory=list, compare=False)


class Work:
    """A backup or a restore under way, which another thread may watch. `due` is 0 while it is unknown."""

    def __init__(self) -> None:
        self.cancelled: Cancelled = never
        self.done = self.due = 0
        self.tally = Tally()

    def count(self, due: int) -> None:
        """Begin a stage of that many steps."""
        self.done, self.due = 0, due

    def advance(self, steps: int = 1) -> None:
        self.done += steps
        stop_if(self.cancelled)


@contextmanager
def work_folder(folders: Folders) -> Iterator[Path]:
    """An empty folder, for one running copy at a time. An OSError in the block becomes an ExplainedError."""
    folder = folders.backup_work
    try:
        folders.data.mkdir(parents=True, exist_ok=True)
        with lock_file(folder.with_suffix(".lock"), LOCK_SECONDS):
            _remove(folder)
            folder.mkdir()
            try:
                yield folder
            finally:
                _remove(folder)
    except OSError as error:
        raise write_error(_UNUSABLE, folder, error) from error


def note_part(folder: Path, part: str) -> None:
    """Name a backup that is being written, so that after a kill it goes with the work folder."""
    (folder / _PART_NOTE).write_bytes(os.fsencode(part))


def tidy_up(folders: Folders) -> None:
    """Remove what a kill has left, unless another copy is at work. Never raises."""
    with suppress(ExplainedError), work_folder(folders):
        pass


def _remove(folder: Path) -> None:
    with suppress(OSError, ValueError):
        if (part := Path(os.fsdecode((folder / _PART_NOTE).read_bytes()))).suffix == PART_SUFFIX:
            part.unlink()
    shutil.rmtree(folder, ignore_errors=True)
