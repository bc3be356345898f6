"""The window works with a kind of session that it has never heard of, as it must with a lesson."""

import pytest

from minehunter_qt.core.session import Ability, Readout, Session
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import BoardChange
from tests.boards import game_from, shown
from tests.player import RIGHT


class Puzzle(Session):
    time_ms, abilities = 61_000, Ability.MOVE | Ability.ODDS
    readout = Readout(badge=Message("Test", "Puzzle"))

    def __init__(self, picture):
        super().__init__()
        self.game, self.is_closed = game_from(picture), False

    def play(self, move):
        before = self.position
        self.game.play(move)
        self.cells_changed.emit(BoardChange.between(before, self.position, move))

    def close(self):
        self.is_closed = True


@pytest.fixture
def puzzle(player):
    player.begin()
    puzzle = Puzzle(".*.*. 11211 00000")
    player.app.stage.put_in_front(puzzle)
    player.come_back()
    return puzzle


def test_the_board_the_dashboard_and_the_menus_follow_it(player, puzzle):
    player.click((0, 1), RIGHT)
    player.click((0, 0))
    dashboard, commands = player.window.dashboard, player.commands
    assert shown(player.board.item.position) == ["1F...", "11211", "00000"]
    assert (dashboard.unmarked.text(), dashboard.clock.text(), player.badges()) == ("1", "1:01", "Puzzle")
    assert not any(action.isEnabled() for action in (commands["pause"], commands["retry"], commands["save"]))


def test_the_solver_works_on_it_at_no_cost_to_the_waiting_game(player, puzzle, qtbot):
    record = player.model.record()
    player.keys("O")
    qtbot.waitUntil(lambda: (0, 1) in player.annotations.percents)
    player.keys("Escape")
    assert puzzle.is_closed
    assert player.model.is_paused
    player.keys("P")
    qtbot.wait(30)
    assert player.model.record() == record
