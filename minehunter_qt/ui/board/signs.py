"""What the solver draws over squares: signs for hints and verdicts, finished numbers, and the odds."""

from __future__ import annotations

from enum import Enum, auto
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPixmap

from minehunter_qt.engine.position import Face
from minehunter_qt.ui.board.tiles import Tiles, draw_symbol
from minehunter_qt.ui.text import number, percent
from minehunter_qt.ui.themes import Theme, mix

_GREEN, _BLUE, _RED, _AMBER, _INK = "#17794a", "#2f5aa3", "#b3222f", "#ffd04d", "#16223a"
# On smaller squares the figure needs all the room.
_PERCENT_SIGN_SIDE = 34


class Sign(Enum):
    """A mark drawn over a square, by a hint, a verdict or whatever is on show."""

    CLUE = auto()
    SAFE = auto()
    MINE = auto()
    WRONG_FLAG = auto()
    BLAME = auto()
    AIM = auto()
    POINTER = auto()


_LOOKS = {
    Sign.SAFE: ("tick", _GREEN, "#ffffff"),
    Sign.MINE: ("warning", _RED, "#ffffff"),
    Sign.WRONG_FLAG: ("flag", _GREEN, "#ffffff"),
    Sign.AIM: ("aim", _AMBER, _INK),
}


def odds_colour(theme: Theme, chance: int) -> QColor:
    """A plate dark enough for white figures."""
    if theme.draws_letters:
        return QColor(theme.covered)
    return QColor(_GREEN) if chance == 0 else mix(_BLUE, _RED, chance / 100)


@lru_cache(maxsize=len(Sign))
def sign_picture(tiles: Tiles, sign: Sign) -> QPixmap:
    theme, width = tiles.theme, max(1.5, tiles.side / 13)
    inside = tiles.plate.adjusted(width / 2, width / 2, -width / 2, -width / 2)
    picture = tiles.clear_picture()
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if sign is Sign.CLUE:
            # Round, so that it is never taken for the keyboard's cursor.
            painter.setPen(QPen(QColor(theme.clue), width))
            painter.drawEllipse(inside)
        elif sign is Sign.BLAME:
            _draw_frame(painter, tiles)
        elif sign is Sign.POINTER:
            painter.setPen(QPen(QColor(theme.clue), width, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap))
            painter.drawRoundedRect(inside, tiles.radius, tiles.radius)
        else:
            symbol, plate, ink = _LOOKS[sign]
            if theme.draws_letters:
                plate, ink = theme.open, theme.text
            painter.setPen(QPen(QColor(ink if theme.draws_letters else plate), width))
            painter.setBrush(QColor(plate))
            painter.drawRoundedRect(inside, tiles.radius * 0.7, tiles.radius * 0.7)
            draw_symbol(painter, symbol, tiles.plate, ink)
            if sign is Sign.WRONG_FLAG:
                draw_symbol(painter, "cross", tiles.cross_box, ink, ground=plate)
    return picture


def _draw_frame(painter: QPainter, tiles: Tiles) -> None:
    """Square and in two tones, so that it stands out from the other crossed flags, also in greyscale."""
    theme, width = tiles.theme, max(2.0, tiles.side / 11)
    for colour, inset in ((theme.on_covered, width), (theme.danger, width / 2)):
        painter.setPen(QPen(QColor(colour), width, j=Qt.PenJoinStyle.MiterJoin))
        painter.drawRect(QRectF(0, 0, tiles.side, tiles.side).adjusted(inset, inset, -inset, -inset))


@lru_cache(maxsize=8)
def finished_picture(tiles: Tiles, face: Face) -> QPixmap:
    """A number that has nothing more to tell: grey, and smaller, since grey alone would be a colour."""
    picture, inset = QPixmap(tiles[Face.BLANK]), tiles.side * 0.12
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        box = tiles.plate.adjusted(inset, inset, -inset, -inset)
        draw_symbol(painter, f"number-{face.value}", box, tiles.theme.finished)
    return picture


@lru_cache(maxsize=303)
def odds_picture(tiles: Tiles, chance: int, face: Face) -> QPixmap:
    """A covered square showing a whole percentage. A flag or '?' shrinks to stay above it."""
    theme, plate = tiles.theme, tiles.plate
    picture = tiles.clear_picture()
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(odds_colour(theme, chance))
        painter.drawRoundedRect(plate, tiles.radius, tiles.radius)
        if face is not Face.COVERED:
            symbol = "question" if face is Face.QUESTION else "hash" if theme.draws_letters else "flag"
            side = plate.width() * 0.6
            box = QRectF(plate.center().x() - side / 2, plate.top(), side, side)
            draw_symbol(painter, symbol, box, theme.on_covered, theme.flag)
            plate = plate.adjusted(0, plate.height() * 0.48, 0, 0)
        text = percent(chance / 100) if tiles.side >= _PERCENT_SIGN_SIDE else number(chance)
        font = QFont(painter.font())
        font.setWeight(QFont.Weight.DemiBold)
        font.setPixelSize(max(9, round(tiles.side * 0.36)))
        while font.pixelSize() > 6 and QFontMetricsF(font).horizontalAdvance(text) > plate.width() * 0.94:
            font.setPixelSize(font.pixelSize() - 1)
        painter.setFont(font)
        painter.setPen(QColor(theme.on_covered))
        painter.drawText(plate, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
    return picture
