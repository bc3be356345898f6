"""The game under sway, where a window can neither move itself nor know where it is."""

import re

import pytest

from tests.desktop.harness import RIGHT, SLOW_DOUBLE_CLICK, Desktop, not_on_path, require, wait_for
from tests.desktop.playing import win
from tests.desktop.wayland import HEIGHT, PROGRAMS, WIDTH, Sway


@pytest.fixture
def bare_display(x11, tmp_path):
    require(not_on_path(*PROGRAMS))
    with Desktop(tmp_path) as desktop:
        desktop.open(f"{WIDTH}x{HEIGHT}", managed=False)
        yield desktop
    # Qt 6.9 remarks on its own input method whenever a dialog takes the focus.
    assert re.sub("qt.qpa.wayland.textinput: .*\n", "", desktop.complaints()) == ""


def choose(game, key, level):
    game.desktop.xdotool("key", key)
    game.wait_until(lambda state: state.level == level)
    game.wait_until_still()


def test_a_game_is_won_and_a_larger_level_stays_on_the_screen(bare_display):
    sway = Sway(bare_display)
    game = sway.start_game()
    win(game, game.click)
    game.press("Return")
    game.wait_until(lambda state: state.editing is None)
    game.press("Escape")
    game.wait_until(lambda state: state.active)

    sway.command("move position 900 150")
    wait_for(sway.place, lambda place: place[0] >= 900)
    choose(game, "ctrl+4", "expert")
    left, top, width, height = sway.place()
    assert 0 <= left <= WIDTH - width and 0 <= top <= HEIGHT - height
    assert game.state().side >= 24 and not game.state().scrolls
    assert game.click((15, 29), RIGHT).board[15][29] == "F"
    assert game.press("Up").cursor == [14, 29]


def test_a_double_click_in_a_dialog_stays_off_the_board(bare_display):
    bare_display.environment |= SLOW_DOUBLE_CLICK
    sway = Sway(bare_display)
    game = sway.start_game("--level", "expert")
    bare_display.xdotool("key", "ctrl+5")
    x, y = game.wait_until(lambda state: "Cancel" in state.buttons).buttons["Cancel"]
    left, top, *_ = wait_for(lambda: sway.place("Custom"))
    assert game.double_click((left + x, top + y)).moves == []
    assert game.click((0, 0), RIGHT).moves == ["flag"]


def test_a_tiled_window_keeps_its_tile_through_levels_and_zoom(bare_display):
    sway = Sway(bare_display, tiling=True)
    game = sway.start_game()
    tile = sway.place()
    choose(game, "ctrl+4", "expert")
    assert (sway.place(), game.state().scrolls) == (tile, False)
    side = game.state().side
    game.press("ctrl+equal")
    game.wait_until(lambda state: state.settled)
    game.wait_until_still()
    assert (sway.place(), game.state().side) == (tile, round(side * 1.15))
