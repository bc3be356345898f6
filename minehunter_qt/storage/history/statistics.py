"""What the history says of the player's own games, from its summary columns alone."""

from __future__ import annotations

import re
import sqlite3
from collections import defaultdict
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from minehunter_qt.engine.cancelling import Cancelled, never
from minehunter_qt.engine.game import Mode
from minehunter_qt.engine.levels import FIXED_LEVELS, Level
from minehunter_qt.storage.history.games import PLAYED_ELSEWHERE, PLAYED_HERE, History

_LARGEST = 10**14  # As a date, it is still within Python's range.
_FIXED_LEVELS: dict[object, Level] = {level.name: level for level in FIXED_LEVELS}
_MODES: dict[object, Mode] = {mode.value: mode for mode in Mode}
_SIZE = re.compile(r"([1-9][0-9]{0,2})x([1-9][0-9]{0,2})/(0|[1-9][0-9]{0,4})")
_CACHE_KB = 32_000


def whole_numbers(*columns: str) -> str:
    """SQL that reads columns as counts. SQLite has no checksums, so a damaged cell may hold anything."""
    return ", ".join(f"min(max(ifnull(CAST({each} AS INTEGER), 0), 0), {_LARGEST})" for each in columns)


class Kind(NamedTuple):
    """A level and a mode. Times compare only within one kind of game."""

    level: Level
    mode: Mode = Mode.CLASSIC

    @classmethod
    def of_cells(cls, level: object, mode: object) -> Kind | None:
        """None if either is damaged. A retried board may be of a size that `parse_level` refuses."""
        found = _FIXED_LEVELS.get(level)
        if size := _SIZE.fullmatch(str(level)):
            found = Level(int(size[1]), int(size[2]), int(size[3]))
        return cls(found, _MODES[mode]) if found and mode in _MODES else None


class Selection(NamedTuple):
    """Which of the player's own games count: at first, all that were played here."""

    kind: Kind | None = None
    with_assisted: bool = True
    imported: bool = False
    no_flags: bool = False

    @property
    def sequence(self) -> list[str]:
        """The columns that order them. Here it is as they were added, which outlasts a clock put back."""
        return ["date_ms", "number"] if self.imported else ["number"]

    @property
    def condition(self) -> str:
        """As SQL. It holds only the game's own words and numbers, so it needs no parameters."""
        terms = [PLAYED_ELSEWHERE if self.imported else PLAYED_HERE]
        if self.kind:
            terms.append(f"level = '{self.kind.level}' AND mode = '{self.kind.mode.value}'")
        if not self.with_assisted:
            terms.append("assisted = 0")
        if self.no_flags:
            terms.append("flags = 0")
        return " AND ".join(terms)


_AT_FIRST = Selection()


@dataclass(frozen=True)
class Tally:
    """How some games ended. The best time is an assisted win's only if there is no other."""

    games: int = 0
    won: int = 0
    lost: int = 0
    assisted: int = 0
    assisted_wins: int = 0
    best_ms: int | None = None

    def __add__(self, other: Tally) -> Tally:
        best = min(self, other, key=lambda each: (not each.won, each.times_are_assisted, each.best_ms or 0))
        return Tally(
            self.games + other.games,
            self.won + other.won,
            self.lost + other.lost,
            self.assisted + other.assisted,
            self.assisted_wins + other.assisted_wins,
            best.best_ms,
        )

    @property
    def abandoned(self) -> int:
        return self.games - self.won - self.lost

    @property
    def win_rate(self) -> float | None:
        """The share of finished games: an abandoned one is no loss."""
        return self.won / (self.won + self.lost) if self.won + self.lost else None

    @property
    def times_are_assisted(self) -> bool:
        return 0 < self.won == self.assisted_wins


class Overview(NamedTuple):
    """The totals, and a tally for each kind of game that was played, in the order of the menu."""

    total: Tally
    kinds: dict[Kind, Tally]
    history_is_empty: bool  # It may hold only games that are not selected.
    has_imported: bool


class Wins(NamedTuple):
    """The times of some wins in the order that they were played."""

    times: list[int]
    first_date_ms: int = 0
    last_date_ms: int = 0


class Detail(NamedTuple):
    """The figures of one kind of game. "Typical" is the median.

    Times and speeds are those of the unassisted wins, unless `total.times_are_assisted`.
    """

    total: Tally
    streak: int
    best_streak: int
    timed_wins: Wins
    typical_ms: float | None
    best_speed: float | None
    typical_speed: float | None


def overview(history: History, selection: Selection = _AT_FIRST, cancelled: Cancelled = never) -> Overview:
    """Raises ExplainedError or CancelledError."""

    def read(database: sqlite3.Connection) -> Overview:
        tallies = _tallies(database, selection)
        kinds = {kind: tallies[kind] for kind in sorted(filter(None, tallies), key=_place_in_menu)}
        is_empty = database.execute("SELECT 1 FROM games LIMIT 1").fetchone() is None
        imported = database.execute(f"SELECT 1 FROM games WHERE {PLAYED_ELSEWHERE} LIMIT 1").fetchone()
        return Overview(sum(tallies.values(), Tally()), kinds, is_empty, imported is not None)

    return history.file.run(read, cancelled=cancelled)


def detail(history: History, selection: Selection, cancelled: Cancelled = never) -> Detail:
    """Raises ExplainedError or CancelledError."""

    def read(database: sqlite3.Connection) -> tuple[Tally, str, list[tuple[int, int, int]]]:
        total = sum(_tallies(database, selection).values(), Tally())
        order = ", ".join(selection.sequence)
        games = f"SELECT result IS 'won' AS won FROM games WHERE {selection.condition} ORDER BY {order}"
        (outcomes,) = database.execute(f"SELECT group_concat(won, '') FROM ({games})").fetchone()
        timed = selection._replace(with_assisted=total.times_are_assisted)
        wins = database.execute(f"""
            SELECT {whole_numbers("date_ms", "time_ms", "solved")} FROM games
            WHERE {timed.condition} AND result = 'won' ORDER BY {order}
        """)
        return total, outcomes or "", wins.fetchall()

    total, outcomes, wins = history.file.run(read, cancelled=cancelled)
    streaks = outcomes.split("0")  # An abandoned game ends one too, or restarting would protect it.
    times = [time_ms for _, time_ms, _ in wins]
    speeds = [1000 * solved / time_ms for _, time_ms, solved in wins if time_ms]
    return Detail(
        total,
        streak=len(streaks[-1]),
        best_streak=max(map(len, streaks)),
        timed_wins=Wins(times, wins[0][0], wins[-1][0]) if wins else Wins([]),
        typical_ms=median(times) if times else None,
        best_speed=max(speeds, default=None),
        typical_speed=median(speeds) if speeds else None,
    )


def _tallies(database: sqlite3.Connection, selection: Selection) -> dict[Kind | None, Tally]:
    # Each level's games lie all through the file, which the usual cache would read again for every level.
    database.execute(f"PRAGMA cache_size = -{_CACHE_KB}")
    # Grouped as the index is, so that nothing has to be sorted.
    groups = database.execute(f"""
        SELECT level, mode, assisted IS NOT 0,
            count(*), count(*) FILTER (WHERE result = 'won'), count(*) FILTER (WHERE result = 'lost'),
            {whole_numbers("min(time_ms) FILTER (WHERE result = 'won')")}
        FROM games WHERE {selection.condition} GROUP BY level, mode, assisted
    """)
    tallies: dict[Kind | None, Tally] = defaultdict(Tally)
    for level, mode, is_assisted, games, won, lost, best_ms in groups:
        tally = Tally(games, won, lost, games * is_assisted, won * is_assisted, best_ms if won else None)
        tallies[Kind.of_cells(level, mode)] += tally
    return tallies


def _place_in_menu(kind: Kind) -> tuple[object, ...]:
    level = kind.level
    return not level.is_fixed, level.rows, level.columns, level.mines, kind.mode is not Mode.CLASSIC
