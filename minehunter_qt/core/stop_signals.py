"""Turns the system's requests to stop, such as a logout or Ctrl+C, into a Qt signal."""

from __future__ import annotations

import os
import signal
import sys

from PySide6.QtCore import QObject, QSocketNotifier, Signal


class StopSignals(QObject):
    """Turns the system's request to stop into a Qt signal.

    Takes only signals that would kill the program: one that is ignored, as under nohup, stays so.
    """

    received = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._taken: list[int] = []
        if sys.platform != "win32":  # There a logout arrives as a message, and Qt quits.
            stops = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT)
            self._taken = [stop for stop in stops if signal.getsignal(stop) is signal.SIG_DFL]
        if not self._taken:
            return
        # Python runs a handler only when it next runs anything, so the event loop has to be woken.
        self._reader, self._writer = os.pipe()
        os.set_blocking(self._writer, False)
        self._earlier_writer = signal.set_wakeup_fd(self._writer)
        self._notifier = QSocketNotifier(self._reader, QSocketNotifier.Type.Read, self)
        self._notifier.activated.connect(self._read)
        for stop in self._taken:
            signal.signal(stop, lambda *_: None)

    def close(self) -> None:
        if self._taken:
            while self._taken:
                signal.signal(self._taken.pop(), signal.SIG_DFL)
            signal.set_wakeup_fd(self._earlier_writer)
            self._notifier.setEnabled(False)
            os.close(self._reader)
            os.close(self._writer)

    def _read(self) -> None:
        if os.read(self._reader, 1)[0] in self._taken:
            self.received.emit()
