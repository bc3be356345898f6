"""The Daily Board page: the streak, a calendar of the boards so far, and how the chosen one stands."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QLocale, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QHBoxLayout, QLabel

from minehunter_qt.core.progress_keeper import ProgressKeeper
from minehunter_qt.core.text import as_title, exact_time, spoken_time, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.progress import DayResult
from minehunter_qt.features.daily.month import Month, as_qdate
from minehunter_qt.features.daily.words import difficulty, result_line
from minehunter_qt.widgets.button import Button
from minehunter_qt.widgets.card import TABLE_PADDING, Card, StatCard
from minehunter_qt.widgets.cell import Cell
from minehunter_qt.widgets.dialog import ACCEPT, ASIDE, CLOSE, add_button
from minehunter_qt.widgets.labels import as_heading, as_leading, plain_label, quiet_label
from minehunter_qt.window.progress_page import ProgressPage

_DATE_CHECK_MS = 500


def _long_date(day: date) -> str:
    return QLocale().toString(as_qdate(day), QLocale.FormatType.LongFormat)


def _state(result: DayResult, write_time: Callable[[float], str]) -> str:
    if not result.is_tried:
        return translate(Message("Daily", "Not played yet"))
    if not result.is_solved:
        return translate(Message("Daily", "Tried, but not solved yet"))
    if result.time_ms is None:
        return translate(Message("Daily", "Solved on a later try, so not timed"))
    solved, helped = Message("Daily", "Solved in {time}"), Message("Daily", "Solved in {time}, assisted")
    return translate((helped if result.assisted else solved).format(time=write_time(result.time_ms)))


def _days(count: int) -> Cell:
    return Cell(translate(Message("Daily", "%n day(s)", "the length of a streak", count)))


class DailyPage(ProgressPage):
    """Chooses a day's board."""

    chosen = Signal(object)  # date

    def __init__(self, keeper: ProgressKeeper) -> None:
        super().__init__()
        self._keeper = keeper
        self.month = self.first_control = Month(keeper.progress, keeper.today(), self._spoken)
        note = self.tr(
            "Everyone gets the same board. Only your first try is timed, and you can make up a missed day."
        )
        self.body.addLayout(self._streaks())
        for part in (self._calendar_card(), self._day_card(), as_leading(quiet_label(note))):
            self.body.addWidget(part)
        self.body.addStretch(1)
        self.copy_button = add_button(self.buttons, "", ASIDE)
        self.play_button = self.default_button = add_button(self.buttons, "", ACCEPT)
        add_button(self.buttons, CLOSE)
        self._show_day()

        keeper.changed.connect(self._show_progress)
        self.month.day_changed.connect(self._show_day)
        self.month.doubleClicked.connect(self.accept)
        self.copy_button.clicked.connect(self._copy)
        # A timer aimed at midnight would miss a night's sleep, or a change of time zone.
        self._date_check = QTimer(self, interval=_DATE_CHECK_MS)
        self._date_check.timeout.connect(self._follow_date)
        self._date_check.start()

    def accept(self) -> None:
        self.chosen.emit(self.month.day)
        super().accept()

    def _follow_date(self) -> None:
        if self._keeper.today() != self.month.today:
            self._show_progress()

    def _show_progress(self) -> None:
        self.month.progress = self._keeper.progress
        self.month.set_today(self._keeper.today())
        self._show_streaks()

    def _show_streaks(self) -> None:
        self.streak.show_value(_days(self._keeper.progress.streak(self.month.today)))
        self.longest_streak.show_value(_days(self._keeper.progress.longest_streak))

    def _streaks(self) -> QHBoxLayout:
        self.streak, self.longest_streak = (
            StatCard(self.tr("Current streak")),
            StatCard(self.tr("Longest streak")),
        )
        self._show_streaks()
        row = QHBoxLayout()
        row.addWidget(self.streak, 1)
        row.addWidget(self.longest_streak, 1)
        return row

    def _calendar_card(self) -> Card:
        self.earlier_button = self._turn_button(self.tr("Previous month"), -1)
        self.later_button = self._turn_button(self.tr("Next month"), 1)
        self.month_name = as_heading(QLabel(), 1.1)
        self.month_name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        bar = QHBoxLayout()
        bar.addWidget(self.earlier_button)
        bar.addWidget(self.month_name, 1)
        bar.addWidget(self.later_button)
        card = Card(padding=2 * TABLE_PADDING)
        card.rows.setSpacing(0)
        card.rows.addLayout(bar)
        card.rows.addWidget(self.month)
        return card

    def _turn_button(self, name: str, months: int) -> Button:
        button = Button(symbol="forward" if (months > 0) != self.isRightToLeft() else "back", is_flat=True)
        button.setAccessibleName(name)
        button.setToolTip(name)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the focus on the days.
        button.clicked.connect(partial(self.month.turn, months))
        return button

    def _day_card(self) -> Card:
        self.long_date, self.description, self.state = as_heading(plain_label()), quiet_label(), plain_label()
        card = Card(*map(as_leading, (self.long_date, self.description, self.state)))
        card.rows.setSpacing(2)
        return card

    def _spoken(self, day: date) -> str:
        words = (
            self.tr("Today, {date}. {state}") if day == self._keeper.today() else self.tr("{date}. {state}")
        )
        return words.format(date=_long_date(day), state=_state(self._keeper.progress.day(day), spoken_time))

    def _show_day(self) -> None:
        day = self.month.day
        result = self._keeper.progress.day(day)
        self._show_month(day)
        self.long_date.setText(as_title(_long_date(day)))
        self.description.setText(difficulty(day))
        self.month.description = self.description.text()
        self.state.setText(_state(result, exact_time))
        self.state.setAccessibleName(_state(result, spoken_time))
        self.play_button.setText(
            self.tr("&Open", "a board that has been tried") if result.is_tried else self.tr("&Play")
        )
        self.copy_button.setText(self.tr("&Copy Result"))
        self.copy_button.setEnabled(result.is_solved)

    def _show_month(self, day: date) -> None:
        month, year = QLocale().standaloneMonthName(day.month), QLocale().toString(as_qdate(day), "yyyy")
        name = self.tr("{month} {year}").format(month=month, year=year)
        self.month_name.setText(as_title(name))
        self.month.setAccessibleName(name)
        # When the focus arrives, Qt reports the table and not its day.
        self.month.setAccessibleDescription(self._spoken(day))
        for button, months in ((self.earlier_button, -1), (self.later_button, 1)):
            can_turn = self.month.can_turn(months)
            if button.hasFocus() and not can_turn:
                self.month.setFocus()
            button.setEnabled(can_turn)
            button.setAccessibleDescription(self.tr("Showing {month}").format(month=name))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(
            result_line(self._keeper.progress, self.month.day, self._keeper.today())
        )
        self.copy_button.setMinimumWidth(self.copy_button.width())
        self.copy_button.setText(self.tr("&Copied"))
        self.copy_button.setFocus()  # After its mnemonic too, so that a screen reader says the new caption.
