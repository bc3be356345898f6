"""Chooses a square when none is certain."""

from __future__ import annotations

from minehunter_qt.solver.budget import Budget
from minehunter_qt.solver.census import Census


def best_guess(counted: Census, budget: Budget) -> int:
    """The place of the safest square; among equals, the one with the fewest unknown neighbours."""
    known, chances = counted.known, counted.chances()
    crowding = known.grid.unpack(known.grid.around(known.unknown))
    return min((chance, crowding[place], place) for place, chance in chances.items())[2]
