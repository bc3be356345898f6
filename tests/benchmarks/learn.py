"""Hints, puzzles, daily boards and the launch. Run: python -m tests.benchmarks.learn"""

import sys
from datetime import timedelta
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import process_time

import ms_toollib

from minehunter_qt.engine.layout import deal
from minehunter_qt.engine.levels import EXPERT, Square
from minehunter_qt.engine.position import Face
from minehunter_qt.engine.progress import DailyEnded, PuzzleSolved
from minehunter_qt.solver.explain.hints import hint
from minehunter_qt.solver.explain.proof import SHORT
from minehunter_qt.solver.generate.daily import FIRST_DAY, daily_board
from minehunter_qt.solver.generate.examples import EXAMPLES
from minehunter_qt.solver.generate.practice import make_puzzle
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.techniques import Technique
from minehunter_qt.storage.paths import Folders
from minehunter_qt.storage.progress import ProgressFile
from tests.benchmarks.comparing import in_turns, print_row, time_start
from tests.benchmarks.solver import THEIR_COVERED
from tests.solver.playing import take_hints

GAMES, PUZZLES, DAYS = 600, 50, 730
LEAST_SHORT = 0.95
MOST_OF_PEER = {"Any": 1.1, "Hard": 2.0}


def seconds(job, *arguments):
    began = process_time()
    job(*arguments)
    return process_time() - began


def hints_of_expert_games():
    """Every hundredth position, and each that needs three numbers or more, with its proof."""
    first, usual, hard = Square(8, 15), [], []
    for seed in range(GAMES):
        for step, (position, advice) in enumerate(take_hints(deal(EXPERT, first, Random(seed)), first)):
            if step % 100 == seed % 100:
                usual.append(position)
            if advice.proof and advice.proof.technique.rung >= Technique.THREE_NUMBERS.rung:
                hard.append((position, advice.proof))
    return usual, hard


def hint_and_peer(position):
    """The time of our hint, and of ms_toollib's odds, since it has no hints. Each is the least of three."""
    board = [[face if face <= Face.EIGHT else THEIR_COVERED for face in row] for row in position.rows]
    return (
        min(seconds(hint, position, Budget()) for _ in range(3)),
        min(seconds(ms_toollib.cal_probability_enum, board, EXPERT.mines) for _ in range(3)),
    )


def compare_hints():
    usual, hard = hints_of_expert_games()
    short = mean(proof.sum is not None and len(proof.clues) <= SHORT for _, proof in hard)
    print(f"{short:.1%} of {len(hard)} hard hints are a sum of at most {SHORT} numbers.")
    verdicts = [short >= LEAST_SHORT]
    print("\n| A hint on Expert | This | ms_toollib's odds | Ratio | At most |\n|---|---|---|---|---|")
    for name, positions in (("Any", usual), ("Hard", [position for position, _ in hard])):
        ours, theirs = zip(*map(hint_and_peer, positions), strict=True)
        for average in (median, mean):
            row = f"{name}, {average.__name__} of {len(positions):,}"
            verdicts.append(print_row(row, [average(ours)], [average(theirs)], MOST_OF_PEER[name], 2))
    return verdicts


def time_making():
    print("\n| Making | Median | Slowest | At most |\n|---|---|---|---|")
    random = Random(1)
    for technique in EXAMPLES:
        times = [seconds(make_puzzle, technique, random) for _ in range(PUZZLES)]
        print(
            f"| A `{technique.value}` puzzle | {1000 * median(times):.0f} ms | {1000 * max(times):.0f} ms | |"
        )
    times = [seconds(daily_board, FIRST_DAY + timedelta(day)) for day in range(DAYS)]
    limit = "1000 ms" if max(times) < 1 else "1000 ms: missed"
    print(f"| A daily board | {1000 * median(times):.0f} ms | {1000 * max(times):.0f} ms | {limit} |")
    return max(times) < 1


def compare_launches(scratch):
    new, learned = scratch / "new", scratch / "learned"
    days = [DailyEnded(FIRST_DAY + timedelta(day), f"game {day}", 60_000, False) for day in range(3650)]
    ProgressFile(Folders.under(learned).data).append([*days, *[PuzzleSolved("1-2", True)] * 10_000])
    print("\n| Launch to painted board | This | Against | Ratio | At most |\n|---|---|---|---|---|")
    starts = in_turns(lambda: time_start(learned), lambda: time_start(new))
    print_row("With ten years of progress, against none", *starts)


def main():
    with TemporaryDirectory() as scratch:
        verdicts = [*compare_hints(), time_making()]
        compare_launches(Path(scratch))
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
