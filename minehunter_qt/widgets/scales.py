"""Round steps for a plot's scale."""

from __future__ import annotations

from itertools import count
from math import ceil

from minehunter_qt.core.text import clock_time

_STEPS_UNDER_A_MINUTE = (100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 30_000)


def round_step(span: float, most: int) -> int:
    """The smallest of 1, 2, 5, 10, 20… that crosses `span` in `most` steps."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step * most >= span))


def time_step(span_ms: float, most: int) -> int:
    """Like `round_step`, but round on a clock: 0:30 and 1:00, and not 0:50 and 1:40."""
    steps = (step for step in _STEPS_UNDER_A_MINUTE if step * most >= span_ms)
    return next(steps, 60_000 * round_step(span_ms / 60_000, most))


def shown_span(fastest: float, slowest: float) -> float:
    """The times that a scale must span. One or two wins must not get a scale in tenths of a second."""
    return max(slowest - fastest, fastest / 5)


def time_marks(fastest: float, slowest: float, most: int) -> range:
    """The round times of a scale that holds both, in about `most` steps."""
    step = time_step(shown_span(fastest, slowest), most)
    low = int(fastest // step * step)
    return range(low, max(ceil(slowest / step) * step, low + step) + 1, step)


def axis_time(time_ms: int, step: int) -> str:
    return clock_time(time_ms, 1 if step % 1000 else 0)
