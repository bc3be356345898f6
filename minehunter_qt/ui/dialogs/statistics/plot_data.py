"""Winning times, reduced to the few points and bars that a plot can show however many there are."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from itertools import count, pairwise
from statistics import median

from minehunter_qt.storage.history.statistics import Summary

MOST_POINTS = 120
MOST_BARS = 20


def round_step(span: float, most: int, least: int = 1) -> int:
    """The smallest of 1, 2, 5, 10, 20… that is at least `least` and crosses `span` in `most` steps."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step >= least and step * most >= span))


@dataclass(frozen=True)
class PlotData:
    """The points and bars of the two plots. Times are in milliseconds."""

    wins: int
    first_date: datetime
    last_date: datetime
    times: list[float]  # each win's; or, if they are many, the median of each run of them
    records: list[int]  # the best time so far, at each of those points
    ceiling: int  # Slower times are drawn at the edge, so that one long lunch does not flatten the rest.
    bar_start: int
    bar_width: int
    bars: list[int]
    last_bar_is_open: bool


def plot_data(wins: list[Summary]) -> PlotData | None:
    if not wins:
        return None
    times = [win.time_ms for win in wins]
    points = min(len(times), MOST_POINTS)
    runs = [times[a:b] for a, b in pairwise(len(times) * n // points for n in range(points + 1))]
    records: list[int] = []
    for run in runs:
        records.append(min(run + records[-1:]))

    ranked = sorted(times)
    lower, upper = ranked[len(ranked) // 4], ranked[len(ranked) * 3 // 4]
    fence = max(upper + 3 * (upper - lower), 2 * upper)
    ceiling = next(time for time in reversed(ranked) if time <= fence)
    width = round_step(ceiling - ranked[0], min(MOST_BARS, 4 + len(times) // 2), least=100)
    first, last = ranked[0] // width, ceiling // width
    is_open = ranked[-1] // width > last
    last += is_open
    counts = Counter(min(time // width, last) for time in times)
    return PlotData(
        wins=len(wins),
        first_date=wins[0].date,
        last_date=wins[-1].date,
        times=[median(run) for run in runs],
        records=records,
        ceiling=ceiling,
        bar_start=first * width,
        bar_width=width,
        bars=[counts[bar] for bar in range(first, last + 1)],
        last_bar_is_open=is_open,
    )
