"""Small steps on a QImage that the readers share. They are safe off the GUI thread."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

_HALVED = bytes(value // 2 for value in range(256))


def resized(image: QImage, width: int, height: int) -> QImage:
    """Each new pixel is the mean of those that it replaces."""
    smooth = Qt.TransformationMode.SmoothTransformation
    return image.scaled(max(width, 1), max(height, 1), Qt.AspectRatioMode.IgnoreAspectRatio, smooth)


def bytes_of(image: QImage) -> bytes:
    """Its rows, each padded to a multiple of four bytes."""
    return bytes(image.constBits())


def greys_of(image: QImage) -> bytes:
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    return bytes_of(grey)


def grey_image(greys: bytes, width: int) -> QImage:
    return QImage(greys, width, len(greys) // width, width, QImage.Format.Format_Grayscale8).copy()


def steps(greys: bytes, reach: int) -> bytes:
    """For each pixel, 128 plus half the step from the one `reach` places before it to the one as far after."""
    pixels, margin = int.from_bytes(greys.translate(_HALVED), "little"), 8 * reach
    middle = int.from_bytes(b"\x80" * (len(greys) + reach), "little")
    return ((pixels >> margin | middle) - (pixels << margin)).to_bytes(len(greys) + reach, "little")[:-reach]
