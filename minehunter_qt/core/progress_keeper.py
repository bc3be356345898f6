"""Keeps the player's progress, and writes each step of it as it is made."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from minehunter_qt.core.job import Job
from minehunter_qt.core.retry import retry_timer
from minehunter_qt.core.tell_once import TellOnce
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.progress import Event, Progress
from minehunter_qt.storage.progress import ProgressFile


class ProgressKeeper(QObject):
    """Holds the progress, and reads it off the GUI thread whenever the file has changed.

    What the disk refuses still counts. It is tried again with the next step, after a while, and at Quit.
    """

    problem = Signal(object)  # Message
    was_read = Signal()
    changed = Signal()  # by a reading or a note
    waiting_changed = Signal(bool)  # whether something that the player asked for waits for a reading

    def __init__(self, data_folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.progress = Progress()
        self.today: Callable[[], date] = date.today
        self._file = ProgressFile(data_folder)
        self._stamp: tuple[int, ...] | None = ()  # of the file that `progress` agrees with
        self._writes = 0
        self._tell_once = TellOnce(self.problem.emit)
        self._then: Callable[[], object] | None = None
        self._reader = Job(self, holds_frame=True)
        self._retry = retry_timer(self, self.note)

    @property
    def is_reading(self) -> bool:
        return self._reader.is_busy

    def refresh(self) -> None:
        """Read the file if it is new to us, as when another window has added to it."""
        stamp = self._file.stamp()
        if not self._reader.is_busy and (stamp is None or stamp != self._stamp):
            self._reader.start(self._file.read, partial(self._on_read, stamp, self._writes))

    def when_fresh(self, then: Callable[[], object]) -> None:
        """Call `then` once `progress` is up to date, which may be at once."""
        self.cancel()
        self.refresh()
        if self._reader.is_busy:
            self._then = then
            self.waiting_changed.emit(True)
        else:
            then()

    def cancel(self) -> bool:
        """Drop what waits for a reading, and say whether anything did."""
        if was_waiting := self._then is not None:
            self._then = None
            self.waiting_changed.emit(False)
        return was_waiting

    def note(self, *events: Event) -> bool:
        """Count and write these steps, and say whether the disk now has every one."""
        for event in events:
            self.progress.add(event)
        has_lines = bool(events or self._file.waiting)
        was_fresh = self._stamp is not None and self._stamp == self._file.stamp()
        try:
            self._file.append(events)
            self._writes += has_lines
        except ExplainedError as error:
            self._retry.start()
            self._tell_once(error.message)
        if was_fresh:
            self._stamp = self._file.stamp()
        if events:
            self.changed.emit()
        return not self._file.waiting

    def close(self) -> None:
        self._reader.cancel()
        self.note()
        self._retry.stop()

    def _on_read(
        self, stamp: tuple[int, ...] | None, writes: int, read: tuple[Progress, Message | None]
    ) -> None:
        progress, problem = read
        if problem:
            self._tell_once(problem)
        if writes != self._writes:  # The reading may or may not have seen those.
            self._stamp = None
            self.refresh()
            return
        self.progress, self._stamp = progress, None if problem else stamp
        for event in self._file.waiting:
            progress.add(event)
        then = self._then
        self.cancel()
        self.was_read.emit()
        self.changed.emit()
        if then:
            then()
