import pytest
from PySide6.QtWidgets import QApplication

from minehunter_qt.engine.position import Face
from minehunter_qt.features.preferences.dialog import PreferencesDialog
from minehunter_qt.features.preferences.sections import TouchSection
from minehunter_qt.widgets.button import ActionButton
from tests.player import CONTROL, RIGHT


def button(player):
    buttons = player.window.dashboard.findChildren(ActionButton)
    return next(each for each in buttons if each.action is player.commands["flag_mode"])


def preferences(player, change):
    player.commands["preferences"].trigger()
    change(dialog := player.dialog(PreferencesDialog))
    dialog.ok_button.click()
    player.come_back(settle=False)


@pytest.mark.parametrize("hand", ["mouse", "finger"])
def test_a_click_flags_and_a_long_press_opens_but_the_first_square_always_opens(player, qtbot, hand):
    def touch(state):
        return lambda square: player.touch(**{state: {0: square}})

    down, up = (player.press, player.release) if hand == "mouse" else (touch("press"), touch("release"))
    player.keys("F", modifiers=CONTROL)
    down((4, 4)), up((4, 4))
    assert player.face((4, 4)).is_open
    mine, safe = player.mines()[0], player.covered_safe()[0]
    for square in (mine, safe, safe):
        down(square), up(square)
    assert (player.face(mine), player.face(safe)) == (Face.FLAG, Face.COVERED)
    player.settings.long_press_ms = 150
    down(safe)
    qtbot.waitUntil(lambda: player.face(safe).is_open)
    up(safe)
    down(mine)
    qtbot.waitUntil(lambda: len(player.model.game.moves) == 6)
    up(mine)
    assert player.face(mine) is Face.FLAG
    assert [move.action.value for move in player.model.game.moves] == [
        "open",
        "flag",
        "flag",
        "clear",
        "open",
        "open",
    ]


def test_a_press_that_slides_or_becomes_a_chord_never_opens(player, qtbot):
    player.play_board("*.*. 1211 0000")
    player.settings.long_press_ms = 150
    player.commands.run("flag_mode")
    player.press((0, 0))
    player.move((0, 2))
    qtbot.wait(200)
    player.release((0, 2))
    player.press((0, 0))
    player.press((0, 0), RIGHT)
    qtbot.wait(200)
    player.release((0, 0))
    player.release((0, 0), RIGHT)
    assert player.model.position.as_text()[0] == "..F."


def test_the_button_comes_with_a_touch_moves_nothing_and_stays(start):
    player = start()
    assert not button(player).isVisible()
    places = player.window.size(), player.point((0, 0)), player.point(player.hint_button)
    player.tap((4, 4))
    QApplication.processEvents()
    assert places == (player.window.size(), player.point((0, 0)), player.point(player.hint_button))
    player.tap(button(player))
    assert "Flag mode is on" in player.message()
    player.tap(player.mines()[0])
    assert player.face(player.mines()[0]) is Face.FLAG
    player.quit()
    player = start()
    assert button(player).isVisible() and not button(player).isChecked()


def test_a_mouse_has_the_button_from_its_first_use_until_the_game_quits(start):
    player = start()
    for _ in range(2):
        player.commands.run("flag_mode")
        assert button(player).isVisible()
    player.quit()
    assert not button(start()).isVisible()


def test_tips_follow_the_mode(player):
    player.commands.run("flag_mode")
    player.begin()
    player.wait_for_message("Click a mine to flag it.")
    player.play_board("F..* 1111")
    player.commands.run("hint")
    player.wait_for_message("Click and hold a square to open it.")


def test_the_delay_of_a_long_press_is_a_preference(player):
    preferences(player, lambda dialog: dialog.findChild(TouchSection).long_press.setValue(1500))
    player.tap((4, 4))
    player.tap(safe := player.covered_safe()[0], hold_ms=450)
    assert player.face(safe).is_open
