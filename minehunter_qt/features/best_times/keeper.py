"""Best times for the window: what the score file last held, plus what is still on its way there."""

from __future__ import annotations

import os
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from minehunter_qt.core.job import Job
from minehunter_qt.core.player import player_name
from minehunter_qt.core.retry import retry_timer
from minehunter_qt.core.settings import Settings
from minehunter_qt.core.tell_once import TellOnce
from minehunter_qt.engine.game import Record
from minehunter_qt.engine.messages import ExplainedError, Message, sentences
from minehunter_qt.storage.names import clean_name, new_id
from minehunter_qt.storage.paths import Folders
from minehunter_qt.storage.scores.file import ScoreFile
from minehunter_qt.storage.scores.format import Contents
from minehunter_qt.storage.scores.outbox import Batch, Outbox
from minehunter_qt.storage.scores.path import resolve
from minehunter_qt.storage.scores.standings import Entry, Removal, Rename, Score, Standings, table_name

RANK_WAIT_MS = 200
QUIT_SECONDS = 0.9

_NO_FILE = Message(
    "Scores", "The score_file in “{file}” cannot be used, so correct it or choose a file in Preferences."
)


@dataclass(frozen=True)
class Ranking:
    """A top-ten win. It is no record, whatever its place, while the file's times are unknown.

    It `is_first` if no other time has ever ranked under its player's name.
    """

    score: Score
    place: int
    is_record: bool
    is_first: bool

    @property
    def asks_for_name(self) -> bool:
        return self.is_record or self.is_first


@dataclass(frozen=True)
class _SyncResult:
    """What came of writing to the score file and reading it. `contents` is None if it could not be read."""

    contents: Contents | None
    delivered: Sequence[Batch] = ()
    failure: Message | None = None


def _sync(file: ScoreFile, batches: Sequence[Batch], create: bool) -> _SyncResult:
    failure = None
    if batches or create:
        try:
            return _SyncResult(file.append([entry for batch in batches for entry in batch.entries]), batches)
        except ExplainedError as error:
            failure = error.message
    try:
        return _SyncResult(file.read() or Contents(), failure=failure)
    except ExplainedError as error:
        return _SyncResult(None, failure=failure or error.message)


def _find_file(texts: Sequence[str], home: Path, no_file: Message, why_unclear: Message) -> str:
    """Of a path with and without what may be a comment, the one that the disk bears out.

    Raises ExplainedError, with the reason that `Settings.score_files` gives no file.
    """
    if not texts:
        raise ExplainedError(no_file)
    try:
        whole, shorter = resolve(texts[0], home), resolve(texts[-1], home)
    except ExplainedError as error:
        raise ExplainedError(sentences(no_file, error.message)) from error
    if os.path.lexists(whole if whole.parent == shorter.parent else whole.parent):
        return texts[0]
    if os.path.isfile(shorter):  # noqa: PTH113  # Unlike Path's, it never raises.
        return texts[-1]
    raise ExplainedError(sentences(no_file, why_unclear))


def damage_in(path: Path, contents: Contents) -> Message | None:
    if not contents.damaged:
        return None
    count = len(contents.damaged)
    message = Message("Scores", "Skipped %n damaged line(s) in “{file}”, starting at line {line}.", "", count)
    return message.format(file=path.name, line=contents.damaged[0])


def no_answer_from(path: Path) -> Message:
    return Message("Scores", "“{file}” is not responding.").format(file=path.name)


class ScoreKeeper(QObject):
    """Keeps the best times. `standings` and `trouble` are always ready to show, until `changed`.

    `path` is None while it is not known which file the player meant. Times then wait in the outbox.
    """

    ranked = Signal(object)
    changed = Signal()
    problem = Signal(object)

    def __init__(self, folders: Folders, settings: Settings) -> None:
        super().__init__()
        self.home = folders.home
        self.standings = Standings()
        self.trouble: Message | None = None
        self._settings = settings
        self.path = self._chosen_path()
        self._outbox = Outbox(folders.data)
        self._pending: list[Batch] = []
        self._contents: Contents | None = None
        self._unranked: list[Score] = []
        self._last_win = ""
        self._tell_once = TellOnce(self.problem.emit)
        self._sync_again = False
        self._is_closed = False

        self._job = Job(self)
        self._job.stalled.connect(self._stalled)
        self._rank_timer = QTimer(self, singleShot=True, interval=RANK_WAIT_MS)
        self._rank_timer.timeout.connect(self._rank)
        self._retry_timer = retry_timer(self, self.refresh)
        self._failure: Message | None = None
        settings.changed.connect(self._setting_changed)

    @property
    def has_read_file(self) -> bool:
        return self._contents is not None

    def refresh(self) -> None:
        """Write what is pending and read the file again, in the background."""
        if self._is_closed:
            return
        if (path := self._chosen_path()) != self.path:
            self._job.cancel()
            self.path, self._contents, self._failure = path, None, None
            self._tell_once.forget_all()
        self._load_pending()
        self._sync_again = self._job.is_busy
        if not self._sync_again:
            self._start_sync(create=False)
        self._publish()

    def add_win(self, record: Record) -> None:
        """Keep a win. `ranked` follows if it is in the top ten, once the file answers or fails to."""
        header = record.header
        now = datetime.now(UTC).replace(microsecond=0)
        score = Score(
            header.id, table_name(header.level, header.mode), player_name(self._settings), now, record.time_ms
        )
        self._last_win = score.id
        self._unranked.append(score)
        self._send([score])
        self._rank_timer.start()

    def rename(self, game: str, text: str) -> None:
        """Correct a score's name. Correcting somebody else's does not make it the player's own."""
        score, name = self.standings.find(game), clean_name(text)
        if not score or not name or name == score.name:
            return
        if game == self._last_win or score.name == player_name(self._settings):
            self._settings.player_name = name
        self._send([Rename(new_id(), game, name)])

    def remove(self, game: str) -> None:
        """Take a time out for good. Its game stays in the history, under the name that it has."""
        self._send([Removal(new_id(), game)])

    def use_file(self, text: str, *, carry_over: bool) -> None:
        """Change the score file. Whatever is still pending goes to the new one in any case.

        Removals are carried over with the times, since the new file may hold a time that was removed here.
        """
        removals = [Removal(new_id(), game) for game in sorted(self.standings.removed)]
        entries: list[Entry] = [*self.standings.scores(), *removals]
        self._settings.score_file = text
        if carry_over and entries:
            self._send(entries)
        elif self.path is None:  # The text may be as it was, but is no longer in doubt.
            self.refresh()

    def close(self) -> None:
        """Create a missing file and write what is pending. What takes too long waits for the next run."""
        if self._is_closed:
            return
        self._is_closed = True
        self._rank_timer.stop()
        self._load_pending()
        self._start_sync(create=True)
        self._job.finish(QUIT_SECONDS)
        self._job.cancel()

    def _chosen_path(self) -> Path | None:
        texts = self._settings.score_files
        try:
            return resolve(texts[0], self.home) if len(texts) == 1 else None
        except ExplainedError:
            return None

    def _setting_changed(self, key: str) -> None:
        if key == "score_file":
            self.refresh()

    def _send(self, entries: Sequence[Entry]) -> None:
        self._outbox.add(entries)
        self.refresh()

    def _load_pending(self) -> None:
        self._outbox.save()
        self._pending = self._outbox.batches()

    def _start_sync(self, *, create: bool) -> None:
        self._retry_timer.stop()
        if self.path is None:
            texts, home, why = self._settings.score_files, self.home, self._settings.unclear_score_file
            no_file = _NO_FILE.format(file=self._settings.path)
            self._job.start(
                lambda _: _find_file(texts, home, no_file, why),
                lambda text: self.use_file(text, carry_over=False),
                lambda reason: self._on_synced(_SyncResult(None, failure=reason)),
            )
            return
        file, batches = ScoreFile(self.path, self.home), tuple(self._pending)
        self._job.start(lambda _: _sync(file, batches, create), self._on_synced)

    def _on_synced(self, result: _SyncResult) -> None:
        self._outbox.discard(result.delivered)
        if self._is_closed:
            return
        self._pending = [batch for batch in self._pending if batch not in result.delivered]
        self._contents = result.contents or self._contents
        self._failure = result.failure
        if self._sync_again:
            self._sync_again = False
            self._start_sync(create=False)
            self._publish()
            return
        if self._pending:
            self._retry_timer.start()
        elif not result.failure:
            self._tell_once.forget("unusable", "kept", "at risk")  # The next outage is news again.
        self._publish()
        self._rank()

    def _stalled(self) -> None:
        self._failure = no_answer_from(self.path or Path(self._settings.score_file))
        self._publish()

    def _rank(self) -> None:
        self._rank_timer.stop()
        wins, self._unranked = self._unranked, []
        for win in wins:
            if (score := self.standings.find(win.id)) and (place := self.standings.place(score)):
                is_first = list(self.standings.names.values()).count(score.name) == 1
                self.ranked.emit(Ranking(score, place, place == 1 and self.has_read_file, is_first))

    def _publish(self) -> None:
        contents = self._contents or Contents()
        waiting = (entry for batch in self._pending for entry in batch.entries)
        self.standings = Standings([*contents.entries, *waiting])
        troubles = self._troubles(contents)
        self.trouble = next(iter(troubles.values()), None)
        self.changed.emit()
        for topic, message in troubles.items():
            self._tell_once(message, topic)

    def _troubles(self, contents: Contents) -> dict[Hashable, Message]:
        """What is wrong now, worst first, by a topic that stays the same while the trouble lasts."""
        troubles: dict[Hashable, Message] = {}
        if self._failure and not self._pending:
            troubles["unusable"] = self._failure
        elif self._failure and self._outbox.is_durable:
            kept = Message("Scores", "{cause} Your times are kept, and will be written when they can be.")
            troubles["kept"] = kept.format(cause=self._failure)
        elif self._failure:
            at_risk = Message("Scores", "{cause} The data folder failed too, so quitting may lose new times.")
            troubles["at risk"] = at_risk.format(cause=self._failure)
        if self.path and (damage := damage_in(self.path, contents)):
            troubles[contents.damaged] = damage
        if self._outbox.set_aside:
            aside = Message("Scores", "A damaged file of unwritten times was set aside in “{folder}”.")
            troubles["set aside"] = aside.format(folder=str(self._outbox.folder))
        return troubles
