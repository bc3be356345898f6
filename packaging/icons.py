"""Draws the icon at each size and in each format that a system asks for. Runs inside the freezer."""

import struct
from pathlib import Path

from project import COMMAND, ROOT
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

_SIZES = (16, 24, 32, 48, 64, 128, 256, 512, 1024)
_ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
# Each slot of an .icns that takes a PNG, and its size in pixels. Those from ic10 up are for Retina screens.
_ICNS_SLOTS = {7: 128, 8: 256, 9: 512, 10: 1024, 11: 32, 12: 64, 13: 256, 14: 512}


def draw(folder: Path) -> None:
    """Write SIZE.png for each size, and an .ico and an .icns that hold those drawings unscaled."""
    folder.mkdir(parents=True, exist_ok=True)
    renderer = QSvgRenderer(str(ROOT / "resources" / "icons" / f"{COMMAND}.svg"))
    if not renderer.isValid():
        raise ValueError("Qt cannot read the icon")
    for size in _SIZES:
        image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            renderer.render(painter)
        image.save(str(folder / f"{size}.png"))
    drawings = {size: (folder / f"{size}.png").read_bytes() for size in _SIZES}
    (folder / f"{COMMAND}.ico").write_bytes(_ico(drawings))
    (folder / f"{COMMAND}.icns").write_bytes(_icns(drawings))


def _ico(drawings: dict[int, bytes]) -> bytes:
    directory = struct.pack("<3H", 0, 1, len(_ICO_SIZES))
    offset = len(directory) + 16 * len(_ICO_SIZES)
    for size in _ICO_SIZES:
        # Width and height (0 means 256), no palette, one plane, 32 bits a pixel, then the PNG's extent.
        directory += struct.pack("<2B2x2H2I", size % 256, size % 256, 1, 32, len(drawings[size]), offset)
        offset += len(drawings[size])
    return directory + b"".join(drawings[size] for size in _ICO_SIZES)


def _icns(drawings: dict[int, bytes]) -> bytes:
    def block(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    blocks = (block(b"ic%02d" % slot, drawings[size]) for slot, size in _ICNS_SLOTS.items())
    return block(b"icns", b"".join(blocks))
