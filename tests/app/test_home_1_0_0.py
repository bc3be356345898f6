"""A whole home folder, left by playing 1.0.0 in its real window on Linux, opens with nothing lost.

Its CSV file is 1.0.0's own export, in UTC. The last win was still on its way to the history and the score
file, and an Intermediate game was unfinished.
"""

import csv
import shutil
from pathlib import Path

import pytest
from PySide6.QtWidgets import QMessageBox

from minehunter_qt.engine.game import Game
from minehunter_qt.engine.levels import INTERMEDIATE
from minehunter_qt.engine.position import Face, Status
from minehunter_qt.storage.files import read_file
from minehunter_qt.storage.history.csv_export import export_csv
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.paths import Folders
from tests.player import RIGHT

SAMPLE = Path(__file__).parents[1] / "samples" / "home-1.0.0"
STATUSES = {"won": Status.WON, "lost": Status.LOST, "abandoned": Status.PLAYING}


@pytest.fixture
def folders(folders):
    home = shutil.copytree(SAMPLE, folders.home, dirs_exist_ok=True)
    return Folders(home, home / ".config/minehunter", home / ".local/share/minehunter", folders.log)


@pytest.fixture
def player(start, qtbot):
    player = start(resume=True)
    qtbot.waitUntil(lambda: len(player.scores.standings.scores()) == 3)
    return player


def rows_of(file):
    with file.open(encoding="utf-8-sig", newline="") as lines:
        return list(csv.DictReader(lines))


def test_the_settings_and_the_unfinished_game(player):
    settings, model = player.settings, player.model
    assert (player.window.themes.choice, settings.square_size, settings.player_name) == ("dark", 31, "Zoe")
    assert (settings.level, settings.has_won) == (INTERMEDIATE, True)
    assert (model.game.header.id, model.time_ms) == ("24f9017295566d9d2da5bcc27d63c109", 2007)
    assert model.is_paused and player.face((0, 0)) is Face.FLAG
    assert not player.dialogs(QMessageBox)
    player.keys("P")
    player.click((0, 0), RIGHT)
    player.win(seconds=1)
    player.quit()
    assert 3007 in [score.time_ms for score in player.scores.standings.scores()]


def test_the_best_times_with_the_one_that_was_waiting(player, folders):
    player.quit()
    times = {(score.table, score.name, score.time_ms) for score in player.scores.standings.scores()}
    assert times == {("easy", "Zoe", 576), ("easy-no-guess", "Zoe", 487), ("beginner", "Zoe", 463)}
    assert (folders.home / ".HunterScores").read_bytes().startswith((SAMPLE / ".HunterScores").read_bytes())
    assert not any((folders.data / "pending-scores").glob("*.scores"))


def test_every_game_of_the_history_with_its_replay(player, folders, tmp_path):
    player.quit()
    history = History(folders.data)
    export_csv(history, tmp_path / "now.csv")
    *games, waiting = rows_of(tmp_path / "now.csv")
    # 1.0.0 kept the name from before the first win was signed. Dates follow this machine's time zone.
    then = rows_of(SAMPLE / "minehunter-history.csv")
    no_rates = {"3bv_per_second": "", "efficiency_percent": ""}  # It gave an abandoned game those too.
    then = [game | no_rates if game["result"] == "abandoned" else game for game in then]
    assert [game | {"date": ""} for game in games] == [game | {"player": "Zoe", "date": ""} for game in then]
    assert (waiting["level"], waiting["time_seconds"]) == ("beginner", "0.463")
    for game in then:
        record = history.load(game["id"])
        assert f"{record.header.date:%Y-%m-%d %H:%M:%S}" == game["date"]
        assert Game(record).status is STATUSES[game["result"]]
    assert read_file(SAMPLE / "first-win.mhreplay").record == history.load(then[0]["id"])
