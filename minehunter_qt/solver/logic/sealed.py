"""Finds sealed groups: covered squares whose layouts nothing outside can ever tell apart, as in a 50/50."""

from __future__ import annotations

from collections.abc import Collection

from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.census import Census, census
from minehunter_qt.solver.logic.endgame import Endgame, Rule
from minehunter_qt.solver.logic.grid import only
from minehunter_qt.solver.logic.knowledge import Knowledge

MOST_SEALED = 12


def sealed_group(counted: Census, places: Collection[int], budget: Budget) -> Endgame | None:
    """The smallest sealed group that holds these uncertain places, if there is one.

    A square must be in it if a member's mine changes its odds. Once none is left out, the group has a fixed
    number of mines, in all and beside each number. A covered square that would show a difference must be in
    it too.
    """
    certain = counted.certain()
    grid, group, weighed = certain.grid, set(places), set[int]()
    while len(group) <= MOST_SEALED:
        if waiting := group - weighed:
            weighed.add(place := min(waiting))
            group |= _swayed_by(place, counted, certain, budget)
            continue
        members = sorted(group)
        endgame = Endgame(grid, members, _rules(counted, certain, members, budget), budget)
        inside = grid.mask(members)
        around = grid.touching(inside) & certain.covered & ~(certain.mines | inside)
        telling = list(filter(endgame.is_told_by, grid.places(around)))
        if not telling:
            return endgame
        if grid.mask(telling) & certain.safe:
            return None
        group.update(telling)
    return None


def _swayed_by(place: int, counted: Census, certain: Knowledge, budget: Budget) -> set[int]:
    """The places whose odds change with a mine there. Equal fractions give the very same float."""
    after = census(certain.given(mines=only(place)), budget)
    swayed = {each for each, chance in counted.frontier.items() if after.chance(each) != chance}
    interior = certain.untouched & ~only(place)
    if interior and after.chance((interior.bit_length() - 1) // 8) != counted.interior:
        swayed.update(certain.grid.places(interior))
    return swayed


def _rules(counted: Census, certain: Knowledge, members: list[int], budget: Budget) -> list[Rule]:
    """The group's share of each number, and of the total. Each is fixed, and so equals its mean."""
    shares = [[each for each in clue.squares if each in members] for clue in certain.clues(budget)]
    return [(round(sum(map(counted.chance, share))), share) for share in [*shares, members] if share]
