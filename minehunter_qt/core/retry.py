"""The wait before a write that a disk has refused is tried again."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

RETRY_MS = 10_000


def retry_timer(owner: QObject, retry: Callable[[], object]) -> QTimer:
    """A timer to start after each failure. It calls `retry` once."""
    timer = QTimer(owner, singleShot=True, interval=RETRY_MS)
    timer.timeout.connect(retry)
    return timer
