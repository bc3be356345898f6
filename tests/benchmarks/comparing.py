"""Times two things in turn, of which one may be an earlier release in a process of its own."""

import json
import os
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from statistics import median
from time import perf_counter
from zipfile import ZipFile

ROUNDS = 9
BASELINE = "6c41650"
ROOT = Path(__file__).parents[2]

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


def unpack_baseline(folder):
    """Says whether it could."""
    command = ["git", "-C", ROOT, "archive", "--format=zip", BASELINE, "minehunter_qt", "resources"]
    try:
        archive = subprocess.run(command, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return False
    ZipFile(BytesIO(archive)).extractall(folder)
    return True


def start_stopwatch(stack, name, code, home, *arguments):
    """Returns a function that puts a question to that stopwatch, which runs the code in that folder."""
    command = [sys.executable, Path(__file__).with_name(f"{name}_stopwatch.py"), *arguments]
    environment = os.environ | {"PYTHONPATH": str(code), "MINEHUNTER_HOME": str(home)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    process = stack.enter_context(subprocess.Popen(command, env=environment, text=True, **pipes))

    def ask(question=None):
        print(json.dumps(question), file=process.stdin, flush=True)
        return json.loads(process.stdout.readline())

    return ask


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
