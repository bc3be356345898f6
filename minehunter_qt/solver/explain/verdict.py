"""The verdict on a move: what it is called, and what is shown with it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import Message
from minehunter_qt.solver.explain.diagram import Explanation
from minehunter_qt.solver.explain.way import Way, hardest_step
from minehunter_qt.solver.logic.skills import Habit, Skill


class VerdictKind(Enum):
    """What a move was, by what could be seen before it. The values are printed by `review --json`."""

    CERTAIN_MINE = "certain-mine"
    SAFE = "safe"
    OPENING = "opening"
    UNAVOIDABLE = "unavoidable"
    POOR_GUESS = "poor-guess"
    NEEDLESS_RISK = "needless-risk"
    GOOD_GUESS = "good-guess"


FIFTY_FIFTY = Message("Verdict", "a 50/50")
EARLY_GUESS = Message("Verdict", "an early guess", "one that should have been left for last")

_MISTAKES = (VerdictKind.CERTAIN_MINE, VerdictKind.POOR_GUESS, VerdictKind.NEEDLESS_RISK)
_NAMES = {
    VerdictKind.CERTAIN_MINE: Message("Verdict", "a certain mine"),
    VerdictKind.SAFE: Message("Verdict", "safe", "a move"),
    VerdictKind.OPENING: Message("Verdict", "the start", "the first moves of a game"),
    VerdictKind.UNAVOIDABLE: Message("Verdict", "an unavoidable guess"),
    VerdictKind.POOR_GUESS: Message("Verdict", "a poor guess"),
    VerdictKind.NEEDLESS_RISK: Message("Verdict", "a needless risk"),
    VerdictKind.GOOD_GUESS: Message("Verdict", "a good guess"),
}


@dataclass(frozen=True, kw_only=True)
class Verdict(Explanation):
    """The judgement of one move, which is the first of its pages.

    `square` is the riskiest that the move opened, and `risk` the chance that any of them was a mine.
    `least_risk` is the lowest on the board, or None if that is too complex to count. A mistake has a `better`
    square. The `way` leads to the certain mine, or to the safe square that made a risk needless.

    Where an Examine has lost, `square` is the wrong flag that it trusted, and any `way` is to that.
    """

    kind: VerdictKind
    square: Square
    risk: float = 0.0
    least_risk: float | None = 0.0
    better: Square | None = None
    way: Way = ()
    nickname: Message | None = None  # that says more than its kind's name

    @property
    def name(self) -> Message:
        return self.nickname or _NAMES[self.kind]

    @property
    def is_mistake(self) -> bool:
        return self.kind in _MISTAKES

    @property
    def skill(self) -> Skill:
        """What a risky move put to the test. A guess that was only too early has missed no technique."""
        is_technique = self.way and self.nickname is not EARLY_GUESS
        return hardest_step(self.way).technique if is_technique else Habit.GUESSING

    @property
    def is_guess(self) -> bool:
        return 0 < self.risk < 1
