"""Moves ended games into the history, in order and off the GUI thread."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from minehunter_qt.core.answer import Answer
from minehunter_qt.core.job import Job
from minehunter_qt.core.retry import retry_timer
from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.game import Record
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.storage.disk import sync_file
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.saves import Saves


class _Ended(NamedTuple):
    """A game that waits for the history.

    One that an earlier run left has only its file, and one that could not be saved only its record.
    """

    record: Record | None
    file: Path | None


class HistoryWriter(QObject):
    """Writes to the history. What it refuses is tried again after a while, at Quit, and next run."""

    archived = Signal()
    recovered = Signal(object)  # Record that an earlier run left
    notice = Signal(object)  # Message
    failed = Signal(object)  # Message

    def __init__(
        self, history: History, saves: Saves, player_name: Callable[[], str], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._history, self._saves, self._player_name = history, saves, player_name
        self._waiting = deque(_Ended(None, file) for file in saves.retired())
        self._unsynced: list[Path] = []
        self._names: Mapping[str, str] = {}
        self._names_written: Mapping[str, str] = {}
        self._job = Job(self)
        self._retry = retry_timer(self, self.write_next)
        self.failed.connect(lambda _: self._retry.start())

    def add(self, record: Record, file: Path | None) -> None:
        """Write a game. `file` is its retired save, which is deleted once the history has it."""
        self._waiting.append(_Ended(record, file))
        if file:
            self._unsynced.append(file)
        self.write_next()

    def use_names(self, names: Mapping[str, str]) -> None:
        """Take the names that games are signed with, by id. The history follows them, now or later."""
        if names != self._names:
            self._names = names
            self.write_next()

    def write_next(self) -> None:
        if self._job.is_busy:
            return
        if self._waiting:
            self._write_game()
        elif self._names != self._names_written:
            self._write_names()

    def close(self, seconds: float) -> None:
        """Write for that long at most. What the history has not taken by then stays in its file."""
        self.write_next()
        self._job.finish(seconds)
        self._job.cancel()
        self._retry.stop()

    def _write_game(self) -> None:
        (record, file), history, saves = self._waiting[0], self._history, self._saves
        player, names = self._player_name(), self._names
        unsynced, self._unsynced = self._unsynced, []

        def work(_: Cancelled) -> Answer[Record]:
            for path in unsynced:
                sync_file(path)
            try:
                game = record or (saves.read_retired(file) if file else None)
            except ExplainedError as error:
                return Answer(reason=error.message)
            if game:
                history.add(game, names.get(game.header.id, player))
            return Answer(game)

        self._job.start(work, self._on_game_written, self.failed.emit)

    def _on_game_written(self, game: Answer[Record]) -> None:
        known, file = self._waiting.popleft()
        if game.reason:
            self.notice.emit(game.reason)
        elif game.value and file:
            if not known:
                self.recovered.emit(game.value)
            try:
                self._saves.delete(file)
            except ExplainedError as error:
                self.failed.emit(error.message)
        self._go_on()
        self.archived.emit()

    def _write_names(self) -> None:
        history, names = self._history, self._names

        def done(_: None) -> None:
            self._names_written = names
            self._go_on()

        # The names are safe in the score file, so a failure loses nothing and needs no telling.
        self._job.start(lambda _: history.rename(names), done, lambda _: None)

    def _go_on(self) -> None:
        for notice in self._history.take_notices():
            self.notice.emit(notice)
        self.write_next()
