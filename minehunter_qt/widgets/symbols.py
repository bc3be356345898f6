"""The shapes that widgets are drawn with: vector symbols such as the flag, and rounded plates."""

from __future__ import annotations

from functools import cache, lru_cache
from string import Template

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from minehunter_qt.storage.paths import resource
from minehunter_qt.widgets.theme import mix

TICK = "✓"
_ART_SIDE = 100
_RADIUS = 8


@cache
def _artwork() -> Template:
    return Template(resource("icons", "symbols.svg").read_text(encoding="utf-8"))


@lru_cache(maxsize=16)
def _renderer(ink: str, accent: str, ground: str) -> QSvgRenderer:
    return QSvgRenderer(_artwork().substitute(ink=ink, accent=accent, ground=ground).encode())


def draw_symbol(
    painter: QPainter, name: str, box: QRectF, ink: str, accent: str = "", ground: str = ""
) -> None:
    renderer = _renderer(ink, accent or ink, ground or ink)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.topLeft())
    painter.scale(box.width() / _ART_SIDE, box.height() / _ART_SIDE)
    renderer.render(painter, name, renderer.boundsOnElement(name))
    painter.restore()


def square_at(middle: QRectF, side: float) -> QRectF:
    square = QRectF(0, 0, side, side)
    square.moveCenter(middle.center())
    return square


def draw_plate(
    painter: QPainter, box: QRectF, fill: QColor | None, edge: QColor | QPen | None = None, width: float = 1
) -> None:
    """Draw a rounded rectangle, with its edge inside the box."""
    pen = QPen(Qt.PenStyle.NoPen if edge is None else edge)
    pen.setWidthF(width)
    inset, radius = 0 if edge is None else width / 2, min(_RADIUS, box.height() * 0.28)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius)
    painter.restore()


def draw_badge(painter: QPainter, box: QRectF, text: str, palette: QPalette) -> None:
    """Draw a small box that is solid for a `TICK`, and otherwise an outline around its text."""
    if text == TICK:
        draw_plate(painter, box, palette.highlight().color())
        draw_symbol(painter, "tick", box, palette.highlightedText().color().name())
    else:
        ground = palette.base().color()
        draw_plate(painter, box, ground, mix(ground, palette.text().color(), 0.6))
        painter.setPen(palette.placeholderText().color())
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


class Symbol(QWidget):
    """A quiet picture beside some words, as large as the widget is made."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.palette()
        colours = (
            each.color().name() for each in (palette.placeholderText(), palette.accent(), palette.window())
        )
        with QPainter(self) as painter:  # The artwork has a margin, which is left outside.
            draw_symbol(painter, self._name, square_at(QRectF(self.rect()), self.width() * 4 / 3), *colours)
