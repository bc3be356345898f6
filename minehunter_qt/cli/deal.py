"""`deal`: print new boards."""

from __future__ import annotations

import argparse
import json
import re
from random import Random

from minehunter_qt.cli.arguments import TECHNIQUES, Subparsers, technique_named, whole_number
from minehunter_qt.cli.output import progress_line
from minehunter_qt.engine.layout import Layout, deal
from minehunter_qt.engine.levels import Square, parse_level
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.solver.generate.deal import deal_no_guess
from minehunter_qt.solver.generate.needing import deal_needing
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.storage.formats import json_board, text_board


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "deal", help="deal boards", description="Deal boards, and print them with * for a mine."
    )
    parser.add_argument(
        "level",
        metavar="LEVEL",
        help="easy, beginner, intermediate (or medium), expert (or hard), "
        "or ROWSxCOLUMNS/MINES, such as 20x30/120",
    )
    parser.add_argument("--no-guess", action="store_true", help="only boards that logic alone wins")
    parser.add_argument(
        "--needs",
        metavar="TECHNIQUE",
        help=f"only no-guess boards whose hardest step is one of: {TECHNIQUES}",
    )
    parser.add_argument(
        "--first", type=_square, metavar="ROW,COLUMN", help="the first square, from 0 (default: the middle)"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed deals the same boards")
    parser.add_argument("--count", type=whole_number(1), default=1, metavar="N", help="how many (default: 1)")
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    level = parse_level(options.level)
    first = options.first or Square(level.rows // 2, level.columns // 2)
    if first not in level:
        message = Message(
            "Deal",
            "--first {row},{column} is off the board: rows go from 0 to {rows}, and columns to {columns}.",
        )
        raise ExplainedError(
            message.format(**first._asdict(), rows=level.rows - 1, columns=level.columns - 1)
        )
    random, needs = Random(options.seed), None if options.needs is None else technique_named(options.needs)
    for done in range(options.count):
        with progress_line(f"Dealing board {done + 1} of {options.count}..."):
            if needs:
                layout = deal_needing(needs, level, first, random)
            elif options.no_guess:
                layout = deal_no_guess(level, first, random, Budget())
            else:
                layout = deal(level, first, random)
        if done and not options.json:
            print()
        print(_as_json(layout, first) if options.json else _as_text(layout, first), flush=True)
    return 0


def _square(text: str) -> Square:
    if found := re.fullmatch(r"\s*(\d{1,9})\s*,\s*(\d{1,9})\s*", text):
        return Square(int(found[1]), int(found[2]))
    raise argparse.ArgumentTypeError(f"{text[:40]!r} is not ROW,COLUMN, such as 0,0")


def _as_json(layout: Layout, first: Square) -> str:
    return json.dumps(json_board.fields_of(layout, first))


def _as_text(layout: Layout, first: Square) -> str:
    return "\n".join([text_board.heading(layout, first), *text_board.rows_of(layout)])
