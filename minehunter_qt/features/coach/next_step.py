"""Chooses what is most worth doing next, as a teacher would. It is pure: the facts are given."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from datetime import date
from statistics import median
from typing import NamedTuple

from minehunter_qt.engine.levels import BEGINNER, EASY, EXPERT, INTERMEDIATE, Level
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.progress import Progress
from minehunter_qt.features.coach import steps
from minehunter_qt.features.coach.steps import Step
from minehunter_qt.solver.coach.diagnosis import Diagnosis
from minehunter_qt.solver.coach.trend import Trend
from minehunter_qt.solver.generate.daily import grade_of
from minehunter_qt.solver.logic.skills import LESSONS, ONE_NUMBER, SKILLS, Habit, Skill, lesson_for
from minehunter_qt.solver.logic.techniques import Technique

# Each level's grade, and the lessons that its boards mostly need.
_GRADES = {EASY: 1, BEGINNER: 1, INTERMEDIATE: 2, EXPERT: 3}
_LESSONS_OF_GRADE = {1: LESSONS[:4], 2: LESSONS[:7], 3: LESSONS}
_LEVELS = {1: EASY, 2: INTERMEDIATE, 3: EXPERT}
_WINS_TO_BE_AT_HOME = {1: 3, 2: 10, 3: 3}
_WINS_TO_MOVE_UP, _OF_THE_LAST = 4, 6
_QUICK_ENOUGH_FOR_EXPERT_MS = 120_000  # at Intermediate
_STREAK_TO_KEEP = 3
_HARD = (Technique.THREE_NUMBERS, Technique.MINE_COUNT, Technique.CHAIN)
_DRILLS_A_DAY, _DAYS_BETWEEN_DRILLS = 2, 2
_DAYS_A_DECLINE, _DAYS_A_TURN = 7, 3


class Facts(NamedTuple):
    """What is known of the player.

    `wins` are those with no help, here or imported. `results` has the time of each such win among the recent
    games at the chosen `level`, and None for the others, the latest first. `lost_to` is the skill of a
    mistake that has just lost a game, and `keeps_missing` has those of mistakes in several recent games.
    """

    today: date
    progress: Progress
    diagnosis: Diagnosis = Diagnosis()
    level: Level = EASY
    wins: Mapping[Level, int] = {}
    results: Sequence[int | None] = ()
    is_new_player: bool = False
    has_lost_daily: bool = False
    lost_to: Skill | None = None
    keeps_missing: Collection[Skill] = ()

    @property
    def grade(self) -> int:
        """That of the hardest level that the player has won, or 0."""
        return max((grade for level, grade in _GRADES.items() if self.wins.get(level)), default=0)

    def wins_from(self, grade: int) -> int:
        return sum(self.wins.get(level, 0) for level, its in _GRADES.items() if its >= grade)

    def is_at_home(self, grade: int) -> bool:
        return grade in _WINS_TO_BE_AT_HOME and self.wins_from(grade) >= _WINS_TO_BE_AT_HOME[grade]

    @property
    def level_grade(self) -> int:
        return _GRADES.get(self.level, max(self.grade, 1))

    def can_drill(self, skill: Skill) -> bool:
        """A day has only so many drills, and a skill rests between them."""
        progress = self.progress
        last = max(days.get(skill.value, date.min) for days in (progress.drilled_on, progress.learned_on))
        has_room = [*progress.drilled_on.values()].count(self.today) < _DRILLS_A_DAY
        return has_room and (self.today - last).days >= _DAYS_BETWEEN_DRILLS

    def knows(self, skill: Skill) -> bool:
        """Whether its lesson would tell the player nothing. Nobody wins Expert without the patterns."""
        is_implied = self.grade == _GRADES[EXPERT] and skill in LESSONS[: LESSONS.index(Habit.GUESSING)]
        return is_implied or self.progress.has_learned(skill.value) or self.diagnosis.shows_mastery(skill)


def next_step(facts: Facts, is_open: Callable[[Step], bool] = lambda _: True) -> Step | None:
    """The first step that is worth taking, has not been declined, and `is_open`."""
    return next(
        (step for step in _candidates(facts) if is_open(step) and not _is_declined(step, facts)), None
    )


def _is_declined(step: Step, facts: Facts) -> bool:
    """For good. A step that recurs rests for a week, and for a week more each time."""
    days = facts.progress.declined.get(step.key, [])
    return bool(days) and not (step.recurs and (facts.today - days[-1]).days >= _DAYS_A_DECLINE * len(days))


def _candidates(facts: Facts) -> Iterator[Step]:
    if facts.is_new_player:
        yield steps.FIRST_STEPS
    if facts.lost_to:
        yield from _after_a_loss(lesson_for(facts.lost_to), facts)
    has_streak = facts.progress.streak(facts.today)
    for find in (_daily, _due) if has_streak else (_due, _daily):
        yield from find(facts)
    yield from _change_of_level(facts)
    yield from _new_lesson(facts)
    yield from _when_nothing_is_due(facts)


def _after_a_loss(skill: Skill, facts: Facts) -> Iterator[Step]:
    """Its lesson, unless that is far above the player. If they know it, a drill or the position again."""
    if skill not in _LESSONS_OF_GRADE[min(facts.level_grade + 1, _GRADES[EXPERT])]:
        return
    if not facts.knows(skill):
        yield steps.lesson(skill, Message("NextStep", "The lesson “{skill}” would have helped there."))
    elif not (skill in ONE_NUMBER and facts.is_at_home(_GRADES[EXPERT])):  # For them it was a slip.
        if skill in facts.keeps_missing and facts.can_drill(skill):
            yield steps.drill(skill, Message("NextStep", "“{skill}” has caught you out again."))
        if skill is not Habit.GUESSING:
            yield steps.SAME_POSITION


def _daily(facts: Facts) -> Iterator[Step]:
    """Today's board, if its level is within reach or there is a streak to keep. Expert is a long way up."""
    today, progress, level = facts.today, facts.progress, grade_of(facts.today).level
    grade, streak = _GRADES[level], progress.streak(today)
    is_in_reach = facts.wins_from(grade) or (facts.is_at_home(grade - 1) and level != EXPERT)
    if progress.day(today).is_solved:
        return
    if today in progress.last_ended:
        if streak and facts.has_lost_daily:
            yield steps.daily_again(streak)
    elif is_in_reach or streak >= _STREAK_TO_KEEP:
        yield steps.daily(level, streak)


def _due(facts: Facts) -> Iterator[Step]:
    """Old mistakes, then a weak skill, then a finished lesson."""
    progress, today = facts.progress, facts.today
    if mistakes := progress.mistakes_due(today):
        yield steps.old_mistakes(len(mistakes))
    # The one that has waited longest comes first, so that each weak skill has its turn.
    for finding in sorted(
        facts.diagnosis.weak, key=lambda each: progress.drilled_on.get(each.skill.value, date.min)
    ):
        skill = finding.skill
        if skill in LESSONS and not facts.knows(skill) and finding.mistakes:
            yield steps.lesson(skill, steps.cost_of(finding))
        elif facts.can_drill(skill):
            yield steps.drill(skill, steps.cost_of(finding))
    for name, review in sorted(progress.lessons.items(), key=lambda each: each[1].days_left(today)):
        learned = SKILLS.get(name)
        is_in_every_game = learned in ONE_NUMBER and facts.diagnosis.shows_mastery(learned)
        if learned and review.is_due(today) and facts.can_drill(learned) and not is_in_every_game:
            yield steps.drill(learned, Message("NextStep", "Time to refresh “{skill}”: one minute."))


def _change_of_level(facts: Facts) -> Iterator[Step]:
    """Up after a run of wins, and back after a run of losses at a level that was never won."""
    results, grade = facts.results[:_OF_THE_LAST], _GRADES.get(facts.level, 0)
    harder, easier = _LEVELS.get(grade + 1) if grade else None, _LEVELS.get(grade - 1)
    times_ms = [time_ms for time_ms in results if time_ms is not None]
    if harder and len(times_ms) >= _WINS_TO_MOVE_UP > facts.wins.get(harder, 0) and facts.is_at_home(grade):
        if harder != EXPERT or median(times_ms) <= _QUICK_ENOUGH_FOR_EXPERT_MS:
            yield steps.level_up(harder, len(times_ms), len(results))
    elif easier and len(results) == _OF_THE_LAST and not facts.wins_from(grade):
        yield steps.level_down(easier)


def _new_lesson(facts: Facts) -> Iterator[Step]:
    """The next that the level needs: the first two at once, then one a day. A rare one waits for a miss."""
    missed = [finding.skill for finding in facts.diagnosis.findings if finding.mistakes]
    lessons = (each for each in _LESSONS_OF_GRADE[facts.level_grade] if each not in _HARD or each in missed)
    has_learned_today = facts.today in facts.progress.learned_on.values()
    skill = next((each for each in lessons if not facts.knows(each)), None)
    if skill and (skill in ONE_NUMBER or not (has_learned_today or facts.diagnosis.games == 0)):
        yield steps.lesson(skill, Message("NextStep", "Your next lesson is “{skill}”."))


def _when_nothing_is_due(facts: Facts) -> Iterator[Step]:
    """Good news, or a harder board. Each turns with the date, and comes only on some days."""
    diagnosis, (turn, day) = facts.diagnosis, divmod(facts.today.toordinal(), _DAYS_A_TURN)
    if diagnosis.games_needed:
        return
    better = [finding.skill for finding in diagnosis.findings if finding.trend is Trend.BETTER]
    if better and day == 0 and not facts.lost_to:
        yield steps.good_news(better[turn % len(better)])
    if day == 1 and facts.is_at_home(_GRADES[EXPERT]):
        yield steps.hard_board(_HARD[turn % len(_HARD)], EXPERT)
