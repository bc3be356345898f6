"""An explanation as the player meets it: pages of words, each with what it draws on the board."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import Message
from minehunter_qt.solver.logic.skills import Skill


class Sign(Enum):
    """A mark over a square. The first two are for numbers, and are what the words call them."""

    CIRCLED = auto()
    BOXED = auto()
    SHADED = auto()
    SAFE = auto()
    MINE = auto()
    WRONG_FLAG = auto()
    SETTLED_SAFE = auto()
    SETTLED_MINE = auto()
    SUPPOSED_SAFE = auto()
    SUPPOSED_MINE = auto()
    START = auto()
    GUESS = auto()
    GOAL = auto()  # where the steps of a proof lead
    NEXT_MOVE = auto()  # of a replay


class Diagram(NamedTuple):
    """What is drawn over the board.

    `groups` has the squares that the words speak of for each marked number, and `needs` how many mines it
    still needs. `letters` name squares, and `risks` are percentages. `fatal` is a replay's next move, if that
    loses the game.
    """

    signs: Mapping[Square, Sign] = {}
    groups: Mapping[Square, Sequence[Square]] = {}
    needs: Mapping[Square, int] = {}
    letters: Mapping[Square, str] = {}
    framed: Square | None = None
    risks: Mapping[Square, int] = {}
    fatal: Square | None = None

    @property
    def frames(self) -> list[Square]:
        return [square for square in (self.fatal, self.framed) if square]

    @property
    def squares(self) -> list[Square]:
        grouped = [square for squares in self.groups.values() for square in squares]
        return [*self.signs, *grouped, *self.letters, *self.risks, *self.frames]


class Page(NamedTuple):
    """Words and their picture. The `caption` names the technique, or the step."""

    words: Message
    diagram: Diagram
    caption: Message | None = None


@dataclass(frozen=True)
class Explanation:
    """A page that is shown at once, and any more that Show Why turns to, under their `title`."""

    pages: tuple[Page, ...]
    title: Message | None = None

    @property
    def skill(self) -> Skill | None:
        """What it is about, if that can be learned."""
        return None

    @property
    def message(self) -> Message:
        return self.pages[0].words
