"""Proves a square by supposing the opposite, and following one clue at a time until something breaks."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import count
from typing import NamedTuple

from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.knowledge import Clue, Knowledge, clues_beside

Supposed = dict[int, bool]  # whether each place is taken to hold a mine

_MOST_TRIALS_DEEP = 8


class StepKind(Enum):
    """What a step does. The last four end a supposition."""

    SUPPOSE = auto()
    TRY = auto()
    OTHERWISE = auto()
    ALL_MINES = auto()
    ALL_SAFE = auto()
    OVERFULL = auto()
    SHORT = auto()
    TOO_FEW_LEFT = auto()
    TOO_MANY_LEFT = auto()


MISCOUNTS = (StepKind.TOO_FEW_LEFT, StepKind.TOO_MANY_LEFT)


class Step(NamedTuple):
    """The `clues` as a step finds them, the `squares` that it decides, and all that is then supposed."""

    kind: StepKind
    clues: tuple[Clue, ...]
    squares: list[int]
    supposed: Supposed


class _Line(NamedTuple):
    """Suppose one more square, and follow these clues. If nothing breaks, both `branches` must."""

    place: int
    is_mine: bool
    clues: list[Clue]
    branches: tuple[_Line, ...] = ()


class Walker:
    """Walks through proofs that use the given clues, and the mine count if `counts`."""

    def __init__(self, granted: Knowledge, clues: list[Clue], counts: bool, budget: Budget) -> None:
        self._clues, self._counts, self._budget = clues, counts, budget
        self._left, self._unknown = granted.mines_left, granted.unknown.bit_count()
        self._beside = clues_beside(clues)

    def prove(self, place: int, is_mine: bool) -> list[Step] | None:
        line = self._refute({}, place, not is_mine, _MOST_TRIALS_DEEP)
        return line and self._steps({}, line, StepKind.SUPPOSE)

    def _refute(self, supposed: Supposed, place: int, is_mine: bool, depth: int) -> _Line | None:
        after, clues, is_broken = self._spread(supposed, place, is_mine)
        line = _Line(place, is_mine, clues)
        if is_broken:
            return self._trimmed(supposed, line)
        trials = [self._trial(after, each) for each in self._undecided(after)] if depth else []
        if not trials:
            return None
        _, square, first = max(trials)
        one = self._refute(after, square, first, depth - 1)
        other = one and self._refute(after, square, not first, depth - 1)
        if not (one and other):
            return None
        # What broke one branch may have had nothing to do with the square that was tried.
        shorter = [line._replace(clues=clues + each.clues, branches=each.branches) for each in (one, other)]
        whole = line._replace(branches=(one, other))
        return self._trimmed(supposed, next(filter(lambda each: self._holds(supposed, each), shorter), whole))

    def _spread(self, supposed: Supposed, place: int, is_mine: bool) -> tuple[Supposed, list[Clue], bool]:
        """All that single clues then decide, nearest first; the clues that did; and whether one broke."""
        after, used = supposed | {place: is_mine}, []
        waiting = deque(self._beside.get(place, []))
        # Plain mines that have no flag are known without any supposition.
        others = deque(() if supposed else self._clues)
        while waiting or others:
            self._budget.spend(3)
            clue = (waiting or others).popleft()
            if step := _follow(clue, after):
                used.append(clue)
                if not step.squares:
                    return after, used, True
                after = step.supposed
                waiting.extend(each for square in step.squares for each in self._beside[square])
        return after, used, self._miscount(after) is not None

    def _undecided(self, supposed: Supposed) -> list[int]:
        """The squares worth a trial: those that a supposition has come near, if there are any."""
        near = {each for place in supposed for clue in self._beside.get(place, []) for each in clue.squares}
        everywhere = self._beside.keys() - supposed.keys()
        return sorted(everywhere if self._counts else near & everywhere)

    def _trial(self, supposed: Supposed, place: int) -> tuple[tuple[int, int], int, bool]:
        """How promising it is to try a square both ways, and which way to take first."""
        (mine, _, mine_breaks), (safe, _, safe_breaks) = (
            self._spread(supposed, place, is_mine) for is_mine in (True, False)
        )
        gains = [len(each) - len(supposed) for each in (mine, safe)]
        if mine_breaks and safe_breaks:
            return (2, -sum(gains)), place, True
        if mine_breaks or safe_breaks:
            return (1, gains[mine_breaks]), place, mine_breaks
        return (0, gains[0] * gains[1]), place, True

    def _trimmed(self, supposed: Supposed, line: _Line) -> _Line:
        for index in reversed(range(len(line.clues))):
            shorter = line._replace(clues=line.clues[:index] + line.clues[index + 1 :])
            if self._holds(supposed, shorter):
                line = shorter
        return line

    def _holds(self, supposed: Supposed, line: _Line) -> bool:
        return self._steps(supposed, line, StepKind.TRY) is not None

    def _steps(self, supposed: Supposed, line: _Line, kind: StepKind) -> list[Step] | None:
        """Carry a line out, from scratch. None if it does not end in a break."""
        if line.place in supposed:
            return None
        steps = [Step(kind, (), [line.place], supposed | {line.place: line.is_mine})]
        for clue in self._budget.each(line.clues, 3):
            if step := _follow(clue, steps[-1].supposed):
                steps.append(step)
                if not step.squares:
                    return steps
        after = steps[-1].supposed
        if not line.branches:
            miscount = self._miscount(after)
            return miscount and [*steps, miscount]
        one = self._steps(after, line.branches[0], StepKind.TRY)
        other = one and self._steps(after, line.branches[1], StepKind.OTHERWISE)
        return steps + one + other if one and other else None

    def _miscount(self, supposed: Supposed) -> Step | None:
        """Clues that share no square, and that need more mines than are left, or leave no room for them."""
        if not self._counts:
            return None
        clues = [_remaining(clue, supposed) for clue in self._budget.each(self._clues, 6)]
        short_of = sum(supposed.values()) - self._left
        for kind, excess, worth in (
            (StepKind.TOO_FEW_LEFT, short_of, lambda clue: clue.need),
            (StepKind.TOO_MANY_LEFT, len(supposed) - self._unknown - short_of, _safe_squares),
        ):
            ranked = sorted(filter(worth, clues), key=lambda clue: len(clue.squares) / worth(clue))
            apart = list(_sharing_nothing(ranked))
            if excess + sum(map(worth, apart)) > 0:
                apart.sort(key=worth, reverse=True)
                enough = next(size for size in count() if excess + sum(map(worth, apart[:size])) > 0)
                return Step(kind, tuple(sorted(apart[:enough])), [], supposed)
        return None


def _remaining(clue: Clue, supposed: Supposed) -> Clue:
    mines = sum(supposed.get(place, False) for place in clue.squares)
    return Clue(clue.place, clue.need - mines, [place for place in clue.squares if place not in supposed])


def _safe_squares(clue: Clue) -> int:
    return len(clue.squares) - clue.need


def _follow(clue: Clue, supposed: Supposed) -> Step | None:
    """What one clue decides. A step with no squares is a break."""
    _, need, squares = left = _remaining(clue, supposed)
    if not 0 <= need <= len(squares):
        return Step(StepKind.OVERFULL if need < 0 else StepKind.SHORT, (left,), [], supposed)
    if not squares or 0 < need < len(squares):
        return None
    kind = StepKind.ALL_MINES if need else StepKind.ALL_SAFE
    return Step(kind, (left,), squares, supposed | dict.fromkeys(squares, bool(need)))


def _sharing_nothing(clues: Iterable[Clue]) -> Iterator[Clue]:
    taken: set[int] = set()
    for clue in clues:
        if clue.squares and taken.isdisjoint(clue.squares):
            taken.update(clue.squares)
            yield clue
