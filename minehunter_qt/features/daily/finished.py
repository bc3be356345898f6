"""Each daily board as it last ended, in a replay file named for its day.

The history cannot do this job: it stops at a game's first ending, and can be cleared.
"""

from __future__ import annotations

from contextlib import suppress
from datetime import date
from pathlib import Path

from minehunter_qt.engine.game import Record
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.storage.disk import write_atomically
from minehunter_qt.storage.formats.record import EXTENSION, decode, encode


class FinishedDailies:
    """The folder of those files. Never raises, since the progress has the result and the history the game."""

    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / "dailies"

    def write(self, day: date, record: Record) -> None:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            write_atomically(self._path(day), encode(record), sync=False)

    def read(self, day: date) -> Record | None:
        with suppress(OSError, ExplainedError):
            return decode(self._path(day).read_bytes())
        return None

    def _path(self, day: date) -> Path:
        return self._folder / f"{day}{EXTENSION}"
