"""Follows a player's reasoning through a game: what they knew before each move, and what it needed."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import NamedTuple

from minehunter_qt.engine.cancelling import Cancelled, stop_if
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.moves import Action, flagged_by, opened_by
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.solver.explain.way import Way, decided_by, easiest_way
from minehunter_qt.solver.logic.budget import Budget, TooComplexError
from minehunter_qt.solver.logic.census import certain_in
from minehunter_qt.solver.logic.grid import NEAR
from minehunter_qt.solver.logic.knowledge import Knowledge


class Thought(NamedTuple):
    """What was `known` before a move at `square`, and the `way` to it if one number was not enough.

    `played` has the squares that it opened or flagged.
    """

    square: Square
    played: int
    known: Knowledge
    way: Way
    is_guess: bool

    def is_plain_at(self, place: Square) -> bool:
        """Whether there was a one-number move near that place, or nothing left to do."""
        known = self.known
        near = known.grid.within(known.grid.place(place), NEAR)
        # One square at the edge of that view is no place of its own.
        return bool(known.safe & near) or (known.unknown & near).bit_count() < 2


def thoughts(
    timeline: Timeline, steps: Collection[int], cancelled: Cancelled
) -> Iterator[tuple[int, Thought]]:
    """Follow the game to those steps. A deduction is paid for once, and stays known, flag or none.

    A move that changed nothing has no thought, nor has one that is too complex.
    """
    mines = safe = 0
    for step, move in enumerate(timeline.moves[: max(steps, default=-1) + 1]):
        stop_if(cancelled)
        position = timeline.positions[step]
        if move.action is Action.UNDO:
            mines = safe = 0
        if move.square is None or timeline.positions[step + 1] is position:
            continue
        known, budget = Knowledge.of(position).given(mines=mines, safe=safe), Budget(cancelled)
        flagged = flagged_by(position, move)
        played = known.grid.mask_of(flagged or opened_by(position, move))
        if not (played & known.unknown or step in steps):
            continue
        with suppress(TooComplexError):
            known, way = known.settled(budget), Way()
            certain = certain_in(known, budget) if played & known.unknown else known
            proven, after = certain.mines if flagged else certain.safe, known
            while targets := played & proven & after.unknown:
                way += easiest_way(after, certain, targets, budget)
                after = after.learning(decided_by(*way), certain)
            mines, safe = after.mines, after.safe
            if step in steps:
                yield step, Thought(move.square, played, known, way, bool(played & ~proven))
