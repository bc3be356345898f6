"""What a figure draws across squares: an outline around each marked number's group, tags and the frame."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from math import dist

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen

from minehunter_qt.engine.levels import Square
from minehunter_qt.solver.figure import Figure, Sign
from minehunter_qt.ui.board.signs import mark_colour
from minehunter_qt.ui.board.tiles import Tiles
from minehunter_qt.ui.text import number

# As shares of a square's side, from its middle. A boxed number's outlines lie inside a circled one's.
_OUTLINES = {Sign.CIRCLED: 0.41, Sign.BOXED: 0.29}
_MARK_EDGE, _TAG_OFFSET, _TAG_RADIUS = 0.43, 0.34, 0.19
_CORNERS = ((-1, 1), (-1, -1), (1, 1), (1, -1))


def draw_groups(painter: QPainter, tiles: Tiles, figure: Figure) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for square, piece, nearest in _ties(figure):
        _draw_group(painter, tiles, square, piece, nearest, figure.signs[square])
    painter.restore()


def draw_labels(painter: QPainter, tiles: Tiles, figure: Figure) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    theme, tied = tiles.theme, {(square, nearest) for square, _, nearest in _ties(figure)}
    for square, need in figure.needs.items():
        sign, (row, column) = figure.signs[square], square
        free = [
            (down, right) for down, right in _CORNERS if (square, (row + down, column + right)) not in tied
        ]
        _draw_tag(painter, tiles, square, (free or _CORNERS)[0], number(need), mark_colour(theme, sign))
    for square, letter in figure.letters.items():
        _draw_tag(painter, tiles, square, _CORNERS[1], letter, theme.text, scale=1.25)
    if figure.framed:
        _draw_frame(painter, tiles, figure.framed)
    painter.restore()


def _ties(figure: Figure) -> Iterator[tuple[Square, list[Square], Square]]:
    """Each number with each piece of its group, and the square of the piece that is nearest to it."""
    for number_at, group in figure.groups.items():
        for piece in _pieces(group):
            yield number_at, piece, min(sorted(piece), key=lambda each: dist(each, number_at))


def _pieces(group: Collection[Square]) -> Iterator[list[Square]]:
    """The runs of squares that are side by side."""
    rest = sorted(group)
    while rest:
        piece = [rest.pop()]
        for square in piece:
            piece += [each for each in rest if dist(each, square) == 1]
            rest = [each for each in rest if each not in piece]
        yield piece


def _middle(tiles: Tiles, square: Square) -> QPointF:
    return tiles.plate.center() + QPointF(square.column, square.row) * tiles.side


def _draw_group(
    painter: QPainter, tiles: Tiles, number: Square, piece: list[Square], nearest: Square, sign: Sign
) -> None:
    """The outline is round or sharp, like its number's mark, and a line ties the two together."""
    side, is_round, half = tiles.side, sign is Sign.CIRCLED, _OUTLINES[sign]
    radius, outline = side * 0.3 * is_round, QPainterPath()
    for one, other in (
        (one, other) for one in piece for other in piece if one <= other and dist(one, other) <= 1
    ):
        part, box = QPainterPath(), QRectF(_middle(tiles, one), _middle(tiles, other))
        part.addRoundedRect(box.marginsAdded(QMarginsF(*[half * side] * 4)), radius, radius)
        outline = outline.united(part)
    way = QLineF(_middle(tiles, number), _middle(tiles, nearest))
    is_askew = is_round and way.length() > 1.1 * side
    outline.moveTo(way.pointAt(_MARK_EDGE * (0.71 if is_askew else 1)))
    outline.lineTo(way.pointAt(1 - half + 0.09 * is_askew))
    width = max(1.5, side / 17)
    # A pale edge shows it on any square. Without colours, that edge is all that shows on a covered one.
    edge = max(2.5, side / 12) if tiles.theme.draws_letters else max(1, side / 24)
    for colour, spare in ((tiles.theme.open, edge), (mark_colour(tiles.theme, sign), 0)):
        pen = QPen(QColor(colour), width + spare, c=Qt.PenCapStyle.FlatCap, j=Qt.PenJoinStyle.MiterJoin)
        painter.strokePath(outline, pen)


def _draw_tag(
    painter: QPainter,
    tiles: Tiles,
    square: Square,
    corner: tuple[int, int],
    text: str,
    colour: str,
    scale: float = 1,
) -> None:
    radius, pale = tiles.side * _TAG_RADIUS * scale, QColor(tiles.theme.open)
    middle = _middle(tiles, square) + QPointF(corner[1], corner[0]) * tiles.side * _TAG_OFFSET / scale
    painter.setPen(QPen(pale, 1))
    painter.setBrush(QColor(colour))
    painter.drawEllipse(middle, radius + 0.5, radius + 0.5)
    font = QFont(painter.font())
    font.setWeight(QFont.Weight.Bold)
    font.setPixelSize(max(6, round(radius * 1.7)))
    painter.setFont(font)
    painter.drawText(QRectF(middle, middle), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


def _draw_frame(painter: QPainter, tiles: Tiles, square: Square) -> None:
    """Square and in two tones, so that it stands out from the other crossed flags, also in greyscale."""
    theme, side, width = tiles.theme, tiles.side, max(2.0, tiles.side / 11)
    box = QRectF(square.column * side, square.row * side, side, side)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, inset in ((theme.on_covered, width), (theme.danger, width / 2)):
        painter.setPen(QPen(QColor(colour), width, j=Qt.PenJoinStyle.MiterJoin))
        painter.drawRect(box.adjusted(inset, inset, -inset, -inset))
