"""Brings a player's replays from other programs into the history: first whose they are, then the games."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from minehunter_qt.engine.cancelling import Cancelled, CancelledError, stop_if
from minehunter_qt.engine.game import Record
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.storage.disk import cause_of
from minehunter_qt.storage.files import REPLAY_EXTENSIONS, UNREAD_REPLAYS, player_of, read_contents
from minehunter_qt.storage.formats.export import as_imported
from minehunter_qt.storage.history.games import Entry, History
from minehunter_qt.storage.history.upgrade import finish_upgrade

MOST_FILES = 200_000
MOST_LISTED = 500
_GAMES_A_WRITE = 50
# RAWVF is often saved as plain text.
_EXTENSIONS = (*REPLAY_EXTENSIONS, *UNREAD_REPLAYS, ".txt")
_TOO_MANY = Message(
    "Import", "There are over {limit} replays here. Import a folder of them at a time."
).format(limit=MOST_FILES)


class Skip(Enum):
    """Why a file added no game."""

    KNOWN = auto()
    OTHER_PLAYER = auto()
    NO_REPLAY = auto()
    UNREADABLE = auto()


@dataclass
class Importer:
    """Some files and folders, and how far their import has come. Another thread may watch its counts.

    It keeps a path for each replay, and never more than one write's worth of games.
    """

    places: Sequence[Path]
    languages: Sequence[str] = ()
    by_player: dict[str, list[str]] = field(default_factory=dict)
    done: int = 0
    due: int = 0  # Unknown while the folders are searched.
    added: int = 0
    skipped: Counter[Skip] = field(default_factory=Counter)
    unreadable: list[tuple[str, Message]] = field(default_factory=list)  # the first MOST_LISTED

    def find_players(self, cancelled: Cancelled) -> None:
        """Raises ExplainedError or CancelledError."""
        files: dict[str, None] = {}
        for file in self._files(cancelled):
            files[file] = None
            if len(files) > MOST_FILES:
                raise ExplainedError(_TOO_MANY)
        self.due = len(files)
        for done, file in enumerate(files):
            self.done = done
            try:
                player = player_of(Path(file), cancelled, self.languages)
            except ExplainedError as error:
                self._refuse(file, error.message)
                continue
            if player is None:
                self.skipped[Skip.NO_REPLAY] += 1
            else:
                self.by_player.setdefault(player, []).append(file)

    def add_to(self, history: History, players: Collection[str], cancelled: Cancelled) -> None:
        """Each write is one transaction. Those before a cancel or a failure stay. Raises ExplainedError."""
        files = [file for player, theirs in self.by_player.items() if player in players for file in theirs]
        self.skipped[Skip.OTHER_PLAYER] = sum(map(len, self.by_player.values())) - len(files)
        self.done, self.due = 0, len(files)
        try:
            finish_upgrade(history, cancelled)  # An old game is known only by the fingerprint that it gives.
        except CancelledError:
            return
        for first in range(0, len(files), _GAMES_A_WRITE):
            entries: list[Entry] = []
            with suppress(CancelledError):
                for file in files[first : first + _GAMES_A_WRITE]:
                    if record := self.replay_in(file, cancelled):
                        entries.append(Entry.of(as_imported(record), record.header.player, cancelled))
                    self.done += 1
            if entries:
                added = history.add_all(entries)
                self.added += added
                self.skipped[Skip.KNOWN] += len(entries) - added
            if cancelled():
                return

    def replay_in(self, file: str, cancelled: Cancelled) -> Record | None:
        """A file's game. A file that cannot be read is counted as skipped."""
        try:
            opened = read_contents(Path(file), cancelled, self.languages)
        except ExplainedError as error:
            self._refuse(file, error.message)
            return None
        return opened.record

    def _files(self, cancelled: Cancelled) -> Iterator[str]:
        """Any file that was named, and those of a folder that have a replay's extension."""
        for place in self.places:
            if not os.path.isdir(place):  # noqa: PTH112  Path's own raises on a name that is too long.
                yield str(place)
                continue
            for folder, inner, names in os.walk(place, onerror=self._refuse_folder):
                stop_if(cancelled)
                inner.sort()
                replays = sorted(name for name in names if name.lower().endswith(_EXTENSIONS))
                self.skipped[Skip.NO_REPLAY] += len(names) - len(replays)
                yield from (str(Path(folder, name)) for name in replays)

    def _refuse_folder(self, error: OSError) -> None:
        self._refuse(str(error.filename), cause_of(error))

    def _refuse(self, file: str, cause: Message) -> None:
        self.skipped[Skip.UNREADABLE] += 1
        if len(self.unreadable) < MOST_LISTED:
            self.unreadable.append((file, cause))
