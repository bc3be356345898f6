"""Describes a glyph by the way that its outline faces in each zone, which varies little between fonts."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from math import hypot

from PySide6.QtCore import QRect

from minehunter_qt.features.screenshot.pixels import SIDE, channels_of, grey_image, greys_of, resized, steps

Shape = tuple[float, ...]  # of length 1, so that two are from 0 to 1.4 apart

_FRAME, _GLYPH = 20, 16
_ZONES, _DIRECTIONS = 5, 8
_NARROWEST = 0.6  # A 1 is not stretched into a block.
_RISING = bytes(max(value - 128, 0) * 2 for value in range(256))
_FALLING = bytes(min(max(128 - value, 0) * 2, 255) for value in range(256))
_DAMPED = [value**0.65 for value in range(256)]


def shape_of(ink: bytes, peak: int, box: QRect) -> Shape:
    """The shape within a box of a tile, whose greys are its ink, up to about `peak`."""
    width = min(round(_GLYPH * box.width() / (box.height() * _NARROWEST)), _GLYPH)
    glyph = resized(grey_image(ink.translate(_stretch(peak)), SIDE).copy(box), width, _GLYPH)
    greys = greys_of(glyph.copy((width - _FRAME) // 2, (_GLYPH - _FRAME) // 2, _FRAME, _FRAME))
    slopes = [steps(greys, reach) for reach in (1, _FRAME - 1, _FRAME, _FRAME + 1)]
    planes = grey_image(
        b"".join(each.translate(way) for each in slopes for way in (_RISING, _FALLING)), _FRAME
    )
    for zones in (_ZONES + 2, _ZONES):  # In two steps the zones overlap, so a stroke's place matters less.
        planes = resized(planes, zones, zones * _DIRECTIONS)
    return unit([_DAMPED[value] for value in channels_of(planes)[1]])


def unit(values: Sequence[float]) -> Shape:
    length = hypot(*values) or 1
    return tuple([value / length for value in values])


@cache
def _stretch(peak: int) -> bytes:
    """To full contrast, without the ground's own shading."""
    return bytes(round(255 * min(max((value / peak - 0.2) / 0.6, 0), 1)) for value in range(256))
