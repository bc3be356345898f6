import time
from threading import Event

import pytest
from PySide6.QtWidgets import QMessageBox

from minehunter_qt.board.signs import odds_colour
from minehunter_qt.core import game_model
from minehunter_qt.core.session import Ability
from minehunter_qt.engine.game import Mode
from minehunter_qt.engine.levels import EASY, Square
from minehunter_qt.engine.position import Face, Status
from minehunter_qt.features.best_times.dialog import BestTimesDialog
from minehunter_qt.features.hints import analyst
from minehunter_qt.solver.explain.diagram import Sign
from minehunter_qt.solver.logic.budget import Budget, TooComplexError
from minehunter_qt.widgets.theme import THEMES
from tests.board.test_look import contrast
from tests.boards import NEEDLESS
from tests.player import RIGHT

ONE_TWO_ONE = ".*.*. 11211 00000"
COIN_FLIP = "*100 .100"


@pytest.fixture
def stall(monkeypatch):
    """Makes a solver function spin until its job is cancelled. The event says that it then stopped."""
    stopped = Event()

    def spin(*arguments, **_):
        try:
            while True:
                Budget.spend(arguments[-1], 1000)
                time.sleep(0.01)
        finally:
            stopped.set()

    def stall(module, name):
        monkeypatch.setattr(module, name, spin)
        return stopped

    return stall


def hint(player):
    player.keys("H")
    player.wait_for_message("Hint: ")
    while player.analyst.page is not player.analyst.pages[-1]:
        player.keys("H")
    return player.analyst.hint.value


def begin_no_guess(player):
    player.commands["no_guess"].trigger()
    player.begin()
    player.qtbot.waitUntil(lambda: player.model.is_running)


def test_following_the_hints_wins_a_no_guess_game_which_then_does_not_rank(player):
    begin_no_guess(player)
    while player.model.is_running:
        kind = hint(player).kind.value
        assert kind in ("safe", "mine")
        player.keys("Space" if kind == "safe" else "F")  # The hint has moved the cursor.
    assert player.model.position.status is Status.WON
    assert player.badges() == "No-guess · Assisted"
    assert "does not rank" in player.message()
    player.qtbot.waitUntil(lambda: bool(player.app.games.history.own_games()))  # It would be ranked first.
    assert not player.scores.standings.scores()


def test_no_guess_wins_have_their_own_table_and_the_switch_is_remembered(start):
    player = start()
    assert not player.commands["no_guess"].isChecked()
    begin_no_guess(player)
    player.win()
    assert player.dialog(BestTimesDialog).levels.currentText() == "Easy, no-guess"
    player.quit()
    assert start().badges() == "No-guess"


def test_the_switch_never_relabels_a_board_that_is_already_dealt(player):
    player.begin()
    player.commands["no_guess"].trigger()
    assert player.badges() == ""
    assert "next new game will have a no-guess board" in player.message()
    player.keys("F2")
    assert player.badges() == "No-guess"


@pytest.mark.parametrize(("button", "mode", "opened"), [(0, Mode.CLASSIC, True), (1, Mode.NO_GUESS, False)])
def test_an_impossible_deal_offers_an_ordinary_board(start, qtbot, button, mode, opened):
    player = start("2x41/21")
    player.commands["no_guess"].trigger()
    player.click((0, 20))
    qtbot.waitUntil(lambda: bool(player.dialogs(QMessageBox)), timeout=30_000)
    assert player.model.position.opened == 0
    player.dialog(QMessageBox).buttons()[button].click()
    assert (player.model.game.header.mode, player.face((0, 20)).is_open) == (mode, opened)


def test_the_offer_of_an_ordinary_board_goes_with_its_board(start, monkeypatch):
    def give_up(*_):
        raise TooComplexError

    monkeypatch.setattr(game_model, "deal_no_guess", give_up)
    player = start("expert")
    player.commands["no_guess"].trigger()
    player.click((15, 29))
    player.dialog(QMessageBox)
    player.window.new_game(EASY)
    player.model.deal_ordinary()
    assert (player.dialogs(QMessageBox), player.model.game.layout) == ([], None)


@pytest.mark.parametrize("key", ["Escape", "F2"])
def test_a_slow_deal_takes_no_moves_or_time_and_can_be_cancelled(player, stall, key):
    stopped = stall(game_model, "deal_no_guess")
    player.commands["no_guess"].trigger()
    player.begin(seconds=3)
    player.click((0, 0), RIGHT)
    assert "Dealing" in player.message()
    assert (player.model.game.moves, player.model.clock.time_ms) == ([], 0)
    player.keys(key)
    assert stopped.wait(5)
    assert player.model.can(Ability.MOVE)


@pytest.mark.parametrize("hand", ["click", "tap", "key"])
def test_a_hint_shows_where_to_look_and_then_why_until_the_next_move(player, hand):
    def ask():
        player.keys("H") if hand == "key" else getattr(player, hand)(button)

    player.play_board(ONE_TWO_ONE)
    button, cursor = player.hint_button, player.board.cursor_square
    ask()
    player.wait_for_message("Hint: where to look · The 1-1 pattern")
    assert player.annotations.signs == {(1, 0): Sign.CIRCLED, (1, 1): Sign.BOXED}
    assert (button.text(), player.badges(), player.board.cursor_square) == ("Show Why", "Assisted", cursor)
    player.qtbot.wait(1)
    ask()
    player.wait_for_message("The circled 1 puts 1 mine in the shaded squares.")
    assert [player.annotations.signs[0, column] for column in range(3)] == [
        Sign.SHADED,
        Sign.SHADED,
        Sign.SAFE,
    ]
    player.click((0, 1), RIGHT)
    assert (player.annotations.signs, button.text()) == ({}, "Hint")
    assert "Hint" not in player.message()


def test_a_hint_that_is_still_being_worked_out_is_dropped_by_a_move(player, stall):
    stopped = stall(analyst, "hint")
    player.begin()
    player.keys("H")
    assert "Thinking" in player.message()
    player.click(player.covered_safe()[0])
    assert stopped.wait(5)
    assert player.model.record().can_rank


def test_help_before_the_clock_starts_costs_nothing(player):
    player.keys("H", "O", "O")
    assert "always safe" in player.message()
    player.begin()
    assert player.model.record().can_rank


def test_the_odds_mark_the_game_and_are_off_at_the_next_launch(start, qtbot):
    player = start()
    player.keys("O")
    assert "will not rank" in player.message()
    player.begin()
    qtbot.waitUntil(lambda: bool(player.annotations.percents))
    assert player.badges() == "Assisted"
    player.quit()
    player = start(resume=True)
    assert (player.badges(), player.commands["odds"].isChecked()) == ("Assisted", False)


def test_odds_switched_on_in_a_pause_count_once_the_board_shows(player, qtbot):
    player.begin()
    player.keys("P", "O")
    qtbot.waitUntil(lambda: bool(player.annotations.percents))
    assert player.model.record().can_rank
    player.keys("P")
    assert not player.model.record().can_rank


def test_untouched_squares_share_one_figure_and_proven_flags_stay_flags(player):
    player.play_board("F1..... 11..*.. .....*x")
    player.keys("O")
    player.wait_for_message("Each plain covered square's chance of a mine is 17%.")
    labelled = {
        square: player.annotations.percents[square]
        for square in player.annotations.percents.keys() - player.annotations.unlabelled
    }
    assert labelled == {(0, 2): 0, (1, 2): 0, (2, 0): 0, (2, 1): 0, (2, 2): 0, (2, 6): 17}
    player.click((0, 0), RIGHT)
    assert (player.annotations.percents[0, 0], (0, 0) in player.annotations.unlabelled) == (100, False)


def test_odds_that_are_too_complex_are_not_shown(player, monkeypatch):
    def give_up(position, budget):
        raise TooComplexError

    monkeypatch.setattr(analyst, "odds", give_up)
    player.begin()
    player.keys("O")
    player.wait_for_message("too complex")
    assert not player.annotations.percents


@pytest.mark.parametrize("theme", THEMES)
def test_every_percentage_is_readable(theme):
    assert min(contrast(odds_colour(theme, chance), theme.on_covered) for chance in range(101)) >= 4.5


@pytest.mark.parametrize(
    ("picture", "mine", "words", "signs"),
    [
        (ONE_TWO_ONE, (0, 1), "showed that this square was a mine", {Sign.CIRCLED, Sign.BOXED}),
        (NEEDLESS, (0, 0), "no need to guess", {Sign.CIRCLED, Sign.BOXED, Sign.SAFE}),
        (COIN_FLIP, (0, 0), "This 50/50 was not a mistake", {Sign.SHADED}),
    ],
)
def test_each_loss_gets_its_verdict(player, picture, mine, words, signs):
    player.play_board(picture)
    player.click(mine)
    assert player.face(mine) is Face.BLAST
    player.wait_for_message(words)
    assert set(player.annotations.signs.values()) == signs


def test_a_verdict_shows_why_on_request_and_then_comes_back(player):
    player.play_board(ONE_TWO_ONE)
    player.click((0, 1))
    player.wait_for_message("showed that this square was a mine")
    verdict = player.message().splitlines()[:2]
    player.keys("H")
    assert player.message().startswith("Why it was a mine · The 1-2 pattern")
    assert Sign.SHADED in player.annotations.signs.values()
    player.keys("H")
    assert player.message().splitlines()[:2] == verdict


def test_a_hint_of_a_mine_says_how_to_flag_until_the_player_has(player):
    for says_how in (True, False):
        player.play_board("*1.* 11..")
        player.keys("H")
        player.wait_for_message("Hint: a mine")
        assert ("Press F" in player.message()) == says_how
        player.keys("F")


def test_a_hint_points_out_the_fifty_fifty_under_the_pointer_and_then_goes_on_to_the_rest(player):
    player.play_board("*1001*. .310111 FF10000")
    player.move((1, 1))
    player.keys("H")
    player.wait_for_message("This is a 50/50")
    player.keys("H", "H")
    assert "This way fits just as well" in player.message()
    player.click(player.hint_button)
    player.wait_for_message("Hint: a mine")


def test_a_lost_fifty_fifty_still_shows_its_blast(player):
    player.play_board(COIN_FLIP)
    player.click((0, 0))
    player.wait_for_message("50/50")
    assert [player.annotations.sign_on(Square(row, 0)) for row in (0, 1)] == [None, Sign.SHADED]
