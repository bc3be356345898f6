"""Times a visit to Statistics, for history.py. It builds the page alone, without the rest of the game."""

import gc
from itertools import pairwise
from time import perf_counter

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from shiboken6 import delete

from minehunter_qt.core.file_writer import FileWriter
from minehunter_qt.core.settings import Settings
from minehunter_qt.engine.levels import EASY
from minehunter_qt.features.statistics.page import StatisticsPage
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.history.listing import Key, Order
from minehunter_qt.storage.history.statistics import Kind
from tests.pages import window_for


class Watch(QObject):
    """Notes when a frame with new games in it has been painted, and each time that the window is free."""

    def __init__(self, dialog, games):
        super().__init__()
        self._dialog, self._is_new, self._frames = dialog, False, []
        self.longest_pause = 0
        games.model().modelReset.connect(self._expect_frame)
        games.viewport().installEventFilter(self)

    def eventFilter(self, watched, event):
        if self._is_new and event.type() == QEvent.Type.Paint:
            self._is_new = False
            QTimer.singleShot(0, lambda: self._frames.append(perf_counter()))
        return False

    def wait(self, began):
        """The seconds until the last such frame."""
        loop, timer, ticks = QEventLoop(), QTimer(interval=5), [began]

        def tick():
            ticks.append(perf_counter())
            if self._frames and not (self._dialog.is_busy or self._is_new):
                QTimer.singleShot(0, loop.quit)

        timer.timeout.connect(tick)
        timer.start()
        loop.exec()
        timer.stop()
        self.longest_pause = max(self.longest_pause, *(after - before for before, after in pairwise(ticks)))
        frames, self._frames = self._frames, []
        return frames[-1] - began

    def _expect_frame(self):
        self._is_new = True


def visit(folders):
    """The seconds that each thing took, by its name."""
    gc.collect()  # Otherwise this visit would pay for the last.
    settings = Settings(folders.settings_file)
    settings.speed_figures = True
    began = perf_counter()
    dialog = StatisticsPage(History(folders.data), FileWriter(settings), settings)
    watch = Watch(dialog, dialog.figures.games)
    (window := window_for(dialog)).show()
    times = {"Opening": watch.wait(began)}
    began = perf_counter()
    dialog.figures.levels.chosen.emit(Kind(EASY))
    times["A level's figures"] = watch.wait(began)
    began = perf_counter()
    dialog.figures.games.sort_by(Order(Key.SPEED))
    times["Its games by 3BV/s"] = watch.wait(began)
    times["The longest pause"] = watch.longest_pause
    delete(window)
    return times
