"""A whole home folder, left by playing 1.1.0 in its real window on Linux, opens with nothing lost.

The player solved a puzzle and one daily board, and left another daily board and an Intermediate game
unfinished. They imported `replays`, which has their own first win, in two time zones. The CSV file is
1.1.0's own export, in UTC.
"""

import shutil
from datetime import date
from pathlib import Path

import pytest
from PySide6.QtWidgets import QMessageBox

from minehunter_qt.engine.cancelling import never
from minehunter_qt.engine.game import Game
from minehunter_qt.engine.levels import INTERMEDIATE
from minehunter_qt.engine.position import Face
from minehunter_qt.storage.history.csv_export import export_csv
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.importer import Importer
from minehunter_qt.storage.paths import Folders
from minehunter_qt.storage.progress import ProgressFile
from tests.app.test_home_1_0_0 import STATUSES, rows_of
from tests.features.daily.test_daily_board import go_to, result_of

SAMPLE = Path(__file__).parents[1] / "samples" / "home-1.1.0"
SOLVED, BEGUN = date(2026, 12, 28), date(2026, 12, 29)


@pytest.fixture
def folders(folders):
    home = shutil.copytree(SAMPLE, folders.home, dirs_exist_ok=True)
    return Folders(home, home / ".config/minehunter", home / ".local/share/minehunter", folders.log)


def test_the_settings_the_best_time_and_the_unfinished_game(start, qtbot):
    player = start(resume=True)
    settings, model = player.settings, player.model
    assert (player.window.themes.choice, settings.level, settings.player_name) == (
        "dark",
        INTERMEDIATE,
        "Zoe",
    )
    assert (model.day, model.time_ms, player.face((0, 3))) == (None, 2164, Face.FLAG)
    assert model.is_paused and model.record().can_rank
    qtbot.waitUntil(lambda: player.scores.has_read_file)
    assert [(score.name, score.time_ms) for score in player.scores.standings.scores()] == [("Zoe", 581)]
    assert not player.dialogs(QMessageBox)


def test_the_lesson_and_both_daily_boards(start, folders):
    player = start(resume=True)
    go_to(player, SOLVED)
    assert "You won in 0:00.518" in player.message() and "Retried" not in player.badges()
    go_to(player, BEGUN)
    player.keys("P")
    player.win(seconds=1)
    assert [result_of(folders, day) for day in (SOLVED, BEGUN)] == [(True, 518), (True, 2083)]
    assert ProgressFile(folders.data).read()[0].unaided("all-mines") == 1


def test_every_game_of_the_history_is_there_once(folders, tmp_path):
    history, archive = History(folders.data), Importer([SAMPLE / "replays"])
    archive.find_players(never)
    archive.add_to(history, ["Zoe"], never)
    export_csv(history, tmp_path / "now.csv")
    now, then = rows_of(tmp_path / "now.csv"), rows_of(SAMPLE / "minehunter-history.csv")
    keys = ("id", "player", "level", "origin", "result", "time_seconds", "3bv", "clicks")
    own, (_, imported, _) = then[:4], then[4:]
    assert [[game[key] for key in keys] for game in now] == [
        [game[key] for key in keys] for game in (*own, imported)
    ]
    assert archive.added == 0
    assert all(Game(history.load(game["id"])).status is STATUSES[game["result"]] for game in now)
