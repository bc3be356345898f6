import pytest
from PySide6.QtWidgets import QApplication

from tests.features.study.test_study import paste

CUSTOM = "10x10/20"  # It has no best times, so no dialog opens.


def copied(player):
    player.commands["copy_board"].trigger()
    return QApplication.clipboard().text()


def take_challenge(player):
    player.win(10)
    paste(player, line := copied(player))
    return line


def test_the_line_has_the_time_and_plays_from_the_same_start(start):
    player = start(CUSTOM)
    player.win(10)
    layout, line = player.model.game.layout, copied(player)
    assert line.startswith("Beat 0:10.000") and not set(line) & set("\n*_~`")
    paste(player, line)
    assert "The time to beat is 0:10.000" in player.message() and player.badges() == "To beat: 0:10.000"
    player.click(player.mines()[0])
    assert (player.model.game.layout, player.model.game.first_opened) == (layout, (4, 4))
    assert not player.model.record().can_rank


@pytest.mark.parametrize(
    ("seconds", "words"),
    [(7.5, "You beat 0:10.000 by 0:02.500"), (12, "You were 0:02.000 slower"), (10, "You matched")],
)
def test_a_win_is_compared_even_after_a_restart(start, seconds, words):
    take_challenge(player := start(CUSTOM))
    player.begin()
    player.quit()
    player = start(CUSTOM, resume=True)
    player.keys("P")
    player.win(seconds)
    assert words in player.message()


def test_help_neither_beats_a_time_nor_sets_one(start):
    take_challenge(player := start(CUSTOM))
    player.lose()
    player.commands["undo"].trigger()
    player.win(1)
    assert "assisted game is not compared" in player.message() and "&t=" not in copied(player)


def test_another_board_has_no_time_to_beat_and_a_running_game_cannot_be_copied(start):
    take_challenge(player := start(CUSTOM))
    paste(player, "*..\n...")
    assert "to beat" not in player.message() + player.badges().lower()
    player.keys("F2")
    player.begin()
    assert not player.commands["copy_board"].isEnabled()


def test_a_challenge_opened_at_launch_leaves_the_saved_game_alone(start, tmp_path):
    (player := start(CUSTOM)).begin()
    saved = player.model.game.header.id
    player.quit()
    (path := tmp_path / "challenge.txt").write_text("?b=33&s=8&t=5000&m=g0")
    (player := start(CUSTOM)).commands.run("open_file", path, True)
    player.wait_for_message("The time to beat")
    player.click((2, 2))
    player.quit()
    assert start(CUSTOM, resume=True).model.game.header.id == saved
