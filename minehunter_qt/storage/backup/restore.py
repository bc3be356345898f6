"""Restores a backup: all of it is checked, and then each store takes what it lacks.

Every write is whole or not at all, and adds nothing the second time. So restoring again completes a restore
that was killed or stopped.
"""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from pathlib import Path

from minehunter_qt.engine.game import Record
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.storage.backup import archive, games, history, progress, scores
from minehunter_qt.storage.backup.work import Home, Work, work_folder
from minehunter_qt.storage.disk import write_atomically
from minehunter_qt.storage.endings import Endings
from minehunter_qt.storage.formats.record import EXTENSION, encode
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.journal import NEWER, NewerVersionError
from minehunter_qt.storage.progress import ProgressFile
from minehunter_qt.storage.saves import Saves
from minehunter_qt.storage.scores.outbox import Outbox
from minehunter_qt.storage.scores.standings import Entry
from minehunter_qt.storage.unsaved import Unsaved


class Restore:
    """One restore. The window takes the `settings` from it, and what it holds of the game in play."""

    def __init__(self, home: Home, work: Work) -> None:
        self.settings: Mapping[str, str] = {}
        self.saves: list[Record] = []
        self.added_saves: list[Record] = []
        self.endings: Mapping[str, list[bytes]] = {}
        self.has_begun = False  # to change anything
        self._home, self._folders, self._work = home, home.folders, work
        self._dailies: dict[str, bytes] = {}  # by their files' names
        self._dates: dict[str, int] = {}  # when games were begun, by id
        self._steps: list[progress.Step] = []
        self._entries: Sequence[Entry] = ()

    def run(self, path: Path) -> None:
        """Raises ExplainedError, which gives the cause alone, or CancelledError."""
        with archive.Archive(path) as backup, work_folder(self._folders) as folder:
            manifest, copy = backup.manifest, History(folder)
            if manifest.settings_version > self._home.settings_version:
                raise NewerVersionError(NEWER)
            self._unpack(backup, copy)
            history.check_history(copy, self._work)
            history.upgrade(self._home.history, self._work)
            self._merge(manifest, copy)
            self.settings = manifest.settings

    def _unpack(self, backup: archive.Archive, copy: History) -> None:
        work, names = self._work, backup.manifest.files
        work.count(sum(map(backup.size_of, names)))
        self._entries = scores.decode_entries(backup.read(archive.SCORES))
        self._steps = progress.decode_steps(backup.read(archive.PROGRESS), work)
        self.endings = games.endings_in(backup.read(archive.ENDINGS))
        for name in names:
            if name.startswith((archive.SAVES, archive.DAILIES)):
                self._read_game(name, backup.read(name))
                work.advance(backup.size_of(name))
        with copy.file.path.open("wb") as file:
            for chunk in backup.chunks(archive.HISTORY):
                work.advance(file.write(chunk))

    def _read_game(self, name: str, data: bytes) -> None:
        is_save = name.startswith(archive.SAVES)
        try:
            record = (games.read_save if is_save else games.read_replay)(data, self._work)
        except NewerVersionError:
            raise
        except ExplainedError as error:
            raise archive.damaged(name) from error
        self._note_date(record)
        if is_save:
            self.saves.append(record)
        elif record.header.day:
            self._dailies[f"{record.header.day}{EXTENSION}"] = encode(record)

    def _note_date(self, record: Record) -> None:
        self._dates[record.header.id] = round(record.header.date.timestamp() * 1000)

    def _merge(self, manifest: archive.Manifest, copy: History) -> None:
        folders, work, endings = self._folders, self._work, Endings(self._folders.data)
        work.count(0)
        (progress_file := ProgressFile(folders.data)).text()  # If it cannot be used, nothing is changed.
        own_saves, _ = games.own_saves(Saves(folders.saves), work)
        own_endings = games.endings_in(endings.text())
        archived = history.dates_of(copy, work) | history.dates_of(self._home.history, work)
        for save in own_saves:
            self._note_date(save.record)
        both = own_endings.keys() & self.endings.keys()
        ended_otherwise = {game for game in both if own_endings[game][0] != self.endings[game][0]}

        # What keeps a game from ranking twice goes in before the games do.
        self.has_begun = True
        missing = (lines[len(own_endings.get(game, ())) :] for game, lines in self.endings.items())
        endings.add(b"".join(map(b"".join, missing)))
        for day in manifest.dailies_begun:
            Unsaved(folders.data, folders.config).add(str(day))
        progress.merge_progress(progress_file, self._steps, self._dates | archived, work)
        self._add_times(ended_otherwise)
        self._add_dailies()
        self._add_saves(own_saves, archived)
        history.HistoryMerge(self._home.history, copy, work).run()

    def _add_times(self, barred: Container[str]) -> None:
        """They wait in the data folder like any new time, so a score file that is away loses none."""
        outbox = Outbox(self._folders.data)
        own, _ = scores.own_entries(self._home.score_file, outbox)
        if entries := scores.new_entries(own, self._entries, barred):
            outbox.add_to_disk(entries)
            scores.count_entries(entries, self._work.tally)

    def _add_dailies(self) -> None:
        self._work.count(len(self._dailies))
        for name, data in self._dailies.items():
            if not (path := self._folders.dailies / name).exists():
                path.parent.mkdir(exist_ok=True)
                write_atomically(path, data)
                self._work.tally.dailies += 1
            self._work.advance()

    def _add_saves(self, own: list[games.Saved], archived: Container[str]) -> None:
        saves, here = Saves(self._folders.saves), {save.record.header.id: save for save in own}
        endings = games.endings_in(Endings(self._folders.data).text())
        for game, record in {record.header.id: record for record in self.saves}.items():
            undone = games.count_endings(record)
            # Only the history knows of games that ended under 1.0.0.
            has_ended = len(endings.get(game, ())) > undone or (game in archived and not undone)
            if save := here.get(game):
                self._work.tally.saves += save.is_unfinished and games.catch_up(saves, save.path, record)
            elif not has_ended:
                saves.put_behind(record)
                self.added_saves.append(record)
                self._work.tally.saves += 1
