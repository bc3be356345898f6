"""The id of every game that has ended, so that no copy of its save can rank.

The history cannot do this job: it is written later, may be busy, and can be cleared. A line is
``["id",576]`` for a win after that many milliseconds, or ``["id",null]`` for a loss or an abandoned game.
A game's first line counts, and whatever cannot be read is passed over.
"""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path

from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.storage.journal import Journal

FILE_NAME = "endings-v1.jsonl"


class Endings:
    """The list of games that have ended.

    Quick enough for the GUI thread, and safe beside other running copies. Only `text` and `add` raise.
    """

    def __init__(self, data_folder: Path) -> None:
        self._journal = Journal(data_folder / FILE_NAME)

    def note(self, game_id: str, won_in_ms: int | None = None) -> bool:
        """Add a game's ending, and say whether the disk took it."""
        try:
            self._journal.append(f'["{game_id}",{"null" if won_in_ms is None else won_in_ms}]\n'.encode())
        except (OSError, ExplainedError):
            return False
        return True

    def text(self) -> bytes:
        """The whole file. Raises OSError."""
        with suppress(FileNotFoundError):
            return self._journal.path.read_bytes()
        return b""

    def add(self, lines: bytes) -> None:
        """Add endings from elsewhere. Raises OSError or ExplainedError."""
        self._journal.append(lines)

    def has_ended(self, game_id: str) -> bool:
        return self._first_ending(game_id) is not None

    def ended_otherwise(self, game_id: str, won_in_ms: int) -> bool:
        """Whether the game first ended in some other way than by this win."""
        return self._first_ending(game_id) not in (None, b"%d" % won_in_ms)

    def _first_ending(self, game_id: str) -> bytes | None:
        # A search is quicker than decoding, and finds a line that 1.1.0 wrote straight after a torn one.
        pattern = rb'\["%s",(null|\d+)\]' % re.escape(game_id.encode())
        with suppress(OSError):
            line = re.search(pattern, self.text())
            return line[1] if line else None
        return None
