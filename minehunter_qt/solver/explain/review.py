"""Judges a move by what the player could see before it."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import Message, sentences
from minehunter_qt.engine.moves import Move, opened_by
from minehunter_qt.engine.position import Position
from minehunter_qt.solver.explain.diagram import Diagram, Page, Sign
from minehunter_qt.solver.explain.pages import where_to_look, why
from minehunter_qt.solver.explain.proof import Proof, simplest_proof
from minehunter_qt.solver.logic.budget import Budget, TooComplexError
from minehunter_qt.solver.logic.census import Census, census, ratio
from minehunter_qt.solver.logic.grid import only
from minehunter_qt.solver.logic.knowledge import ContradictionError, Knowledge, flags_of
from minehunter_qt.solver.logic.odds import percent_words
from minehunter_qt.solver.logic.survey import surveys

_FIRST_CLICK = Message(
    "Review", "This board's mines were laid before the first click, and nothing showed where they were."
)


class VerdictKind(Enum):
    """What logic could tell of the square that a move opened."""

    SAFE = "safe"
    FIRST_CLICK = "first-click"  # a mine, on a board whose mines were laid before it
    FORCED_GUESS = "forced-guess"
    NEEDLESS_RISK = "needless-risk"
    PROVEN_MINE = "proven-mine"


@dataclass(frozen=True)
class Verdict:
    """The judgement of one move.

    `square` is the riskiest that the move opened, and `lowest_risk` the lowest on the board. On a board too
    complex to count, a PROVEN_MINE with no safe square in sight has a `lowest_risk` of None.

    The first of the `pages` is the judgement, and any others show the `proof`: of the mine of a PROVEN_MINE,
    or of a safe square that made a risk needless.

    Where an Examine has lost, `square` is the wrong flag that it trusted, and the `proof` is of that.
    """

    kind: VerdictKind
    square: Square
    pages: tuple[Page, ...]
    risk: float = 0.0
    lowest_risk: float | None = 0.0
    proof: Proof | None = None

    @property
    def message(self) -> Message:
        return self.pages[0].words

    @property
    def is_mistake(self) -> bool:
        return self.kind in (VerdictKind.NEEDLESS_RISK, VerdictKind.PROVEN_MINE)


def judge(position: Position, move: Move, budget: Budget, hit: Collection[Square] = ()) -> Verdict | None:
    """The verdict on a move, or on its squares that `hit` a mine. None for a move that opens nothing."""
    opened = [] if position.status.is_over else opened_by(position, move)
    if not opened:
        return None
    squares = [square for square in opened if square in hit] or opened
    seen = Knowledge.of(position)
    if hit and not position.opened:
        risk = position.level.mines / position.level.area
        return Verdict(VerdictKind.FIRST_CLICK, squares[0], _said(_FIRST_CLICK), risk, risk)
    if not seen.numbered and not hit:
        return Verdict(VerdictKind.SAFE, squares[0], _said(Message("Review", "This was the opening move.")))

    places = [seen.grid.place(square) for square in squares]
    chosen = seen.grid.mask(places)
    if not chosen & ~seen.settled(budget).safe:
        return _safe(squares[0])
    flags = flags_of(position)
    for certain, counted in surveys(seen, budget):
        granted = seen.given(mines=certain.mines & flags)
        if not chosen & ~certain.safe:
            return _safe(squares[0])
        if mines := chosen & certain.mines:
            lowest = counted.lowest_risk() if counted else 0.0 if certain.safe else None
            return _proven_mine(simplest_proof(granted, certain, mines, budget), flags, lowest)
        if counted:
            riskiest = max(places, key=counted.chance)
            risk = _risk_of_opening(counted, [seen.grid.place(square) for square in opened], budget)
            if certain.safe:
                proof = simplest_proof(granted, certain, certain.safe, budget, near=riskiest)
                return _needless_risk(proof, flags, seen.grid.square(riskiest), risk)
            if risk > counted.chance(riskiest):
                return _reckless_examine(counted, riskiest, risk)
            return _forced_guess(counted, riskiest)
    raise TooComplexError


def pages_of(judgement: Message, proof: Proof, flags: int) -> tuple[Page, ...]:
    """A judgement and its proof. That of one number is short enough to share the judgement's page."""
    pages = why(proof, flags)
    if proof.is_of_one_number:
        return (Page(sentences(judgement, pages[0].words), pages[0].diagram),)
    return Page(judgement, where_to_look(proof).diagram), *pages


def _said(judgement: Message) -> tuple[Page]:
    return (Page(judgement, Diagram()),)


def _risk_of_opening(counted: Census, places: list[int], budget: Budget) -> float:
    """The chance of a mine in any of them."""
    if len(places) == 1:
        return counted.chance(places[0])
    known = counted.known
    try:
        survivable = census(known.given(safe=known.grid.mask(places) & known.unknown), budget).layouts
    except ContradictionError:
        survivable = 0
    return ratio(counted.layouts - survivable, counted.layouts)


def _reckless_examine(counted: Census, place: int, risk: float) -> Verdict:
    lowest = counted.lowest_risk()
    message = Message(
        "Review",
        "This Examine trusted an unproven flag, at a risk of {risk}. The best single guess risked {lowest}.",
    ).format(risk=percent_words(risk), lowest=percent_words(lowest))
    return Verdict(VerdictKind.NEEDLESS_RISK, counted.known.grid.square(place), _said(message), risk, lowest)


def _safe(square: Square) -> Verdict:
    return Verdict(VerdictKind.SAFE, square, _said(Message("Review", "This move was certain to be safe.")))


def _proven_mine(proof: Proof, flags: int, lowest: float | None) -> Verdict:
    pages = pages_of(Message("Review", "The board showed that this square was a mine."), proof, flags)
    return Verdict(VerdictKind.PROVEN_MINE, proof.square, pages, 1.0, lowest, proof)


def _needless_risk(proof: Proof, flags: int, square: Square, risk: float) -> Verdict:
    words = Message("Review", "There was no need to guess (risk: {risk}).").format(risk=percent_words(risk))
    first, *rest = pages_of(words, proof, flags)
    if rest:
        sign, instead = (
            (Sign.WRONG_FLAG, Message("Review", "The square under the crossed flag was certain to be safe."))
            if flags & only(proof.place)
            else (Sign.SAFE, Message("Review", "The ticked square was certain to be safe."))
        )
        first = Page(sentences(words, instead), Diagram({**first.diagram.signs, proof.square: sign}))
    return Verdict(VerdictKind.NEEDLESS_RISK, square, (first, *rest), risk, 0.0, proof)


def _forced_guess(counted: Census, place: int) -> Verdict:
    risk, lowest = counted.chance(place), counted.lowest_risk()
    if risk == lowest:
        message = Message(
            "Review", "A guess was forced. This square's risk was {risk}, the lowest on the board."
        )
    else:
        message = Message(
            "Review",
            "A guess was forced. This square's risk was {risk}; the lowest on the board was {lowest}.",
        )
    message = message.format(risk=percent_words(risk), lowest=percent_words(lowest))
    return Verdict(VerdictKind.FORCED_GUESS, counted.known.grid.square(place), _said(message), risk, lowest)
