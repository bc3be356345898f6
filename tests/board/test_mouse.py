import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.position import Face, Status
from tests.player import LEFT, MIDDLE, RIGHT
from tests.stores import Witness

Key = Qt.KeyboardModifier


def a_number_to_examine(player, button=RIGHT, modifiers=Key.NoModifier):
    """Flags the mines around a number that still has a covered safe neighbour; returns both squares."""
    level = player.model.level
    number, safe = next(
        (around, square)
        for square in player.covered_safe()
        for around in level.neighbours(square)
        if player.face(around).is_open
    )
    for mine in set(level.neighbours(number)).intersection(player.mines()):
        if player.face(mine) is not Face.FLAG:
            player.click(mine, button, modifiers)
    return number, safe


def test_a_square_sinks_follows_the_drag_and_opens_on_release(player):
    player.press((0, 0))
    assert player.board.item.sunk == {(0, 0)}
    player.move((5, 5))
    assert player.board.item.sunk == {(5, 5)}
    assert player.model.position.opened == 0
    player.release((5, 5))
    assert player.face((5, 5)) is Face.BLANK
    assert not player.board.item.sunk


def test_a_flag_lands_on_the_press_and_stays_through_the_first_opening(player):
    player.press((4, 5), RIGHT)
    assert player.face((4, 5)) is Face.FLAG
    assert player.window.dashboard.unmarked.text() == "9"
    player.release((4, 5), RIGHT)
    player.begin()
    assert player.face((4, 5)) is Face.FLAG


def test_two_quick_right_clicks_flag_and_unflag(player):
    player.double_click((0, 0), RIGHT)
    assert [move.action.value for move in player.model.game.moves] == ["flag", "clear"]


def test_quick_right_clicks_either_side_of_a_border_flag_both(player):
    border = (player.point((0, 0)) + player.point((0, 1))) / 2
    for offset in (-1, 2):
        player.press(border + QPoint(offset, 0), RIGHT)
        player.release(border + QPoint(offset, 0), RIGHT)
    assert player.face((0, 0)) is player.face((0, 1)) is Face.FLAG


@pytest.mark.parametrize("modifier", [Key.ShiftModifier, Key.ControlModifier, Key.AltModifier])
def test_a_modified_click_cycles_even_if_the_key_is_let_go_early(player, modifier):
    for expected in (Face.FLAG, Face.QUESTION, Face.COVERED):
        player.press((0, 0), LEFT, modifier)
        player.release((0, 0), LEFT)
        assert player.face((0, 0)) is expected


@pytest.mark.parametrize(
    "gesture",
    [
        lambda player, at: player.double_click(at),
        lambda player, at: player.double_click(at, LEFT, Key.ShiftModifier),
        lambda player, at: player.click(at, MIDDLE),
        lambda player, at: player.click(at, RIGHT, Key.MetaModifier),
        lambda player, at: (player.press(at), player.click(at, RIGHT), player.release(at)),
    ],
)
def test_every_way_to_examine(player, gesture):
    player.begin()
    number, safe = a_number_to_examine(player)
    player.click(number)
    assert not player.face(safe).is_open
    gesture(player, number)
    assert player.face(safe).is_open


def test_a_mac_trackpad_wins_with_one_button(player):
    player.board.platform = "darwin"
    player.begin()
    while player.model.is_running:
        try:
            number, safe = a_number_to_examine(player, LEFT, Key.AltModifier)
            player.click(number, LEFT, Key.ControlModifier)
        except StopIteration:  # walled in by mines
            player.click(safe := player.covered_safe()[0])
        assert player.face(safe).is_open
    assert player.model.position.status is Status.WON


@pytest.mark.parametrize("interrupt", ["F2", "P"])
def test_new_and_pause_cancel_a_held_button(player, interrupt):
    player.begin()
    square = player.covered_safe()[0]
    player.press(square)
    player.keys(interrupt, interrupt)
    player.release(square)
    assert player.face(square) is Face.COVERED
    assert not player.board.item.sunk


def test_losing_the_focus_cancels_a_held_button(player):
    player.press((0, 0))
    player.look_away()
    player.release((0, 0))
    assert player.model.position.opened == 0


def test_a_move_is_one_signal(player):
    batches = []
    player.model.cells_changed.connect(batches.append)
    player.begin()
    assert [len(batch.cells) for batch in batches] == [player.model.position.opened]


def test_stray_clicks_on_a_finished_board_do_nothing(player):
    endings = Witness(player.model).endings
    player.lose()
    final = player.model.record()
    for button in (LEFT, RIGHT, MIDDLE):
        player.click((0, 0), button)
    assert endings == [final] == [player.model.record()]


def test_a_lost_release_does_not_make_the_next_right_click_open(player):
    player.play_board(".*.*. ..... 0....")
    player.press((0, 0))
    point, plain = QPointF(player.board.rect_of(Square(0, 1)).center()), Key.NoModifier
    for kind, held in (
        (QEvent.Type.MouseButtonPress, RIGHT),
        (QEvent.Type.MouseButtonRelease, Qt.NoButton),
    ) * 2:
        QApplication.sendEvent(player.board.viewport(), QMouseEvent(kind, point, point, RIGHT, held, plain))
        assert not player.board.item.sunk
    player.release((0, 0))
    assert [move.action.value for move in player.model.game.moves[1:]] == ["flag", "clear"]


def test_a_square_rises_again_when_its_release_goes_elsewhere(player, qtbot):
    point = QPointF(player.board.rect_of(Square(0, 0)).center())
    press = QMouseEvent(QMouseEvent.Type.MouseButtonPress, point, point, LEFT, LEFT, Key.NoModifier)
    player.click((7, 7), RIGHT)  # Afterwards Qt knows that no button is down.
    QApplication.sendEvent(player.board.viewport(), press)
    assert player.board.item.sunk
    qtbot.waitUntil(lambda: not player.board.item.sunk)
    assert player.model.position.opened == 0


def test_a_square_stays_sunk_for_as_long_as_it_is_held(player, qtbot):
    player.press((0, 0))
    qtbot.wait(450)
    player.release((0, 0))
    assert player.face((0, 0)).is_open


def test_the_first_square_is_a_blank_wherever_the_button_went_down(start):
    player = start("10x10/70")
    for _ in range(5):
        player.press((1, 1))
        player.release((8, 8))
        assert player.face((8, 8)) is Face.BLANK
        mines = player.mines()
        player.keys("F2")
        player.move((1, 1))
        player.keys("Space")
        assert player.mines() != mines and player.face((1, 1)) is Face.BLANK
        player.keys("F2")


class Frames(QObject):
    """Notes what `look` says at each paint of the board."""

    def __init__(self, player, look):
        super().__init__(player.board)
        player.qtbot.wait(1)
        self.seen, self._look = [], look
        player.board.viewport().installEventFilter(self)

    def eventFilter(self, _, event):
        if event.type() is QEvent.Type.Paint:
            self.seen.append(self._look())
        return False


@pytest.fixture
def quick_solver(monkeypatch):
    """Every answer comes while its frame is held."""
    monkeypatch.setattr("minehunter_qt.core.job.FRAME_WAIT_SECONDS", 30)


def test_the_odds_do_not_blink_at_a_click(start, qtbot, quick_solver):
    player = start("intermediate")
    player.begin()
    player.keys("O")
    qtbot.waitUntil(lambda: bool(player.annotations.percents))
    frames = Frames(player, lambda: bool(player.annotations.percents))
    player.click(player.covered_safe()[0])
    assert set(frames.seen) == {True}


def test_a_no_guess_boards_first_square_does_not_rise_before_it_opens(player, quick_solver):
    player.commands["no_guess"].trigger()
    player.press((4, 4))
    frames = Frames(player, lambda: player.face((4, 4)))
    player.release((4, 4))
    assert set(frames.seen) == {Face.BLANK}
