"""The board of each date.

A date's board must be the same in every release, on every system. So nothing here may change its result:
boards are drawn from a hash, in order, and the first that has the weekday's grade is the one.
"""

from __future__ import annotations

import struct
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from minehunter_qt.engine.cancelling import Cancelled, never
from minehunter_qt.engine.layout import Layout, kept_clear
from minehunter_qt.engine.levels import EASY, EXPERT, INTERMEDIATE, Level, Square
from minehunter_qt.engine.position import Position
from minehunter_qt.solver.explain.climb import Climb, by_one_number, by_two_numbers
from minehunter_qt.solver.explain.sums import SumSearch
from minehunter_qt.solver.generate.quick_solver import QuickSolver
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.census import certain_in
from minehunter_qt.solver.logic.knowledge import Knowledge
from minehunter_qt.solver.logic.techniques import Technique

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
    dealer = _DailyDealer(grade)
    mines = dealer.search(day.isoformat(), cancelled) or dealer.draw(grade.spare)
    return Daily(day, Layout(grade.level, frozenset(mines)), dealer.start, grade.technique)


class _DailyDealer:
    def __init__(self, grade: Grade) -> None:
        self._grade, level = grade, grade.level
        self.start = Square(level.rows // 2, level.columns // 2)
        clear = kept_clear(level, self.start)
        self._free = [square for square in level.squares() if square not in clear]
        self._quick_solver = QuickSolver(level)
        self._free_bits = self._quick_solver.bits(self._free)
        self._covered = Knowledge.of(Position.covered(level), knows_total=False)

    def search(self, name: str, cancelled: Cancelled) -> list[Square] | None:
        """The first draw that has the grade.

        A step of three numbers is rare. So a draw that has one, and then a guess, is drawn again only
        around what it left undecided.
        """
        mines: list[Square] = []
        grid, again = self._covered.grid, None
        for number in range(MOST_DRAWS):
            mines, again = self.draw(f"{name} {number}", mines, again), None
            with Budget(cancelled).attempt(1) as budget:
                times, undecided = self._climb(mines, budget)
                if times and undecided:
                    again = set(grid.squares(grid.touching(undecided)))
                elif times in self._grade.times:
                    return mines
        return None

    def draw(
        self, name: str, earlier: Sequence[Square] = (), again: set[Square] | None = None
    ) -> list[Square]:
        """All the mines, or only those of an `earlier` draw that lie in the squares to be drawn `again`.

        It is the first steps of a shuffle. Python's `random` may shuffle differently in another version.
        """
        from hashlib import shake_256  # noqa: PLC0415  # Kept out of the launch: it loads OpenSSL, 4 MB.

        kept = [square for square in earlier if square not in again] if again else []
        squares = [square for square in self._free if square in again] if again else self._free.copy()
        count = self._grade.level.mines - len(kept)
        digest = shake_256(f"Mine Hunter daily {name}".encode()).digest(4 * count)
        for index, number in enumerate(struct.unpack(f">{count}I", digest)):
            other = index + number % (len(squares) - index)
            squares[index], squares[other] = squares[other], squares[index]
        return kept + squares[:count]

    def _climb(self, squares: list[Square], budget: Budget) -> tuple[int, int]:
        """How often the grade's technique is needed, and the squares that it then leaves undecided.

        Where that is of one or two numbers, a board that needs more counts as needing it no times.
        """
        grade, grid = self._grade, self._covered.grid
        # The quick solver is far faster than a climb, and gets at least as far as two numbers do.
        stuck = self._quick_solver.play(self._quick_solver.bits(squares), self._free_bits, budget)
        if bool(stuck) != (grade.technique is Technique.THREE_NUMBERS):
            return 0, 0
        mines = grid.mask_of(squares)
        numbers, known = grid.around(mines), self._covered.given(safe=grid.mask_of([self.start]))
        if stuck:
            decided = known.covered ^ grid.mask_of(self._quick_solver.squares(stuck))
            known = known.given(mines=decided & mines, safe=decided & ~mines)
        times = 0
        while (known := known.opening_safe(numbers)).covered != mines:
            climb = by_one_number(known, budget) or by_two_numbers(known, budget) or _by_three(known, budget)
            if climb is None or climb.technique.rung > grade.technique.rung:
                return (times, known.unknown) if stuck else (0, 0)
            times += climb.technique is grade.technique
            known = climb.after
        return times, 0


def _by_three(known: Knowledge, budget: Budget) -> Climb | None:
    """What some sum of three numbers decides. Any will do: using one never spoils another."""
    certain = certain_in(known, budget)
    targets = known.unknown ^ certain.unknown
    found = SumSearch(known, certain, targets, budget).of_clues(range(3, 4), budget) if targets else None
    if found is None:
        return None
    mines, safe = map(known.grid.mask, found.decided(known))
    return Climb(Technique.THREE_NUMBERS, known.given(mines=mines, safe=safe))
