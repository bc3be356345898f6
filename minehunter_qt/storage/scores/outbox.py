"""Times that wait in the data folder until the score file has them.

Each batch is a small score file of its own, which appears whole and never changes. Running copies
therefore need no lock here: if two deliver the same batch, the second adds nothing.
"""

from __future__ import annotations

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.storage.disk import write_atomically
from minehunter_qt.storage.journal import NewerVersionError
from minehunter_qt.storage.names import new_id
from minehunter_qt.storage.scores.format import decode, encode_file
from minehunter_qt.storage.scores.standings import Entry

_SUFFIX = ".scores"


@dataclass(frozen=True)
class Batch:
    """Entries that were made together. Names sort oldest first."""

    name: str
    entries: tuple[Entry, ...]


class Outbox:
    """The batches that wait. One that the data folder refuses waits in memory."""

    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "pending-scores"
        self.set_aside: list[Path] = []
        self._unsaved: list[Batch] = []
        self._last_stamp = 0

    @property
    def is_durable(self) -> bool:
        """False while some entries are in memory only, because the data folder would not take them."""
        return not self._unsaved

    def add(self, entries: Sequence[Entry]) -> None:
        self._unsaved.append(self._new_batch(entries))
        self.save()

    def add_to_disk(self, entries: Sequence[Entry]) -> None:
        """As `add`, but raises OSError rather than keep them in memory."""
        self._write(self._new_batch(entries))

    def save(self) -> None:
        """Put on the disk whatever is in memory only, if it can be done."""
        with suppress(OSError):
            while self._unsaved:
                self._write(self._unsaved[0])
                del self._unsaved[0]

    def batches(self) -> list[Batch]:
        """What waits, from this copy of the game or any other, oldest first."""
        found = list(self._unsaved)
        with suppress(OSError):
            paths = [path for path in self.folder.iterdir() if path.suffix == _SUFFIX]
            found += filter(None, map(self._read, paths))
        return sorted(found, key=lambda batch: batch.name)

    def discard(self, batches: Sequence[Batch]) -> None:
        """Forget batches that the score file now holds."""
        self._unsaved = [batch for batch in self._unsaved if batch not in batches]
        for batch in batches:
            with suppress(OSError):
                (self.folder / batch.name).unlink()

    def _new_batch(self, entries: Sequence[Entry]) -> Batch:
        # Renames must stay in order though the clock stands still or is put back.
        self._last_stamp = max(time.time_ns(), self._last_stamp + 1)
        return Batch(f"{self._last_stamp:020}-{new_id()}{_SUFFIX}", tuple(entries))

    def _write(self, batch: Batch) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        # The window waits for this. The score file and the history, which come next, wait for the drive.
        write_atomically(self.folder / batch.name, encode_file(batch.entries), quick=True)

    def _read(self, path: Path) -> Batch | None:
        """A batch that only a newer version understands is left for it. A damaged one is set aside."""
        try:
            contents = decode(path.read_bytes(), path.name)
        except (OSError, NewerVersionError):
            return None
        except ExplainedError:
            contents = None
        if contents and contents.ignored:
            return None
        if contents and contents.entries and not contents.damaged:
            return Batch(path.name, contents.entries)
        with suppress(OSError):
            self.set_aside.append(path.replace(path.with_suffix(".damaged")))
        return None
