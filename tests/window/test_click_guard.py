"""A double-click belongs to whatever had its first press. The wake-up click is in test_pause.py."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QCursor, QMouseEvent
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QPushButton

from tests.player import LEFT, PLAIN, RIGHT

pytestmark = pytest.mark.qt_log_ignore("^This plugin does not support grabbing", extend=True)
SQUARE = (4, 4)


def click(widget, place, at_ms, button=LEFT):
    """QTest keeps its clicks too far apart in time to be a double-click on two windows."""
    window, place = widget.windowHandle(), QPointF(place)
    for kind, held in (
        (QEvent.Type.MouseButtonPress, button),
        (QEvent.Type.MouseButtonRelease, Qt.MouseButton.NoButton),
    ):
        event = QMouseEvent(kind, window.mapFromGlobal(place), place, button, held, PLAIN)
        event.setTimestamp(at_ms)
        QApplication.sendEvent(window, event)


def on_screen(player, target):
    return player.window.mapToGlobal(player.point(target))


def cover(player, kind, target=SQUARE):
    """Something over the target, which a click closes."""
    if kind is QMenu:
        front = QMenu(player.window)
        front.addAction("Close")
    else:
        front = QDialog(player.window)
        QPushButton("Close", front, clicked=front.close).resize(80, 40)
    front.setGeometry(*(on_screen(player, target) - QPoint(20, 10)).toTuple(), 80, 24)
    front.show()
    QApplication.processEvents()
    return front


@pytest.mark.parametrize("kind", [QMenu, QDialog])
@pytest.mark.parametrize(
    ("later_ms", "way", "button", "moves"),
    [
        ([150], 0, LEFT, 0),
        ([150], 8, LEFT, 0),
        ([300, 600], 0, LEFT, 0),
        ([1], 26, LEFT, 1),
        ([150], 0, RIGHT, 1),
        ([450], 0, LEFT, 1),
    ],
    ids=["double", "unsteady", "triple", "next square", "other button", "later"],
)
def test_only_the_rest_of_a_double_click_is_kept_from_the_board(player, kind, later_ms, way, button, moves):
    front, place = cover(player, kind), on_screen(player, SQUARE)
    click(front, place, 1000)
    assert not front.isVisible()
    for delay in later_ms:
        click(player.window, place + QPoint(way, 0), 1000 + delay, button)
    assert len(player.model.game.moves) == moves


def test_a_double_click_in_a_menu_does_not_press_new_beneath_it(player):
    player.begin()
    new = player.window.dashboard.new_button
    click(cover(player, QMenu, new), on_screen(player, new), 1000)
    click(player.window, on_screen(player, new), 1150)
    assert player.model.is_running


@pytest.mark.parametrize(("stays", "moves"), [(False, 0), (True, 1)])
def test_a_button_keeps_its_second_click_if_it_has_gone_and_not_otherwise(player, stays, moves):
    button = QPushButton(player.window)
    button.setGeometry(*player.point(SQUARE).toTuple(), 40, 40)
    button.clicked.connect(lambda: button.setVisible(stays))
    button.show()
    click(player.window, on_screen(player, SQUARE) + QPoint(2, 2), 1000)
    click(player.window, on_screen(player, SQUARE) - QPoint(2, 2), 1150)
    assert len(player.model.game.moves) == moves


@pytest.fixture
def slow_double_click(qapp):
    """For input whose times a test cannot set."""
    usual = qapp.doubleClickInterval()
    qapp.setDoubleClickInterval(60_000)
    yield
    qapp.setDoubleClickInterval(usual)


def test_a_double_tap_on_a_button_that_goes_opens_nothing(player, slow_double_click):
    button = QPushButton(player.window)
    button.setGeometry(*(player.point(SQUARE) - QPoint(20, 20)).toTuple(), 40, 40)
    button.clicked.connect(button.hide)
    button.show()
    player.tap(SQUARE)
    player.tap(player.point(SQUARE) + QPoint(15, 0))
    assert (button.isVisible(), len(player.model.game.moves)) == (False, 0)
    player.tap((0, 0))
    assert len(player.model.game.moves) == 1


def test_a_double_click_that_closes_a_dialog_by_its_title_bar_opens_nothing(player, slow_double_click):
    dialog = cover(player, QDialog)
    place = dialog.frameGeometry().topLeft()
    QCursor.setPos(place)
    dialog.windowHandle().close()
    click(player.window, place, 1000)
    assert not player.model.game.moves


def test_a_double_click_on_undo_undoes_once_though_no_timer_fires_in_between(player):
    player.play_board("*1.. 11.. ...*")
    player.click((0, 0))
    player.wait_for_message("You hit a mine")
    [undo] = (button for button in player.window.messages.buttons if button.text() == "Undo")
    player.qtbot.wait(1)  # for its layout
    place, made = on_screen(player, undo), len(player.model.game.moves)
    for at_ms in (10**6, 10**6 + 100):
        click(player.window, place, at_ms)
    assert [move.action.value for move in player.model.game.moves[made:]] == ["undo"]
