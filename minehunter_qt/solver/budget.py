"""How much work a job may do, and how it is stopped."""

from __future__ import annotations

from collections.abc import Callable

from minehunter_qt.engine.messages import ExplainedError, Message

# A unit of work is about a microsecond, and keeps at most about 40 bytes. Counting work and not time
# makes every answer the same on every machine.
DEFAULT_WORK = 2_500_000
_POLL_EVERY = 1_000


class CancelledError(Exception):
    """Nobody wants the answer any more."""


class TooComplexError(ExplainedError):
    def __init__(self) -> None:
        super().__init__(Message("Solver", "This position is too complex to work out exactly."))


class Budget:
    """The work that one job may still do."""

    def __init__(self, cancelled: Callable[[], bool] = lambda: False, work: int = DEFAULT_WORK) -> None:
        self._cancelled = cancelled
        self._left = work
        self._next_poll = work

    def spend(self, work: int) -> None:
        """Raises CancelledError or TooComplexError when the job must stop."""
        self._left -= work
        if self._left <= self._next_poll:
            self._next_poll = self._left - _POLL_EVERY
            if self._cancelled():
                raise CancelledError
        if self._left < 0:
            raise TooComplexError

    def share(self, fraction: float) -> Budget:
        """Set part of what is left aside, for an attempt that may run out without ending the job."""
        work = int(self._left * fraction)
        self._left -= work
        return Budget(self._cancelled, work)
