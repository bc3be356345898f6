"""`inspect`: print what replay and board files hold."""

from __future__ import annotations

import argparse
import json
from pathlib import Path
from typing import Any

from minehunter_qt.cli.arguments import Subparsers
from minehunter_qt.cli.languages import own_languages
from minehunter_qt.cli.output import tell
from minehunter_qt.engine.clicks import count_clicks
from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.engine.three_bv import ThreeBV
from minehunter_qt.engine.zini import zini
from minehunter_qt.storage.files import BOARD_EXTENSIONS, REPLAY_EXTENSIONS, read_file
from minehunter_qt.storage.formats import json_board, text_board
from minehunter_qt.storage.formats.opened import Opened

# Each is printed if the file has its first key.
_LINES = {
    "rows": "Rows: {rows}",
    "columns": "Columns: {columns}",
    "mines": "Mines: {mines}",
    "3bv": "3BV: {3bv}",
    "openings": "Openings: {openings}",
    "islands": "Islands: {islands}",
    "zini": "ZiNi: {zini}",
    "result": "Result: {result}",
    "time_seconds": "Time: {time_seconds:.3f} s",
    "left": "Clicks: {left} left, {right} right, {chord} chord",
    "path": "Path: {path:.0f} px",
    "player": "Player: {player}",
}


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "inspect",
        help="describe replays and board files",
        description="Print a file's figures, and its board with * for a mine. Of many files, print a line "
        "for each, and go on past one that cannot be opened.",
    )
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help=f"a replay ({', '.join(REPLAY_EXTENSIONS)}) or a board ({', '.join(BOARD_EXTENSIONS)})",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    status, languages = 0, own_languages()
    for file in options.files:
        try:
            opened = read_file(Path(file), languages=languages)
        except ExplainedError as error:
            tell(error)
            status = 1
            continue
        for done, each in enumerate([opened, *opened.others]):
            assert each.record.layout is not None
            facts = {"file": file} | _facts(each, each.record.layout)
            if options.json:
                print(json.dumps(facts))
            elif len(options.files) > 1:
                print(f"{file}: {'; '.join(_lines(facts))}")
            else:
                if done:
                    print()
                print(*_lines(facts), "", *text_board.rows_of(each.record.layout), sep="\n")
    return status


def _facts(opened: Opened, layout: Layout) -> dict[str, Any]:
    """What is printed of a file. A game is classed and counted by its first ending, whatever was undone."""
    board, record = ThreeBV(layout), opened.record.until(opened.ending)
    facts = json_board.fields_of(layout)
    facts |= {
        "3bv": board.total,
        "openings": len(board.openings),
        "islands": board.islands,
        "zini": zini(board),
    }
    if not opened.is_replay:
        return facts
    return facts | {
        "result": opened.ending.status.value if opened.ending else "unfinished",
        "time_seconds": record.time_ms / 1000,
        "player": opened.player,
        **count_clicks(record.moves)._asdict(),
        "path": round(record.trail.path_lengths(layout.level)[-1], 2) if record.trail else None,
    }


def _lines(facts: dict[str, Any]) -> list[str]:
    return [line.format_map(facts) for key, line in _LINES.items() if facts.get(key) not in (None, "")]
