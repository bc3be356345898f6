"""The next thing worth telling a player, and why it is so."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.position import Face, Position
from minehunter_qt.solver.explain.diagram import Diagram, Page, Sign
from minehunter_qt.solver.explain.pages import where_to_look, why
from minehunter_qt.solver.explain.proof import Proof, simplest_proof
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.census import Census
from minehunter_qt.solver.logic.grid import only
from minehunter_qt.solver.logic.guess import best_guess
from minehunter_qt.solver.logic.knowledge import Knowledge, flags_of
from minehunter_qt.solver.logic.odds import percent_words
from minehunter_qt.solver.logic.survey import surveys

_FIRST_SQUARE = Message(
    "Hint", "Nothing is open yet. A corner is a good start: it has the fewest neighbours to work out."
)


class HintKind(Enum):
    """What a hint says of its square. The values are printed by `solve --json`."""

    SAFE = "safe"
    MINE = "mine"
    WRONG_FLAG = "wrong-flag"
    GUESS = "guess"


@dataclass(frozen=True)
class Hint:
    """The next thing worth telling a player. `risk` is the square's chance of a mine.

    `why` gives the square away. `look` comes before it, unless one number decides or it is a guess.
    """

    kind: HintKind
    square: Square
    risk: float
    why: tuple[Page, ...]
    look: Page | None = None
    proof: Proof | None = None

    @classmethod
    def of(cls, proof: Proof, flags: int = 0) -> Hint:
        is_flagged = bool(flags & only(proof.place))
        kind = HintKind.MINE if proof.is_mine else HintKind.WRONG_FLAG if is_flagged else HintKind.SAFE
        look = None if proof.is_of_one_number else where_to_look(proof, kind is HintKind.WRONG_FLAG)
        return cls(kind, proof.square, float(proof.is_mine), tuple(why(proof, flags)), look, proof)

    @property
    def clues(self) -> tuple[Square, ...]:
        return self.proof.clues if self.proof else ()

    @property
    def pages(self) -> tuple[Page, ...]:
        return (self.look, *self.why) if self.look else self.why


class NothingLeftError(ExplainedError):
    """A hint was asked for on a cleared board."""

    def __init__(self) -> None:
        super().__init__(Message("Hint", "Nothing is left to find: every safe square is open."))


def hint(position: Position, budget: Budget) -> Hint:
    """A wrong flag, else the easiest deduction, else the best guess. Raises ExplainedError.

    A flag is never evidence. It only shows that the player knows of a mine, so a proven mine with a flag
    is not told again and later steps may lean on it. Hint after hint thus teaches every step.
    """
    seen, flags = Knowledge.of(position), flags_of(position)
    for certain, counted in surveys(seen, budget):
        granted = seen.given(mines=certain.mines & flags)
        if targets := certain.safe & flags or granted.unknown ^ certain.unknown:
            return Hint.of(simplest_proof(granted, certain, targets, budget), flags)
        if counted and certain.unknown:
            return _guess(position, counted, budget)
    raise NothingLeftError


def _guess(position: Position, counted: Census, budget: Budget) -> Hint:
    if counted.known.numbered:
        place = best_guess(counted, budget)
        square, risk = counted.known.grid.square(place), counted.chance(place)
        words = _guess_words(risk, counted.lowest_risk(), position[square] is Face.FLAG)
    else:
        rows, columns = (0, position.level.rows - 1), (0, position.level.columns - 1)
        corners = [Square(row, column) for row in rows for column in columns]
        square = min(corners, key=lambda corner: position[corner] is Face.FLAG)
        risk, words = counted.interior, _FIRST_SQUARE
    return Hint(HintKind.GUESS, square, risk, (Page(words, Diagram({square: Sign.AIM})),))


def _guess_words(risk: float, lowest_risk: float, flagged: bool) -> Message:
    if flagged:
        message = Message(
            "Hint",
            "No square is certainly safe, and this flag is unproven. "
            "Its square is the best guess, with a risk of {risk}.",
        )
    elif percent_words(risk) == percent_words(lowest_risk):
        message = Message(
            "Hint", "No square is certainly safe. This is the best guess: its risk of a mine is {risk}."
        )
    else:
        message = Message(
            "Hint",
            "No square is certainly safe. This is the best guess: its risk is {risk}, and the safest square "
            "({lowest}) is likely to tell you less.",
        )
    return message.format(risk=percent_words(risk), lowest=percent_words(lowest_risk))
