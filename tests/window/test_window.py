import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QDialog, QPushButton, QTextBrowser

from minehunter_qt.engine.levels import EASY, EXPERT, Level
from minehunter_qt.features.best_times.dialog import BestTimesDialog
from minehunter_qt.features.help.about import AboutDialog
from minehunter_qt.features.help.manual import ManualDialog
from minehunter_qt.window.custom_dialog import CustomDialog
from tests.player import PLAIN


def test_the_first_screen_is_easy_and_no_dialog_is_built(player):
    assert player.model.level == EASY
    assert not player.window.findChildren(QDialog)
    menus = [menu.text() for menu in player.window.menuBar().actions()]
    assert menus == ["&Play", "&Learn", "&View", "&Info", "&Help"]


def test_the_menu_gives_both_names_and_the_size(player):
    assert player.commands["level_intermediate"].text() == "&Intermediate / Medium  (16 × 16, 40 mines)"


def test_only_three_items_move_to_the_macos_application_menu(player):
    commands = player.commands
    moved = {action for action in player.window.actions() if action.menuRole() is not QAction.MenuRole.NoRole}
    assert moved == {commands["about"], commands["preferences"], commands["quit"]}


def test_no_two_commands_share_a_key(player):
    keys = [key.toString() for action in player.window.actions() for key in action.shortcuts()]
    assert "F2" in keys and len(keys) == len(set(keys))


def test_a_change_of_level_acts_at_once_and_fits_the_window(player, qtbot):
    player.begin()
    player.commands["level_expert"].trigger()
    qtbot.wait(1)
    assert (player.model.level, player.model.is_running) == (EXPERT, False)
    side = player.board.square_side
    assert player.board.sceneRect() == QRectF(0, 0, 30 * side, 16 * side)
    assert player.board.viewport().width() >= 30 * side
    assert player.window.screen().availableGeometry().contains(player.window.geometry())


def test_the_next_run_has_the_level_and_size_of_the_last(start):
    first = start("12x20/33")
    first.window.resize(640, 600)
    first.quit()
    second = start()
    assert second.model.level == Level(12, 20, 33)
    assert second.window.size().toTuple() == (640, 600)


def test_zoom_grows_the_squares_even_beyond_the_screen(start, qtbot):
    player = start("36x54/300")
    sides = [player.board.square_side]
    for action in (player.commands["zoom_in"], player.commands["zoom_in"], player.commands["zoom_reset"]):
        action.trigger()
        qtbot.wait(1)
        sides.append(player.board.square_side)
    assert sides[3] == sides[0] < sides[1] < sides[2]


def test_the_board_never_shifts_with_the_message(player, qtbot):
    place = player.board.geometry()
    player.window.messages.show_message("A headline " * 30, "Many words. " * 200)
    qtbot.wait(1)
    assert player.board.geometry() == place


@pytest.mark.parametrize(("key", "held"), [("F2", PLAIN), ("N", Qt.KeyboardModifier.ControlModifier)])
def test_a_record_is_called_out_and_new_keeps_the_name(player, qtbot, folders, key, held):
    player.win(seconds=7.5)
    dialog = player.dialog(BestTimesDialog)
    assert not dialog.isModal()
    assert "0:07.500" in player.message()
    assert "new Easy record" in player.message()
    qtbot.waitUntil(dialog.isActiveWindow)
    player.keys("Z", "E", "D")
    player.keys(key, modifiers=held)
    assert not player.dialogs(BestTimesDialog)
    assert player.model.position.opened == 0
    player.quit()
    assert "zed" in (folders.home / ".HunterScores").read_text("utf-8")


@pytest.mark.parametrize(("level", "ending"), [("10x10/20", "win"), ("easy", "lose")])
def test_a_custom_win_and_a_loss_have_no_best_time(start, folders, level, ending):
    player = start(level)
    getattr(player, ending)()
    player.quit()
    assert len((folders.home / ".HunterScores").read_text("utf-8").splitlines()) == 1


def open_custom(player, qtbot):
    player.commands["custom"].trigger()
    dialog = player.dialog(CustomDialog)
    qtbot.waitUntil(dialog.isActiveWindow)
    return dialog


def test_custom_mines_drop_with_the_size_but_survive_half_a_number(start, qtbot):
    player = start("expert")
    dialog = open_custom(player, qtbot)
    player.keys("2", "0", "Tab")
    assert dialog.mines.value() == 99
    dialog.rows.setValue(2)
    assert dialog.summary.text() == "At most 45 mines. Density: 75.0%"
    player.keys("Return")
    assert player.model.level == Level(2, 30, 45)


@pytest.mark.parametrize("way_out", ["Return", "Tab", "click"])
@pytest.mark.parametrize(
    ("typed", "level"),
    [
        ("20 20 450", Level(20, 20, 300)),
        ("40 100 99999999999", Level(36, 54, 1458)),
        ("1 9 0", Level(2, 10, 1)),
        ("-5 012 -7", Level(2, 12, 1)),
    ],
)
def test_a_number_typed_past_a_limit_becomes_the_limit(player, qtbot, typed, level, way_out):
    dialog = open_custom(player, qtbot)
    for letter in typed.replace(" ", "\t"):
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab if letter == "\t" else letter)
    if way_out == "Tab":
        player.keys("Tab")
        assert dialog.mines.text() == str(level.mines)
    if way_out == "Return":
        player.keys("Return")
    else:
        next(button for button in dialog.findChildren(QPushButton) if button.text() == "Play").click()
    assert player.model.level == level


@pytest.mark.parametrize(
    ("pasted", "rows"), [(" 450\n", 36), ("1,000", 36), ("9" * 5000, 36), ("many", 8)], ids=range(4)
)
def test_so_does_one_that_is_pasted(player, qtbot, pasted, rows):
    dialog = open_custom(player, qtbot)
    QApplication.clipboard().setText(pasted)
    player.keys("V", modifiers=Qt.KeyboardModifier.ControlModifier)
    dialog.accept()
    assert player.model.level.rows == rows


def test_cancelling_custom_keeps_the_game(player, qtbot):
    player.begin()
    open_custom(player, qtbot)
    player.keys("9", "Escape")
    assert player.model.is_running
    assert player.commands["level_easy"].isChecked()


def test_the_manual_and_the_credits(player):
    player.commands["how_to_play"].trigger()
    manual = " ".join(page.toPlainText() for page in player.dialog(ManualDialog).findChildren(QTextBrowser))
    assert all(topic in manual for topic in ("Double-click", "1-2-1", "Expert", ".HunterScores"))
    player.commands["about"].trigger()
    assert all(name in player.dialog(AboutDialog).text() for name in ("Michael M. Mayer", "Herb Chong"))


@pytest.mark.parametrize("command", ["best_times", "statistics", "how_to_play"])
def test_a_level_can_be_chosen_from_a_dialog_that_is_not_modal(player, qtbot, command):
    player.commands[command].trigger()
    qtbot.waitUntil(player.dialog(QDialog).isActiveWindow)
    player.keys("4", modifiers=Qt.KeyboardModifier.ControlModifier)
    assert (player.model.level, player.dialogs(QDialog)) == (EXPERT, [])


def test_zooming_in_on_a_cramped_board_never_shrinks_the_others(start, qtbot):
    player = start("36x54/300")
    usual = player.settings.square_size
    player.commands["zoom_in"].trigger()
    assert player.settings.square_size > usual


def test_custom_opens_on_the_last_custom_size_even_after_a_restart(start, qtbot):
    player = start()
    dialog = open_custom(player, qtbot)
    for box, value in ((dialog.rows, 20), (dialog.columns, 25), (dialog.mines, 90)):
        box.setValue(value)
    dialog.accept()
    player.commands["level_expert"].trigger()
    assert open_custom(player, qtbot).level() == Level(20, 25, 90)
    player.quit()
    assert open_custom(start(), qtbot).level() == Level(20, 25, 90)


def test_a_custom_size_from_the_command_line_counts_as_the_last(start, qtbot):
    player = start("10x12/3")
    player.commands["level_easy"].trigger()
    assert open_custom(player, qtbot).level() == Level(10, 12, 3)
