"""The dealer and the odds beside ms_toollib, which is Rust. Run: python -m tests.benchmarks.solver"""

from functools import partial
from itertools import count
from random import Random
from statistics import mean, median
from time import process_time

import ms_toollib

from minehunter_qt.engine.layout import deal
from minehunter_qt.engine.levels import EXPERT, Level, Square
from minehunter_qt.engine.position import Face
from minehunter_qt.solver.generate.deal import deal_no_guess
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.odds import odds
from tests.solver.playing import follow_hints

THEIR_COVERED = 10


def milliseconds(job):
    start = process_time()
    job()
    return 1000 * (process_time() - start)


def dealing(level, their_dealer, boards):
    """Our time and theirs for each board, taken in turn so that both meet the same noise."""
    first = Square(level.rows // 2, level.columns // 2)
    for seed in range(boards):
        yield (
            milliseconds(partial(deal_no_guess, level, first, Random(seed), Budget())),
            milliseconds(partial(their_dealer, level.rows, level.columns, level.mines, *first)),
        )


def positions_that_need_a_guess(level, wanted):
    """All such positions, from seeded games that start in the middle and follow the hints."""
    first, found = Square(level.rows // 2, level.columns // 2), []
    seeds = count()
    while len(found) < wanted:
        follow_hints(deal(level, first, Random(next(seeds))), first, found.append)
    return found[:wanted]


def counting(level, wanted):
    """Neither side is given the flags. Each time is the least of three."""
    for position in positions_that_need_a_guess(level, wanted):
        board = [[face if face <= Face.EIGHT else THEIR_COVERED for face in row] for row in position.rows]
        theirs = partial(ms_toollib.cal_probability_enum, board, level.mines)
        yield (
            min(milliseconds(partial(odds, position, Budget())) for _ in range(3)),
            min(milliseconds(theirs) for _ in range(3)),
        )


def main():
    dense, large = Level(36, 54, 1458), Level(36, 54, 500)
    rows = [
        ("No-guess Expert", "laymine_solvable", 0.5, dealing(EXPERT, ms_toollib.laymine_solvable, 500)),
        (
            "No-guess 36×54/1458",
            "laymine_solvable_adjust",
            0.1,
            dealing(dense, ms_toollib.laymine_solvable_adjust, 15),
        ),
        ("Odds, Expert", "cal_probability_enum", 0.75, counting(EXPERT, 300)),
        ("Odds, 36×54/500", "cal_probability_enum", 0.15, counting(large, 100)),
    ]
    print("| Work | Runs | Ours, median CPU ms | ms_toollib | Ratio | Target | Ratio of the means |")
    print("|---|---|---|---|---|---|---|")
    for work, peer, target, times in rows:
        ours, theirs = zip(*times, strict=True)
        ratio = median(ours) / median(theirs)
        print(
            f"| {work} | {len(ours)} | {median(ours):.2f} | {median(theirs):.2f} (`{peer}`) | {ratio:.3f} "
            f"| at most {target}: {'met' if ratio <= target else 'MISSED'} "
            f"| {mean(ours) / mean(theirs):.3f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
