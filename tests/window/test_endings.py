import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QDialog
from shiboken6 import isValid

from minehunter_qt.engine.game import Mode
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.position import Face, Status
from minehunter_qt.features.best_times.ranker import Ranker
from minehunter_qt.features.screen_reader.words import signs_in_words
from minehunter_qt.features.statistics.comparison import comparison
from minehunter_qt.solver.explain.diagram import Diagram, Page, Sign
from minehunter_qt.storage.history.past import Past
from minehunter_qt.widgets.button import Button
from tests.boards import NEEDLESS, game_from
from tests.player import MIDDLE

COIN_FLIP = "*100 .100"
CUSTOM = "10x10/20"  # It has no best times, so no dialog opens.


def buttons(player):
    QApplication.processEvents()
    return {button.text(): button for button in player.window.messages.buttons if button.isVisible()}


def lose(player, picture, words):
    player.play_board(picture)
    player.click((0, 0))
    player.wait_for_message(words)


def win_again(player, seconds, words):
    player.keys("F2")
    player.win(seconds)
    player.wait_for_message(words)


def test_a_loss_offers_its_steps_without_moving_the_board(player):
    player.play_board(NEEDLESS)
    place = player.board.geometry()
    assert not buttons(player)
    player.click((0, 0))
    player.wait_for_message("no need to guess")
    assert list(buttons(player)) == ["Undo", "Retry", "Watch Replay"]
    assert player.board.geometry() == place


def test_one_button_stands_out_after_an_ending_and_none_in_play(player):
    def standing_out():
        player.message()
        return [
            each.text()
            for each in player.window.findChildren(Button)
            if each.is_next_step and each.isVisible()
        ]

    assert standing_out() == []
    lose(player, NEEDLESS, "no need to guess")
    assert standing_out() == ["New"]
    player.keys("H")
    assert standing_out() in (["Next"], ["Done"])
    lose(player, COIN_FLIP, "50/50")
    assert standing_out() == ["Play No-Guess"]
    player.keys("F2")
    assert standing_out() == []


@pytest.mark.parametrize(
    ("caption", "status", "badges"),
    [
        ("Undo", Status.PLAYING, "Assisted"),
        ("Retry", Status.READY, "Retried"),
    ],
)
@pytest.mark.parametrize("way", ["click", "tap", "key"])
def test_each_button_acts_and_leaves_the_focus_on_the_board(player, caption, status, badges, way):
    player.settings.took_first_steps = True
    lose(player, NEEDLESS, "no need to guess")
    if way == "key":
        player.keys(*["Tab"] * (list(buttons(player)).index(caption) + 1), "Space")
    else:
        getattr(player, way)(buttons(player)[caption])
    assert (player.model.position.status, player.badges(), buttons(player)) == (status, badges, {})
    assert player.board.hasFocus()


def test_the_replay_opens_on_the_fatal_move_and_the_verdict_is_still_there_afterwards(player):
    lose(player, NEEDLESS, "no need to guess")
    ending, signs = player.message(), player.annotations.signs
    player.click(buttons(player)["Watch Replay"])
    player.wait_for_message("a needless risk")
    replay = player.app.stage.session
    assert (replay.target, replay.is_playing, *buttons(player)) == (
        (0, 0),
        False,
        "Practise This",
        "Take the Lesson",
    )
    assert player.annotations.diagram.fatal == (0, 0) and (0, 0) not in player.annotations.signs
    assert signs_in_words(player.app).startswith("The losing move is at row 1, column 1.")
    player.keys("Escape")
    player.wait_for_message(ending)
    assert (player.annotations.signs, len(buttons(player))) == (signs, 3)


def test_a_lost_game_that_undo_brings_back_has_its_verdict(player):
    lose(player, NEEDLESS, "no need to guess")
    player.keys("F2")
    player.commands["undo"].trigger()
    player.wait_for_message("no need to guess")


def test_a_forced_guess_offers_no_guess_boards_unless_they_are_on(player):
    player.play_board("..*.... ....... *...... 1......")
    player.click((0, 2))
    player.wait_for_message("No-guess boards never force a guess")
    lose(player, COIN_FLIP, "50/50")
    player.click(buttons(player)["Play No-Guess"])
    assert (player.model.game.header.mode, player.model.position.opened) == (Mode.NO_GUESS, 0)
    assert player.commands["no_guess"].isChecked()
    lose(player, COIN_FLIP, "50/50")
    assert "Play No-Guess" not in buttons(player)


def test_a_loss_by_examine_frames_the_flag(player):
    player.play_board("x*.*. 11211 00000")
    player.click((1, 0), MIDDLE)
    player.wait_for_message("The framed flag was wrong, and the numbers could have told you.")
    assert (player.face((0, 1)), player.annotations.diagram.framed) == (Face.BLAST, (0, 0))


def test_a_win_is_large_and_is_compared_with_the_players_own_past(start):
    player = start(CUSTOM)
    usual = player.window.messages.headline.font().pointSizeF()
    win_again(player, 90, "You won in 1:30.000\nYour first Mine Hunter win at this level.")
    assert player.window.dashboard.clock.text() == "1:30"
    assert player.window.messages.headline.font().pointSizeF() > 1.5 * usual
    win_again(player, 70, "20 seconds faster than last time.")
    player.keys("F2")
    player.lose(1)
    win_again(player, 68, "12 seconds faster than usual.")
    ending = player.message()
    stage, first_steps = player.app.stage, []
    stage.board_replaced.connect(lambda: first_steps.append(stage.session.move_count))
    player.click(buttons(player)["Watch Replay"])
    player.wait_for_message("Move ")
    assert (first_steps, stage.session.is_playing) == ([0], True)
    player.keys("Escape")
    assert player.message() == ending


def test_a_win_without_help_is_not_compared_with_one_that_had_it(start):
    player = start(CUSTOM)
    player.begin()
    player.keys("H")
    player.wait_for_message("Hint: ")
    player.win(5)
    player.wait_for_message("Your first Mine Hunter win at this level.")
    assert player.message().endswith("An assisted game does not rank.")
    win_again(player, 50, "You have won 2 games at this level.")


@pytest.mark.parametrize(
    ("time_ms", "words"),
    [
        (200_400, "About your usual time."),
        (201_000, "1 second slower than usual."),
        (20_000, "3 minutes faster than usual."),
    ],
)
def test_usual_is_the_middle_time(time_ms, words):
    assert str(comparison(time_ms, Past(3, [100_000, 200_000, 9_000_000]))) == words


def test_a_record_that_is_removed_is_no_longer_called_one(player):
    player.win()
    player.wait_for_message("A new Easy record!")
    player.scores.remove(player.model.game.header.id)
    player.qtbot.waitUntil(lambda: "record" not in player.message())


def test_best_times_waits_for_the_win_to_be_seen_and_not_for_a_player_who_has_gone_on(player):
    player.win()
    player.wait_for_message("A new Easy record!")
    assert not player.dialogs(QDialog)
    player.keys("F2")
    player.qtbot.waitUntil(lambda: not player.app.part(Ranker)._after_win.isActive())
    assert (player.dialogs(QDialog), len(player.scores.standings.scores())) == ([], 1)


def test_a_first_click_that_loses_on_a_board_with_no_start_is_not_called_a_forced_guess(player):
    player.model.play_board(game_from("*... .... ...*").layout)
    assert player.level_name() == "Custom"
    for _ in range(2):  # The second time it is retried, and must not begin on that mine.
        assert "even the first square" in player.message() and player.annotations.signs == {}
        player.click((0, 0))
        player.wait_for_message("mines were laid before the first click")
        assert "guess" not in player.message() and "Play No-Guess" not in buttons(player)
        player.commands["retry"].trigger()
    player.click((2, 0))
    assert player.model.is_running


@pytest.mark.parametrize("sign", [Sign.SHADED, Sign.MINE])
def test_a_sign_does_not_hide_a_mine_that_a_loss_has_shown(player, sign):
    def look(square):
        return player.board.viewport().grab(player.board.rect_of(square)).toImage()

    player.settings.motion = False
    lose(player, "*100 .100 .100 *100 .100", "You hit a mine")
    player.qtbot.waitUntil(lambda: player.analyst.verdict.value is not None)
    mine, safe = Square(3, 0), Square(4, 0)
    player.annotations.show_advice(Page(Message("", ""), Diagram({mine: sign, safe: sign})))
    assert (player.face(mine), player.face(safe)) == (Face.MINE, Face.COVERED) and look(mine) != look(safe)


def test_a_new_game_after_best_times_has_gone_raises_nothing(player):
    player.win()
    dialog = player.dialog(QDialog)  # Kept, as a cycle of references may keep it in play.
    dialog.close()
    player.come_back()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    player.keys("F2")
    assert not isValid(dialog) and player.model.position.status is Status.READY
