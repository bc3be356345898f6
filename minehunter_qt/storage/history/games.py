"""Every game that was played: a summary for statistics, and the whole record for its replay."""

from __future__ import annotations

import sqlite3
import zlib
from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from functools import reduce
from pathlib import Path
from typing import NamedTuple

from minehunter_qt.engine.cancelling import Cancelled, never
from minehunter_qt.engine.clicks import mines_flagged
from minehunter_qt.engine.game import Game, Origin, Record
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.metrics import measure
from minehunter_qt.engine.position import Status
from minehunter_qt.storage.formats.identity import fingerprint, joined
from minehunter_qt.storage.formats.record import decode, encode
from minehunter_qt.storage.history.database import HistoryFile

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
# A game on a board from a file is neither: its mines may have been seen.
PLAYED_HERE, PLAYED_ELSEWHERE = "origin != 'imported' AND origin != 'elsewhere'", "origin = 'elsewhere'"


class Result(StrEnum):
    """How a game in the history ended."""

    WON = "won"
    LOST = "lost"
    ABANDONED = "abandoned"


class DamagedGameError(ExplainedError):
    """One game cannot be read, though the history can."""


class Entry(NamedTuple):
    """A game's row of the games table, and its record as it is stored."""

    row: dict[str, object]
    data: bytes

    @classmethod
    def of(cls, whole: Record, player: str, cancelled: Cancelled = never) -> Entry:
        """Up to its first ending, or else as abandoned."""
        game, result = Game.until_first_ending(whole, cancelled), Result.ABANDONED
        if game.ending:
            result = Result.WON if game.ending.status is Status.WON else Result.LOST
        record = whole.until(game.ending)
        header, metrics = record.header, measure(game, record.time_ms)
        origin = Origin.IMPORTED if header.needs else header.origin  # Practice never counts, retried or not.
        row = {
            "id": header.id,
            "date_ms": (header.date - EPOCH) // timedelta(milliseconds=1),
            "player": player.encode(errors="replace").decode(),  # SQLite refuses a lone surrogate.
            "level": str(header.level),
            "height": header.level.rows,
            "width": header.level.columns,
            "mines": header.level.mines,
            "mode": header.mode.value,
            "origin": "elsewhere" if header.recorded_by else origin.value,
            "assisted": record.is_assisted,
            "result": result.value,
            "time_ms": record.time_ms,
            "three_bv": metrics.three_bv,
            "solved": metrics.solved,
            "clicks": metrics.clicks,
            "flags": mines_flagged(record.moves, record.layout),
            "fingerprint": fingerprint(record),
        }
        return cls(row, zlib.compress(encode(record)))


class History:
    """The games that have ended. Safe in any thread, and beside other running copies.

    Nothing is opened until a method is called. Each may wait for the disk or for another copy, and raises
    ExplainedError if it fails.
    """

    def __init__(self, data_folder: Path) -> None:
        self._notices: deque[Message] = deque()
        self.file = HistoryFile(data_folder / "history.sqlite3", self._notices.append)
        # Between `finish_upgrade` and other threads. The progress is the games done, and all the games.
        self.upgrade_progress: tuple[int, int] | None = None
        self.is_upgrade_paused = False

    def add(self, record: Record, player: str = "") -> None:
        self.add_all([Entry.of(record, player)])

    def add_all(self, entries: Sequence[Entry]) -> int:
        """All or none. Returns how many were new.

        An imported game that is here already is merged with its copy. Any other known id changes nothing.
        """

        def insert(database: sqlite3.Connection) -> int:
            count = 0
            for entry in entries:
                row, data = entry
                if row["origin"] == "elsewhere" and merge_copies(database, row["fingerprint"], entry):
                    continue
                statement = f"INSERT OR IGNORE INTO games ({', '.join(row)}) VALUES (:{', :'.join(row)})"
                if (added := database.execute(statement, row)).rowcount:
                    database.execute("INSERT OR REPLACE INTO records VALUES (?, ?)", (added.lastrowid, data))
                    merge_copies(database, row["fingerprint"])
                    count += 1
            return count

        return self.file.run(insert, create=True)

    def load(self, game_id: str) -> Record | None:
        rows = self.file.rows("SELECT data FROM games JOIN records USING (number) WHERE id = ?", [game_id])
        return unpack(rows[0][0]) if rows else None

    def own_games(self) -> list[str]:
        """The ids of those that were played here, the latest first."""
        query = f"SELECT id FROM games WHERE {PLAYED_HERE} ORDER BY number DESC"
        return [str(game_id) for (game_id,) in self.file.rows(query)]

    def count_wins(self, most: int) -> int:
        """The wins of every kind, imported too, up to `most`."""
        query = "SELECT count(*) FROM (SELECT 1 FROM games WHERE result = 'won' LIMIT ?)"
        return int(self.file.rows(query, [most])[0][0])

    def imported_players(self) -> set[str]:
        query = f"SELECT DISTINCT player FROM games WHERE {PLAYED_ELSEWHERE}"
        return {str(player) for (player,) in self.file.rows(query)}

    def contains(self, game_id: str) -> bool:
        return bool(self.file.rows("SELECT 1 FROM games WHERE id = ?", [game_id]))

    def rename(self, names: Mapping[str, str]) -> None:
        """Give games their players' names, by id. Games that are not here are passed over."""
        statement = "UPDATE games SET player = :name WHERE id = :id AND player != :name"
        rows = [{"id": game_id, "name": name} for game_id, name in names.items()]
        self.file.run(lambda database: database.executemany(statement, rows).rowcount)

    def clear(self, cancelled: Cancelled = never) -> None:
        """Forget every game, or none if it raises CancelledError."""

        def delete(database: sqlite3.Connection) -> None:
            # With a condition SQLite deletes row by row, and so can be interrupted.
            database.execute("DELETE FROM records WHERE true")
            database.execute("DELETE FROM games WHERE true")
            database.commit()
            with suppress(sqlite3.OperationalError):  # The games are gone, even if the space is not freed.
                database.execute("VACUUM")

        self.file.run(delete, cancelled=cancelled)

    def take_notices(self) -> list[Message]:
        """What the player should be told, each thing once: that a damaged file was set aside."""
        notices = []
        with suppress(IndexError):
            while True:
                notices.append(self._notices.popleft())
        return notices


def merge_copies(database: sqlite3.Connection, fingerprint: object, *arrivals: Entry) -> bool:
    """Fold a game's imported copies into the one that was played here, or else into the first.

    Says whether the history has the game. Games that were played here are never merged with each other.
    """
    query = """
        SELECT number, origin IS 'elsewhere' AS is_imported, CAST(player AS TEXT), data
        FROM games LEFT JOIN records USING (number) WHERE fingerprint = ? ORDER BY is_imported, number
    """
    if not (rows := database.execute(query, [fingerprint]).fetchall()):
        return False
    number, is_imported, name, _ = rows[0]
    imported = [row for row in rows if row[1]]
    copies = [*(row[2:] for row in imported), *((str(row["player"]), data) for row, data in arrivals)]
    if not is_imported:
        if not name and (name := next((player for player, _ in copies if player), None)):
            database.execute("UPDATE games SET player = ? WHERE number = ?", [name, number])
    elif len(set(copies)) > 1:
        _rewrite(database, number, copies)
    for table in ("records", "games"):
        doubles = [row[:1] for row in imported if row[0] != number]
        database.executemany(f"DELETE FROM {table} WHERE number = ?", doubles)
    return True


def _rewrite(database: sqlite3.Connection, number: int, copies: Sequence[tuple[str, bytes]]) -> None:
    records = []
    for player, data in copies:
        with suppress(DamagedGameError):
            record = unpack(data)
            records.append(replace(record, header=replace(record.header, player=player or "")))
    if records:
        record = reduce(joined, records)
        row, data = Entry.of(record, record.header.player)
        changes = ", ".join(f"{column} = :{column}" for column in row if column not in ("id", "fingerprint"))
        database.execute(f"UPDATE games SET {changes} WHERE number = {number}", row)
        database.execute("INSERT OR REPLACE INTO records VALUES (?, ?)", (number, data))


def unpack(data: bytes) -> Record:
    try:
        return decode(zlib.decompress(data))
    except (zlib.error, TypeError, ExplainedError) as error:
        raise DamagedGameError(Message("History", "The history's copy of this game is damaged.")) from error
