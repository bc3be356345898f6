import re
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from minehunter_qt import cli
from minehunter_qt.engine.levels import EASY
from minehunter_qt.engine.moves import Action
from minehunter_qt.engine.position import Status
from minehunter_qt.features.best_times.dialog import BestTimesDialog
from minehunter_qt.features.files.controller import FileCommands
from tests.player import LEFT, PLAIN
from tests.stores import Witness

SAMPLES = Path(__file__).parents[2] / "samples"

# The constructor that replaces this one is missing from the oldest Qt that we allow.
pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")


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


def choose_file(player, action, path):
    action.trigger()
    dialog = player.dialog(QFileDialog)
    dialog.focusWidget().setText(str(path))
    dialog.accept()
    player.come_back()


def test_an_unfinished_game_cannot_be_watched_or_saved(player):
    player.begin()
    commands = player.commands
    assert not any(
        action.isEnabled() for action in (commands["watch"], commands["save_replay"], commands["save_board"])
    )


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
    assert player.window.dashboard.clock.text() == "2:00.00"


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


def test_a_saved_replay_and_board_open_again(player, qtbot, tmp_path):
    player.lose()
    record = player.model.record()
    for action, name in (
        (player.commands["save_replay"], "a.mhreplay"),
        (player.commands["save_board"], "a.mbf"),
    ):
        choose_file(player, action, tmp_path / "a")
        qtbot.waitUntil((tmp_path / name).exists)
    choose_file(player, player.commands["open"], tmp_path / "a.mhreplay")
    assert watching(player).timeline.moves == record.moves
    choose_file(player, player.commands["open"], tmp_path / "a.mbf")
    qtbot.waitUntil(lambda: player.badges() == "From a file")
    assert player.model.game.layout.mines == record.layout.mines
    assert not player.model.record().can_rank


@pytest.mark.parametrize("text", ["08 08 00 02 00 00 03 04", "*...\r\n\r\n. . . *\r\n"])
def test_a_pasted_board_is_played_and_new_goes_back_to_the_level(player, qtbot, text):
    QApplication.clipboard().setText(text)
    player.keys("V", modifiers=Qt.KeyboardModifier.ControlModifier)
    qtbot.waitUntil(lambda: player.model.level.mines == 2)
    player.keys("F2")
    assert player.model.level == EASY


def drop(player, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    point, actions = player.point((0, 0)), Qt.DropAction.CopyAction
    for event in (
        QDragEnterEvent(point, actions, data, LEFT, PLAIN),
        QDropEvent(QPointF(point), actions, data, LEFT, PLAIN),
    ):
        QApplication.sendEvent(player.window.windowHandle(), event)


def test_a_dropped_board_opens(player, qtbot, tmp_path):
    (tmp_path / "board.TXT").write_text("*..\n...\n")
    drop(player, tmp_path / "board.TXT")
    qtbot.waitUntil(lambda: player.model.level.mines == 1)
    assert player.badges() == "From a file"


def test_a_bad_file_is_named_and_the_game_stays(player, tmp_path):
    player.begin()
    record = player.model.record()
    (tmp_path / "cut.mbf").write_bytes(b"\x08\x08\x00\x02\x00")
    drop(player, tmp_path / "cut.mbf")
    assert "cut.mbf" in player.dialog(QMessageBox).text()
    assert player.model.record() == record


def test_a_review_that_waited_for_the_slider_still_finishes(player, qtbot):
    player.lose()
    player.commands["watch"].trigger()
    qtbot.waitUntil(lambda: player.window.bar is not None)
    player.click(player.window.bar.slider)
    assert len(watching(player).verdicts) == len(player.model.game.moves)


def test_a_replay_given_at_the_start_goes_in_front_of_the_unfinished_game(start):
    player = start()
    player.begin()
    unfinished = player.model.record()
    player.quit()
    player = start()
    player.app.part(FileCommands).open_file(SAMPLES / "game-v1.mhreplay", True)
    watching(player)
    player.keys("Escape")
    assert player.model.record() == unfinished


def test_a_replay_tells_its_first_ending_as_inspect_does_and_then_what_followed_undo(player):
    player.app.part(FileCommands).open_file(SAMPLES / "game-v1.mhreplay")
    watching(player)
    assert re.search(r"\nLost after [\d:.]+ · with Undo, won in", player.message())


def test_a_replay_of_ours_with_many_undos_opens(player):
    player.app.part(FileCommands).open_file(SAMPLES / "faults" / "own-69-undos.mhreplay")
    player.qtbot.waitUntil(lambda: player.app.stage.game_is_waiting)
    assert [move.action for move in player.app.stage.session.record().moves].count(Action.UNDO) == 69


def test_of_several_pasted_boards_the_first_is_played_and_the_player_is_told(player, capsys):
    assert cli.main(["deal", "beginner", "--count", "3"]) == 0
    QApplication.clipboard().setText(capsys.readouterr().out)
    player.commands["paste"].trigger()
    player.wait_for_message("This is the first of 3 boards.")
    assert player.badges() == "From a file"
