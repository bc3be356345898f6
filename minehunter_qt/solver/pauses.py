"""A game's longest pauses, and what the player had to see in order to go on."""

from __future__ import annotations

from heapq import nlargest
from typing import NamedTuple

from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import Action, Move, opened_by
from minehunter_qt.engine.position import Position
from minehunter_qt.engine.timeline import Timeline, Wait
from minehunter_qt.solver.budget import Budget, TooComplexError
from minehunter_qt.solver.census import certain_in
from minehunter_qt.solver.climb import lowest_rung
from minehunter_qt.solver.explain import where_to_look, why
from minehunter_qt.solver.figure import Figure, Page
from minehunter_qt.solver.knowledge import Knowledge, flags_of
from minehunter_qt.solver.proof import simplest_proof
from minehunter_qt.solver.techniques import Technique

MOST_PAUSES = 5

_GUESS = Page(
    Message("Pauses", "No square was certain to be safe, so more thought could only improve the odds."),
    Figure(),
    Message("Pauses", "A forced guess"),
)
_TOO_COMPLEX = Message("Pauses", "Too complex to tell")
_NEEDED = Message("Pauses", "Needed: {technique}")
_MISSED = Message(
    "Pauses", "Missed: {technique}", "it would have found a safe square, but the player guessed"
)


class Pause(NamedTuple):
    """`page` shows what was there to see, and its caption names it. A guess has no `technique`."""

    wait: Wait
    technique: Technique | None
    page: Page


def longest_pauses(timeline: Timeline, cancelled: Cancelled) -> list[Pause]:
    """The longest first. One that Undo ended was no search for a move."""
    waits = (wait for wait in timeline.waits if timeline.moves[wait.step].square is not None)
    pauses = []
    for wait in nlargest(MOST_PAUSES, waits, key=lambda wait: wait.length_ms):
        try:
            needed = _needed(timeline.positions[wait.step], timeline.moves[wait.step], Budget(cancelled))
        except TooComplexError as error:
            needed = None, Page(error.message, Figure(), _TOO_COMPLEX)
        pauses.append(Pause(wait, *needed))
    return pauses


def _needed(position: Position, move: Move, budget: Budget) -> tuple[Technique | None, Page]:
    """The hardest rung on the easiest way to that move or, if nothing proves it, to any safe square."""
    known, is_flag = Knowledge.of(position), move.action is Action.FLAG
    squares = [move.square] if is_flag and move.square else opened_by(position, move)
    played = known.grid.mask(map(known.grid.place, squares))
    hardest, to_any_safe = Technique.ALL_MINES, None
    while climb := lowest_rung(known, budget):
        hardest, known = max(hardest, climb.technique, key=lambda each: each.rung), climb.after
        if played and not played & ~(known.mines if is_flag else known.safe):
            return hardest, _page(position, hardest, played, _NEEDED, budget)
        if known.safe and not to_any_safe:
            to_any_safe = hardest, known.safe
    if not to_any_safe:
        return None, _GUESS
    technique, safe = to_any_safe
    return technique, _page(position, technique, safe, _MISSED if played else _NEEDED, budget)


def _page(position: Position, technique: Technique, targets: int, caption: Message, budget: Budget) -> Page:
    """Its proof, unless that leans on mines that the player had found but not flagged."""
    seen, flags = Knowledge.of(position), flags_of(position)
    certain = certain_in(seen, budget)
    proof = simplest_proof(seen.given(mines=certain.mines & flags), certain, targets, budget)
    caption = caption.format(technique=technique.title)
    if proof.technique is not technique:
        return Page(technique.idea, Figure(), caption)
    first, *rest = why(proof, flags)
    return (where_to_look(proof) if rest else first)._replace(caption=caption)
