"""Perfect play when few layouts are left: tries every line to find the square that wins most often."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import combinations

from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.grid import Grid
from minehunter_qt.solver.logic.knowledge import Knowledge

Rule = tuple[int, Sequence[int]]  # so many mines among these places


class Endgame:
    """Some places, and every way to lay their mines by some rules. A layout has a bit for each place.

    A set of layouts is an integer too, with a bit for each.
    """

    def __init__(self, grid: Grid, places: list[int], rules: Iterable[Rule], budget: Budget) -> None:
        self.places, self._grid = places, grid
        self._bits = {place: 1 << index for index, place in enumerate(places)}
        self.layouts = _layouts(rules, self._bits, budget)
        self._all = (1 << len(self.layouts)) - 1
        self._openings: dict[int, tuple[int, list[int]]] = {}
        self._best: dict[int, tuple[int, int]] = {}
        for place in places:
            budget.spend(1 + len(self.layouts) // 4)
            by_number, around = [0] * 9, self._around(place)
            for index, mines in enumerate(self.layouts):
                if not mines & self._bits[place]:
                    by_number[(mines & around).bit_count()] |= 1 << index
            # Opening it leaves the layouts where it is safe, split by the number that it shows.
            self._openings[place] = sum(by_number), [part for part in by_number if part]

    def mines_of(self, layout: int) -> list[int]:
        return [place for place, bit in self._bits.items() if layout & bit]

    def is_told_by(self, place: int) -> bool:
        """Whether the number at another place would differ between the layouts."""
        around = self._around(place)
        return len({(mines & around).bit_count() for mines in self.layouts}) > 1

    def best(self, budget: Budget) -> tuple[int, int]:
        """How many layouts can be won, and the place to open: of those that win as often, the safest."""
        return self._search(self._all, budget)

    def wins_after(self, places: Iterable[int], budget: Budget) -> int:
        """How many layouts can be won by opening these places at once."""
        outcomes = [self._all]
        for place in places:
            outcomes = [each & part for each in outcomes for part in self._openings[place][1] if each & part]
        return self._wins(outcomes, budget)

    def _around(self, place: int) -> int:
        return sum(self._bits.get(place + step, 0) for step in self._grid.steps)

    def _search(self, possible: int, budget: Budget) -> tuple[int, int]:
        if possible in self._best:
            return self._best[possible]
        budget.spend(2 + len(self._openings))
        options = []
        for place, (safe, parts) in self._openings.items():
            left = possible & safe
            if left and not (left == possible and any(part & left == left for part in parts)):
                options.append((left.bit_count(), place, parts))
                if left == possible:  # A safe square that tells something can never be the wrong move.
                    options = options[-1:]
                    break
        most, choice = 0, self.places[0]
        for survivors, place, parts in sorted(options, key=lambda option: -option[0]):
            if survivors <= most:
                break
            if (won := self._wins((part & possible for part in parts), budget)) > most:
                most, choice = won, place
        self._best[possible] = most, choice
        return most, choice

    def _wins(self, outcomes: Iterable[int], budget: Budget) -> int:
        return sum(
            self._search(each, budget)[0] if each.bit_count() > 1 else each.bit_count() for each in outcomes
        )


def best_by_search(known: Knowledge, budget: Budget) -> int:
    """The unknown place to open. The mine total is one more clue, which touches them all."""
    places = known.grid.places(known.unknown)
    rules = [(clue.need, clue.squares) for clue in known.clues(budget)] + [(known.mines_left, places)]
    return Endgame(known.grid, places, rules, budget).best(budget)[1]


def _layouts(rules: Iterable[Rule], bits: dict[int, int], budget: Budget) -> list[int]:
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
