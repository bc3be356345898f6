"""Best Times beside the board, on a laptop's screen and under a real window manager."""

import pytest

from tests.desktop.harness import wait_for


def spans(desktop, game):
    """From left to right, of the board and of the dialog."""
    state = game.state()
    dialog = desktop.xdotool("search", "--sync", "--onlyvisible", "--name", "^Best Times$")
    place = dict(line.split("=") for line in desktop.xdotool("getwindowgeometry", "--shell", dialog).split())
    first, last = state.centres[0][0][0], state.centres[0][-1][0]
    left = int(place["X"])
    return (first - state.side / 2, last + state.side / 2), (left, left + int(place["WIDTH"]))


@pytest.mark.parametrize("level", ["easy", "expert"])
@pytest.mark.parametrize("full_screen", [False, True])
def test_it_never_covers_the_board_and_gives_its_room_back(desktop, level, full_screen):
    def is_clear(spans):
        board, dialog = spans
        return (board[1] <= dialog[0] or dialog[1] <= board[0]) and dialog[0] >= 0 and dialog[1] <= 1366

    game = desktop.start_game("--level", level)
    if full_screen:
        game.press("F11")
        game.wait_until(lambda state: state.size == [1366, 768])
        game.wait_until_still()
    before = game.state()
    game.press("ctrl+b")
    game.wait_until(lambda state: state.active_title == "Best Times")
    wait_for(lambda: spans(desktop, game), is_clear)
    assert not game.state().scrolls
    assert (game.state().centres == before.centres) == (level == "easy")
    game.press("Escape")
    game.wait_until(lambda state: state.centres == before.centres)
