"""Draws squares from the vector artwork, once for each theme and size."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from minehunter_qt.engine.position import Face
from minehunter_qt.widgets.symbols import draw_symbol
from minehunter_qt.widgets.theme import Theme, mix


class Tiles:
    """Opaque pictures of a square, `side` device pixels wide."""

    def __init__(self, theme: Theme, side: int, won: bool = False) -> None:
        self.theme, self.side, self.won = theme, side, won
        self._drawn: dict[int, QPixmap] = {}
        gap = max(1, round(side / 18))
        self.plate = QRectF(gap // 2, gap // 2, side - gap, side - gap)
        self.radius = side * 0.12
        # Symbols take the margin too, which keeps them legible on the smallest squares.
        self.symbol_box = self.plate.adjusted(*(side * step for step in (-0.05, -0.05, 0.05, 0.05)))
        # Low and to the side, so that there is still a flag to see.
        self.cross_box = self.symbol_box.adjusted(*(side * step for step in (0.3, 0.34, 0, 0.02)))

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

    def _draw(self, face: Face) -> QPixmap:
        pixmap = QPixmap(self.side, self.side)
        pixmap.fill(QColor(self.theme.window))
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            self._draw_plate(painter, face)
            self._draw_face(painter, face)
        return pixmap

    def _draw_plate(self, painter: QPainter, face: Face) -> None:
        theme, plate = self.theme, self.plate
        if face is Face.BLAST:
            painter.setBrush(QColor(theme.danger))
        elif not face.is_open:  # A loss leaves covered what was covered, so that its position can be read.
            colour = theme.covered_won if self.won else theme.covered
            painter.setBrush(mix(colour, theme.shadow, 0.22))
            painter.drawRoundedRect(plate, self.radius, self.radius)
            painter.setBrush(QColor(colour))
            plate = plate.adjusted(0, 0, 0, -max(1, round(self.side / 20)))
        else:
            painter.setBrush(QColor(theme.open))
            if theme.draws_letters:
                painter.setPen(QPen(mix(theme.open, theme.text, 0.45), 1))
                plate = plate.adjusted(0.5, 0.5, -0.5, -0.5)
        painter.drawRoundedRect(plate, self.radius, self.radius)

    def _draw_face(self, painter: QPainter, face: Face) -> None:
        theme, box = self.theme, self.symbol_box
        if Face.ONE <= face <= Face.EIGHT:
            draw_symbol(painter, f"number-{face.value}", box, theme.numbers[face - 1])
        elif face is Face.WITHHELD:
            draw_symbol(painter, "dash", box, theme.quiet_text)
        elif face is Face.QUESTION:
            draw_symbol(painter, "question", box, theme.on_covered)
        elif face is Face.BLAST:
            draw_symbol(painter, "blast", self.plate, theme.flag)
            core = self.plate.adjusted(*(self.side * step for step in (0.12, 0.12, -0.12, -0.12)))
            draw_symbol(painter, theme.symbol("mine"), core, theme.shadow, ground=theme.flag)
        elif face is Face.FLAG:
            draw_symbol(painter, theme.symbol("flag"), box, theme.on_covered, theme.flag)
        elif face is Face.MINE and theme.draws_letters:
            draw_symbol(painter, "star", box, theme.on_covered)
        elif face is Face.MINE:
            draw_symbol(painter, "mine", box, theme.mine, ground=theme.on_covered)
        elif face is Face.WRONG_FLAG and theme.draws_letters:
            draw_symbol(painter, "letter-x", box, theme.on_covered)
        elif face is Face.WRONG_FLAG:
            draw_symbol(painter, "flag", box, theme.on_covered, theme.flag)
            draw_symbol(painter, "cross", self.cross_box, theme.cross, ground=theme.on_covered)
