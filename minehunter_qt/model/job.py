"""Work off the GUI thread that can be cancelled: the solver, and reading or writing a file."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QObject

from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.model.background import Background

T = TypeVar("T")
Cancelled = Callable[[], bool]

# Most answers come this soon. Waiting for them puts them in the same frame as the move that asked.
_SAME_FRAME_SECONDS = 0.01


class Job(QObject):
    """One piece of work at a time. Starting another cancels it, and a cancelled one's answer is dropped."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._stop = Event()
        self._background = Background(self)
        self._background.finished.connect(self._deliver)

    @property
    def is_busy(self) -> bool:
        return self._background.is_busy

    def start(
        self,
        work: Callable[[Cancelled], T],
        done: Callable[[T], object],
        failed: Callable[[Message], object] | None = None,
    ) -> None:
        """`work` runs on another thread; `done` or `failed` is then called on this one."""
        self.cancel()
        self._stop = stop = Event()

        def cancelled() -> bool:
            time.sleep(0)  # Hands the interpreter to the GUI thread, which would otherwise wait 5 ms a turn.
            return stop.is_set()

        def run() -> Callable[[], object]:
            try:
                return partial(done, work(cancelled))
            except ExplainedError as error:
                if failed is None:
                    raise
                return partial(failed, error.message)

        self._background.start(run)

    def wait(self, seconds: float = _SAME_FRAME_SECONDS) -> bool:
        return self._background.wait(seconds)

    def cancel(self) -> None:
        self._stop.set()
        self._background.drop()

    def _deliver(self, answer: Callable[[], object]) -> None:
        answer()
