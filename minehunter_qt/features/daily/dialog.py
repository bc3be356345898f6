"""Daily Board: the player's streak, a calendar of the boards so far, and how the chosen one stands."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QLocale, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFont, QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QStyle,
    QVBoxLayout,
    QWidget,
)

from minehunter_qt.core.text import as_title, captioned, exact_time, spoken_time, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.progress import DayResult, Progress
from minehunter_qt.features.daily.month import Month, as_qdate
from minehunter_qt.widgets.card import LEADING, PADDING, Card, TextButton, as_heading, quiet_colour
from minehunter_qt.widgets.dialog import TallDialog, fit_height
from minehunter_qt.widgets.dialog_buttons import CLOSE
from minehunter_qt.widgets.labels import plain_label, scaled
from minehunter_qt.widgets.symbols import draw_symbol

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


def _lead(*labels: QLabel) -> None:
    """A label takes its side from its text, and a date or a figure may not run the way of the language."""
    for label in labels:
        label.setAlignment(QStyle.visualAlignment(label.layoutDirection(), LEADING))


class _QuietLabel(QLabel):
    """Text that matters less. No role of the systems' own palettes is both quiet and readable."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        _lead(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(quiet_colour(self.palette()))
            painter.drawText(self.contentsRect(), self.alignment() | Qt.TextFlag.TextWordWrap, self.text())


class _Streak(Card):
    """A caption over a number of days."""

    def __init__(self, caption: str, days: int) -> None:
        super().__init__()
        self._caption, self._value = caption, (value := plain_label())
        value.setFont(scaled(value.font(), 1.4, QFont.Weight.DemiBold))
        _lead(value)
        self.rows.setContentsMargins(3 * PADDING, 2 * PADDING, 3 * PADDING, 2 * PADDING)
        self.rows.setSpacing(0)
        for label in (_QuietLabel(caption), value):
            label.setWordWrap(False)
            self.rows.addWidget(label)
        self.show_days(days)

    def show_days(self, days: int) -> None:
        self._value.setText(translate(Message("Daily", "%n day(s)", "the length of a streak", days)))
        self.setAccessibleName(captioned(self._caption, self._value.text()))


class _TurnButton(TextButton):
    """An arrow to the month before or after. A click leaves the focus on the days."""

    def __init__(self, name: str, months: int) -> None:
        super().__init__("")
        self.months = months
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def sizeHint(self) -> QSize:
        side = self.fontMetrics().height() + 4 * PADDING
        return QSize(side + 2 * PADDING, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        side, palette = self.fontMetrics().height() * 1.4, self.palette()
        box = QRectF((self.width() - side) / 2, (self.height() - side) / 2, side, side)
        symbol = "forward" if (self.months > 0) != self.isRightToLeft() else "back"
        ink = palette.link() if self.isEnabled() else palette.text()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.5)
            draw_symbol(painter, symbol, box, ink.color().name())


class DailyDialog(TallDialog):
    """Chooses a day's board. `describe` and `result_line` are asked only about the selected day."""

    ems_wide = 29
    chosen = Signal(object)  # date

    def __init__(
        self,
        progress: Progress,
        today: Callable[[], date],
        first_day: date,
        describe: Callable[[date], Message],
        result_line: Callable[[date], str],
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self._progress, self._today = progress, today
        self._describe, self._result_line = describe, result_line
        self.setWindowTitle(self.tr("Daily Board"))
        self.month = Month(progress, today(), first_day, self._spoken)
        note = self.tr(
            "Everyone gets the same board. Only your first try is timed, and you can make up a missed day."
        )
        layout = QVBoxLayout(self)
        layout.addLayout(self._streaks())
        layout.addWidget(self._calendar_card())
        layout.addWidget(self._day_card())
        layout.addWidget(quiet := _QuietLabel(note))
        quiet.setContentsMargins(PADDING // 2, 0, PADDING // 2, PADDING // 2)
        layout.addStretch()
        layout.addLayout(self._buttons())
        self.play_button.setDefault(True)
        self._show_day()
        self.month.setFocus()

        self.month.day_changed.connect(self._show_day)
        self.month.doubleClicked.connect(self._play)
        self.copy_button.clicked.connect(self._copy)
        # A timer aimed at midnight would miss a night's sleep, or a change of time zone.
        self._date_check = QTimer(self, interval=_DATE_CHECK_MS)
        self._date_check.timeout.connect(self._follow_date)
        self._date_check.start()

    def _follow_date(self) -> None:
        if (today := self._today()) != self.month.today:
            self.month.set_today(today)
            self.streak.show_days(self._progress.streak(today))

    def _streaks(self) -> QHBoxLayout:
        self.streak = _Streak(self.tr("Current streak"), self._progress.streak(self.month.today))
        self.longest_streak = _Streak(self.tr("Longest streak"), self._progress.longest_streak)
        row = QHBoxLayout()
        row.addWidget(self.streak, 1)
        row.addWidget(self.longest_streak, 1)
        return row

    def _calendar_card(self) -> Card:
        self.earlier_button = _TurnButton(self.tr("Previous month"), -1)
        self.later_button = _TurnButton(self.tr("Next month"), 1)
        for button in (self.earlier_button, self.later_button):
            button.clicked.connect(partial(self.month.turn, button.months))
        self.month_name = as_heading(QLabel(), 1.1)
        self.month_name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        bar = QHBoxLayout()
        bar.addWidget(self.earlier_button)
        bar.addWidget(self.month_name, 1)
        bar.addWidget(self.later_button)
        card = Card(2 * PADDING)
        card.rows.setSpacing(PADDING // 2)
        card.rows.addLayout(bar)
        card.rows.addWidget(self.month)
        return card

    def _day_card(self) -> Card:
        self.long_date, self.description, self.state = plain_label(), _QuietLabel(""), plain_label()
        self.long_date.setFont(scaled(self.font(), 1, QFont.Weight.Bold))
        _lead(self.long_date, self.state)
        card = Card()
        card.rows.setContentsMargins(3 * PADDING, 2 * PADDING, 3 * PADDING, 2 * PADDING)
        card.rows.setSpacing(PADDING // 2)
        for label in (self.long_date, self.description, self.state):
            card.rows.addWidget(label)
        return card

    def _buttons(self) -> QHBoxLayout:
        self.copy_button = QPushButton()
        buttons = QDialogButtonBox()
        self.play_button = buttons.addButton("", buttons.ButtonRole.AcceptRole)
        buttons.addButton(translate(CLOSE), buttons.ButtonRole.RejectRole)
        buttons.accepted.connect(self._play)
        buttons.rejected.connect(self.reject)
        row = QHBoxLayout()
        row.addWidget(self.copy_button)
        row.addWidget(buttons, 1)
        return row

    def _spoken(self, day: date) -> str:
        words = self.tr("Today, {date}. {state}") if day == self._today() else self.tr("{date}. {state}")
        return words.format(date=_long_date(day), state=_state(self._progress.day(day), spoken_time))

    def _show_day(self) -> None:
        day = self.month.day
        result = self._progress.day(day)
        self._show_month(day)
        self.long_date.setText(as_title(_long_date(day)))
        self.description.setText(translate(self._describe(day)))
        self.month.currentItem().setData(Qt.ItemDataRole.AccessibleDescriptionRole, self.description.text())
        self.state.setText(_state(result, exact_time))
        self.state.setAccessibleName(_state(result, spoken_time))
        self.play_button.setText(
            self.tr("&Open", "a board that has been tried") if result.is_tried else self.tr("&Play")
        )
        self.copy_button.setText(self.tr("&Copy Result"))
        self.copy_button.setEnabled(result.is_solved)
        fit_height(self, may_shrink=False)

    def _show_month(self, day: date) -> None:
        month, year = QLocale().standaloneMonthName(day.month), QLocale().toString(as_qdate(day), "yyyy")
        name = self.tr("{month} {year}").format(month=month, year=year)
        self.month_name.setText(as_title(name))
        self.month.setAccessibleName(name)
        # When the focus arrives, Qt reports the table and not its day.
        self.month.setAccessibleDescription(self._spoken(day))
        for button in (self.earlier_button, self.later_button):
            can_turn = self.month.can_turn(button.months)
            if button.hasFocus() and not can_turn:
                self.month.setFocus()
            button.setEnabled(can_turn)
            button.setAccessibleDescription(self.tr("Showing {month}").format(month=name))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._result_line(self.month.day))
        self.copy_button.setMinimumWidth(self.copy_button.width())
        self.copy_button.setText(self.tr("&Copied"))
        self.copy_button.setFocus()  # After its mnemonic too, so that a screen reader says the new caption.

    def _play(self) -> None:
        self.chosen.emit(self.month.day)
        self.accept()
