"""What follows a top-ten win."""

from datetime import UTC, datetime

import pytest
from PySide6.QtWidgets import QApplication

from minehunter_qt.board.motion import Motion
from minehunter_qt.core.commands import Command
from minehunter_qt.features.best_times import ranker
from minehunter_qt.features.best_times.dialog import BestTimesDialog
from minehunter_qt.storage.scores.file import ScoreFile
from minehunter_qt.storage.scores.standings import Score

DATE = datetime(2026, 3, 1, tzinfo=UTC)


@pytest.fixture
def win_after(start, qtbot, monkeypatch):
    """Ada wins, with no motion, where the score file has one time of ten seconds under that name."""
    monkeypatch.setattr(ranker, "_WIN_MOMENT_MS", 0)

    def win_after(name, seconds):
        player = start(features=["best_times"])
        player.settings.player_name, player.settings.motion, player.sounds = "Ada", False, []
        player.commands.add(Command("play_sound", player.sounds.append))
        ScoreFile(player.scores.path, player.scores.home).append([Score("old", "easy", name, DATE, 10_000)])
        player.scores.refresh()
        qtbot.waitUntil(lambda: player.scores.standings.find("old") is not None)
        with qtbot.waitSignal(player.scores.ranked):
            player.win(seconds)
        qtbot.wait(10)
        return player

    return win_after


def test_a_record_is_seen_and_heard_without_motion_and_asks_for_the_name(win_after):
    player = win_after("Ada", 5)
    assert (player.board.item.tiles.is_record, player.sounds) == (True, ["record"])
    assert not player.board.findChild(Motion).is_moving
    assert player.dialog(BestTimesDialog).headline.text() == "A new record"


def test_a_players_first_top_ten_win_asks_for_the_name(win_after):
    player = win_after("Bo", 20)
    assert (player.board.item.tiles.is_record, player.sounds) == (False, [])
    assert player.dialog(BestTimesDialog).headline.text() == "Number 2 in the top ten"


def test_a_later_one_gives_its_place_and_a_button_and_new_keeps_the_name_typed_there(win_after, qtbot):
    player = win_after("Ada", 20)
    assert "Number 2 in Best Times." in player.message() and not player.dialogs(BestTimesDialog)
    game = player.model.game.header.id
    player.click(next(button for button in player.window.messages.buttons if button.text() == "Best Times"))
    qtbot.waitUntil(player.dialog(BestTimesDialog).isActiveWindow)
    qtbot.keyClicks(QApplication.focusWidget(), "Cy")
    player.keys("F2")
    assert player.scores.standings.find(game).name == "Cy" and player.model.game.header.id != game


def test_the_dialog_waits_until_a_records_confetti_has_fallen(player):
    player.win()
    player.dialog(BestTimesDialog)
    (motion := player.board.findChild(Motion)).advance()
    assert not motion.is_moving


def test_undo_takes_a_records_look_away(win_after):
    player = win_after("Ada", 5)
    player.dialog(BestTimesDialog).close()
    player.come_back()
    player.commands["undo"].trigger()
    player.win()
    assert player.board.item.tiles.won and not player.board.item.tiles.is_record
