"""What one game shows of its player's skills. The solver works it out, and the history keeps it."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple


class Outcome(StrEnum):
    """How a meeting with a skill went."""

    DONE = "done"
    PAUSED = "paused"  # The player waited there, and then made an easy move.
    WASTED = "wasted"
    RISKED = "risked"
    MINE = "mine"  # that was certain


class Encounter(NamedTuple):
    """A skill, by its name, that the move at `step` met after `time_ms`.

    A mistake's `stake_ms` is its risk times the time played so far.
    """

    skill: str
    step: int
    time_ms: int
    outcome: Outcome = Outcome.DONE
    stake_ms: int = 0

    @property
    def is_mistake(self) -> bool:
        return self.outcome in (Outcome.RISKED, Outcome.MINE)


class Routine(NamedTuple):
    """A game's sound moves by one of the one-number techniques, which are too many to keep one by one."""

    skill: str
    moves: int
    typical_ms: int


class Analysis(NamedTuple):
    """The evidence of one game. `time_ms` leaves out assisted moves, and the time that the player was away.

    `pace_ms` is the typical time of a one-number move.
    """

    time_ms: int
    pace_ms: int
    routines: tuple[Routine, ...]
    encounters: tuple[Encounter, ...]

    @property
    def mistakes(self) -> int:
        return sum(each.is_mistake for each in self.encounters)
