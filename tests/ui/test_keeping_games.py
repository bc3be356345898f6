import errno
import os
import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from minehunter_qt.engine.levels import EASY, EXPERT
from minehunter_qt.engine.position import Face, Status
from minehunter_qt.storage.history import History
from minehunter_qt.ui.dialogs.best_times import BestTimesDialog
from minehunter_qt.ui.signs import Sign
from tests.player import RIGHT


def undo(player):
    player.keys("Z", modifiers=Qt.KeyboardModifier.ControlModifier)


def results(folders):
    if not (folders.data / "history.sqlite3").exists():
        return []
    with closing(sqlite3.connect(folders.data / "history.sqlite3")) as database:
        return [result for (result,) in database.execute("SELECT result FROM games ORDER BY number")]


def saves(folders):
    return [path for path in folders.saves.glob("*") if path.suffix != ".lock"]


@pytest.mark.parametrize("end", ["quit", "crash"])
def test_a_game_resumes_paused_where_it_was_and_still_ranks(start, folders, end):
    player = start()
    player.begin(seconds=12.5)
    player.click(player.mines()[0], RIGHT)
    position = player.model.position
    getattr(player, end)()
    player.time.advance(3600)

    player = start(resume=True)
    assert (player.model.position, player.model.clock.time_ms) == (position, 12_500)
    assert player.model.is_paused
    player.keys("P")
    player.win(seconds=1)
    player.dialog(BestTimesDialog)
    assert [score.time_ms for score in player.app.scores.standings.scores()] == [13_500]
    player.quit()
    assert (results(folders), saves(folders)) == (["won"], [])


def test_a_loss_is_on_the_disk_before_the_click_returns(start, folders, monkeypatch):
    player = start()
    with monkeypatch.context() as killed:
        killed.setattr(player.app.keeper, "_archive_soon", lambda record, status, save: save.close())
        killed.setattr(player.app.keeper, "_save_running_game", lambda: None)
        player.lose()
        player.crash()
    player = start(resume=True)
    assert player.model.position.status is Status.READY
    player.quit()
    assert results(folders) == ["lost"]


def test_each_window_resumes_its_own_game_newest_first(start):
    ids = []
    for level in ("easy", "expert"):
        player = start(level)
        player.begin()
        ids.append(player.model.game.header.id)
        player.quit()
    assert [start(resume=True).model.game.header.id for _ in ids] == ids[::-1]
    assert not start(resume=True).model.is_running


def test_undo_takes_back_a_loss_but_not_its_place_in_the_history(start, folders):
    player = start()
    player.lose()
    undo(player)
    assert player.model.is_running
    assert player.badges() == "Assisted"
    player.quit()
    player = start(resume=True)
    player.keys("P")
    player.win()
    player.keys("F2")
    player.begin()
    player.quit()
    assert results(folders) == ["lost"]
    assert not player.app.scores.standings.scores()
    assert len(saves(folders)) == 1


def test_undo_brings_back_a_game_replaced_by_accident(player, folders):
    player.begin(seconds=4)
    record = player.model.record()
    player.keys("F2")
    player.commands.levels[EXPERT].trigger()
    player.click((0, 0), RIGHT)
    undo(player)
    assert player.model.record() == record
    assert player.model.is_paused
    assert record.can_rank
    assert player.commands.levels[EASY].isChecked()
    player.quit()
    assert results(folders) == []


@pytest.mark.parametrize("then", ["begin", "quit"])
def test_a_replaced_game_is_abandoned_once_it_cannot_come_back(player, folders, then):
    player.begin()
    player.keys("F2")
    getattr(player, then)()
    player.quit()
    assert results(folders) == ["abandoned"]
    assert len(saves(folders)) == (then == "begin")


def test_a_cleared_game_does_not_return_to_the_history(player, qtbot, folders):
    with qtbot.waitSignal(player.app.keeper.archived):
        player.lose()
    History(folders.data).clear()
    player.keys("F2")
    player.begin()
    player.quit()
    assert results(folders) == []


def test_retry_keeps_the_layout_marks_the_start_and_never_ranks(player):
    player.lose()
    mines = player.mines()
    player.commands.retry.trigger()
    assert player.board.item.signs == {(4, 4): Sign.AIM}
    assert player.badges() == "Retried"
    player.click(mines[0])
    assert player.face(mines[0]) is Face.BLAST
    player.commands.retry.trigger()
    assert player.board.item.signs == {(4, 4): Sign.AIM}
    player.win()
    assert player.mines() == mines
    assert not player.app.scores.standings.scores()


def test_the_result_gives_the_speed_figures(player):
    player.play_board("*1. 11.")
    player.time.advance(2)
    player.click((0, 2))
    assert "3BV 2 · 1.00 3BV/s · efficiency 50%" in player.message()


def test_a_damaged_save_is_set_aside_and_the_player_is_told(start, folders):
    (folders.data / "saves").mkdir(parents=True)
    (folders.data / "saves" / "1.mhsave").write_text("not a game")
    assert "damaged" in start(resume=True).dialog(QMessageBox).text()
    assert [path.read_text() for path in folders.data.glob("saves/*.damaged")] == ["not a game"]


def test_a_full_disk_is_reported_once_and_play_goes_on(player, qtbot, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    problems = []
    player.app.keeper.problem.connect(problems.append)
    monkeypatch.setattr("pathlib.Path.write_bytes", full)
    player.begin()
    assert "full" in player.dialog(QMessageBox).text()
    player.come_back()
    for mine in player.mines()[:3]:
        player.click(mine, RIGHT)
        qtbot.wait(40)
    assert player.model.position.flags == 3
    assert len(problems) == 1
