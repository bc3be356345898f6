"""Does a long history slow the start, or Statistics? Run: python -m tests.benchmarks.history"""

import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from uuid import uuid4

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from minehunter_qt.engine.levels import EASY, FIXED_LEVELS
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.paths import Folders
from tests.benchmarks.comparing import in_turns, print_row, time_start
from tests.benchmarks.statistics_stopwatch import visit
from tests.histories import fill, played

FEW, MANY = 1000, 100_000
LIMITS = {"Opening": 8, "The longest pause": 2}


def time_adding(home):
    history, record = History(Folders.under(home).data), played(uuid4().hex)
    began = perf_counter()
    history.add(record)
    return perf_counter() - began


def home_with(scratch, games, levels):
    home = Path(scratch, f"{games} on {len(levels)}")
    fill(History(Folders.under(home).data), games, *levels)
    return home


def compare_statistics(name, *homes):
    many, few = in_turns(*(partial(visit, Folders.under(home)) for home in homes))
    verdicts = []
    for measure in many[0]:
        these, those = ([times[measure] for times in side] for side in (many, few))
        verdicts.append(print_row(f"{measure}, {name}", these, those, LIMITS.get(measure)))
    return all(verdicts)


def main():
    qInstallMessageHandler(lambda *_: None)  # Offscreen, Qt warns about each window's size hints.
    _application = QApplication(["benchmark", "-platform", "offscreen"])
    with TemporaryDirectory() as scratch:
        one, four = (
            [home_with(scratch, n, levels) for n in (MANY, FEW)] for levels in ([EASY], FIXED_LEVELS)
        )
        print(f"| Measure | With {MANY:,} games | Against | Ratio | At most |\n|---|---|---|---|---|")
        starts = in_turns(*(partial(time_start, home) for home in (one[0], Path(scratch, "empty"))))
        print_row("Launch to painted board, against no games", *starts)
        additions = in_turns(*(partial(time_adding, home) for home in one))
        print_row(f"Add a game, against {FEW:,} games", *additions)
        print(f"\n| Statistics | {MANY:,} games | {FEW:,} games | Ratio | At most |\n|---|---|---|---|---|")
        verdicts = [compare_statistics("one level", *one), compare_statistics("four levels", *four)]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
