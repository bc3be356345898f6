"""What the solver draws over squares: signs for hints and verdicts, finished numbers, and the odds."""

from __future__ import annotations

from functools import lru_cache

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPixmap

from minehunter_qt.board.tiles import Tiles
from minehunter_qt.core.text import number, percent
from minehunter_qt.engine.position import Face
from minehunter_qt.solver.explain.diagram import Sign
from minehunter_qt.widgets.symbols import draw_symbol
from minehunter_qt.widgets.theme import Theme, mix

# On smaller squares the number needs all the room.
_PERCENT_SIGN_SIDE = 34
_STRIPES = 8


def mark_colour(theme: Theme, sign: Sign) -> str:
    return theme.other_clue if sign is Sign.BOXED else theme.clue


def odds_colour(theme: Theme, chance: int) -> QColor:
    """The colour of a percentage's plate, on which the ink of a covered square can be read."""
    safe, least, most = theme.odds
    return mix(least, most, chance / 100) if chance else QColor(safe)


@lru_cache(maxsize=3 * len(Sign))
def sign_picture(tiles: Tiles, sign: Sign, mark: str | None = None) -> QPixmap:
    """`mark` is the symbol on the square beneath: a flag, or a mine that a loss has shown."""
    theme, width = tiles.theme, max(1.5, tiles.side / 13)
    inside = tiles.plate.adjusted(width / 2, width / 2, -width / 2, -width / 2)
    picture = tiles.clear_picture()
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if sign in (Sign.CIRCLED, Sign.BOXED):
            # Round, or sharp and coloured, so that neither is taken for the keyboard's cursor.
            colour = QColor(mark_colour(theme, sign))
            painter.setPen(QPen(colour, width, j=Qt.PenJoinStyle.MiterJoin))
            colour.setAlphaF(0 if theme.draws_letters else 0.1)
            painter.setBrush(colour)
            (painter.drawRect if sign is Sign.BOXED else painter.drawEllipse)(inside)
        elif sign is Sign.NEXT_MOVE:
            _draw_corners(painter, tiles, width)
        elif sign is Sign.GOAL:
            for ink, line in ((theme.open, Qt.PenStyle.SolidLine), (theme.clue, Qt.PenStyle.DotLine)):
                painter.setPen(QPen(QColor(ink), width, line, Qt.PenCapStyle.RoundCap))
                painter.drawRoundedRect(inside, tiles.radius, tiles.radius)
        elif sign is Sign.SHADED:
            _draw_shade(painter, tiles, mark)
        elif sign in (Sign.SETTLED_MINE, Sign.SETTLED_SAFE):
            _draw_settled(painter, tiles, sign is Sign.SETTLED_MINE)
        elif sign in (Sign.SUPPOSED_MINE, Sign.SUPPOSED_SAFE):
            _draw_supposed(painter, tiles, inside, sign is Sign.SUPPOSED_MINE)
        else:
            _draw_answer(painter, tiles, inside, sign, mark)
    return picture


def _draw_answer(painter: QPainter, tiles: Tiles, inside: QRectF, sign: Sign, mark: str | None) -> None:
    theme = tiles.theme
    symbol, (plate, ink) = {
        Sign.SAFE: ("tick", theme.safe_sign),
        Sign.START: ("start", theme.safe_sign),
        # A mine here would look like a loss, and a flag like one that is placed already.
        Sign.MINE: (mark or "warning", theme.mine_sign),
        Sign.WRONG_FLAG: ("flag", theme.wrong_flag_sign),
        Sign.GUESS: ("die", theme.guess_sign),
    }[sign]
    edge = ink if theme.draws_letters else theme.cross if sign is Sign.WRONG_FLAG else plate
    painter.setPen(QPen(QColor(edge), tiles.plate.width() - inside.width()))
    painter.setBrush(QColor(plate))
    painter.drawRoundedRect(inside, tiles.radius * 0.7, tiles.radius * 0.7)
    # A blocky flag in ink alone would look like a 1.
    cloth = ink if sign is Sign.MINE and not theme.bevel else theme.flag
    draw_symbol(painter, theme.symbol(symbol), tiles.plate, ink, cloth, plate)
    if sign is Sign.WRONG_FLAG:
        width = max(1.5, tiles.side / 16)
        box = inside.adjusted(width, width, -width, -width)
        painter.setPen(QPen(QColor(edge), width, c=Qt.PenCapStyle.RoundCap))
        painter.drawLines(
            [QLineF(box.topLeft(), box.bottomRight()), QLineF(box.topRight(), box.bottomLeft())]
        )


def _draw_corners(painter: QPainter, tiles: Tiles, width: float) -> None:
    """Draw four corners, which say only where. In the pointer's tones, they show on any square."""
    inset, corners = 1.7 * width, QPainterPath()
    box = tiles.plate.adjusted(inset, inset, -inset, -inset)
    for x, across in ((box.left(), 1), (box.right(), -1)):
        for y, down in ((box.top(), 1), (box.bottom(), -1)):
            corners.moveTo(x + across * box.width() / 4, y)
            corners.lineTo(x, y)
            corners.lineTo(x, y + down * box.height() / 4)
    for colour, thickness in ((tiles.theme.shadow, 1.7 * width), (tiles.theme.pointer, 0.8 * width)):
        painter.strokePath(corners, QPen(QColor(colour), thickness, j=Qt.PenJoinStyle.MiterJoin))


def _draw_shade(painter: QPainter, tiles: Tiles, mark: str | None) -> None:
    theme, side, outline = tiles.theme, tiles.side, QPainterPath()
    outline.addRoundedRect(tiles.plate, tiles.radius, tiles.radius)
    painter.fillPath(outline, QColor(theme.shade))
    painter.setClipPath(outline)
    painter.setPen(QPen(mix(theme.shade, theme.text, 0.3), side / 22))
    painter.drawLines(
        [QLineF(0, at * side / _STRIPES * 2, at * side / _STRIPES * 2, 0) for at in range(_STRIPES)]
    )
    if mark:
        draw_symbol(painter, theme.symbol(mark), tiles.plate, theme.text, theme.clue, theme.shade)


def _draw_settled(painter: QPainter, tiles: Tiles, is_mine: bool) -> None:
    """Draw what is already proven: a small flag or tick on a pale square."""
    theme, inset = tiles.theme, tiles.side * 0.1
    cloth = mix(theme.flag, theme.open, 0.45).name() if theme.bevel else theme.quiet_text
    painter.drawPixmap(0, 0, tiles[Face.BLANK])
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(mix(theme.open, theme.covered, 0.3 if is_mine else 0.1))
    painter.drawRoundedRect(tiles.plate, tiles.radius, tiles.radius)
    box = tiles.plate.adjusted(inset, inset, -inset, -inset)
    draw_symbol(painter, theme.symbol("flag") if is_mine else "tick", box, theme.quiet_text, cloth)


def _draw_supposed(painter: QPainter, tiles: Tiles, inside: QRectF, is_mine: bool) -> None:
    """Draw a supposition: pale and dashed, like pencil, so that it is not taken for an answer."""
    theme, inset = tiles.theme, tiles.side * 0.06
    plate = mix(theme.open, theme.danger if is_mine else theme.covered, 0.2)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(plate)
    painter.drawRoundedRect(tiles.plate, tiles.radius, tiles.radius)
    pen = QPen(QColor(theme.quiet_text), max(1, tiles.side / 20), c=Qt.PenCapStyle.FlatCap)
    pen.setDashPattern([2.5, 2])
    painter.setPen(pen)
    painter.drawRoundedRect(inside, tiles.radius, tiles.radius)
    if is_mine:  # The other stays empty, since players open whatever has a tick.
        box = tiles.plate.adjusted(inset, inset, -inset, -inset)
        draw_symbol(painter, theme.symbol("mine"), box, theme.text, ground=plate.name())


@lru_cache(maxsize=2)
def fatal_picture(tiles: Tiles, is_bare: bool) -> QPixmap:
    """The blast that marks a losing move. It keeps to a corner of a square that has more to show."""
    theme, picture = tiles.theme, tiles.clear_picture()
    across, down, size = (0.5, 0.5, 0.8) if is_bare else (0.77, 0.23, 0.48)
    body = theme.glint if theme.draws_letters and is_bare else theme.danger  # There it lies on black.
    with QPainter(picture) as painter:
        for colour, share in ((theme.glint, size), (body, 0.82 * size), (theme.press, 0.42 * size)):
            draw_symbol(painter, "blast", tiles.part(across - share / 2, down - share / 2, share), colour)
    return picture


@lru_cache(maxsize=8)
def finished_picture(tiles: Tiles, face: Face) -> QPixmap:
    """A number that has nothing more to tell: grey, and smaller, since grey alone would be a colour."""
    picture, inset = tiles[Face.BLANK].copy(), tiles.side * 0.12
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        box = tiles.plate.adjusted(inset, inset, -inset, -inset)
        draw_symbol(painter, tiles.theme.symbol(f"number-{face.value}"), box, tiles.theme.finished)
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
            symbol = "question" if face is Face.QUESTION else theme.symbol("flag")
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
