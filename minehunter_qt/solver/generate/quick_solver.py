"""Plays a layout by one-clue and two-clue logic, fast, to see whether that is enough.

It looks at the mines to tell which deductions hold, so hints must never use it. With nothing to count,
a set of squares needs only one bit for each.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import product

from minehunter_qt.engine.levels import FlatBoard, Level, Square
from minehunter_qt.solver.logic.budget import Budget

# From one clue to another that it can share squares with. The nearest decide most often, so they come first.
_APART = sorted(product(range(-2, 3), repeat=2), key=lambda to: to[0] ** 2 + to[1] ** 2)[1:]


class QuickSolver(FlatBoard):
    """Plays layouts of one size."""

    def __init__(self, level: Level) -> None:
        # The dealer draws a random bit for each place, so the board of a seed depends on this stride.
        super().__init__(level.columns + 2, width=1)
        self.size = self.place(Square(level.rows, 0))
        self.board = sum(
            ((1 << level.columns) - 1) << self.place(Square(row, 0)) for row in range(level.rows)
        )
        self.pass_work = 5 + self.size // 1000
        # For each way that two clues can lie: the shift between them, and the steps from the first to the
        # squares that only it touches. Mirrored, these lead from the second to its own.
        block = set(self.block)
        self._pairs = [
            (apart, [step for step in self.steps if step - apart not in block])
            for apart in (down * self.stride + across for down, across in _APART)
        ]

    def bits(self, squares: Iterable[Square]) -> int:
        return sum(1 << place for place in map(self.place, squares))

    def squares(self, bits: int) -> frozenset[Square]:
        return frozenset(self.square(place) for place, digit in enumerate(f"{bits:b}"[::-1]) if digit == "1")

    def play(self, mines: int, unknown: int, budget: Budget) -> int:
        """The squares that are still unknown when logic is stuck; none if it wins."""
        touching, safe = self.touching, self.board ^ mines
        hidden_mines, hidden_safe = unknown & mines, unknown & safe
        # When either kind runs out, the mine total decides the rest.
        while hidden_mines and hidden_safe:
            budget.spend(self.pass_work)
            # A clue that touches unknown squares of one kind only is one that decides them.
            opened = safe ^ hidden_safe
            hidden_mines ^= hidden_mines & touching(opened ^ (opened & touching(hidden_safe)))
            found = hidden_safe & touching(opened ^ (opened & touching(hidden_mines)))
            if not found:
                unknown = hidden_mines | hidden_safe
                found = self._by_two_clues(opened & touching(unknown), hidden_mines, hidden_safe, budget)
                if not found:
                    return unknown if hidden_mines else 0
                hidden_mines ^= hidden_mines & found
            hidden_safe ^= hidden_safe & found
        return 0

    def _by_two_clues(self, clues: int, mines: int, safe: int, budget: Budget) -> int:
        """Two clues decide their own squares when one's are all safe and the other's all mines."""
        if clues.bit_count() < 2:
            return 0
        budget.spend(6 * self.pass_work)
        no_mine = {step: clues ^ (clues & _moved(mines, -step)) for step in self.steps}
        no_safe = {step: clues ^ (clues & _moved(safe, -step)) for step in self.steps}
        for apart, own in self._pairs:
            lows = highs = clues
            for step in own:
                lows &= no_mine[step]
                highs &= no_safe[-step]
            if lows and (lows := lows & _moved(highs, -apart)):
                found = 0
                for step in own:
                    found |= _moved(lows, step) | _moved(lows, apart - step)
                if found := found & (mines | safe):
                    return found
        return 0


def _moved(bits: int, by: int) -> int:
    return bits << by if by > 0 else bits >> -by
