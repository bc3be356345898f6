"""What two overlapping clues decide together."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.knowledge import Clue, Knowledge, clues_beside
from minehunter_qt.solver.logic.techniques import Technique


class Pair(NamedTuple):
    """Two overlapping clues that decide some squares.

    `high` is met only if the squares it shares with `low` hold all of `low`'s mines. So the other squares
    of `low` are `safe`, and those of `high` are `mines`. One list may be empty.
    """

    low: Clue
    high: Clue
    safe: list[int]
    mines: list[int]


def pairs(clues: list[Clue], budget: Budget) -> Iterator[Pair]:
    beside = clues_beside(budget.each(clues, 2))
    for low in clues:
        overlapping = {high.place: high for square in low.squares for high in beside[square]}
        budget.spend(2 + len(overlapping))
        for high in overlapping.values():
            mines = [square for square in high.squares if square not in low.squares]
            if high.need - low.need == len(mines):
                safe = [square for square in low.squares if square not in high.squares]
                if safe or mines:
                    yield Pair(low, high, safe, mines)


def technique_of(pair: Pair, numbers: bytes, stride: int) -> Technique:
    """A pair's technique. The named patterns are of clues side by side, sharing two squares along a wall."""
    along = abs(pair.high.place - pair.low.place)
    shared = [square for square in pair.high.squares if square not in pair.mines]
    if not (along in (1, stride) and len(shared) == 2 and shared[1] - shared[0] == along):
        return Technique.TWO_NUMBERS
    if any(clue.need != numbers[clue.place] for clue in (pair.low, pair.high)):
        return Technique.REDUCTION
    return Technique.ONE_TWO if pair.mines else Technique.ONE_ONE


def given_pairs(known: Knowledge, found: list[Pair]) -> Knowledge:
    """With the squares that these pairs decide."""
    return known.given(
        mines=known.grid.mask(place for pair in found for place in pair.mines),
        safe=known.grid.mask(place for pair in found for place in pair.safe),
    )


def settled_by_pairs(known: Knowledge, budget: Budget) -> Knowledge:
    """With all that one or two clues at a time decide. It is never exponential, as a census can be."""
    while True:
        known = known.settled(budget)
        found = list(pairs(known.clues(budget), budget))
        if not found:
            return known
        known = given_pairs(known, found)
