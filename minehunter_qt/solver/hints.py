"""The next thing worth telling a player, and why it is so."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.position import Face, Position
from minehunter_qt.solver import reasons
from minehunter_qt.solver.budget import Budget
from minehunter_qt.solver.census import Census
from minehunter_qt.solver.guess import best_guess
from minehunter_qt.solver.knowledge import Knowledge, flags_of
from minehunter_qt.solver.proof import prove
from minehunter_qt.solver.steps import easiest_step
from minehunter_qt.solver.survey import surveys


class HintKind(Enum):
    """What a hint says of its square. The values are printed by `solve --json`."""

    SAFE = "safe"
    MINE = "mine"
    WRONG_FLAG = "wrong-flag"
    GUESS = "guess"


@dataclass(frozen=True)
class Hint:
    """The next thing worth telling a player.

    `clues` are the open squares that prove it, and `risk` is the square's chance of a mine.
    """

    kind: HintKind
    square: Square
    clues: tuple[Square, ...]
    risk: float
    message: Message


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
        if wrong := certain.safe & flags:
            return _wrong_flag(position, granted, seen.grid.places(wrong)[0], budget)
        if step := easiest_step(granted, certain, budget):
            kind = HintKind.MINE if step.is_mine else HintKind.SAFE
            clues = tuple(map(seen.grid.square, sorted(step.clues)))
            return Hint(kind, seen.grid.square(step.place), clues, float(step.is_mine), step.message)
        if counted and certain.unknown:
            return _guess(position, counted, budget)
    raise NothingLeftError


def _wrong_flag(position: Position, granted: Knowledge, place: int, budget: Budget) -> Hint:
    proof = prove(granted, place, False, budget)
    clues = tuple(map(granted.grid.square, proof.clues))
    message = reasons.wrong_flag([int(position[clue]) for clue in clues], proof.counts_mines)
    return Hint(HintKind.WRONG_FLAG, granted.grid.square(place), clues, 0.0, message)


def _guess(position: Position, counted: Census, budget: Budget) -> Hint:
    if not counted.known.heeded:
        rows, columns = (0, position.level.rows - 1), (0, position.level.columns - 1)
        corners = [Square(row, column) for row in rows for column in columns]
        corner = min(corners, key=lambda square: position[square] is Face.FLAG)
        return Hint(HintKind.GUESS, corner, (), counted.interior, reasons.first_square())
    place = best_guess(counted, budget)
    square, risk = counted.known.grid.square(place), counted.chance(place)
    message = reasons.guess(risk, counted.lowest_risk(), position[square] is Face.FLAG)
    return Hint(HintKind.GUESS, square, (), risk, message)
