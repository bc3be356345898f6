"""Judges a move whose outcome is known. An Examine that loses is its wrong flag's fault."""

from __future__ import annotations

from dataclasses import replace

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.position import Face, Position
from minehunter_qt.solver.budget import Budget
from minehunter_qt.solver.knowledge import Knowledge, flags_of
from minehunter_qt.solver.proof import Proof, prove
from minehunter_qt.solver.review import Verdict, VerdictKind, judge
from minehunter_qt.solver.survey import surveys

_TRUSTED = Message("Blame", "{flag} The real mine was among the squares that opened.")
_FORCED = Message("Blame", "A guess was forced, and the framed flag was wrong.")
_UNPROVEN = Message("Blame", "The framed flag was a guess, and wrong.")
_COUNTED = Message("Blame", "The framed flag was provably wrong, from the number of mines left.")


def judge_outcome(before: Position, move: Move, after: Position, budget: Budget) -> Verdict | None:
    hit = after.squares_showing(Face.BLAST)
    verdict = judge(before, move, budget, hit)
    if not (verdict and hit and move.square is not None and move.action is Action.EXAMINE):
        return verdict
    flags = [square for square in after.level.neighbours(move.square) if after[square] is Face.WRONG_FLAG]
    flag, proof = _provably_wrong(before, flags, budget)
    if proof is None:
        fault = _FORCED if verdict.kind is VerdictKind.FORCED_GUESS else _UNPROVEN
    elif proof.counts_mines:
        fault = _COUNTED
    else:
        fault = Message(
            "Blame", "The framed flag was provably wrong, from the outlined number(s).", "", len(proof.clues)
        )
    clues = tuple(map(Knowledge.of(before).grid.square, proof.clues)) if proof else ()
    message = _TRUSTED.format(flag=fault)
    return replace(verdict, square=flag, message=message, clues=clues, safe_square=None, blames_flag=True)


def _provably_wrong(position: Position, flags: list[Square], budget: Budget) -> tuple[Square, Proof | None]:
    """One of these wrong flags, with a proof if any of them has one."""
    seen = Knowledge.of(position)
    grid = seen.grid
    for certain, _ in surveys(seen, budget):
        if proven := grid.places(certain.safe & grid.mask(map(grid.place, flags))):
            granted = seen.given(mines=certain.mines & flags_of(position))
            return grid.square(proven[0]), prove(granted, proven[0], False, budget)
    return flags[0], None
