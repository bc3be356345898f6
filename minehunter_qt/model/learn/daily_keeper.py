"""Deals the daily board, and notes how each try at one begins and ends."""

from __future__ import annotations

from datetime import date
from functools import partial

from PySide6.QtCore import QObject, Signal

from minehunter_qt.engine.game import Game, Record
from minehunter_qt.engine.moves import BoardChange
from minehunter_qt.engine.position import Status
from minehunter_qt.engine.progress import DailyBegun, DailyEnded
from minehunter_qt.model.job import Job
from minehunter_qt.model.learn.progress_keeper import ProgressKeeper
from minehunter_qt.model.stage import Stage
from minehunter_qt.solver.daily import Daily, daily_board


class DailyKeeper(QObject):
    """A daily board is a game like any other, but for the day in its header.

    Each note is written before its move is painted, so a kill cannot take back a first try.
    """

    dealing_changed = Signal(bool)

    def __init__(self, stage: Stage, keeper: ProgressKeeper) -> None:
        super().__init__(keeper)
        self._stage, self._model, self._keeper = stage, stage.model, keeper
        self._dealer = Job(self, holds_frame=True)
        self._model.recorded.connect(self._on_recorded)
        self._model.ended.connect(self._note_ending)
        stage.board_replaced.connect(self.cancel)

    def play(self, day: date) -> None:
        if self._model.return_to_daily(day):
            self._stage.return_to_game()
        else:
            self._dealer.start(partial(daily_board, day), self._begin)
            self.dealing_changed.emit(True)

    def cancel(self) -> bool:
        """Stop dealing, and say whether a board was being dealt."""
        if was_busy := self._dealer.is_busy:
            self._dealer.cancel()
            self.dealing_changed.emit(False)
        return was_busy

    def _note_ending(self, record: Record) -> None:
        if day := record.header.day:
            time_ms = record.time_ms if Game(record).status is Status.WON else None
            self._keeper.note(DailyEnded(day, record.header.id, time_ms, record.is_assisted))

    def recover_win(self, record: Record) -> None:
        """The run that won it may have been killed before it could note that."""
        if record.header.day and not self._keeper.read().day(record.header.day).is_solved:
            self._note_ending(record)

    def _begin(self, daily: Daily) -> None:
        self.dealing_changed.emit(False)
        self._model.play_daily(
            daily.day, daily.layout, daily.start, not self._keeper.read().day(daily.day).is_tried
        )

    def _on_recorded(self, change: BoardChange) -> None:
        header = self._model.game.header
        if header.day and change.before.status is Status.READY is not change.after.status:
            self._keeper.note(DailyBegun(header.day, header.id))
