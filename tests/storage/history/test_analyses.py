"""Keeping each game's analysis, and the daily sums behind the plots."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from minehunter_qt.engine.cancelling import CancelledError, never
from minehunter_qt.engine.game import Origin
from minehunter_qt.engine.levels import EASY
from minehunter_qt.solver.coach.analyse import analyse
from minehunter_qt.solver.logic.budget import TooComplexError
from minehunter_qt.storage.formats.export import as_imported
from minehunter_qt.storage.history import analyses as module
from minehunter_qt.storage.history.analyses import Analyses, Backlog
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.history.periods import all_series
from minehunter_qt.storage.history.statistics import Kind
from tests.histories import played

SAMPLES = Path(__file__).parents[2] / "samples"
MONDAY = datetime(2026, 3, 2, 12, tzinfo=UTC)


def on(day, record):
    return replace(record, header=replace(record.header, date=MONDAY + timedelta(days=day)))


@pytest.fixture
def history(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "_GAMES_A_BATCH", 2)
    history = History(tmp_path)
    for day in range(6):
        history.add(on(day, played(f"day-{day}", time_ms=5000 + day)))
    return history


def watched(history, version=1, most=100, act=lambda _: None):
    """Its analyses, and the ids of the games that are analysed."""
    seen = []

    def spy(record, cancelled):
        act(record.header.id)
        seen.append(record.header.id)
        return analyse(record, cancelled)

    return Analyses(history, spy, version, most), seen


def finish(analyses):
    while (backlog := analyses.backlog(never)).due:
        analyses.analyse_batch(never)
    return backlog


def change(history, statement):
    with closing(sqlite3.connect(history.file.path)) as database, database:
        database.execute(statement)


def test_each_game_is_analysed_once_for_a_version_the_latest_first(history):
    for version, count in ((1, 6), (1, 0), (2, 6), (1, 6)):
        analyses, seen = watched(history, version)
        finish(analyses)
        assert seen == [f"day-{5 - n}" for n in range(count)]
    assert [game.analysis for game in analyses.latest(never)] == [
        analyse(history.load(game_id)) for game_id in seen
    ]


def test_only_the_latest_games_are_pressing(history):
    analyses, _ = watched(history, most=3)
    analyses.analyse_batch(never)
    assert analyses.backlog(never) == Backlog(4, 0, True)
    analyses.analyse_batch(never)
    assert analyses.backlog(never) == Backlog(2, 0, False)
    assert [game.id for game in analyses.latest(never)] == ["day-5", "day-4", "day-3"]


def test_a_cancelled_run_goes_on_where_it_stopped(history):
    analyses, seen = watched(history)
    analyses.analyse_batch(never)
    with pytest.raises(CancelledError):
        analyses.analyse_batch(lambda: True)
    finish(analyses)
    assert len(seen) == len(set(seen)) == 6


def test_a_damaged_or_too_complex_game_is_skipped_and_counted(history):
    def act(game_id):
        if game_id == "day-3":
            raise TooComplexError

    change(history, "UPDATE records SET data = CAST(x'ff' AS TEXT) WHERE number = 1")
    change(history, "DELETE FROM records WHERE number = 2")
    analyses, _ = watched(history, act=act)
    assert finish(analyses) == Backlog(0, 3, False) and len(analyses.latest(never)) == 3


def test_a_damaged_analysis_is_made_again(history):
    analyses, seen = watched(history)
    finish(analyses)
    change(history, "UPDATE analyses SET data = 'junk' WHERE number = 2")
    assert len(analyses.latest(never)) == 5
    finish(analyses)
    assert (len(analyses.latest(never)), seen[6:]) == (6, ["day-1"])


def test_an_analysis_is_not_given_to_a_game_that_took_its_place(history):
    def act(game_id):
        if game_id == "day-4":
            history.clear()
            for number in range(6):
                history.add(played(f"new-{number}", "lost"))

    analyses, _ = watched(history, act=act)
    analyses.analyse_batch(never)
    assert (analyses.backlog(never).due, analyses.latest(never)) == (6, [])


def test_the_plots_go_by_days_and_then_by_weeks_and_follow_every_change(history):
    history.add(on(5, played("lost", "lost")))
    history.add(on(5, played("helped", time_ms=1, hint=True)))
    history.add(on(5, played("from-a-file", origin=Origin.IMPORTED)))
    (series,) = all_series(history, never)
    assert (series.kind, series.is_by_day, series.clean_wins, len(series.periods)) == (Kind(EASY), True, 6, 6)
    assert series.periods[-1] == (MONDAY + timedelta(days=5), 5005, 2 / 3, None)

    history.add(on(28, played("late", time_ms=9000)))
    history.add(on(1, as_imported(played("theirs", time_ms=7))))
    finish(watched(history)[0])
    own, imported = all_series(history, never)
    assert [period.time_ms for period in own.periods] == [5002.5, 9000] and not own.is_by_day
    assert own.periods[-1].mistakes == analyse(history.load("late")).mistakes > 0
    assert (imported.is_imported, imported.periods[0].win_rate) == (True, None)
    history.clear()
    assert all_series(history, never) == history.file.rows("SELECT * FROM analyses") == []


KILLED = """
import os, pathlib, sqlite3, sys
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.history.upgrade import finish_upgrade

connect = sqlite3.connect

def connect_until_killed(place, **options):
    database = connect(place, **options)
    database.execute("PRAGMA cache_size = 1")
    database.set_trace_callback(lambda sql: "TRIGGER game_deleted" in sql and os._exit(9))
    return database

sqlite3.connect = connect_until_killed
finish_upgrade(History(pathlib.Path(sys.argv[1])), lambda: False)
"""


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
def test_a_released_history_is_diagnosed_after_a_kill_in_its_upgrade(tmp_path, release, pytestconfig):
    shutil.copy(SAMPLES / f"home-{release}/.local/share/minehunter/history.sqlite3", tmp_path)
    assert subprocess.call([sys.executable, "-c", KILLED, tmp_path], cwd=pytestconfig.rootpath) == 9
    analyses, seen = watched(history := History(tmp_path))
    assert finish(analyses) == Backlog() and history.take_notices() == []
    assert len(seen) == {"1.0.0": 7, "1.1.0": 5}[release] and analyses.latest(never)
    wins = history.file.rows(
        "SELECT count(*) FROM games WHERE result = 'won' AND NOT assisted AND origin != 'imported'"
    )
    assert [(sum(series.clean_wins for series in all_series(history, never)),)] == wins
