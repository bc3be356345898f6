"""Finds where a picture's edges repeat both ways, as a board's do."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from minehunter_qt.engine.cancelling import Cancelled, stop_if
from minehunter_qt.features.screenshot.edges import BAND, Edges

SPACINGS = range(9, 49)
WINDOW = 256  # Each is judged alone, so that the rest of a desktop does not drown a small board.

_BINARY = b"0" + b"1" * 255

_Peaks = dict[int, float]  # by spacing


class Lead(NamedTuple):
    """A window of the picture, and the size of the squares that it may hold."""

    strength: float
    left: int
    top: int
    width: int
    height: int


def leads(upright: Edges, level: Edges, cancelled: Cancelled) -> Iterator[Lead]:
    columns = [_repeats(level, left, cancelled) for left in range(0, upright.width, WINDOW)]
    for row, top in enumerate(range(0, upright.height, WINDOW)):
        for column, across in enumerate(_repeats(upright, top, cancelled)):
            # Few programs stretch their squares, so that needs twice the strength.
            found = [
                Lead(
                    (strength * other) ** 0.5 / (1 + (abs(width - height) > 1)),
                    column * WINDOW,
                    top,
                    width,
                    height,
                )
                for width, strength in across.items()
                for height, other in columns[column][row].items()
                if abs(width - height) <= 1 + width / 8
            ]
            if found:
                yield _fundamental(found)
            if across and (down := columns[column][row]):
                yield from _stretched(across, down, column * WINDOW, top)


def _repeats(edges: Edges, top: int, cancelled: Cancelled) -> list[_Peaks]:
    """For each window in the row that begins at `top`."""
    stop_if(cancelled)
    starts = range(top, min(top + WINDOW, edges.height), BAND)
    lines = [edges.through(start, start + 3 * BAND).translate(_BINARY) for start in starts]
    windows = (
        b"".join(line[left : left + WINDOW] for line in lines) for left in range(0, edges.width, WINDOW)
    )
    return [_peaks(int(each, 2)) if b"1" in each else {} for each in windows]


def _peaks(bits: int) -> _Peaks:
    """Those of the autocorrelation, above its mean over one period."""
    matches = [(bits & bits >> lag).bit_count() for lag in range(SPACINGS.stop * 3 // 2)]
    sums = [0, *accumulate(matches)]
    heights = {lag: matches[lag] - (sums[lag + lag // 2 + 1] - sums[lag // 2 + 1]) / lag for lag in SPACINGS}
    return {
        lag: height**2 / matches[0]
        for lag, height in heights.items()
        if height > 0 and matches[lag - 1] <= matches[lag] >= matches[lag + 1]
    }


def _fundamental(found: list[Lead]) -> Lead:
    """Whatever repeats at a square's size also does at twice that, and may do so better."""
    best = max(found)
    for parts in (5, 4, 3, 2):
        width, height = best.width / parts, best.height / parts
        near = [each for each in found if max(abs(each.width - width), abs(each.height - height)) < 0.9]
        if near and max(near).strength > best.strength / 4:
            return max(near)._replace(strength=best.strength)
    return best


def _stretched(across: _Peaks, down: _Peaks, left: int, top: int) -> Iterator[Lead]:
    """Squares that are far from square, as buttons can be. So are a table's cells, so this is a weak lead."""
    width, height = (
        _fundamental([Lead(at, 0, 0, lag, lag) for lag, at in each.items()]) for each in (across, down)
    )
    if 1.15 < max(width.width / height.width, height.width / width.width) < 2.5:
        yield Lead((width.strength * height.strength) ** 0.5 / 4, left, top, width.width, height.width)
