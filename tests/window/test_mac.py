"""macOS's menus, keys and files, as far as they can be tried on another system."""

import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QMenu

from minehunter_qt.features.best_times.dialog import BestTimesDialog
from minehunter_qt.features.best_times.score_file_section import ScoreFileSection
from minehunter_qt.features.preferences.dialog import PreferencesDialog
from minehunter_qt.widgets.language import _install_catalogues, languages
from tests.player import CONTROL


@pytest.fixture
def mac(start):
    return start(platform="darwin")


def menus(player):
    bar = player.window.menuBar()
    return {
        menu.title().replace("&", ""): menu
        for menu in bar.findChildren(QMenu)
        if menu.parent() is bar and menu.title()
    }


@pytest.mark.parametrize(
    ("platform", "titles", "new_key"),
    [
        ("darwin", "Play Edit Learn View Info Window Help", "Ctrl+N"),
        ("win32", "Play Learn View Info Help", "F2"),
        ("linux", "Play Learn View Info Help", "F2"),
    ],
)
def test_each_system_has_its_menus_and_shows_its_own_key_for_new(start, platform, titles, new_key):
    player = start(platform=platform)
    assert (list(menus(player)), player.commands["new"].shortcut().toString()) == (titles.split(), new_key)
    keys = [key.toString() for action in player.window.actions() for key in action.shortcuts()]
    assert new_key in keys and len(keys) == len(set(keys))


def test_only_the_four_editing_items_are_left_for_qt_to_know_by_caption(mac):
    guessed = [
        each.text() for each in mac.window.actions() if each.menuRole() is QAction.MenuRole.TextHeuristicRole
    ]
    assert guessed == ["Cut", "Copy", "Paste", "Select All"]


@pytest.mark.parametrize("code", languages()[1:])
def test_the_edit_menu_has_the_captions_that_qt_looks_for(qapp, start, request, code):
    assert _install_catalogues(code)
    for catalogue in qapp.findChildren(QTranslator):
        request.addfinalizer(lambda each=catalogue: (qapp.removeTranslator(each), each.setParent(None)))
    edit = menus(start(platform="darwin"))[qapp.translate("QCocoaMenuBar", "Edit")]
    english = ["Cut", "Copy", "Paste", "Select All"]
    captions = [action.text() for action in edit.actions()[-4:]]
    assert captions == [qapp.translate("QCocoaMenuItem", caption) for caption in english] != english


def test_cmd_w_closes_the_window_in_front_and_cmd_m_minimises_it(mac, qtbot):
    mac.commands["best_times"].trigger()
    qtbot.waitUntil(mac.dialog(BestTimesDialog).isActiveWindow)
    mac.keys("W", modifiers=CONTROL)
    assert not mac.dialogs(BestTimesDialog) and mac.window.isVisible()
    mac.come_back()
    mac.keys("M", modifiers=CONTROL)
    assert mac.window.isMinimized()


def test_paste_takes_a_board_in_the_window_and_text_in_a_field(mac, qtbot):
    QApplication.clipboard().setText("*..\n...\n..*")
    mac.keys("V", modifiers=CONTROL)
    qtbot.waitUntil(lambda: mac.model.level.area == 9)
    mac.commands["preferences"].trigger()
    dialog = mac.dialog(PreferencesDialog)
    qtbot.waitUntil(dialog.isActiveWindow)
    dialog.findChild(ScoreFileSection).path_field.setFocus()
    QApplication.clipboard().setText("scores")
    items = {action.text(): action for action in menus(mac)["Edit"].actions()}
    items["Select All"].trigger()
    items["Paste"].trigger()
    assert dialog.findChild(ScoreFileSection).path_field.text() == "scores"


@pytest.mark.parametrize("moment", ["early", "late"])
def test_a_file_from_finder_opens_during_the_launch_or_after_it(tmp_path, moment):
    (board := tmp_path / "board.txt").write_text("*..\n...\n..*\n")
    command = [sys.executable, "-m", "tests.window.finder", moment]
    result = subprocess.run(
        command, input=str(board), cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=60
    )
    assert (result.returncode, result.stdout) == (0, "3x3/2\n"), result.stderr
