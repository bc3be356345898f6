"""A diagnosis in sentences, for the window and the command line."""

from __future__ import annotations

from minehunter_qt.engine.messages import Message, sentences
from minehunter_qt.solver.coach.diagnosis import Finding
from minehunter_qt.solver.logic.skills import Habit

_COSTS = {
    Habit.GUESSING: Message("Diagnosis", "Guessing costs you {seconds} s a game."),
    Habit.SEARCHING: Message("Diagnosis", "Finding the next move costs you {seconds} s a game."),
    Habit.CLICKS: Message("Diagnosis", "Wasted clicks cost you {seconds} s a game."),
}
_COST = Message("Diagnosis", "“{skill}” costs you {seconds} s a game.")


def cost(finding: Finding, seconds: str) -> Message:
    """`seconds` is the finding's cost, as the reader writes numbers."""
    text = _COSTS[finding.skill] if isinstance(finding.skill, Habit) else _COST
    return text.format(skill=finding.skill.title, seconds=seconds)


def claim(finding: Finding, seconds: str) -> Message:
    """The cost, and the evidence for it."""
    return sentences(cost(finding, seconds), _evidence(finding).format(mistakes=finding.mistakes))


def skipped_games(count: int) -> Message:
    return Message("Diagnosis", "Skipped as damaged or too complex: %n game(s).", "", count)


def _evidence(finding: Finding) -> Message:
    met = finding.met
    if finding.skill is Habit.CLICKS:
        return Message("Diagnosis", "You wasted %n click(s).", "", met)
    if finding.skill is Habit.SEARCHING:
        return Message("Diagnosis", "You paused %n time(s) before an easy move.", "", met)
    if not finding.mistakes:
        return Message("Diagnosis", "You met it %n time(s), with no mistake.", "", met)
    if finding.skill is Habit.GUESSING:
        return Message("Diagnosis", "You met it %n time(s). Poor or early guesses: {mistakes}.", "", met)
    return Message("Diagnosis", "You met it %n time(s). Mistakes: {mistakes}.", "", met)
