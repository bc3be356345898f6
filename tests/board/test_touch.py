import time

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent, QNativeGestureEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from minehunter_qt.board.touch import TouchHandler
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.position import Face, Status
from tests.player import LEFT, PLAIN

LONG_PRESS_MS = 400
HOLD_MS = LONG_PRESS_MS + 50


def drag(player, start, way, steps=6):
    player.touch(press={0: start})
    for step in range(1, steps + 1):
        player.touch(move={0: start + way * step / steps})
    player.touch(release={0: start + way})


def test_a_finger_held_on_a_mine_flags_it_and_shows_that_while_still_down(player, qtbot):
    player.tap((4, 4))
    mine, close_up = player.mines()[0], player.board.findChild(TouchHandler).close_up
    player.touch(press={0: mine})
    qtbot.waitUntil(close_up.isVisible)
    assert player.face(mine) is Face.FLAG
    assert close_up.geometry().bottom() < player.point(mine).y()
    qtbot.wait(1500 - LONG_PRESS_MS)
    player.touch(release={0: mine})
    assert (player.face(mine), player.model.is_running, close_up.isVisible()) == (Face.FLAG, True, False)
    player.tap(mine)
    assert player.face(mine) is Face.FLAG
    player.tap(mine, HOLD_MS)
    assert player.face(mine) is Face.COVERED


def test_a_long_press_flags_even_if_the_window_was_too_busy_to_time_it(player):
    player.tap((4, 4))
    mine = player.mines()[0]
    player.touch(press={0: mine})
    player.board.findChild(TouchHandler)._hold.stop()
    time.sleep(HOLD_MS / 1000)
    player.touch(release={0: mine})
    assert player.face(mine) is Face.FLAG


def test_a_game_is_won_by_taps_and_long_presses(player):
    player.tap((4, 4))
    assert "Touch and hold" in player.message()
    for mine in player.mines():
        player.touch(press={0: mine})
        player.board.findChild(TouchHandler)._hold.start(0)  # The tests above wait for the real time.
        player.qtbot.waitUntil(lambda mine=mine: player.face(mine) is Face.FLAG)
        player.touch(release={0: mine})
    for square in [*player.model.level.squares(), *player.covered_safe()]:
        player.tap(square)
    assert player.model.position.status is Status.WON
    assert "examine" in {move.action.value for move in player.model.game.moves}


def test_a_finger_that_travels_makes_no_move_even_if_it_comes_back(player, qtbot):
    start = player.point((4, 4))
    player.touch(press={0: start})
    player.touch(move={0: start + QPoint(20, 0)})
    player.touch(move={0: start})
    qtbot.wait(HOLD_MS)
    player.touch(release={0: start})
    assert not player.model.game.moves


def test_a_finger_that_trembles_still_taps(player):
    drag(player, player.point((4, 4)), QPoint(3, 3))
    assert player.face((4, 4)).is_open


def test_two_fingers_make_no_move(player):
    player.touch(press={0: (2, 2), 1: (5, 5)})
    player.touch(release={0: (2, 2)}, move={1: (5, 5)})
    player.touch(release={1: (5, 5)})
    assert not player.model.game.moves


def test_a_pinch_zooms_about_its_middle_and_a_drag_then_pans(player, qtbot):
    middle, side, size = player.point((3, 4)), player.board.square_side, player.window.size()
    player.touch(press={0: middle - QPoint(40, 0), 1: middle + QPoint(40, 0)})
    for half in range(41, 81):
        player.touch(move={0: middle - QPoint(half, 0), 1: middle + QPoint(half, 0)})
    player.touch(release={0: middle - QPoint(80, 0), 1: middle + QPoint(80, 0)})
    assert (player.board.square_side, player.window.size()) == (2 * side, size)
    assert (player.point((3, 4)) - middle).manhattanLength() <= 4
    before = player.point((3, 4))
    drag(player, middle, QPoint(60, -48))
    assert player.point((3, 4)) - before == QPoint(60, -48)
    assert not player.model.game.moves


def test_a_pinch_on_a_touchpad_zooms(player):
    side, point = player.board.square_side, QPointF(player.board.rect_of(Square(3, 3)).center())
    pad = QTest.createTouchDevice(QInputDevice.DeviceType.TouchPad)
    pinch = QNativeGestureEvent(
        Qt.NativeGestureType.ZoomNativeGesture, pad, 2, point, point, point, 0.5, QPointF()
    )
    QApplication.sendEvent(player.board.viewport(), pinch)
    assert player.board.square_side == 1.5 * side


def test_the_click_that_windows_sends_after_a_touch_is_ignored(player):
    point, screen = QPointF(player.board.rect_of(Square(3, 3)).center()), QTest.createTouchDevice()
    for kind, held in (
        (QEvent.Type.MouseButtonPress, LEFT),
        (QEvent.Type.MouseButtonRelease, Qt.MouseButton.NoButton),
    ):
        QApplication.sendEvent(
            player.board.viewport(), QMouseEvent(kind, point, point, LEFT, held, PLAIN, screen)
        )
    assert not player.model.game.moves


def test_the_tap_that_continues_does_nothing_else(player):
    player.tap((4, 4))
    player.tap(player.window.dashboard.pause_button)
    assert "Tap the board" in player.message()
    player.tap(player.mines()[0])
    assert (player.model.is_paused, len(player.model.game.moves)) == (False, 1)


def test_the_tap_that_wakes_the_window_does_nothing_else(player):
    player.tap((4, 4))
    player.look_away()
    player.come_back(settle=False)
    player.window.woke.emit()  # However long the wait for the window took.
    player.tap(player.mines()[0])
    assert (player.model.is_paused, len(player.model.game.moves)) == (False, 1)


@pytest.mark.parametrize("keys", ["P", "P P", "F2"])
def test_a_pause_or_a_new_game_cancels_a_touch(player, qtbot, keys):
    player.tap((4, 4))
    mine = player.mines()[0]
    player.touch(press={0: mine})
    player.keys(*keys.split())
    qtbot.wait(HOLD_MS)
    player.touch(release={0: mine})
    assert (player.face(mine), player.model.is_paused) == (Face.COVERED, keys == "P")
