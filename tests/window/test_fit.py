"""Size and zoom in every state of the window. desktop/test_size.py has a real window manager."""

import pytest
from PySide6.QtCore import QPoint, QPointF, QSize, Qt
from PySide6.QtWidgets import QLabel, QListWidget

from minehunter_qt.core.settings import DEFAULT_SQUARE_SIZE
from minehunter_qt.engine.levels import EXPERT, Square
from minehunter_qt.engine.position import Face
from minehunter_qt.launch import make_window
from minehunter_qt.solver.explain.diagram import Sign
from tests.player import CONTROL

STATES = [Qt.WindowState.WindowNoState, Qt.WindowState.WindowMaximized, Qt.WindowState.WindowFullScreen]


@pytest.fixture(autouse=True)
def quick_settling(monkeypatch):
    """Offscreen there is no window manager to wait for."""
    monkeypatch.setattr("minehunter_qt.window.fit._SETTLE_MS", 40)


def settle(player):
    player.qtbot.wait(1)
    player.qtbot.waitUntil(lambda: not player.window.fit._settling.isActive())
    player.qtbot.wait(1)
    return player.board.square_side


def put_in(player, state):
    player.window.setWindowState(state)
    return settle(player)


def zoom(player, steps):
    for _ in range(abs(steps)):
        (player.commands["zoom_in"] if steps > 0 else player.commands["zoom_out"]).trigger()
        player.qtbot.wait(1)
    return settle(player)


def zoomed_into_corner(start):
    """A game on a board that scrolls, whose far corner is out of view."""
    player = start("expert")
    player.click((13, 27))
    player.board.zoom_asked.emit(4, QPointF())
    settle(player)
    assert not player.board.is_in_view(Square(8, 15))
    return player


def scroll_home(player):
    player.board.scroll_by(QPointF(-9999, -9999))


@pytest.mark.parametrize("state", STATES)
@pytest.mark.parametrize("steps", [2, -2])
def test_zoom_goes_there_and_back_and_lasts_over_a_restart(start, state, steps):
    player = start("intermediate")
    side = put_in(player, state)
    zoomed = zoom(player, steps)
    assert zoomed == round(side * 1.15**steps)
    player.keys("F2")
    assert settle(player) == zoomed
    player.quit()
    player = start()
    assert (settle(player), player.window.windowState()) == (zoomed, state)
    assert zoom(player, -steps) == pytest.approx(side, abs=1)  # Only whole pixels are stored.


@pytest.mark.parametrize("state", STATES)
def test_normal_size_ends_any_zoom(player, state):
    side = put_in(player, state)
    player.wheel((2, 2), 3, CONTROL)
    assert settle(player) > side
    player.commands["zoom_reset"].trigger()
    assert settle(player) == side


@pytest.mark.parametrize("state", STATES[1:])
def test_a_level_chosen_while_the_screen_is_filled_is_fitted_afterwards(start, state):
    player = start("expert")
    usual = player.board.square_side
    player.keys("1", modifiers=CONTROL)
    put_in(player, state)
    player.commands["level_expert"].trigger()
    assert put_in(player, Qt.WindowState.WindowNoState) == usual


def test_a_size_set_by_hand_comes_back_from_maximised_and_a_zoom_by_key_does_not_pin_it(player):
    zoomed = zoom(player, 1)
    player.window.resize(player.window.width(), player.window.height() - 80)
    side = settle(player)
    assert side == zoomed - 10
    assert put_in(player, Qt.WindowState.WindowMaximized) > side
    assert put_in(player, Qt.WindowState.WindowNoState) == side


def test_the_wheel_zooms_in_small_steps_with_ctrl_and_scrolls_without(player):
    side = player.board.square_side
    for _ in range(60):
        player.wheel((2, 2), 1 / 30, CONTROL)
    assert settle(player) == round(side * 1.15**2)
    top = player.point((2, 2)).y()
    player.wheel((2, 2), -1)
    assert (player.point((2, 2)).y() < top, player.board.square_side) == (True, round(side * 1.15**2))


def test_a_replay_leaves_the_zoom_as_it_is(player):
    player.lose()
    player.wheel((2, 2), 4, CONTROL)
    side, size = settle(player), player.window.size()
    player.commands["watch"].trigger()
    player.wait_for_message("Move ")
    assert settle(player) == side
    player.keys("Escape")
    assert (settle(player), player.window.size()) == (side, size)


def test_a_window_maximised_during_a_replay_stays_so(player):
    size = player.window.size()
    player.lose()
    player.commands["watch"].trigger()
    player.wait_for_message("Move ")
    put_in(player, Qt.WindowState.WindowMaximized)
    player.keys("Escape")
    assert player.window.isMaximized()
    put_in(player, Qt.WindowState.WindowNoState)
    assert player.window.size() == size


def test_escape_ends_a_hint_and_then_leaves_full_screen(player):
    player.begin()
    put_in(player, Qt.WindowState.WindowFullScreen)
    player.keys("H")
    player.wait_for_message("Hint: ")
    assert player.annotations.signs
    player.keys("Escape")
    assert player.window.isFullScreen() and not player.annotations.signs
    player.keys("Escape")
    assert not player.window.isFullScreen()


def test_a_hint_and_its_clues_come_into_view_each_time_and_stay_there(start):
    player = zoomed_into_corner(start)
    board = player.board
    for _ in range(2):
        scroll_home(player)
        player.keys("H")
        player.wait_for_message("Hint: ")
        assert len(player.annotations.signs) > 1 and all(map(board.is_in_view, player.annotations.signs))
    player.window.resize(450, 560)
    zoom(player, -1)
    assert player.annotations.signs and all(map(board.is_in_view, player.annotations.signs))


def test_a_blast_an_undo_a_replays_move_and_the_start_of_a_retry_come_into_view(start):
    player = zoomed_into_corner(start)
    board, mine = player.board, player.mines()[-1]
    player.time.advance(2)
    board.open_or_examine(mine)
    assert player.face(mine) is Face.BLAST and board.is_in_view(mine)
    player.commands["watch"].trigger()
    player.wait_for_message("Move 2 of 2")
    player.keys("Period")
    scroll_home(player)
    player.keys("Comma")
    assert board.is_in_view(mine)
    player.keys("Escape")
    player.commands["retry"].trigger()
    assert board.is_in_view(Square(13, 27))
    board.open_or_examine(Square(13, 27))
    board.open_or_examine(safe := player.covered_safe()[-1])
    for square in (safe, Square(13, 27)):  # The second has its target again.
        scroll_home(player)
        assert not board.is_in_view(square)
        player.commands["undo"].trigger()
        assert board.is_in_view(square)


def test_a_new_board_does_not_scroll_to_the_last_ones_hint(start):
    player = zoomed_into_corner(start)
    player.commands["hint"].trigger()
    player.wait_for_message("Hint: ")
    assert not player.board.is_in_view(Square(0, 0))
    scroll_home(player)
    player.commands["new"].trigger()
    assert player.board.is_in_view(Square(0, 0))


def test_the_cursor_stays_in_view_through_a_zoom(start):
    player = start("expert")
    player.keys("End", "PageDown")
    zoom(player, 5)
    assert player.board.marked_square == (15, 29)


def test_a_zoom_in_full_screen_is_kept_even_if_the_window_must_scroll(start):
    player = start("36x54/300")
    put_in(player, Qt.WindowState.WindowFullScreen)
    side = zoom(player, 3)
    assert put_in(player, Qt.WindowState.WindowNoState) == side


def test_the_move_comes_before_a_safe_square_that_is_far_from_it(start):
    player = zoomed_into_corner(start)
    board, mine = player.board, player.mines()[0]
    player.time.advance(2)
    board.open_or_examine(mine)
    player.qtbot.waitUntil(lambda: bool(player.annotations.signs))
    assert board.is_in_view(mine) and not any(map(board.is_in_view, player.annotations.signs))
    player.commands["watch"].trigger()
    player.wait_for_message("Move 2 of 2")
    player.qtbot.waitUntil(lambda: Sign.SAFE in player.annotations.signs.values())
    assert board.is_in_view(mine)
    player.keys("Escape", "End", "PageDown")
    player.commands["undo"].trigger()
    assert board.is_in_view(mine)


def test_a_key_does_not_act_on_a_square_that_the_game_has_slid_under_the_pointer(start):
    player = zoomed_into_corner(start)
    player.move((1, 1))
    assert player.board.marked_square == (1, 1)
    player.commands["hint"].trigger()
    player.wait_for_message("Hint: ")
    assert player.board.marked_square is None


def test_the_squares_that_a_clue_touches_come_into_view_with_it(start):
    player = zoomed_into_corner(start)
    player.keys("H")
    player.wait_for_message("Hint: ")
    clues = player.analyst.hint.value.clues
    assert clues and all(player.board.is_in_view(each) for clue in clues for each in EXPERT.neighbours(clue))


def test_the_pause_symbol_is_in_the_middle_of_the_view_wherever_the_board_is_scrolled(start):
    player = zoomed_into_corner(start)
    player.keys("P")
    viewport, seen = player.board.viewport(), []
    middle = viewport.rect().adjusted(200, 100, -200, -100)
    for distance in (0, 300):
        player.board.scroll_by(QPointF(distance, distance))
        player.qtbot.wait(1)
        screen = player.screen()
        seen.append(screen.copy(middle.translated(viewport.mapTo(player.window, QPoint()))))
    row = seen[0].height() // 2
    colours = {seen[0].pixelColor(x, row).name() for x in range(seen[0].width())}
    assert player.window.themes.theme.on_covered in colours and seen[0] == seen[1]


@pytest.mark.parametrize("kept_width", [None, 0, 300], ids=["its own", "none, as from 1.1.0", "another"])
@pytest.mark.parametrize(("level", "resume"), [(None, False), (None, True), ("beginner", False)])
def test_a_restart_with_a_panel_keeps_the_size_whatever_room_the_first_frame_kept(
    start, settings, kept_width, level, resume
):
    player = start(level)
    player.commands["speed_figures"].trigger()
    player.commands["zoom_reset"].trigger()
    before = settle(player), player.window.size()
    player.commands["level_easy"].trigger()
    player.begin()
    player.quit()
    if kept_width is not None:
        settings.panels_width = kept_width
        assert settings.save()
    player = start(level, resume=resume)
    assert (settle(player), player.window.size(), player.model.is_running) == (*before, resume)


def test_the_first_frame_has_the_board_where_it_will_be_beside_a_panel(start, folders, qtbot):
    player = start()
    player.commands["speed_figures"].trigger()
    settle(player)
    place = player.board.geometry()
    player.quit()
    qtbot.addWidget(window := make_window(folders))
    with qtbot.waitExposed(window):
        window.show()
    assert (window.board.geometry(), window.arrangement.panels) == (place, {})


def test_on_a_short_screen_only_a_panel_that_can_scroll_gives_up_height(player):
    rigid, scrolling = QLabel("\n".join("rigid")), QListWidget()
    scrolling.sizeHint = lambda: QSize(100, 5000)
    for panel in (scrolling, rigid):
        player.window.add_panel(lambda panel=panel: panel, lambda: True)
    player.window.update_panels()
    player.qtbot.waitUntil(lambda: rigid.y() > scrolling.geometry().bottom())
    assert rigid.height() == rigid.sizeHint().height()
    assert rigid.parentWidget().rect().contains(rigid.geometry())


@pytest.mark.parametrize("level", ["easy", "expert"])
def test_a_replay_and_a_lesson_leave_the_window_as_the_player_has_it(start, level):
    player = start(level)
    player.lose()
    place = player.window.geometry()
    player.commands["watch"].trigger()
    player.wait_for_message("Move ")
    assert player.window.geometry() == place
    player.commands["first_steps"].trigger()
    player.qtbot.waitUntil(lambda: player.app.stage.session.inherits("Lesson"))
    assert settle(player) >= 24 and player.window.geometry() == place
    player.window.resize(size := place.size() + QSize(0, 20))
    player.app.stage.return_to_game()
    assert settle(player) and player.window.size() == size


def test_over_a_wide_board_the_rows_are_half_as_high_and_the_board_never_shifts(start):
    player = start("expert")
    player.window.resize(1100, 700)  # The offscreen platform's screen is too narrow.
    settle(player)
    window, place = player.window, player.point((0, 0))

    def rows_height():
        return window.dashboard.height() + window.messages.height()

    wide = rows_height()
    player.lose()
    assert player.suggestion() and player.point((0, 0)) == place
    assert not window.messages.body.geometry().intersects(window.messages.suggestion.geometry())
    window.resize(500, window.height())
    settle(player)
    assert wide < 0.6 * rows_height()
    assert window.dashboard.clock.y() > window.dashboard.new_button.geometry().bottom()


def test_a_replays_panel_takes_only_width_and_gives_just_that_back(player):
    player.lose()
    size = player.window.size()
    player.commands["watch"].trigger()
    player.wait_for_message("Move ")
    player.keys("W")
    assert player.window.height() == size.height() and player.window.width() > size.width()
    player.keys("W")
    assert player.window.size() == size


def test_a_level_that_the_screen_had_shrunk_comes_back_as_it_was_zoomed_out(start):
    player = start("expert")
    assert settle(player) < DEFAULT_SQUARE_SIZE
    side = zoom(player, -2)
    for level in ("intermediate", "expert"):
        player.commands.run(f"level_{level}")
        assert settle(player) == side
