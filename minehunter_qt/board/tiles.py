"""Draws squares from the vector artwork, once for each theme and size."""

from __future__ import annotations

import math

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from minehunter_qt.engine.position import Face
from minehunter_qt.widgets.symbols import draw_symbol, square_at
from minehunter_qt.widgets.theme import Theme, mix


class Tiles:
    """Opaque pictures of a square, `side` device pixels wide.

    A board that is `won` has its own plates and grid lines, and one that `is_record` sparkles too.
    """

    def __init__(self, theme: Theme, side: int, won: bool = False, is_record: bool = False) -> None:
        self.theme, self.side, self.won, self.is_record = theme, side, won, is_record
        self._drawn: dict[int, QPixmap] = {}
        usual = (theme.covered_won if won else theme.covered, theme.on_covered, theme.flag)
        self.covered, self._pole, self._flag = theme.record if is_record else usual
        gap = max(1, side // 32 if theme.bevel else round(side / 18))
        corner = gap if theme.bevel else gap // 2
        self.plate = QRectF(corner, corner, side - gap, side - gap)
        self.radius = 0 if theme.bevel else side * 0.12
        # Symbols take the margin too, which keeps them legible on the smallest squares.
        self.symbol_box = self.plate.adjusted(*(side * step for step in (-0.05, -0.05, 0.05, 0.05)))
        # Low and to the side, so that there is still a flag to see.
        self.cross_box = self.symbol_box.adjusted(*(side * step for step in (0.3, 0.34, 0, 0.02)))
        # Those of a covered square, which keep clear of any bevel.
        self.mark_box = QRectF(0, 0, side, side) if theme.bevel else self.symbol_box

    def __getitem__(self, face: int) -> QPixmap:
        if face not in self._drawn:
            self._drawn[face] = self._draw(Face(face))
        return self._drawn[face]

    def draw_all(self) -> None:
        self._drawn = {face: self[face] for face in Face}

    def clear_picture(self) -> QPixmap:
        """A transparent picture of a square's size, for drawing something that goes over one."""
        picture = QPixmap(self.side, self.side)
        picture.fill(Qt.GlobalColor.transparent)
        return picture

    def part(self, left: float, top: float, size: float) -> QRectF:
        """A box within a square, from shares of its side."""
        return QRectF(*(self.side * share for share in (left, top, size, size)))

    def draw_flag(self, painter: QPainter, box: QRectF) -> None:
        draw_symbol(painter, self.theme.symbol("flag"), box, self._pole, self._flag)

    def draw_raised(self, painter: QPainter, box: QRect) -> None:
        """Draw a bevelled plate. It is made of rows of whole pixels, so that its mitres stay sharp too."""
        light, dark = QColor(self.theme.glint), QColor(self.theme.bevel)
        painter.fillRect(box, QColor(self.covered))
        for step in range(math.ceil(self.side / 12)):
            ring = box.adjusted(step, step, -step, -step)
            left, top, width, height = ring.left(), ring.top(), ring.width(), ring.height()
            painter.fillRect(left, top, width - 1, 1, light)
            painter.fillRect(left, top, 1, height - 1, light)
            painter.fillRect(left + 1, top + height - 1, width - 1, 1, dark)
            painter.fillRect(left + width - 1, top + 1, 1, height - 1, dark)

    def _draw(self, face: Face) -> QPixmap:
        pixmap = QPixmap(self.side, self.side)
        pixmap.fill(self._grid_colour())
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            self._draw_plate(painter, face)
            self._draw_face(painter, face)
            if self.is_record:
                self._draw_sparkles(painter, face)
        return pixmap

    def _draw_sparkles(self, painter: QPainter, face: Face) -> None:
        if face is Face.BLANK:
            draw_symbol(painter, "sparkle", square_at(self.plate, self.side * 0.3), self.covered)
        elif not face.is_open:
            for box in (self.part(0.66, 0.62, 0.28), self.part(0.07, 0.07, 0.2)):
                draw_symbol(painter, "sparkle", box, self.theme.glint)

    def _grid_colour(self) -> QColor:
        usual = self.theme.bevel or self.theme.window
        return mix(usual, self.covered, 0.75) if self.won else QColor(usual)

    def _draw_plate(self, painter: QPainter, face: Face) -> None:
        theme, plate = self.theme, self.plate
        if face is Face.BLAST:
            painter.setBrush(QColor(theme.danger))
        elif face.is_open:
            painter.setBrush(QColor(theme.open))
            if theme.draws_letters:
                painter.setPen(QPen(mix(theme.open, theme.text, 0.45), 1))
                plate = plate.adjusted(0.5, 0.5, -0.5, -0.5)
        elif theme.bevel:
            self.draw_raised(painter, QRect(0, 0, self.side, self.side))
            return
        else:  # A loss leaves covered what was covered, so that its position can be read.
            painter.setBrush(mix(self.covered, theme.shadow, 0.22))
            painter.drawRoundedRect(plate, self.radius, self.radius)
            painter.setBrush(QColor(self.covered))
            plate = plate.adjusted(0, 0, 0, -max(1, round(self.side / 20)))
        painter.drawRoundedRect(plate, self.radius, self.radius)

    def _draw_face(self, painter: QPainter, face: Face) -> None:
        theme, box = self.theme, self.symbol_box if face.is_open else self.mark_box
        if Face.ONE <= face <= Face.EIGHT:
            draw_symbol(painter, theme.symbol(f"number-{face.value}"), box, theme.numbers[face - 1])
        elif face is Face.WITHHELD:
            draw_symbol(painter, "dash", box, theme.quiet_text)
        elif face is Face.QUESTION:
            draw_symbol(painter, "question", box, theme.on_covered)
        elif face is Face.BLAST and not theme.bevel:
            draw_symbol(painter, "blast", self.plate, theme.flag)
            core = self.plate.adjusted(*(self.side * step for step in (0.12, 0.12, -0.12, -0.12)))
            draw_symbol(painter, theme.symbol("mine"), core, theme.shadow, ground=theme.flag)
        elif face is Face.FLAG:
            self.draw_flag(painter, box)
        elif face is Face.MINE and theme.draws_letters:
            draw_symbol(painter, "star", box, theme.on_covered)
        elif face in (Face.MINE, Face.BLAST):
            draw_symbol(painter, theme.symbol("mine"), box, theme.mine, ground=theme.glint)
        elif face is Face.WRONG_FLAG and theme.draws_letters:
            draw_symbol(painter, "letter-x", box, theme.on_covered)
        elif face is Face.WRONG_FLAG:
            self.draw_flag(painter, box)
            draw_symbol(painter, "cross", self.cross_box, theme.cross, ground=theme.glint)
