"""How much work a job may do, and how it is stopped."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from typing import TypeVar

from minehunter_qt.engine.cancelling import Cancelled, never, stop_if
from minehunter_qt.engine.messages import ExplainedError, Message

# A unit of work is about a microsecond, and keeps at most about 40 bytes. Counting work and not time
# makes every answer the same on every machine.
DEFAULT_WORK = 2_500_000
_POLL_EVERY = 1_000

_Item = TypeVar("_Item")


class TooComplexError(ExplainedError):
    """A job has spent its whole budget without an answer."""

    def __init__(self) -> None:
        super().__init__(Message("Solver", "This position is too complex to work out exactly."))


class Budget:
    """The work that one job may still do."""

    def __init__(self, cancelled: Cancelled = never, work: int = DEFAULT_WORK) -> None:
        self._cancelled = cancelled
        self._left = work
        self._next_poll = work

    def spend(self, work: int) -> None:
        """Count some work. Raises CancelledError or TooComplexError when the job must stop."""
        self._left -= work
        if self._left <= self._next_poll:
            self._next_poll = self._left - _POLL_EVERY
            stop_if(self._cancelled)
        if self._left < 0:
            raise TooComplexError

    def each(self, items: Collection[_Item], work_each: int) -> Iterable[_Item]:
        """The items, paid for as they are taken, so that a long loop can be stopped part way."""
        work = work_each * len(items)
        if work > _POLL_EVERY:
            return self._in_batches(iter(items), work_each)
        self.spend(work)
        return items

    def _in_batches(self, items: Iterator[_Item], work_each: int) -> Iterator[_Item]:
        while batch := list(islice(items, 1 + _POLL_EVERY // work_each)):
            self.spend(work_each * len(batch))
            yield from batch

    @contextmanager
    def attempt(self, fraction: float) -> Iterator[Budget]:
        """A share of what is left. When it runs out the block ends, and the job goes on."""
        work = int(self._left * fraction)
        share = Budget(self._cancelled, work)
        with suppress(TooComplexError):
            yield share
        self.spend(work - max(share._left, 0))


def product_work(one: int, other: int) -> int:
    """The cost of multiplying two integers, which can run to thousands of digits."""
    return 1 + (one.bit_length() + 200) * (other.bit_length() + 200) // 400_000
