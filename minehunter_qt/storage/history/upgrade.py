"""The long part of the history's step to version 4, which reads every older game's record."""

from __future__ import annotations

import sqlite3
import time
from contextlib import suppress

from minehunter_qt.engine.cancelling import Cancelled, CancelledError, stop_if
from minehunter_qt.engine.clicks import count_clicks, mines_flagged
from minehunter_qt.storage.formats.identity import fingerprint
from minehunter_qt.storage.history import schema
from minehunter_qt.storage.history.games import DamagedGameError, History, merge_copies, unpack

GAMES_A_BATCH = 100
_SECONDS_A_BATCH = 1.0  # Huge games end one early, since others give up waiting for the lock.
REST_SECONDS = 0.02  # Long enough for whoever waits for the history's lock to take it.

# A game whose record cannot be read keeps its counts, and passes for no other game, nor for a no-flag one.
_UPDATE = """
    UPDATE games SET clicks = ifnull(?, clicks), flags = coalesce(?, flags, -1), fingerprint = ifnull(?, '')
    WHERE number = ?
"""


def finish_upgrade(history: History, cancelled: Cancelled) -> None:
    """Bring the history to the latest version. Raises ExplainedError or CancelledError.

    It can take minutes. Each batch is a transaction, so what is done stays done, and threads and copies
    that run this together take turns.
    """

    def advance(database: sqlite3.Connection) -> bool:
        if schema.version_of(database) >= schema.LONG_STEP:
            return False
        history.upgrade_progress = database.execute(
            "SELECT count(*), (SELECT count(*) FROM games) FROM games WHERE fingerprint IS NOT NULL"
        ).fetchone()
        return _recount_batch(database, lambda: cancelled() or history.is_upgrade_paused)

    while True:
        with suppress(CancelledError):  # A pause drops the batch, since it must not hold the lock.
            if not history.file.run(advance, cancelled=cancelled):
                history.upgrade_progress = None
                return
        time.sleep(REST_SECONDS)
        while history.is_upgrade_paused and not cancelled():
            time.sleep(REST_SECONDS)
        stop_if(cancelled)


def _recount_batch(database: sqlite3.Connection, cancelled: Cancelled) -> bool:
    """Count and fingerprint the latest games that are due, and merge their doubles. Says whether any were."""
    query = f"""
        SELECT number, data FROM games LEFT JOIN records USING (number)
        WHERE {{}} IS NULL ORDER BY number DESC LIMIT {GAMES_A_BATCH}
    """
    # Those that steps 2 and 3 marked may be miscounted or doubles, so they come first.
    due = database.execute(query.format("flags")).fetchall()
    rows, deadline = [], time.monotonic() + _SECONDS_A_BATCH
    for number, data in due or database.execute(query.format("fingerprint")).fetchall():
        stop_if(cancelled)
        rows.append((*_read_facts(data), number))
        if time.monotonic() >= deadline:
            break
    changed = database.executemany(_UPDATE, rows).rowcount
    for each in {row[2] for row in rows} - {None}:
        stop_if(cancelled)
        merge_copies(database, each)
    return changed > 0


def _read_facts(data: bytes) -> tuple[int, int, str] | tuple[None, None, None]:
    """A stored record's clicks, flags and fingerprint."""
    try:
        record = unpack(data)
    except DamagedGameError:
        return None, None, None
    return sum(count_clicks(record.moves)), mines_flagged(record.moves, record.layout), fingerprint(record)
