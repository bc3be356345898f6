"""The straight edges in a picture, and the spacings at which they repeat."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from itertools import accumulate
from operator import and_, or_
from typing import NamedTuple

from PySide6.QtGui import QImage, QTransform

from minehunter_qt.engine.cancelling import Cancelled, stop_if
from minehunter_qt.features.screenshot.pixels import greys_of, resized, steps

SPACINGS = range(9, 49)  # Larger squares are found in a smaller copy of the picture.
TILE = 256
# Averaging this many pixels along an edge keeps the faintest grid lines, and cancels a JPEG's noise.
_BAND = 3
_CONTRASTS = (2, 5, 12, 28)  # in steps of two grey levels
# A bit for each contrast and direction, so that one AND finds the edges that run through two bands.
_KINDS = bytes(
    sum((1 << 2 * index + (value > 128)) for index, least in enumerate(_CONTRASTS) if abs(value - 128) >= least)
    for value in range(256)
)
_STRENGTH = bytes(value.bit_count() for value in range(256))
_IS_STRONG = bytes(value >= 1 << 4 for value in range(256))
_BINARY = b"0" + b"1" * 255


class Edges:
    """The upright edges of a picture. The level ones are those of the picture transposed."""

    def __init__(self, image: QImage) -> None:
        self.width, self.height = image.width(), image.height()
        count = max(self.height // _BAND, 1)
        kinds = steps(greys_of(resized(image, self.width, count)), 1).translate(_KINDS)
        stride = len(kinds) // count
        self._bands = [
            int.from_bytes(kinds[start + 1 : start + self.width - 1], "little") << 8
            for start in range(0, len(kinds), stride)
        ]

    @classmethod
    def both_ways(cls, image: QImage) -> tuple[Edges, Edges]:
        return cls(image), cls(image.transformed(QTransform(0, 1, 1, 0, 0, 0)))

    def through(self, top: float, bottom: float) -> bytes:
        """For each x, the strength from 0 to 4 of any edge that runs all the way from top to bottom."""
        return reduce(and_, self._between(top, bottom)).to_bytes(self.width, "little").translate(_STRENGTH)

    def marks(self, top: float, bottom: float) -> bytes:
        """For each x, 1 if there is a strong edge anywhere from top to bottom."""
        return reduce(or_, self._between(top, bottom)).to_bytes(self.width, "little").translate(_IS_STRONG)

    def profile(self, top: float, bottom: float, length: float) -> list[int]:
        """For each x, how much there is between top and bottom of edges at least so long."""
        starts = range(int(max(top, 0)), int(min(bottom, self.height) - length) + 1, max(int(length / 2), 1))
        lines = [self.through(start, start + length) for start in starts]
        return list(map(sum, zip(bytes(self.width), *lines, strict=True)))

    def repeats(self, top: int) -> Iterator[dict[int, float]]:
        """For each tile in the row that begins at `top`, how well its edges repeat at each spacing."""
        starts = range(top, min(top + TILE, self.height), _BAND)
        lines = [self.through(start, start + 3 * _BAND).translate(_BINARY) for start in starts]
        for left in range(0, self.width, TILE):
            bits = int(b"".join(line[left : left + TILE] for line in lines), 2)
            yield _peaks(bits) if bits else {}

    def _between(self, top: float, bottom: float) -> list[int]:
        scale = len(self._bands) / self.height
        first = min(max(round(top * scale), 0), len(self._bands) - 1)
        return self._bands[first : max(round(bottom * scale), first + 1)]


class Lead(NamedTuple):
    """A tile in which edges repeat both ways, as a board's do."""

    strength: float
    left: int
    top: int
    width: int  # of a square
    height: int


def leads(upright: Edges, level: Edges, cancelled: Cancelled) -> Iterator[Lead]:
    """Tile by tile, so that the rest of a desktop does not drown a small board."""
    downs = []
    for left in range(0, upright.width, TILE):
        stop_if(cancelled)
        downs.append(list(level.repeats(left)))
    for row, top in enumerate(range(0, upright.height, TILE)):
        stop_if(cancelled)
        for column, across in enumerate(upright.repeats(top)):
            if across and (down := downs[column][row]):
                yield from _lead(across, down, column * TILE, top)


def _peaks(bits: int) -> dict[int, float]:
    """The autocorrelation at each spacing, above its mean over one period."""
    matches = [(bits & bits >> lag).bit_count() for lag in range(SPACINGS.stop * 3 // 2)]
    sums = [0, *accumulate(matches)]
    heights = {lag: matches[lag] - (sums[lag + lag // 2 + 1] - sums[lag // 2 + 1]) / lag for lag in SPACINGS}
    return {
        lag: height**2 / matches[0]
        for lag, height in heights.items()
        if height > 0 and matches[lag - 1] <= matches[lag] >= matches[lag + 1]
    }


def _lead(across: dict[int, float], down: dict[int, float], left: int, top: int) -> Iterator[Lead]:
    found = [
        Lead((across[width] * down[height]) ** 0.5, left, top, width, height)
        for width in across
        for height in down
        if abs(width - height) <= 1 + width / 8
    ]
    if best := max(found, default=None):
        # Whatever repeats at a square's width also does at twice that.
        for parts in (5, 4, 3, 2):
            fits = [each for each in found if max(abs(each[3] - best[3] / parts), abs(each[4] - best[4] / parts)) < 0.9]
            if fits and max(fits).strength > best.strength / 4:
                yield max(fits)._replace(strength=best.strength)
                return
        yield best
