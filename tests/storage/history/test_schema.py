"""The upgrade path, with steps that stand in for those of later releases."""

import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext
from pathlib import Path
from threading import Barrier

import pytest

from minehunter_qt.engine.cancelling import CancelledError
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.storage.history import database, schema
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.history.statistics import overview
from tests.histories import fill, played

SAMPLES = Path(__file__).parents[2] / "samples"
LATEST = schema.latest_version()


def add_column(connection):
    connection.execute("ALTER TABLE games ADD COLUMN upgrades INTEGER NOT NULL DEFAULT 0")


def count_upgrade(connection):
    connection.execute("UPDATE games SET upgrades = upgrades + 1")


@pytest.fixture
def history(tmp_path):
    shutil.copy(SAMPLES / f"history-v{LATEST}.sqlite3", tmp_path / "history.sqlite3")
    return History(tmp_path)


@pytest.fixture
def release(monkeypatch):
    def release(*steps):
        monkeypatch.setattr(schema, "STEPS", schema.STEPS | dict(enumerate(steps, LATEST + 1)))

    return release


def query(history, sql):
    with closing(sqlite3.connect(history.file.path)) as connection:
        return connection.execute(sql).fetchall()


def contents(history):
    return [
        query(history, sql) for sql in ("PRAGMA user_version", "SELECT * FROM games", "SELECT * FROM records")
    ]


def assert_upgraded_once(history, before):
    _, games, records = before
    assert contents(history) == [[(LATEST + 2,)], [(*game, 1) for game in games], records]
    assert not list(history.file.path.parent.glob("*damaged*"))


def test_the_steps_are_numbered_in_order_and_each_version_has_a_sample():
    assert list(schema.STEPS) == list(range(1, LATEST + 1))
    assert all((SAMPLES / f"history-v{version}.sqlite3").exists() for version in schema.STEPS)


def test_an_old_history_takes_each_missing_step_once(history, release):
    before, record = contents(history), history.load("won")
    release(add_column, count_upgrade)
    assert history.load("won") == history.load("won") == record
    assert_upgraded_once(history, before)
    assert history.take_notices() == []


def test_a_new_history_has_the_tables_of_an_upgraded_one(history, release, tmp_path):
    release(add_column, count_upgrade)
    both = (history, History(tmp_path / "new"))
    for each in both:
        each.add(played("a"))
    for sql in ("PRAGMA table_info(games)", "PRAGMA index_list(games)", "PRAGMA table_info(records)"):
        assert query(both[0], sql) == query(both[1], sql)


@pytest.mark.parametrize(
    "step",
    [
        lambda connection: connection.execute("UPDATE games SET nonsense = 1"),
        lambda connection: connection.executescript("DELETE FROM games"),
        lambda connection: connection.commit(),
    ],
    ids=["fails", "runs a script", "commits"],
)
def test_a_faulty_step_changes_nothing_and_sets_nothing_aside(history, release, step):
    before = history.file.path.read_bytes()
    release(add_column, step)
    with pytest.raises(ExplainedError, match="cannot be upgraded, and was left alone"):
        history.add(played("a"))
    assert (history.file.path.read_bytes(), history.take_notices()) == (before, [])


def test_a_cancelled_upgrade_changes_nothing(history, release):
    fill(history, 5000)
    before, answers = contents(history), iter([False, False])
    release(add_column, count_upgrade)
    with pytest.raises(CancelledError):
        overview(history, cancelled=lambda: next(answers, True))
    assert contents(history) == before


@pytest.mark.parametrize("has_lock_file", [True, False])
def test_copies_that_start_together_upgrade_it_once(history, release, monkeypatch, has_lock_file):
    before, together = contents(history), Barrier(4)
    release(add_column, count_upgrade)
    if not has_lock_file:  # Then all four can find the old version before any has begun.
        upgrade = schema.upgrade
        monkeypatch.setattr(database, "lock_file", lambda *_: nullcontext())
        monkeypatch.setattr(schema, "upgrade", lambda connection: (together.wait(30), upgrade(connection)))
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(lambda _: History(history.file.path.parent).contains("won"), range(4)))
    assert_upgraded_once(history, before)


# It dies as the upgrade's Nth statement begins. With a tiny cache, changes have reached the file by then.
KILLED = """
import itertools, os, pathlib, sqlite3, sys
from minehunter_qt.storage.history import schema
from minehunter_qt.storage.history.games import History
from tests.storage.history.test_schema import LATEST, add_column, count_upgrade

schema.STEPS |= {LATEST + 1: add_column, LATEST + 2: count_upgrade}
upgrade, statements = schema.upgrade, itertools.count(1)

def upgrade_until_killed(connection):
    connection.execute("PRAGMA cache_size = 1")
    connection.set_trace_callback(lambda sql: next(statements) == int(sys.argv[2]) and os._exit(9))
    upgrade(connection)

schema.upgrade = upgrade_until_killed
History(pathlib.Path(sys.argv[1])).contains("won")
"""


@pytest.mark.parametrize("statement", range(1, 9))
def test_a_kill_at_any_statement_leaves_one_version_or_the_other(history, release, pytestconfig, statement):
    fill(history, 500)
    before = contents(history)
    command = [sys.executable, "-c", KILLED, history.file.path.parent, str(statement)]
    assert subprocess.call(command, cwd=pytestconfig.rootpath) == 9
    release(add_column, count_upgrade)
    assert history.contains("won")
    assert_upgraded_once(history, before)
