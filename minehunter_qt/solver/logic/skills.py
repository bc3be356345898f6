"""All that a player can get better at: the techniques, and three habits. Most have a lesson."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum

from minehunter_qt.engine.messages import Message
from minehunter_qt.solver.logic.techniques import Technique


class Habit(Enum):
    """A skill that proves nothing. The values are the command line's, and are stored."""

    GUESSING = "guessing"
    SEARCHING = "searching"
    CLICKS = "clicks"

    @property
    def title(self) -> Message:
        return _TITLES[self]

    @property
    def idea(self) -> Message:
        return _IDEAS[self]


Skill = Technique | Habit
SKILLS: dict[str, Skill] = {
    **{each.value: each for each in Technique},
    **{each.value: each for each in Habit},
}
ONE_NUMBER = (Technique.ALL_MINES, Technique.ALL_SAFE)
TIME_WASTERS = (Habit.SEARCHING, Habit.CLICKS)  # These cost only time, and have no mistakes.
# Guessing comes before the rare techniques, since most games need it.
LESSONS: tuple[Skill, ...] = (
    *ONE_NUMBER,
    Technique.ONE_ONE,
    Technique.ONE_TWO,
    Technique.REDUCTION,
    Technique.TWO_NUMBERS,
    Habit.GUESSING,
    Technique.THREE_NUMBERS,
    Technique.CHAIN,
    Technique.MINE_COUNT,
)


def next_lesson(has_learned: Callable[[str], bool]) -> Skill | None:
    return next((skill for skill in LESSONS if not has_learned(skill.value)), None)


def lesson_for(skill: Skill) -> Skill:
    """Trying a square out has no lesson of its own. It is nearest to adding up many numbers."""
    return Technique.CHAIN if skill is Technique.CASES else skill


_TITLES = {
    Habit.GUESSING: Message("Habit", "Guessing"),
    Habit.SEARCHING: Message("Habit", "Finding the next move"),
    Habit.CLICKS: Message("Habit", "Wasted clicks"),
}
_IDEAS = {
    Habit.GUESSING: Message(
        "Habit",
        "Take a true 50/50 at once. Otherwise guess only when nothing is safe, and keep the risk low.",
    ),
    Habit.SEARCHING: Message(
        "Habit", "Run your eye along the edge of the covered squares, for a number that has all its flags."
    ),
    Habit.CLICKS: Message(
        "Habit", "Examine (chord) a number only when it has all its flags, and something to open."
    ),
}
