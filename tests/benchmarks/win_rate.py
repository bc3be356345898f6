"""How often does following the hints win Expert? Run: python -m tests.benchmarks.win_rate [GAMES]"""

import sys
from math import sqrt
from random import Random
from time import process_time

from minehunter_qt.engine.layout import Layout, deal
from minehunter_qt.engine.levels import EASY, EXPERT, INTERMEDIATE, Square
from minehunter_qt.engine.position import Status
from minehunter_qt.solver.explain.hints import HintKind
from tests.solver.playing import follow_hints, take_hints

GAMES = 100_000
TARGET, BEST_PUBLISHED = 0.38, 0.41


def wins(seed):
    """A classic game: the first corner is safe, but need not be a blank."""
    squares = [square for square in EXPERT.squares() if square != Square(0, 0)]
    layout = Layout(EXPERT, frozenset(Random(seed).sample(squares, EXPERT.mines)))
    return follow_hints(layout) is Status.WON


def audit(level, games):
    """Take every single hint. Returns how many claimed certainty, and how many of those were wrong."""
    first, claims, wrong = Square(level.rows // 2, level.columns // 2), 0, 0
    for seed in range(games):
        layout = deal(level, first, Random(seed))
        for _, advice in take_hints(layout, first):
            if advice.kind is not HintKind.GUESS:
                claims += 1
                wrong += (advice.square in layout.mines) != (advice.kind is HintKind.MINE)
    return claims, wrong


def print_audit(games):
    print("| Level | Games | Hints that claimed certainty | Wrong (target 0) |")
    print("|---|---|---|---|")
    for level, played in [(EASY, games // 10), (INTERMEDIATE, games // 50), (EXPERT, games // 100)]:
        claims, wrong = audit(level, played)
        print(f"| {level} | {played:,} | {claims:,} | {wrong} |", flush=True)


def wilson_interval(won, games, z=1.96):
    middle = (won + z * z / 2) / (games + z * z)
    half = z * sqrt(won * (games - won) / games + z * z / 4) / (games + z * z)
    return middle - half, middle + half


def print_win_rate(games):
    won, start = 0, process_time()
    for seed in range(games):
        won += wins(seed)
        if seed % 500 == 499:
            print(f"{won} of {seed + 1} won", file=sys.stderr)
    low, high = wilson_interval(won, games)
    print("| Expert games | Won | 95% interval | Target | Ratio to the best published (41%) | CPU a game |")
    print("|---|---|---|---|---|---|")
    print(
        f"| {games:,} | {won / games:.2%} | {low:.2%} to {high:.2%} "
        f"| at least {TARGET:.0%}: {'met' if won / games >= TARGET else 'MISSED'} "
        f"| {won / games / BEST_PUBLISHED:.2f} | {1000 * (process_time() - start) / games:.0f} ms |"
    )


def main(games=GAMES):
    print_win_rate(games)
    print()
    print_audit(games)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
