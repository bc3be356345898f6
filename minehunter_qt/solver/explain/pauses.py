"""A game's longest pauses, and what the player had to see in order to go on."""

from __future__ import annotations

from heapq import nlargest
from typing import NamedTuple

from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.messages import Message, sentences
from minehunter_qt.engine.moves import Action, Move, opened_by
from minehunter_qt.engine.position import Position
from minehunter_qt.engine.timeline import Timeline, Wait
from minehunter_qt.solver.explain.climb import lowest_rung
from minehunter_qt.solver.explain.diagram import Diagram, Page, Sign
from minehunter_qt.solver.explain.pages import where_to_look, why
from minehunter_qt.solver.explain.proof import simplest_proof
from minehunter_qt.solver.logic.budget import Budget, TooComplexError
from minehunter_qt.solver.logic.census import certain_in
from minehunter_qt.solver.logic.knowledge import Knowledge, flags_of
from minehunter_qt.solver.logic.techniques import Technique

MOST_PAUSES = 5

_GUESS = Page(
    Message("Pauses", "No square was certain to be safe, so more thought could only improve the odds."),
    Diagram(),
    Message("Pauses", "A forced guess"),
)
_CERTAIN = Message("Pauses", "Easier steps had settled the squares that show a mine or a tick.")
_TOO_COMPLEX = Message("Pauses", "Too complex to tell")
_NEEDED = Message("Pauses", "Needed: “{technique}”")
_MISSED = Message(
    "Pauses", "Missed: “{technique}”", "it would have found a safe square, but the player guessed"
)


class Pause(NamedTuple):
    """A wait, with a `page` that shows what was there to see. A guess has no `technique`."""

    wait: Wait
    technique: Technique | None
    page: Page


def longest_pauses(timeline: Timeline, cancelled: Cancelled) -> list[Pause]:
    """The longest pauses, in that order. One that Undo ended was no search for a move."""
    waits = (wait for wait in timeline.waits if timeline.moves[wait.step].square is not None)
    pauses = []
    for wait in nlargest(MOST_PAUSES, waits, key=lambda wait: wait.length_ms):
        try:
            needed = _needed(timeline.positions[wait.step], timeline.moves[wait.step], Budget(cancelled))
        except TooComplexError as error:
            needed = None, Page(error.message, Diagram(), _TOO_COMPLEX)
        pauses.append(Pause(wait, *needed))
    return pauses


class _Step(NamedTuple):
    """A rung, what was known before it, and the squares that it decided."""

    technique: Technique
    known: Knowledge
    decided: int


def _needed(position: Position, move: Move, budget: Budget) -> tuple[Technique | None, Page]:
    """The hardest rung on the easiest way to that move or, if nothing proves it, to any safe square."""
    known, is_flag = Knowledge.of(position), move.action is Action.FLAG
    squares = [move.square] if is_flag and move.square else opened_by(position, move)
    played = known.grid.mask_of(squares)
    hardest = to_any_safe = None
    while climb := lowest_rung(known, budget):
        if hardest is None or climb.technique.rung >= hardest.technique.rung:
            hardest = _Step(climb.technique, known, known.unknown ^ climb.after.unknown)
        known = climb.after
        if played and not played & ~(known.mines if is_flag else known.safe):
            step = hardest._replace(decided=hardest.decided & played or hardest.decided)
            return step.technique, _page(position, move, step, _NEEDED, budget)
        if known.safe and not to_any_safe:
            to_any_safe = hardest
    if to_any_safe is None:
        return None, _GUESS
    return to_any_safe.technique, _page(position, move, to_any_safe, _MISSED if played else _NEEDED, budget)


def _page(position: Position, move: Move, step: _Step, caption: Message, budget: Budget) -> Page:
    """The step's proof. It marks the mines that it leans on, since a speed player flags few."""
    known, grid, flags = step.known, step.known.grid, flags_of(position)
    near = grid.place(move.square) if move.square else None
    proof = simplest_proof(known, certain_in(known, budget), step.decided, budget, near)
    around = grid.touching(grid.mask_of(proof.clues))
    certain = {Sign.MINE: around & known.mines & ~flags, Sign.SAFE: around & known.safe}
    signs = {square: sign for sign, mask in certain.items() for square in grid.squares(mask)}
    page, *rest = why(proof, flags)
    if signs or rest:
        words, diagram, _ = where_to_look(proof)
        signs_first = [_CERTAIN] if signs else []
        page = Page(sentences(*signs_first, words), diagram._replace(signs={**signs, **diagram.signs}))
    return page._replace(caption=caption.format(technique=step.technique.title))
