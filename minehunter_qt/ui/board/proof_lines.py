"""What a figure draws across squares: a line from each marked number to its squares, tags and the frame."""

from __future__ import annotations

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from minehunter_qt.engine.levels import Square
from minehunter_qt.solver.figure import Figure, Sign
from minehunter_qt.ui.board.signs import mark_colour
from minehunter_qt.ui.board.tiles import Tiles
from minehunter_qt.ui.text import number

# As shares of a square's side, from the middle of the number's.
_MARK_EDGE, _LINE_END, _TAG_OFFSET = 0.43, 0.67, 0.33
_CORNERS = ((-1, 1), (-1, -1), (1, 1), (1, -1))


def draw_lines(painter: QPainter, tiles: Tiles, figure: Figure) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for square, reach in figure.reach.items():
        for other in reach:
            _draw_line(painter, tiles, square, other, figure.signs[square])
    for square, need in figure.needs.items():
        free = [
            (down, right)
            for down, right in _CORNERS
            if (square.row + down, square.column + right) not in figure.reach[square]
        ]
        down, right = (free or _CORNERS)[0]
        _draw_tag(
            painter,
            tiles,
            _middle(tiles, square) + QPointF(right, down) * _TAG_OFFSET * tiles.side,
            need,
            figure.signs[square],
        )
    if figure.framed:
        _draw_frame(painter, tiles, figure.framed)
    painter.restore()


def _middle(tiles: Tiles, square: Square) -> QPointF:
    return tiles.plate.center() + QPointF(square.column, square.row) * tiles.side


def _draw_line(painter: QPainter, tiles: Tiles, square: Square, other: Square, sign: Sign) -> None:
    """It ends in a small copy of its number's mark, and has a pale edge, to show on any square."""
    side, colour, pale = tiles.side, QColor(mark_colour(tiles.theme, sign)), QColor(tiles.theme.open)
    middle, way = _middle(tiles, square), QPointF(other.column - square.column, other.row - square.row) * side
    start = _MARK_EDGE if sign is Sign.BOXED else _MARK_EDGE * side / QLineF(QPointF(), way).length()
    line, width = QLineF(middle + way * start, middle + way * _LINE_END), max(1.5, side / 16)
    for ink, spare in ((pale, max(1, side / 36)), (colour, 0)):
        painter.setPen(QPen(ink, width + 2 * spare, c=Qt.PenCapStyle.FlatCap))
        painter.drawLine(line)
        _draw_mark(painter, line.p2(), side * 0.08 + spare, ink, sign)


def _draw_tag(painter: QPainter, tiles: Tiles, middle: QPointF, need: int, sign: Sign) -> None:
    radius, theme = tiles.side * 0.2, tiles.theme
    _draw_mark(painter, middle, radius + 1, QColor(theme.open), sign)
    _draw_mark(painter, middle, radius, QColor(mark_colour(theme, sign)), sign)
    font = QFont(painter.font())
    font.setWeight(QFont.Weight.Bold)
    font.setPixelSize(max(6, round(radius * 1.7)))
    painter.setFont(font)
    painter.setPen(QColor(theme.open))
    painter.drawText(
        QRectF(middle, middle), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, number(need)
    )


def _draw_mark(painter: QPainter, middle: QPointF, radius: float, colour: QColor, sign: Sign) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    if sign is Sign.BOXED:
        corner = QPointF(radius, radius) * 0.9
        painter.drawRect(QRectF(middle - corner, middle + corner))
    else:
        painter.drawEllipse(middle, radius, radius)


def _draw_frame(painter: QPainter, tiles: Tiles, square: Square) -> None:
    """Square and in two tones, so that it stands out from the other crossed flags, also in greyscale."""
    theme, side, width = tiles.theme, tiles.side, max(2.0, tiles.side / 11)
    box = QRectF(square.column * side, square.row * side, side, side)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, inset in ((theme.on_covered, width), (theme.danger, width / 2)):
        painter.setPen(QPen(QColor(colour), width, j=Qt.PenJoinStyle.MiterJoin))
        painter.drawRect(box.adjusted(inset, inset, -inset, -inset))
