"""The steps that the coach can suggest: each one's words, its button and its command."""

from __future__ import annotations

from typing import NamedTuple

from minehunter_qt.core.text import level_name, number
from minehunter_qt.engine.levels import Level
from minehunter_qt.engine.messages import Message
from minehunter_qt.solver.coach.diagnosis import Finding
from minehunter_qt.solver.coach.words import cost
from minehunter_qt.solver.logic.skills import Skill
from minehunter_qt.solver.logic.techniques import Technique


class Step(NamedTuple):
    """A suggestion. `key` is stored when it is declined. One that `recurs` is new again on another day."""

    key: str
    words: Message
    button: Message
    command: str
    values: tuple[object, ...] = ()
    recurs: bool = False
    is_once_a_day: bool = False  # in one run, since nothing that is stored shows that it was taken


_PLAY = Message("NextStep", "Play It", "a board or a level")

FIRST_STEPS = Step(
    "first-steps",
    Message("NextStep", "New to Minesweeper?"),
    Message("NextStep", "Learn to Play in Two Minutes"),
    "first_steps",
)
SAME_POSITION = Step(
    "same-position",
    Message("NextStep", "Try that spot again, as a puzzle."),
    Message("Learn", "Practise This"),
    "practise",
    recurs=True,
)


def cost_of(finding: Finding) -> Message:
    return cost(finding, number(finding.cost_ms / 1000, 1))


def lesson(skill: Skill, why: Message) -> Step:
    button = Message("Learn", "Take the Lesson")
    return Step(f"lesson {skill.value}", _naming(skill, why), button, "lesson", (skill,))


def drill(skill: Skill, why: Message) -> Step:
    button = Message("NextStep", "Start the Drill")
    return Step(f"drill {skill.value}", _naming(skill, why), button, "drill", (skill,), recurs=True)


def daily(level: Level, streak: int) -> Step:
    words = (
        Message("NextStep", "Today's daily board is {level}. Your streak: %n day(s).", "", streak)
        if streak
        else Message("NextStep", "Today's daily board is {level}, and needs no guess.")
    )
    return Step("daily", words.format(level=level_name(level)), _PLAY, "daily", recurs=True)


def daily_again(streak: int) -> Step:
    words = Message("NextStep", "A win on any try keeps your streak of %n day(s).", "", streak)
    retry = Message("Commands", "Retry", "the same board")
    return Step("daily again", words, retry, "retry", recurs=True, is_once_a_day=True)


def old_mistakes(count: int) -> Step:
    words = Message("NextStep", "Time to try %n old mistake(s) again.", "", count)
    return Step("mistakes", words, Message("MyMistakes", "My Mistakes"), "my_mistakes", recurs=True)


def level_up(level: Level, wins: int, games: int) -> Step:
    words = Message(
        "NextStep",
        "You won {wins} of your last %n game(s) at this level. Ready for {level}?",
        "four or more",
        games,
    )
    name = f"level_{level.name}"
    return Step(f"level {level.name}", words.format(wins=wins, level=level_name(level)), _PLAY, name)


def level_down(level: Level) -> Step:
    words = Message("NextStep", "This level is hard for now. {level} will teach you faster.")
    return Step(f"back to {level.name}", words.format(level=level_name(level)), _PLAY, f"level_{level.name}")


def hard_board(technique: Technique, level: Level) -> Step:
    words = _naming(technique, Message("NextStep", "For a change: a no-guess board that needs “{skill}”."))
    return Step("hard-board", words, _PLAY, "practice_board", (technique, level), is_once_a_day=True)


def good_news(skill: Skill) -> Step:
    words = _naming(skill, Message("NextStep", "You are getting better at “{skill}”."))
    return Step("progress", words, Message("NextStep", "See Your Progress"), "progress", is_once_a_day=True)


def _naming(skill: Skill, words: Message) -> Message:
    return words.format(**{"skill": skill.title, **words.values})
