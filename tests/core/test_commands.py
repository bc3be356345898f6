import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from minehunter_qt.core.commands import Command, Commands
from tests.player import CONTROL, PLAIN


@pytest.fixture
def commands(qapp):
    return Commands(None)


def press(commands, scope, key, modifiers=PLAIN, repeat=False):
    return commands.press(scope, QKeyEvent(QEvent.Type.KeyPress, key, modifiers, "", repeat))


def test_a_command_gets_its_value_unless_it_is_disabled_or_absent(commands):
    got, enabled = [], [True]
    commands.add(Command("take", got.append, is_enabled=lambda: enabled[0]))
    commands.run("take", 1)
    commands.run("absent", 2)
    enabled[0] = False
    commands.refresh()
    commands.run("take", 3)
    assert got == [1]


def test_a_switch_shows_its_state_and_not_the_last_click(commands):
    commands.add(Command("stubborn", lambda: None, is_checked=lambda: False))
    commands["stubborn"].trigger()
    assert not commands.is_checked("stubborn")


def test_a_switch_that_is_run_by_its_name_shows_its_new_state(commands):
    runs = []
    commands.add(Command("switch", lambda: runs.append(1), is_checked=lambda: bool(runs)))
    commands.run("switch")
    assert commands.is_checked("switch")


def test_an_action_that_is_yet_to_be_disabled_does_not_run(commands):
    ran, enabled = [], [True]
    commands.add(Command("take", lambda: ran.append(1), is_enabled=lambda: enabled[0]))
    action, enabled[0] = commands["take"], False
    commands.refresh()
    action.trigger()  # as a screen reader or a Mac's menu does, with no input event
    assert ran == []


@pytest.mark.parametrize(("first", "second"), [("", ""), ("board", ""), ("", "board"), ("board", "board")])
def test_a_key_that_is_taken_is_refused_by_its_owners_name(commands, first, second):
    commands.add(Command("flag", print, keys=("F",), scope=first))
    with pytest.raises(ValueError, match="'find' cannot have F, which 'flag' has"):
        commands.add(Command("find", print, keys=("F",), scope=second))


def test_a_name_that_is_taken_is_refused(commands):
    with pytest.raises(ValueError, match="'flag'"):
        commands.add(Command("flag", print), Command("flag", print))


def test_a_scopes_keys_work_only_there_and_repeat_only_if_they_should(commands):
    ran = []
    for name, key, scope in [("open", "Space", "board"), ("play", "Space", "slider"), ("flag", "F", "board")]:
        commands.add(Command(name, lambda name=name: ran.append(name), keys=(key,), scope=scope))
    commands.add(Command("up", lambda: ran.append("up"), keys=("Up",), scope="board", repeats=True))
    assert press(commands, "slider", Qt.Key.Key_Space)
    assert press(commands, "board", Qt.Key.Key_Space, repeat=True)
    assert press(commands, "board", Qt.Key.Key_Up, Qt.KeyboardModifier.KeypadModifier, repeat=True)
    assert not press(commands, "slider", Qt.Key.Key_F)
    assert not press(commands, "board", Qt.Key.Key_F, CONTROL)
    assert ran == ["play", "up"]
