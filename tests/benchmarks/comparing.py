"""Times two things in turn, and prints their ratio."""

import os
import subprocess
import sys
from statistics import median
from time import perf_counter

ROUNDS = 9

# The real command, which says when its board has first been painted.
GAME = """
import os
from minehunter_qt.__main__ import main
from minehunter_qt.board.item import BoardItem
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


def in_turns(*sides):
    """Each side's results. They take turns, so that other load on the machine falls on all."""
    return zip(*[[side() for side in sides] for _ in range(ROUNDS)], strict=True)


def print_row(measure, these, those, most=None, digits=0):
    """Says whether the ratio is within its limit."""
    this, that = median(these), median(those)
    is_met = most is None or this / that <= most
    limit = "" if most is None else f"{most:.2f}{'' if is_met else ': missed'}"
    times = " | ".join(f"{1000 * seconds:.{digits}f} ms" for seconds in (this, that))
    print(f"| {measure} | {times} | {this / that:.2f} | {limit} |", flush=True)
    return is_met
