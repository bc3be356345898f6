"""The board of each date.

A date's board must be the same in every release, on every system. So nothing here may change its result:
boards are drawn from a hash, in order, and the first that has the weekday's grade is the one.
"""

from __future__ import annotations

import struct
from collections import Counter
from datetime import date
from hashlib import shake_256
from typing import NamedTuple

from minehunter_qt.engine.cancelling import Cancelled, never
from minehunter_qt.engine.layout import Layout, kept_clear
from minehunter_qt.engine.levels import EASY, EXPERT, INTERMEDIATE, Level, Square
from minehunter_qt.engine.position import Position
from minehunter_qt.solver.budget import Budget
from minehunter_qt.solver.census import certain_in
from minehunter_qt.solver.climb import Climb, by_one_number, by_two_numbers
from minehunter_qt.solver.knowledge import Knowledge
from minehunter_qt.solver.rehearsal import Rehearsal
from minehunter_qt.solver.sums import SumSearch
from minehunter_qt.solver.techniques import Technique

FIRST_DAY = date(2026, 1, 1)
MOST_DRAWS = 1000


class Grade(NamedTuple):
    """A weekday's boards: their hardest technique, and how many `times` it is needed.

    `spare` names a board of that grade, for a date on which no draw has it.
    """

    level: Level
    technique: Technique
    times: range
    spare: str


_ANY = range(1, 1000)
WEEK = (
    Grade(EASY, Technique.ONE_ONE, _ANY, "spare 27"),
    Grade(INTERMEDIATE, Technique.ONE_TWO, _ANY, "spare 10"),
    Grade(INTERMEDIATE, Technique.REDUCTION, _ANY, "spare 4"),
    Grade(INTERMEDIATE, Technique.TWO_NUMBERS, _ANY, "spare 5"),
    Grade(EXPERT, Technique.TWO_NUMBERS, range(1, 2), "spare 194"),
    Grade(EXPERT, Technique.TWO_NUMBERS, range(2, 1000), "spare 28"),
    Grade(EXPERT, Technique.THREE_NUMBERS, _ANY, "spare 170"),
)


class Daily(NamedTuple):
    """A date's board, where to begin it, and the hardest technique that it needs."""

    day: date
    layout: Layout
    start: Square
    technique: Technique


def grade_of(day: date) -> Grade:
    return WEEK[day.weekday()]


def daily_board(day: date, cancelled: Cancelled = never) -> Daily:
    grade = grade_of(day)
    drawer = _Drawer(grade)
    draws = (drawer.draw(f"{day.isoformat()} {number}") for number in range(MOST_DRAWS))
    mines = next((each for each in draws if drawer.has_grade(each, cancelled)), None)
    return Daily(
        day, Layout(grade.level, frozenset(mines or drawer.draw(grade.spare))), drawer.start, grade.technique
    )


class _Drawer:
    def __init__(self, grade: Grade) -> None:
        self._grade, level = grade, grade.level
        self.start = Square(level.rows // 2, level.columns // 2)
        clear = kept_clear(level, self.start)
        self._free = [square for square in level.squares() if square not in clear]
        self._rehearsal = Rehearsal(level)
        self._free_bits = self._rehearsal.bits(self._free)
        self._covered = Knowledge.of(Position.covered(level))._replace(knows_total=False)

    def draw(self, name: str) -> list[Square]:
        """The first steps of a shuffle. Python's `random` may shuffle differently in another version."""
        squares, count = self._free.copy(), self._grade.level.mines
        digest = shake_256(f"Mine Hunter daily {name}".encode()).digest(4 * count)
        for index, number in enumerate(struct.unpack(f">{count}I", digest)):
            other = index + number % (len(squares) - index)
            squares[index], squares[other] = squares[other], squares[index]
        return squares[:count]

    def has_grade(self, squares: list[Square], cancelled: Cancelled = never) -> bool:
        with Budget(cancelled).attempt(1) as budget:
            return self._climbs_to_grade(squares, budget)
        return False

    def _climbs_to_grade(self, squares: list[Square], budget: Budget) -> bool:
        grade, grid = self._grade, self._covered.grid
        # A rehearsal is far quicker than a climb, and gets at least as far as two numbers do.
        stuck = self._rehearsal.play(self._rehearsal.bits(squares), self._free_bits, budget)
        if bool(stuck) != (grade.technique is Technique.THREE_NUMBERS):
            return False
        mines = grid.mask(map(grid.place, squares))
        numbers, known = grid.around(mines), self._covered.given(safe=grid.mask([grid.place(self.start)]))
        if stuck:
            decided = known.covered ^ grid.mask(map(grid.place, self._rehearsal.squares(stuck)))
            known = known.given(mines=decided & mines, safe=decided & ~mines)
        used: Counter[Technique] = Counter()
        while (known := known.opening_safe(numbers)).covered != mines:
            climb = by_one_number(known, budget) or by_two_numbers(known, budget) or _by_three(known, budget)
            if climb is None or climb.technique.rung > grade.technique.rung:
                return False
            used[climb.technique] += 1
            known = climb.after
        return used[grade.technique] in grade.times


def _by_three(known: Knowledge, budget: Budget) -> Climb | None:
    """Any such sum will do: using one never spoils another."""
    certain = certain_in(known, budget)
    targets = known.unknown ^ certain.unknown
    found = SumSearch(known, certain, targets, budget).of_clues(range(3, 4), budget) if targets else None
    if found is None:
        return None
    mines, safe = map(known.grid.mask, found.decided(known))
    return Climb(Technique.THREE_NUMBERS, known.given(mines=mines, safe=safe))
