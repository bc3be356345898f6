"""What the daily board's commands do, and what the window says of such a board."""

from __future__ import annotations

from PySide6.QtCore import QDateTime, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from minehunter_qt.core.session import Readout
from minehunter_qt.core.text import calendar_day, level_name, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.features.daily.keeper import DailyKeeper
from minehunter_qt.features.daily.page import DailyPage
from minehunter_qt.features.daily.words import result_line, standing
from minehunter_qt.window.context import Context
from minehunter_qt.window.progress import progress_keeper
from minehunter_qt.window.status import StatusMessage, Topic, Turn

_NAME, _TITLE = Message("Daily", "Daily"), Message("Daily", "Daily Board")
_TERMS = Message("Daily", "It needs no guess. Only your first try is timed.")
_BADGE = Message("Daily", "Daily board, {day}")


class DailyController(QObject):
    """Connects the daily board's keeper and calendar to the window."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._model, self._progress = context, context.model, context.part(progress_keeper)
        self.keeper = DailyKeeper(context, self._progress)
        self._midnight = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._midnight.timeout.connect(context.status.refresh)
        context.window.readout_editors.append(self._name_board)
        context.status.add_editor(Turn.WRITE, self._describe_win)
        context.status.add_editor(Turn.REPLACE, self._add_close_button)

    def play_today(self) -> None:
        self.keeper.play(self._progress.today())

    def calendar(self) -> DailyPage:
        page = DailyPage(self._progress)
        page.chosen.connect(self.keeper.play)
        return page

    def copy_result(self) -> None:
        if day := self._model.day:
            QApplication.clipboard().setText(
                result_line(self._progress.progress, day, self._progress.today())
            )
            self._context.status.notify(self.tr("Copied. It tells nothing of the board."))

    def _name_board(self, readout: Readout) -> Readout:
        if not (day := self._context.stage.session.game.header.day):
            return readout
        return readout._replace(
            name=readout.name or _NAME, title=_TITLE, badge=_BADGE.format(day=calendar_day(day))
        )

    def _describe_win(self, message: StatusMessage) -> StatusMessage:
        """Say how the day stands."""
        if message.topic is not Topic.WON or not (day := self._model.day):
            return message
        now = QDateTime.currentDateTime()
        self._midnight.start(now.msecsTo(now.date().addDays(1).startOfDay()))  # It speaks of tomorrow.
        words = standing(self._progress.progress, day, self._model.game.header.id, self._progress.today())
        buttons = ("copy_result", "calendar", "watch", "close_daily")
        return message._replace(
            lines=(words, *message.lines), buttons=buttons, topic=Topic.DAILY_WON, leads_with_button=True
        )

    def _add_close_button(self, message: StatusMessage) -> StatusMessage:
        if not self._model.day or message.topic in (Topic.OTHER, Topic.DAILY_WON):
            return message
        if message.topic is Topic.LOST:
            return message._replace(buttons=("retry", "undo", "watch", "close_daily"), leads_with_button=True)
        if message.topic is Topic.READY:
            headline = f"{translate(_TITLE)} · {level_name(self._model.level)}"
            message = message._replace(headline=headline, lines=(translate(_TERMS), *message.lines))
        return message._replace(buttons=("close_daily",))
