"""`inspect`: print what a replay or a board file holds."""

from __future__ import annotations

import argparse
import json
from pathlib import Path

from minehunter_qt.cli.arguments import Subparsers
from minehunter_qt.engine.game import Game, Record
from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.metrics import three_bv
from minehunter_qt.storage.files import BOARD_EXTENSIONS, REPLAY_EXTENSIONS, read_file
from minehunter_qt.storage.formats import json_board, text_board
from minehunter_qt.storage.formats.opened import Opened


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "inspect",
        help="describe a replay or a board file",
        description="Print a file's board with * for a mine, its 3BV, and a replay's result and time.",
    )
    parser.add_argument(
        "file",
        type=Path,
        metavar="FILE",
        help=f"a replay ({', '.join(REPLAY_EXTENSIONS)}) or a board ({', '.join(BOARD_EXTENSIONS)})",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    opened = read_file(options.file)
    for done, each in enumerate([opened, *opened.others]):
        assert each.record.layout is not None
        if done and not options.json:
            print()
        print((_as_json if options.json else _as_text)(each, each.record.layout))
    return 0


def _outcome(record: Record) -> tuple[str, float]:
    """The result and its time in seconds. A game is classed by its first ending, whatever was undone."""
    if ending := Game.until_first_ending(record).ending:
        return ending.status.value, ending.time_ms / 1000
    return "unfinished", record.time_ms / 1000


def _as_json(opened: Opened, layout: Layout) -> str:
    facts = json_board.fields_of(layout) | {"3bv": three_bv(layout)}
    if opened.is_replay:
        facts["result"], facts["time_seconds"] = _outcome(opened.record)
    return json.dumps(facts)


def _as_text(opened: Opened, layout: Layout) -> str:
    level = layout.level
    lines = [f"Rows: {level.rows}", f"Columns: {level.columns}", f"Mines: {level.mines}"]
    lines.append(f"3BV: {three_bv(layout)}")
    if opened.is_replay:
        result, seconds = _outcome(opened.record)
        lines += [f"Result: {result}", f"Time: {seconds:.3f} s"]
    if opened.player:
        lines.append(f"Player: {opened.player}")
    return "\n".join([*lines, "", *text_board.rows_of(layout)])
