"""Counts the layouts along each connected stretch of frontier, without listing them.

A sweep decides one group of squares at a time. Partial layouts that have used as many mines, and leave
the same needs to the half-done clues, have the same futures, so they are counted together as one *state*.
A state is an integer: the mines used in its low bits, and above them a field for each half-done clue.
"""

from __future__ import annotations

from collections.abc import Iterator
from math import comb
from typing import NamedTuple

from minehunter_qt.solver.logic.budget import Budget, product_work
from minehunter_qt.solver.logic.knowledge import Clue, ContradictionError, Knowledge

_MINES_BITS = 14
# A need is at most 8, so the top bit of its field is set only when it has gone below zero.
_FIELD_BITS = 5
_TOP_BIT = 16
_WAYS = [[(mines, comb(size, mines)) for mines in range(size + 1)] for size in range(9)]
_STATE_WORK = 4


class _Step(NamedTuple):
    """Decides a group: squares that touch the same clues, so that only their number of mines matters."""

    squares: list[int]
    begun: int  # adds the needs of the clues that this group is the first to touch
    per_mine: int  # what each mine in the group adds to a state
    slack: int  # sets a field's top bit if that clue needs more mines than it has squares left
    top_bits: int


class Stretch:
    """Unknown squares that are linked by clues. `layouts` counts their layouts by number of mines."""

    def __init__(self, steps: list[_Step], budget: Budget) -> None:
        self._sweep: list[tuple[_Step, dict[int, int]]] = []
        states = {0: 1}
        for step in steps:
            self._sweep.append((step, states))
            squares, begun, per_mine, slack, top_bits = step
            choices = _WAYS[len(squares)]
            following: dict[int, int] = {}
            for state, count in budget.each(states.items(), _storing_work(states)):
                state += begun
                for _, ways in choices:
                    if not (state | state + slack) & top_bits:
                        following[state] = following.get(state, 0) + count * ways
                    state += per_mine
            states = following
        self.layouts = states

    def mines_in_groups(self, weights: dict[int, int], budget: Budget) -> Iterator[tuple[list[int], int]]:
        """Each group, and its mines summed over all layouts. One with k mines counts `weights[k]` times."""
        work = product_work(max(self.layouts.values()), max(weights.values()))
        for (squares, begun, per_mine, _, _), states in reversed(self._sweep):
            choices = _WAYS[len(squares)]
            earlier: dict[int, int] = {}
            mine_sum = 0
            for state, count in budget.each(states.items(), work):
                after = state + begun
                weight = 0
                for mines, ways in choices:
                    if after in weights:
                        onward = ways * weights[after]
                        weight += onward
                        if mines:
                            mine_sum += mines * count * onward
                    after += per_mine
                if weight:
                    earlier[state] = weight
            weights = earlier
            yield squares, mine_sum


def _storing_work(states: dict[int, int]) -> int:
    """What a state costs going forward, where each is kept. Long integers take more memory."""
    state, count = next(iter(states.items()), (0, 0))
    return _STATE_WORK + (state.bit_length() + count.bit_length()) // 200


def stretches(known: Knowledge, budget: Budget) -> list[Stretch]:
    """The whole frontier, counted. Raises ContradictionError if some stretch has no layout."""
    found = []
    for start, steps in _plans(known.clues(budget), budget):
        found.append(Stretch(steps, budget))
        if not found[-1].layouts:
            raise ContradictionError.near(known.grid.square(start.place))
    return found


def _groups(clues: list[Clue], budget: Budget) -> list[dict[tuple[int, ...], list[int]]]:
    """For each clue, its groups: the squares, keyed by the indexes of the clues that they touch."""
    touched: dict[int, tuple[int, ...]] = {}
    for index, clue in enumerate(budget.each(clues, 2)):
        for square in clue.squares:
            touched[square] = (*touched[square], index) if square in touched else (index,)
    groups: dict[tuple[int, ...], list[int]] = {}
    for square, indexes in budget.each(touched.items(), 1):
        groups.setdefault(indexes, []).append(square)
    by_clue: list[dict[tuple[int, ...], list[int]]] = [{} for _ in clues]
    for indexes, squares in budget.each(groups.items(), 1):
        for index in indexes:
            by_clue[index][indexes] = squares
    return by_clue


def _plans(clues: list[Clue], budget: Budget) -> Iterator[tuple[Clue, list[_Step]]]:
    """Each stretch's first clue and steps. Finishing the clue that is nearest done keeps the states few."""
    waiting = _groups(clues, budget)
    room = [len(clue.squares) for clue in clues]
    for current, start in enumerate(clues):
        steps = []
        fields: dict[int, int] = {}  # the lowest bit of each half-done clue's field
        spare: list[int] = []
        while waiting[current]:
            budget.spend(6 + len(fields) // 8)
            indexes, squares = next(iter(waiting[current].items()))
            begun = lowest_bits = slack = 0
            finished = []
            for index in indexes:
                if index not in fields:
                    fields[index] = spare.pop() if spare else 1 << _MINES_BITS + _FIELD_BITS * len(fields)
                    begun += clues[index].need * fields[index]
                field = fields[index]
                del waiting[index][indexes]
                room[index] -= len(squares)
                lowest_bits += field
                slack += (_TOP_BIT - 1 - room[index]) * field
                if not room[index]:
                    finished.append(index)
            steps.append(_Step(squares, begun, 1 - lowest_bits, slack, _TOP_BIT * lowest_bits))
            # A finished clue needs nothing in every state, so its field is free for another.
            spare.extend(map(fields.pop, finished))
            if fields:
                current = min(fields, key=room.__getitem__)
        if steps:
            yield start, steps
