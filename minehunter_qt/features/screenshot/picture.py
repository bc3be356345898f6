"""Turns a file's bytes, or pasted pixels, into a picture and its reading."""

from __future__ import annotations

import atexit
from threading import Lock
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QRect, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter

from minehunter_qt.engine.cancelling import Cancelled, stop_if
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.features.screenshot import MOST_BYTES
from minehunter_qt.features.screenshot.reader import read_picture
from minehunter_qt.features.screenshot.reading import Reading
from minehunter_qt.features.screenshot.signatures import format_of
from minehunter_qt.storage.formats.source import EMPTY, check_byte_count

MOST_PIXELS, LONGEST_SIDE = 40_000_000, 16_000

_START_OF_SCAN, _END_OF_JPEG = b"\xff\xda", b"\xff\xd9"
_OTHER_FORMAT = Message("Screenshot", "It is not a PNG or a JPEG file.")
_DAMAGED = Message("Screenshot", "It is damaged or cut off.")
_TOO_LARGE = Message(
    "Screenshot", "It has {width} × {height} pixels. The limit is {millions} million, and {side} a side."
)

# A thread that is inside Qt when the program ends would crash it. By then the reading is cancelled.
_READING = Lock()
atexit.register(_READING.acquire)


class Found(NamedTuple):
    """A picture, and what was read in it."""

    picture: QImage
    reading: Reading

    def sample(self, group: int) -> QImage:
        """The most typical of a group's squares."""
        return self.picture.copy(self.reading.grid.box(self.reading.groups[group][0]).toRect())


def found_in(given: bytes | QImage, cancelled: Cancelled, box: QRect | None = None) -> Found:
    """From a file's bytes or from pixels, on any thread. Raises ExplainedError."""
    with _READING:
        stop_if(cancelled)
        picture = _opaque(_decoded(given) if isinstance(given, bytes) else given)
        return Found(picture, read_picture(picture, cancelled, box))


def _decoded(data: bytes) -> QImage:
    """Its size is checked before any memory is taken for it."""
    check_byte_count(len(data), MOST_BYTES)
    kind = format_of(data)
    if kind is None:
        raise ExplainedError(_OTHER_FORMAT if data else EMPTY)
    # Qt would fill the rest of a JPEG with grey, and a board would seem to end there.
    if kind == b"jpeg" and data.rfind(_END_OF_JPEG) < data.rfind(_START_OF_SCAN):
        raise ExplainedError(_DAMAGED)
    (buffer := QBuffer()).setData(data)
    reader = QImageReader(buffer, kind)
    reader.setAutoTransform(True)
    _check_size(reader.size())
    return reader.read()


def _opaque(image: QImage) -> QImage:
    if image.isNull():
        raise ExplainedError(_DAMAGED)
    _check_size(image.size())
    picture = image.convertToFormat(QImage.Format.Format_RGB32)
    picture.setDevicePixelRatio(1)
    if image.hasAlphaChannel():
        picture.fill(Qt.GlobalColor.white)
        with QPainter(picture) as painter:
            painter.drawImage(picture.rect(), image)
    return picture


def _check_size(size: QSize) -> None:
    width, height = size.width(), size.height()
    if width * height > MOST_PIXELS or max(width, height) > LONGEST_SIDE:
        limits = {"millions": MOST_PIXELS // 10**6, "side": LONGEST_SIDE}
        raise ExplainedError(_TOO_LARGE.format(width=width, height=height, **limits))
