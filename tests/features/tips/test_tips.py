import pytest

from minehunter_qt.storage.history.games import History
from tests.features.learn.test_lessons import offered
from tests.histories import played
from tests.player import MIDDLE, RIGHT

CORNER_MINE = "*1.* 11.."


def test_the_first_screen_says_the_goal_and_what_a_number_means_until_the_first_win(start):
    player = start("10x10/20")
    assert all(words in player.message() for words in ("has no mine", "A number counts", "always safe"))
    assert "flag" not in player.message()
    player.win()
    player.keys("F2")
    assert player.message().strip() == ""


def test_a_given_board_is_not_promised_a_safe_first_square(player):
    player.lose()
    player.commands["retry"].trigger()
    assert "always safe" not in player.message()


def test_no_tip_comes_before_it_would_help(player):
    player.play_board(".*.*. 11211 00000")
    assert "Tip" not in player.message()
    player.click((0, 0))
    assert "Right-click a mine to flag it" in player.message()


def test_each_tip_stops_for_good_once_the_player_has_done_it(start):
    player = start()
    player.play_board(CORNER_MINE)
    player.click((0, 0), RIGHT)
    assert "Double-click the number" in player.message()
    player.click((0, 1), MIDDLE)
    assert "Tip" not in player.message()
    player.quit()
    player = start()
    for picture in (CORNER_MINE, CORNER_MINE.replace("*", "F", 1)):
        player.play_board(picture)
        assert "Tip" not in player.message()


def test_an_examine_that_opens_nothing_is_not_yet_learned(player):
    player.play_board(CORNER_MINE)
    player.click((0, 1), MIDDLE)
    player.click((0, 0), RIGHT)
    assert "Tip: open many" in player.message()


def test_a_tip_costs_no_rank_and_marks_no_square(player):
    player.begin()
    assert "Tip" in player.message()
    assert (player.model.record().can_rank, player.annotations.signs) == (True, {})


@pytest.mark.parametrize(("platform", "words"), [("linux", "Right-click"), ("darwin", "Option-click")])
def test_a_tip_names_this_systems_controls(start, platform, words):
    player = start(platform=platform)
    player.play_board(CORNER_MINE)
    assert words in player.message()


@pytest.mark.parametrize(("wins", "has_tips"), [(1, True), (3, False)])
def test_wins_in_the_history_end_the_beginners_words(start, folders, qtbot, wins, has_tips):
    for game in range(wins):
        History(folders.data).add(played(str(game)))
    player = start()
    qtbot.waitUntil(lambda: player.message().strip() == "")
    player.play_board(CORNER_MINE)
    assert ("Tip" in player.message()) == has_tips


def test_a_player_who_clicks_a_number_is_offered_one_click_for_examine(player):
    player.play_board(CORNER_MINE)
    player.click((0, 1))
    player.click((0, 0), RIGHT)
    assert "Double-click the number" in player.message() and not offered(player)
    player.time.advance(1)
    player.click((0, 1))
    player.message()
    player.click(offered(player)["Use One Click Instead"])
    assert "Click the number" in player.message() and not offered(player)
    player.click((0, 1))
    assert player.face((0, 2)).is_open
