"""What a diagram draws across squares: an outline around each marked number's group, tags and the frame."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import combinations_with_replacement
from math import dist

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPixmap

from minehunter_qt.board.signs import mark_colour
from minehunter_qt.board.tiles import Tiles
from minehunter_qt.core.text import number
from minehunter_qt.engine.levels import Square
from minehunter_qt.solver.explain.diagram import Diagram, Sign

# As shares of a square's side, from its middle. A boxed number's outlines lie inside a circled one's.
_OUTLINES = {Sign.CIRCLED: 0.41, Sign.BOXED: 0.29}
_MARK_EDGE = 0.43
_NEED_TAG, _LETTER_TAG = (0.34, 0.19), (0.26, 0.22)  # how far out it is, and its radius
_CORNER_TAG = (0.4, 0.22)  # clear of a percentage
_CORNERS = ((-1, 1), (-1, -1), (1, 1), (1, -1))


def draw_groups(painter: QPainter, tiles: Tiles, diagram: Diagram) -> None:
    for square, piece, nearest in _ties(diagram):
        top, left, sign = square.row - 1, square.column - 1, diagram.signs[square]
        tied, *around = (Square(row - top, column - left) for row, column in [nearest, *piece])
        painter.drawPixmap(left * tiles.side, top * tiles.side, _outline(tiles, sign, tuple(around), tied))


def draw_labels(painter: QPainter, tiles: Tiles, diagram: Diagram) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    theme, tied = tiles.theme, {(square, nearest) for square, _, nearest in _ties(diagram)}
    for square, need in diagram.needs.items():
        sign, (row, column) = diagram.signs[square], square
        free = [
            (down, right) for down, right in _CORNERS if (square, (row + down, column + right)) not in tied
        ]
        corner = (free or _CORNERS)[0]
        _draw_tag(painter, tiles, square, corner, number(need), mark_colour(theme, sign), _NEED_TAG)
    for square, letter in diagram.letters.items():
        shape = _CORNER_TAG if square in diagram.risks else _LETTER_TAG
        _draw_tag(painter, tiles, square, _CORNERS[1], letter, theme.text, shape)
    for square in diagram.frames:
        _draw_frame(painter, tiles, square)
    painter.restore()


def _ties(diagram: Diagram) -> Iterator[tuple[Square, list[Square], Square]]:
    """Each number with each piece of its group, and the square of the piece that is nearest to it."""
    for number_at, group in diagram.groups.items():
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


def _strokes(tiles: Tiles, sign: Sign) -> list[tuple[QColor, float]]:
    """The colours and widths of a line's pale edge and its core. The edge shows it on any square."""
    theme, width = tiles.theme, max(1.5, tiles.side / 17)
    edge = max(2.5, tiles.side / 12) if theme.draws_letters else max(1, tiles.side / 24)
    return [(QColor(theme.open), width + edge), (QColor(mark_colour(theme, sign)), width)]


def _nine_squares(tiles: Tiles) -> QPixmap:
    picture = QPixmap(3 * tiles.side, 3 * tiles.side)
    picture.fill(Qt.GlobalColor.transparent)
    return picture


@lru_cache(maxsize=32)
def _outline(tiles: Tiles, sign: Sign, piece: tuple[Square, ...], tied: Square) -> QPixmap:
    """The nine squares around a number, with an outline that is round or sharp like its mark, and the tie.

    It is one fill inside another, since QPainterPath.united() loses parts of shapes that share an edge.
    """
    side, picture = tiles.side, _nine_squares(tiles)
    (pale, outer), (colour, inner) = _strokes(tiles, sign)
    fills = [(pale, outer), (colour, inner), (pale, -inner), (QColor(Qt.GlobalColor.transparent), -outer)]
    pairs = [pair for pair in combinations_with_replacement(piece, 2) if dist(*pair) <= 1]
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        for fill, width in fills:
            half, radius = (
                _OUTLINES[sign] * side + width / 2,
                (0.3 * side + width / 2) * (sign is Sign.CIRCLED),
            )
            shape = QPainterPath()
            shape.setFillRule(Qt.FillRule.WindingFill)
            for one, other in pairs:
                box = QRectF(_middle(tiles, one), _middle(tiles, other)).normalized()
                shape.addRoundedRect(box.adjusted(-half, -half, half, half), radius, radius)
            painter.fillPath(shape, fill)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        _draw_tie(painter, tiles, Square(1, 1), tied, sign)
    return picture


def _draw_tie(painter: QPainter, tiles: Tiles, number_at: Square, nearest: Square, sign: Sign) -> None:
    way = QLineF(_middle(tiles, number_at), _middle(tiles, nearest))
    is_askew = sign is Sign.CIRCLED and dist(number_at, nearest) > 1
    start = way.pointAt(_MARK_EDGE * (0.71 if is_askew else 1))
    for colour, width in _strokes(tiles, sign):
        painter.setPen(QPen(colour, width, c=Qt.PenCapStyle.FlatCap))
        painter.drawLine(start, way.pointAt(1 - _OUTLINES[sign] + 0.09 * is_askew))


def _draw_tag(
    painter: QPainter,
    tiles: Tiles,
    square: Square,
    corner: tuple[int, int],
    text: str,
    colour: str,
    shape: tuple[float, float],
) -> None:
    picture = _tag(tiles, corner, text, colour, shape)
    painter.drawPixmap((square.column - 1) * tiles.side, (square.row - 1) * tiles.side, picture)


@lru_cache(maxsize=32)
def _tag(
    tiles: Tiles, corner: tuple[int, int], text: str, colour: str, shape: tuple[float, float]
) -> QPixmap:
    """The nine squares around a tag. Drawn directly, its edge would change where a repaint cuts it."""
    offset, radius = (share * tiles.side for share in shape)
    middle, picture = (
        _middle(tiles, Square(1, 1)) + QPointF(corner[1], corner[0]) * offset,
        _nine_squares(tiles),
    )
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(tiles.theme.open), 1))
        painter.setBrush(QColor(colour))
        painter.drawEllipse(middle, radius + 0.5, radius + 0.5)
        font = QFont(painter.font())
        font.setWeight(QFont.Weight.Bold)
        font.setPixelSize(max(6, round(radius * 1.7)))
        painter.setFont(font)
        painter.drawText(
            QRectF(middle, middle), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text
        )
    return picture


def _draw_frame(painter: QPainter, tiles: Tiles, square: Square) -> None:
    """Frame a square in two tones, so that it stands out from other crossed flags, also in greyscale."""
    theme, side, width = tiles.theme, tiles.side, max(2.0, tiles.side / 11)
    box = QRectF(square.column * side, square.row * side, side, side)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, inset in ((theme.glint, width), (theme.danger, width / 2)):
        painter.setPen(QPen(QColor(colour), width, j=Qt.PenJoinStyle.MiterJoin))
        painter.drawRect(box.adjusted(inset, inset, -inset, -inset))
