from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QDialog, QMenu

from minehunter_qt.core.session import Ability
from minehunter_qt.engine.position import Face
from minehunter_qt.window import main_window
from tests.player import RIGHT


def test_the_clock_runs_from_the_first_opening_to_the_deciding_move(player):
    player.click((0, 0), RIGHT)
    player.time.advance(30)
    player.lose(seconds=1.234)
    player.time.advance(30)
    assert player.model.clock.time_ms == 1234
    assert player.window.dashboard.clock.text() == "0:01"


def test_no_timer_runs_without_a_running_game(player):
    def ticking():
        return any(timer.isActive() for timer in player.model.clock.findChildren(QTimer))

    assert not ticking()
    player.begin()
    assert ticking()
    player.keys("P")
    assert not ticking()


def test_pause_is_offered_only_in_a_running_game_and_reads_continue(player):
    button, item = player.window.dashboard.pause_button, player.commands["pause"]
    assert not button.isEnabled()
    player.begin()
    player.click(button)
    assert (button.text(), item.text()) == ("Continue", "&Continue")
    player.click(button)
    assert button.text() == "Pause"
    player.lose()
    assert not item.isEnabled()


def test_a_paused_board_looks_the_same_whatever_it_hides(start):
    pictures = []
    for seed in (1, 2):
        player = start("easy", seed=seed)
        player.begin()
        player.keys("P")
        pictures.append(player.board.grab().toImage())
        player.quit()
    assert pictures[0] == pictures[1]


def test_a_paused_board_takes_no_moves_and_the_continuing_click_makes_none(player):
    player.begin()
    player.keys("P", "F")
    player.click(player.mines()[0])
    assert not player.model.is_paused
    assert len(player.model.game.moves) == 1


@pytest.mark.parametrize(
    ("leave", "back"),
    [
        (lambda player: player.look_away(), lambda player: None),
        (lambda player: player.window.showMinimized(), lambda player: player.window.showNormal()),
        # Offscreen, no window manager passes the focus on from a hidden window.
        (lambda player: player.window.hide(), lambda player: (player.look_away(), player.window.show())),
        (lambda player: player.commands["about"].trigger(), lambda player: player.app.dialogs.close_all()),
    ],
)
def test_a_minute_away_adds_no_time(player, qtbot, leave, back):
    player.begin(seconds=2)
    leave(player)
    qtbot.waitUntil(lambda: player.model.is_paused)
    player.time.advance(60)
    back(player)
    player.come_back()
    assert not player.model.is_paused
    assert player.model.clock.time_ms == 2000


def test_the_players_own_pause_outlasts_coming_back(player):
    player.begin()
    player.keys("P")
    player.look_away()
    player.come_back()
    assert player.model.is_paused


@pytest.mark.parametrize("target", ["mine", "new_button", "pause_button", "hint_button"])
def test_the_click_that_reactivates_the_window_does_nothing_else(player, target):
    player.begin()
    player.look_away()
    player.come_back(settle=False)
    player.click(
        player.mines()[0]
        if target == "mine"
        else getattr(player if target == "hint_button" else player.window.dashboard, target)
    )
    assert (player.model.is_running, player.model.is_paused) == (True, False)
    assert (len(player.model.game.moves), player.analyst.hint.is_empty) == (1, True)
    player.click(player.mines()[0], RIGHT)
    assert player.face(player.mines()[0]) is Face.FLAG


def test_a_click_that_continues_an_inactive_window_activates_it_so_that_it_can_pause_again(player, qtbot):
    player.begin()
    player.look_away()
    player.click((0, 0), RIGHT)
    qtbot.waitUntil(player.window.isActiveWindow)
    assert not player.model.is_paused
    player.look_away()
    assert player.model.is_paused


def test_a_clock_that_a_click_started_stops_if_the_window_is_refused_the_focus(player, monkeypatch):
    monkeypatch.setattr(player.window, "activateWindow", lambda: None)
    player.look_away()
    player.begin()
    assert not player.model.is_paused
    player.qtbot.waitUntil(lambda: player.model.is_paused)


def test_a_double_click_that_lifts_the_pause_opens_nothing_unseen(player, monkeypatch):
    monkeypatch.setattr("minehunter_qt.board.view._REACTION_MS", 60_000)
    player.begin()
    player.keys("P")
    player.double_click(player.mines()[0])
    assert player.model.can(Ability.MOVE)
    player.double_click(player.mines()[0], RIGHT)
    assert len(player.model.game.moves) == 3


@pytest.mark.qt_log_ignore("^This plugin does not support grabbing", extend=True)
@pytest.mark.parametrize("is_a_dialogs", [False, True])
def test_a_dialogs_menu_pauses_the_game_and_the_windows_own_does_not(player, monkeypatch, is_a_dialogs):
    """On X11 a menu takes the focus, and the main window stays active for Qt whoever owns it."""
    player.commands["how_to_play"].trigger()
    dialog = player.dialog(QDialog)
    player.come_back()
    player.begin()
    submenu = (menu := QMenu(dialog if is_a_dialogs else player.window)).addMenu("More")
    for each in (menu, submenu):
        each.popup(QPoint())
    monkeypatch.setattr(main_window, "QGuiApplication", SimpleNamespace(focusWindow=submenu.windowHandle))
    monkeypatch.setattr(player.window, "isActiveWindow", lambda: True)
    player.model.ticked.emit()
    assert player.model.is_paused is is_a_dialogs
    menu.close()
