"""A month of daily boards, drawn as squares.

QCalendarWidget would not do: a screen reader gets only the numbers of its days, and it cannot leave out days
between its first and its last.
"""

from __future__ import annotations

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QDate, QEvent, QItemSelectionModel, QLocale, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
)

from minehunter_qt.core.text import number
from minehunter_qt.engine.progress import DayResult, Progress
from minehunter_qt.widgets.card import PADDING, RADIUS, Index, draw_plate, quiet_colour, tint
from minehunter_qt.widgets.labels import scaled
from minehunter_qt.widgets.symbols import draw_symbol

_WEEK, _MOST_WEEKS = 7, 6
_FINGER = 38  # pixels
_DAY = Qt.ItemDataRole.UserRole


def _as_date(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


def as_qdate(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


class _Weekdays(QHeaderView):
    """Headings that are only their words."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setFont(scaled(self.font(), 0.9))
        self.viewport().setAutoFillBackground(False)

    def sectionSizeFromContents(self, column: int) -> QSize:
        return self.fontMetrics().size(0, self._name(column)) + QSize(PADDING, PADDING)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.setFont(self.font())
            painter.setPen(quiet_colour(self.palette()))
            for column in range(self.count()):
                box = QRect(self.sectionViewportPosition(column), 0, self.sectionSize(column), self.height())
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self._name(column))

    def _name(self, column: int) -> str:
        return self.model().headerData(column, Qt.Orientation.Horizontal) or ""


class _DayPainter(QStyledItemDelegate):
    """A solved day is ticked, one that was only tried has a broken edge, and today is underlined."""

    def __init__(self, progress: Progress, month: Month) -> None:
        super().__init__(month)
        self._progress, self._month = progress, month

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(max(_FINGER, option.fontMetrics.height() * 2), option.fontMetrics.height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        palette, cell = self._month.palette(), QRectF(option.rect)
        painter.fillRect(cell, palette.base())  # The style may have drawn a selection of its own.
        if not index.data(_DAY):
            return
        day, is_selected = _as_date(index.data(_DAY)), index == self._month.currentIndex()
        inset = 4 if is_selected else 2  # The ring needs a gap, or it would merge with a solid square.
        square = cell.adjusted(inset, inset, -inset, -inset)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index.flags() & Qt.ItemFlag.ItemIsEnabled:
            self._draw_square(painter, square, self._progress.day(day), palette)
        else:
            painter.setPen(palette.color(QPalette.ColorGroup.Disabled, QPalette.ColorRole.Text))
        font = self._month.font()
        font.setBold(day == self._month.today)
        font.setUnderline(day == self._month.today)
        painter.setFont(font)
        painter.drawText(square, Qt.AlignmentFlag.AlignCenter, index.data())
        if is_selected:
            draw_plate(painter, cell, None, palette.text().color(), 2 if self._month.hasFocus() else 1)
        painter.restore()

    def _draw_square(self, painter: QPainter, square: QRectF, result: DayResult, palette: QPalette) -> None:
        """Leaves the painter with the pen for the day's number."""
        is_unsolved = result.is_tried and not result.is_solved
        painter.setPen(
            QPen(palette.accent(), 1.5, Qt.PenStyle.DashLine) if is_unsolved else Qt.PenStyle.NoPen
        )
        painter.setBrush(palette.highlight() if result.is_solved else tint(palette, 0.1))
        inset = 0.75 if is_unsolved else 0
        painter.drawRoundedRect(square.adjusted(inset, inset, -inset, -inset), RADIUS - 2, RADIUS - 2)
        ink = (palette.highlightedText() if result.is_solved else palette.text()).color()
        painter.setPen(ink)
        if result.is_solved:
            side = painter.fontMetrics().height()
            left = square.left() if self._month.isRightToLeft() else square.right() - side
            draw_symbol(painter, "tick", QRectF(left, square.top(), side, side), ink.name())


class Month(QTableWidget):
    """The month of `day`, which is always one that can be chosen. `spoken` names a day for a screen reader.

    Days run from the first to today, and then there are any that were tried before the clock was put back.
    A clock that is before the first day gets that day's board.
    """

    day_changed = Signal()

    def __init__(
        self, progress: Progress, today: date, first_day: date, spoken: Callable[[date], str]
    ) -> None:
        super().__init__(0, _WEEK)
        self.today = today
        self._spoken, self._progress, self._first = spoken, progress, as_qdate(first_day)
        self._day = self._last
        self._week_start = QLocale().firstDayOfWeek().value
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setItemDelegate(_DayPainter(progress, self))
        self.setHorizontalHeader(_Weekdays())
        weekdays = ((self._week_start + column - 1) % _WEEK + 1 for column in range(_WEEK))
        short = QLocale.FormatType.ShortFormat
        self.setHorizontalHeaderLabels([QLocale().standaloneDayName(weekday, short) for weekday in weekdays])
        self.verticalHeader().hide()
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setMinimumSectionSize(1)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._go_to(self._last)
        self.currentItemChanged.connect(self._on_current)

    @property
    def day(self) -> date:
        return _as_date(self._day)

    @property
    def _last(self) -> QDate:
        return max(as_qdate(self.today), self._first)

    @property
    def _later(self) -> list[QDate]:
        return [as_qdate(day) for day in self._progress.days_tried if day > self.today]

    def set_today(self, today: date) -> None:
        """A selection that was on the old day moves to the new one."""
        was_on_today, self.today = self._day == self._last, today
        self.clearContents()
        self._go_to(self._last if was_on_today or not self._can_choose(self._day) else self._day)

    def can_turn(self, months: int) -> bool:
        return self._day_after_turning(months) != self._day

    def turn(self, months: int) -> None:
        """Go one month forwards or back, or further if that one has no day to choose."""
        self._go_to(self._day_after_turning(months))

    def sizeHint(self) -> QSize:
        return self._size_with_rows_of(max(_FINGER, self.fontMetrics().height() * 3 // 2))

    def minimumSizeHint(self) -> QSize:
        return self._size_with_rows_of(self.fontMetrics().height() + PADDING)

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

    def selectionCommand(
        self, index: Index, event: QEvent | None = None
    ) -> QItemSelectionModel.SelectionFlag:
        """Ctrl, or a drag over days that are still to come, would otherwise leave none selected."""
        flag = QItemSelectionModel.SelectionFlag
        return flag.ClearAndSelect if index.flags() & Qt.ItemFlag.ItemIsEnabled else flag.NoUpdate

    def _size_with_rows_of(self, height: int) -> QSize:
        header = self.horizontalHeader()
        width = max(max(header.sectionSizeHint(day), self.sizeHintForColumn(day)) for day in range(_WEEK))
        return QSize(_WEEK * width, header.sizeHint().height() + _MOST_WEEKS * height)

    def _can_choose(self, day: QDate) -> bool:
        return self._first <= day <= self._last or day in self._later

    def _nearest(self, target: QDate, beyond: QDate) -> QDate:
        """The day on offer that is nearest to the target, on its side of `beyond`. With none, stay."""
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
        if not (cell := self.item(0, blanks)) or cell.data(_DAY) != first:
            self._fill(first, blanks)
        self.setCurrentCell(*divmod(blanks + day.day() - 1, _WEEK))

    def _fill(self, first: QDate, blanks: int) -> None:
        self.clearContents()  # Also makes a screen reader forget the names that it has kept.
        self.setRowCount((blanks + first.daysInMonth() + _WEEK - 1) // _WEEK)
        self.setVerticalHeaderLabels([""] * self.rowCount())  # Or it would read out their numbers.
        for place in range(self.rowCount() * _WEEK):
            day, cell = first.addDays(place - blanks), QTableWidgetItem()
            cell.setFlags(Qt.ItemFlag.NoItemFlags)
            if day.month() == first.month():
                cell.setText(number(day.day()))
                cell.setData(_DAY, day)
                if self._can_choose(day):
                    cell.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)
                    cell.setData(Qt.ItemDataRole.AccessibleTextRole, self._spoken(_as_date(day)))
            self.setItem(*divmod(place, _WEEK), cell)

    def _on_current(self, cell: QTableWidgetItem | None) -> None:
        if cell and cell.flags() & Qt.ItemFlag.ItemIsEnabled:
            self._day = cell.data(_DAY)
            self.day_changed.emit()
