"""The straight edges in a picture."""

from __future__ import annotations

from functools import reduce
from operator import and_, or_

from PySide6.QtGui import QImage, QTransform

from minehunter_qt.features.screenshot.pixels import greys_of, resized, steps

# Averaging this many pixels along an edge keeps the faintest grid lines, and cancels a JPEG's noise.
BAND = 3

_CONTRASTS = (2, 5, 12, 28)  # in steps of two grey levels
STRONGEST = len(_CONTRASTS)
# A bit for each contrast and direction, so that one AND finds the edges that run through two bands.
_KINDS = bytes(
    sum(1 << 2 * index + (value > 128) for index, least in enumerate(_CONTRASTS) if abs(value - 128) >= least)
    for value in range(256)
)
_STRENGTH = bytes(value.bit_count() for value in range(256))
_IS_STRONG = bytes(value >= 1 << 4 for value in range(256))


class Edges:
    """The upright edges of a picture. Its level ones are those of the picture transposed."""

    def __init__(self, image: QImage, *, is_transposed: bool = False) -> None:
        self.width, self.height = image.width(), image.height()
        if is_transposed:
            self.width, self.height = self.height, self.width
            bands = resized(image, self.height // BAND, self.width).transformed(QTransform(0, 1, 1, 0, 0, 0))
        else:
            bands = resized(image, self.width, self.height // BAND)
        kinds = steps(greys_of(bands), 1).translate(_KINDS)
        self._bands = [
            int.from_bytes(kinds[start + 1 : start + self.width - 1], "little") << 8
            for start in range(0, len(kinds), len(kinds) // bands.height())
        ]

    def through(self, top: float, bottom: float) -> bytes:
        """For each x, the strength of any edge that runs all the way from top to bottom."""
        return reduce(and_, self._between(top, bottom)).to_bytes(self.width, "little").translate(_STRENGTH)

    def marks(self, top: float, bottom: float) -> bytes:
        """For each x, 1 if there is a strong edge anywhere from top to bottom."""
        return reduce(or_, self._between(top, bottom)).to_bytes(self.width, "little").translate(_IS_STRONG)

    def profile(self, top: float, bottom: float, length: float) -> list[int]:
        """For each x, how much there is between top and bottom of edges at least so long."""
        starts = range(int(max(top, 0)), int(min(bottom, self.height) - length) + 1, max(int(length / 2), 1))
        lines = [self.through(start, start + length) for start in starts]
        return list(map(sum, zip(bytes(self.width), *lines, strict=True)))

    def _between(self, top: float, bottom: float) -> list[int]:
        scale = len(self._bands) / self.height
        first = min(max(round(top * scale), 0), len(self._bands) - 1)
        return self._bands[first : max(round(bottom * scale), first + 1)]
