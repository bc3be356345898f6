"""Keeps every game: in a save while it is unfinished, and then in the history."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from minehunter_qt.engine.game import Game, Record
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.moves import BoardChange
from minehunter_qt.engine.position import Status
from minehunter_qt.model.archiver import Archiver
from minehunter_qt.model.game_model import GameModel
from minehunter_qt.model.job import Job
from minehunter_qt.model.recounter import Recounter
from minehunter_qt.storage.endings import Endings
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.history.past import past_of
from minehunter_qt.storage.paths import Folders
from minehunter_qt.storage.saves import Save, Saves

# Long enough for an ending to be painted first.
_ARCHIVE_AFTER_MS = 30
_QUIT_SECONDS = 1.0


class GameKeeper(QObject):
    """Saves each move, in the order that `GameModel` gives, and hands ended games to the history.

    A save is deleted only when the history has its game, so at any moment one of them does. A save ends
    with its game: if Undo takes the ending back, play goes on in a new one.
    """

    archived = Signal()
    won = Signal(object)  # Record; after the win is painted, or in the next run if this one is killed first
    compared = Signal(str, object)  # a game's id, and the Past of its win
    problem = Signal(object)  # Message

    def __init__(self, folders: Folders, model: GameModel, player_name: Callable[[], str]) -> None:
        super().__init__()
        self.history = History(folders.data)
        self._model = model
        self._saves, self._endings = Saves(folders.saves), Endings(folders.data)
        # By game: the one in play, and one that Undo can bring back. None until the disk takes it.
        self._open: dict[str, Save | None] = {}
        self._ended: list[tuple[Record, Status, Save | None]] = []
        self._has_complained = self._is_closed = False
        self._history_check, self._comparison = Job(self), Job(self)
        self._archiver = Archiver(self.history, self._saves, player_name, self)
        self._archiver.archived.connect(self.archived)
        self._archiver.recovered.connect(self._on_recovered)
        self._archiver.notice.connect(self.problem)
        self._archiver.failed.connect(self._complain)
        self._soon = QTimer(self, singleShot=True, interval=_ARCHIVE_AFTER_MS)
        self._soon.timeout.connect(self._archive)
        model.recorded.connect(self._on_recorded)
        for signal in (model.state_changed, model.ticked, model.replacing):
            signal.connect(self._save_running_game)
        model.ended.connect(self._on_ended)
        model.discarded.connect(self._on_discarded)
        QTimer.singleShot(_ARCHIVE_AFTER_MS, self._archiver, self._archiver.write_next)
        self._recounter = Recounter(self.history, model, self)
        self._recounter.progressed.connect(self.archived)
        self._recounter.notice.connect(self.problem)

    def resume(self) -> None:
        """Show the newest unfinished game that no other window has open, if there is one."""
        told: list[Message] = []
        while True:
            save, record, problems = self._saves.resume([each.path for *_, each in self._ended if each])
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
                if record.can_rank:
                    self._look_for_earlier_ending(record.header.id)
                return
            self._archive_soon(record, status, save)

    def use_names(self, names: Mapping[str, str]) -> None:
        self._archiver.use_names(names)

    def close(self) -> None:
        self._soon.stop()
        self._history_check.cancel()
        self._recounter.close()
        self._archive()
        self._comparison.cancel()
        self._save_running_game()
        self._is_closed = True  # A second save of the same game would let it be played twice.
        while self._open:
            if save := self._open.popitem()[1]:
                save.close_as_newest()
        self._archiver.close(_QUIT_SECONDS)

    def _look_for_earlier_ending(self, game_id: str) -> None:
        """The save may be a copy, put back after its game had ended."""
        if self._endings.has_ended(game_id):
            self._model.count_as_retried(game_id)
            return
        history = self.history

        def on_answer(is_known: bool) -> None:
            if is_known and game_id in self._open:
                self._endings.note(game_id)
                self._model.count_as_retried(game_id)

        # Only the history knows of games that ended under 1.0.0. Its failures are told when it is written.
        self._history_check.start(lambda _: history.contains(game_id), on_answer, lambda _: None)

    def _on_recorded(self, change: BoardChange) -> None:
        # Making a save takes far longer than adding to one, and the first opening gives nothing away. So
        # that is painted first, and saved when the game's state is seen to change.
        if self._open.get(self._model.game.header.id) or change.after.status.is_over:
            self._save()

    def _save_running_game(self) -> None:
        if self._model.is_running:
            self._save()

    def _on_ended(self, record: Record) -> None:
        self._archive_soon(record, self._model.game.status, self._open.pop(record.header.id, None))

    def _on_discarded(self, record: Record) -> None:
        if record.header.id in self._open:
            save = self._open.pop(record.header.id)
            if save:
                save.retire()  # Now, since the move about to be shown may be on the same mines.
            self._archive_soon(record, Status.PLAYING, save)

    def _on_recovered(self, record: Record) -> None:
        """The disk that kept a win out of the history may have kept it out of the best times too."""
        if Game(record).status is Status.WON:
            self.won.emit(self._as_it_counts(record))

    def _save(self) -> None:
        if self._is_closed:
            return
        # A running game is saved with the time of the next tick, which is the next write. A crash is
        # thus charged the time that it may have hidden, and a pause or Quit puts the true time back.
        game, time_ms = self._model.game, self._model.clock.time_at_next_tick_ms
        try:
            if save := self._open.setdefault(game.header.id, None):
                save.append(
                    game.moves[save.move_count :], time_ms, self._model.recorder.samples[save.sample_count :]
                )
            else:
                self._open[game.header.id] = self._saves.create(
                    replace(self._model.record(), time_ms=time_ms)
                )
        except ExplainedError as error:
            self._complain(error.message)

    def _archive_soon(self, record: Record, status: Status, save: Save | None) -> None:
        self._endings.note(record.header.id, record.time_ms if status is Status.WON else None)
        self._ended.append((record, status, save))
        self._soon.start()

    def _archive(self) -> None:
        while self._ended:
            record, status, save = self._ended.pop(0)
            if status is Status.WON:
                record = self._as_it_counts(record)
                self._compare(record)
                self.won.emit(record)
            self._archiver.add(record, save.retire() if save else None)

    def _compare(self, win: Record) -> None:
        history, tell = self.history, partial(self.compared.emit, win.header.id)
        # A history that cannot be read is reported when it is written.
        self._comparison.start(lambda _: past_of(history, win), tell, lambda _: None)

    def _as_it_counts(self, win: Record) -> Record:
        """A copy of its save may have ended first, even in another window while this one was played."""
        if not (win.can_rank and self._endings.ended_otherwise(win.header.id, win.time_ms)):
            return win
        self._model.count_as_retried(win.header.id)
        return replace(win, header=win.header.as_retried())

    def _complain(self, reason: Message) -> None:
        if not self._has_complained:
            self._has_complained = True
            text = Message("GameKeeper", "{reason} You can play on, but your games may not be kept.")
            self.problem.emit(text.format(reason=reason))
