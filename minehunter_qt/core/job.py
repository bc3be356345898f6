"""The one way that work leaves the GUI thread."""

from __future__ import annotations

import time
from collections.abc import Callable
from random import Random
from threading import Event, Lock, Thread
from typing import Any, TypeVar

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.messages import ExplainedError, Message

T = TypeVar("T")

STALL_MS = 3000
# Most of the solver's answers come this soon.
FRAME_WAIT_SECONDS = 0.01
_SECONDS_BETWEEN_YIELDS = 0.001
# Jobs wait while this is held for a frame, in which each call to Qt would hand them the interpreter.
frame_lock = Lock()


def fork_random(random: Random) -> Random:
    """A generator for a job, seeded from this one. Two threads that shared one would not repeat a seed."""
    return Random(random.getrandbits(128))


class _Worker(Thread):
    """The thread of one piece of work.

    It is a daemon, so that a stalled share cannot hold up Quit. It may outlive Qt, so it holds nothing of it.
    """

    def __init__(self, work: Callable[[Cancelled], object]) -> None:
        super().__init__(daemon=True)
        self.should_stop = Event()
        self.result: object = None
        self.error: Exception | None = None
        self._work = work
        self._yield_at = 0.0

    def run(self) -> None:
        try:
            self.result = self._work(self._is_cancelled)
        except Exception as error:
            self.error = error

    def _is_cancelled(self) -> bool:
        if time.perf_counter() >= self._yield_at:
            time.sleep(0)  # Hands the interpreter to the GUI thread, which would otherwise wait 5 ms a turn.
            with frame_lock:
                self._yield_at = time.perf_counter() + _SECONDS_BETWEEN_YIELDS
        return self.should_stop.is_set()


class Job(QObject):
    """Runs one piece of work at a time on a thread. Starting another cancels it and drops its answer.

    An answer comes from the event loop and never from inside `start`, so signals go out in the same order
    however quick the work was. It is lost if the owner is deleted first: work whose outcome must be told
    needs an owner that outlives it.

    A job that `holds_frame` delays the next paint a little, so that a quick answer is part of it.
    """

    stalled = Signal()  # The work has taken STALL_MS, and goes on.
    _started = Signal()

    def __init__(self, owner: QObject, *, holds_frame: bool = False) -> None:
        super().__init__(owner)
        self._worker: _Worker | None = None
        self._callbacks: tuple[Callable[[Any], object], Callable[[Message], object] | None] | None = None
        self._age = QElapsedTimer()
        self._has_stalled = False
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._look_for_answer)
        if holds_frame:  # Qt handles a queued call before the paints that are due.
            self._started.connect(self._hold_frame, Qt.ConnectionType.QueuedConnection)

    @property
    def is_busy(self) -> bool:
        """Whether work has been started, and its answer is yet to be delivered or dropped."""
        return self._worker is not None

    def start(
        self,
        work: Callable[[Cancelled], T],
        done: Callable[[T], object],
        failed: Callable[[Message], object] | None = None,
    ) -> None:
        """Run `work` on another thread, where it must hold no QObject. `done` then gets its result here.

        `failed` gets the message of an ExplainedError. Any other error is a bug, and is raised here.
        """
        self.cancel()
        self._worker, self._callbacks, self._has_stalled = _Worker(work), (done, failed), False
        self._worker.start()
        self._age.start()
        self._timer.start(2)
        self._started.emit()

    def ask_to_stop(self) -> None:
        """Ask the work to stop, but still take its answer. The work must catch its own CancelledError."""
        if self._worker:
            self._worker.should_stop.set()

    def cancel(self) -> None:
        self.ask_to_stop()
        self._forget()

    def finish(self, seconds: float) -> None:
        """Block, for Quit, until this work and any that its answer starts is done, or the time is up."""
        deadline = time.monotonic() + seconds
        while self._deliver_within(deadline - time.monotonic()):
            pass

    def _hold_frame(self) -> None:
        self._deliver_within(FRAME_WAIT_SECONDS)

    def _look_for_answer(self) -> None:
        if self._deliver_within(0):
            return
        # Ever less often, so that a stalled job costs nothing and no answer is more than 3% late.
        self._timer.setInterval(min(2 + self._age.elapsed() // 32, 500))
        if not self._has_stalled and self._age.hasExpired(STALL_MS):
            self._has_stalled = True
            self.stalled.emit()

    def _deliver_within(self, seconds: float) -> bool:
        if self._worker is None or self._callbacks is None:
            return False
        worker, (done, failed) = self._worker, self._callbacks
        worker.join(seconds)
        if worker.is_alive():
            return False
        self._forget()
        if worker.error is None:
            done(worker.result)
        elif failed and isinstance(worker.error, ExplainedError):
            failed(worker.error.message)
        else:
            raise worker.error
        return True

    def _forget(self) -> None:
        self._worker = self._callbacks = None
        self._timer.stop()
