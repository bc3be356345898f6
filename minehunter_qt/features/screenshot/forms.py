"""The forms that digits and marks take, as strokes, so that no font and no program's artwork is needed."""

from __future__ import annotations

from functools import cache
from math import dist

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from minehunter_qt.engine.position import FACE_OF, Face
from minehunter_qt.features.screenshot.pixels import SIDE, bits_of, box_of, greys_of, resized
from minehunter_qt.features.screenshot.shapes import Shape, shape_of

# SVG paths, about 60 wide and 100 high: round, flat-topped, serifed and blocky. A part with a Z is filled.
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
        "M0 12L20 0H50V100H20V32H0Z",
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
    "7": (
        "M0 0H60L20 100",
        "M0 0H60V22L28 72V100",
        "M0 18V0H60C40 30 26 60 24 100",
        "M0 0H60V100",
        "M0 0H60V26L30 80V100",
        "M0 0H60L24 100M14 52H56",
    ),
    "8": (
        "M30 46C-4 46-4 0 30 0C64 0 64 46 30 46C-10 46-10 100 30 100C70 100 70 46 30 46",
        "M30 48C-6 32-2 0 30 0C62 0 66 32 30 48C-12 64-8 100 30 100C68 100 72 64 30 48",
        "M0 0H60V100H0V0M0 50H60",
    ),
    "?": (
        "M2 22C4-8 56-8 56 22C56 44 28 44 28 66M28 98V100",
        "M2 6C60-16 74 34 26 50V64M26 98V100",
        "M8 22V12C20-8 56-2 54 24C52 42 28 44 28 66M28 96V100",
        "M0 0V100M0 0L62 28L0 56Z M50 62C50 50 74 50 74 62C74 72 62 72 62 82M62 98V100",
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
        "M50 0V100M0 50H100M12 50A38 38 0 1 0 88 50A38 38 0 1 0 12 50Z",
        "M50 0V100M0 50H100M16 16L84 84M84 16L16 84",
    ),
}
_WIDTHS = (10, 19, 30)  # light, bold and heavy
_BLURRED = ((19, 10), (14, 12))  # a width, and too few pixels for it


def distances(shape: Shape, is_blurred: bool) -> dict[Face, float]:
    """From each face's nearest form. Under 0.3 is a good likeness, and over 0.45 is none."""
    kinds = [_forms(width, SIDE) for width in _WIDTHS] + [_forms(*each) for each in _BLURRED if is_blurred]
    return {face: min(dist(shape, form) for forms in kinds for form in forms[face]) for face in kinds[0]}


@cache
def _forms(width: float, pixels: int) -> dict[Face, list[Shape]]:
    return {
        FACE_OF[symbol]: [_drawn(path, width, pixels) for path in paths] for symbol, paths in _STROKES.items()
    }


def _drawn(path: str, width: float, pixels: int) -> Shape:
    parts = (
        f'<path d="M{part}" fill="{"#fff" if "Z" in part else "none"}"/>' for part in path.split("M")[1:]
    )
    width *= 0.6 if "Z" in path else 1
    pen = f'stroke="#fff" stroke-width="{width}" stroke-linejoin="round" stroke-linecap="square"'
    image = QImage(pixels, pixels, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.black)
    with QPainter(image) as painter:
        QSvgRenderer(f'<svg viewBox="-30 -30 160 160"><g {pen}>{"".join(parts)}</g></svg>'.encode()).render(
            painter
        )
    ink = greys_of(resized(image, SIDE, SIDE))
    return shape_of(ink, max(ink), box_of(bits_of(ink, max(ink) * 2 // 5)))
