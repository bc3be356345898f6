import subprocess
import sys

import pytest

from minehunter_qt.engine.cancelling import never
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.storage import importer as importer_module
from minehunter_qt.storage.files import write_file
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.history.listing import Listing, list_games
from minehunter_qt.storage.history.past import past_of
from minehunter_qt.storage.history.statistics import Selection, overview
from minehunter_qt.storage.importer import Importer, Skip
from tests.community import LOSS, START, TIMESTAMP, avf, click, evf, mbf, rawvf, rmv
from tests.histories import played

IMPORTED = Selection(imported=True)


@pytest.fixture
def history(folders):
    return History(folders.data)


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "replays").mkdir()
    return folder


def wins(folder, count):
    for number in range(count):
        (folder / f"{number:03}.evf").write_bytes(evf([*START, *click(0, 0, 1000 + number)]))


def bring_in(history, *places, players=("Ann",), cancelled=never):
    importer = Importer(places)
    importer.find_players(never)
    importer.add_to(history, players, cancelled)
    return importer


def test_the_players_own_replays_come_in_with_their_dates_and_the_rest_are_accounted_for(history, folder):
    (folder / "old").mkdir()
    files = {
        "old/WON.RMV": rmv(),
        "the same.txt": rawvf(),
        "lost.evf": evf(LOSS, won=False, name=b"ann"),
        "theirs.avf": avf(name=b"Bob"),
        "cut.avf": avf()[:100],
        "false.evf": evf(LOSS),
        "board.mbf": mbf(),
        "notes.txt": b"* Beat Bob\n",
    }
    for name, data in files.items():
        (folder / name).write_bytes(data)
    importer = bring_in(history, folder, folder / "lost.evf", players={"Ann", "ann"})
    assert {name: len(files) for name, files in importer.by_player.items()} == {"Ann": 3, "ann": 1, "Bob": 1}
    assert importer.skipped == {Skip.KNOWN: 1, Skip.OTHER_PLAYER: 1, Skip.UNREADABLE: 2, Skip.NO_REPLAY: 2}
    causes = {file: str(cause) for file, cause in importer.unreadable}
    assert "cut off" in causes[str(folder / "cut.avf")] and "result" in causes[str(folder / "false.evf")]
    games = list(list_games(history, Listing(IMPORTED)))
    assert importer.added == 2 and [game.date.timestamp() for game in games] == [TIMESTAMP] * 2
    assert all(history.load(game.id).trail and not history.load(game.id).can_rank for game in games)
    assert history.imported_players() == {"Ann", "ann"}


def test_a_second_import_adds_nothing_nor_does_a_game_that_was_played_here(history, folder):
    wins(folder, 3)
    history.add(played("own"))
    write_file(folder / "own.mhreplay", played("own"))
    assert [bring_in(history, folder, players=("Ann", "")).added for _ in range(2)] == [3, 0]
    assert (overview(history).total.games, overview(history, IMPORTED).total.games) == (1, 3)


def test_imported_games_are_no_past_to_compare_a_win_with(history, folder):
    write_file(folder / "a.evf", played("elsewhere"))
    assert bring_in(history, folder, players=[""]).added == 1
    assert (past_of(history, played("own")).wins, history.own_games()) == (0, [])


def test_a_cancelled_import_keeps_the_games_so_far_and_the_next_adds_the_rest(history, folder):
    wins(folder, 70)
    importer = Importer([folder])
    importer.find_players(never)
    importer.add_to(history, ["Ann"], lambda: importer.done >= 60)
    assert importer.added == overview(history, IMPORTED).total.games == 60
    assert bring_in(history, folder).added == 10


KILLED = """
import os, pathlib, sqlite3, sys
from minehunter_qt.storage.history.games import History
from tests.storage.test_importer import bring_in

connect, inserts = sqlite3.connect, set()  # A trigger reports its statement again.

def count(sql):
    if "INTO records" in sql:
        inserts.add(sql)
    if len(inserts) == 90:
        os._exit(9)

def connect_until_killed(*arguments, **options):
    database = connect(*arguments, **options)
    database.execute("PRAGMA cache_size = 1")
    database.set_trace_callback(count)
    return database

sqlite3.connect = connect_until_killed
bring_in(History(pathlib.Path(sys.argv[1])), pathlib.Path(sys.argv[2]))
"""


def test_a_kill_in_the_middle_of_a_write_leaves_whole_games(history, folder, pytestconfig):
    wins(folder, 120)
    command = [sys.executable, "-c", KILLED, history.file.path.parent, folder]
    assert subprocess.call(command, cwd=pytestconfig.rootpath) == 9
    games = list(list_games(history, Listing(IMPORTED)))
    assert len(games) == 50 and all(history.load(game.id) for game in games)
    assert (bring_in(history, folder).added, history.take_notices()) == (70, [])


def test_the_limits_are_stated(history, folder, monkeypatch):
    for number in range(5):
        (folder / f"{number}.avf").touch()
    monkeypatch.setattr(importer_module, "MOST_LISTED", 2)
    importer = bring_in(history, folder)
    assert (len(importer.unreadable), importer.skipped[Skip.UNREADABLE]) == (2, 5)
    monkeypatch.setattr(importer_module, "MOST_FILES", 4)
    with pytest.raises(ExplainedError, match=r"over \d+ replays"):
        bring_in(history, folder)
