"""Deals boards that logic alone wins."""

from __future__ import annotations

from random import Random

from minehunter_qt.engine.layout import Layout, kept_clear
from minehunter_qt.engine.levels import Level, Square
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.solver.generate.quick_solver import QuickSolver
from minehunter_qt.solver.logic.budget import Budget, TooComplexError

_TRIES_BEFORE_REPAIR = 50
_FEW_CLUES = 2
_PASSES_BEFORE_A_NEW_START = 20


def deal_no_guess(level: Level, first: Square, random: Random, budget: Budget) -> Layout:
    """A layout that needs no guess from `first`. Raises ExplainedError if there is none to be found.

    A fixed level is dealt again until it is one, so it is as random as it can be. A custom level can be too
    dense for that, so after some tries it is repaired, which makes boards a little easier.
    """
    check_possible(level, first)
    dealer = _Dealer(level, first, random, budget)
    try:
        return dealer.deal()
    except TooComplexError:
        message = Message(
            "Deal",
            "No board of {rows}×{columns} with %n mine(s) that needs no guess was found in a few seconds. "
            "Try fewer mines, or another first square.",
            "",
            level.mines,
        )
        raise ExplainedError(message.format(rows=level.rows, columns=level.columns)) from None


def check_possible(level: Level, first: Square) -> None:
    if len(kept_clear(level, first)) == 1:
        raise ExplainedError(
            Message(
                "Deal",
                "With %n mine(s) there is no room for a blank at the first square, so the next move would "
                "be a guess. Try fewer mines, or start in a corner.",
                "",
                level.mines,
            )
        )
    if 2 in (level.rows, level.columns) and level.mines % 2:
        raise ExplainedError(
            Message(
                "Deal",
                "On two rows, an odd number of mines always forces a guess: some column holds just one, "
                "and no number can tell its row. Try {fewer} or {more} mines.",
            ).format(fewer=level.mines - 1, more=level.mines + 1)
        )


class _Dealer:
    def __init__(self, level: Level, first: Square, random: Random, budget: Budget) -> None:
        self._level, self._first, self._random, self._budget = level, first, random, budget
        self._quick_solver = QuickSolver(level)
        # The first square is a blank, so its neighbours are known from the start.
        self._free = self._quick_solver.board ^ self._quick_solver.bits(kept_clear(level, first))

    def deal(self) -> Layout:
        tries = 0
        while True:
            tries += 1
            repairs = not self._level.is_fixed and tries > _TRIES_BEFORE_REPAIR
            mines = self._pick(self._free, self._level.mines)
            # A repair changes numbers that were already used, so only a pass without one proves a board.
            for _ in range(_PASSES_BEFORE_A_NEW_START):
                unknown = self._quick_solver.play(mines, self._free, self._budget)
                if not (unknown and repairs):
                    break
                mines = self._repaired(mines, unknown)
            if not unknown:
                layout = Layout(self._level, self._quick_solver.squares(mines))
                if not (self._level.is_fixed and layout.is_won_by(self._first)):
                    return layout

    def _pick(self, squares: int, count: int = 1) -> int:
        """`count` of the squares, uniformly at random, since no step favours one.

        Halving them by whole random words is several times quicker than drawing them one by one.
        """
        self._budget.spend(4 * self._quick_solver.pass_work)
        picked = 0
        while count:
            half = squares & self._random.getrandbits(self._quick_solver.size)
            if (size := half.bit_count()) <= count:
                picked |= half
                squares ^= half
                count -= size
            else:
                squares = half
        return picked

    def _repaired(self, mines: int, unknown: int) -> int:
        """Play to the end, moving mines wherever logic is stuck."""
        while unknown:
            swapped = self._swap(mines, unknown)
            if not swapped:
                break
            mines ^= swapped
            unknown = self._quick_solver.play(mines, unknown, self._budget)
        return mines

    def _swap(self, mines: int, unknown: int) -> int:
        """As many mines as safe squares, which are to change places so that logic can go on."""
        touching, safe = self._quick_solver.touching, self._quick_solver.board ^ mines
        opened = safe & ~unknown
        if clues := opened & touching(unknown):
            # Make one clue's unknown squares all safe or all mines.
            around = unknown & touching(self._pick(clues))
            options = [(around & mines, safe), (around & safe, mines)]
            # Filling the last clues would wall the rest off.
            if (clues & touching(unknown ^ around)).bit_count() > _FEW_CLUES:
                self._random.shuffle(options)
        else:
            # Known mines wall the rest off: make a door.
            wall = mines & touching(opened)
            around = self._pick(wall & touching(unknown) or wall)
            options = [(around, safe)]
        # Partners come from where they disturb the least.
        for source in (unknown & ~touching(opened), unknown, self._free):
            for changed, other_kind in options:
                partners = source & other_kind & ~around
                if partners.bit_count() >= changed.bit_count():
                    return changed | self._pick(partners, changed.bit_count())
        return 0
