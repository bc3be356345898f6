"""Does a long history slow the start, or Statistics? Run: python -m tests.benchmarks.history"""

import json
import os
import subprocess
import sys
from contextlib import ExitStack
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from uuid import uuid4
from zipfile import ZipFile

from minehunter_qt.engine.levels import EASY, FIXED_LEVELS
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.paths import Folders
from tests.histories import fill, played

FEW, MANY = 10_000, 100_000
ROUNDS = 9
BASELINE = "6c41650"
MOST_OF_BASELINE = 1 / 3
ROOT = Path(__file__).parents[2]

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


def time_adding(home):
    history, record = History(Folders.under(home).data), played(uuid4().hex)
    began = perf_counter()
    history.add(record)
    return perf_counter() - began


def unpack_baseline(folder):
    """Says whether it could."""
    command = ["git", "-C", ROOT, "archive", "--format=zip", BASELINE, "minehunter_qt", "resources"]
    try:
        archive = subprocess.run(command, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return False
    ZipFile(BytesIO(archive)).extractall(folder)
    return True


def start_stopwatch(stack, code, home, *arguments):
    """Returns a function that times one visit to the Statistics of the code in that folder."""
    command = [sys.executable, Path(__file__).with_name("statistics_stopwatch.py"), *arguments]
    environment = os.environ | {"PYTHONPATH": str(code), "MINEHUNTER_HOME": str(home)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    process = stack.enter_context(subprocess.Popen(command, env=environment, text=True, **pipes))

    def visit():
        print(file=process.stdin, flush=True)
        return json.loads(process.stdout.readline())

    return visit


def in_turns(*sides):
    """Each side's results. They take turns, so that other load on the machine falls on all."""
    return zip(*[[side() for side in sides] for _ in range(ROUNDS)], strict=True)


def print_row(measure, these, those, most=None):
    """Says whether the ratio is within its limit."""
    this, that = median(these), median(those)
    is_met = most is None or this / that <= most
    limit = "" if most is None else f"{most:.2f}{'' if is_met else ': missed'}"
    print(f"| {measure} | {1000 * this:.0f} ms | {1000 * that:.0f} ms | {this / that:.2f} | {limit} |")
    return is_met


def compare_statistics(name, home, baseline):
    with ExitStack() as stack:
        sides = start_stopwatch(stack, ROOT, home), start_stopwatch(stack, baseline, home, "--baseline")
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
