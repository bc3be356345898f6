"""`solve`: print what is certain in a position, a hint and the odds."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from minehunter_qt.cli.arguments import Subparsers, whole_number
from minehunter_qt.cli.output import listed
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.study_position import StudyPosition
from minehunter_qt.solver.explain.diagram import Diagram, Page, Sign
from minehunter_qt.solver.explain.findings import findings
from minehunter_qt.solver.explain.hints import Hint, NothingLeftError, guess_hint
from minehunter_qt.solver.explain.proof import Proof, simplest_proof
from minehunter_qt.solver.logic.budget import Budget, TooComplexError
from minehunter_qt.solver.logic.knowledge import ContradictionError
from minehunter_qt.solver.logic.odds import odds_of, percent_label
from minehunter_qt.storage.disk import cause_of
from minehunter_qt.storage.formats import position_text
from minehunter_qt.storage.formats.source import Source

_FRAMES = {Sign.CIRCLED: "({})", Sign.BOXED: "[{}]", Sign.SHADED: "~{}~"}
_KEY = "(circled) [boxed] number:tag ~shaded~ <ticked, or a mine>"


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "solve",
        help="tell what is certain in a position, with a hint and the odds",
        description="Print the squares that are certain, a hint and, given the mines, each covered square's "
        "exact chance of one.",
    )
    parser.add_argument(
        "file",
        metavar="FILE",
        help="a line a row: 0-8 for an open square, - if its number is withheld, and . F or ? for a covered "
        "one; FILE - is standard input",
    )
    parser.add_argument(
        "--mines",
        type=whole_number(0),
        metavar="N",
        help="all the mines, flagged ones too (default: the file's line “Mines: N”, if it has one)",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    try:
        study = position_text.read(Source(_read(options.file)))
        answer = _Answer(study if options.mines is None else replace(study, total=options.mines))
        print(answer.as_json() if options.json else answer.as_text())
        if answer.found.is_too_complex:
            raise TooComplexError
    except ExplainedError as error:
        name = Message("Files", "Standard input") if options.file == "-" else options.file
        raise ExplainedError(
            Message("Files", "{file}: {cause}").format(file=name, cause=error.message)
        ) from error
    return 0


def _read(name: str) -> bytes:
    try:
        if name == "-":
            return sys.stdin.buffer.read(position_text.MOST_BYTES + 1) if sys.stdin else b""
        with Path(name).open("rb") as file:
            return file.read(position_text.MOST_BYTES + 1)
    except OSError as error:
        raise ExplainedError(cause_of(error)) from error


class _Answer:
    """A solved position. Beyond a cut edge, a row or a column can be -1."""

    def __init__(self, study: StudyPosition) -> None:
        self._study, self._at = study, study.from_padded
        try:
            self.found = found = findings(study, Budget())
        except ContradictionError as error:
            raise (ContradictionError.near(self._at(error.square)) if error.square else error) from None
        self._odds = odds_of(found.counted).grid if found.counted else None
        self._safe, self._mined = (
            self._squares(found.seen.grid.squares(at)) for at in (found.safe, found.mines)
        )
        self._hint = self._find_hint()

    def as_json(self) -> str:
        level, hint = self._study.position.level, self._hint
        told = hint and {
            "kind": hint.kind.value,
            "square": self._at(hint.square),
            "clues": self._squares(hint.clues),
            "risk": hint.risk,
            "message": " ".join(self._reasons(hint)),
            "technique": hint.proof and hint.proof.technique.value,
            "proof": hint.proof and self._signed_sum(hint.proof),
        }
        size = {"rows": level.rows, "columns": level.columns, "mines": self._study.total}
        certain = {"safe": self._safe, "mined": self._mined}
        return json.dumps(size | certain | {"probabilities": self._odds, "hint": told})

    def as_text(self) -> str:
        lines, diagram = [f"Safe: {listed(self._safe)}", f"Mined: {listed(self._mined)}"], Diagram()
        if hint := self._hint:
            (row, column), diagram = self._at(hint.square), hint.why[-1].diagram
            lines.append(f"Hint for row {row}, column {column}: " + "\n".join(self._reasons(hint)))
        elif not self.found.certain.unknown:
            lines.append(str(NothingLeftError()))
        if not self._study.is_whole:
            lines.append("The odds and the best guess need the number of mines, and no cut edge.")
        key = [_KEY] if Sign.SHADED in diagram.signs.values() else []
        return "\n".join([*lines, "", *self._table(diagram), *key])

    def _find_hint(self) -> Hint | None:
        """A wrong flag, else the easiest deduction, else the best guess. Each proof stands alone."""
        found = self.found
        if targets := found.safe & found.flags or (found.safe | found.mines) & found.granted.unknown:
            return Hint.of(simplest_proof(found.granted, found.certain, targets, Budget()), found.flags)
        if found.counted and found.certain.unknown:
            return guess_hint(self._study.position, found.counted, Budget())
        return None

    def _squares(self, squares: Iterable[Square]) -> list[Square]:
        return list(map(self._at, squares))

    def _signed_sum(self, proof: Proof) -> dict[str, object] | None:
        if proof.sum is None:
            return None
        square = proof.granted.grid.square
        return {
            "add": self._squares(square(clue.place) for clue in proof.sum.add),
            "subtract": self._squares(square(clue.place) for clue in proof.sum.subtract),
            "total": proof.sum.total,
        }

    def _reasons(self, hint: Hint) -> list[str]:
        """The hint's sentences. With no picture to show it, each step of a walk says where it is."""
        if len(hint.why) == 1:
            return [str(hint.why[0].words)]
        return [f"{page.caption}{self._places(page)}: {page.words}" for page in hint.why]

    def _places(self, page: Page) -> str:
        names = dict.fromkeys(page.diagram.groups, "circled") or page.diagram.letters
        return "".join(f", {name} at {listed([self._at(square)])}" for square, name in names.items())

    def _table(self, diagram: Diagram) -> list[str]:
        """The board, with brackets for what the window draws."""
        frames = {square: _FRAMES.get(sign, "<{}>") for square, sign in diagram.signs.items()}
        for square, need in diagram.needs.items():
            frames[square] = frames[square].format(f"{{}}:{need}")
        rows, (top, left) = self._study.padded.as_text(), self._at(Square(0, 0))
        table = [["", *(f"{left + column} " for column in range(len(rows[0])))]]
        for row, line in enumerate(rows):
            table.append([f"{top + row}:"])
            for column, symbol in enumerate(line):
                chance = self._odds[row][column] if self._odds else None
                label = symbol if chance is None else f"{percent_label(chance)}%"
                table[-1].append(frames.get(Square(row, column), "{} ").format(label))
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        return [" ".join(map(str.rjust, cells, widths)).rstrip() for cells in table]
