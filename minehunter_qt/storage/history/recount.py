"""Brings the games that an earlier release kept up to date: counts, fingerprints and doubles."""

from __future__ import annotations

import sqlite3
from collections.abc import Sequence
from contextlib import suppress

from minehunter_qt.engine.cancelling import Cancelled, never, stop_if
from minehunter_qt.engine.clicks import count_clicks, mines_flagged
from minehunter_qt.storage.formats.identity import fingerprint
from minehunter_qt.storage.history.games import DamagedGameError, Entry, History, merge_copies, unpack

GAMES_A_BATCH = 100
# A game whose record cannot be read keeps its count, and passes for no other game, nor for a no-flag one.
_UNKNOWN_FLAGS = -1

_UPDATE = """
    UPDATE games SET clicks = ifnull(?, clicks), flags = ?, fingerprint = ? WHERE number = ? AND id IS ?
"""


def recount_some(history: History, cancelled: Cancelled = never, due: str = "flags IS NULL") -> bool:
    """The latest that are due. Says whether there were any. Raises ExplainedError or CancelledError.

    The history is not held while they are counted, and what is done stays done.
    """
    query = f"""
        SELECT number, id, data FROM games LEFT JOIN records USING (number)
        WHERE {due} ORDER BY number DESC LIMIT {GAMES_A_BATCH}
    """
    rows = []
    for number, game_id, data in history.file.rows(query):
        stop_if(cancelled)
        facts: tuple[int | None, int, str] = None, _UNKNOWN_FLAGS, ""
        with suppress(DamagedGameError):
            record = unpack(data)
            flags = mines_flagged(record.moves, record.layout)
            facts = sum(count_clicks(record.moves)), flags, fingerprint(record)
        rows.append((*facts, number, game_id))

    def update(database: sqlite3.Connection) -> bool:
        changed = database.executemany(_UPDATE, rows).rowcount
        for each in {row[2] for row in rows} - {""}:
            merge_copies(database, each)
        return changed > 0

    return bool(rows) and history.file.run(update)


def recount_all(history: History, cancelled: Cancelled = never) -> None:
    while recount_some(history, cancelled):
        pass


def recount_like(history: History, entries: Sequence[Entry]) -> None:
    """Give a fingerprint to each old game that may be one of these. Most others never need one."""
    figures = ", ".join(f"({row['three_bv']}, {row['time_ms']})" for row, _ in entries)
    while recount_some(history, due=f"fingerprint IS NULL AND (three_bv, time_ms) IN (VALUES {figures})"):
        pass
