import errno
import os
import shutil
import sqlite3
import time
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path
from threading import current_thread, main_thread

import pytest
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QLineEdit, QMessageBox

from minehunter_qt.board.signs import Sign
from minehunter_qt.core import game_model, retry
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.position import Face, Status
from minehunter_qt.features.best_times import keeper as score_keeper
from minehunter_qt.features.best_times.dialog import BestTimesDialog
from minehunter_qt.storage.history.csv_export import export_csv
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.saves import Saves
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


@pytest.mark.parametrize(("end", "time_ms"), [("quit", 12_500), ("crash", 13_000)])
def test_a_game_resumes_paused_where_it_was_and_still_ranks(start, folders, end, time_ms):
    player = start()
    player.begin(seconds=12.5)
    player.click(player.mines()[0], RIGHT)
    position = player.model.position
    getattr(player, end)()
    player.time.advance(3600)

    player = start(resume=True)
    assert (player.model.position, player.model.clock.time_ms) == (position, time_ms)
    assert player.model.is_paused
    player.keys("P")
    player.win(seconds=1)
    player.dialog(BestTimesDialog)
    assert [score.time_ms for score in player.scores.standings.scores()] == [time_ms + 1000]
    player.quit()
    assert (results(folders), saves(folders)) == (["won"], [])


def test_a_loss_is_on_the_disk_before_the_click_returns(start, folders):
    player = start()
    player.begin()
    # No event is handled after this, so no timer fires.
    player.model.play(Move(Action.OPEN, player.mines()[0]))
    player.crash()
    assert results(folders) == []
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
    assert not player.scores.standings.scores()
    assert len(saves(folders)) == 1


def test_undo_brings_back_a_game_replaced_by_accident(player, folders):
    player.begin(seconds=4)
    record = player.model.record()
    player.keys("F2")
    player.commands["level_expert"].trigger()
    player.click((0, 0), RIGHT)
    undo(player)
    assert player.model.record() == record
    assert player.model.is_paused
    assert record.can_rank
    assert player.commands["level_easy"].isChecked()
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
    with qtbot.waitSignal(player.app.games.archived):
        player.lose()
    History(folders.data).clear()
    player.keys("F2")
    player.begin()
    player.quit()
    assert results(folders) == []


def test_retry_keeps_the_layout_marks_the_start_and_never_ranks(player):
    player.lose()
    mines = player.mines()
    player.commands["retry"].trigger()
    assert player.annotations.signs == {(4, 4): Sign.START}
    assert player.badges() == "Retried"
    player.click(mines[0])
    assert (player.face((4, 4)), player.face(mines[0])) == (Face.BLANK, Face.COVERED)
    player.lose()
    player.commands["retry"].trigger()
    assert player.annotations.signs == {(4, 4): Sign.START}
    player.win()
    assert player.mines() == mines
    player.quit()  # A win is ranked a moment after it is painted.
    assert not player.scores.standings.scores()


def test_a_damaged_save_is_set_aside_and_the_player_is_told(start, folders):
    (folders.data / "saves").mkdir(parents=True)
    (folders.data / "saves" / "1.mhsave").write_text("not a game")
    assert "damaged" in start(resume=True).dialog(QMessageBox).text()
    assert [path.read_text() for path in folders.data.glob("saves/*.damaged")] == ["not a game"]


def test_a_full_disk_is_reported_once_and_play_goes_on(player, qtbot, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    problems = []
    player.app.games.problem.connect(problems.append)
    monkeypatch.setattr("pathlib.Path.replace", full)
    player.begin()
    assert "full" in player.dialog(QMessageBox).text()
    player.come_back()
    for mine in player.mines()[:3]:
        player.click(mine, RIGHT)
        qtbot.wait(40)
    assert player.model.position.flags == 3
    assert len(problems) == 1


def test_the_box_of_problems_stays_on_the_screen_as_it_grows(player):
    player.begin()
    player.window.move(0, player.window.screen().availableGeometry().bottom() - player.window.height())
    for words in ("One problem.", "Another, much longer. " * 12):
        player.app.dialogs.problem(Message("Test", words))
        box = player.dialog(QMessageBox)
        assert box.screen().availableGeometry().contains(box.frameGeometry())


def test_an_ending_is_synced_but_never_on_the_way_to_its_paint(player, qtbot, monkeypatch):
    player.begin()
    synced = []
    monkeypatch.setattr(os, "fsync", lambda _: synced.append(current_thread() is main_thread()))
    with qtbot.waitSignal(player.app.games.archived):
        for square in player.covered_safe():  # No event is handled meanwhile, so nothing is painted.
            player.model.play(Move(Action.OPEN, square))
        assert (player.model.position.status, synced) == (Status.WON, [])
    assert False in synced


def test_games_that_the_history_refuses_wait_for_it_and_are_not_resumed(start, folders):
    obstacle = folders.data / "history.sqlite3"
    obstacle.mkdir(parents=True)
    player, problems = start(), []
    player.app.games.problem.connect(problems.append)
    player.begin()
    player.commands["retry"].trigger()
    player.lose()  # Shows the abandoned game's mines.
    player.quit()
    assert (len(problems), len(saves(folders))) == (1, 2)

    obstacle.rmdir()
    player = start(resume=True)
    assert player.model.position.status is Status.READY
    player.quit()
    assert (results(folders), saves(folders)) == (["abandoned", "lost"], [])


def test_the_history_gets_a_refused_game_as_soon_as_it_can(start, folders, qtbot, monkeypatch):
    monkeypatch.setattr(retry, "RETRY_MS", 10)
    (obstacle := folders.data / "history.sqlite3").mkdir(parents=True)
    player = start()
    with qtbot.waitSignal(player.app.games.problem):
        player.lose()
    with qtbot.waitSignal(player.app.games.archived):
        obstacle.rmdir()
    assert results(folders) == ["lost"]


def test_a_damaged_ended_game_does_not_hold_up_the_others(start, folders):
    folders.saves.mkdir(parents=True)
    (folders.saves / "1.ended").write_text("not a game")
    player = start()
    assert "damaged" in player.dialog(QMessageBox).text()
    player.come_back()
    player.lose()
    player.quit()
    assert results(folders) == ["lost"]


def test_closing_twice_leaves_one_save(player, folders):
    player.begin()
    player.window.close()
    player.window.closing.emit()
    player.app.games.close()
    assert len(saves(folders)) == 1


def test_a_logout_that_closes_no_window_keeps_the_clock(start):
    player = start()
    player.begin(seconds=0.7)
    QCoreApplication.instance().aboutToQuit.emit()
    assert start(resume=True).model.clock.time_ms == 700


def test_a_newer_save_is_reported_once_among_ended_ones(start, folders):
    player = start()
    player.lose()
    record = player.model.record()
    player.quit()
    for _ in range(2):
        Saves(folders.saves).create(record).close()
    (folders.saves / "newer.mhsave").write_text("Mine Hunter game, version 99\n")
    keeper, problems = start().app.games, []
    keeper.problem.connect(problems.append)
    keeper.resume()
    assert len(problems) == 1


@pytest.mark.parametrize("days", [-4000, 4000])
def test_a_wall_clock_that_jumps_changes_no_time_and_no_order(start, folders, monkeypatch, days):
    class Jumped(datetime):
        @classmethod
        def now(cls, zone):
            return datetime.now(zone) + timedelta(days)

    player, time_ns = start(), time.time_ns
    player.lose()
    player.keys("F2")
    player.begin(seconds=2)
    for module in (game_model, score_keeper):
        monkeypatch.setattr(module, "datetime", Jumped)
    monkeypatch.setattr(time, "time_ns", lambda: time_ns() + days * 86_400 * 10**9)
    monkeypatch.setattr(time, "time", lambda: time.time_ns() / 1e9)
    player.win(seconds=3)
    player.dialog(BestTimesDialog).close()
    player.come_back()
    player.keys("F2")
    player.begin(seconds=1)
    player.quit()
    assert [score.time_ms for score in player.scores.standings.scores()] == [5000]
    assert results(folders) == ["lost", "won"]
    assert start(resume=True).model.clock.time_ms == 1000


@pytest.mark.parametrize("then", ["close", "quit"])
def test_the_history_and_its_export_have_the_name_that_was_signed(player, folders, qtbot, tmp_path, then):
    player.win()
    dialog = player.dialog(BestTimesDialog)
    qtbot.waitUntil(lambda: isinstance(dialog.focusWidget(), QLineEdit))
    qtbot.keyClicks(dialog.focusWidget(), "Cy")

    def check():
        export_csv(History(folders.data), tmp_path / "games.csv")
        assert ',"Cy","easy",' in (tmp_path / "games.csv").read_text("utf-8-sig")

    if then == "close":
        dialog.close()
        qtbot.waitUntil(check)
    player.quit()
    check()


def test_a_removed_time_stays_gone_and_its_game_stays_in_the_history(start, folders, qtbot, tmp_path):
    player = start()
    player.win()
    dialog = player.dialog(BestTimesDialog)
    qtbot.waitUntil(lambda: isinstance(dialog.focusWidget(), QLineEdit))
    qtbot.keyClicks(dialog.focusWidget(), "Cy")
    dialog.remove_button.click()
    player.dialog(QMessageBox).remove_button.click()
    player.quit()
    player = start()
    qtbot.waitUntil(lambda: player.scores.has_read_file)
    assert player.scores.standings.scores() == []
    player.quit()
    export_csv(History(folders.data), tmp_path / "games.csv")
    assert ',"Cy","easy",' in (tmp_path / "games.csv").read_text("utf-8-sig")


def test_a_win_after_undo_also_tells_the_ending_that_counts(player):
    player.lose(seconds=2)
    undo(player)
    player.win(seconds=3)
    assert player.message().splitlines() == [
        "Cleared with Undo in 0:05.000",
        "Statistics still counts it as a loss.",
    ]


def test_settings_that_are_not_utf_8_are_reported_at_the_start_and_outlast_a_game(start, folders):
    folders.config.mkdir()
    sample = Path(__file__).parents[1] / "samples" / "faults" / "settings-cp1252.ini"
    shutil.copy(sample, folders.settings_file)
    player = start("easy")
    box = player.dialog(QMessageBox)
    assert str(folders.settings_file) in box.text()
    box.close()
    player.come_back()
    player.win()
    player.quit()
    assert folders.settings_file.read_bytes() == sample.read_bytes()
    assert [path.name for path in folders.home.iterdir() if path.is_file()] == []
