"""Does a long history slow the start, or Statistics? Run: python -m tests.benchmarks.history"""

import shutil
import sqlite3
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from uuid import uuid4

from minehunter_qt.engine.levels import EASY, FIXED_LEVELS
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.paths import Folders
from tests.benchmarks.comparing import (
    BASELINE,
    ROOT,
    in_turns,
    print_row,
    start_stopwatch,
    time_start,
    unpack_baseline,
)
from tests.histories import fill, played

FEW, MANY = 10_000, 100_000
MOST_OF_BASELINE = 1 / 3


def time_adding(home):
    history, record = History(Folders.under(home).data), played(uuid4().hex)
    began = perf_counter()
    history.add(record)
    return perf_counter() - began


def as_version_1(home):
    """A copy that the baseline will read. It takes no notice of the one more column."""
    copy = shutil.copytree(home, home.with_name(f"{home.name}-v1"))
    with closing(sqlite3.connect(History(Folders.under(copy).data).file.path)) as database:
        database.execute("PRAGMA user_version = 1")
    return copy


def compare_statistics(name, home, baseline):
    with ExitStack() as stack:
        sides = (
            start_stopwatch(stack, "statistics", ROOT, home),
            start_stopwatch(stack, "statistics", baseline, as_version_1(home), "--baseline"),
        )
        ours, theirs = in_turns(*sides)
    verdicts = []
    for measure in ours[0]:
        these, those = ([visit[measure] for visit in side] for side in (ours, theirs))
        most = MOST_OF_BASELINE if measure == "First figures" else None
        verdicts.append(print_row(f"{measure}, {name}", these, those, most))
    return all(verdicts)


def main():
    with TemporaryDirectory() as scratch:
        empty, few, one, four, baseline = (Path(scratch, name) for name in ("0", "few", "1", "4", BASELINE))
        for home, games, levels in ((few, FEW, [EASY]), (one, MANY, [EASY]), (four, MANY, FIXED_LEVELS)):
            fill(History(Folders.under(home).data), games, *levels)
        print(f"| Measure | With {MANY:,} games | Against | Ratio | At most |\n|---|---|---|---|---|")
        starts = in_turns(lambda: time_start(one), lambda: time_start(empty))
        print_row("Launch to painted board, against no games", *starts)
        additions = in_turns(lambda: time_adding(one), lambda: time_adding(few))
        print_row(f"Add a game, against {FEW:,} games", *additions)
        if not unpack_baseline(baseline):
            print(f"\nStatistics was not measured: it needs git, and a clone that has commit {BASELINE}.")
            return 0
        print(f"\n| Statistics | This | {BASELINE} | Ratio | At most |\n|---|---|---|---|---|")
        homes = {"one level": one, "four levels": four}
        verdicts = [compare_statistics(name, home, baseline) for name, home in homes.items()]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
