"""The simplest proof of a certain square, from the lowest rung of the ladder that has one."""

from __future__ import annotations

from collections.abc import Callable
from math import dist
from typing import NamedTuple

from minehunter_qt.engine.levels import Square
from minehunter_qt.solver.explain.sums import Sum, SumSearch
from minehunter_qt.solver.explain.walk import MISCOUNTS, Step, Walker
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.grid import only
from minehunter_qt.solver.logic.knowledge import Clue, Knowledge
from minehunter_qt.solver.logic.pairs import pairs, technique_of
from minehunter_qt.solver.logic.skills import ONE_NUMBER
from minehunter_qt.solver.logic.techniques import Technique

SHORT = 8  # The most numbers that a person can be asked to add up at once.
_LONGEST_CHAIN = 16
_MOST_WALKS = 4
_SEARCH_SHARE = 0.1


class Proof(NamedTuple):
    """Why the square at `place` is what it is, from what is `granted` and nothing else.

    `sum` is None for `CASES`. `walk` has the steps of such a proof, and of a sum that is not plain. It is
    empty if they are too tangled to find.
    """

    technique: Technique
    granted: Knowledge
    place: int
    is_mine: bool
    sum: Sum | None
    walk: tuple[Step, ...] = ()

    @property
    def square(self) -> Square:
        return self.granted.grid.square(self.place)

    @property
    def clues(self) -> tuple[Square, ...]:
        """The numbers that it uses, in reading order."""
        used = self.sum.clues if self.sum else [clue for step in self.walk for clue in step.clues]
        return tuple(map(self.granted.grid.square, sorted({clue.place for clue in used})))

    @property
    def counts_mines(self) -> bool:
        """Whether it uses the board's total."""
        return bool(self.sum.total) if self.sum else any(step.kind in MISCOUNTS for step in self.walk)

    @property
    def is_of_one_number(self) -> bool:
        return self.technique in ONE_NUMBER


def simplest_proof(
    granted: Knowledge, certain: Knowledge, targets: int, budget: Budget, near: int | None = None
) -> Proof:
    """The simplest proof of any of the `targets`, which `certain` decides: of equals, the one by `near`."""
    return _Prover(granted, certain, targets, budget, near).prove()


class _Prover:
    def __init__(
        self, granted: Knowledge, certain: Knowledge, targets: int, budget: Budget, near: int | None
    ) -> None:
        self._granted, self._certain, self._targets, self._budget = granted, certain, targets, budget
        self._grid, self._near = granted.grid, near
        self._is_target = granted.grid.unpack(targets)
        self._clues = granted.clues(budget)

    def prove(self) -> Proof:
        return self._by_one_clue() or self._by_two_clues() or self._by_more_clues() or self._by_cases()

    def _distance(self, place: int) -> float:
        return 0 if self._near is None else dist(self._grid.square(place), self._grid.square(self._near))

    def _by_one_clue(self) -> Proof | None:
        granted, grid = self._granted, self._grid
        if safe := self._plain(lambda clue: clue.need == 0):
            place, clue = min(safe, key=lambda each: self._distance(each[0]))
            return Proof(Technique.ALL_SAFE, granted, place, False, Sum((), (clue,)))
        if mines := self._plain(lambda clue: clue.need == len(clue.squares)):
            # A player who flags little has many plain mines. Tell first of one that leads to a safe square.
            useful = grid.unpack(grid.around(granted.numbered & grid.touching(self._certain.safe)))
            numbers = grid.unpack(granted.numbers)
            place, clue = min(
                mines,
                key=lambda each: (
                    not useful[each[0]],
                    self._distance(each[0]),
                    numbers[each[1].place],
                    each[0],
                ),
            )
            return Proof(Technique.ALL_MINES, granted, place, True, Sum((clue,), ()))
        return None

    def _plain(self, decides: Callable[[Clue], bool]) -> list[tuple[int, Clue]]:
        clues = filter(decides, self._clues)
        return [(place, clue) for clue in clues for place in clue.squares if self._is_target[place]]

    def _by_two_clues(self) -> Proof | None:
        numbers = self._grid.unpack(self._granted.numbers)
        found = [
            (technique_of(pair, numbers, self._grid.stride), place, pair)
            for pair in pairs(self._clues, self._budget)
            # With squares of both kinds, the mines are the easier to see, and the safe ones follow.
            for place in [each for each in pair.mines + pair.safe if self._is_target[each]][:1]
        ]
        if not found:
            return None
        technique, place, pair = min(
            found, key=lambda each: (each[0].rung, self._distance(each[1]), each[2].high.need)
        )
        return Proof(technique, self._granted, place, place in pair.mines, Sum((pair.high,), (pair.low,)))

    def _by_more_clues(self) -> Proof | None:
        search = SumSearch(self._granted, self._certain, self._targets, self._budget)
        found = counted = None
        with self._budget.attempt(_SEARCH_SHARE) as share:
            found = search.of_clues(range(3, SHORT + 1), share)
        if not found and self._granted.knows_total:
            with self._budget.attempt(_SEARCH_SHARE) as share:
                counted = search.with_count(share)
        if not found and not (counted and len(counted.clues) <= SHORT):
            with self._budget.attempt(_SEARCH_SHARE) as share:
                found = search.of_clues(range(SHORT + 1, _LONGEST_CHAIN + 1), share)
        found = found or counted
        return found and self._from_sum(found)

    def _from_sum(self, found: Sum) -> Proof:
        by_length = Technique.THREE_NUMBERS if len(found.clues) == 3 else Technique.CHAIN
        technique = Technique.MINE_COUNT if found.total else by_length
        mines, safe = found.decided(self._granted)
        places = sorted((at for at in mines + safe if self._is_target[at]), key=self._distance)
        if found.is_plain:
            place = min(places, key=lambda at: at not in mines)
            return Proof(technique, self._granted, place, place in mines, found)
        place, walk = self._shortest_walk(places, list(found.clues), bool(found.total))
        return Proof(technique, self._granted, place, place in mines, found, walk)

    def _by_cases(self) -> Proof:
        granted = self._granted
        # The squares that touch no clue are all alike, so one stands for them.
        places = self._grid.places(self._targets & granted.untouched)[:1]
        places += sorted(self._grid.places(self._targets & ~granted.untouched), key=self._distance)
        place, walk = self._shortest_walk(places, self._clues, counts=False)
        if not walk and granted.knows_total:
            place, walk = self._shortest_walk(places, self._clues, counts=True)
        return Proof(Technique.CASES, granted, place, self._is_mine(place), None, walk)

    def _shortest_walk(
        self, places: list[int], clues: list[Clue], counts: bool
    ) -> tuple[int, tuple[Step, ...]]:
        walks = []
        for place in places[:_MOST_WALKS]:
            with self._budget.attempt(_SEARCH_SHARE) as share:
                if steps := Walker(self._granted, clues, counts, share).prove(place, self._is_mine(place)):
                    walks.append((place, tuple(steps)))
        return min(walks, key=lambda walk: len(walk[1]), default=(places[0], ()))

    def _is_mine(self, place: int) -> bool:
        return bool(self._certain.mines & only(place))
