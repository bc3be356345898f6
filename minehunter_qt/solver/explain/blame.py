"""Judges a move whose outcome is known. An Examine that loses is its wrong flag's fault."""

from __future__ import annotations

from dataclasses import replace

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import Message, sentences
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.position import Face, Position
from minehunter_qt.solver.explain.diagram import Diagram, Page
from minehunter_qt.solver.explain.proof import Proof, simplest_proof
from minehunter_qt.solver.explain.review import Verdict, VerdictKind, judge, pages_of
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.knowledge import Knowledge, flags_of
from minehunter_qt.solver.logic.survey import surveys

_TRUSTED = Message("Blame", "The real mine was among the squares that opened.")
_FORCED = Message("Blame", "A guess was forced, and the framed flag was wrong.")
_UNPROVEN = Message("Blame", "The framed flag was a guess, and wrong.")
_PROVEN = Message("Blame", "The framed flag was wrong, and the board showed it.")


def judge_outcome(before: Position, move: Move, after: Position, budget: Budget) -> Verdict | None:
    hit = after.squares_showing(Face.BLAST)
    verdict = judge(before, move, budget, hit)
    if not (verdict and hit and move.square is not None and move.action is Action.EXAMINE):
        return verdict
    flags = [square for square in after.level.neighbours(move.square) if after[square] is Face.WRONG_FLAG]
    proof = _proof_against(before, flags, budget)
    if proof:
        words = _PROVEN if proof.is_of_one_number else sentences(_PROVEN, _TRUSTED)
        flag, (first, *rest) = proof.square, pages_of(words, proof, flags_of(before))
    else:
        fault = _FORCED if verdict.kind is VerdictKind.FORCED_GUESS else _UNPROVEN
        flag, first, rest = flags[0], Page(sentences(fault, _TRUSTED), Diagram()), []
    pages = (first._replace(diagram=first.diagram._replace(framed=flag)), *rest)
    return replace(verdict, square=flag, pages=pages, proof=proof)


def _proof_against(position: Position, flags: list[Square], budget: Budget) -> Proof | None:
    """That one of these wrong flags is wrong, if any of them could be known to be."""
    seen = Knowledge.of(position)
    for certain, _ in surveys(seen, budget):
        if wrong := certain.safe & seen.grid.mask_of(flags):
            return simplest_proof(
                seen.given(mines=certain.mines & flags_of(position)), certain, wrong, budget
            )
    return None
