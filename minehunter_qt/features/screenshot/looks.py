"""How each square of a picture looks: its plate, and any glyph on it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain, compress, product
from math import dist, hypot, inf
from operator import itemgetter, sub
from statistics import fmean, median_low
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from minehunter_qt.engine.cancelling import Cancelled, stop_if
from minehunter_qt.engine.levels import Square
from minehunter_qt.features.screenshot.grid import PictureGrid
from minehunter_qt.features.screenshot.pixels import (
    SIDE,
    bits_of,
    block,
    box_of,
    bytes_of,
    channels_of,
    greys_of,
    resized,
    steps,
)
from minehunter_qt.features.screenshot.shapes import Shape, shape_of, unit

Values = tuple[float, ...]

_FAINTEST_OUTLINE = 11  # a step across two pixels, halved
_FAINTEST_INK, _BOLD_INK = 18, 32
_SIZE_OF_STEP = bytes(abs(value - 128) for value in range(256))
_SMALL_GLYPH = 11  # pixels of a tile's height
_CORE, _HEART, _INSIDE = block(9, 8, 23, 24), block(11, 7, 21, 26), block(1, 1, 31, 31)
_AROUND_GLYPH = block(6, 6, 26, 26) ^ block(10, 9, 22, 23)
_IN_CORE = itemgetter(*(pixel for pixel in range(SIDE * SIDE) if _CORE >> pixel & 1))
# Most samples of the ground lie between where a bevel ends and where a glyph begins.
_GROUND = itemgetter(
    *(
        row * SIDE + column
        for row, column in product(range(4, 28), repeat=2)
        if (row + column) % (3 if min(row, column) < 7 or max(row, column) > 24 else 11) == 0
    )
)
# Samples of the top, bottom, left and right, near their ends, since a tall digit reaches the middle.
_SIDES = [
    itemgetter(*(depth * down + at * across for depth in depths for at in (*range(4, 10), *range(22, 28))))
    for down, across in ((SIDE, 1), (1, SIDE))
    for depths in ((2, 3), (28, 29))
]
# The lines of pixels in from each side, as far as a bevel or a gap may reach.
_RINGS = [
    [block(0, at, SIDE, at + 1) if is_row else block(at, 0, at + 1, SIDE) for at in depths]
    for is_row in (True, False)
    for depths in (range(7), range(SIDE - 1, SIDE - 8, -1))
]


class Look(NamedTuple):
    """A square's appearance. Its distances are scaled so that about 1 is where two stop looking the same."""

    ground: Values  # red, green and blue
    rim: Values  # the lightness of top less bottom, of left less right, and of all four less the ground
    relief: Values  # how much its shades vary, which tells plain squares apart
    shape: Shape = ()  # A plain square has none, nor any of the rest.
    ink: Values = ()  # the glyph's colour, less the ground's
    size: Values = ()
    blur: Values = ()  # a few pixels, which are steadier than the shape of a mark in many colours

    @property
    def bevel(self) -> float:
        """How raised it looks, lit from the upper left."""
        return max(min(self.rim[:2]), 0)

    def plate_distance(self, other: Look) -> float:
        rims = dist(self.rim, other.rim) / (18 + 0.6 * max(hypot(*self.rim), hypot(*other.rim)))
        return hypot(dist(self.ground, other.ground) / 30, rims)

    def ink_distance(self, other: Look) -> float:
        return dist(self.ink, other.ink) / (12 + 0.3 * max(hypot(*self.ink), hypot(*other.ink)))

    def blur_distance(self, other: Look) -> float:
        return dist(self.blur, other.blur) / 90 if self.blur and other.blur else self.distance(other)

    def distance(self, other: Look) -> float:
        if bool(self.shape) != bool(other.shape):
            return inf
        plates = self.plate_distance(other)
        if not self.shape:
            return hypot(
                plates * 2, dist(self.relief, other.relief) / (6 + 0.4 * max(*self.relief, *other.relief))
            )
        shapes, sizes = dist(self.shape, other.shape) / 0.2, dist(self.size, other.size) / 7
        return hypot(plates / 2, shapes, sizes, self.ink_distance(other))


def mean_look(looks: Sequence[Look]) -> Look:
    """Of some that are all plain, or none of them."""
    if len(looks) == 1:
        return looks[0]
    parts = (
        [sum(each) / len(looks) for each in zip(*part, strict=True)] for part in zip(*looks, strict=True)
    )
    mean = Look._make(map(tuple, parts))
    return mean._replace(shape=unit(mean.shape))


def looks_in(picture: QImage, grid: PictureGrid, cancelled: Cancelled) -> dict[Square, Look]:
    area = grid.bounds.toAlignedRect() & picture.rect()
    board = picture.copy(area)
    has_detail = board.width() > 1.5 * SIDE * grid.columns
    if has_detail:  # A painter that shrinks by much drops pixels.
        board = resized(board, SIDE * grid.columns, SIDE * grid.rows)
    to_board = QTransform.fromScale(board.width() / area.width(), board.height() / area.height())
    to_board.translate(-area.left(), -area.top())
    looks, known = {}, dict[bytes, Look]()
    for square in map(Square._make, product(range(grid.rows), range(grid.columns))):
        stop_if(cancelled)
        box = grid.box(square)
        if (pixels := bytes_of(tile := _tile(board, to_board.mapRect(box)))) not in known:
            look = _look_of(tile)
            if has_detail and look.shape and look.size[1] < _SMALL_GLYPH:
                inset = box.width() / 4
                closer = _look_of(_tile(picture, box.adjusted(inset, inset, -inset, -inset)))
                look = look._replace(shape=closer.shape, ink=closer.ink) if closer.shape else look
            known[pixels] = look
        looks[square] = known[pixels]
    return looks


def _tile(image: QImage, box: QRectF) -> QImage:
    tile = QImage(SIDE, SIDE, QImage.Format.Format_RGB32)
    # The picture may lack a sliver of it.
    tile.fill(image.copy(*box.center().toPoint().toTuple(), 1, 1).pixel(0, 0))
    with QPainter(tile) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(QRectF(tile.rect()), image, box)
    return tile


def _look_of(tile: QImage) -> Look:
    plate = _plate_of(tile)
    if plate.relief[0] > _FAINTEST_INK and _is_dithered(tile):
        plate = _plate_of(tile := resized(resized(tile, SIDE // 4, SIDE // 4), SIDE, SIDE))
    with QPainter(difference := tile.copy()) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Difference)
        painter.fillRect(tile.rect(), QColor(*map(int, plate.ground)))
    ink = greys_of(difference)
    # A glyph has an outline, where a gloss only shades off. A JPEG blurs that of a coloured one.
    peak = max(_IN_CORE(ink))
    least = _FAINTEST_OUTLINE if peak < _BOLD_INK else _FAINTEST_OUTLINE * 2 // 3
    if peak < _FAINTEST_INK or not _outline(ink, least) & _CORE:
        return plate
    if (glyph := _glyph(bits_of(ink, peak * 2 // 5 + 1))).bit_count() < 4:
        return plate
    colour = tuple(map(sub, _mean_colour(tile, glyph & bits_of(ink, peak * 2 // 3) or glyph), plate.ground))
    if hypot(*colour) < _FAINTEST_INK:  # Light and dark specks have cancelled out.
        return plate
    box, blur = box_of(glyph), tuple(bytes_of(resized(tile.copy(4, 4, 24, 24), 3, 3)))
    return plate._replace(
        shape=shape_of(ink, peak, box), ink=colour, size=(box.width(), box.height()), blur=blur
    )


def _is_dithered(tile: QImage) -> bool:
    specks = _outline(greys_of(tile), _FAINTEST_OUTLINE) & _AROUND_GLYPH
    return specks.bit_count() > 0.9 * _AROUND_GLYPH.bit_count()


def _mean_colour(tile: QImage, bits: int) -> Values:
    is_taken = f"{bits:b}"[::-1].replace("0", "\0").encode()
    return tuple(sum(compress(each, is_taken)) / bits.bit_count() for each in channels_of(tile))


def _plate_of(tile: QImage) -> Look:
    greys = greys_of(tile)
    sides = [side(greys) for side in _SIDES]
    samples = [_GROUND(each) for each in (greys, *channels_of(tile))]
    shades, outer = sorted(samples[0]), median_low(chain(*sides))
    if abs(shades[len(shades) // 2] - outer) > 25:
        # A huge digit outnumbers its ground, which is then known by reaching the sides.
        is_ground = [abs(shade - outer) < 12 for shade in samples[0]]
        if fmean(is_ground) > 0.2 and fmean(abs(shade - outer) < 12 for shade in chain(*sides)) > 0.45:
            samples = [tuple(compress(each, is_ground)) for each in samples]
    grey, *ground = map(median_low, samples)
    top, bottom, left, right = map(fmean, sides)
    rim = top - bottom, left - right, (top + bottom + left + right) / 4 - grey
    return Look(tuple(ground), rim, (shades[-len(shades) // 8] - shades[len(shades) // 8],))


def _outline(greys: bytes, least: int) -> int:
    across, down = (bits_of(steps(greys, reach).translate(_SIZE_OF_STEP), least) for reach in (1, SIDE))
    return across | down


def _glyph(ink: int) -> int:
    """The ink that is joined to the middle, once any lines along the sides are taken away."""
    ink_inside = ink & _INSIDE
    for lines in _RINGS:
        depths = (depth for depth, line in enumerate(lines, 1) if (ink & line).bit_count() > SIDE * 0.86)
        ink_inside &= ~sum(lines[: max(depths, default=0)])
    glyph, before = ink_inside & _HEART, 0
    while glyph != before:
        before, wide = glyph, glyph | glyph << 1 | glyph >> 1
        glyph = (wide | wide << SIDE | wide >> SIDE) & ink_inside
    return glyph
