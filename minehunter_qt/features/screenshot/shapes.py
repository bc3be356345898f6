"""Describes a glyph by the way that its outline faces in each part, which varies little between fonts."""

from __future__ import annotations

from functools import cache
from math import dist, hypot, inf

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QImage, QPainter, QPen
from PySide6.QtSvg import QSvgRenderer

from minehunter_qt.engine.position import FACE_OF, Face
from minehunter_qt.features.screenshot.pixels import bytes_of, grey_image, greys_of, resized, steps

Shape = tuple[float, ...]  # of length 1, so that two are from 0 to 1.4 apart

_SIDE, _MARGIN, _ZONES = 20, 2, 5
_NARROWEST = 0.6  # A 1 is not stretched into a block.
_RISING = bytes(max(value - 128, 0) * 2 for value in range(256))
_FALLING = bytes(min(max(128 - value, 0) * 2, 255) for value in range(256))
_ROOTS = [value**0.7 for value in range(256)]

# SVG paths, 60 wide and 100 high: round, flat-topped, serifed and blocky forms. One that ends in Z is filled.
_STROKES = {
    "0": ("M30 0C-10 0-10 100 30 100C70 100 70 0 30 0",),
    "1": (
        "M30 0V100",
        "M8 22L36 0V100",
        "M6 14L30 0V100M2 100H58",
        "M4 0H30V100M0 100H60",
        "M0 30L30 0V100M-12 100H72",
        "M14 8L32 0V100M12 100H52",
        "M12 0H36V100",
    ),
    "2": (
        "M2 24C4-8 58-8 58 26C58 50 20 68 0 100H62",
        "M0 10C24-8 58 0 56 28C54 50 24 74 2 100H62",
        "M0 0H60V50H0V100H60",
        "M0 20V12L10 0H50L60 12V32L0 76V100H62",
    ),
    "3": (
        "M2 18C12-8 56-4 56 24C56 42 40 47 24 47C44 47 60 54 60 74C60 106 8 108 0 80",
        "M2 6C60-16 76 44 20 47C84 46 68 118 0 94",
        "M4 0H56L24 42C76 36 72 126 0 90",
        "M0 0H60V100H0M16 50H60",
        "M0 0H46L60 12V38L48 50H20M48 50L60 62V88L46 100H0",
    ),
    "4": ("M48 100V0L0 70H66", "M4 0V56H60M56 0V100", "M18 0L2 52H66M50 0V100", "M26 0L0 70H66M48 36V100"),
    "5": (
        "M56 0H10L6 46C76 16 78 130 0 88",
        "M56 0H6V42C80 26 78 118 0 94",
        "M60 0H0V48H60V100H0",
        "M60 0H0V46H46L60 58V88L46 100H0",
    ),
    "6": (
        "M54 6C10-14 0 30 0 62C0 114 60 110 60 68C60 32 10 32 0 62",
        "M42 0C20 22 0 46 0 70C0 110 60 110 60 70C60 34 14 32 2 62",
        "M54 0H0V100H60V48H0",
    ),
    "7": ("M0 0H60L20 100", "M0 0H60V22L28 72V100", "M0 18V0H60C40 30 26 60 24 100", "M0 0H60V100"),
    "8": (
        "M30 46C-4 46-4 0 30 0C64 0 64 46 30 46C-10 46-10 100 30 100C70 100 70 46 30 46",
        "M30 48C-6 32-2 0 30 0C62 0 66 32 30 48C-12 64-8 100 30 100C68 100 72 64 30 48",
        "M0 0H60V100H0V0M0 50H60",
    ),
    "?": (
        "M2 22C4-8 56-8 56 22C56 44 28 44 28 66M28 98V100",
        "M2 6C60-16 74 34 26 50V64M26 98V100",
        "M0 20V0H56V36L28 52V64M28 98V100",
    ),
    "F": (
        "M48 0V100M48 0L0 25L48 50Z M10 100H80L48 80Z",
        "M48 0V84M48 0L0 25L48 50Z M28 82H68V90H86V100H10V90H28Z",
        "M0 0V100M0 0L66 28L0 56Z",
        "M10 0V100M-6 100H30M10 0L70 26L10 52Z",
        "M0 0V100M0 4H66V52H0Z",
        "M60 0V100M60 0L0 26L60 52Z",
        "M4 0L30 100M4 0L76 14L18 54Z",
        "M0 100V0H56M0 48H48",
        "M22 0L14 100M48 0L40 100M-4 32H70M-8 68H66",
    ),
    "*": (
        "M0 50A50 50 0 1 0 100 50A50 50 0 1 0 0 50Z",
        "M50 0V100M0 50H100M16 16L84 84M84 16L16 84M18 50A32 32 0 1 0 82 50A32 32 0 1 0 18 50Z",
        "M50 0V100M0 50H100M16 16L84 84M84 16L16 84",
    ),
}
_WEIGHTS = (9, 17, 27)


def shape_of(ink: QImage, box: QRect) -> Shape:
    """The shape within a box of a picture in which ink is white."""
    inner = _SIDE - 2 * _MARGIN
    width = min(round(inner * box.width() / (box.height() * _NARROWEST)), inner)
    glyph = resized(ink.copy(box), width, inner).copy((width - _SIDE) // 2, -_MARGIN, _SIDE, _SIDE)
    greys = greys_of(glyph)
    slopes = [steps(greys, reach) for reach in (1, _SIDE - 1, _SIDE, _SIDE + 1)]
    planes = b"".join(slope.translate(way) for slope in slopes for way in (_RISING, _FALLING))
    # Shrinking twice lets the zones overlap, so that a stroke's exact place matters less.
    zones = resized(resized(grey_image(planes, _SIDE), 7, 7 * 8), _ZONES, _ZONES * 8)
    values = [_ROOTS[value] for value in bytes_of(zones.convertToFormat(QImage.Format.Format_RGB32))[1::4]]
    return unit(values)


def unit(values: list[float]) -> Shape:
    length = hypot(*values) or 1
    return tuple([value / length for value in values])


def distances(shape: Shape) -> dict[Face, float]:
    """From each face's nearest form."""
    return {face: min(dist(shape, form) for form in forms) for face, forms in _forms().items()}


@cache
def _forms() -> dict[Face, list[Shape]]:
    return {
        FACE_OF[symbol]: [_drawn(path, weight) for path in paths for weight in _WEIGHTS]
        for symbol, paths in _STROKES.items()
    }


def _drawn(path: str, weight: int) -> Shape:
    lines, _, filled = path.partition("Z")
    parts = "".join(
        f'<path d="M{part}" fill="{"#fff" if "Z" in part else "none"}"/>' for part in path.split("M")[1:]
    )
    style = f'stroke="#fff" stroke-width="{weight * (0.6 if "Z" in path else 1)}" stroke-linejoin="round" stroke-linecap="square"'
    renderer = QSvgRenderer(f'<svg viewBox="-30 -30 160 160"><g {style}>{parts}</g></svg>'.encode())
    image = QImage(SIDE, SIDE, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.black)
    with QPainter(image) as painter:
        renderer.render(painter)
    greys = greys_of(image)
    return shape_of(grey_image(greys, SIDE), box_of(bits_of(greys, 128)))


SIDE = 32
_ROW = (1 << SIDE) - 1


@cache
def _from(least: int) -> bytes:
    return b"0" * least + b"1" * (256 - least)


def bits_of(greys: bytes, least: int) -> int:
    """The pixels that are at least so light, with the first as bit 0."""
    return int(greys.translate(_from(least))[::-1], 2)


def box_of(bits: int) -> QRect:
    top, bottom = ((bits & -bits).bit_length() - 1) // SIDE, (bits.bit_length() - 1) // SIDE
    for rows in (16, 8, 4, 2, 1):
        bits |= bits >> rows * SIDE
    bits &= _ROW
    left = (bits & -bits).bit_length() - 1
    return QRect(left, top, bits.bit_length() - left, bottom + 1 - top)
