"""The history in a backup: taking a copy, checking one that came from elsewhere, and merging it."""

from __future__ import annotations

import os
import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from minehunter_qt.engine.cancelling import stop_if
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.storage import saves
from minehunter_qt.storage.backup.archive import HISTORY, damaged, too_large
from minehunter_qt.storage.backup.order import interleaved
from minehunter_qt.storage.backup.work import Work
from minehunter_qt.storage.formats.record import latest_format
from minehunter_qt.storage.history import schema
from minehunter_qt.storage.history.games import History, merge_copies
from minehunter_qt.storage.history.statistics import whole_numbers
from minehunter_qt.storage.history.upgrade import REST_SECONDS, finish_upgrade
from minehunter_qt.storage.journal import NEWER, NewerVersionError

MOST_GAMES = 1_000_000

_SECONDS_A_BATCH = 0.5
_FIRST_LINE_BYTES = 64
_MOST_ZLIB_RATIO = 1032
_TOO_MANY = Message("Backup", "It is over the limit of {limit} games.").format(limit=MOST_GAMES)


def _texts(*columns: str) -> str:
    return ", ".join(f"substr(ifnull(CAST({each} AS TEXT), ''), 1, 64)" for each in columns)


# Analyses do not travel: the coach makes them again, and so need not trust them.
_TEXTS = ("id", "fingerprint", "player", "level", "mode", "origin", "result")
_NUMBERS = ("date_ms", "height", "width", "mines", "assisted", "time_ms", "three_bv", "solved", "clicks")
_COLUMNS = ("number", *_TEXTS, *_NUMBERS, "flags")
_INSERT = f"INSERT OR IGNORE INTO games ({', '.join(_COLUMNS)}) VALUES ({', '.join('?' * len(_COLUMNS))})"
_GAME = f"""
    SELECT {_texts(*_TEXTS)}, {whole_numbers(*_NUMBERS)}, ifnull(CAST(flags AS INTEGER), -1),
        ifnull(CAST(data AS BLOB), x'')
    FROM games LEFT JOIN records USING (number) WHERE games.rowid = ?
"""
_LIST = f"""
    SELECT {_texts("id", "fingerprint")}, origin IS 'elsewhere', {whole_numbers("date_ms")}, rowid
    FROM games ORDER BY rowid
"""


def copy_history(history: History, folder: Path, work: Work) -> History:
    """The history as it is at one moment, without the pages that deleted games were on."""
    copy = History(folder)

    def vacuum(database: sqlite3.Connection) -> None:
        copy.file.path.unlink(missing_ok=True)  # A second try follows if the history is found damaged.
        database.execute("VACUUM INTO CAST(? AS TEXT)", [os.fsencode(copy.file.path)])

    history.file.run(vacuum, cancelled=work.cancelled)
    return copy


def dates_of(history: History, work: Work) -> dict[str, int]:
    """When each game was begun, in milliseconds, by id."""
    query = f"SELECT {_texts('id')}, {whole_numbers('date_ms')} FROM games"
    return dict(history.file.rows(query, cancelled=work.cancelled))


def check_game_count(count: int) -> None:
    if count > MOST_GAMES:
        raise ExplainedError(_TOO_MANY)


def check_history(copy: History, work: Work) -> None:
    """Read all of a history from elsewhere, and bring it to the latest version. Raises ExplainedError."""
    work.count(0)
    with _opened(copy, work) as database:
        if schema.version_of(database) > schema.latest_version():
            raise NewerVersionError(NEWER)
        # These would run the file's own SQL.
        programs = database.execute("SELECT type, name FROM sqlite_master WHERE type IN ('trigger', 'view')")
        for kind, name in programs.fetchall():
            quoted = str(name).replace('"', '""')
            database.execute(f'DROP {kind} "{quoted}"')
        faults = database.execute(f"PRAGMA quick_check({MOST_GAMES})")
        if any(not fault.startswith(("ok", "NULL value")) for (fault,) in faults):  # A cell can be mended.
            raise damaged(HISTORY)
        (count,) = database.execute("SELECT count(*) FROM games").fetchone()
        check_game_count(count)
        work.count(count)
        for (data,) in database.execute("SELECT ifnull(CAST(data AS BLOB), x'') FROM records"):
            _check_record(data)
            work.advance()
    with _as_damage(work):
        upgrade(copy, work)
    if copy.take_notices():  # It was set aside.
        raise damaged(HISTORY)
    with _opened(copy, work) as database:
        database.execute(_GAME, [0])


def upgrade(history: History, work: Work) -> None:
    def cancelled() -> bool:
        work.done, work.due = history.upgrade_progress or (0, 0)
        return work.cancelled()

    finish_upgrade(history, cancelled)


class HistoryMerge:
    """Adds a checked copy's games to the history, each in its place among those that are here.

    Streaks follow the games' numbers, so every game from the first new one on gets a new number. The latest
    goes first, which leaves the order right after each batch, and for any game that ends meanwhile.
    """

    def __init__(self, history: History, copy: History, work: Work) -> None:
        self._history, self._copy, self._work = history, copy, work
        self._due: list[tuple[int, str, int | None]] | None = None  # a number, an id, and any row of the copy
        self._imported: set[str] = set()  # the fingerprints of those that were imported here

    def run(self) -> None:
        with _opened(self._copy, self._work) as self._source:
            self._offered = self._source.execute(_LIST).fetchall()
            while self._due is None or self._due:
                self._work.tally.games += self._history.file.run(self._write_batch, create=True)
                time.sleep(REST_SECONDS if self._due else 0)

    def _write_batch(self, database: sqlite3.Connection) -> int:
        if self._due is None:
            self._due = self._plan(database)
            self._work.count(len(self._due))
        added, deadline = 0, time.monotonic() + _SECONDS_A_BATCH
        while self._due:
            number, game_id, row = self._due.pop()
            if row is None:
                _renumber(database, game_id, number)
            else:
                added += self._insert(database, row, number)
            self._work.advance()
            if time.monotonic() >= deadline:
                break
        return added

    def _plan(self, database: sqlite3.Connection) -> list[tuple[int, str, int | None]]:
        here = database.execute(_LIST).fetchall()
        is_imported_here = {game_id: is_imported for game_id, _, is_imported, *_ in here}
        fingerprints = {fingerprint for _, fingerprint, *_ in here} - {""}
        self._imported = {fingerprint for _, fingerprint, is_imported, *_ in here if is_imported} - {""}
        new, offered = {}, {}
        for game_id, fingerprint, is_imported, date_ms, row in self._offered:
            stop_if(self._work.cancelled)
            if is_imported_here.get(game_id) != is_imported:
                if is_imported and (game_id in is_imported_here or fingerprint in fingerprints):
                    continue  # It is a replay of a game that is here.
                new[game_id] = row
            offered[game_id] = date_ms
        own = {game_id: date_ms for game_id, _, _, date_ms, _ in here if game_id not in new}
        order = interleaved(own, offered)
        first = next((place for place, game_id in enumerate(order) if game_id in new), len(order))
        numbered = enumerate(order[first:], here[-1][-1] + 1 if here else 1)
        return [(number, game_id, new.get(game_id)) for number, game_id in numbered]

    def _insert(self, database: sqlite3.Connection, row: int, number: int) -> int:
        with _as_damage(self._work):  # Or our own history would be blamed, and set aside.
            game_id, fingerprint, *cells, data = self._source.execute(_GAME, [row]).fetchone()
        if self._imported:  # The game itself takes the place of its imported replay.
            replay = "FROM games WHERE id = ? AND origin = 'elsewhere'"
            database.execute(f"DELETE FROM records WHERE number = (SELECT number {replay})", [game_id])
            database.execute(f"DELETE {replay}", [game_id])
        if added := database.execute(_INSERT, [number, game_id, fingerprint, *cells]).rowcount:
            database.execute("INSERT OR REPLACE INTO records VALUES (?, ?)", [number, data])
            if fingerprint in self._imported:
                merge_copies(database, fingerprint)
        return added


def _renumber(database: sqlite3.Connection, game_id: str, number: int) -> None:
    old = "SELECT number FROM games WHERE id = :id"
    for table in ("records", "analyses", "games"):
        database.execute(
            f"UPDATE {table} SET number = :to WHERE number = ({old})", {"id": game_id, "to": number}
        )


def _check_record(data: bytes) -> None:
    """A damaged one passes, as it does in the history that it came from."""
    could_be_huge = len(data) * _MOST_ZLIB_RATIO > saves.MOST_BYTES
    with suppress(zlib.error):
        text = zlib.decompressobj().decompress(
            data, saves.MOST_BYTES + 1 if could_be_huge else _FIRST_LINE_BYTES
        )
        if len(text) > saves.MOST_BYTES:
            raise too_large(saves.MOST_BYTES)
        latest_format().version_in(text[:_FIRST_LINE_BYTES])


@contextmanager
def _opened(copy: History, work: Work) -> Iterator[sqlite3.Connection]:
    with _as_damage(work), closing(sqlite3.connect(copy.file.path)) as database:
        database.text_factory = lambda data: data.decode(errors="replace")
        database.set_progress_handler(work.cancelled, 10_000)
        database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, saves.MOST_BYTES)
        database.execute("PRAGMA trusted_schema = OFF")
        database.execute("PRAGMA cell_size_check = ON")
        database.execute("PRAGMA journal_mode = MEMORY")  # A full disk must not pass for damage.
        yield database


@contextmanager
def _as_damage(work: Work) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, UnicodeDecodeError) as error:  # SQLite's complaint may quote a garbled name.
        stop_if(work.cancelled)
        raise damaged(HISTORY) from error
