"""Speed Figures: a small panel beside the board."""

from __future__ import annotations

from collections.abc import Callable
from textwrap import fill
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QFont, QPainter
from PySide6.QtWidgets import (
    QLabel,
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
)

from minehunter_qt.core.text import captioned, clock_time, number, percent, spoken_time, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.widgets.card import PADDING, Card, Index, as_heading, draw_plate, quiet_colour

if TYPE_CHECKING:  # The panel is in the first frame, and its figures come later.
    from minehunter_qt.engine.speed_figures import SpeedFigures

_Role = Qt.ItemDataRole
_NONE = "–"
_WIDEST_VALUE = "888 / 888"
_LINES_A_ROW = 1.4
_SETTLED_MS = 150
_TIP_COLUMNS = 48


def _hundredths(time_ms: float) -> str:
    return clock_time(time_ms, 2)


def _ratio(value: float) -> str:
    return number(value, 2)


class _Row(NamedTuple):
    name: Message
    meaning: Message
    value: Callable[[SpeedFigures], float | None]
    show: Callable[[float], str] = number


_THREE_BV = _Row(
    Message("Figures", "3BV"),
    Message("Figures", "The fewest left clicks that clear this board: how many are done, and all of them."),
    lambda figures: figures.solved,
)
_ROWS = (
    _Row(
        Message("Figures", "Time"),
        Message("Figures", "From the first square opened."),
        lambda figures: figures.time_ms,
        _hundredths,
    ),
    _Row(
        Message("Figures", "Estimated time"),
        Message("Figures", "How long the whole board would take at this speed."),
        lambda figures: figures.estimated_ms,
        _hundredths,
    ),
    _THREE_BV,
    _Row(
        Message("Figures", "3BV/s"),
        Message("Figures", "Speed: the 3BV done for each second."),
        lambda figures: figures.per_second,
        _ratio,
    ),
    _Row(
        Message("Figures", "Left clicks"),
        Message("Figures", "Clicks to open a square, with those that opened nothing or missed the board."),
        lambda figures: figures.kinds.left,
    ),
    _Row(
        Message("Figures", "Right clicks"),
        Message(
            "Figures", "Clicks to set or remove a mark. They do not count if all are undone before the start."
        ),
        lambda figures: figures.kinds.right,
    ),
    _Row(
        Message("Figures", "Chords"),
        Message("Figures", "Examine: clicks to open the squares around a number, whether or not they did."),
        lambda figures: figures.kinds.chord,
    ),
    _Row(
        Message("Figures", "Efficiency"),
        Message("Figures", "The 3BV done for each click, also called IOE. Chords can lift it over 100%."),
        lambda figures: figures.efficiency,
        percent,
    ),
    _Row(
        Message("Figures", "Correctness"),
        Message(
            "Figures",
            "The share of clicks that were effective: they opened something, or flagged a new mine.",
        ),
        lambda figures: figures.correctness,
        percent,
    ),
    _Row(
        Message("Figures", "Throughput"),
        Message("Figures", "The 3BV done for each effective click: the efficiency with no click wasted."),
        lambda figures: figures.throughput,
        percent,
    ),
    _Row(
        Message("Figures", "Openings"),
        Message("Figures", "The board's areas of blank squares. One click opens each."),
        lambda figures: figures.openings,
    ),
    _Row(
        Message("Figures", "Islands"),
        Message("Figures", "The board's groups of numbers that touch no blank square."),
        lambda figures: figures.islands,
    ),
    _Row(
        Message("Figures", "ZiNi"),
        Message(
            "Figures", "About how few clicks clear this board with flags and chords, by the greedy method."
        ),
        lambda figures: figures.zini,
    ),
    _Row(
        Message("Figures", "Path"),
        Message("Figures", "How far the mouse moved over the board, in pixels, of which a square has 16."),
        lambda figures: figures.path,
    ),
)


class _Delegate(QStyledItemDelegate):
    """A quiet name, and its value at the other end of the line."""

    def __init__(self, lines: _List) -> None:
        super().__init__(lines)
        self._lines = lines

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        palette, box = option.palette, option.rect.adjusted(PADDING, 0, -PADDING, 0)
        if option.state & QStyle.StateFlag.State_HasFocus:
            draw_plate(painter, option.rect.toRectF(), None, palette.link().color(), 2)
        font = QFont(option.font)
        painter.setFont(font)
        painter.setPen(quiet_colour(palette))
        painter.drawText(box, Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter, index.data())
        font.setWeight(QFont.Weight.DemiBold)
        font.setFeature(QFont.Tag("tnum"), 1)
        painter.setFont(font)
        painter.setPen(palette.text().color())
        side = Qt.AlignmentFlag.AlignTrailing | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(box, side, self._lines.values[index.row()])

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        metrics = option.fontMetrics
        width = metrics.horizontalAdvance(index.data() + _WIDEST_VALUE) + metrics.height() + 2 * PADDING
        return QSize(width, round(metrics.height() * _LINES_A_ROW))


class _List(QListWidget):
    """A finger and a keyboard cannot hover, so a tap or an arrow key shows a line's tooltip too."""

    def __init__(self) -> None:
        super().__init__()
        self.values = [_NONE] * len(_ROWS)  # Not in the items, whose every change goes to a screen reader.
        self.setItemDelegate(_Delegate(self))
        self.setFrameShape(QListWidget.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemClicked.connect(self._explain)
        self.currentItemChanged.connect(lambda item: self._explain(item) if self.hasFocus() else None)

    def sizeHint(self) -> QSize:
        return QSize(self.sizeHintForColumn(0), self.count() * self.sizeHintForRow(0))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() is not Qt.FocusReason.ActiveWindowFocusReason:
            self._explain(self.currentItem())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        QToolTip.hideText()

    def _explain(self, item: QListWidgetItem) -> None:
        QToolTip.showText(
            self.viewport().mapToGlobal(self.visualItemRect(item).bottomLeft()), item.toolTip(), self
        )


class FiguresPanel(Card):
    """It keeps its room while a game runs, so that the board never shifts, but then shows no figure."""

    def __init__(self) -> None:
        super().__init__(2 * PADDING)
        self.heading, self.list = as_heading(QLabel(self.tr("Speed Figures"))), _List()
        self.note = QLabel(self.tr("Shown after the game"))
        self.note.setIndent(PADDING)
        # The width must not change when the note comes and goes.
        self.note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.heading.setIndent(PADDING)
        self.list.setAccessibleName(self.heading.text())
        for row in _ROWS:
            self.list.addItem(item := QListWidgetItem(translate(row.name)))
            item.setToolTip(fill(translate(row.meaning), _TIP_COLUMNS))
            item.setData(_Role.AccessibleDescriptionRole, translate(row.meaning))
        self.list.setCurrentRow(0)
        self.rows.setSpacing(PADDING)
        for widget in (self.heading, self.list, self.note):
            self.rows.addWidget(widget)
        self._figures: SpeedFigures | None = None
        self._settled = QTimer(self, singleShot=True, interval=_SETTLED_MS)
        self._settled.timeout.connect(self._name_lines)
        self._name_lines()

    def show_figures(self, figures: SpeedFigures | None) -> None:
        self.note.setVisible(figures is None)
        self._figures, self.list.values = figures, [self._words(row, figures)[0] for row in _ROWS]
        self.list.viewport().update()
        self._settled.start()
        if figures is None:  # At once, since a game may be running again.
            self._name_lines()

    def _name_lines(self) -> None:
        for place, row in enumerate(_ROWS):
            item, (_, spoken) = self.list.item(place), self._words(row, self._figures)
            name = captioned(item.text(), spoken)
            item.setData(_Role.AccessibleTextRole, name)

    def _words(self, row: _Row, figures: SpeedFigures | None) -> tuple[str, str]:
        if figures is None or (value := row.value(figures)) is None:
            return _NONE, self.tr("none", "a figure that is missing")
        if row is _THREE_BV:
            parts = {"done": number(value), "all": number(figures.three_bv)}
            return self.tr("{done} / {all}").format_map(parts), self.tr("{done} of {all}").format_map(parts)
        return row.show(value), spoken_time(value) if row.show is _hundredths else row.show(value)
