"""Does a long history slow the start, or Statistics? Run: python -m tests.benchmarks.history"""

import gc
import os
import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from uuid import uuid4

from PySide6.QtCore import QEventLoop, Qt, QTimer, qInstallMessageHandler
from PySide6.QtWidgets import QApplication
from shiboken6 import delete

from minehunter_qt.engine.game import Mode
from minehunter_qt.engine.levels import EASY
from minehunter_qt.model.file_writer import FileWriter
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.paths import Folders
from minehunter_qt.ui.dialogs.statistics.dialog import StatisticsDialog
from minehunter_qt.ui.dialogs.statistics.game_list import SPEED
from minehunter_qt.ui.themes import LIGHT
from tests.histories import fill, played

FEW, MANY = 10_000, 100_000
ROUNDS = 7

# The real command, which says when its board has first been painted.
GAME = """
import os
from minehunter_qt.__main__ import main
from minehunter_qt.ui.board.item import BoardItem
paint = BoardItem.paint
def paint_and_leave(*arguments):
    paint(*arguments)
    print("painted", flush=True)
    os._exit(0)
BoardItem.paint = paint_and_leave
main([])
"""


def time_start(home):
    environment = os.environ | {"MINEHUNTER_HOME": str(home), "QT_QPA_PLATFORM": "offscreen"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    began = perf_counter()
    with subprocess.Popen([sys.executable, "-c", GAME], env=environment, text=True, **pipes) as game:
        if not game.stdout.readline():
            raise RuntimeError(game.stderr.read())
        return perf_counter() - began


def wait_for(dialog):
    """Returns the longest time for which the window took no events."""
    loop, timer, ticks = QEventLoop(), QTimer(interval=5), [perf_counter()]

    def tick():
        ticks.append(perf_counter())
        if not dialog.is_busy:
            loop.quit()

    timer.timeout.connect(tick)
    timer.start()
    loop.exec()
    timer.stop()
    dialog.repaint()
    return max(after - before for before, after in pairwise([*ticks, perf_counter()]))


def time_statistics(home):
    history = History(Folders.under(home).data)
    began = perf_counter()
    dialog = StatisticsDialog(history, FileWriter(QApplication.instance()), EASY, Mode.CLASSIC, LIGHT)
    dialog.show()
    pauses = [wait_for(dialog)]
    opened = perf_counter()
    dialog.games.sortByColumn(SPEED, Qt.SortOrder.DescendingOrder)
    pauses.append(wait_for(dialog))
    ordered = perf_counter()
    dialog.games.selectRow(dialog.games.model().rowCount() - 1)
    dialog.repaint()
    scrolled = perf_counter()
    delete(dialog)
    del dialog
    gc.collect()  # Otherwise the next round would pay for this one.
    record = played(uuid4().hex)
    before_adding = perf_counter()
    history.add(record)
    return opened - began, ordered - opened, scrolled - ordered, max(pauses), perf_counter() - before_adding


def print_row(measure, games, small, large):
    small, large = median(small), median(large)
    print(f"| {measure} | {games:,} | {1000 * small:.0f} ms | {1000 * large:.0f} ms | {large / small:.2f} |")


def main():
    qInstallMessageHandler(lambda *_: None)  # Offscreen, Qt warns about each window's size hints.
    _application = QApplication.instance() or QApplication(["benchmark", "-platform", "offscreen"])
    with TemporaryDirectory() as scratch:
        homes = {games: Path(scratch, str(games)) for games in (0, FEW, MANY)}
        for games in (FEW, MANY):
            fill(History(Folders.under(homes[games]).data), games)
        # The sizes take turns, so that other load on the machine falls on both.
        starts = [(time_start(homes[0]), time_start(homes[MANY])) for _ in range(ROUNDS)]
        rounds = [(time_statistics(homes[FEW]), time_statistics(homes[MANY])) for _ in range(ROUNDS)]
    print(f"| Measure | Games | With those | With {MANY:,} | Ratio |\n|---|---|---|---|---|")
    print_row("Launch to painted board", 0, *zip(*starts, strict=True))
    measures = ("Open Statistics", "Sort by 3BV/s", "Jump to the last row", "Longest pause", "Add a game")
    for index, measure in enumerate(measures):
        print_row(measure, FEW, [few[index] for few, _ in rounds], [many[index] for _, many in rounds])


if __name__ == "__main__":
    main()
