"""`puzzle`: print puzzles for a technique."""

from __future__ import annotations

import argparse
import json
from random import Random

from minehunter_qt.cli.arguments import TECHNIQUES, Subparsers, technique_named, whole_number
from minehunter_qt.cli.output import listed
from minehunter_qt.solver.generate.practice import make_puzzle
from minehunter_qt.solver.generate.puzzle import Puzzle
from minehunter_qt.solver.logic.techniques import Technique


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "puzzle",
        help="make puzzles for a technique",
        description="Print small puzzles and their answers. A dot is covered, F is a given mine, and - is an "
        "open square whose number is withheld.",
    )
    parser.add_argument("technique", metavar="TECHNIQUE", help=TECHNIQUES)
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed makes the same puzzles")
    parser.add_argument("--count", type=whole_number(1), default=1, metavar="N", help="how many (default: 1)")
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    technique, random = technique_named(options.technique), Random(options.seed)
    for done in range(options.count):
        puzzle = make_puzzle(technique, random)
        if done and not options.json:
            print()
        print((_as_json if options.json else _as_text)(technique, puzzle), flush=True)
    return 0


def _as_json(technique: Technique, puzzle: Puzzle) -> str:
    answer = {"safe": sorted(puzzle.safe), "mined": sorted(puzzle.mined)}
    view = puzzle.position.as_text()
    return json.dumps({"technique": technique.value, "view": view, "mines": puzzle.total, **answer})


def _as_text(technique: Technique, puzzle: Puzzle) -> str:
    heading = technique.value if puzzle.total is None else f"{technique.value}, mines in all: {puzzle.total}"
    answer = f"Safe: {listed(puzzle.safe)}", f"Mined: {listed(puzzle.mined)}"
    return "\n".join([heading, *puzzle.position.as_text(), *answer])
