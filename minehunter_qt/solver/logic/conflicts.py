"""Finds the numbers that make a position impossible."""

from __future__ import annotations

from minehunter_qt.engine.levels import Square
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.frontier import stretches
from minehunter_qt.solver.logic.grid import only
from minehunter_qt.solver.logic.knowledge import ContradictionError, Knowledge


def conflicts(seen: Knowledge, budget: Budget) -> list[Square]:
    """Sets of numbers that no layout fits, each with none to spare. Empty if only the total is at fault."""
    grid, found = seen.grid, 0
    with budget.attempt(0.9) as share:
        while square := _trouble(seen, seen.numbered ^ found, share):
            rest, area = seen.numbered ^ found, only(grid.place(square))
            while not _trouble(seen, rest & area, share):
                area = grid.touching(area)
            needed = rest & area
            for place in sorted(grid.places(needed), key=lambda at: -square.distance(grid.square(at))):
                if _trouble(seen, needed ^ only(place), share):
                    needed ^= only(place)
            found |= needed
    return grid.squares(found)


def _trouble(seen: Knowledge, numbered: int, budget: Budget) -> Square | None:
    """A square near which these numbers cannot all be met."""
    try:
        stretches(seen._replace(numbered=numbered).settled(budget), budget)
    except ContradictionError as error:
        return error.square
    return None
