"""How each kind of game has gone over the weeks, from the daily sums that the history keeps."""

from __future__ import annotations

import sqlite3
from datetime import datetime, timedelta
from typing import NamedTuple

from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.storage.history.games import EPOCH, History
from minehunter_qt.storage.history.statistics import Kind, whole_numbers

MOST_WEEKS = 26
_MOST_DAYS_APART = 21
_MOST_SERIES = 12
_FIRST_MONDAY = 4  # in days from the epoch


class Period(NamedTuple):
    """The averages of a day or a week. `date` is the middle of its games, and the time is of clean wins."""

    date: datetime
    time_ms: float | None
    win_rate: float | None
    mistakes: float | None


class Series(NamedTuple):
    """The latest periods in which a kind of game was played. They are days until those span three weeks."""

    kind: Kind
    is_imported: bool
    is_by_day: bool
    periods: list[Period]
    clean_wins: int


def all_series(history: History, cancelled: Cancelled) -> list[Series]:
    """The fixed levels and the latest other kinds, the last played first. Raises ExplainedError."""

    def read(database: sqlite3.Connection) -> list[Series]:
        kinds = database.execute(f"""
            SELECT imported, level, mode, {whole_numbers("max(day) - min(day)", "total(timed)")}
            FROM days WHERE games > 0 GROUP BY imported, level, mode ORDER BY max(day) DESC, total(games) DESC
        """).fetchall()
        found: list[Series] = []
        for imported, level, mode, span, wins in kinds:
            if (kind := Kind.of_cells(level, mode)) and (kind.level.is_fixed or len(found) < _MOST_SERIES):
                is_by_day = span < _MOST_DAYS_APART
                periods = _periods(database, (imported, level, mode), 1 if is_by_day else 7)
                found.append(Series(kind, bool(imported), is_by_day, periods, wins))
        return found

    return history.file.run(read, cancelled=cancelled)


def _periods(database: sqlite3.Connection, key: tuple[int, str, str], days: int) -> list[Period]:
    """Imported replays get no win rate, since people keep their wins."""
    query = f"""
        SELECT {whole_numbers("total(date_ms) / total(games)")}, total(timed_ms) / total(timed),
            total(won) / total(won + lost) / NOT imported, total(mistakes) / total(analysed)
        FROM days WHERE imported = ? AND level = ? AND mode = ? AND games > 0
        GROUP BY (day + 7 - {_FIRST_MONDAY}) / {days} ORDER BY max(day) DESC LIMIT {MOST_WEEKS}
    """
    rows = database.execute(query, key).fetchall()  # SQLite's quotient by 0 is NULL.
    return [Period(EPOCH + timedelta(milliseconds=date_ms), *figures) for date_ms, *figures in reversed(rows)]
