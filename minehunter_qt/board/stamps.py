"""The pictures that motion is made of. Each lies over one square, and leaves it readable."""

from __future__ import annotations

import math
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from minehunter_qt.board.tiles import Tiles
from minehunter_qt.engine.position import Face

STEPS = 8


class Look(IntEnum):
    """What is happening to a square. As a number it hashes quickly, which a frame does thousands of times."""

    HOVER = auto()
    RIPPLE = auto()
    SHOCK = auto()
    SWEEP = auto()
    DROP = auto()
    HOP = auto()
    BURST = auto()


class Stamp(NamedTuple):
    """A look, at one of its `STEPS`."""

    look: Look
    step: int = 0


@lru_cache(maxsize=len(Look) * STEPS)
def stamp_picture(tiles: Tiles, stamp: Stamp) -> QPixmap:
    progress = (stamp.step + 0.5) / STEPS
    picture = tiles[Face.COVERED].copy() if stamp.look in (Look.DROP, Look.HOP) else tiles.clear_picture()
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        if stamp.look is Look.DROP:
            _draw_lifted_flag(painter, tiles, 1 - progress**2)
        elif stamp.look is Look.HOP:
            _draw_lifted_flag(painter, tiles, 1.3 * math.sin(math.pi * progress))
        elif stamp.look is Look.BURST:
            _draw_burst(painter, tiles, progress)
        else:
            painter.setBrush(_tint(tiles, stamp.look, progress))
            painter.drawRoundedRect(tiles.plate, tiles.radius, tiles.radius)
    return picture


def _tint(tiles: Tiles, look: Look, progress: float) -> QColor:
    """The colour of a hover or a wave. A wave comes quickly and goes slowly."""
    theme = tiles.theme
    name, strength = {
        Look.HOVER: (theme.glint, 0.4 if theme.bevel else 0.22),
        Look.RIPPLE: (theme.wave or theme.covered, 0.36),
        Look.SHOCK: (theme.wave or theme.danger, 0.42),
        Look.SWEEP: (theme.wave or tiles.covered, 0.4),
    }[look]
    colour = QColor(name)
    colour.setAlphaF(strength if look is Look.HOVER else strength * math.sin(math.pi * progress**0.6))
    return colour


def _draw_lifted_flag(painter: QPainter, tiles: Tiles, height: float) -> None:
    box = _grown(tiles.mark_box, 0.16 * height).translated(0, -0.11 * tiles.side * height)
    tiles.draw_flag(painter, box)


def _draw_burst(painter: QPainter, tiles: Tiles, progress: float) -> None:
    blast = tiles[Face.BLAST]
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    whole = QRectF(blast.rect())
    painter.setClipRect(tiles.plate)
    painter.drawPixmap(_grown(whole, 0.45 * math.sin(math.pi * progress**0.5)), blast, whole)


def _grown(box: QRectF, share: float) -> QRectF:
    step = box.width() * share / 2
    return box.adjusted(-step, -step, step, step)
