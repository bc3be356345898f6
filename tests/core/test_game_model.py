from random import Random

import pytest

from minehunter_qt.core.clock import Clock
from minehunter_qt.core.game_model import GameModel
from minehunter_qt.engine.game import Mode
from minehunter_qt.engine.levels import EASY, Square
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.position import Face, Status
from tests.boards import game_from, shown
from tests.stores import Witness


@pytest.fixture
def model(qapp, time):
    model = GameModel(EASY, Mode.CLASSIC, Clock(time, "linux"), Random(1))
    model.resume(game_from("*1.. 11.. ...*").record(0))
    model.go_on()
    yield model
    model.close()


def listen(model):
    """The calls of a store and the signals, in one list. The store comes last, and must still be first."""
    for name in ("cells_changed", "state_changed"):
        getattr(model, name).connect(lambda *_, name=name: store.calls.append(name))
    store = Witness(model)
    return store.calls


def test_the_signal_carries_the_move_both_positions_and_the_cells(model, qtbot, time):
    time.advance(2)
    with qtbot.waitSignal(model.cells_changed) as signal:
        model.play(Move(Action.OPEN, Square(0, 3)))
    [(move, before, after, cells)] = signal.args
    assert move == Move(Action.OPEN, Square(0, 3), 2000)
    assert (shown(before), shown(after)) == ([".1..", "11..", "...."], [".100", "1111", "...."])
    assert sorted(cells) == [(0, 2), (0, 3), (1, 2), (1, 3)]


def test_a_wasted_click_and_an_undo_say_what_they_did(model):
    changes = []
    model.cells_changed.connect(changes.append)
    model.play(Move(Action.OPEN, Square(0, 1)))
    model.play(Move(Action.OPEN, Square(0, 0)))
    model.undo()
    wasted, _, undone = changes
    assert (wasted.move.action, wasted.cells) == (Action.OPEN, [])
    assert undone.move.action is Action.UNDO
    assert (undone.before[Square(0, 0)], undone.after[Square(0, 0)]) == (Face.BLAST, Face.COVERED)


def test_a_move_is_saved_before_anyone_hears_of_it(model):
    model.play_board(model.game.layout)
    heard = listen(model)
    model.play(Move(Action.OPEN, Square(0, 0)))
    assert model.position.status is Status.LOST
    assert heard == ["discard", "move", "ending", "cells_changed", "state_changed"]


def test_a_no_guess_deal_begins_the_game_in_the_same_order_however_quick(model, qtbot):
    model.new_game(EASY, Mode.NO_GUESS)
    heard = listen(model)
    model.play(Move(Action.OPEN, Square(4, 4)))
    assert (heard, model.is_dealing) == (["state_changed"], True)
    qtbot.waitUntil(lambda: model.is_running)
    assert heard[1:] == ["discard", "move", "cells_changed", "state_changed"]
