"""Keeps every game: in a save while it is unfinished, and then in the history."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from minehunter_qt.engine.game import Game, Record
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.position import Status
from minehunter_qt.model.game_model import GameModel
from minehunter_qt.model.job import Job
from minehunter_qt.storage.paths import Folders
from minehunter_qt.storage.saves import Save, Saves

if TYPE_CHECKING:
    from minehunter_qt.storage.history import History

# Long enough for the move to be painted first.
_SAVE_AFTER_MS = 30
_QUIT_SECONDS = 1.0


class GameKeeper(QObject):
    """A save is deleted only when the history has its game, so at any moment one of them does."""

    archived = Signal()
    win_recovered = Signal(object)  # Record of a win that the last run had no time to deal with
    problem = Signal(object)  # Message

    def __init__(self, folders: Folders, model: GameModel, player_name: Callable[[], str]) -> None:
        super().__init__()
        self._folders, self._model, self._player_name = folders, model, player_name
        self._saves = Saves(folders.saves)
        self._open: dict[str, Save] = {}
        self._moves_saved: dict[str, int] = {}
        self._waiting: deque[Record] = deque()
        self._last_finished = ""
        self._has_complained = False
        self._archiver = Job(self)
        self._soon = QTimer(self, singleShot=True, interval=_SAVE_AFTER_MS)
        self._soon.timeout.connect(self._catch_up)
        model.cells_changed.connect(self._save_soon)
        model.state_changed.connect(self._save_soon)
        model.clock.ticked.connect(self._save_running_game)
        model.replacing.connect(self._save_running_game)
        model.finished.connect(self._on_finished)
        model.discarded.connect(self._on_discarded)

    @cached_property
    def history(self) -> History:
        from minehunter_qt.storage.history import History

        return History(self._folders.data)

    def resume(self) -> None:
        """Show the newest unfinished game that no other window has open, if there is one."""
        while True:
            found = self._saves.resume()
            for problem in found.problems:
                self.problem.emit(problem)
            if found.save is None or found.record is None:
                return
            record = found.record
            self._open[record.header.id], self._moves_saved[record.header.id] = found.save, len(record.moves)
            status = Game(record).status
            if status is Status.PLAYING:
                self._model.resume(record)
                return
            if status is Status.WON:
                self.win_recovered.emit(record)
            self._archive(record)

    def close(self) -> None:
        """What the history has not taken within a second stays in its save, for the next start."""
        self._soon.stop()
        self._catch_up()
        deadline = time.monotonic() + _QUIT_SECONDS
        while self._archiver.wait(deadline - time.monotonic()):
            pass
        self._archiver.cancel()
        while self._open:
            self._open.popitem()[1].close()

    def _save_soon(self) -> None:
        game = self._model.game
        if game.status.is_over and game.header.id in self._open:
            self._save_ending(game)
        elif game.status is Status.PLAYING and not self._soon.isActive():
            self._soon.start()

    def _save_ending(self, game: Game) -> None:
        """At once, before it is painted, so that killing the program cannot take a loss back."""
        if self._moves_saved[game.header.id] < len(game.moves):
            self._save(game, self._model.clock.time_ms)

    def _save_running_game(self) -> None:
        if self._model.is_running:
            self._save(self._model.game, self._model.clock.time_ms)

    def _on_finished(self, record: Record) -> None:
        self._last_finished = record.header.id
        if record.header.id not in self._open:
            self._save(self._model.game, record.time_ms)
        self._archive(record)

    def _on_discarded(self, record: Record) -> None:
        if record.header.id in self._open or record.header.id != self._last_finished:
            self._archive(record)

    def _save(self, game: Game, time_ms: int) -> None:
        game_id = game.header.id
        saved, self._moves_saved[game_id] = self._moves_saved.get(game_id, 0), len(game.moves)
        try:
            if game_id in self._open:
                self._open[game_id].append(game.moves[saved:], time_ms)
            else:
                self._open[game_id] = self._saves.create(game.record(time_ms))
        except ExplainedError as error:
            self._complain(error.message)

    def _archive(self, record: Record) -> None:
        self._waiting.append(record)
        self._soon.start()

    def _catch_up(self) -> None:
        self._save_running_game()
        self._archive_next()

    def _archive_next(self) -> None:
        if self._waiting and not self._archiver.is_busy:
            history, record, player = self.history, self._waiting[0], self._player_name()
            self._archiver.start(
                lambda _: history.add(record, player), self._on_archived, self._on_not_archived
            )

    def _on_archived(self, _: None) -> None:
        game_id = self._waiting.popleft().header.id
        is_played_on = game_id == self._model.game.header.id and self._model.is_running  # after Undo
        if not is_played_on:
            self._moves_saved.pop(game_id, None)
            try:
                if save := self._open.pop(game_id, None):
                    save.delete()
            except ExplainedError as error:
                self._complain(error.message)
        for notice in self.history.take_notices():
            self.problem.emit(notice)
        self._archive_next()
        self.archived.emit()

    def _on_not_archived(self, reason: Message) -> None:
        self._waiting.popleft()
        self._complain(reason)
        self._archive_next()

    def _complain(self, reason: Message) -> None:
        if not self._has_complained:
            self._has_complained = True
            text = Message("GameKeeper", "{reason} You can play on, but your games may not be kept.")
            self.problem.emit(text.format(reason=reason))
