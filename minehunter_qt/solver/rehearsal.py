"""Plays a layout by one-clue and two-clue logic, fast, to see whether that is enough.

It looks at the mines to tell which deductions hold, so hints must never use it. With nothing to count,
a set of squares needs only one bit for each.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import product

from minehunter_qt.engine.levels import Level, Square
from minehunter_qt.solver.budget import Budget

_BLOCK = set(product((-1, 0, 1), repeat=2))
# From one clue to another that it can share squares with. The nearest decide most often, so they come first.
_APART = sorted(set(product(range(-2, 3), repeat=2)) - {(0, 0)}, key=lambda to: to[0] ** 2 + to[1] ** 2)


class Rehearsal:
    """The shifts for one size of board. Margins keep them from wrapping round an edge or falling off."""

    def __init__(self, level: Level) -> None:
        self._stride = stride = level.columns + 2
        self._origin = 3 * stride + 3
        self.size = self._origin + level.rows * stride
        self.board = sum(
            ((1 << level.columns) - 1) << self._origin + row * stride for row in range(level.rows)
        )
        self.pass_work = 2 + self.size // 500
        # For each way that two clues can lie: the shift between them, and those to the squares that only
        # the first touches. Mirrored, these lead from the second to its own. All are raised to be positive.
        self._reach = stride + 1
        self._pairs = [
            (
                down * stride + across,
                [
                    self._reach + row * stride + column
                    for row, column in sorted(_BLOCK - {(0, 0)})
                    if (row - down, column - across) not in _BLOCK
                ],
            )
            for down, across in _APART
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
        reach, unknown = self._reach, mines | safe
        mines <<= reach
        for apart, own in self._pairs:
            budget.spend(self.pass_work // 2)
            lows = clues & (clues >> apart if apart > 0 else clues << -apart)
            spoilt = 0
            for shift in own:
                spoilt |= mines >> shift
            lows ^= lows & spoilt
            if not lows:
                continue
            spoilt = 0
            for shift in own:
                spoilt |= safe << shift
            lows ^= lows & spoilt >> reach + apart if reach + apart > 0 else lows & spoilt << -reach - apart
            highs = (lows << apart if apart > 0 else lows >> -apart) << 2 * reach
            found = 0
            for shift in own:
                found |= lows << shift | highs >> shift
            if found := found >> reach & unknown:
                return found
        return 0
