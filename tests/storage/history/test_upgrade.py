"""The step to version 4, which reads every older game. Its merging of doubles is in test_doubles.py."""

import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from threading import Event

import pytest

from minehunter_qt.engine.cancelling import CancelledError, never
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.storage.history import upgrade
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.history.upgrade import finish_upgrade
from tests.histories import as_version_1, played, with_early_flags

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture
def history(tmp_path, monkeypatch):
    """Eight games of version 1, which take four batches."""
    monkeypatch.setattr(upgrade, "GAMES_A_BATCH", 2)
    history = History(tmp_path)
    toggled, flagged = with_early_flags(played("toggled"), 24), with_early_flags(played("flagged"), 1)
    as_version_1(history, played("plain"), toggled, flagged)
    return history


@pytest.fixture
def before_each_game(monkeypatch):
    """Has a function called with the count of the games that were read so far. Returns their list."""
    read, unpack = [], upgrade.unpack

    def install(act=lambda count: None):
        monkeypatch.setattr(
            upgrade, "unpack", lambda data: (act(len(read)), read.append(data), unpack(data))[2]
        )
        return read

    return install


def query(history, sql):
    with closing(sqlite3.connect(history.file.path)) as database:
        return database.execute(sql).fetchall()


def counts(history, game_id):
    return query(history, f"SELECT clicks, flags FROM games WHERE id = '{game_id}'")[0]


def state(history):
    """Its version, and how many of its games are done."""
    return query(history, "SELECT user_version, count(fingerprint) FROM games, pragma_user_version")[0]


def assert_upgraded(history, games=8):
    assert state(history) == (5, games)
    assert [counts(history, game) for game in ("toggled", "flagged", "won")] == [(26, 0), (27, 1), (26, 0)]


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_a_released_history_is_upgraded_whole(history, version):
    shutil.copy(SAMPLES / f"history-v{version}.sqlite3", history.file.path)
    games, records = (query(history, f"SELECT * FROM {table}") for table in ("games", "records"))
    finish_upgrade(history, never)
    assert state(history) == (5, len(games))
    upgraded = [game[: 18 if version >= 3 else 17] for game in query(history, "SELECT * FROM games")]
    assert upgraded == [(*game, 0) if version == 1 else game for game in games]
    assert query(history, "SELECT * FROM records") == records


def test_games_are_added_and_looked_up_without_waiting_for_it(history, before_each_game):
    read = before_each_game()
    history.add(record := played("new", time_ms=777))
    assert (history.load("new"), history.contains("won"), read, state(history)) == (record, True, [], (3, 1))
    finish_upgrade(history, never)
    assert_upgraded(history, 9)


def test_a_stopped_upgrade_keeps_its_batches_and_goes_on_from_there(history, before_each_game):
    read = before_each_game()
    with pytest.raises(CancelledError):
        finish_upgrade(history, lambda: len(read) == 3)
    assert (state(history), history.upgrade_progress) == ((3, 2), (2, 8))
    finish_upgrade(history, never)
    assert_upgraded(history)
    assert (len(read), history.upgrade_progress) == (3 + 6, None)


def test_a_slow_batch_ends_early(history, before_each_game, monkeypatch):
    monkeypatch.setattr(upgrade, "_SECONDS_A_BATCH", 0)
    read = before_each_game()
    with pytest.raises(CancelledError):
        finish_upgrade(history, lambda: len(read) == 2)
    assert state(history) == (3, 1)


def test_a_failure_keeps_the_batches_before_it(history, monkeypatch):
    def merge(database, _):
        if history.upgrade_progress[0]:
            raise sqlite3.OperationalError("disk I/O error")

    with monkeypatch.context() as patch, pytest.raises(ExplainedError, match="cannot be used"):
        patch.setattr(upgrade, "merge_copies", merge)
        finish_upgrade(history, never)
    assert (state(history), history.take_notices()) == ((3, 2), [])
    finish_upgrade(history, never)
    assert_upgraded(history)


# It dies in its second batch. With a tiny cache, that batch's changes have reached the file by then.
KILLED = """
import os, pathlib, sys
from minehunter_qt.storage.history import upgrade
from minehunter_qt.storage.history.games import History

history = History(pathlib.Path(sys.argv[1]))
upgrade.GAMES_A_BATCH = 2

def merge(database, _):
    database.execute("PRAGMA cache_size = 1")
    database.execute("SELECT * FROM games, records").fetchall()
    if history.upgrade_progress[0]:
        os._exit(9)

upgrade.merge_copies = merge
upgrade.finish_upgrade(history, lambda: False)
"""


def test_a_kill_keeps_the_batches_before_it(history, pytestconfig):
    command = [sys.executable, "-c", KILLED, history.file.path.parent]
    assert subprocess.call(command, cwd=pytestconfig.rootpath) == 9
    assert state(history) == (3, 2)
    finish_upgrade(history, never)
    assert_upgraded(history)


def test_copies_share_the_work(history, before_each_game):
    read = before_each_game()
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda _: finish_upgrade(History(history.file.path.parent), never), range(3)))
    assert_upgraded(history)
    assert len(read) == 8


def test_a_pause_stops_it_at_the_next_game_and_leaves_the_history_free(history, before_each_game):
    has_paused = Event()

    def pause(count):
        if count == 2:
            history.is_upgrade_paused = True
            has_paused.set()

    read = before_each_game(pause)
    with ThreadPoolExecutor(1) as pool:
        upgrading = pool.submit(finish_upgrade, history, never)
        try:
            assert has_paused.wait(30)
            history.add(played("new", time_ms=777))
            assert (len(read), state(history)) == (3, (3, 3))
        finally:
            history.is_upgrade_paused = False
        upgrading.result()
    assert_upgraded(history, 9)


def test_a_pause_holds_nobody_up_once_it_is_done(history):
    finish_upgrade(history, never)
    history.is_upgrade_paused, answers = True, iter([False] * 5)
    finish_upgrade(history, lambda: next(answers, True))


def test_a_damaged_game_keeps_its_count_and_is_not_tried_again(history):
    history.file.run(lambda database: database.execute("UPDATE records SET data = x'00' WHERE number = 1"))
    history.file.run(lambda database: database.execute("DELETE FROM records WHERE number = 2"))
    finish_upgrade(history, never)
    assert [counts(history, game) for game in ("won", "lost", "abandoned")] == [(26, -1), (2, -1), (1, 0)]
    assert state(history) == (5, 8)
