"""Draws positions as other Minesweepers might, in styles of our own, with none of the game's artwork."""

from dataclasses import dataclass, replace
from math import cos, pi, sin
from random import Random

from PySide6.QtCore import QBuffer, QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QLinearGradient, QPainter, QPainterPath, QPen, QTransform

from minehunter_qt.engine.layout import deal
from minehunter_qt.engine.levels import Square

USUAL = ("#0000ff", "#008000", "#ff0000", "#000080", "#800000", "#008080", "#000000", "#707070")
PALE = ("#7cc7ff", "#66c266", "#ff7788", "#ee88ff", "#ddaa22", "#66cccc", "#aaaaaa", "#d0d8e0")
NOWHERE = QPen(Qt.PenStyle.NoPen)


@dataclass(frozen=True)
class Style:
    side: float
    covered: str
    open: str
    window: str
    lines: str = ""  # between open squares
    bevel: float = 0  # as a share of the side, like the next four
    gap: float = 0
    radius: float = 0
    digit: float = 0.6
    gloss: float = 0
    chequer: int = 0  # how much darker every other square is, in percent
    inks: tuple = USUAL
    grounds: tuple = ()  # one for each number
    marks: str = "#000000"
    flag: str = "#e01010"
    font: str = ""
    is_bold: bool = True
    margin: float = 0.7  # of the window, in squares


STYLES = {
    "bevelled": Style(16, "#c0c0c0", "#c0c0c0", "#c0c0c0", "#808080", bevel=0.125, digit=0.62),
    "flat": Style(34, "#4f9bea", "#f4f6f8", "#d9dee5", gap=0.07, radius=0.1, digit=0.5, is_bold=False),
    "chequered": Style(30, "#aad751", "#e5c29f", "#4a752c", chequer=6, digit=0.55, marks="#f23607"),
    "dark": Style(24, "#4c545c", "#384048", "#282e34", "#1e262e", bevel=0.125, inks=PALE, marks="#d8e0e8"),
    "glossy": Style(21, "#4a6fe0", "#cdd8ee", "#aab8d8", "#20283c", gap=0.06, gloss=0.5, marks="#ffffff"),
    "bare": Style(
        36, "#d9534f", "#fafafa", "#fafafa", gap=0.1, radius=0.2, digit=0.45, flag="#ffffff", margin=1.4
    ),
    "tinted": Style(
        27.4,
        "#b4b8b0",
        "#dededa",
        "#f6f5f4",
        gap=0.12,
        radius=0.06,
        digit=0.42,
        inks=("#303436",) * 8,
        grounds=("#dcf8c4", "#ececc0", "#ecdab4", "#ecc48c", "#f4a4a4", "#fca484", "#fc7c60", "#fc343c"),
        marks="#303436",
        flag="#303436",
    ),
}
EVERY_FACE = [
    "FFF.FFF....?..",
    "F8F.F7F..7....",
    "FFF.FF2..4....",
    "35432211121.?.",
    "2FF21000001...",
    "2F6F2000001.4.",
    "12FF2000001...",
    "01221000001...",
    "00000000001?..",
]
IN_DOUBT = ["...8.", ".....", "11211", "00000", "00000"]  # The 8 cannot be.


def played(level, seed, share=0.5, flags=0.7, questions=0.0):
    """The rows of a game in which about a share of the safe squares are open, and its mines."""
    random = Random(seed)
    first = random.choice(list(level.squares()))
    layout, faces, due = deal(level, first, random), {}, [first]
    while True:
        for square in due:
            if square not in faces:
                faces[square] = str(layout.number(square))
                due += level.neighbours(square) if faces[square] == "0" else []
        edge = sorted({near for square in faces for near in level.neighbours(square)} - faces.keys())
        safe = [square for square in edge if square not in layout.mines]
        if not safe or len(faces) >= share * (level.area - level.mines):
            break
        due = random.sample(safe, 1 + len(safe) // 8)
    for square in edge:
        if square in layout.mines and random.random() < flags:
            faces[square] = "F"
        elif random.random() < questions:
            faces[square] = "?"
    return rows_of(level, faces), layout.mines


def rows_of(level, faces):
    return [
        "".join(faces.get(Square(row, column), ".") for column in range(level.columns))
        for row in range(level.rows)
    ]


def lost(rows, mines):
    """With every unflagged mine shown, and one that went off."""
    shown = [[*row] for row in rows]
    for index, (row, column) in enumerate(sorted(at for at in mines if rows[at.row][at.column] != "F")):
        shown[row][column] = "*" if index else "!"
    return ["".join(row) for row in shown]


def board(rows, style):
    image = QImage(
        *(round(count * style.side) for count in (len(rows[0]), len(rows))), QImage.Format.Format_RGB32
    )
    image.fill(QColor(style.lines or style.window))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for row, line in enumerate(rows):
            for column, symbol in enumerate(line):
                left, top, right, bottom = (
                    round(at * style.side) for at in (column, row, column + 1, row + 1)
                )
                box = QRectF(left, top, right - left, bottom - top)
                _plate(painter, box, symbol, style, (row + column) % 2)
                _face(painter, box, symbol, style)
    return image


def window(rows, style):
    """The board in a frame, below a menu and two counters."""
    inner, margin, top = board(rows, style), round(style.side * style.margin), 30 + round(style.side * 2.2)
    image = QImage(inner.width() + 2 * margin, inner.height() + top + margin, QImage.Format.Format_RGB32)
    image.fill(QColor(style.window))
    with QPainter(image) as painter:
        painter.fillRect(0, 0, image.width(), 24, QColor("#efefef"))
        painter.drawText(8, 17, "Game    Options    Help")
        for left in (margin, image.width() - margin - 2.5 * style.side):
            painter.fillRect(counter := QRectF(left, 32, 2.5 * style.side, 1.4 * style.side), QColor("black"))
            painter.fillPath(_outline("042", counter, replace(style, digit=0.55)), QColor("red"))
        if style.bevel:
            frame = QRectF(margin, top, inner.width(), inner.height()).adjusted(-3, -3, 3, 3)
            _bevel(painter, frame, 3, QColor(style.window).darker(150), QColor(style.window).lighter(135))
        painter.drawImage(margin, top, inner)
    return image


def desktop(picture, width, height, seed=0):
    """A screen with a wallpaper, a page of text and a table, and the picture in front. It may be null."""
    random, image = Random(seed), QImage(width, height, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        sky = QLinearGradient(0, 0, width, height)
        sky.setStops([(0, QColor("#27496d")), (1, QColor("#d98e73"))])
        painter.fillRect(image.rect(), sky)
        painter.fillRect(page := QRect(30, 40, width // 2, height * 2 // 3), QColor("white"))
        for top in range(page.top() + 20, page.bottom(), 18):
            words = (
                "".join(random.choices("etaoinshrdlu1E", k=random.randint(2, 9))) for _ in range(width // 40)
            )
            painter.drawText(QRect(40, top - 16, page.width() - 20, 18), 0, " ".join(words))
        painter.fillRect(
            table := QRect(width // 2, height // 2, width * 2 // 5, height * 2 // 5), QColor("white")
        )
        for top in range(table.top(), table.bottom() - 20, 20):
            for left in range(table.left(), table.right() - 64, 64):
                painter.setPen(QColor("#cccccc"))
                painter.drawRect(left, top, 64, 20)
                painter.setPen(QColor("black"))
                painter.drawText(left + 20, top + 15, str(random.randrange(9999)))
        spare = (
            max(whole - part, 0) for whole, part in ((width, picture.width()), (height, picture.height()))
        )
        painter.drawImage(QPoint(*(random.randint(0, each) for each in spare)), picture)
    return image


def scaled(image, scale):
    return image.scaledToWidth(round(image.width() * scale), Qt.TransformationMode.SmoothTransformation)


def encoded(image, kind="PNG", quality=-1):
    image.save(buffer := QBuffer(), kind, quality)
    return buffer.data().data()


def _plate(painter, box, symbol, style, is_odd):
    is_covered = symbol in ".F?"
    colour = QColor("#ff2020" if symbol == "!" else style.covered if is_covered else style.open)
    if style.grounds and symbol in "12345678":
        colour = QColor(style.grounds[int(symbol) - 1])
    colour = colour.darker(100 + style.chequer * is_odd)
    if is_covered and style.bevel:
        width = max(1, round(style.bevel * style.side))
        _bevel(painter, box, width, colour.lighter(140), colour.darker(150))
        painter.fillRect(box.adjusted(width, width, -width, -width), colour)
        return
    gap = max(1, round(style.gap * style.side)) if style.gap or style.lines else 0
    brush = QLinearGradient(box.topLeft(), box.bottomRight())
    brush.setStops([(0, colour.lighter(100 + round(100 * style.gloss * is_covered))), (1, colour)])
    painter.setPen(NOWHERE)
    painter.setBrush(brush)
    plate = box.adjusted(gap - gap // 2, gap - gap // 2, -(gap // 2), -(gap // 2))
    painter.drawRoundedRect(plate, style.radius * style.side, style.radius * style.side)


def _bevel(painter, box, width, light, shadow):
    painter.fillRect(box, light)
    painter.setPen(NOWHERE)
    painter.setBrush(shadow)
    inner = box.adjusted(width, width, -width, -width)
    painter.drawPolygon(
        [box.topRight(), box.bottomRight(), box.bottomLeft(), inner.bottomLeft(), inner.topRight()]
    )


def _face(painter, box, symbol, style):
    def at(across, down):
        return QPointF(box.left() + across * box.width(), box.top() + down * box.height())

    painter.setPen(NOWHERE)
    if symbol in "12345678?":
        ink = style.marks if symbol == "?" else style.inks[int(symbol) - 1]
        painter.fillPath(_outline(symbol, box, style), QColor(ink))
    elif symbol == "F":
        if style.bevel:
            painter.fillRect(QRectF(at(0.25, 0.69), at(0.75, 0.81)), QColor(style.marks))
        pole, tip = (0.53, 0.24) if style.bevel else (0.33, 0.76)
        painter.fillRect(QRectF(at(pole - 0.04, 0.2), at(pole + 0.04, 0.8)), QColor(style.marks))
        painter.setBrush(QColor(style.flag))
        painter.drawPolygon([at(pole, 0.18), at(tip, 0.36), at(pole, 0.54)])
    elif symbol in "*!":
        painter.setBrush(QColor("#101010"))
        painter.drawEllipse(QRectF(at(0.24, 0.24), at(0.76, 0.76)))
        painter.setPen(QPen(QColor("#101010"), style.side / 16))
        for turn in range(0 if style.chequer else 8):
            painter.drawLine(
                at(0.5, 0.5), at(0.5 + 0.35 * cos(turn * pi / 4), 0.5 + 0.35 * sin(turn * pi / 4))
            )


def _outline(text, box, style):
    font = QFont(style.font) if style.font else QFont()
    font.setPixelSize(100)
    font.setBold(style.is_bold)
    (path := QPainterPath()).addText(0, 0, font, text)
    middle, scale = path.boundingRect().center(), style.digit * box.height() / path.boundingRect().height()
    move = QTransform.fromTranslate(box.center().x(), box.center().y()).scale(scale, scale)
    return move.translate(-middle.x(), -middle.y()).map(path)
