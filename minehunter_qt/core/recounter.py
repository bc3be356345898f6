"""Finishes the history's upgrade in the background, a batch at a time."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from minehunter_qt.core.game_model import GameModel
from minehunter_qt.core.job import Job
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.history.recount import recount_some

_REST_MS = 1000


class Recounter(QObject):
    """It shares the interpreter with the window, so it keeps clear of the launch and of a running clock."""

    progressed = Signal()  # After the latest games, and after the last.
    notice = Signal(object)  # Message

    def __init__(self, history: History, model: GameModel, parent: QObject) -> None:
        super().__init__(parent)
        self._history, self._model = history, model
        self._batches = 0
        self._is_done = False
        self._job = Job(self)
        self._soon = QTimer(self, singleShot=True, interval=_REST_MS)
        self._soon.timeout.connect(self._count)
        model.state_changed.connect(self._wait_for_rest)
        self._wait_for_rest()

    def close(self) -> None:
        self._is_done = True
        self._soon.stop()
        self._job.cancel()

    def _wait_for_rest(self) -> None:
        self._job.cancel()
        self._soon.stop()
        if not self._is_done and (self._model.is_paused or not self._model.is_running):
            self._soon.start()

    def _count(self) -> None:
        # A history that cannot be used is reported when it is written.
        self._job.start(partial(recount_some, self._history), self._go_on, lambda _: self.close())

    def _go_on(self, found_any: bool) -> None:
        for notice in self._history.take_notices():
            self.notice.emit(notice)
        if found_any:
            self._count()
        else:
            self.close()
        if found_any != bool(self._batches):
            self.progressed.emit()
        self._batches += 1
