"""The features depend neither on each other nor on the order in which they are installed."""

import pkgutil

import pytest
from PySide6.QtWidgets import QApplication, QMenu

import minehunter_qt.features
from minehunter_qt.app import FEATURES
from tests.player import RIGHT

_LEAVING = ("quit", "full_screen", "paste")


def without(feature):
    return [name for name in FEATURES if name != feature]


def test_every_folder_is_on_the_list():
    folders = [module.name for module in pkgutil.iter_modules(minehunter_qt.features.__path__)]
    assert sorted(FEATURES) == folders


@pytest.mark.parametrize("features", [*map(without, FEATURES), []], ids=[*FEATURES, "all"])
def test_a_game_is_played_to_its_end_and_every_other_command_runs_without(start, qtbot, features):
    player = start(features=features)
    player.lose()
    assert "You hit a mine" in player.message()
    player.keys("F2")
    player.begin()
    player.click(player.mines()[0], RIGHT)
    player.win()
    assert "You won" in player.message()
    won = player.model.record()
    qtbot.waitUntil(lambda: player.app.games.history.contains(won.header.id))

    names = [row.name for row in player.commands.rows.values() if row.menu and row.name not in _LEAVING]
    assert "undo" in names
    for name in reversed(names):  # The features' own come first, while the won game is there.
        if not player.commands[name].isEnabled():
            player.model.resume(won)
        if not player.commands[name].isEnabled():
            player.play_board(".*.*. 11211 00000")
        assert player.commands[name].isEnabled(), name
        player.commands[name].trigger()
        qtbot.waitUntil(lambda: not player.app.foreground.is_busy)
        QApplication.processEvents()
        player.app.dialogs.close_all()
        player.app.stage.return_to_game()


def test_a_menu_with_no_command_is_hidden(start):
    bar = start(features=["learn"]).window.menuBar()
    shown = [
        menu.title() for menu in bar.findChildren(QMenu) if menu.title() and menu.menuAction().isVisible()
    ]
    assert sorted(shown) == ["&Learn", "&Play", "&This Game", "&View"]


def story(player, qtbot):
    """What the window says at each step of a few games."""
    said = [player.message()]

    def note(awaited=""):
        player.wait_for_message(awaited)
        said.append((player.message(), player.app.status.message.buttons, player.annotations.diagram))

    player.keys("O")
    note("odds are on")
    player.keys("O")
    player.play_board(".*.*. 11211 00000")
    player.keys("H")
    note("Hint: where")
    player.keys("H")
    note()
    player.click(player.mines()[0])
    note("Show Why")
    player.commands["watch"].trigger()
    note("1 mistake.")
    player.keys("Escape")
    player.commands["level_easy"].trigger()
    player.win()
    player.wait_for_message("record")
    note("first Mine Hunter win")
    return said


def test_the_window_says_the_same_whichever_feature_hears_first(start, qtbot, folders, tmp_path):
    player = start()
    forwards = story(player, qtbot)
    player.quit()
    folders.home.rename(tmp_path / "used")
    folders.home.mkdir()
    assert story(start(features=FEATURES[::-1]), qtbot) == forwards
