"""A daily board and its result, in words."""

from __future__ import annotations

from datetime import date

from minehunter_qt.core.text import exact_time, paragraph, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.progress import Progress


def standing(progress: Progress, day: date, game_id: str, today: date) -> str:
    """For a game that has just won that day's board."""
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
    """To be shared, so it tells nothing of the board."""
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
