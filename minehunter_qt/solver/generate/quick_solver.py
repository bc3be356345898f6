"""Plays a layout by one-clue and two-clue logic, fast, to see whether that is enough.

It looks at the mines to tell which deductions hold, so hints must never use it. With nothing to count,
a set of squares needs only one bit for each.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import product

from minehunter_qt.engine.levels import Level, Square
from minehunter_qt.solver.logic.budget import Budget

_BLOCK = list(product((-1, 0, 1), repeat=2))
_AROUND = [step for step in _BLOCK if step != (0, 0)]
# From one clue to another that it can share squares with. The nearest decide most often, so they come first.
_APART = sorted(product(range(-2, 3), repeat=2), key=lambda to: to[0] ** 2 + to[1] ** 2)[1:]
_OWN_SQUARES = {
    (down, across): [(row, column) for row, column in _AROUND if (row - down, column - across) not in _BLOCK]
    for down, across in _APART
}


class QuickSolver:
    """Plays layouts of one size. A margin keeps its shifts from wrapping round an edge."""

    def __init__(self, level: Level) -> None:
        self._stride = stride = level.columns + 2
        self._origin = stride + 1
        self.size = self._origin + level.rows * stride
        self.board = sum(
            ((1 << level.columns) - 1) << self._origin + row * stride for row in range(level.rows)
        )
        self.pass_work = 5 + self.size // 1000
        self._steps = [row * stride + column for row, column in _AROUND]
        # For each way that two clues can lie: the shift between them, and the steps from the first to the
        # squares that only it touches. Mirrored, these lead from the second to its own.
        self._pairs = [
            (down * stride + across, [row * stride + column for row, column in own])
            for (down, across), own in _OWN_SQUARES.items()
        ]

    def bits(self, squares: Iterable[Square]) -> int:
        return sum(1 << self._origin + row * self._stride + column for row, column in squares)

    def squares(self, bits: int) -> frozenset[Square]:
        digits = f"{bits >> self._origin:b}"[::-1]
        return frozenset(Square(*divmod(at, self._stride)) for at, digit in enumerate(digits) if digit == "1")

    def touching(self, bits: int) -> int:
        line = bits | bits << 1 | bits >> 1
        return line | line << self._stride | line >> self._stride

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
        no_mine = {step: clues ^ (clues & _moved(mines, -step)) for step in self._steps}
        no_safe = {step: clues ^ (clues & _moved(safe, -step)) for step in self._steps}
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
