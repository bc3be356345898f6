"""`solve`: print a position's odds and a hint."""

from __future__ import annotations

import argparse
import json
import sys
from io import BytesIO
from pathlib import Path

from minehunter_qt.cli.arguments import Subparsers, whole_number
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.position import Position
from minehunter_qt.solver.explain.diagram import Diagram, Page, Sign
from minehunter_qt.solver.explain.hints import Hint, NothingLeftError, hint
from minehunter_qt.solver.explain.proof import Proof
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.odds import Odds, odds, percent_label
from minehunter_qt.storage.disk import cause_of
from minehunter_qt.storage.formats.position_text import read_position

_FRAMES = {Sign.CIRCLED: "({})", Sign.BOXED: "[{}]", Sign.SHADED: "~{}~"}
_KEY = "(circled) [boxed] number:tag ~shaded~ <ticked, or a mine>"


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "solve",
        help="give a position's odds and a hint",
        description="Print each covered square's exact chance of a mine, and a hint.",
    )
    parser.add_argument(
        "file",
        metavar="FILE",
        help="a line a row: 0-8 for an open square, and . F or ? for a covered one; - is standard input",
    )
    parser.add_argument(
        "--mines", type=whole_number(0), required=True, metavar="N", help="all the mines, flagged ones too"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    try:
        position = _read(options.file, options.mines)
        chances = odds(position, Budget())
        advice = _hint(position)
    except ExplainedError as error:
        name = Message("Files", "Standard input") if options.file == "-" else options.file
        raise ExplainedError(
            Message("Files", "{file}: {cause}").format(file=name, cause=error.message)
        ) from error
    print((_as_json if options.json else _as_text)(position, chances, advice))
    return 0


def _read(name: str, mines: int) -> Position:
    try:
        if name == "-":
            return read_position(sys.stdin.buffer if sys.stdin else BytesIO(), mines)
        with Path(name).open("rb") as file:
            return read_position(file, mines)
    except OSError as error:
        raise ExplainedError(cause_of(error)) from error


def _hint(position: Position) -> Hint | None:
    try:
        return hint(position, Budget())
    except NothingLeftError:
        return None


def _as_json(position: Position, chances: Odds, advice: Hint | None) -> str:
    level = position.level
    told = advice and {
        "kind": advice.kind.value,
        "square": advice.square,
        "clues": advice.clues,
        "risk": advice.risk,
        "message": " ".join(_reasons(advice)),
        "technique": advice.proof and advice.proof.technique.value,
        "proof": advice.proof and _signed_sum(advice.proof),
    }
    size = {"rows": level.rows, "columns": level.columns, "mines": level.mines}
    return json.dumps(size | {"probabilities": chances.grid, "hint": told})


def _signed_sum(proof: Proof) -> dict[str, object] | None:
    if proof.sum is None:
        return None
    square = proof.granted.grid.square
    return {
        "add": [square(clue.place) for clue in proof.sum.add],
        "subtract": [square(clue.place) for clue in proof.sum.subtract],
        "total": proof.sum.total,
    }


def _reasons(advice: Hint) -> list[str]:
    """The hint's sentences. With no picture to show it, each step of a walk says where it is."""
    if len(advice.why) == 1:
        return [str(advice.why[0].words)]
    return [f"{page.caption}{_places(page)}: {page.words}" for page in advice.why]


def _places(page: Page) -> str:
    names = dict.fromkeys(page.diagram.groups, "circled") or page.diagram.letters
    return "".join(f", {name} at {row},{column}" for (row, column), name in names.items())


def _as_text(position: Position, chances: Odds, advice: Hint | None) -> str:
    """The board as a table, with brackets for what the window draws."""
    diagram = advice.why[-1].diagram if advice else Diagram()
    frames = {square: _FRAMES.get(sign, "<{}>") for square, sign in diagram.signs.items()}
    for square, need in diagram.needs.items():
        frames[square] = frames[square].format(f"{{}}:{need}")
    table = [["", *(f"{column} " for column in range(position.level.columns))]]
    for row, line in enumerate(chances.grid):
        table.append([f"{row}:"])
        for column, chance in enumerate(line):
            label = position.rows[row][column] if chance is None else f"{percent_label(chance)}%"
            table[-1].append(frames.get(Square(row, column), "{} ").format(label))
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    lines = [" ".join(map(str.rjust, cells, widths)).rstrip() for cells in table]
    if advice is None:
        return "\n".join([*lines, "", str(NothingLeftError())])
    where = f"Hint for row {advice.square.row}, column {advice.square.column}:"
    key = [_KEY] if Sign.SHADED in diagram.signs.values() else []
    return "\n".join([*lines, *key, "", f"{where} " + "\n".join(_reasons(advice))])
