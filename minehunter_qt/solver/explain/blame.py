"""Judges a move whose outcome is known. An Examine that loses is its wrong flag's fault."""

from __future__ import annotations

from dataclasses import replace

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import Message, sentences
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.position import Face, Position
from minehunter_qt.solver.explain.judge import judge
from minehunter_qt.solver.explain.verdict import Verdict, VerdictKind
from minehunter_qt.solver.explain.verdict_pages import with_proof
from minehunter_qt.solver.explain.way import Way, easiest_way
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.knowledge import Knowledge, flags_of
from minehunter_qt.solver.logic.survey import surveys

_PROVEN = Message("Blame", "The framed flag was wrong, and the numbers could have told you.")
_UNPROVEN = Message("Blame", "The framed flag was a guess, and wrong.")


def judge_outcome(
    before: Position, move: Move, after: Position, budget: Budget, *, is_opening: bool = False
) -> Verdict | None:
    hit = after.squares_showing(Face.BLAST)
    verdict = judge(before, move, budget, hit, is_opening=is_opening)
    if not (verdict and hit and move.square is not None and move.action is Action.EXAMINE):
        return verdict
    flags = [square for square in after.level.neighbours(move.square) if after[square] is Face.WRONG_FLAG]
    flag, (first, *rest) = flags[0], verdict.pages
    if verdict.kind is VerdictKind.CERTAIN_MINE and (way := _way_against(before, flags, budget)):
        told = with_proof(_PROVEN, way, flags_of(before), Message("Blame", "Why the flag was wrong"))
        flag, (first, *rest), verdict = (
            way[-1].square,
            told.pages,
            replace(verdict, title=told.title, way=way),
        )
    else:
        first = first._replace(words=sentences(_UNPROVEN, first.words))
    return replace(
        verdict, square=flag, pages=(first._replace(diagram=first.diagram._replace(framed=flag)), *rest)
    )


def _way_against(position: Position, flags: list[Square], budget: Budget) -> Way:
    """The proof that one of these wrong flags is wrong, if any of them could be known to be."""
    seen = Knowledge.of(position)
    for certain, _ in surveys(seen, budget):
        if wrong := certain.safe & seen.grid.mask_of(flags):
            return easiest_way(seen.given(mines=certain.mines & flags_of(position)), certain, wrong, budget)
    return ()
