"""The history's tables, as the numbered steps that build them.

Step N takes a history from version N - 1 to N, so a new history and an old one end up alike. To change the
tables, add a step and a sample of the new version. Never edit a step that has been released.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import cache


def _create_tables(database: sqlite3.Connection) -> None:
    database.execute("""
        CREATE TABLE games (
            number INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            date_ms INTEGER NOT NULL,
            player TEXT NOT NULL,
            level TEXT NOT NULL,
            height INTEGER NOT NULL,
            width INTEGER NOT NULL,
            mines INTEGER NOT NULL,
            mode TEXT NOT NULL,
            origin TEXT NOT NULL,
            assisted INTEGER NOT NULL,
            result TEXT NOT NULL,
            time_ms INTEGER NOT NULL,
            three_bv INTEGER NOT NULL,
            solved INTEGER NOT NULL,
            clicks INTEGER NOT NULL
        )
    """)
    database.execute("CREATE INDEX games_by_level ON games (level, mode, assisted)")
    # The records have a table of their own, so that statistics never read past them.
    database.execute("CREATE TABLE records (number INTEGER PRIMARY KEY REFERENCES games, data BLOB NOT NULL)")


def _add_flags(database: sqlite3.Connection) -> None:
    """It reads no record, so as to be quick. Step 4 then fills the column in and corrects the clicks."""
    database.execute("ALTER TABLE games ADD COLUMN flags INTEGER")
    database.execute("CREATE INDEX games_to_recount ON games (number) WHERE flags IS NULL")
    database.execute("CREATE INDEX imported_games ON games (date_ms) WHERE origin = 'elsewhere'")


def _add_fingerprints(database: sqlite3.Connection) -> None:
    """It reads no record. Games that may be doubles are left for step 4, which merges those that are."""
    database.execute("ALTER TABLE games ADD COLUMN fingerprint TEXT")
    database.execute("CREATE INDEX games_by_fingerprint ON games (fingerprint) WHERE fingerprint IS NOT NULL")
    database.execute("""
        UPDATE games SET flags = NULL WHERE (three_bv, time_ms) IN (
            SELECT three_bv, time_ms FROM games GROUP BY three_bv, time_ms
            HAVING count(*) > 1 AND max(origin = 'elsewhere')
        )
    """)


def _end_recount(database: sqlite3.Connection) -> None:
    """From version 4, every game has its flags, its true clicks and a fingerprint, and none is a double.

    That takes too long for one transaction, so `finish_upgrade` does it in batches, and this step waits for
    the last. Meanwhile the history stays at version 3, where games can be added and looked up.
    """
    database.execute("DROP INDEX IF EXISTS games_to_recount")


# What one game adds to its day's sums. A damaged cell must not stop a write, so each is made a number.
_DAY_KEY = {
    "imported": "{0}.origin IS 'elsewhere'",
    "level": "ifnull({0}.level, '')",
    "mode": "ifnull({0}.mode, '')",
    "day": "ifnull(CAST({0}.date_ms AS INTEGER), 0) / 86400000",
}
_DAY_SUMS = {
    "games": "1",
    "date_ms": "ifnull(CAST({0}.date_ms AS REAL), 0)",
    "won": "{0}.result IS 'won'",
    "lost": "{0}.result IS 'lost'",
    "timed": "{0}.result IS 'won' AND {0}.assisted IS 0",
    "timed_ms": "({0}.result IS 'won' AND {0}.assisted IS 0) * ifnull(CAST({0}.time_ms AS REAL), 0)",
    "analysed": "ifnull({0}.mistakes, -1) >= 0",
    "mistakes": "max(ifnull(CAST({0}.mistakes AS INTEGER), 0), 0)",
}


def _add_to_days(game: str, sign: str, source: str = "") -> str:
    values = ", ".join([*_DAY_KEY.values(), *(f"{sign}({each})" for each in _DAY_SUMS.values())]).format(game)
    sums = ", ".join(f"{column} = {column} + excluded.{column}" for column in _DAY_SUMS)
    return f"""
        INSERT INTO days SELECT {values} {source} WHERE {game}.origin IS NOT 'imported'
        ON CONFLICT ({", ".join(_DAY_KEY)}) DO UPDATE SET {sums};
    """


def _add_analyses(database: sqlite3.Connection) -> None:
    """It reads no record. Triggers keep each day's sums, so that no plot has to go through the games."""
    add, take_back = _add_to_days("new", "+"), _add_to_days("old", "-")
    key, old_key = ", ".join(_DAY_KEY), ", ".join(_DAY_KEY.values()).format("old")
    for statement in (
        "ALTER TABLE games ADD COLUMN analysed INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN mistakes INTEGER",
        "CREATE INDEX games_by_analysis ON games (analysed, date_ms)",
        "CREATE INDEX games_with_evidence ON games (date_ms) WHERE mistakes >= 0",
        "CREATE INDEX skipped_games ON games (mistakes) WHERE mistakes = -1",
        "CREATE TABLE analyses (number INTEGER PRIMARY KEY REFERENCES games, data BLOB NOT NULL)",
        f"CREATE TABLE days ({key}, {', '.join(_DAY_SUMS)}, PRIMARY KEY ({key})) WITHOUT ROWID",
        _add_to_days("games", "+", "FROM games"),
        f"CREATE TRIGGER game_added AFTER INSERT ON games BEGIN {add} END",
        f"""CREATE TRIGGER game_changed
            AFTER UPDATE OF origin, level, mode, date_ms, result, assisted, time_ms, mistakes ON games
            BEGIN {take_back} {add} END""",
        f"""CREATE TRIGGER game_deleted AFTER DELETE ON games BEGIN
            {take_back}
            DELETE FROM days WHERE games = 0 AND ({key}) = ({old_key});
            DELETE FROM analyses WHERE number = old.number;
        END""",
        """CREATE TRIGGER record_replaced AFTER INSERT ON records BEGIN
            UPDATE games SET analysed = 0, mistakes = NULL WHERE number = new.number AND analysed != 0;
        END""",
    ):
        database.execute(statement)


LONG_STEP = 4
STEPS: dict[int, Callable[[sqlite3.Connection], None]] = {
    1: _create_tables,
    2: _add_flags,
    3: _add_fingerprints,
    4: _end_recount,
    5: _add_analyses,
}


def latest_version() -> int:
    return max(STEPS)


def version_of(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def columns_of(database: sqlite3.Connection) -> set[tuple[str, str]]:
    """Each with its table."""
    query = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
    return set(database.execute(query))


def columns_at(version: int) -> frozenset[tuple[str, str]]:
    """Those of a sound history of that version."""
    return _columns_after(*(STEPS[step] for step in range(1, version + 1)))


@cache  # Every connection asks.
def _columns_after(*steps: Callable[[sqlite3.Connection], None]) -> frozenset[tuple[str, str]]:
    with closing(sqlite3.Connection(":memory:")) as database:
        for step in steps:
            step(database)
        return frozenset(columns_of(database))


def upgrade(database: sqlite3.Connection) -> None:
    """Take the missing steps that are ready in one transaction, so a failure or a kill changes nothing."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        # Read with SQLite's lock held, since another copy may have upgraded the file meanwhile.
        for version in range(version_of(database) + 1, latest_version() + 1):
            if version == LONG_STEP and _has_games_to_recount(database):
                break
            database.set_authorizer(_refuse_commits)
            try:
                STEPS[version](database)
            finally:
                database.set_authorizer(None)
            database.execute(f"PRAGMA user_version = {version}")


def _has_games_to_recount(database: sqlite3.Connection) -> bool:
    query = "SELECT 1 FROM games WHERE fingerprint IS NULL OR flags IS NULL"
    return database.execute(query).fetchone() is not None


def _refuse_commits(action: int, *_: object) -> int:
    """A step that commits, as `executescript` does unasked, could leave a history between two versions."""
    return sqlite3.SQLITE_DENY if action == sqlite3.SQLITE_TRANSACTION else sqlite3.SQLITE_OK
