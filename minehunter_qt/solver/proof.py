"""Finds a few clues that are enough to prove what a square is."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from minehunter_qt.solver.budget import Budget
from minehunter_qt.solver.census import census
from minehunter_qt.solver.frontier import stretches
from minehunter_qt.solver.grid import only
from minehunter_qt.solver.knowledge import ContradictionError, Knowledge

_TRIMMING_SHARE = 0.1


class Proof(NamedTuple):
    """The places of the clues, and whether the mine total is needed as well."""

    clues: list[int]
    counts_mines: bool


def prove(granted: Knowledge, place: int, is_mine: bool, budget: Budget) -> Proof:
    """Prove a certain square from what is `granted`, by showing that the opposite fits no layout."""
    opposite = granted.given(safe=only(place)) if is_mine else granted.given(mines=only(place))
    grid = granted.grid

    # Take in the clues ring by ring, so that the proof stays close to the square.
    clues: list[int] = []
    heeded, reached = 0, only(place)
    while ring := granted.heeded & grid.touching(reached) & ~heeded:
        clues += grid.places(ring)
        heeded |= ring
        if _refuted(opposite.heeding(heeded), _fit_clues, budget):
            return Proof(_trimmed(opposite, clues, _fit_clues, budget), counts_mines=False)
        reached = granted.unknown & grid.touching(ring)

    # Counting rests on every mine found so far. Showing the clues for those too would outline the board.
    easy = granted.settled(budget).mines & ~only(place)
    opposite = opposite.given(mines=easy)
    clues = grid.places(granted.heeded & grid.touching(granted.unknown & ~easy))
    return Proof(_trimmed(opposite, clues, census, budget), counts_mines=True)


def _fit_clues(known: Knowledge, budget: Budget) -> None:
    stretches(known.settled(budget), budget)


def _refuted(known: Knowledge, fit: Callable[[Knowledge, Budget], object], budget: Budget) -> bool:
    try:
        fit(known, budget)
    except ContradictionError:
        return True
    return False


def _trimmed(
    opposite: Knowledge, clues: list[int], fit: Callable[[Knowledge, Budget], object], budget: Budget
) -> list[int]:
    """Drop each clue that the proof can do without, the last first, for as long as that is cheap."""
    kept = opposite.grid.mask(clues)
    with budget.attempt(_TRIMMING_SHARE) as share:
        for clue in reversed(clues):
            if _refuted(opposite.heeding(kept ^ only(clue)), fit, share):
                kept ^= only(clue)
    return opposite.grid.places(kept)
