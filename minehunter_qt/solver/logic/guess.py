"""Chooses a square when none is safe. The safest is not always best: a guess should also tell something."""

from __future__ import annotations

from contextlib import suppress
from math import isclose

from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.census import Census, census
from minehunter_qt.solver.logic.endgame import best_by_search
from minehunter_qt.solver.logic.knowledge import ContradictionError, Knowledge
from minehunter_qt.solver.logic.sealed import sealed_group

_ENDGAME_LAYOUTS = 500
_ENDGAME_SQUARES = 60
_SEARCH_SHARE, _SEALED_SHARE = 0.08, 0.5

_MOST_CANDIDATES = 8
_MOST_INTERIOR = 3
_NEARLY_AS_SAFE = 0.9
# A guess that leads to a safe square is worth a little more than the one further guess that it saves.
_PROGRESS = 1.05
_NEGLIGIBLE = 0.001


def best_guess(counted: Census, budget: Budget) -> int:
    """The place to open. A search that runs out of work settles for the best that it has seen."""
    known = counted.certain()
    if counted.layouts <= _ENDGAME_LAYOUTS and known.unknown.bit_count() <= _ENDGAME_SQUARES:
        with budget.attempt(_SEARCH_SHARE) as share:
            return best_by_search(known, share)

    candidates = _candidates(counted, known)
    best, choice = 0.0, candidates[0]
    with budget.attempt(_SEARCH_SHARE) as share:
        for place in candidates:
            if (survival := _survival_chance(counted, place, best, share)) > best:
                best, choice = survival, place
    return sound_guess(counted, choice, budget)


def sound_guess(counted: Census, place: int, budget: Budget) -> int:
    """That place, unless it is in a sealed group that is cleared more often from another."""
    with budget.attempt(_SEALED_SHARE) as share:
        if counted.chance(place) and (group := sealed_group(counted, [place], share)):
            most, best = group.best(share)
            return place if group.wins_after([place], share) == most else best
    return place


def _candidates(counted: Census, known: Knowledge) -> list[int]:
    """The safest squares. Among equals, those with few unknown neighbours are likeliest to decide some."""
    chances = {place: chance for place, chance in counted.chances().items() if chance < 1}
    crowding = known.grid.unpack(known.grid.around(known.unknown))
    ranked = sorted(chances, key=lambda place: (chances[place], crowding[place]))
    # A square with no unknown neighbour tells nothing, so it can wait until the end.
    ranked = [place for place in ranked if crowding[place] > 1] or ranked
    interior = [place for place in ranked if place not in counted.frontier][:_MOST_INTERIOR]
    least_safety = _NEARLY_AS_SAFE * (1 - chances[ranked[0]])
    return [
        place
        for place in ranked
        if 1 - chances[place] >= least_safety and (place in counted.frontier or place in interior)
    ][:_MOST_CANDIDATES]


def _survival_chance(counted: Census, place: int, to_beat: float, budget: Budget) -> float:
    """The chance of surviving this guess and the next move; 0 if it tells nothing or is no match."""
    known, grid = counted.known, counted.known.grid
    fewest = grid.unpack(grid.around(known.mines))[place]
    survival, unseen = 0.0, 1 - counted.chance(place)
    for number in range(fewest, 9):
        if survival + unseen * _PROGRESS <= to_beat:
            return 0.0
        if unseen < _NEGLIGIBLE:
            break
        with suppress(ContradictionError):
            after = census(known.showing(place, number), budget)
            likelihood = after.layouts / counted.layouts
            risk = after.lowest_risk()
            if risk and not survival and isclose(likelihood, unseen):  # Its number is a foregone conclusion.
                return 0.0
            survival += likelihood * (1 - risk if risk else _PROGRESS)
            unseen -= likelihood
    return survival
