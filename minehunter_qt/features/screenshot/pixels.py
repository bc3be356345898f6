"""Steps on pixels that run at the speed of C: in Qt, or on bytes and on one big integer.

QImage and QPainter are safe off the GUI thread. Nothing here needs a font or a screen.
"""

from __future__ import annotations

from functools import cache

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage

SIDE = 32  # Every square is looked at as a tile of this size.

_HALVED = bytes(value // 2 for value in range(256))


def resized(image: QImage, width: int, height: int) -> QImage:
    """Each new pixel is the mean of those that it replaces."""
    smooth = Qt.TransformationMode.SmoothTransformation
    return image.scaled(max(width, 1), max(height, 1), Qt.AspectRatioMode.IgnoreAspectRatio, smooth)


def bytes_of(image: QImage) -> bytes:
    """Its rows, each padded to a multiple of four bytes."""
    return bytes(image.constBits())


def channels_of(image: QImage) -> list[bytes]:
    """Its reds, greens and blues."""
    pixels = bytes_of(image.convertToFormat(QImage.Format.Format_RGBX8888))
    return [pixels[start::4] for start in range(3)]


def greys_of(image: QImage) -> bytes:
    return bytes_of(image.convertToFormat(QImage.Format.Format_Grayscale8))


def grey_image(greys: bytes, width: int) -> QImage:
    return QImage(greys, width, len(greys) // width, width, QImage.Format.Format_Grayscale8).copy()


def steps(greys: bytes, reach: int) -> bytes:
    """For each pixel, 128 plus half the step between those `reach` places before and after it."""
    pixels, shift, size = int.from_bytes(greys.translate(_HALVED), "little"), 8 * reach, len(greys) + reach
    middles = int.from_bytes(b"\x80" * size, "little")  # With these, no byte borrows from the next.
    return ((pixels >> shift | middles) - (pixels << shift)).to_bytes(size, "little")[:-reach]


def bits_of(greys: bytes, least: int) -> int:
    """The pixels that are at least so light, with the first as bit 0."""
    return int(greys.translate(_digits_from(least))[::-1], 2)


def block(left: int, top: int, right: int, bottom: int) -> int:
    """The bits of a part of a tile."""
    return sum((1 << right) - (1 << left) << row * SIDE for row in range(top, bottom))


def box_of(bits: int) -> QRect:
    """Around some of a tile's bits."""
    top, bottom = ((bits & -bits).bit_length() - 1) // SIDE, (bits.bit_length() - 1) // SIDE
    for rows in (16, 8, 4, 2, 1):
        bits |= bits >> rows * SIDE
    bits &= (1 << SIDE) - 1
    left = (bits & -bits).bit_length() - 1
    return QRect(left, top, bits.bit_length() - left, bottom + 1 - top)


@cache
def _digits_from(least: int) -> bytes:
    return b"0" * least + b"1" * (256 - least)
