"""The next thing worth telling a player, and why it is so."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.position import Face, Position
from minehunter_qt.solver.explain.diagram import Diagram, Page, Sign
from minehunter_qt.solver.explain.pages import where_to_look, why
from minehunter_qt.solver.explain.proof import Proof, simplest_proof
from minehunter_qt.solver.explain.sealed_pages import sealed_pages
from minehunter_qt.solver.explain.way import Way, easiest_way
from minehunter_qt.solver.explain.way_pages import way_pages
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.census import Census
from minehunter_qt.solver.logic.grid import NEAR, only
from minehunter_qt.solver.logic.guess import best_guess
from minehunter_qt.solver.logic.knowledge import Knowledge, flags_of
from minehunter_qt.solver.logic.odds import percent_words
from minehunter_qt.solver.logic.sealed import sealed_group
from minehunter_qt.solver.logic.skills import Habit, Skill
from minehunter_qt.solver.logic.survey import surveys

_FIRST_SQUARE = Message(
    "Hint", "Nothing is open yet. A corner is a good start: it has the fewest neighbours to work out."
)
_FIFTY_FIFTY = Message("Hint", "This is a 50/50, so you may as well take it now, at square A.")
_UNAVOIDABLE = Message(
    "Hint", "A guess is unavoidable here, so you may as well take it now, at square A (risk: {risk})."
)
_SEALED_SHARE = 0.05


class HintKind(Enum):
    """What a hint says of its square. The values are printed by `solve --json`."""

    SAFE = "safe"
    MINE = "mine"
    WRONG_FLAG = "wrong-flag"
    GUESS = "guess"
    SEALED = "sealed"  # only for a player who is looking at it, and so never printed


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

    @classmethod
    def of_way(cls, way: Way, flags: int = 0) -> Hint:
        last = cls.of(way[-1], flags)
        if len(way) == 1:
            return last
        return replace(last, why=tuple(way_pages(way, flags)), look=None)

    @property
    def clues(self) -> tuple[Square, ...]:
        return self.proof.clues if self.proof else ()

    @property
    def skill(self) -> Skill:
        return self.proof.technique if self.proof else Habit.GUESSING

    @property
    def pages(self) -> tuple[Page, ...]:
        return (self.look, *self.why) if self.look else self.why


class NothingLeftError(ExplainedError):
    """A hint was asked for on a cleared board."""

    def __init__(self) -> None:
        super().__init__(Message("Hint", "Nothing is left to find: every safe square is open."))


def hint(position: Position, budget: Budget, looking_at: Square | None = None) -> Hint:
    """A wrong flag, else the easiest deduction, else the best guess. Raises ExplainedError.

    A flag is never evidence. It only shows that the player knows of a mine, so a proven mine with a flag
    is not told again and later steps may lean on it. Hint after hint thus teaches every step.

    A player who is looking at a sealed group is told so, since no deduction will ever help there.
    """
    seen, flags = Knowledge.of(position), flags_of(position)
    near = None if looking_at is None else seen.grid.place(looking_at)
    for certain, counted in surveys(seen, budget):
        granted = seen.given(mines=certain.mines & flags)
        if wrong := certain.safe & flags:
            return Hint.of_way(easiest_way(granted, certain, wrong, budget, near), flags)
        if counted and near is not None and (sealed := _sealed_near(near, counted, flags, budget)):
            return sealed
        if targets := granted.unknown ^ certain.unknown:
            return Hint.of(simplest_proof(granted, certain, targets, budget, near), flags)
        if counted and certain.unknown:
            return guess_hint(position, counted, budget)
    raise NothingLeftError


def guess_hint(position: Position, counted: Census, budget: Budget) -> Hint:
    """The best guess, where no square is safe."""
    if counted.known.unknown.bit_count() < position.level.area:
        place = best_guess(counted, budget)
        square, risk = counted.known.grid.square(place), counted.chance(place)
        words = _guess_words(risk, counted.lowest_risk(), position[square] is Face.FLAG)
    else:
        rows, columns = (0, position.level.rows - 1), (0, position.level.columns - 1)
        corners = [Square(row, column) for row in rows for column in columns]
        square = min(corners, key=lambda corner: position[corner] is Face.FLAG)
        risk, words = counted.interior, _FIRST_SQUARE
    return Hint(HintKind.GUESS, square, risk, (Page(words, Diagram({square: Sign.GUESS})),))


def sealed_hint(place: int, counted: Census, flags: int, budget: Budget) -> Hint | None:
    """The best guess in an uncertain place's sealed group, if it is in one."""
    with budget.attempt(_SEALED_SHARE) as share:
        if group := sealed_group(counted, [place], share):
            certain, (_, best) = counted.certain(), group.best(share)
            square, risk = certain.grid.square(best), counted.chance(best)
            lead = _FIFTY_FIFTY if len(group.layouts) == 2 else _UNAVOIDABLE
            first, *rest = sealed_pages(lead.format(risk=percent_words(risk)), group, best, certain, flags)
            first = first._replace(diagram=first.diagram._replace(letters={square: "A"}))
            return Hint(HintKind.SEALED, square, risk, (first, *rest))
    return None


def _sealed_near(near: int, counted: Census, flags: int, budget: Budget) -> Hint | None:
    """The hint for a sealed group that is near that place, and nearer than any safe square."""
    certain, tried = counted.certain(), 0
    for reach in range(NEAR + 1):
        around = certain.grid.within(near, reach)
        if around & certain.safe:
            break
        for place in certain.grid.places(around & certain.unknown & ~(certain.untouched | tried)):
            if found := sealed_hint(place, counted, flags, budget):
                return found
        tried = around
    return None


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
