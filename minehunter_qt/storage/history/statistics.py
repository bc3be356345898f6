"""What the history says of one level and mode, from its summary columns alone."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import groupby
from statistics import median
from typing import Any, NamedTuple

from minehunter_qt.engine.cancelling import Cancelled, never
from minehunter_qt.engine.game import Mode
from minehunter_qt.engine.levels import FIXED_LEVELS, Level
from minehunter_qt.engine.metrics import Metrics
from minehunter_qt.storage.history.games import EPOCH, History, Result

_LARGEST = 10**14  # As a date, it is still within Python's range.
_RESULTS = {result.value: result for result in Result}


def whole_numbers(*columns: str) -> str:
    """SQL that reads columns as counts. SQLite has no checksums, so a damaged cell may hold anything."""
    return ", ".join(f"min(max(ifnull(CAST({each} AS INTEGER), 0), 0), {_LARGEST})" for each in columns)


SUMMARY_COLUMNS = "CAST(id AS TEXT), result, " + whole_numbers(
    "date_ms", "three_bv", "solved", "clicks", "time_ms"
)
_GAMES = f"""
    SELECT {SUMMARY_COLUMNS} FROM games
    WHERE level = ? AND mode = ? AND assisted = ? AND origin != 'imported' ORDER BY number
"""
_CUSTOM_LEVELS = f"""
    SELECT {whole_numbers("height", "width", "mines")} FROM games
    WHERE level GLOB '[0-9]*' AND origin != 'imported' GROUP BY level ORDER BY height, width, mines
"""


class Summary(NamedTuple):
    """One game, without its moves."""

    id: str
    result: Result
    date_ms: int
    three_bv: int
    solved: int
    clicks: int
    time_ms: int

    @classmethod
    def of_row(cls, row: tuple[Any, ...]) -> Summary:
        """From a row that begins with `SUMMARY_COLUMNS`."""
        return cls(row[0], _RESULTS.get(row[1], Result.ABANDONED), *row[2:7])

    @property
    def date(self) -> datetime:
        return EPOCH + timedelta(milliseconds=self.date_ms)

    @property
    def metrics(self) -> Metrics:
        return Metrics(self.three_bv, self.solved, self.clicks, self.time_ms)


class Selection(NamedTuple):
    """Which games a report counts."""

    level: Level
    mode: Mode = Mode.CLASSIC
    assisted: bool = False


@dataclass(frozen=True)
class Figures:
    """The totals and bests of some games.

    Times and speeds are those of wins, and None without one. "Typical" is the median.
    """

    won: int = 0
    lost: int = 0
    abandoned: int = 0
    streak: int = 0
    best_streak: int = 0
    best_ms: int | None = None
    typical_ms: float | None = None
    best_speed: float | None = None
    typical_speed: float | None = None

    @property
    def games(self) -> int:
        return self.won + self.lost + self.abandoned

    @property
    def win_rate(self) -> float | None:
        """The share of finished games: an abandoned one is no loss."""
        return self.won / (self.won + self.lost) if self.won + self.lost else None


@dataclass(frozen=True)
class Report:
    """All that Statistics shows of a selection.

    `games` are in the order that they were added, which a clock that was put back cannot upset.
    """

    games: list[Summary]
    figures: Figures
    levels: list[Level]
    history_is_empty: bool


def report(history: History, selection: Selection, cancelled: Cancelled = never) -> Report:
    """Raises ExplainedError or CancelledError."""

    def read(database: sqlite3.Connection) -> tuple[list[Any], list[Any], bool]:
        level, mode, assisted = selection
        return (
            database.execute(_GAMES, (str(level), mode.value, assisted)).fetchall(),
            database.execute(_CUSTOM_LEVELS).fetchall(),
            database.execute("SELECT 1 FROM games LIMIT 1").fetchone() is None,
        )

    rows, sizes, is_empty = history.file.run(read, cancelled=cancelled)
    games = [Summary.of_row(row) for row in rows]
    return Report(games, figures_of(games), [*FIXED_LEVELS, *(Level(*size) for size in sizes)], is_empty)


def wins_among(games: Iterable[Summary]) -> list[Summary]:
    return [game for game in games if game.result is Result.WON]


def figures_of(games: list[Summary]) -> Figures:
    wins = wins_among(games)
    lost = sum(game.result is Result.LOST for game in games)
    times = [win.time_ms for win in wins]
    speeds = [speed for win in wins if (speed := win.metrics.per_second) is not None]
    runs = groupby(game.result is Result.WON for game in games)
    streaks = [sum(run) for _, run in runs] or [0]
    return Figures(
        won=len(wins),
        lost=lost,
        abandoned=len(games) - len(wins) - lost,
        streak=streaks[-1],
        best_streak=max(streaks),
        best_ms=min(times, default=None),
        typical_ms=median(times) if times else None,
        best_speed=max(speeds, default=None),
        typical_speed=median(speeds) if speeds else None,
    )
