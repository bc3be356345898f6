"""Keeps every game: in a save while it is unfinished, and then in the history."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer, Signal

from minehunter_qt.core.game_model import GameModel, GameStore
from minehunter_qt.core.history_writer import HistoryWriter
from minehunter_qt.core.job import Job
from minehunter_qt.core.tell_once import TellOnce
from minehunter_qt.engine.game import Game, Origin, Record
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.moves import BoardChange
from minehunter_qt.engine.position import Status
from minehunter_qt.engine.trail import Sample, Trail
from minehunter_qt.storage.endings import Endings
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.history.upgrade import finish_upgrade
from minehunter_qt.storage.paths import Folders
from minehunter_qt.storage.saves import Save, Saves
from minehunter_qt.storage.unsaved import Unsaved

# Long enough for an ending to be painted first.
_ARCHIVE_AFTER_MS = 30
_UPGRADE_AFTER_MS = 1000  # It keeps clear of the launch.
_QUIT_SECONDS = 1.0


class GameKeeper(GameStore):
    """Saves each move, and hands ended games to the history.

    A save is deleted only when the history has its game, so at any moment one of them does. A save ends
    with its game: if Undo takes the ending back, play goes on in a new one.
    """

    archived = Signal()
    won = Signal(object)  # Record; after the win is painted, or in the next run if this one is killed first
    problem = Signal(object)  # Message

    def __init__(self, folders: Folders, model: GameModel, player_name: Callable[[], str]) -> None:
        super().__init__()
        self.history = History(folders.data)
        self._model = model
        self._saves, self._endings = Saves(folders.saves), Endings(folders.data)
        self.unsaved = Unsaved(folders.data, folders.config)
        # By game: the one in play, those set aside, and any that Undo can bring back. None until it is saved.
        self._open: dict[str, Save | None] = {}
        self._marked: set[str] = set()  # as unsaved, until their saves have caught up
        self._ended: list[tuple[Record, Status, Save | None]] = []
        self._is_closed = False
        self._tell_once = TellOnce(self.problem.emit)
        self._history_check = Job(self)
        self._history_writer = HistoryWriter(self.history, self._saves, player_name, self)
        self._history_writer.archived.connect(self.archived)
        self._history_writer.recovered.connect(self._on_recovered)
        self._history_writer.notice.connect(self.problem)
        self._history_writer.failed.connect(self._complain)
        self._soon = QTimer(self, singleShot=True, interval=_ARCHIVE_AFTER_MS)
        self._soon.timeout.connect(self._archive)
        self._first_save = QTimer(self, singleShot=True, interval=0)
        self._first_save.timeout.connect(self.save_time)
        model.stores.append(self)
        for signal in (model.state_changed, model.ticked):
            signal.connect(self._follow_clock)
        QTimer.singleShot(_ARCHIVE_AFTER_MS, self._history_writer, self._history_writer.write_next)
        self._upgrade = Job(self)
        QTimer.singleShot(_UPGRADE_AFTER_MS, self._upgrade, self._start_upgrade)
        model.state_changed.connect(self._pause_upgrade)

    def resume(self) -> None:
        """Show the newest unfinished game that no other window has open, if there is one.

        Behind a daily board waits the newest ordinary game.
        """
        if newest := self._take_newest(with_dailies=True):
            if newest.header.day and (ordinary := self._take_newest(with_dailies=False)):
                self._resume(ordinary)
            self._resume(newest)

    def resume_daily(self, day: date) -> bool:
        """Show the saved try at that day's board, and say whether there was one. Raises ExplainedError."""
        if (found := self._saves.resume_daily(day, self._paths_in_use())) and self._keep(*found):
            self._resume(found[1])
            return True
        return False

    def use_names(self, names: Mapping[str, str]) -> None:
        self._history_writer.use_names(names)

    def close(self) -> None:
        self._soon.stop()
        self._history_check.cancel()
        self._upgrade.cancel()
        self._archive()
        self.save_time()
        waiting = self._model.waiting.values()
        for record in waiting:
            self._write(record, record.trail.samples(), record.time_ms)  # The disk may have room again.
        self._is_closed = True  # A second save of the same game would let it be played twice.
        for record in waiting:
            if record.header.day and (save := self._open.pop(record.header.id, None)):
                save.put_aside()
        current = self._open.pop(self._model.game.header.id, None)
        for save in filter(None, [*self._open.values(), current]):
            save.close_as_newest()
        self._open.clear()
        self._history_writer.close(_QUIT_SECONDS)

    def _start_upgrade(self) -> None:
        def tell(_: None) -> None:
            for notice in self.history.take_notices():
                self.problem.emit(notice)

        if not self._is_closed:  # A history that cannot be used is reported when it is written.
            self._upgrade.start(partial(finish_upgrade, self.history), tell, lambda _: None)

    def _pause_upgrade(self) -> None:
        """Hold the history's upgrade while the clock runs, since a busy thread slows every click."""
        self.history.is_upgrade_paused = self._model.is_against_the_clock

    def _take_newest(self, *, with_dailies: bool) -> Record | None:
        while True:
            save, record, problems = self._saves.resume(self._paths_in_use(), with_dailies=with_dailies)
            for problem in problems:
                self._tell_once(problem)
            if save is None or record is None or self._keep(save, record):
                return record

    def _paths_in_use(self) -> list[Path]:
        return [save.path for save in [*self._open.values(), *(save for *_, save in self._ended)] if save]

    def _keep(self, save: Save, record: Record) -> bool:
        """Take charge of a save, and say whether its game is unfinished."""
        status = Game(record).status
        if status is Status.PLAYING:
            self._open[record.header.id] = save
        else:
            self._archive_soon(record, status, save)
        return status is Status.PLAYING

    def _resume(self, record: Record) -> None:
        """Resume a game, as retried if its save fell behind it or was put back after it had ended."""
        game_id, history = record.header.id, self.history
        if self._endings.has_ended(game_id) or game_id in self.unsaved:
            record = replace(record, header=record.header.as_retried())
        self._model.resume(record)

        def on_answer(is_known: bool) -> None:
            if is_known and game_id in self._open:
                self._endings.note(game_id)
                self._model.count_as_retried(game_id)

        if record.can_rank:
            # Only the history knows of games that ended under 1.0.0. It tells of failures when written.
            self._history_check.start(lambda _: history.contains(game_id), on_answer, lambda _: None)

    def save_move(self, change: BoardChange) -> None:
        if self._open.get(self._model.game.header.id) or change.after.status.is_over:
            self._save()
        elif change.before.status is Status.READY:
            # Making a save takes far longer than adding to one, and the first opening gives nothing away.
            # So that one move is painted first.
            self._first_save.start()
        else:
            self.save_time()

    def _follow_clock(self) -> None:
        if not self._first_save.isActive():
            self.save_time()

    def save_time(self) -> None:
        if self._model.is_running:
            self._save()

    def save_ending(self, record: Record) -> None:
        self._archive_soon(record, self._model.game.status, self._open.pop(record.header.id, None))

    def discard(self, record: Record) -> None:
        if record.header.id in self._open:
            save = self._open.pop(record.header.id)
            if save:
                save.retire()  # Now, since the move about to be shown may be on the same mines.
            self._archive_soon(record, Status.PLAYING, save)

    def _on_recovered(self, record: Record) -> None:
        """Announce an earlier run's win, which the disk may have kept out of the best times too."""
        if Game(record).status is Status.WON:
            self.won.emit(self._as_it_counts(record))

    def _save(self) -> None:
        # A running game is saved with the time of the next tick, which is the next write. A crash is
        # thus charged the time that it may have hidden, and a pause or Quit puts the true time back.
        model = self._model
        self._write(model.game, model.recorder.samples, model.clock.time_at_next_tick_ms)

    def _write(self, game: Game | Record, samples: Sequence[Sample], time_ms: int) -> None:
        if self._is_closed:
            return
        header = game.header
        save = self._open.setdefault(header.id, None)
        try:
            if save:
                save.append(game.moves[save.move_count :], time_ms, samples[save.sample_count :])
            else:
                record = Record(header, game.layout, tuple(game.moves), time_ms, Trail.of(samples))
                self._open[header.id] = self._saves.create(record)
        except ExplainedError as error:
            if save and header.origin is Origin.DEALT:
                self._marked.add(header.id)
                self.unsaved.add(header.id)
            self._complain(error.message)
        else:
            if header.id in self._marked:
                self._marked.remove(header.id)
                self.unsaved.discard(header.id)

    def _archive_soon(self, record: Record, status: Status, save: Save | None) -> None:
        game_id = record.header.id
        if not self._endings.note(game_id, record.time_ms if status is Status.WON else None) and save:
            self.unsaved.add(game_id)  # The save may not be retired either.
        self._ended.append((record, status, save))
        self._soon.start()

    def _archive(self) -> None:
        while self._ended:
            record, status, save = self._ended.pop(0)
            if status is Status.WON:
                record = self._as_it_counts(record)
                self.won.emit(record)
            self._history_writer.add(record, save.retire() if save else None)

    def _as_it_counts(self, win: Record) -> Record:
        """The win, as retried if a copy of its save ended first, even meanwhile in another window."""
        if not (win.can_rank and self._endings.ended_otherwise(win.header.id, win.time_ms)):
            return win
        self._model.count_as_retried(win.header.id)
        return replace(win, header=win.header.as_retried())

    def _complain(self, reason: Message) -> None:
        text = Message("GameKeeper", "{reason} You can play on, but your games may not be kept.")
        self._tell_once(text.format(reason=reason), "not kept")
