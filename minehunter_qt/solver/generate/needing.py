"""Deals no-guess boards whose hardest step is a chosen technique."""

from __future__ import annotations

from random import Random

from minehunter_qt.engine.cancelling import Cancelled, never
from minehunter_qt.engine.layout import Layout, kept_clear
from minehunter_qt.engine.levels import Level, Square
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.position import Position
from minehunter_qt.solver.explain.climb import Climb, by_one_number, by_two_numbers, lowest_rung
from minehunter_qt.solver.generate.deal import check_possible
from minehunter_qt.solver.generate.quick_solver import QuickSolver
from minehunter_qt.solver.logic.budget import DEFAULT_WORK, Budget
from minehunter_qt.solver.logic.census import certain_in
from minehunter_qt.solver.logic.knowledge import Knowledge
from minehunter_qt.solver.logic.skills import ONE_NUMBER
from minehunter_qt.solver.logic.techniques import Technique

_WORK = 8 * DEFAULT_WORK
_REDRAWS = 30


def deal_needing(
    technique: Technique, level: Level, first: Square, random: Random, cancelled: Cancelled = never
) -> Layout:
    """A layout that the lower rungs cannot finish, and that needs no higher one. Raises ExplainedError.

    The two one-number techniques go together: either gives a board that one number at a time clears.
    """
    check_possible(level, first)
    with Budget(cancelled, _WORK).attempt(1) as budget:
        return _Dealer(technique, level, first, random, budget).deal()
    message = Message(
        "Deal",
        "No board of {rows}×{columns} with %n mine(s) that needs “{technique}” was found. Try another level.",
        "",
        level.mines,
    )
    raise ExplainedError(message.format(rows=level.rows, columns=level.columns, technique=technique.title))


class _Dealer:
    def __init__(
        self, technique: Technique, level: Level, first: Square, random: Random, budget: Budget
    ) -> None:
        self._technique, self._level, self._first = technique, level, first
        self._random, self._budget, self._quick_solver = random, budget, QuickSolver(level)
        self._covered = Knowledge.of(Position.covered(level), knows_total=False)
        self._grid = grid = self._covered.grid
        self._free = self._covered.covered ^ grid.mask_of(kept_clear(level, first))
        self._free_bits = self._quick_solver.bits(grid.squares(self._free))

    def deal(self) -> Layout:
        """Where a draw is stuck, only the mines around what is undecided are drawn again."""
        grid = self._grid
        while True:
            mines = self._draw(self._free, self._level.mines)
            for _ in range(_REDRAWS):
                was_needed, undecided = self._rehearse(mines)
                if not undecided:
                    break
                again = grid.touching(undecided) & self._free
                mines = mines & ~again | self._draw(again, (mines & again).bit_count())
            layout = Layout(self._level, frozenset(grid.squares(mines)))
            if was_needed and not undecided and not layout.is_won_by(self._first):
                return layout

    def _draw(self, squares: int, count: int) -> int:
        self._budget.spend(10 * self._grid.pass_work)
        return self._grid.mask(self._random.sample(self._grid.places(squares), count))

    def _rehearse(self, mines: int) -> tuple[bool, int]:
        """Play by the lowest rung: whether the technique was needed, and what it leaves undecided."""
        grid, numbers, was_needed = self._grid, self._grid.around(mines), self._technique in ONE_NUMBER
        known = self._covered.given(safe=grid.mask_of([self._first]))
        if self._technique.rung > Technique.TWO_NUMBERS.rung:  # The quick solver skips the easy part.
            solver = self._quick_solver
            if stuck := solver.play(solver.bits(grid.squares(mines)), self._free_bits, self._budget):
                decided = known.covered ^ grid.mask_of(solver.squares(stuck))
                known = known.given(mines=decided & mines, safe=decided & ~mines)
            else:
                return False, 0
        while (known := known.opening_safe(numbers)).covered != mines:
            if (climb := self._climb(known)) is None:
                return was_needed, known.unknown
            was_needed |= climb.technique is self._technique
            known = climb.after._replace(knows_total=False)
        return was_needed, 0

    def _climb(self, known: Knowledge) -> Climb | None:
        """The lowest rung that decides anything, unless it is above the technique."""
        budget, rung = self._budget, max(self._technique.rung, Technique.ALL_SAFE.rung)
        climb = by_one_number(known, budget) or by_two_numbers(known, budget)
        if climb is None and rung > Technique.TWO_NUMBERS.rung:
            # The count is needed only where no numbers alone will do, however many.
            needs_count = (
                rung == Technique.MINE_COUNT.rung and certain_in(known, budget).unknown == known.unknown
            )
            climb = lowest_rung(
                known._replace(knows_total=needs_count or rung > Technique.MINE_COUNT.rung), budget
            )
        return climb if climb and climb.technique.rung <= rung else None
