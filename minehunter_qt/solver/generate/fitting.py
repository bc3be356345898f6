"""Draws a layout for a position, evenly from all that fit it."""

from __future__ import annotations

from random import Random

from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.levels import Square
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.census import census
from minehunter_qt.solver.logic.grid import only
from minehunter_qt.solver.logic.knowledge import Knowledge


def draw_mines(known: Knowledge, random: Random, cancelled: Cancelled) -> frozenset[Square]:
    """Decide one square at a time, by its odds given those before it. Raises ExplainedError."""
    while (counted := census(known, Budget(cancelled))).frontier:
        place, known = min(counted.frontier), counted.known
        is_mine = random.random() < counted.frontier[place]
        known = known.given(mines=only(place)) if is_mine else known.given(safe=only(place))
    known, grid = counted.known, known.grid
    return frozenset(grid.squares(known.mines) + random.sample(grid.squares(known.unknown), known.mines_left))
