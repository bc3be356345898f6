"""The game clock."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

# Only Windows counts sleep in Python's clocks. There, a longer gap between two readings is taken as sleep.
_SLEEP_GAP_SECONDS = 5.0


class Clock(QObject):
    """A stopwatch that ticks on each whole second, and has no timer while it is stopped."""

    ticked = Signal()

    def __init__(self, now: Callable[[], float] = time.perf_counter, platform: str = sys.platform) -> None:
        super().__init__()
        self._now, self._platform = now, platform
        self._counts_sleep = platform == "win32"
        self._seconds = 0.0
        self._read_at: float | None = None
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def time_ms(self) -> int:
        if self._read_at is not None:
            now = self._now()
            gap, self._read_at = now - self._read_at, now
            if not (self._counts_sleep and gap > _SLEEP_GAP_SECONDS):
                self._seconds += gap
        return round(self._seconds * 1000)

    @property
    def time_at_next_tick_ms(self) -> int:
        """The time of the next tick, which is the most that it can show before anyone hears from it."""
        return self.time_ms if self._read_at is None else (self.time_ms // 1000 + 1) * 1000

    def another(self) -> Clock:
        """A new stopwatch that reads the same source of time."""
        return Clock(self._now, self._platform)

    def start(self) -> None:
        if self._read_at is None:
            self._read_at = self._now()
            self._aim_at_next_second()

    def stop(self, at_ms: int | None = None) -> None:
        """Stop, showing `at_ms` if it is given."""
        self._seconds = (self.time_ms if at_ms is None else at_ms) / 1000
        self._read_at = None
        self._timer.stop()

    def _aim_at_next_second(self) -> None:
        self._timer.start(1000 - self.time_ms % 1000)

    def _tick(self) -> None:
        self._aim_at_next_second()
        self.ticked.emit()
