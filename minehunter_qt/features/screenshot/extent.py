"""Decides how far a board reaches among lines that run past it, and whether it goes on unseen."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from math import inf
from operator import add
from statistics import fmean
from typing import NamedTuple

from minehunter_qt.features.screenshot.edges import STRONGEST, Edges
from minehunter_qt.features.screenshot.grid import Lines
from minehunter_qt.features.screenshot.lines import RIM, Span, spacing_of

_SLIVER = 0.15, 0.35  # of a square: past any bevel, and no further than a loose crop


class Sides(NamedTuple):
    """What the edges that run one way say of a square."""

    seen: int  # of its two sides
    strength: int  # of the first
    is_crossed: bool  # Something lies across a side that is not seen, as text would.
    is_marked: bool  # in the middle


def sides_in(edges: Edges, lines: Lines, strip: Span, faintest: int) -> list[Sides]:
    """For each square of one row, or of one column."""
    inset, rim = (strip[1] - strip[0]) * RIM, spacing_of(lines) * RIM
    middle = strip[0] + inset, strip[1] - inset
    strengths, marks = _strengths(edges, lines, *middle), edges.marks(*middle)

    def has_mark(start: float, stop: float) -> bool:
        return 1 in marks[max(round(start), 0) : max(round(stop), 0)]

    seen = [each >= faintest for each in strengths]
    crossed = [
        not is_seen and has_mark(x - rim / 2, x + rim / 2) for is_seen, x in zip(seen, lines, strict=True)
    ]
    return [
        Sides(
            seen[at] + seen[at + 1],
            strengths[at],
            crossed[at] or crossed[at + 1],
            has_mark(x + 1.5 * rim, end - 1.5 * rim),
        )
        for at, (x, end) in enumerate(pairwise(lines))
    ]


def squareness(upright: Sides, level: Sides) -> float:
    """Up to 1. Some programs draw no lines between open squares, so a glyph in the middle counts too."""
    seen = upright.seen + level.seen
    if seen == 4:
        return 1
    if upright.is_crossed or level.is_crossed or upright.is_marked != level.is_marked:
        return -0.3 if seen == 3 else -1.5
    return 0.6 if upright.is_marked else 0.3 if seen == 3 else -0.1


def best_rectangle(scores: list[list[float]], rows: range, columns: range) -> tuple[range, range]:
    """Its rows and columns, grown from the best that lies within the given ones."""
    best, seed = 0.0, (range(0), range(0))
    within = [line[columns.start : columns.stop] for line in scores[rows.start : rows.stop]]
    for top in range(0, len(within), 1 + len(within) // 8):
        sums = [0.0] * len(columns)
        for bottom in range(top, len(within)):
            sums = list(map(add, sums, within[bottom]))
            score, run = _best_run(sums, range(len(sums)))
            if score > best:
                best, seed = score, (rows[top : bottom + 1], columns[run.start : run.stop])
    (rows, columns), transposed = seed, list(zip(*scores, strict=True))
    # Where every square has its sides, a line that mostly has none is the margin. Elsewhere it may be blanks.
    is_ruled = best > 0.9 * len(rows) * len(columns)
    for _ in range(2):
        _, rows = _best_run([_worth(each[columns.start : columns.stop], is_ruled) for each in scores], rows)
        _, columns = _best_run(
            [_worth(each[rows.start : rows.stop], is_ruled) for each in transposed], columns
        )
    return rows, columns


def extended(edges: Edges, lines: Lines, others: Lines) -> list[float]:
    """The other lines, with one more for each whole square that these run on through, however faintly."""
    found = list(others)
    for step in (spacing_of(others), -spacing_of(others)):
        while -1 < found[-1] + step < edges.height + 1 and _run_on(edges, lines, found[-1], step, (0.3, 0.7)):
            found.append(found[-1] + step)
        found.reverse()
    return found


def goes_on(edges: Edges, crossing: Edges, lines: Lines, end: float, step: float, seen: Span) -> bool | None:
    """Whether the lines run on past the board's end, or None if what was searched ends too soon to tell."""
    if not 0 <= end + step * _SLIVER[1] <= edges.height:
        return None
    if _run_on(edges, lines, end, step, _SLIVER):
        return True
    if seen[0] <= end + step <= seen[1]:
        return False
    # A frame has a side, and is the same all along. Anything else may be a sliver of more squares.
    outside, rim = _strip(edges, end, step, _SLIVER), abs(step) * RIM
    near = slice(max(round(end - rim), 0), round(end + rim))
    has_side = fmean(any(crossing.through(at + rim, stop - rim)[near]) for at, stop in pairwise(lines)) > 0.8
    # As far out as the picture allows, which is past a JPEG's echo.
    depth = min((end if step < 0 else edges.height - end) / abs(step), 0.7)
    far = _strip(edges, end, step, (depth - 0.2, depth))
    has_lines = fmean(any(far[round(x - rim) : round(x + rim)]) for x in lines[1:-1]) > 0.6
    varies = has_lines or max(outside[round(lines[0] + rim) : round(lines[-1] - rim)]) > 1
    return False if has_side and not varies else None


def _run_on(edges: Edges, lines: Lines, end: float, step: float, depths: Span) -> bool:
    """Whether the edges in the last squares before the end are also found so far past it."""
    inside, outside, rim = (
        _strip(edges, end, -step, (0.3, 0.7)),
        _strip(edges, end, step, depths),
        abs(step) * RIM,
    )
    places = [slice(max(round(x - rim), 0), round(x + rim)) for x in lines[1:-1]]

    def matches(others: bytes) -> int:
        return sum(max(map(min, inside[at], others[at]), default=0) for at in places)

    by_chance = matches(outside[round(rim * 1.25) :])  # Text has edges everywhere.
    return matches(outside) - by_chance / 2 > matches(inside) / 2


def _strip(edges: Edges, end: float, step: float, depths: Span) -> bytes:
    return edges.through(*sorted(end + step * depth for depth in depths))


def _strengths(edges: Edges, lines: Lines, top: float, bottom: float) -> list[int]:
    """Of the edge at each line. The picture's own side counts as one."""
    found, rim = edges.through(top, bottom), spacing_of(lines) * RIM
    return [
        max(found[round(x - rim) : round(x + rim)], default=0) if rim < x < edges.width - rim else STRONGEST
        for x in lines
    ]


def _worth(line: Sequence[float], is_ruled: bool) -> float:
    """Little for the board's margin, so that the board is not joined to something else beyond it."""
    if is_ruled and sum(line) < 0:
        return -inf
    return sum(line) if max(line, default=0) > 0 else -len(line) / 2


def _best_run(values: Sequence[float], touching: range) -> tuple[float, range]:
    best, total, start = (0.0, range(0)), 0.0, 0
    for index, value in enumerate(values):
        if total <= 0:
            total, start = 0, index
        total += value
        if total > best[0] and start < touching.stop and index >= touching.start:
            best = total, range(start, index + 1)
    return best
