"""Which keys repeat, whether Qt knows a repeat for one or, as on a slow X server, does not."""

from functools import partial
from itertools import count

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QDialog

from minehunter_qt.engine.position import Face
from minehunter_qt.window.custom_dialog import CustomDialog
from tests.player import RIGHT

# X key codes. The others matter only in not being 0.
_CODES = {"А": 41, "Ю": 60}
_times = count(1000, 40)


def send(kind, keys, at_ms, is_repeat=False):
    combination = QKeySequence(keys)[0]
    key, text = combination.key(), keys if len(keys) == 1 else ""
    event = QKeyEvent(
        kind, key, combination.keyboardModifiers(), _CODES.get(keys, 200), 0, 0, text, is_repeat
    )
    event.setTimestamp(at_ms)
    window = QApplication.focusWindow()
    assert window, "the key has closed its window"
    QApplication.sendEvent(window, event)
    QApplication.processEvents()


press, release = partial(send, QEvent.Type.KeyPress), partial(send, QEvent.Type.KeyRelease)


@pytest.fixture(params=[True, False], ids=["known", "missed"])
def hold(request):
    """Presses keys, and repeats them three times."""

    def hold(keys, meanwhile=lambda: None):
        press(keys, next(_times))
        meanwhile()
        for _ in range(3):
            release(keys, at_ms := next(_times), request.param)
            press(keys, at_ms, request.param)
        release(keys, next(_times))

    return hold


def test_a_held_key_makes_one_move(player, hold):
    player.keys("Home")
    for keys in ("F", "Q", "А", "F", "Space", "Return"):
        hold(keys)
    made = [move.action.value for move in player.model.game.moves]
    assert made == ["flag", "question", "flag", "clear", "open", "examine"]


def test_a_held_shortcut_acts_once(player, hold):
    commands, acted = player.commands, []
    player.begin()
    actions = [
        commands["pause"],
        commands["pause"],
        commands["hint"],
        commands["odds"],
        commands["escape"],
        commands["new"],
    ]
    for action in set(actions):
        action.triggered.connect(lambda _checked, action=action: acted.append(action))
    for keys in ("P", "P", "H", "O", "Esc", "F2"):
        hold(keys)
    assert acted == actions


@pytest.mark.parametrize("times", [[(1, 2), (3, 4)], [(0, 0), (0, 0)]], ids=["quick", "through AT-SPI"])
def test_two_presses_are_two(player, times):
    player.keys("Home")
    for down_ms, up_ms in times:
        press("F", down_ms)
        release("F", up_ms)
    assert (player.face((0, 0)), len(player.model.game.moves)) == (Face.COVERED, 2)


def test_the_cursor_and_the_zoom_repeat(player, hold):
    player.keys("Home")
    hold("Right")
    assert player.board.cursor_square == (0, 4)
    zooms = []
    for action in (player.commands["zoom_in"], player.commands["zoom_out"]):
        action.triggered.connect(lambda: zooms.append(1))
    for keys in ("Ctrl+=", "Ctrl++", "Ctrl+-"):
        hold(keys)
    assert len(zooms) == 12


def test_a_replay_steps_on_but_is_paused_once(player, hold):
    player.begin()
    for _ in range(8):
        player.click(player.mines()[-1], RIGHT)
    player.lose()
    player.commands["watch"].trigger()
    player.qtbot.waitUntil(lambda: player.window.bar is not None)
    replay = player.app.stage.session
    replay.seek(0)
    replay.go_on()
    player.window.bar.slider.setFocus()
    hold("Space")
    assert not replay.is_playing
    replay.seek(0)
    for keys, step in ((".", 4), ("Ю", 8), (",", 4)):
        hold(keys)
        assert replay.step == step


def test_text_repeats_only_in_the_field_where_its_key_went_down(player, qtbot, hold):
    player.commands["custom"].trigger()
    dialog = player.dialog(CustomDialog)
    qtbot.waitUntil(dialog.isActiveWindow)
    hold("2", meanwhile=dialog.columns.setFocus)
    assert (dialog.rows.value(), dialog.columns.text()) == (2, "10")
    hold("Del")
    assert dialog.columns.text() == ""


@pytest.mark.parametrize("keys", ["Esc", "F2"])
def test_a_key_that_is_held_as_a_dialog_opens_leaves_it_open(player, qtbot, hold, keys):
    def open_dialog():
        player.commands["how_to_play"].trigger()
        qtbot.waitUntil(player.dialog(QDialog).isActiveWindow)

    hold(keys, meanwhile=open_dialog)
    assert player.dialogs(QDialog)
