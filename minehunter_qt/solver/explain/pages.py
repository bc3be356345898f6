"""Turns a proof into pages: first where to look, and then why."""

from __future__ import annotations

from minehunter_qt.engine.messages import Message, sentences
from minehunter_qt.solver.explain.diagram import Diagram, Page, Sign
from minehunter_qt.solver.explain.proof import Proof
from minehunter_qt.solver.explain.reasons import sides_of, sum_page
from minehunter_qt.solver.explain.walk_reasons import walk_pages
from minehunter_qt.solver.logic.grid import only
from minehunter_qt.solver.logic.techniques import Technique

_UNPROVEN = Message("Proof", "A flag that is not proven counts as a covered square.")


def where_to_look(proof: Proof, is_flagged: bool = False) -> Page:
    """The page before a proof. It marks only numbers, and so gives no square away."""
    signs = dict.fromkeys(proof.clues, Sign.CIRCLED)
    if proof.sum and not proof.walk:
        signs |= {proof.granted.grid.square(clue.place): Sign.BOXED for clue in sides_of(proof.sum)[1]}
    if Sign.BOXED in signs.values():
        look = Message("Proof", "Which covered squares do the circled and the boxed numbers share?")
    elif proof.counts_mines and signs:
        look = Message(
            "Proof", "Look at Unmarked, above the board, and at the circled number(s).", "", len(signs)
        )
    elif signs:
        look = Message("Proof", "Look at the circled number(s).", "", len(signs))
    else:
        look = Message("Proof", "Look at Unmarked, above the board.")
    warning = [Message("Proof", "One of your flags is wrong.")] if is_flagged else []
    idea = (Technique.CASES if proof.walk else proof.technique).idea
    return Page(sentences(*warning, look, idea), Diagram(signs), proof.technique.title)


def why(proof: Proof, flags: int = 0) -> list[Page]:
    """One page for a plain sum, or else one for each step. `flags` is the mask of the player's flags."""
    granted, terms = proof.granted, proof.sum
    is_flagged = not proof.is_mine and bool(flags & only(proof.place))
    first, *rest = (
        [sum_page(proof, terms, is_flagged)] if terms and terms.is_plain else walk_pages(proof, is_flagged)
    )
    unproven = flags & granted.unknown & ~only(proof.place)
    if unproven and terms and not terms.total:
        unproven &= granted.grid.mask(place for clue in terms.clues for place in clue.squares)
    return [first._replace(words=sentences(_UNPROVEN, first.words)) if unproven else first, *rest]
