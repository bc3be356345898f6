"""Judges a move by what the player could see before it."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import Move, opened_by
from minehunter_qt.engine.position import Position
from minehunter_qt.solver.budget import Budget, TooComplexError
from minehunter_qt.solver.census import Census, census, ratio
from minehunter_qt.solver.knowledge import ContradictionError, Knowledge, flags_of
from minehunter_qt.solver.odds import percent_words
from minehunter_qt.solver.proof import prove
from minehunter_qt.solver.survey import surveys


class VerdictKind(Enum):
    """What logic could tell of the square that a move opened."""

    SAFE = "safe"
    FORCED_GUESS = "forced-guess"
    NEEDLESS_RISK = "needless-risk"
    PROVEN_MINE = "proven-mine"


@dataclass(frozen=True)
class Verdict:
    """The judgement of one move.

    `square` is the riskiest that the move opened, and `lowest_risk` the lowest on the board.

    `clues` prove the mine of a PROVEN_MINE, or the `safe_square` of a NEEDLESS_RISK. On a board too
    complex to count, a PROVEN_MINE with no safe square in sight has a `lowest_risk` of None.

    If it `blames_flag`, `square` is the wrong flag that an Examine trusted, and `clues` prove it wrong.
    """

    kind: VerdictKind
    square: Square
    message: Message
    risk: float = 0.0
    lowest_risk: float | None = 0.0
    clues: tuple[Square, ...] = ()
    safe_square: Square | None = None
    blames_flag: bool = False

    @property
    def is_mistake(self) -> bool:
        return self.kind in (VerdictKind.NEEDLESS_RISK, VerdictKind.PROVEN_MINE)


def judge(position: Position, move: Move, budget: Budget, hit: Collection[Square] = ()) -> Verdict | None:
    """None for a move that opens nothing. With `hit`, the verdict is about those squares of the move."""
    opened = [] if position.status.is_over else opened_by(position, move)
    if not opened:
        return None
    squares = [square for square in opened if square in hit] or opened
    seen = Knowledge.of(position)
    if not seen.heeded and not hit:
        return Verdict(VerdictKind.SAFE, squares[0], Message("Review", "This was the opening move."))

    places = [seen.grid.place(square) for square in squares]
    chosen = seen.grid.mask(places)
    if not chosen & ~seen.settled(budget).safe:
        return _safe(squares[0])
    for certain, counted in surveys(seen, budget):
        granted = seen.given(mines=certain.mines & flags_of(position))
        if not chosen & ~certain.safe:
            return _safe(squares[0])
        if mines := chosen & certain.mines:
            return _proven_mine(granted, certain, counted, seen.grid.places(mines)[0], budget)
        if counted:
            riskiest = max(places, key=counted.chance)
            risk = _risk_of_opening(counted, [seen.grid.place(square) for square in opened], budget)
            if certain.safe:
                return _needless_risk(granted, certain, riskiest, risk, budget)
            if risk > counted.chance(riskiest):
                return _reckless_examine(counted, riskiest, risk)
            return _forced_guess(counted, riskiest)
    raise TooComplexError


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
    return Verdict(VerdictKind.NEEDLESS_RISK, counted.known.grid.square(place), message, risk, lowest)


def _safe(square: Square) -> Verdict:
    return Verdict(VerdictKind.SAFE, square, Message("Review", "This move was provably safe."))


def _proven_mine(
    granted: Knowledge, certain: Knowledge, counted: Census | None, place: int, budget: Budget
) -> Verdict:
    proof = prove(granted, place, True, budget)
    count = len(proof.clues)
    if not proof.counts_mines:
        message = Message(
            "Review", "This square was provably a mine, from the outlined number(s).", "", count
        )
    elif count:
        message = Message(
            "Review",
            "This square was provably a mine, from the outlined number(s) and the mines left.",
            "",
            count,
        )
    else:
        message = Message("Review", "This square was provably a mine, from the number of mines left.")
    square = granted.grid.square
    safe = square(_nearest_safe(certain, place)) if certain.safe else None
    lowest = counted.lowest_risk() if counted else 0.0 if safe else None
    clues = tuple(map(square, proof.clues))
    return Verdict(VerdictKind.PROVEN_MINE, square(place), message, 1.0, lowest, clues, safe)


def _needless_risk(
    granted: Knowledge, certain: Knowledge, place: int, risk: float, budget: Budget
) -> Verdict:
    easy = granted.settled(budget)
    safe = _nearest_safe(easy if easy.safe else certain, place)
    square = granted.grid.square
    clues = tuple(map(square, prove(granted, safe, False, budget).clues))
    message = Message(
        "Review",
        "There was no need to guess: the ticked square was provably safe. This move's risk was {risk}.",
    ).format(risk=percent_words(risk))
    return Verdict(VerdictKind.NEEDLESS_RISK, square(place), message, risk, 0.0, clues, square(safe))


def _nearest_safe(certain: Knowledge, place: int) -> int:
    grid = certain.grid
    row, column = grid.square(place)
    safe = map(grid.square, grid.places(certain.safe))
    return grid.place(min(safe, key=lambda each: (each.row - row) ** 2 + (each.column - column) ** 2))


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
    return Verdict(VerdictKind.FORCED_GUESS, counted.known.grid.square(place), message, risk, lowest)
