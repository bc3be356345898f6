"""What the Learn menu does."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from pathlib import Path
from random import Random

from PySide6.QtCore import QDateTime, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication

from minehunter_qt.core.game_keeper import GameKeeper
from minehunter_qt.core.progress_keeper import ProgressKeeper
from minehunter_qt.core.session import Session
from minehunter_qt.core.text import calendar_day, level_name, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.features.daily.dialog import DailyDialog
from minehunter_qt.features.daily.keeper import DailyKeeper
from minehunter_qt.features.daily.words import result_line, standing
from minehunter_qt.features.learn.first_steps import FirstSteps
from minehunter_qt.features.learn.ladder import LadderDialog
from minehunter_qt.features.learn.my_mistakes import MyMistakes
from minehunter_qt.features.learn.practice import Practice
from minehunter_qt.features.replay.session import Replay
from minehunter_qt.solver.generate.daily import FIRST_DAY, grade_of
from minehunter_qt.solver.logic.techniques import Technique
from minehunter_qt.window.main_window import MainWindow


class LearnCommands(QObject):
    """Begins lessons and daily boards, and makes the dialogs that choose one."""

    notice = Signal(str)  # empty to take the last one back
    standing_changed = Signal()

    def __init__(self, window: MainWindow, games: GameKeeper, data_folder: Path) -> None:
        super().__init__(window)
        self.today: Callable[[], date] = date.today
        self.random = Random()
        self.keeper = ProgressKeeper(data_folder, self)
        self.daily = DailyKeeper(window.stage, games, self.keeper, data_folder)
        self._window, self._stage, self._history = window, window.stage, games.history
        self._midnight = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._midnight.timeout.connect(self.standing_changed)
        self.keeper.was_read.connect(self.standing_changed)
        self.keeper.waiting_changed.connect(self._on_waiting)
        self.daily.dealing_changed.connect(self._on_dealing)
        self._stage.board_replaced.connect(self.keeper.cancel)

    def cancel(self) -> bool:
        """Stop whatever the player is waiting for, and say whether there was anything."""
        return self.keeper.cancel() | self.daily.cancel()

    def first_steps(self) -> None:
        lesson = FirstSteps()
        lesson.won.connect(self._on_first_steps_won)
        lesson.finished.connect(self._stage.return_to_game)
        self._stage.put_in_front(lesson)

    def practise(self, technique: Technique) -> None:
        def begin() -> None:
            self._stage.put_in_front(Practice(technique, self.keeper, self.random))
            self._window.activateWindow()

        self.keeper.when_fresh(begin)

    def my_mistakes(self, source: Session | None = None) -> None:
        """From a replay, they begin with the one that it is at."""
        record, step = (source.record(), source.step) if isinstance(source, Replay) else (None, 0)

        def begin() -> None:
            lesson = MyMistakes(self._history, self.keeper, calendar_day)
            lesson.begin(record, step)
            self._stage.put_in_front(lesson)

        self.keeper.when_fresh(begin)

    def play_todays_board(self) -> None:
        self.daily.play(self.today())

    def ladder(self) -> LadderDialog:
        dialog = LadderDialog(self.keeper.progress, self._window)
        dialog.chosen.connect(self.practise)
        return dialog

    def calendar(self) -> DailyDialog:
        dialog = DailyDialog(
            self.keeper.progress, lambda: self.today(), FIRST_DAY, _describe, self._result_line, self._window
        )
        dialog.chosen.connect(self.daily.play)
        return dialog

    def daily_standing(self) -> str:
        header, now = self._stage.model.game.header, QDateTime.currentDateTime()
        self._midnight.start(now.msecsTo(now.date().addDays(1).startOfDay()))  # It speaks of tomorrow.
        return standing(self.keeper.progress, header.day, header.id, self.today()) if header.day else ""

    def copy_result(self) -> None:
        if day := self._stage.model.game.header.day:
            QApplication.clipboard().setText(self._result_line(day))
            self.notice.emit(self.tr("Copied. It tells nothing of the board."))

    def _result_line(self, day: date) -> str:
        return result_line(self.keeper.progress, day, self.today())

    def _on_waiting(self, is_waiting: bool) -> None:
        self.notice.emit(self.tr("Reading your progress… Press Esc to cancel.") if is_waiting else "")

    def _on_dealing(self, is_dealing: bool) -> None:
        self.notice.emit(self.tr("Dealing the daily board… Press Esc to cancel.") if is_dealing else "")

    def _on_first_steps_won(self) -> None:
        settings = self._window.settings
        settings.took_first_steps = settings.has_flagged = settings.has_examined = True


def _describe(day: date) -> Message:
    level, technique, *_ = grade_of(day)
    text = Message("LearnCommands", "{level} · Hardest step: {technique}")
    return text.format(level=level_name(level), technique=translate(technique.title))
