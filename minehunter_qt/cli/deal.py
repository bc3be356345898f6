"""`deal`: print new boards."""

from __future__ import annotations

import argparse
import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from minehunter_qt.cli.arguments import Subparsers, whole_number
from minehunter_qt.engine.layout import Layout, deal
from minehunter_qt.engine.levels import Square, parse_level
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.solver.generate.deal import deal_no_guess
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
    random = Random(options.seed)
    for done in range(options.count):
        with _progress(f"Dealing board {done + 1} of {options.count}..."):
            layout = (
                deal_no_guess(level, first, random, Budget())
                if options.no_guess
                else deal(level, first, random)
            )
        if done and not options.json:
            print()
        print(_as_json(layout, first) if options.json else _as_text(layout, first), flush=True)
    return 0


def _square(text: str) -> Square:
    if found := re.fullmatch(r"\s*(\d{1,9})\s*,\s*(\d{1,9})\s*", text):
        return Square(int(found[1]), int(found[2]))
    raise argparse.ArgumentTypeError(f"{text[:40]!r} is not ROW,COLUMN, such as 0,0")


@contextmanager
def _progress(line: str) -> Iterator[None]:
    """Show a line on a terminal, and wipe it before anything else is printed."""
    if not sys.stderr.isatty():
        yield
        return
    print(line, end="\r", file=sys.stderr, flush=True)
    try:
        yield
    finally:
        print(" " * len(line), end="\r", file=sys.stderr, flush=True)


def _as_json(layout: Layout, first: Square) -> str:
    return json.dumps(json_board.fields_of(layout, first))


def _as_text(layout: Layout, first: Square) -> str:
    return "\n".join([text_board.heading(layout, first), *text_board.rows_of(layout)])
