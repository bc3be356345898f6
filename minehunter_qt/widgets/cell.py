"""What a cell of a table or a list says, and how that is drawn."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPalette
from PySide6.QtWidgets import QStyle, QWidget

from minehunter_qt.core.text import translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.widgets.labels import LEADING, TRAILING
from minehunter_qt.widgets.symbols import draw_badge, draw_plate, square_at
from minehunter_qt.widgets.theme import tint

CHOOSABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_MARGIN = 5


class Tone(Enum):
    """How much some text matters."""

    QUIET = auto()
    PLAIN = auto()
    ACCENT = auto()
    BOLD = auto()


_INKS = {Tone.QUIET: QPalette.ColorRole.PlaceholderText, Tone.ACCENT: QPalette.ColorRole.Link}


class Cell(NamedTuple):
    """What a cell says, to the eye and to a screen reader."""

    shown: str
    spoken: str = ""  # if that differs
    tone: Tone = Tone.PLAIN
    aside: str = ""  # at the far end, in whatever room the text leaves
    aside_tone: Tone = Tone.QUIET
    badge: str | None = None  # in a box before the text
    tip: str = ""
    description: str = ""  # for a screen reader
    flags: Qt.ItemFlag = CHOOSABLE

    @property
    def name(self) -> str:
        """What a screen reader calls it."""
        return self.spoken or self.shown

    def within(self, message: Message) -> Cell:
        """This cell as the `{value}` of a message."""
        return Cell(translate(message.format(value=self.shown)), translate(message.format(value=self.name)))


def nothing() -> Cell:
    return Cell("–", translate(Message("Statistics", "none", "a figure that is missing")))


def pips(filled: int, count: int) -> str:
    """A row of dots, such as ● ● ○."""
    return " ".join("●" if pip < filled else "○" for pip in range(count))


def _font(view: QWidget, tone: Tone) -> QFont:
    font = QFont(view.font())
    if tone is Tone.BOLD:
        font.setBold(True)
        font.setFeature(QFont.Tag("tnum"), 1)  # Digits of one width stand still as they change.
    return font


def cell_width(view: QWidget, cell: Cell) -> int:
    parts = ((cell.shown, cell.tone), (cell.aside, cell.aside_tone))
    words = sum(
        QFontMetrics(_font(view, tone)).horizontalAdvance(text) + 2 * _MARGIN + 1
        for text, tone in parts
        if text
    )
    return words if cell.badge is None else words + 2 * view.fontMetrics().height()


def draw_cell(
    painter: QPainter,
    view: QWidget,
    box: QRect,
    cell: Cell,
    side: Qt.AlignmentFlag = LEADING,
    *,
    is_solid: bool = False,
) -> None:
    """Draw a cell, and cut short what has no room. One that `is_solid` lies on a selection's colour."""
    palette, direction, room = view.palette(), view.layoutDirection(), box.adjusted(_MARGIN, 0, -_MARGIN, 0)
    if cell.badge is not None:
        line = view.fontMetrics().height()
        place = QStyle.visualRect(
            direction, box, QRect(room.left(), room.top(), line * 3 // 2, room.height())
        )
        painter.setFont(view.font())
        draw_badge(painter, square_at(QRectF(place), place.width()), cell.badge, palette)
        room.setLeft(room.left() + 2 * line)
    width, room = room.width(), QStyle.visualRect(direction, box, room)
    for text, tone, alignment in ((cell.shown, cell.tone, side), (cell.aside, cell.aside_tone, TRAILING)):
        if text:
            role = (
                QPalette.ColorRole.HighlightedText if is_solid else _INKS.get(tone, QPalette.ColorRole.Text)
            )
            painter.setFont(_font(view, tone))
            painter.setPen(palette.color(role))
            metrics = painter.fontMetrics()
            fitted = metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)
            painter.drawText(
                room, QStyle.visualAlignment(direction, alignment) | Qt.TextFlag.TextSingleLine, fitted
            )
            width -= metrics.horizontalAdvance(fitted) + 2 * _MARGIN


def draw_selection(
    painter: QPainter, row: QRectF, palette: QPalette, *, has_focus: bool, is_solid: bool = False
) -> None:
    """Draw the plate under a chosen row."""
    fill = palette.highlight().color() if is_solid else tint(palette, 0.12)
    draw_plate(painter, row, fill, palette.accent().color(), 1 + has_focus)
    if is_solid and has_focus:
        draw_plate(painter, row.adjusted(1, 1, -1, -1), None, palette.highlightedText().color())
