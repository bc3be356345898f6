"""Size and zoom under a window manager, which answers late and has a say of its own."""

import pytest

from tests.desktop.harness import RIGHT, Desktop, not_on_path, require, wait_for


def settle(game, condition=bool):
    game.wait_until(lambda state: state.settled and condition(state))
    game.wait_until_still()
    return game.state()


def toggle_maximised(game):
    """By a double click on the title."""
    state = game.state()
    game.desktop.xdotool("mousemove", state.inside[0] + 80, state.inside[1] - 10, "click", "--repeat", 2, 1)
    return settle(game, lambda now: now.maximised != state.maximised)


def test_a_level_chosen_while_the_window_fills_the_screen_has_its_usual_size_afterwards(desktop):
    game = desktop.start_game()
    game.press("ctrl+4")
    usual = settle(game).side
    game.press("ctrl+1")
    settle(game)
    toggle_maximised(game)
    game.press("ctrl+4")
    assert toggle_maximised(game).side == usual

    game.press("ctrl+1", "F11")
    settle(game, lambda state: state.full_screen)
    game.press("ctrl+4", "Escape")
    assert settle(game, lambda state: not state.full_screen).side == usual


def test_a_maximised_window_keeps_its_zoom_and_its_level_over_a_restart(desktop):
    game = desktop.start_game()
    toggle_maximised(game)
    game.press("ctrl+4", "ctrl+minus", "ctrl+minus", "ctrl+minus")
    side = settle(game).side
    assert game.quit() == 0

    game = desktop.start_game()
    assert settle(game, lambda state: state.maximised).side == side
    assert toggle_maximised(game).side == pytest.approx(36 / 1.15**3, abs=1)


def test_ctrl_and_the_wheel_zoom_about_the_pointer(desktop):
    game = desktop.start_game("--level", "expert")
    before = game.state()
    game.point_at((4, 22))
    desktop.xdotool("keydown", "ctrl", "click", "--repeat", 4, "--delay", 20, 4, "keyup", "ctrl")
    after = settle(game, lambda state: state.side == round(before.side * 1.15**4))
    assert after.centres[4][22] == pytest.approx(before.centres[4][22], abs=3)
    desktop.xdotool("click", RIGHT)
    game.wait_until(lambda state: state.board[4][22] == "F")


def test_each_window_keeps_its_apparent_size_on_a_denser_monitor_and_back(x11, tmp_path):
    require(not_on_path("xrandr"))
    with Desktop(tmp_path) as desktop:
        desktop.open("3400x1300", monitors=["A 1400/0x1300/0+0+0 screen", "B 2000/0x1300/0+1400+0 none"])
        desktop.environment["QT_SCREEN_SCALE_FACTORS"] = "A=1;B=2"
        game = desktop.start_game()

        def pixels():
            geometry = desktop.xdotool("getactivewindow", "getwindowgeometry")
            return tuple(map(int, geometry.split()[-1].split("x")))

        def move(left, is_done):
            desktop.xdotool("getactivewindow", "windowmove", left, 20)
            wait_for(pixels, is_done)

        easy = width, height = pixels()
        move(1420, (2 * width, 2 * height).__eq__)
        title = game.state().active_title
        game.press("F1")
        game.wait_until(lambda state: state.active_title not in (None, title))
        width, height = pixels()
        move(20, (width // 2, height // 2).__eq__)
        assert width // 2 > easy[0]  # The manual opened as large as it does here.
        game.press("Escape")
        game.wait_until(lambda state: state.active_title == title)
        move(20, easy.__eq__)

        game.press("ctrl+4")
        expert = tuple(settle(game).size)
        move(1420, lambda size: expert[0] < size[0] <= 2000 and expert[1] < size[1] <= 1300)
        move(20, expert.__eq__)
    assert desktop.complaints() == ""
