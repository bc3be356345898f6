"""Clicks, keys and the focus, as popups and dialogs come and go under a real window manager."""

from tests.desktop.harness import RIGHT, SLOW_DOUBLE_CLICK


def test_the_rest_of_a_double_click_stays_off_the_board(desktop):
    desktop.environment |= SLOW_DOUBLE_CLICK
    game = desktop.start_game("--level", "expert")
    game.click_button("Expert")
    assert game.double_click(game.menu_item("Expert")).moves == []

    game.press("alt+p")
    assert game.double_click(game.menu_item("Expert"), RIGHT, clicks=3).moves == []

    game.press("ctrl+5")
    cancel = game.button("Cancel")
    assert game.double_click(cancel).moves == []

    game.press("alt+p")
    game.wait_until(lambda state: state.popup_has_focus)
    assert game.double_click(game.state().centres[-1][-1]).moves == []
    assert game.click((0, 0)).moves == ["open"]


def test_a_held_enter_acts_once_on_its_way_from_a_menu_to_the_board(desktop):
    game = desktop.start_game()
    game.press("Home", "alt+p")
    desktop.xdotool("mousemove", *game.menu_item("Custom"))
    game.hold("Return")
    assert game.wait_until(lambda state: state.active_title).active_title == "Custom Board"
    dealt = game.hold("Return")
    assert (dealt.level, dealt.moves) == ("8x10/10", [])


def test_the_game_pauses_if_another_window_comes_just_as_a_menu_closes(desktop):
    game = desktop.start_game("--level", "expert")
    window, other = game.click((8, 8)).window, desktop.open_other_window()
    for open_popup in (lambda: game.press("alt+p"), lambda: game.click_button("Expert")) * 2:
        desktop.xdotool("windowactivate", window)
        game.wait_until(lambda state: not state.paused and not state.waking)
        open_popup()
        game.wait_until(lambda state: state.popup_has_focus)
        desktop.xdotool("windowactivate", other, "key", "--delay", 0, "Escape")
        game.wait_until(lambda state: state.paused)
