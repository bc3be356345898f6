"""One call at a time off the GUI thread, for work that may never return."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

STALL_MS = 3000


class Background(QObject):
    """Runs a function on a daemon thread, so that a stalled one holds up neither the next nor Quit.

    The thread may outlive this object and Qt itself, so it touches neither: a timer, which runs only
    while a call does, collects the result.
    """

    finished = Signal(object)
    stalled = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._future: Future[object] | None = None
        self._age = QElapsedTimer()
        self._has_stalled = False
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._collect)

    @property
    def is_busy(self) -> bool:
        return self._future is not None

    def start(self, work: Callable[[], object]) -> None:
        """Begin a call, and drop the result of any earlier one."""
        self._future = Future()
        self._has_stalled = False
        self._age.start()
        Thread(target=_run, args=(work, self._future), daemon=True).start()
        self._timer.start(2)

    def drop(self) -> None:
        self._future = None
        self._timer.stop()

    def wait(self, timeout: float) -> bool:
        """Block for `timeout` seconds at most, and deliver the result if it comes by then."""
        is_done = self._future is not None and bool(wait([self._future], timeout).done)
        if is_done:
            self._collect()
        return is_done

    def finish(self, timeout: float) -> None:
        """Block until the call has finished, or drop it after `timeout` seconds."""
        if not self.wait(timeout):
            self.drop()

    def _collect(self) -> None:
        future = self._future
        if future and future.done():
            self.drop()
            self.finished.emit(future.result())
            return
        self._timer.setInterval(min(2 + self._age.elapsed() // 4, 500))
        if not self._has_stalled and self._age.hasExpired(STALL_MS):
            self._has_stalled = True
            self.stalled.emit()


def _run(work: Callable[[], object], future: Future[object]) -> None:
    try:
        future.set_result(work())
    except Exception as error:  # A bug: it is raised again on the GUI thread, where bugs are shown.
        future.set_exception(error)
