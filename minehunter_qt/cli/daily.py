"""`daily`: print a date's board."""

from __future__ import annotations

import argparse
import json
import re
from contextlib import suppress
from datetime import date

from minehunter_qt.cli.arguments import Subparsers
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.solver.generate.daily import daily_board
from minehunter_qt.storage.formats import json_board, text_board


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "daily", help="give the daily board", description="Print a date's board, with * for a mine."
    )
    parser.add_argument("--date", metavar="YYYY-MM-DD", help="which day's (default: today's)")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    day, layout, start, technique = daily_board(date.today() if options.date is None else _day(options.date))
    if options.json:
        print(
            json.dumps(json_board.fields_of(layout, start) | {"date": str(day), "technique": technique.value})
        )
    else:
        print(text_board.heading(layout, start), f"Date: {day}", f"Technique: {technique.value}", sep="\n")
        print(*text_board.rows_of(layout), sep="\n")
    return 0


def _day(text: str) -> date:
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text.strip()):  # Python would also take weeks, and bare digits.
        with suppress(ValueError):
            return date.fromisoformat(text.strip())
    message = Message("Daily", "{text} is not a date: use YYYY-MM-DD, from 0001-01-01 to 9999-12-31")
    raise ExplainedError(message.format(text=repr(text[:40])))
