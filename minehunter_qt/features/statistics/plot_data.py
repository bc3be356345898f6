"""Winning times, reduced to the few points and bars that a plot can show however many there are."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise
from statistics import median

from minehunter_qt.storage.history.games import EPOCH
from minehunter_qt.storage.history.statistics import Wins
from minehunter_qt.widgets.scales import shown_span, time_step

MOST_POINTS = 120
MOST_BARS = 20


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


def plot_data(wins: Wins) -> PlotData | None:
    if not (times := wins.times):
        return None
    points = min(len(times), MOST_POINTS)
    runs = [times[a:b] for a, b in pairwise(len(times) * n // points for n in range(points + 1))]
    records: list[int] = []
    for run in runs:
        records.append(min(run + records[-1:]))

    ranked = sorted(times)
    lower, upper = ranked[len(ranked) // 4], ranked[len(ranked) * 3 // 4]
    fence = max(upper + 3 * (upper - lower), 2 * upper)
    ceiling = next(time for time in reversed(ranked) if time <= fence)
    width = time_step(shown_span(ranked[0], ceiling), min(MOST_BARS, 4 + len(times) // 2))
    first, last = ranked[0] // width, ceiling // width
    is_open = ranked[-1] // width > last
    last += is_open
    counts = Counter(min(time // width, last) for time in times)
    return PlotData(
        wins=len(times),
        first_date=EPOCH + timedelta(milliseconds=wins.first_date_ms),
        last_date=EPOCH + timedelta(milliseconds=wins.last_date_ms),
        times=[median(run) for run in runs],
        records=records,
        ceiling=ceiling,
        bar_start=first * width,
        bar_width=width,
        bars=[counts[bar] for bar in range(first, last + 1)],
        last_bar_is_open=is_open,
    )
