"""Perfect play when few layouts are left: tries every line to find the square that wins most often."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from itertools import combinations

from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.knowledge import Knowledge


def best_by_search(known: Knowledge, budget: Budget) -> int:
    """The unknown place to open. Of those that win equally often, it is the safest."""
    places = known.grid.places(known.unknown)
    bits = {place: 1 << index for index, place in enumerate(places)}
    layouts = _layouts(known, bits, budget)

    # From here on a set of layouts is an integer, with a bit for each. Opening a square leaves those where
    # it is safe, split by the number that it shows.
    openings = []
    for place in places:
        budget.spend(1 + len(layouts) // 4)
        around = sum(bits.get(place + step, 0) for step in known.grid.steps)
        by_number = [0] * 9
        for index, mines in enumerate(layouts):
            if not mines & bits[place]:
                by_number[(mines & around).bit_count()] |= 1 << index
        openings.append((place, sum(by_number), [part for part in by_number if part]))

    @cache
    def best(possible: int) -> tuple[int, int]:
        """How many of the layouts can be won, and the place to open for that."""
        budget.spend(2 + len(openings))
        options = []
        for place, safe, parts in openings:
            left = possible & safe
            if left and not (left == possible and any(part & left == left for part in parts)):
                options.append((left.bit_count(), place, parts))
                if left == possible:  # A safe square that tells something can never be the wrong move.
                    options = options[-1:]
                    break
        most, choice = 0, places[0]
        for survivors, place, parts in sorted(options, key=lambda option: -option[0]):
            if survivors <= most:
                break
            if (won := wins(part & possible for part in parts)) > most:
                most, choice = won, place
        return most, choice

    def wins(outcomes: Iterable[int]) -> int:
        return sum(best(each)[0] if each.bit_count() > 1 else each.bit_count() for each in outcomes)

    return best((1 << len(layouts)) - 1)[1]


def _layouts(known: Knowledge, bits: dict[int, int], budget: Budget) -> list[int]:
    """Every layout of the unknown squares. The mine total is one more clue, which touches them all."""
    rules = [(clue.need, clue.squares) for clue in known.clues(budget)] + [(known.mines_left, list(bits))]
    layouts, decided = [0], 0
    for need, squares in rules:
        around = sum(bits[square] for square in squares)
        fresh = [bits[square] for square in squares if not bits[square] & decided]
        decided |= around
        longer = []
        for mines in layouts:
            budget.spend(1)
            if (missing := need - (mines & around).bit_count()) >= 0:
                for chosen in combinations(fresh, missing):
                    budget.spend(1)
                    longer.append(mines + sum(chosen))
        layouts = longer
    return layouts
