"""Learn, in the real window."""

import subprocess
import sys

from tests.desktop.harness import RIGHT

_LAUNCH = """
import sys
from PySide6.QtCore import QTimer
from minehunter_qt import app
from minehunter_qt.__main__ import main
start = app.Context.start
def show_and_leave(game):
    start(game)
    print(*sys.modules)
    game.status.changed.connect(lambda: game.status.message.suggestion and leave(game))
def leave(game):
    print(*sys.modules)
    QTimer.singleShot(0, game.window.close)
app.Context.start = show_and_leave
sys.exit(main([]))
"""


def test_a_lesson_is_chosen_by_keys_and_solved_by_mouse_and_the_game_waits(desktop):
    game = desktop.start_game()
    board = game.click((4, 4)).board
    desktop.xdotool("key", "ctrl+l")
    game.wait_until(lambda state: state.active_title == "Progress")
    desktop.xdotool("key", "Return")
    game.wait_until(lambda state: state.active and not state.waking and "An example" in state.message)
    game.wait_until_still()
    game.press("space")
    game.click_button("Try One")
    answer = game.wait_until(lambda state: state.answer).answer
    game.wait_until_still()
    for square in answer["mined"]:
        game.click(square, RIGHT)
    game.wait_until(lambda state: state.message.startswith("Solved"))
    game.click_button("Close Lesson")
    assert game.wait_until(lambda state: "Paused" in state.message).board == board


def test_the_launch_loads_neither_openssl_nor_what_waits_for_its_first_use(pytestconfig):
    command = [sys.executable, "-c", _LAUNCH]
    output = subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True, timeout=60)
    loaded, with_next_step, *_ = output.splitlines()
    features = {
        name.removeprefix("minehunter_qt.features.") for name in loaded.split() if ".features." in name
    }
    assert "hints.analyst" in features
    waiting = ("learn.", "daily.", "speed_figures.", "files.", "help.", "preferences.", "replay.session")
    assert [name for name in features if name.startswith(waiting) or name.endswith("dialog")] == []
    assert not {"_hashlib", "socket", "decimal"} & set(loaded.split())
    assert not {"_hashlib", "socket"} & set(with_next_step.split())
