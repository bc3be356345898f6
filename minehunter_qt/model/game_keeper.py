"""Keeps every game: in a save while it is unfinished, and then in the history."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from minehunter_qt.engine.game import Game, Record
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.position import Status
from minehunter_qt.model.archiver import Archiver
from minehunter_qt.model.game_model import GameModel
from minehunter_qt.storage.paths import Folders
from minehunter_qt.storage.saves import Save, Saves

if TYPE_CHECKING:
    from minehunter_qt.storage.history.games import History

# Long enough for the move to be painted first.
_SAVE_AFTER_MS = 30
_QUIT_SECONDS = 1.0


class GameKeeper(QObject):
    """A save is deleted only when the history has its game, so at any moment one of them does.

    A save ends with its game. If Undo takes the ending back, play goes on in a new one.
    """

    archived = Signal()
    won = Signal(object)  # Record; after the win is painted, or in the next run if this one is killed first
    problem = Signal(object)  # Message

    def __init__(self, folders: Folders, model: GameModel, player_name: Callable[[], str]) -> None:
        super().__init__()
        self._model = model
        self._saves = Saves(folders.saves)
        # By game: the one in play, and one that Undo can bring back. None until the disk takes it.
        self._open: dict[str, Save | None] = {}
        self._ended: list[tuple[Record, Status, Save | None]] = []
        self._has_complained = self._is_closed = False
        self._archiver = Archiver(folders.data, self._saves, player_name, self)
        self._archiver.archived.connect(self.archived)
        self._archiver.recovered.connect(self._on_recovered)
        self._archiver.notice.connect(self.problem)
        self._archiver.failed.connect(self._complain)
        self._soon = QTimer(self, singleShot=True, interval=_SAVE_AFTER_MS)
        self._soon.timeout.connect(self._catch_up)
        model.cells_changed.connect(self._save_soon)
        model.state_changed.connect(self._save_soon)
        model.clock.ticked.connect(self._save_running_game)
        model.replacing.connect(self._save_running_game)
        model.ended.connect(self._on_ended)
        model.discarded.connect(self._on_discarded)
        QTimer.singleShot(_SAVE_AFTER_MS, self._archiver, self._archiver.carry_on)

    @property
    def history(self) -> History:
        return self._archiver.history

    def resume(self) -> None:
        """Show the newest unfinished game that no other window has open, if there is one."""
        told: list[Message] = []
        while True:
            save, record, problems = self._saves.resume()
            for problem in problems:
                if problem not in told:
                    told.append(problem)
                    self.problem.emit(problem)
            if record is None:
                return
            status = Game(record).status
            if status is Status.PLAYING:
                self._open[record.header.id] = save
                self._model.resume(record)
                return
            self._archive_soon(record, status, save)

    def close(self) -> None:
        self._soon.stop()
        self._catch_up()
        self._is_closed = True  # A second save of the same game would let it be played twice.
        while self._open:
            if save := self._open.popitem()[1]:
                save.shelve()
        self._archiver.close(_QUIT_SECONDS)

    def _save_soon(self) -> None:
        if self._model.is_running and not self._soon.isActive():
            self._soon.start()

    def _save_running_game(self) -> None:
        if self._model.is_running:
            self._save()

    def _on_ended(self, record: Record) -> None:
        self._save()  # Before the ending is painted, so that killing the program cannot take it back.
        self._archive_soon(record, self._model.game.status, self._open.pop(record.header.id, None))

    def _on_discarded(self, record: Record) -> None:
        if record.header.id in self._open:
            self._archive_soon(record, Status.PLAYING, self._open.pop(record.header.id))

    def _on_recovered(self, record: Record) -> None:
        """The disk that kept a win out of the history may have kept it out of the best times too."""
        if Game(record).status is Status.WON:
            self.won.emit(record)

    def _save(self) -> None:
        if self._is_closed:
            return
        game, time_ms = self._model.game, self._model.clock.time_ms
        try:
            if save := self._open.setdefault(game.header.id, None):
                save.append(game.moves[save.move_count :], time_ms)
            else:
                self._open[game.header.id] = self._saves.create(game.record(time_ms))
        except ExplainedError as error:
            self._complain(error.message)

    def _archive_soon(self, record: Record, status: Status, save: Save | None) -> None:
        self._ended.append((record, status, save))
        self._soon.start()

    def _catch_up(self) -> None:
        while self._ended:
            record, status, save = self._ended.pop(0)
            if status is Status.WON:
                self.won.emit(record)
            self._archiver.add(record, save.retire() if save else None)
        self._save_running_game()

    def _complain(self, reason: Message) -> None:
        if not self._has_complained:
            self._has_complained = True
            text = Message("GameKeeper", "{reason} You can play on, but your games may not be kept.")
            self.problem.emit(text.format(reason=reason))
