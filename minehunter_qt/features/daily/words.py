"""A daily board and its result, in words."""

from __future__ import annotations

from datetime import date

from minehunter_qt.core.text import exact_time, level_name, paragraph, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.progress import Progress
from minehunter_qt.solver.generate.daily import grade_of


def difficulty(day: date) -> str:
    level, technique, *_ = grade_of(day)
    text = Message("Daily", "{level} · Hardest step: {technique}")
    return translate(text.format(level=level_name(level), technique=technique.title))


def invitation(day: date) -> Message:
    return Message("Daily", "{level} today, the same for everyone").format(
        level=level_name(grade_of(day).level)
    )


def standing(progress: Progress, day: date, game_id: str, today: date) -> str:
    """The day's result and the streak, for a game that has just won its board."""
    result = progress.day(day)
    is_timed = result.first_game == game_id and result.time_ms is not None
    words = [
        Message("Daily", "Daily board solved.")
        if is_timed
        else Message("Daily", "Solved. Only your first try gives the day's time.")
    ]
    if streak := progress.streak(today):
        words.append(Message("Daily", "Streak: %n day(s).", "", streak))
    if day >= today:
        words.append(Message("Daily", "There is a new board tomorrow."))
    return paragraph(map(translate, words))


def result_line(progress: Progress, day: date, today: date) -> str:
    """The day's result, to be shared. It tells nothing of the board."""
    result = progress.day(day)
    if result.time_ms is None:
        line = Message("Daily", "Mine Hunter daily {day}: solved")
    elif result.assisted:
        line = Message("Daily", "Mine Hunter daily {day}: solved in {time}, assisted")
    else:
        line = Message("Daily", "Mine Hunter daily {day}: solved in {time}")
    parts = [line.format(day=day.isoformat(), time=exact_time(result.time_ms or 0))]
    if (streak := progress.streak(today)) > 1:
        parts.append(Message("Daily", "streak: %n day(s)", "", streak))
    return " · ".join(map(translate, parts))
