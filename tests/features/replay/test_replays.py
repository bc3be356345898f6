import re
from pathlib import Path
from threading import Event

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from minehunter_qt.engine.moves import Action
from minehunter_qt.engine.position import Status
from minehunter_qt.features.best_times.dialog import BestTimesDialog
from minehunter_qt.features.files.controller import FileCommands
from minehunter_qt.features.replay import session
from tests.stores import Witness

SAMPLES = Path(__file__).parents[2] / "samples"


def watching(player):
    player.qtbot.waitUntil(lambda: player.app.stage.game_is_waiting and player.app.stage.session.is_reviewed)
    return player.app.stage.session


def watch_a_loss(player):
    """An opening, a safe move, and then a mine that was provable."""
    player.play_board(".*.*. ..... 0....")
    player.time.advance(60)
    player.click((0, 0))
    player.time.advance(60)
    player.click((0, 1))
    player.commands["watch"].trigger()
    replay = watching(player)
    replay.seek(0)
    return replay


def test_an_unfinished_game_cannot_be_watched_or_saved(player):
    player.begin()
    commands = player.commands
    assert not any(action.isEnabled() for action in (commands["watch"], commands["save"]))


def test_review_steps_slides_and_jumps_between_the_mistakes(player):
    replay = watch_a_loss(player)
    player.keys("BracketRight")
    assert replay.step == replay.last_step - 1
    assert "a certain mine" in player.message()
    player.keys("Comma")
    assert ": safe" in player.message()
    slider = player.window.bar.slider
    player.click(slider.mapTo(player.window, QPoint(slider.width() - 2, 10)))
    assert player.board.item.position.status is Status.LOST
    assert player.window.dashboard.clock.text() == "2:02.00"


def test_the_odds_follow_a_jump_across_an_undo(player, qtbot):
    player.play_board(".*.*. ..... 0....")
    player.click((0, 0))
    player.commands["undo"].trigger()
    player.click((0, 4))
    player.click((0, 1))
    player.commands["watch"].trigger()
    replay = watching(player)
    player.keys("O")
    for step, covered in ((replay.last_step - 3, (0, 4)), (replay.last_step - 1, (0, 0))):
        replay.seek(step)
        qtbot.waitUntil(lambda covered=covered: covered in player.annotations.percents)


def test_playing_reaches_the_end_without_finishing_a_game(player, qtbot):
    replay = watch_a_loss(player)
    store = Witness(player.model)
    player.keys("Space")
    assert replay.is_playing
    replay.speed = 2000
    qtbot.waitUntil(lambda: not replay.is_playing)
    assert store.calls == []
    assert replay.step == replay.last_step


def test_best_times_opens_a_replay_and_leaving_it_returns_to_the_game_paused(player, qtbot):
    player.win()
    won = player.model.game.header.id
    player.dialog(BestTimesDialog)
    player.commands["new"].trigger()
    player.come_back()
    player.begin()
    player.commands["best_times"].trigger()
    dialog = player.dialog(BestTimesDialog)
    qtbot.waitUntil(dialog.watch_button.isEnabled)
    record, size = player.model.record(), player.window.size()
    dialog.watch_button.click()
    assert watching(player).timeline.record.header.id == won
    player.click(player.mines()[0])
    player.keys("O", "H", "Escape")
    assert (player.model.record(), player.window.size()) == (record, size)
    assert player.model.is_paused
    player.keys("P")
    assert player.model.record().can_rank
    assert len(player.scores.standings.scores()) == 1


def test_a_review_that_waited_for_the_slider_still_finishes(player, qtbot, monkeypatch):
    may_judge, judge = Event(), session.judge_step
    monkeypatch.setattr(session, "judge_step", lambda *arguments: may_judge.wait(30) and judge(*arguments))
    player.lose()
    player.commands["watch"].trigger()
    qtbot.waitUntil(lambda: player.window.bar is not None and player.window.bar.isVisible())
    player.click(player.window.bar.slider)
    assert not player.app.stage.session.is_playing and not player.app.stage.session.review.moves
    may_judge.set()
    assert len(watching(player).review.moves) == len(player.model.game.moves)


def test_a_replay_tells_its_first_ending_as_inspect_does_and_then_what_followed_undo(player):
    player.app.part(FileCommands).open_file(SAMPLES / "game-v1.mhreplay")
    watching(player)
    assert re.search(r"\nLost after [\d:.]+ · with Undo, won in", player.message())


def test_a_replay_of_ours_with_many_undos_opens(player):
    player.app.part(FileCommands).open_file(SAMPLES / "faults" / "own-69-undos.mhreplay")
    player.qtbot.waitUntil(lambda: player.app.stage.game_is_waiting)
    assert [move.action for move in player.app.stage.session.record().moves].count(Action.UNDO) == 69


@pytest.mark.qt_log_ignore("^This plugin does not support grabbing", extend=True)
def test_no_button_follows_its_command_while_its_bar_is_being_deleted(player, qtbot):
    """Checking a button makes Qt go through its siblings, some of which are freed by then."""
    player.lose()
    player.commands["watch"].trigger()
    watching(player)
    player.keys("M")
    speed, changes = player.window.bar.speed, []
    player.click(speed)
    qtbot.waitUntil(speed.view().isVisible)
    qtbot.wait(1)
    speed.hidePopup()
    player.commands["mouse_path"].changed.connect(lambda: changes.append(True))
    player.commands.run("close_replay")
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not (changes or isValid(speed))
