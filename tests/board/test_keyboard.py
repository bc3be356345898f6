import pytest
from PySide6.QtCore import QPoint, QPointF, Qt

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.position import Face, Status
from tests.player import RIGHT


def go_to(player, square):
    player.keys("Home", "PageUp", *["Down"] * square[0], *["Right"] * square[1])


def test_the_cursor_shows_once_a_key_is_used_and_stays_on_the_board(player):
    assert player.board.item.keyboard_cursor is None
    for key, square in [
        ("Up", (0, 0)),
        ("End", (0, 7)),
        ("PageDown", (7, 7)),
        ("Left", (7, 6)),
        ("Home", (7, 0)),
    ]:
        player.keys(key)
        assert player.board.item.keyboard_cursor == square


def test_f_flags_and_q_questions(player):
    player.keys("Home")
    for key, face in [("F", Face.FLAG), ("Q", Face.QUESTION), ("Q", Face.COVERED), ("F", Face.FLAG)]:
        player.keys(key)
        assert player.face((0, 0)) is face


def test_a_game_is_won_with_keys_alone(player):
    player.keys("Home", "Space")
    for mine in player.mines():
        go_to(player, mine)
        player.keys("F")
    for square in player.model.level.squares():
        if player.model.is_running:
            go_to(player, square)
            player.keys("Return")
    assert player.model.position.status is Status.WON
    assert "examine" in {move.action.value for move in player.model.game.moves}


def test_space_after_a_click_on_new_plays_and_does_not_restart(player):
    player.click(player.window.dashboard.new_button)
    player.keys("Space", "Space")
    assert player.model.is_running


def test_new_acts_at_once_by_either_key(player):
    player.begin()
    player.keys("F2")
    assert player.model.position.status is Status.READY
    player.begin()
    player.keys("N", modifiers=Qt.KeyboardModifier.ControlModifier)
    assert player.model.position.status is Status.READY


@pytest.mark.parametrize("key", ["Space", "Return", "F", "Q"])
def test_with_no_square_marked_the_first_key_only_shows_the_cursor(player, key):
    player.keys(key)
    assert (player.board.item.keyboard_cursor, len(player.model.game.moves)) == ((0, 0), 0)
    player.keys(key)
    assert player.face((0, 0)) is not Face.COVERED


def test_a_key_acts_where_the_mouse_points(player):
    player.begin()
    mine, safe = player.mines()[0], player.covered_safe()[-1]
    player.click(mine, RIGHT)
    player.click(mine, RIGHT)
    player.move(safe)
    player.keys("Space")
    assert (player.face(safe).is_open, player.face(mine)) == (True, Face.COVERED)
    assert player.board.item.keyboard_cursor is None


def test_a_key_never_acts_where_the_mouse_has_left(player):
    player.begin()
    mine = player.mines()[0]
    player.click(mine, RIGHT)
    player.click(mine, RIGHT)
    player.move(player.window.messages)
    player.keys("Space")
    assert (player.face(mine), player.board.item.keyboard_cursor) == (Face.COVERED, mine)


def test_the_mouse_takes_the_mark_from_the_cursor_but_not_by_a_jolt(player):
    player.move((5, 5))
    player.keys("Left")
    player.move(player.point((5, 5)) + QPoint(1, 1))
    player.keys("F")
    assert (player.face((5, 4)), player.face((5, 5))) == (Face.FLAG, Face.COVERED)
    player.move((2, 2))
    assert player.board.item.keyboard_cursor is None
    player.keys("F")
    assert player.face((2, 2)) is Face.FLAG


def test_after_a_touch_no_square_is_marked(player):
    player.move((1, 1))
    player.tap((4, 4))
    player.keys("F")
    assert (player.board.item.keyboard_cursor, len(player.model.game.moves)) == ((4, 4), 1)


def test_a_cursor_that_is_scrolled_out_of_view_is_only_brought_back(player):
    player.keys("Home")
    player.board.zoom_asked.emit(2.5, QPointF(player.board.viewport().rect().bottomRight()))
    assert not player.board.is_in_view(Square(0, 0))
    player.keys("Space")
    assert (player.board.is_in_view(Square(0, 0)), len(player.model.game.moves)) == (True, 0)


def test_a_hint_shows_the_cursor_only_if_a_key_asked_for_it(player):
    player.begin()
    player.commands["hint"].trigger()
    player.wait_for_message("Hint: ")
    assert player.board.item.keyboard_cursor is None
    player.keys("H")
    player.qtbot.waitUntil(lambda: player.board.marked_square == player.analyst.hint.value.square)


def test_a_keyboard_player_is_not_told_to_click(player):
    player.keys("Down", "Space")
    assert "Press F" in player.message()
    player.keys("P")
    assert player.message() == "Paused\nPress P to continue."


def test_an_input_method_is_not_given_the_boards_letters(player):
    assert not player.board.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
