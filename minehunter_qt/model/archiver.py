"""Moves ended games into the history, in order and off the GUI thread."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from minehunter_qt.engine.game import Record
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.model.job import Cancelled, Job
from minehunter_qt.storage.disk import sync_file
from minehunter_qt.storage.saves import Saves

if TYPE_CHECKING:
    from minehunter_qt.storage.history.games import History


class _Ended(NamedTuple):
    """A game that an earlier run left has only its file, and one that could not be saved only its record."""

    record: Record | None
    file: Path | None


class Archiver(QObject):
    """A game that the history refuses is offered again with the next one, at Quit, and by the next run."""

    archived = Signal()
    recovered = Signal(object)  # Record that an earlier run left
    notice = Signal(object)  # Message
    failed = Signal(object)  # Message

    def __init__(self, folder: Path, saves: Saves, player_name: Callable[[], str], parent: QObject) -> None:
        super().__init__(parent)
        self._folder, self._saves, self._player_name = folder, saves, player_name
        self._waiting = deque(_Ended(None, file) for file in saves.retired())
        self._unsynced: list[Path] = []
        self._job = Job(self)

    @cached_property
    def history(self) -> History:
        from minehunter_qt.storage.history.games import History

        return History(self._folder)

    def add(self, record: Record, file: Path | None) -> None:
        """`file` is the game's retired save, which is deleted once the history has the game."""
        self._waiting.append(_Ended(record, file))
        if file:
            self._unsynced.append(file)
        self.carry_on()

    def carry_on(self) -> None:
        if not self._waiting or self._job.is_busy:
            return
        (record, file), history, player = self._waiting[0], self.history, self._player_name()
        saves, unsynced, self._unsynced = self._saves, self._unsynced, []

        def work(_: Cancelled) -> Record | Message | None:
            for path in unsynced:
                sync_file(path)
            try:
                game = record or (saves.read_retired(file) if file else None)
            except ExplainedError as error:
                return error.message
            if game:
                history.add(game, player)
            return game

        self._job.start(work, self._on_done, self.failed.emit)

    def close(self, seconds: float) -> None:
        """What the history has not taken by then stays in its file."""
        deadline = time.monotonic() + seconds
        self.carry_on()
        while self._job.wait(deadline - time.monotonic()):
            pass
        self._job.cancel()

    def _on_done(self, game: Record | Message | None) -> None:
        known, file = self._waiting.popleft()
        if isinstance(game, Message):
            self.notice.emit(game)
        elif game and file:
            if not known:
                self.recovered.emit(game)
            try:
                self._saves.delete(file)
            except ExplainedError as error:
                self.failed.emit(error.message)
        for notice in self.history.take_notices():
            self.notice.emit(notice)
        self.carry_on()
        self.archived.emit()
