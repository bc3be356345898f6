"""Neither a kill, a copy of a save nor a failing disk buys a best time."""

import shutil

import pytest
from PySide6.QtWidgets import QMessageBox

from minehunter_qt.engine.game import Origin
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.position import Status
from minehunter_qt.storage.endings import FILE_NAME
from minehunter_qt.storage.history.games import History
from tests import disks
from tests.core.test_keeping_games import results, saves
from tests.player import RIGHT


def best_times(player):
    player.quit()
    return [score.time_ms for score in player.scores.standings.scores()]


@pytest.fixture
def restore(start, folders, tmp_path):
    """Leaves a game saved. Calling it puts a copy of that save back."""
    player = start()
    player.begin(seconds=1)
    player.quit()
    [save] = saves(folders)
    copy = shutil.copy(save, tmp_path)
    return lambda: shutil.copy(copy, folders.saves / "copy.mhsave")


def go_on(start):
    player = start(resume=True)
    player.keys("P")
    return player


def abandon(player):
    player.keys("F2")


@pytest.mark.parametrize(
    ("end", "result", "times"),
    [(lambda p: p.lose(), "lost", []), (abandon, "abandoned", []), (lambda p: p.win(9), "won", [10_000])],
)
def test_a_restored_save_of_an_ended_game_never_ranks(start, folders, restore, end, result, times):
    player = go_on(start)
    end(player)
    player.quit()
    restore()
    player = go_on(start)
    assert player.badges() == "Retried"
    player.win(seconds=1)
    assert "does not rank" in player.message()
    assert (best_times(player), results(folders)) == (times, [result])


@pytest.mark.parametrize(
    "forget", [lambda data: History(data).clear(), lambda data: (data / FILE_NAME).unlink()]
)
def test_nor_if_the_history_was_cleared_or_the_game_ended_under_1_0_0(start, folders, restore, qtbot, forget):
    player = go_on(start)
    player.lose()
    player.quit()
    forget(folders.data)
    restore()
    player = go_on(start)
    qtbot.waitUntil(lambda: player.badges() == "Retried")
    player.win()
    assert best_times(player) == []


def test_nor_if_the_copy_is_lost_in_another_window(start, folders, restore):
    restore()
    first, second = start(resume=True), go_on(start)
    assert first.model.game.header.id == second.model.game.header.id
    second.lose()
    second.quit()
    first.come_back()
    first.keys("P")
    first.win()
    first.wait_for_message("does not rank")
    assert (best_times(first), results(folders)) == ([], ["lost"])


@pytest.mark.parametrize("is_mine", [True, False])
def test_a_kill_just_after_a_look_at_the_retried_board_does_not_bring_the_original_back(start, is_mine):
    player = start()
    player.begin()
    square = (player.mines() if is_mine else player.covered_safe())[0]
    player.commands["retry"].trigger()
    player.model.play(Move(Action.OPEN, player.model.game.due_start))
    player.model.play(Move(Action.OPEN, square))  # No event is handled after it, so no timer fires.
    player.crash()
    first, second = start(resume=True).model, start(resume=True).model
    assert (first.game.header.origin is Origin.RETRIED) if first.is_running else is_mine
    assert second.position.status is Status.READY


@pytest.mark.parametrize("key", ["H", "O"])
def test_help_is_on_the_disk_before_it_is_shown(player, folders, qtbot, key):
    player.begin()
    [save], analyst, on_disk = saves(folders), player.analyst, []

    def look():
        if analyst.hint.value or analyst.odds.value:
            on_disk.append(save.read_text("utf-8"))

    analyst.advice_changed.connect(look)
    analyst.odds_changed.connect(look)
    player.keys(key)
    qtbot.waitUntil(lambda: bool(on_disk))
    assert {"H": '["hint"', "O": '["odds"'}[key] in on_disk[0]


def test_looking_and_killing_buys_no_thinking_time(start):
    player, looked_ms = start(), 0
    player.begin()
    player.quit()
    for _ in range(4):
        player = go_on(start)
        player.time.advance(0.6)
        looked_ms += 600
        player.crash()
    assert looked_ms <= start(resume=True).model.time_ms <= 4 * 1000


def test_a_kill_during_a_pause_is_charged_nothing(start):
    player = start()
    player.begin(seconds=1.25)
    player.click(player.mines()[0], RIGHT)
    player.keys("P")
    player.crash()
    assert start(resume=True).model.time_ms == 1250


def test_a_game_is_not_resumed_while_its_loss_could_not_be_saved(start, folders, restore):
    with disks.read_only(folders.home):
        player = start(resume=True)
        assert not player.model.is_running and "read-only" in player.dialog(QMessageBox).text()
        player.quit()
    player = go_on(start)
    player.win(seconds=2)
    assert best_times(player) == [3000]


def look_at_the_mines(player):
    player.commands["retry"].trigger()
    player.lose()


@pytest.mark.parametrize("failing", [disks.read_only, disks.full])
@pytest.mark.parametrize("then", ["quit", "crash"])
@pytest.mark.parametrize(
    "play", [lambda p: p.lose(), look_at_the_mines, lambda p: p.click(p.covered_safe()[0])]
)
def test_what_was_seen_while_the_disk_failed_never_helps_to_a_best_time(start, folders, failing, play, then):
    player = start()
    player.begin(seconds=1)
    with failing(folders.data):
        play(player)
        getattr(player, then)()
    player = go_on(start)
    if player.model.is_running:
        player.win()
    assert best_times(player) == []


@pytest.mark.parametrize("restarts", [False, True])
def test_a_game_whose_save_has_caught_up_still_ranks(start, folders, restarts):
    player = start()
    player.begin(seconds=1)
    with disks.full(folders.data):
        player.click(player.mines()[0], RIGHT)
        player.dialog(QMessageBox).close()
    if restarts:
        player.quit()
        player = go_on(start)
    player.come_back()
    player.win(seconds=2)
    assert best_times(player) == [3000]


def test_a_mark_of_version_1_is_obeyed(start, folders, restore):
    player = start(resume=True)
    game = player.model.game.header.id
    player.quit()
    (folders.data / f"unsaved-v1-{game}").touch()
    assert go_on(start).badges() == "Retried"
