"""Fits a row of nearly even lines to a picture's edges."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from operator import sub
from statistics import linear_regression

from minehunter_qt.features.screenshot.edges import Edges
from minehunter_qt.features.screenshot.grid import Lines

Span = tuple[float, float]

RIM = 0.2  # How far from its line a square's side may be, as a share of the square: bevels and gaps.

_OVERHANG = 0.14  # How much of a square the picture may lack.
_SQUARES_BEYOND = 14
_NEIGHBOURS = 9


def tracked_lines(edges: Edges, span: Span, spacing: float, known: Span) -> list[float]:
    """Lines on the edges in that span, in step with those in the `known` one, and some way beyond it.

    Squares may differ by a pixel, so the lines are tracked as the beats of a tune are.
    """
    pad, reach = round(spacing * _OVERHANG), spacing * _SQUARES_BEYOND
    start, stop = max(round(known[0] - reach), 0), round(known[1] + reach)
    profile = [*[0] * pad, *edges.profile(*span, spacing / 2), *[0] * (pad + 1)][start:stop]
    smooth = _blurred(_blurred(profile, spacing / 7), spacing / 7)
    weights = list(map(sub, smooth, _blurred(smooth, spacing / 2)))  # Or closer lines would gain.
    near = range(max(round(known[0]) - start, 0), round(known[1]) + 2 * pad - start)
    peak = max(0.01, *weights[near.start : near.stop], 0)
    step = round(spacing)
    short, usual, long = ((each - spacing) ** 2 / 5 for each in (step - 1, step, step + 1))  # their strains
    best = [(0.0, -1)] * (step + 1)  # for a line at each x, after a lead-in: its score, and the line before
    for x, weight in enumerate(weights):
        total, before = max(
            (best[x][0] - long, x - 1), (best[x + 1][0] - usual, x), (best[x + 2][0] - short, x + 1)
        )
        best.append((total + max(min(weight / peak, 1), -1) * (1 if x in near else 0.4), before - step))
    del best[: step + 1]
    x, lines = max(range(len(best))[-step:], key=best.__getitem__), []
    while x >= 0:
        lines.append(start + _centred(profile, x, spacing * RIM) - pad + 0.5)
        x = best[x][1]
    return lines[::-1]


def evened(lines: Lines) -> list[float]:
    """Each line where its neighbours put it. The outer two have no say, since a frame draws them aside."""
    inner, found = range(1, len(lines) - 1), []
    for index in range(len(lines)):
        first = max(min(index - _NEIGHBOURS // 2, inner.stop - _NEIGHBOURS), inner.start)
        near = range(first, min(first + _NEIGHBOURS, inner.stop))
        slope, intercept = linear_regression(near, lines[near.start : near.stop])
        found.append(intercept + slope * index)
    return found


def spacing_of(lines: Lines) -> float:
    return (lines[-1] - lines[0]) / (len(lines) - 1)


def _centred(profile: Sequence[int], x: float, reach: float) -> float:
    """The middle of the edges near x, such as the two sides of a gap."""
    for _ in range(2):
        near = range(len(profile))[max(round(x - reach), 0) : round(x + reach) + 1]
        if weight := sum(profile[near.start : near.stop]):
            x = sum(at * profile[at] for at in near) / weight
    return x


def _blurred(values: Sequence[float], reach: float) -> list[float]:
    margin = [0] * max(round(reach), 1)
    sums, count = [0, *accumulate([*margin, *values, *margin])], 2 * len(margin) + 1
    return [(after - before) / count for before, after in zip(sums, sums[count:], strict=False)]
