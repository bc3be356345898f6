from datetime import date, timedelta

import pytest

from minehunter_qt.engine.progress import (
    INTERVALS,
    TO_LEARN,
    DailyBegun,
    DailyEnded,
    DayResult,
    DrillDone,
    MistakeSolved,
    Progress,
    PuzzleSolved,
)

DAY = date(2026, 3, 10)


def won(game, time_ms=1000, assisted=False):
    return DailyEnded(DAY, game, time_ms, assisted)


def lost(game):
    return DailyEnded(DAY, game, None, True)


def solved_in_march(*days):
    return Progress(DailyEnded(date(2026, 3, day), str(day), 1000, False) for day in days)


def test_only_unaided_puzzles_teach_a_technique():
    progress = Progress([PuzzleSolved("1-1", False)] * 3 + [PuzzleSolved("1-1", True)] * (TO_LEARN - 1))
    assert (progress.solved("1-1"), progress.unaided("1-1"), progress.has_learned("1-1")) == (7, 4, False)
    progress.add(PuzzleSolved("1-1", True))
    assert progress.has_learned("1-1")
    assert (progress.solved("1-2"), progress.has_learned("1-2")) == (0, False)


def test_a_mistake_is_solved_once():
    assert Progress(map(MistakeSolved, "aba")).mistakes_solved == {"a", "b"}


@pytest.mark.parametrize(
    ("events", "result"),
    [
        ([], DayResult(None, False, None, False)),
        ([DailyBegun(DAY, "a")], DayResult("a", False, None, False)),
        ([lost("a")], DayResult("a", False, None, False)),
        ([won("a", 0)], DayResult("a", True, 0, False)),
        ([DailyBegun(DAY, "a"), won("a", assisted=True)], DayResult("a", True, 1000, True)),
        ([lost("a"), won("a", assisted=True)], DayResult("a", True, None, False)),
        ([DailyBegun(DAY, "a"), won("b")], DayResult("a", True, None, False)),
        ([DailyBegun(DAY, "a"), won("b", 5), won("a")], DayResult("a", True, None, False)),
        ([DailyBegun(DAY, "a"), DailyBegun(DAY, "b"), won("a")], DayResult("a", True, None, False)),
        ([DailyBegun(DAY, "a"), won("a"), DailyBegun(DAY, "b")], DayResult("a", True, 1000, False)),
        ([won("a"), lost("a"), won("a", 5, True), lost("b")], DayResult("a", True, 1000, False)),
    ],
)
def test_any_win_solves_a_day_but_only_the_first_ending_of_the_first_try_is_timed(events, result):
    assert Progress(events).day(DAY) == Progress(events * 2).day(DAY) == result
    assert result.is_tried == bool(events)


@pytest.mark.parametrize(
    ("days", "streak", "longest"),
    [
        ((), 0, 0),
        ((8, 9, 10), 3, 3),
        ((7, 8, 9), 3, 3),
        ((6, 7, 8), 0, 3),
        ((1, 2, 3, 4, 9, 10), 2, 4),
        ((7, 8, 10, 9), 4, 4),
        ((10, 20, 21, 22), 3, 3),
    ],
)
def test_a_streak_is_a_run_of_solved_days_that_ends_yesterday_or_later(days, streak, longest):
    progress = solved_in_march(*days)
    assert (progress.streak(DAY), progress.longest_streak) == (streak, longest)


def test_a_day_that_was_only_tried_breaks_a_streak():
    progress = solved_in_march(8, 9, 11)
    progress.add(lost("a"))
    assert progress.streak(date(2026, 3, 11)) == 1
    assert [day.day for day in progress.days_tried] == [8, 9, 10, 11]


def test_the_ends_of_the_calendar_are_days_like_any_other():
    progress = Progress(DailyEnded(day, "a", 1, False) for day in (date.min, date.max))
    assert progress.streak(date.min) == progress.streak(date.max) == 1


def test_a_lesson_comes_back_at_growing_intervals_and_a_failed_drill_begins_them_again():
    progress, day, waits = Progress([PuzzleSolved("1-2", True, DAY)] * TO_LEARN), DAY, []
    for missed in (0, 2, 0, 3, 0):
        waits.append(progress.lessons["1-2"].days_left(day))
        progress.add(
            DrillDone("1-2", day + timedelta(days=1), 9, 0)
        )  # Before it is due, that changes nothing.
        progress.add(DrillDone("1-2", day := day + timedelta(days=waits[-1]), 8, missed))
    assert waits == [2, 5, 12, 30, 2]


def test_a_mistake_leaves_after_its_last_interval_and_one_with_no_day_at_once():
    progress = Progress([MistakeSolved("old"), MistakeSolved("new", day := DAY)])
    for wait in INTERVALS:
        day += timedelta(days=wait)
        assert progress.mistakes_due(day) == ["new"]
        progress.add(MistakeSolved("new", day))
    assert progress.mistakes_due(date.max) == [] and progress.mistakes_solved == {"old", "new"}


def test_a_lesson_that_was_learned_before_days_were_kept_is_due():
    assert Progress([PuzzleSolved("1-2", True)] * TO_LEARN).lessons["1-2"].is_due(DAY)
