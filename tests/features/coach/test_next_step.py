"""The choice of a next step, which is a pure function."""

from collections import Counter
from datetime import date, timedelta

import pytest

from minehunter_qt.engine.levels import EASY, EXPERT, INTERMEDIATE
from minehunter_qt.engine.progress import (
    TO_LEARN,
    DailyEnded,
    Declined,
    DrillDone,
    MistakeSolved,
    Progress,
    PuzzleSolved,
)
from minehunter_qt.features.coach.next_step import Facts, next_step
from minehunter_qt.solver.coach.diagnosis import Diagnosis, Finding
from minehunter_qt.solver.coach.trend import Trend
from minehunter_qt.solver.logic.skills import LESSONS, Habit
from minehunter_qt.solver.logic.techniques import Technique

MONDAY = date(2027, 1, 4)
FRIDAY = MONDAY + timedelta(days=4)
EVEN = Diagnosis(20)


def ago(days, day=MONDAY):
    return day - timedelta(days=days)


def learned(skills, day=MONDAY):
    return [PuzzleSolved(skill.value, True, day) for skill in skills] * TO_LEARN


def solved(day):
    return DailyEnded(day, "game", 1000, False)


def weak(skill, mistakes=0):
    return Diagnosis(20, (Finding(skill, 34, 900, mistakes, 4100, True, None, ()),))


def key(*events, today=MONDAY, **facts):
    step = next_step(Facts(today, Progress(events), **facts))
    return step and step.key


def test_a_new_player_is_led_through_the_first_lessons_to_a_game():
    assert key(is_new_player=True, lost_to=Technique.ONE_ONE) == "first-steps"
    assert [key(*learned(LESSONS[:count])) for count in range(3)] == [
        "lesson all-mines",
        "lesson all-safe",
        None,
    ]
    assert key(*learned(LESSONS[:2], ago(1)), diagnosis=Diagnosis(1)) == "lesson 1-1"


def test_a_loss_leads_to_its_lesson_and_then_to_its_position():
    assert key(lost_to=Technique.ONE_TWO) == "lesson 1-2"
    assert key(*learned([Technique.ONE_TWO]), lost_to=Technique.ONE_TWO) == "same-position"
    again = {"lost_to": Technique.ALL_MINES, "keeps_missing": [Technique.ALL_MINES]}
    assert key(*learned([Technique.ALL_MINES], ago(9)), **again) == "drill all-mines"
    assert key(lost_to=Technique.CHAIN) == "lesson all-mines"
    assert key(lost_to=Technique.CASES, level=EXPERT) == "lesson chain"


@pytest.mark.parametrize("skill", [None, Technique.ALL_MINES, Technique.ONE_ONE])
def test_a_player_who_wins_expert_is_never_sent_to_the_first_lessons(skill):
    facts = Facts(MONDAY, Progress(), EVEN, EASY, {EXPERT: 9}, lost_to=skill)
    assert next_step(facts, lambda step: step.command == "lesson") is None


def test_the_daily_board_is_offered_within_reach_or_for_a_streak():
    assert key(wins={EASY: 1}) == "daily" != key(solved(MONDAY), wins={EASY: 1})
    assert key(today=FRIDAY, wins={EXPERT: 1}) == "daily" != key(today=FRIDAY, wins={INTERMEDIATE: 10})
    assert key(wins={EXPERT: 9}, diagnosis=weak(Habit.CLICKS)) == "drill clicks"
    assert key(solved(ago(1)), wins={EXPERT: 9}, diagnosis=weak(Habit.CLICKS)) == "daily"
    streak = Progress(solved(ago(days, FRIDAY)) for days in (1, 2, 3))
    assert str(next_step(Facts(FRIDAY, streak)).words).endswith("Your streak: 3 days.")


def test_a_lost_daily_is_offered_again_only_on_its_own_board():
    events = (solved(ago(1)), DailyEnded(MONDAY, "game", None, False))
    assert key(*events, wins={EASY: 1}, has_lost_daily=True) == "daily again"
    assert "daily" not in key(*events, wins={EASY: 1})


def test_what_is_due_comes_before_anything_new_but_a_day_has_two_drills():
    old = learned([Technique.ONE_ONE], ago(2))
    assert key(MistakeSolved("a:1", ago(2)), *old) == "mistakes"
    assert key(MistakeSolved("a:1", ago(1)), *old) == "drill 1-1"
    assert key(*old, *(DrillDone(name, MONDAY, 9, 0) for name in ("clicks", "mixed"))) == "lesson all-mines"


def test_a_weak_skill_gets_its_lesson_if_it_is_missed_and_else_a_drill_every_other_day():
    step = next_step(Facts(MONDAY, Progress(), weak(Technique.ONE_TWO, mistakes=9)))
    assert (step.key, str(step.words)) == ("lesson 1-2", "“The 1-2 pattern” costs you 4.1 s a game.")
    keys = [key(DrillDone("clicks", ago(days), 9, 0), diagnosis=weak(Habit.CLICKS)) for days in (1, 2)]
    assert keys == ["lesson all-mines", "drill clicks"]


def test_the_level_follows_the_players_form():
    ready = {"wins": {EASY: 4}, "results": [50_000, None, 50_000, 50_000, 50_000], "today": FRIDAY}
    assert key(**ready) == "level intermediate"
    assert "level" not in key(**ready | {"results": [50_000, None] * 3})
    assert "level" not in key(**ready | {"wins": {EASY: 4, INTERMEDIATE: 4}})
    at_home = {"level": INTERMEDIATE, "wins": {INTERMEDIATE: 10}, "today": FRIDAY}
    assert key(**at_home, results=[110_000] * 4) == "level expert" != key(**at_home, results=[180_000] * 4)
    assert key(level=EXPERT, results=[None] * 6) == "back to intermediate"


def test_what_is_declined_stays_away_and_what_recurs_rests_ever_longer():
    assert key(Declined("first-steps", ago(999)), is_new_player=True) != "first-steps"
    for days, is_back in (([6], False), ([7], True), ([28, 13], False), ([28, 14], True)):
        assert (key(*(Declined("daily", ago(each)) for each in days), wins={EASY: 1}) == "daily") is is_back


def test_with_nothing_due_good_news_and_hard_boards_come_now_and_then_and_vary():
    better = Diagnosis(20, (Finding(Technique.ONE_ONE, 34, 900, 0, 100, False, Trend.BETTER, ()),))
    progress, words = Progress(learned([Habit.GUESSING], ago(-99))), Counter()
    for days in range(9):
        facts = Facts(ago(days), progress, better, EXPERT, {EXPERT: 9})
        step = next_step(facts, lambda step: step.key != "daily")
        words[step and str(step.words)] += 1
    assert words["You are getting better at “The 1-1 pattern”."] == words[None] == 3
    assert len(words) == 5
