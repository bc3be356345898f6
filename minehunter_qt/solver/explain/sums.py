"""Finds signed sums: clues that, once added and subtracted, leave only certain squares.

Where the added clues outnumber the subtracted ones every square must be a mine, and where the reverse
holds every square must be safe. What is certain is known beforehand, so the search needs no arithmetic:
it picks a square that is out of balance, and tries each clue that would mend it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.grid import only
from minehunter_qt.solver.logic.knowledge import Clue, Knowledge

_MOST_FOR_A_STRETCH = 16


class Sum(NamedTuple):
    """A signed sum. `total` is the sign of the mine count, which is a clue over every unknown square."""

    add: tuple[Clue, ...]
    subtract: tuple[Clue, ...]
    total: int = 0

    @property
    def clues(self) -> tuple[Clue, ...]:
        return self.add + self.subtract

    @property
    def is_plain(self) -> bool:
        """Whether it can be told without counting any mine twice."""
        added = [place for clue in self.add for place in clue.squares]
        subtracted = [place for clue in self.subtract for place in clue.squares]
        if self.total:
            counted, beside_count = (subtracted, added) if self.total > 0 else (added, subtracted)
            return not beside_count and len(set(counted)) == len(counted)
        return len(set(added)) == len(added) and all(subtracted.count(place) < 2 for place in added)

    def decided(self, granted: Knowledge) -> tuple[list[int], list[int]]:
        """Its mines, and its safe squares."""
        weights = Counter(
            dict.fromkeys(granted.grid.places(granted.unknown), self.total) if self.total else ()
        )
        weights.update(place for clue in self.add for place in clue.squares)
        weights.subtract(place for clue in self.subtract for place in clue.squares)
        places = sorted(weights)
        return [at for at in places if weights[at] > 0], [at for at in places if weights[at] < 0]


def _difficulty(found: Sum) -> tuple[int, bool, int]:
    return len(found.clues), not found.is_plain, sum(len(clue.squares) for clue in found.clues)


class _Goal(NamedTuple):
    """The squares to balance. Unless `targets` is empty, one of them must be decided."""

    region: int
    targets: int
    budget: Budget


class SumSearch:
    """Looks for sums that decide any of the `targets`, which are unknown in `granted` but not `certain`."""

    def __init__(self, granted: Knowledge, certain: Knowledge, targets: int, budget: Budget) -> None:
        self._granted, self._grid, self._targets = granted, granted.grid, targets
        self._mines, self._safe = certain.mines & granted.unknown, certain.safe & granted.unknown
        self._clues = granted.clues(budget)
        self._masks = [sum(map(only, clue.squares)) for clue in self._clues]
        self._beside: dict[int, list[int]] = {}
        self._linked: dict[int, int] = {}  # the squares that share a clue with each
        self._twin: list[int | None] = []  # each clue's last forerunner with the very same squares
        latest: dict[int, int] = {}
        for index, clue in enumerate(budget.each(self._clues, 2 + self._grid.pass_work // 8)):
            self._twin.append(latest.get(self._masks[index]))
            latest[self._masks[index]] = index
            for place in clue.squares:
                self._beside.setdefault(place, []).append(index)
                self._linked[place] = self._linked.get(place, 0) | self._masks[index]
        self._frontier, touches = granted.unknown ^ granted.untouched, sum(self._masks)
        # Squares with few clues come first, since they leave the fewest choices.
        self._by_choices = [
            self._frontier & self._grid.at_least(most * self._frontier, touches) for most in (1, 2, 3, 8)
        ]
        self._was_cut_short = False

    def of_clues(self, lengths: range, budget: Budget) -> Sum | None:
        """The easiest sum of clues alone."""
        return self._easiest(_Goal(self._frontier, self._targets, budget), 0, lengths)

    def with_count(self, budget: Budget) -> Sum | None:
        """The easiest sum that includes the mine count."""
        found: list[Sum] = []
        for total, squares in ((-1, self._safe), (1, self._mines)):
            if not self._granted.untouched & ~squares:
                with budget.attempt(0.5) as share:
                    found += self._counts(total, share)
        return min(found, key=_difficulty, default=None)

    def _counts(self, total: int, budget: Budget) -> Iterator[Sum]:
        """Sums with the count. Stretches share no clue, so each is balanced against the count alone."""
        lengths, parts = range(_MOST_FOR_A_STRETCH + 1), {}
        for region in self._stretches():
            if (part := self._easiest(_Goal(region, 0, budget), total, lengths)) is None:
                return
            parts[region] = part
        whole = _joined(list(parts.values()), total)
        if any(self._targets & self._grid.mask(places) for places in whole.decided(self._granted)):
            yield whole
            return
        for region in parts:
            goal = _Goal(region, region & self._targets, budget)
            if goal.targets and (part := self._easiest(goal, total, lengths)):
                yield _joined(list((parts | {region: part}).values()), total)

    def _stretches(self) -> Iterator[int]:
        rest = self._frontier
        while rest:
            region = visited = 0
            while waiting := (region or rest & -rest) ^ visited:
                region |= self._linked[_first(waiting)]
                visited |= waiting & -waiting
            rest ^= region
            yield region

    def _easiest(self, goal: _Goal, total: int, lengths: range) -> Sum | None:
        plus, minus = (goal.region * (total == sign) for sign in (1, -1))
        for length in lengths:
            self._was_cut_short = False
            found = [self._sum(each, total) for each in self._extend(goal, plus, minus, {}, set(), length)]
            if found or not self._was_cut_short:
                return min(found, key=_difficulty, default=None)
        return None

    def _sum(self, signs: dict[int, int], total: int) -> Sum:
        add, subtract = (
            tuple(self._clues[at] for at in sorted(signs) if signs[at] == sign) for sign in (1, -1)
        )
        return Sum(add, subtract, total)

    def _extend(
        self,
        goal: _Goal,
        plus: int,
        minus: int,
        signs: dict[int, int],
        tried: set[tuple[int, int]],
        spare: int,
    ) -> Iterator[dict[int, int]]:
        """Each way to finish a sum with `spare` more clues, given as the sign of each clue's index."""
        goal.budget.spend(5 + self._grid.pass_work // 2)
        over = goal.region & ~self._grid.at_least(minus, plus)
        under = goal.region & ~self._grid.at_least(plus, minus)
        high, low = over & ~self._mines, under & ~self._safe
        if not (high or low) and (not goal.targets or (over | under) & goal.targets):
            yield signs
        elif not spare or self._needs_more_than(spare, high, low):
            self._was_cut_short = True
        else:
            for index, sign in self._choices(high, low, goal.targets):
                # Twins are interchangeable, so they are taken in order, and never to cancel each other.
                is_in_turn = (twin := self._twin[index]) is None or signs.get(twin) == sign
                if is_in_turn and index not in signs and (index, sign) not in tried:
                    sums = (
                        (plus + self._masks[index], minus) if sign > 0 else (plus, minus + self._masks[index])
                    )
                    yield from self._extend(goal, *sums, signs | {index: sign}, tried, spare - 1)
                    tried = tried | {(index, sign)}

    def _choices(self, high: int, low: int, targets: int) -> list[tuple[int, int]]:
        """Clues, with their signs, of which any sum from here must have one."""
        for squares in self._by_choices:
            for wrong, sign in ((high, -1), (low, 1)):
                if wrong & squares:
                    return [(index, sign) for index in self._beside[_first(wrong & squares)]]
        return [
            (index, sign)
            for squares, sign in ((self._safe & targets, -1), (self._mines & targets, 1))
            for index, mask in enumerate(self._masks)
            if mask & squares
        ]

    def _needs_more_than(self, spare: int, high: int, low: int) -> bool:
        """Whether `spare` clues are too few to mend these squares. Those that share no clue need one each."""
        for wrong in (high, low):
            while wrong and spare >= 0:
                wrong &= ~self._linked[_first(wrong)]
                spare -= 1
        return spare < 0


def _joined(parts: list[Sum], total: int) -> Sum:
    add = sorted(clue for part in parts for clue in part.add)
    return Sum(tuple(add), tuple(sorted(clue for part in parts for clue in part.subtract)), total)


def _first(mask: int) -> int:
    return (mask & -mask).bit_length() // 8
