"""The history's games one by one, chosen and sorted by SQLite."""

from __future__ import annotations

import sqlite3
import weakref
from datetime import datetime, timedelta
from enum import Enum, auto
from typing import Any, NamedTuple

from minehunter_qt.engine.cancelling import Cancelled, never
from minehunter_qt.engine.metrics import Metrics
from minehunter_qt.storage.history.games import EPOCH, History, Result
from minehunter_qt.storage.history.statistics import Kind, Selection, whole_numbers

SUMMARY_COLUMNS = "CAST(id AS TEXT), result, level, mode, assisted IS NOT 0, " + whole_numbers(
    "date_ms", "three_bv", "solved", "clicks", "time_ms"
)
_COPIED_COLUMNS = "id, result, level, mode, assisted, date_ms, three_bv, solved, clicks, time_ms"
_RESULTS = {result.value: result for result in Result}


class Summary(NamedTuple):
    """One game, without its moves."""

    id: str
    result: Result
    kind: Kind | None
    is_assisted: bool
    date_ms: int
    three_bv: int
    solved: int
    clicks: int
    time_ms: int

    @classmethod
    def of_row(cls, row: tuple[Any, ...]) -> Summary:
        """From a row that begins with `SUMMARY_COLUMNS`."""
        game_id, result, level, mode, is_assisted = row[:5]
        result = _RESULTS.get(result, Result.ABANDONED)
        return cls(game_id, result, Kind.of_cells(level, mode), bool(is_assisted), *row[5:10])

    @property
    def date(self) -> datetime:
        return EPOCH + timedelta(milliseconds=self.date_ms)

    @property
    def speed(self) -> float | None:
        """3BV/s. An abandoned game has no rates: its first click alone would beat any win."""
        return None if self.result is Result.ABANDONED else self.metrics.per_second

    @property
    def efficiency(self) -> float | None:
        return None if self.result is Result.ABANDONED else self.metrics.efficiency

    @property
    def metrics(self) -> Metrics:
        return Metrics(self.three_bv, self.solved, self.clicks, self.time_ms)


class Key(Enum):
    """What games can be sorted by."""

    DATE = auto()
    LEVEL = auto()
    RESULT = auto()
    TIME = auto()
    THREE_BV = auto()
    SPEED = auto()
    EFFICIENCY = auto()


class Order(NamedTuple):
    """How games are sorted: at first, from the latest."""

    key: Key = Key.DATE
    descending: bool = True


class Listing(NamedTuple):
    """Which games to list, and in what order. No `result` means any.

    `bests` keeps only the fastest unassisted win for each 3BV of each kind of game.
    """

    selection: Selection = Selection()
    result: Result | None = None
    order: Order = Order()
    bests: bool = False


class Games:
    """Listed games, each fetched only when it is asked for, since few are ever in view.

    They are in a database in memory, so the window never waits for the disk or for the history's lock.
    """

    def __init__(self) -> None:
        self._copy = sqlite3.connect(":memory:", check_same_thread=False)
        self._count = 0
        weakref.finalize(self, self._copy.close)

    @classmethod
    def of_query(cls, database: sqlite3.Connection, query: str) -> Games:
        games = cls()
        database.execute("ATTACH ':memory:' AS copy")
        database.execute(f"CREATE TABLE copy.listed AS {query}")  # Its rowids count from 1, in that order.
        (games._count,) = database.execute("SELECT count(*) FROM copy.listed").fetchone()
        database.backup(games._copy, name="copy")
        games._copy.text_factory = database.text_factory
        return games

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, place: int) -> Summary:
        query = f"SELECT {SUMMARY_COLUMNS} FROM listed WHERE rowid = ?"
        return Summary.of_row(self._copy.execute(query, [range(1, self._count + 1)[place]]).fetchone())

    def place_of(self, game_id: str) -> int | None:
        found = self._copy.execute("SELECT rowid - 1 FROM listed WHERE id = ?", [game_id]).fetchone()
        return found[0] if found else None


_CONDITIONS = {
    None: "true",
    Result.WON: "result IS 'won'",
    Result.LOST: "result IS 'lost'",
    Result.ABANDONED: "result IS NOT 'won' AND result IS NOT 'lost'",
}
# Wins, assisted wins, losses, losses on the move after the first, and abandoned games.
_STANDING = "CASE result WHEN 'won' THEN assisted IS NOT 0 WHEN 'lost' THEN 2 + (clicks <= 2) ELSE 4 END"
_RANKINGS = {
    Key.TIME: "time_ms",
    Key.SPEED: "1.0 * solved / time_ms",
    Key.EFFICIENCY: "1.0 * solved / clicks",
}
_PLAIN_ORDERS = {
    Key.DATE: [],
    Key.LEVEL: ["level GLOB '[0-9]*'", "height", "width", "mines", "mode"],
    Key.RESULT: ["CASE result WHEN 'won' THEN 0 WHEN 'lost' THEN 1 ELSE 2 END", "assisted"],
    Key.THREE_BV: ["three_bv"],
}


def list_games(history: History, listing: Listing, cancelled: Cancelled = never) -> Games:
    """The games of a listing, in its order. Raises ExplainedError or CancelledError."""
    condition = f"{listing.selection.condition} AND {_CONDITIONS[listing.result]}"
    if listing.bests:  # SQLite takes a bare column from the row that has the minimum.
        condition = f"""number IN (SELECT number FROM (
            SELECT number, min(time_ms) FROM games WHERE {condition} AND result = 'won' AND assisted = 0
            GROUP BY level, mode, three_bv
        ))"""
    query = f"SELECT {_COPIED_COLUMNS} FROM games WHERE {condition} ORDER BY {_terms(listing)}"
    return history.file.run(lambda database: Games.of_query(database, query), cancelled=cancelled)


def _terms(listing: Listing) -> str:
    """A ranking turns round only within each standing, so a game that was cut short never heads it."""
    order = listing.order
    way = "DESC" if order.descending else "ASC"
    if figure := _RANKINGS.get(order.key):
        ranked = f"CASE WHEN result IN ('won', 'lost') THEN {figure} END"
        return f"{_STANDING}, {ranked} {way} NULLS LAST, number DESC"
    return ", ".join(f"{term} {way}" for term in [*_PLAIN_ORDERS[order.key], *listing.selection.sequence])
