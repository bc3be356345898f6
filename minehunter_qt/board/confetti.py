"""Confetti: a pinch from the flags for a win, and a shower for a record. Distances are in squares."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from minehunter_qt.board.tiles import Tiles
from minehunter_qt.engine.levels import Level, Square

PINCH_MS, SHOWER_MS = 380, 1200
_MOST_PINCHES, _SCRAPS_A_PINCH, _SCRAPS_A_SHOWER = 20, 5, 110
_LATEST_MS = 180  # A shower is thrown over this long.


class Scrap(NamedTuple):
    """One piece. The air soon stops its `throw`, while its `fall` goes on."""

    start: QPointF
    throw: QPointF
    fall: float
    size: float
    turns: float
    colour: int  # counted round the theme's
    delay_ms: float
    lasts_ms: float

    def progress_at(self, age_ms: float) -> float:
        """It is in the air between 0 and 1."""
        return (age_ms - self.delay_ms) / self.lasts_ms

    def place_at(self, progress: float) -> QPointF:
        return self.start + self.throw * (1 - (1 - progress) ** 4) + QPointF(0, self.fall * progress**2)


def pinches(delays_ms: Mapping[Square, float]) -> list[Scrap]:
    """A few scraps from each of those squares, or from some if they are many."""
    random, scraps = Random(), list[Scrap]()
    for square in random.sample(list(delays_ms), min(len(delays_ms), _MOST_PINCHES)):
        middle = QPointF(square.column + 0.5, square.row + 0.4)
        for each in range(_SCRAPS_A_PINCH):
            angle = math.pi * (each + random.random()) / _SCRAPS_A_PINCH
            throw = QPointF(math.cos(angle), -math.sin(angle)) * random.uniform(0.8, 1.3)
            turns, delay = random.uniform(-1, 1), delays_ms[square]
            scraps.append(Scrap(middle, throw, 0.5, 0.22, turns, len(scraps), delay, PINCH_MS))
    return scraps


def shower(level: Level) -> list[Scrap]:
    """Scraps thrown over the whole board from its two lower corners."""
    random, scraps, size = Random(), [], 0.16 + level.rows / 70
    for each in range(_SCRAPS_A_SHOWER):
        is_right, delay = each % 2, random.uniform(0, _LATEST_MS)
        across, up = random.uniform(0.03, 0.7) * level.columns, random.uniform(0.45, 1.1) * level.rows
        corner, throw = QPointF(is_right * level.columns, level.rows), QPointF(across * (-1) ** is_right, -up)
        fall, turns = random.uniform(0.3, 0.6) * level.rows, random.uniform(-2, 2)
        scraps.append(Scrap(corner, throw, fall, size, turns, each // 2, delay, SHOWER_MS - _LATEST_MS))
    return scraps


def draw_confetti(painter: QPainter, tiles: Tiles, flying: Iterable[tuple[Scrap, float]]) -> None:
    """Draw each scrap at its progress. It tumbles, and shrinks away at the end."""
    theme, side = tiles.theme, tiles.side
    colours, upright = [QColor(colour) for colour in theme.confetti], painter.transform()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(theme.text), 1) if theme.draws_letters else QPen(Qt.PenStyle.NoPen))
    for scrap, progress in flying:
        length, turned = side * scrap.size * min(1, 4 * (1 - progress)), scrap.turns * (1 + progress)
        width = length * (0.25 + 0.4 * abs(math.cos(2 * math.pi * turned)))
        painter.translate(scrap.place_at(progress) * side)
        painter.rotate(180 * turned)
        painter.setBrush(colours[scrap.colour % len(colours)])
        painter.drawRect(QRectF(-length / 2, -width / 2, length, width))
        painter.setTransform(upright)
