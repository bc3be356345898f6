"""Times a visit to Statistics for each line on stdin, and answers in JSON. history.py runs it.

With `--baseline`, the `minehunter_qt` on the path is that of the commit which history.py compares with.
"""

import gc
import json
import sys
from itertools import pairwise
from time import perf_counter

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer, qInstallMessageHandler
from PySide6.QtWidgets import QApplication
from shiboken6 import delete

from minehunter_qt.engine.levels import EASY
from minehunter_qt.storage.paths import Folders
from minehunter_qt.widgets.theme import LIGHT

if "--baseline" in sys.argv:
    from minehunter_qt.ui.dialogs.game_list import SPEED
    from minehunter_qt.ui.dialogs.statistics import StatisticsDialog

    from minehunter_qt.engine.game import Mode
    from minehunter_qt.storage.history import History

    def build(folders):
        dialog = StatisticsDialog(History(folders.data), EASY, Mode.CLASSIC, LIGHT)
        return dialog, dialog

    def open_easy(page):
        page.refresh()  # It has no other page.

    def sort_by_speed(page):
        page.games.sortByColumn(SPEED, Qt.SortOrder.DescendingOrder)

else:
    from minehunter_qt.core.file_writer import FileWriter
    from minehunter_qt.core.settings import Settings
    from minehunter_qt.features.statistics.dialog import StatisticsDialog
    from minehunter_qt.storage.history.games import History
    from minehunter_qt.storage.history.listing import Key, Order
    from minehunter_qt.storage.history.statistics import Kind

    def build(folders):
        settings = Settings(folders.settings_file)
        settings.speed_figures = True  # The baseline always shows them.
        dialog = StatisticsDialog(History(folders.data), FileWriter(settings), settings, LIGHT)
        return dialog, dialog.page

    def open_easy(page):
        page.levels.chosen.emit(Kind(EASY))

    def sort_by_speed(page):
        page.games.sort_by(Order(Key.SPEED))


def note_end_of_frame(frames):
    QTimer.singleShot(0, lambda: frames.append(perf_counter()))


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
            note_end_of_frame(self._frames)
        return False

    def wait(self, began):
        """The seconds until the first such frame, and until the last."""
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
        return frames[0] - began, frames[-1] - began

    def _expect_frame(self):
        self._is_new = True


class FirstFigures(QObject):
    """Notes the end of the frame that first paints a figure in this label."""

    def __init__(self, label):
        super().__init__()
        self.frames = []
        label.installEventFilter(self)

    def eventFilter(self, label, event):
        if event.type() == QEvent.Type.Paint and label.text():
            label.removeEventFilter(self)
            note_end_of_frame(self.frames)
        return False


def visit():
    began = perf_counter()
    dialog, page = build(Folders.of_player())
    watch, figures = Watch(dialog, page.games), FirstFigures(page.figures.games.value)
    dialog.show()
    page_time, list_time = watch.wait(began)
    times = {
        "First figures": figures.frames[0] - began,
        "The whole page": page_time,
        "The list's last row": list_time,
    }
    began = perf_counter()
    open_easy(page)
    times["A level's figures"], _ = watch.wait(began)
    began = perf_counter()
    sort_by_speed(page)
    times["Its first rows by 3BV/s"], _ = watch.wait(began)
    times["The longest pause"] = watch.longest_pause
    delete(dialog)
    return times


def main():
    qInstallMessageHandler(lambda *_: None)  # Offscreen, Qt warns about each window's size hints.
    _application = QApplication(["benchmark", "-platform", "offscreen"])
    for _ in sys.stdin:
        times = visit()
        gc.collect()  # Otherwise the next round would pay for this one.
        print(json.dumps(times), flush=True)


if __name__ == "__main__":
    main()
