import pytest
from hypothesis import given
from hypothesis import strategies as st

from minehunter_qt.engine.controls import Button, Intent, Modifier, intent_of
from minehunter_qt.engine.gestures import Gestures
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.moves import Action, Move
from tests.boards import game_from

BUTTONS = {"l": Button.LEFT, "r": Button.RIGHT, "m": Button.MIDDLE}
NUMBER, COVERED, FLAGGED = Square(1, 1), Square(0, 1), Square(0, 0)


@pytest.fixture
def position():
    return game_from("F..* .1.. ....").position


def perform(position, *events, gestures=None):
    """Events are (key, square): a capital presses that button, and a small letter releases it."""
    gestures, moves = gestures or Gestures(), []
    for key, square in events:
        button = BUTTONS[key.lower()]
        if key.isupper():
            moves.append(gestures.press(position, square, button, intent_of("linux", button, Modifier.NONE)))
        else:
            moves.append(gestures.release(position, square, button))
    return [move for move in moves if move]


@pytest.mark.parametrize("keys", ["LRlr", "LRrl", "RLlr", "RLrl", "Mm"])
def test_every_order_of_a_chord_is_one_examine_and_leaves_nothing_sunk(position, keys):
    gestures = Gestures()
    assert perform(position, *((key, NUMBER) for key in keys), gestures=gestures) == [
        Move(Action.EXAMINE, NUMBER)
    ]
    assert not gestures.sunk(position, COVERED)


def test_the_one_and_a_half_click_flags_and_examines(position):
    moves = perform(position, ("R", COVERED), ("L", NUMBER), ("l", NUMBER), ("r", NUMBER))
    assert moves == [Move(Action.FLAG, COVERED), Move(Action.EXAMINE, NUMBER)]


def test_a_click_acts_where_it_is_released(position):
    assert perform(position, ("L", NUMBER), ("l", COVERED)) == [Move(Action.OPEN, COVERED)]
    assert perform(position, ("L", COVERED), ("l", None)) == [Move(Action.LEFT_MISS)]


def test_a_chord_may_begin_off_the_board(position):
    moves = perform(position, ("R", None), ("L", NUMBER), ("r", NUMBER), ("l", NUMBER))
    assert moves == [Move(Action.EXAMINE, NUMBER)]


def test_left_sinks_one_square_and_a_chord_the_unflagged_ones_around(position):
    gestures = Gestures()
    perform(position, ("L", COVERED), gestures=gestures)
    assert gestures.sunk(position, COVERED) == {COVERED}
    assert not gestures.sunk(position, FLAGGED)
    perform(position, ("R", COVERED), gestures=gestures)
    assert gestures.sunk(position, NUMBER) == set(position.level.neighbours(NUMBER)) - {FLAGGED}


def test_the_late_release_of_a_cancelled_gesture_does_nothing(position):
    gestures = Gestures()
    perform(position, ("L", COVERED), gestures=gestures)
    gestures.cancel()
    assert perform(position, ("l", COVERED), gestures=gestures) == []


@pytest.mark.parametrize("intent", list(Intent))
def test_a_double_click_on_an_open_square_examines_with_any_modifier(position, intent):
    gestures = Gestures()
    for repeat in (False, True):
        gestures.press(position, NUMBER, Button.LEFT, intent, repeat)
        move = gestures.release(position, NUMBER, Button.LEFT)
    assert move == Move(Action.EXAMINE, NUMBER)


@pytest.mark.parametrize("left_examines", [False, True])
def test_a_double_click_never_examines_the_square_that_its_first_click_opened(left_examines):
    game, gestures = game_from("F..* .... ...."), Gestures()
    gestures.left_examines = left_examines
    for repeat in (False, True):
        gestures.press(game.position, NUMBER, Button.LEFT, Intent.OPEN, repeat)
        game.play(gestures.release(game.position, NUMBER, Button.LEFT))
    assert game.position.opened == 1


def test_a_preference_makes_a_left_click_examine(position):
    gestures = Gestures()
    gestures.left_examines = True
    assert perform(position, ("L", NUMBER), ("l", NUMBER), gestures=gestures) == [
        Move(Action.EXAMINE, NUMBER)
    ]


STATE_TABLE = {
    ("idle", "L"): (None, "left"),
    ("idle", "R"): (Action.FLAG, "right"),
    ("left", "R"): (None, "both"),
    ("left", "l"): (Action.OPEN, "idle"),
    ("right", "L"): (None, "both"),
    ("right", "r"): (None, "idle"),
    ("both", "l"): (Action.EXAMINE, "right"),
    ("both", "r"): (Action.EXAMINE, "spent"),
    ("spent", "R"): (None, "both"),
    ("spent", "l"): (None, "idle"),
}


@given(
    st.lists(st.tuples(st.sampled_from("LRlr"), st.sampled_from([COVERED, Square(2, 2), None])), max_size=40)
)
def test_any_two_button_sequence_follows_the_state_table(position, events):
    state, expected, right_missed = "idle", [], False
    for key, square in events:
        if (state, key) not in STATE_TABLE:
            continue
        action, state = STATE_TABLE[state, key]
        if action and square:
            expected.append(Move(action, square))
        elif action is Action.OPEN:
            expected.append(Move(Action.LEFT_MISS))
        elif right_missed and state == "idle":  # It did not become a chord.
            expected.append(Move(Action.RIGHT_MISS))
        right_missed = action is Action.FLAG and not square
    assert perform(position, *events) == expected
