"""Counts every layout that fits, in exact integers, and so each unknown square's chance of a mine."""

from __future__ import annotations

from math import comb, nextafter
from typing import NamedTuple

from minehunter_qt.engine.messages import Message
from minehunter_qt.solver.logic.budget import Budget, product_work
from minehunter_qt.solver.logic.frontier import Stretch, stretches
from minehunter_qt.solver.logic.grid import only
from minehunter_qt.solver.logic.knowledge import ContradictionError, Knowledge


class Census(NamedTuple):
    """The count of the layouts that fit.

    `frontier` has the chance at each unknown place beside a clue; the other unknowns share `interior`.
    """

    known: Knowledge
    layouts: int
    frontier: dict[int, float]
    interior: float

    def chances(self) -> dict[int, float]:
        """The chance at every unknown place, in reading order."""
        places = self.known.grid.places(self.known.unknown)
        return {place: self.frontier.get(place, self.interior) for place in places}

    def chance(self, place: int) -> float:
        """The chance at any covered place."""
        if self.known.unknown & only(place):
            return self.frontier.get(place, self.interior)
        return 1.0 if self.known.mines & only(place) else 0.0

    def lowest_risk(self) -> float:
        """The chance at the safest covered square."""
        if self.known.safe:
            return 0.0
        has_interior = len(self.frontier) < self.known.unknown.bit_count()
        return min([*self.frontier.values(), self.interior if has_interior else 1.0])

    def certain(self) -> Knowledge:
        """All that is certain."""
        chances = (self.frontier if 0 < self.interior < 1 else self.chances()).items()
        mask = self.known.grid.mask
        return self.known.given(
            mines=mask(place for place, chance in chances if chance == 1),
            safe=mask(place for place, chance in chances if chance == 0),
        )


def census(known: Knowledge, budget: Budget) -> Census:
    """Count the layouts that fit. Raises ContradictionError if none does."""
    known = known.settled(budget)
    parts = stretches(known, budget)
    left = known.mines_left
    interior = known.untouched.bit_count()

    # before[i] counts the layouts of the first i stretches together, by number of mines.
    before = [{0: 1}]
    for part in parts:
        before.append(_joined(before[-1], part, budget))
    rest = _interior_layouts(before[-1], interior, left, budget)
    layouts = interior_mines = 0
    for used, count in before.pop().items():
        budget.spend(product_work(count, rest[used]))
        whole = count * rest[used]
        layouts += whole
        interior_mines += whole * (left - used)
    if not layouts:
        raise _wrong_total(known, parts, interior)

    frontier: dict[int, float] = {}
    for part in reversed(parts):
        weights, rest = _step_back(before.pop(), part, rest, budget)
        for squares, mines in part.mines_in_groups(weights, budget):
            chance = ratio(mines, layouts * len(squares))
            for square in squares:
                frontier[square] = chance
    return Census(known, layouts, frontier, ratio(interior_mines, layouts * interior))


def certain_in(known: Knowledge, budget: Budget) -> Knowledge:
    """All that is certain, also where the total is not known. Raises ContradictionError."""
    if known.knows_total:
        return census(known, budget).certain()
    known, mines, safe = known.settled(budget), [], []
    for part in stretches(known, budget):
        layouts = sum(part.layouts.values())
        for squares, held in part.mines_in_groups(dict.fromkeys(part.layouts, 1), budget):
            if held == layouts * len(squares):
                mines += squares
            elif not held:
                safe += squares
    return known.given(mines=known.grid.mask(mines), safe=known.grid.mask(safe))


def check_total_is_enough(known: Knowledge, budget: Budget) -> None:
    """Raise ContradictionError if the numbers alone need more mines than the whole board has."""
    known = known.settled(budget)
    parts = stretches(known, budget)
    if known.mines_left < sum(min(part.layouts) for part in parts):
        raise _wrong_total(known, parts, 0)


def _joined(counts: dict[int, int], part: Stretch, budget: Budget) -> dict[int, int]:
    joined: dict[int, int] = {}
    work = len(part.layouts) * product_work(max(counts.values()), max(part.layouts.values()))
    for used, count in budget.each(counts.items(), work):
        for mines, ways in part.layouts.items():
            joined[used + mines] = joined.get(used + mines, 0) + count * ways
    return joined


def _interior_layouts(counts: dict[int, int], interior: int, left: int, budget: Budget) -> dict[int, int]:
    """The ways to fill the squares that touch no clue, by the number of mines on the frontier."""
    rest = dict.fromkeys(counts, 0)
    ways = 0
    for mines in range(max(left - max(counts), 0), min(left - min(counts), interior) + 1):
        budget.spend(1 + interior // 2_000)
        ways = ways * (interior - mines + 1) // mines if ways else comb(interior, mines)
        rest[left - mines] = ways
    return rest


def _step_back(
    counts: dict[int, int], part: Stretch, rest: dict[int, int], budget: Budget
) -> tuple[dict[int, int], dict[int, int]]:
    """Step back over one stretch, given the layouts before it and the ways to finish after it.

    Returns the ways to fill everything else by the stretch's own mines, and the ways to finish from
    before it by the mines used until then.
    """
    weights = dict.fromkeys(part.layouts, 0)
    earlier = {}
    work = len(weights) * product_work(max(counts.values()), max(rest.values()))
    for used, count in budget.each(counts.items(), work):
        finishes = 0
        for mines, ways in part.layouts.items():
            weights[mines] += count * rest[used + mines]
            finishes += ways * rest[used + mines]
        earlier[used] = finishes
    return weights, earlier


def ratio(some: int, out_of: int) -> float:
    """A share of a whole, never rounded to 0 or 1."""
    if some == 0:
        return 0.0
    if some == out_of:
        return 1.0
    rounded = some / out_of
    return rounded if 0 < rounded < 1 else nextafter(rounded, 0.5)


def _wrong_total(known: Knowledge, parts: list[Stretch], interior: int) -> ContradictionError:
    fewest = known.mines.bit_count() + sum(min(part.layouts) for part in parts)
    most = known.mines.bit_count() + sum(max(part.layouts) for part in parts) + interior
    if known.total < fewest:
        message = Message(
            "Solver", "The numbers need at least %n mine(s), but the total is {total}.", "", fewest
        )
    elif known.total > most:
        message = Message(
            "Solver", "The board has room for at most %n mine(s), but the total is {total}.", "", most
        )
    else:
        message = Message(
            "Solver", "No layout that fits the numbers has exactly %n mine(s).", "", known.total
        )
    return ContradictionError(message.format(total=known.total))
