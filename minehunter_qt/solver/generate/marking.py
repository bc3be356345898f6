"""Tells a player why their answer to a puzzle is wrong."""

from __future__ import annotations

from typing import NamedTuple

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import Message, sentences
from minehunter_qt.engine.position import Position
from minehunter_qt.solver.explain.diagram import Diagram, Page, Sign
from minehunter_qt.solver.explain.hints import Hint
from minehunter_qt.solver.explain.proof import Proof, simplest_proof
from minehunter_qt.solver.explain.way import easiest_way
from minehunter_qt.solver.explain.way_pages import way_pages
from minehunter_qt.solver.generate.puzzle import Puzzle
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.census import certain_in
from minehunter_qt.solver.logic.grid import only
from minehunter_qt.solver.logic.knowledge import Knowledge, flags_of

_FITS = Message(
    "Marking", "The squares with a dashed edge show one way to place the mines that fits every number."
)
_DISAGREES = {
    True: Message("Marking", "It has a mine at A, which you tried to open. So A is not certain."),
    False: Message("Marking", "It has no mine at A, which you tried to flag. So A is not certain."),
}


class Correction(NamedTuple):
    """What was wrong, and the pages that show it."""

    headline: Message
    pages: list[Page]


def first_proof(puzzle: Puzzle, position: Position, budget: Budget) -> Proof:
    """The simplest proof of anything that is still to be marked."""
    known = puzzle.knowledge(position)
    targets = known.grid.mask_of(puzzle.safe | puzzle.mined) & known.unknown
    return simplest_proof(known, certain_in(known, budget), targets, budget)


def puzzle_hint(puzzle: Puzzle, position: Position, budget: Budget) -> Hint:
    return Hint.of(first_proof(puzzle, position, budget))


def why_not(puzzle: Puzzle, position: Position, square: Square, as_mine: bool, budget: Budget) -> Correction:
    """The correction for wrongly calling a square a mine, or safe."""
    known = puzzle.knowledge(position)
    if square in puzzle.safe | puzzle.mined:
        headline = (
            Message("Marking", "Wrong: that square is safe")
            if as_mine
            else Message("Marking", "Wrong: that is a mine")
        )
        way = easiest_way(known, certain_in(known, budget), known.grid.mask_of([square]), budget)
        return Correction(headline, way_pages(way, flags_of(position)))
    grid, layout = known.grid, _layout_with(known, known.grid.place(square), not as_mine, budget)
    signs = {
        grid.square(place): sign
        for mask, sign in (
            (layout.mines ^ known.mines, Sign.SUPPOSED_MINE),
            (layout.safe, Sign.SUPPOSED_SAFE),
        )
        for place in grid.places(mask)
    }
    page = Page(sentences(_FITS, _DISAGREES[not as_mine]), Diagram(signs, letters={square: "A"}))
    return Correction(Message("Marking", "Wrong: that square could be either"), [page])


def _layout_with(known: Knowledge, place: int, is_mine: bool, budget: Budget) -> Knowledge:
    """One layout that fits, with that square as given. Without a total, it is only of the frontier."""
    while True:
        known = certain_in(
            known.given(mines=only(place)) if is_mine else known.given(safe=only(place)), budget
        )
        rest = known.unknown if known.knows_total else known.unknown ^ known.untouched
        if not rest:
            return known
        place, is_mine = known.grid.places(rest)[0], False
