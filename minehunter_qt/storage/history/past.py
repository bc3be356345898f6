"""The player's earlier wins, for a new one to be compared with."""

from __future__ import annotations

import sqlite3
from statistics import median
from typing import NamedTuple

from minehunter_qt.engine.game import Record
from minehunter_qt.storage.history.games import PLAYED_HERE, History
from minehunter_qt.storage.history.statistics import whole_numbers

# Few enough that "usual" keeps up with a player who improves.
RECENT_WINS = 20
_WINS = f"FROM games WHERE level = :level AND result = 'won' AND {PLAYED_HERE} AND id != :id"
_RECENT_TIMES = f"""
    SELECT {whole_numbers("time_ms")} {_WINS} AND mode = :mode AND assisted <= :assisted
    ORDER BY number DESC LIMIT {RECENT_WINS}
"""


class Past(NamedTuple):
    """How many other wins a level has, and the times of the latest that are fair to compare with."""

    wins: int
    times_ms: list[int]

    @property
    def usual_ms(self) -> float | None:
        return median(self.times_ms) if self.times_ms else None


def past_of(history: History, win: Record) -> Past:
    """A win without help is compared only with others like it. Raises ExplainedError."""
    header = win.header
    game = {
        "id": header.id,
        "level": str(header.level),
        "mode": header.mode.value,
        "assisted": win.is_assisted,
    }

    def read(database: sqlite3.Connection) -> Past:
        (wins,) = database.execute(f"SELECT count(*) {_WINS}", game).fetchone()
        return Past(wins, [time_ms for (time_ms,) in database.execute(_RECENT_TIMES, game)])

    return history.file.run(read)
