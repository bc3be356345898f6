"""A player's machines, as far as backups go: each is a home folder, with no window."""

import shutil
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

from minehunter_qt.engine.game import Game
from minehunter_qt.engine.position import Status
from minehunter_qt.storage.backup.games import own_saves
from minehunter_qt.storage.backup.make import back_up
from minehunter_qt.storage.backup.restore import Restore
from minehunter_qt.storage.backup.work import Home, Work
from minehunter_qt.storage.endings import Endings
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.paths import Folders
from minehunter_qt.storage.progress import ProgressFile
from minehunter_qt.storage.saves import Saves
from minehunter_qt.storage.scores.file import ScoreFile
from minehunter_qt.storage.scores.outbox import Outbox
from minehunter_qt.storage.scores.standings import Score, Standings
from tests.histories import played

SAMPLES = Path(__file__).with_name("samples")
BACKUP = SAMPLES / "backup-v1.mhbackup"
NEW_YEAR = datetime(2026, 1, 1, tzinfo=UTC)


def game(game_id, hour=0, result="won", time_ms=5000, **header):
    record = played(game_id, result, time_ms, **header)
    return replace(record, header=replace(record.header, date=NEW_YEAR + timedelta(hours=hour)))


class Machine:
    def __init__(self, folders, score_file=".HunterScores"):
        self.folders = folders = folders if isinstance(folders, Folders) else Folders.under(folders)
        folders.home.mkdir(exist_ok=True)
        self.history, self.progress = History(folders.data), ProgressFile(folders.data)
        self.saves, self.endings = Saves(folders.saves), Endings(folders.data)
        self.scores, self.outbox = ScoreFile(folders.home / score_file, folders.home), Outbox(folders.data)
        self.home = Home(folders, self.history, self.scores, 1)

    @classmethod
    def of_release(cls, release, root):
        shutil.copytree(SAMPLES / f"home-{release}", root)
        return cls(Folders(root, root / ".config/minehunter", root / ".local/share/minehunter", root / "log"))

    def finish(self, *records):
        """Keep them as the game would."""
        for record in records:
            game_id, is_win = record.header.id, Game(record).status is Status.WON
            self.endings.note(game_id, record.time_ms if is_win else None)
            self.history.add(record, "Ada")
            if is_win:
                self.scores.append([Score(game_id, "easy", "Ada", record.header.date, record.time_ms)])

    def leave(self, record):
        (save := self.saves.create(record)).close()
        return save

    def back_up(self, path=None, settings=None, work=None):
        path = path or self.folders.home.with_name(f"{self.folders.home.name}.mhbackup")
        back_up(self.home, settings or {}, "Ada", path, work or Work())
        return path

    def restore(self, path, work=None):
        """Returns what was added."""
        Restore(self.home, work := work or Work()).run(path)
        return work.tally

    def unfinished(self):
        return [save.record for save in own_saves(self.saves, Work())[0] if save.is_unfinished]

    def times(self):
        contents = self.scores.read()
        waiting = [entry for batch in self.outbox.batches() for entry in batch.entries]
        standings = Standings([*(contents.entries if contents else ()), *waiting])
        return [(score.id, score.name) for score in standings.scores()]

    def games(self):
        """Their ids, in the order that they were played."""
        return self.history.own_games()[::-1]

    def files(self):
        paths = (path for path in self.folders.home.rglob("*") if path.is_file() and path.suffix != ".lock")
        return {path: path.read_bytes() for path in paths}

    def state(self):
        """All that a player could see."""
        rows = self.history.file.rows(
            "SELECT id, data FROM games JOIN records USING (number) ORDER BY number"
        )
        dailies = {path.name: path.read_bytes() for path in self.folders.dailies.glob("*.mhreplay")}
        progress, problem = self.progress.read()
        unfinished = sorted(self.unfinished(), key=lambda record: record.header.id)
        endings = sorted(self.endings.text().split())
        return rows, self.times(), vars(progress), problem, unfinished, dailies, endings
