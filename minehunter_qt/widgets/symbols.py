"""Draws the game's vector symbols, such as the flag and the arrows, in any colours."""

from __future__ import annotations

from functools import cache, lru_cache
from string import Template

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from minehunter_qt.storage.paths import resource

_ART_SIDE = 100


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
    painter.translate(box.topLeft())
    painter.scale(box.width() / _ART_SIDE, box.height() / _ART_SIDE)
    renderer.render(painter, name, renderer.boundsOnElement(name))
    painter.restore()
