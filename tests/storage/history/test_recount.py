import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from minehunter_qt.engine.cancelling import CancelledError
from minehunter_qt.storage.history import recount
from minehunter_qt.storage.history.csv_export import export_csv
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.history.recount import recount_all, recount_some
from tests.histories import add_as_version_1, played, with_early_flags

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture
def history(tmp_path):
    shutil.copy(SAMPLES / "history-v1.sqlite3", tmp_path / "history.sqlite3")
    return History(tmp_path)


def query(history, sql):
    with closing(sqlite3.connect(history.file.path)) as database:
        return database.execute(sql).fetchall()


def counts(history, game_id):
    return query(history, f"SELECT clicks, flags FROM games WHERE id = '{game_id}'")[0]


def test_the_released_history_is_upgraded_whole(history):
    games, records = (query(history, f"SELECT * FROM {table}") for table in ("games", "records"))
    recount_all(history)
    assert [game[:-1] for game in query(history, "SELECT * FROM games")] == [(*game, 0) for game in games]
    assert query(history, "SELECT * FROM records") == records


def test_the_upgrade_reads_no_game_and_the_recount_then_takes_the_latest_first(history, monkeypatch):
    add_as_version_1(history, with_early_flags(played("toggled"), 24))
    add_as_version_1(history, with_early_flags(played("flagged"), 1))
    assert history.contains("won") and counts(history, "toggled") == (26 + 24, None)
    monkeypatch.setattr(recount, "GAMES_A_BATCH", 2)
    assert recount_some(history)
    assert [counts(history, game) for game in ("toggled", "flagged", "won")] == [(26, 0), (27, 1), (26, None)]


def test_a_cancelled_recount_goes_on_later(history):
    with pytest.raises(CancelledError):
        recount_all(history, lambda: True)
    assert (recount_some(history), recount_some(history)) == (True, False)


def test_a_damaged_game_keeps_its_count_and_is_not_tried_again(history):
    history.file.run(lambda database: database.execute("UPDATE records SET data = x'00' WHERE number = 1"))
    history.file.run(lambda database: database.execute("DELETE FROM records WHERE number = 2"))
    recount_all(history)
    assert [counts(history, game) for game in ("won", "lost", "abandoned")] == [(26, -1), (2, -1), (1, 0)]


def test_an_export_has_the_corrected_counts(history, tmp_path):
    add_as_version_1(history, with_early_flags(played("toggled"), 24))
    export_csv(history, tmp_path / "a.csv")
    assert '"26","76.9","toggled"' in (tmp_path / "a.csv").read_text("utf-8")
