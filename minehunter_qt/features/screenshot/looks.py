"""How each square of a picture looks, and the groups that look alike."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import compress, pairwise
from math import dist, hypot, inf
from operator import itemgetter, sub
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from minehunter_qt.engine.cancelling import Cancelled, stop_if
from minehunter_qt.engine.levels import Level, Square
from minehunter_qt.features.screenshot.grid import PictureGrid
from minehunter_qt.features.screenshot.pixels import bytes_of, grey_image, greys_of, resized, steps
from minehunter_qt.features.screenshot.shapes import SIDE, Shape, bits_of, box_of, shape_of, unit

Colour = tuple[float, ...]

_AREA = SIDE * SIDE
_FAINTEST_INK = 11  # a step across two pixels, halved
_SIZE_OF_STEP = bytes(abs(value - 128) for value in range(256))
_MOST_SAMPLES = 24
_ALIKE, _SAME_PATCH = 1.0, 0.9
_MOST_GROUPS = 150


def _block(left: int, top: int, right: int, bottom: int) -> int:
    return sum((1 << right) - (1 << left) << row * SIDE for row in range(top, bottom))


_CORE, _HEART, _INSIDE = _block(9, 8, 23, 24), _block(11, 7, 21, 26), _block(1, 1, 31, 31)
_IS_CORE = bytes(_CORE >> pixel & 1 for pixel in range(_AREA))
# Most of them lie between where a bevel ends and where a glyph begins.
_GROUND = itemgetter(
    *(
        row * SIDE + column
        for row in range(4, 28)
        for column in range(4, 28)
        if (row + column) % (3 if min(row, column) < 7 or max(row, column) > 24 else 11) == 0
    )
)
_ENDS = (*range(4, 10), *range(22, 28))  # A tall digit reaches the middle of a side.
_SIDES = [
    itemgetter(*(depth * down + along * across for depth in depths for along in _ENDS))
    for down, across in ((SIDE, 1), (1, SIDE))
    for depths in ((2, 3), (28, 29))
]
# The lines of pixels in from each side, as far as a bevel or a gap may reach.
_RINGS = [
    [_block(0, at, SIDE, at + 1) if is_row else _block(at, 0, at + 1, SIDE) for at in depths]
    for is_row in (True, False)
    for depths in (range(7), range(SIDE - 1, SIDE - 8, -1))
]


class Look(NamedTuple):
    """A square's `ground` and `rim`, and any glyph on it."""

    ground: Colour
    rim: tuple[float, ...]  # how much lighter its top is than its bottom, its left than its right, and all than the ground
    shape: Shape = ()
    ink: Colour = ()  # less the ground
    size: tuple[float, ...] = ()

    def plate_distance(self, other: Look) -> float:
        rims = dist(self.rim, other.rim) / (18 + 0.6 * max(hypot(*self.rim), hypot(*other.rim)))
        return hypot(dist(self.ground, other.ground) / 30, rims)

    def tint_distance(self, other: Look) -> float:
        return dist(self.ink, other.ink) / (40 + max(hypot(*self.ink), hypot(*other.ink)))

    def glyph_distance(self, other: Look) -> float:
        tint = self.tint_distance(other)
        return hypot(dist(self.shape, other.shape) / 0.2, tint / 0.3, dist(self.size, other.size) / 7)

    def distance(self, other: Look) -> float:
        """Under 1 for two that look the same."""
        if bool(self.shape) != bool(other.shape):
            return inf
        plates = self.plate_distance(other)
        return hypot(plates / 2, self.glyph_distance(other)) if self.shape else plates * 2


class Group(NamedTuple):
    """Squares that look alike, the most typical first, and their mean look."""

    squares: tuple[Square, ...]
    look: Look


def groups_in(picture: QImage, grid: PictureGrid, cancelled: Cancelled) -> list[Group]:
    """The largest first. There are none if the squares are too various to be a board's."""
    looks, known = {}, dict[bytes, Look]()
    for square, tile in _tiles(picture, grid):
        stop_if(cancelled)
        pixels = bytes_of(tile)
        looks[square] = known[pixels] = known.get(pixels) or _look_of(tile, pixels)
    level = Level(grid.rows, grid.columns, 0)
    patches = [_group_of(each, looks) for each in _patches(looks, level)]
    largest = {square: len(squares) for squares, _ in patches for square in squares}
    # A patch beside a larger one is in some other state, such as under the pointer, and is judged alone.
    odd = [each for each in patches if any(largest.get(near, 0) > len(each.squares) for square in each.squares[:9] for near in level.neighbours(square))]
    groups = [each for each in patches if each not in odd]
    groups += [Group((square,), look) for square, look in looks.items() if look.shape]
    for alike in (_ALIKE * 0.7, _ALIKE):  # Means are steadier than single squares, so may be further apart.
        groups = list(_joined(_by_size(groups), looks, alike, cancelled))
    return _by_size(groups + odd) if groups else []


def _by_size(groups: list[Group]) -> list[Group]:
    return sorted(groups, key=lambda group: -len(group.squares))


def _patches(looks: dict[Square, Look], level: Level) -> Iterator[list[Square]]:
    """Plain squares that touch are all covered or all blank, though their colour may shade off or alternate."""
    left = {square for square, look in looks.items() if not look.shape}
    while left:
        left.remove((patch := [min(left)])[0])
        for square in patch:
            near = [at for at in left.intersection(level.block(square)) if looks[square].plate_distance(looks[at]) < _SAME_PATCH]
            patch += map(Square._make, near)
            left.difference_update(near)
        yield patch


def _group_of(members: list[Square], looks: dict[Square, Look]) -> Group:
    samples = members[:: 1 + len(members) // _MOST_SAMPLES]
    look = _mean([looks[square] for square in samples])
    typical = min(samples, key=lambda square: look.distance(looks[square]))
    return Group((typical, *sorted(set(members) - {typical})), look)


def _joined(groups: list[Group], looks: dict[Square, Look], alike: float, cancelled: Cancelled) -> Iterator[Group]:
    leaders: list[tuple[Look, list[Square]]] = []
    for squares, look in groups:
        stop_if(cancelled)
        gaps = [look.distance(leader) for leader, _ in leaders]
        if min(gaps, default=inf) < alike:
            leaders[gaps.index(min(gaps))][1].extend(squares)
        elif len(leaders) < _MOST_GROUPS:
            leaders.append((look, [*squares]))
        else:
            return
    yield from (_group_of(members, looks) for _, members in leaders)


def _mean(looks: Sequence[Look]) -> Look:
    if len(looks) == 1:
        return looks[0]
    parts = ([sum(each) / len(looks) for each in zip(*part, strict=True)] for part in zip(*looks, strict=True))
    ground, rim, shape, ink, size = parts
    return Look(tuple(ground), tuple(rim), unit(shape), tuple(ink), tuple(size))


def _tiles(picture: QImage, grid: PictureGrid) -> Iterator[tuple[Square, QImage]]:
    """Each square, at one size."""
    area = grid.bounds.toAlignedRect() & picture.rect()
    board = picture.copy(area)
    if board.width() > 1.5 * SIDE * grid.columns:  # A painter that shrinks by much drops pixels.
        board = resized(board, SIDE * grid.columns, SIDE * grid.rows)
    to_board = QTransform.fromScale(board.width() / area.width(), board.height() / area.height())
    to_board.translate(-area.left(), -area.top())
    for row in range(grid.rows):
        for column in range(grid.columns):
            tile = QImage(SIDE, SIDE, QImage.Format.Format_RGB32)
            box = to_board.mapRect(grid.box(Square(row, column)))
            tile.fill(board.pixel(box.center().toPoint()))
            with QPainter(tile) as painter:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawImage(QRectF(tile.rect()), board, box)
            yield Square(row, column), tile


def _look_of(tile: QImage, pixels: bytes) -> Look:
    channels = [pixels[start::4] for start in (2, 1, 0)]
    greys = greys_of(tile)
    grey, *ground = (sorted(samples := _GROUND(each))[len(samples) // 2] for each in (greys, *channels))
    top, bottom, left, right = (sum(samples := side(greys)) / len(samples) for side in _SIDES)
    plain = Look(tuple(ground), (top - bottom, left - right, (top + bottom + left + right) / 4 - grey))
    with QPainter(tile) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Difference)
        painter.fillRect(tile.rect(), QColor(*ground))
    ink = greys_of(tile)
    # A glyph has an outline, where a gloss only shades off.
    if not any(bits_of(steps(ink, reach).translate(_SIZE_OF_STEP), _FAINTEST_INK) & _CORE for reach in (1, SIDE)):
        return plain
    peak = max(*compress(ink, _IS_CORE), 2 * _FAINTEST_INK)
    glyph = _glyph(bits_of(ink, peak * 2 // 5 + 1))
    if glyph.bit_count() < 4:
        return plain
    box, strong = box_of(glyph), glyph & bits_of(ink, peak * 2 // 3) or glyph
    is_ink = f"{strong:b}"[::-1].replace("0", "\0").encode()
    colour = tuple(sum(compress(each, is_ink)) / strong.bit_count() - base for each, base in zip(channels, ground, strict=True))
    shape = shape_of(grey_image(ink.translate(_stretch(peak)), SIDE), box)
    return plain._replace(shape=shape, ink=colour, size=(box.width(), box.height()))


from functools import cache
@cache
def _stretch(peak: int) -> bytes:
    return bytes(round(255 * min(max((value / peak - 0.2) / 0.6, 0), 1)) for value in range(256))


def _glyph(ink: int) -> int:
    """The ink that is joined to the middle, once any lines along the sides are taken away."""
    inside = _INSIDE
    for lines in _RINGS:
        depth = max((index + 1 for index, line in enumerate(lines) if (ink & line).bit_count() > 25), default=0)
        inside &= ~sum(lines[:depth])
    ink &= inside
    glyph, before = ink & _HEART, 0
    while glyph != before:
        before, wide = glyph, glyph | glyph << 1 | glyph >> 1
        glyph = (wide | wide << SIDE | wide >> SIDE) & ink
    return glyph
