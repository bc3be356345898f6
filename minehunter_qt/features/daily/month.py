"""A month of daily boards, drawn as squares.

QCalendarWidget would not do: a screen reader gets only the numbers of its days, and it cannot leave out days
between its first and its last.
"""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QDate, QLocale, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPalette, QPen
from PySide6.QtWidgets import QHeaderView

from minehunter_qt.core.text import number
from minehunter_qt.engine.progress import DayResult, Progress
from minehunter_qt.solver.generate.daily import FIRST_DAY
from minehunter_qt.widgets.cell import Cell
from minehunter_qt.widgets.symbols import draw_plate, draw_symbol
from minehunter_qt.widgets.table import Column, Index, Table
from minehunter_qt.widgets.theme import tint

_WEEK, _MOST_WEEKS = 7, 6
_FINGER = 38  # pixels


def _as_date(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


def as_qdate(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


class Month(Table):
    """The month of `day`, which is always one that can be chosen. `spoken` names a day for a screen reader.

    Days run from the first to today, and then there are any that were tried before the clock was put back.
    A clock that is before the first day gets that day's board.
    """

    day_changed = Signal()

    def __init__(self, progress: Progress, today: date, spoken: Callable[[date], str]) -> None:
        super().__init__(lines_a_row=1.5, shows_headings=True)
        self.today, self.description = today, ""  # of the chosen day's board
        self._spoken, self.progress, self._first = spoken, progress, as_qdate(FIRST_DAY)
        self._day, self._month = self._last, QDate()  # the chosen day, and the first of its month
        self._week_start = QLocale().firstDayOfWeek().value
        self.setSelectionBehavior(Table.SelectionBehavior.SelectItems)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        weeks = self.verticalHeader()
        weeks.setDefaultSectionSize(max(weeks.defaultSectionSize(), _FINGER))
        weeks.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._go_to(self._last)
        # On a small screen the weeks get lower, and all stay in view.
        self.setMinimumSize(
            sum(self._needs), self._size_for(0).height() + _MOST_WEEKS * (self.fontMetrics().height() + 2)
        )
        self.row_changed.connect(self._on_current)

    @property
    def day(self) -> date:
        return _as_date(self._day)

    @property
    def _last(self) -> QDate:
        return max(as_qdate(self.today), self._first)

    @property
    def _later(self) -> list[QDate]:
        return [as_qdate(day) for day in self.progress.days_tried if day > self.today]

    def set_today(self, today: date) -> None:
        """Follow a change of date. A selection that was on the old day moves to the new one."""
        was_on_today, self.today = self._day == self._last, today
        self._month = QDate()
        self._go_to(self._last if was_on_today or not self._can_choose(self._day) else self._day)

    def can_turn(self, months: int) -> bool:
        return self._day_after_turning(months) != self._day

    def turn(self, months: int) -> None:
        """Go one month forwards or back, or further if that one has no day to choose."""
        self._go_to(self._day_after_turning(months))

    def draw(self, painter: QPainter, box: QRect, index: Index) -> None:
        """Draw a day: ticked if solved, with a broken edge if only tried, and underlined if today."""
        day, palette, is_chosen = self._day_at(index), self.palette(), index == self.currentIndex()
        if day.month() != self._month.month():
            return
        inset = 4 if is_chosen else 2  # The ring needs a gap, or it would merge with a solid square.
        square = QRectF(box).adjusted(inset, inset, -inset, -inset)
        painter.setPen(palette.color(QPalette.ColorGroup.Disabled, QPalette.ColorRole.Text))
        if self._can_choose(day):
            self._draw_square(painter, square, self.progress.day(_as_date(day)))
        font = self.font()
        font.setBold(day == as_qdate(self.today))
        font.setUnderline(font.bold())
        painter.setFont(font)
        painter.drawText(square, Qt.AlignmentFlag.AlignCenter, number(day.day()))
        if is_chosen:
            draw_plate(painter, QRectF(box), None, palette.text().color(), 1 + self.hasFocus())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, day, rightwards = Qt.Key, self._day, -1 if self.isRightToLeft() else 1
        steps: dict[int, int] = {
            key.Key_Left: -rightwards,
            key.Key_Right: rightwards,
            key.Key_Up: -_WEEK,
            key.Key_Down: _WEEK,
            key.Key_Home: 1 - day.day(),
            key.Key_End: day.daysInMonth() - day.day(),
        }
        if event.key() in steps:
            self._go_to(self._nearest(day.addDays(steps[event.key()]), beyond=day))
        elif event.key() in (key.Key_PageUp, key.Key_PageDown):
            self.turn(-1 if event.key() == key.Key_PageUp else 1)
        else:
            super().keyPressEvent(event)

    def _draw_square(self, painter: QPainter, square: QRectF, result: DayResult) -> None:
        """Draw a day's square, and leave the painter with the pen for its number."""
        palette = self.palette()
        if result.is_solved:
            side, ink = self.fontMetrics().height(), palette.highlightedText().color()
            left = square.left() if self.isRightToLeft() else square.right() - side
            draw_plate(painter, square, palette.highlight().color())
            draw_symbol(painter, "tick", QRectF(left, square.top(), side, side), ink.name())
        else:
            dashes, ink = QPen(palette.accent(), 1, Qt.PenStyle.DashLine), palette.text().color()
            draw_plate(painter, square, tint(palette, 0.1), dashes if result.is_tried else None, 1.5)
        painter.setPen(ink)

    def _rows_wanted(self) -> int:
        return _MOST_WEEKS

    def _measure(self, samples: list[object]) -> list[int]:
        return [max(_FINGER, *super()._measure(samples))] * _WEEK

    def _day_at(self, index: Index) -> QDate:
        week: QDate = self.rows[index.row()]
        return week.addDays(index.column())

    def _cell(self, column: int, week: QDate) -> Cell:
        if (day := week.addDays(column)).month() != self._month.month():
            return Cell("", flags=Qt.ItemFlag.NoItemFlags)
        if not self._can_choose(day):
            return Cell(number(day.day()), flags=Qt.ItemFlag.NoItemFlags)
        return Cell(
            number(day.day()), self._spoken(_as_date(day)), description=self.description * (day == self._day)
        )

    def _can_choose(self, day: QDate) -> bool:
        return self._first <= day <= self._last or day in self._later

    def _nearest(self, target: QDate, beyond: QDate) -> QDate:
        """The day that can be chosen and is nearest to the target, on its side of `beyond`, if any."""
        days = filter(self._can_choose, (target, self._first, self._last, *self._later))
        ahead = (day for day in days if beyond.daysTo(day) * beyond.daysTo(target) > 0)
        return min(ahead, key=lambda day: abs(day.daysTo(target)), default=self._day)

    def _day_after_turning(self, months: int) -> QDate:
        day = self._day
        edge = QDate(day.year(), day.month(), 1 if months < 0 else day.daysInMonth())
        return self._nearest(day.addMonths(months), beyond=edge)

    def _go_to(self, day: QDate) -> None:
        first = QDate(day.year(), day.month(), 1)
        blanks = (first.dayOfWeek() - self._week_start) % _WEEK
        if first != self._month:
            self._month, columns = first, []
            weeks = [first.addDays(start) for start in range(-blanks, first.daysInMonth(), _WEEK)]
            for column in range(_WEEK):
                name = QLocale().standaloneDayName(
                    weeks[0].addDays(column).dayOfWeek(), QLocale.FormatType.ShortFormat
                )
                columns.append(Column(name, partial(self._cell, column), Qt.AlignmentFlag.AlignCenter))
            self.fill(
                columns, weeks, samples=weeks
            )  # A screen reader then forgets the names that it has kept.
        self.select(*divmod(blanks + day.day() - 1, _WEEK))

    def _on_current(self) -> None:
        if (index := self.currentIndex()).flags() & Qt.ItemFlag.ItemIsEnabled:
            self._day = self._day_at(index)
            self.day_changed.emit()
