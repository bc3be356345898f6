"""Writes what the player has asked for, and tells how each write ended."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from minehunter_qt.core.job import Job
from minehunter_qt.engine.cancelling import Cancelled, CancelledError
from minehunter_qt.engine.messages import Message

_STOPPED = Message("FileWriter", "Stopped. Nothing was changed.")


class FileWriter(QObject):
    """Runs the writes that the player asks for.

    It outlives the dialogs that ask, and gives each write a job of its own, so no outcome is dropped.
    """

    began = Signal()
    succeeded = Signal(object)  # Message
    failed = Signal(object)  # Message

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        self._jobs: dict[Job, str] = {}
        self._failures = 0

    @property
    def is_busy(self) -> bool:
        return any(job.is_busy for job in self._jobs)

    @property
    def caption(self) -> str:
        """The caption of a write that is under way, or ""."""
        return next((caption for job, caption in self._jobs.items() if job.is_busy), "")

    def start(
        self, work: Callable[[Cancelled], Message], caption: str = "", failure: Message | None = None
    ) -> None:
        """Begin a write. `work` returns the sentence that tells of its success.

        `failure` has a field for the `cause`, and says what was not done, for a player who has moved on.
        """
        job = Job(self)
        self._jobs[job] = caption
        job.start(
            partial(_unless_stopped, work), partial(self._succeed, job), partial(self._fail, job, failure)
        )
        self.began.emit()

    def stop(self) -> None:
        for job in self._jobs:
            job.ask_to_stop()

    def finish(self, seconds: float) -> bool:
        """Wait that long for each write. Says whether they all ended, and ended well."""
        failures = self._failures
        for job in list(self._jobs):
            job.finish(seconds)
        return not self.is_busy and self._failures == failures

    def _succeed(self, job: Job, news: Message) -> None:
        self._forget(job)
        self.succeeded.emit(news)

    def _fail(self, job: Job, failure: Message | None, cause: Message) -> None:
        self._forget(job)
        self._failures += 1
        self.failed.emit(failure.format(cause=cause) if failure else cause)

    def _forget(self, job: Job) -> None:
        del self._jobs[job]
        job.deleteLater()


def _unless_stopped(work: Callable[[Cancelled], Message], cancelled: Cancelled) -> Message:
    try:
        return work(cancelled)
    except CancelledError:
        return _STOPPED
