import pytest

from minehunter_qt.engine.controls import (
    Button,
    Intent,
    Modifier,
    QuestionMarks,
    intent_of,
    is_primary,
    mark_for,
)
from minehunter_qt.engine.moves import Action
from minehunter_qt.engine.position import Face

EVERYWHERE = [
    (Button.LEFT, Modifier.NONE, Intent.OPEN),
    (Button.RIGHT, Modifier.NONE, Intent.FLAG),
    (Button.RIGHT, Modifier.ALT, Intent.FLAG),
    (Button.LEFT, Modifier.SHIFT, Intent.CYCLE),
    (Button.MIDDLE, Modifier.NONE, Intent.EXAMINE),
]
PC = [
    (Button.LEFT, Modifier.CONTROL, Intent.CYCLE),
    (Button.LEFT, Modifier.ALT, Intent.CYCLE),
    (Button.LEFT, Modifier.META, Intent.EXAMINE),
    (Button.RIGHT, Modifier.META, Intent.EXAMINE),
]
MAC = [
    (Button.LEFT, Modifier.ALT, Intent.FLAG),
    (Button.RIGHT, Modifier.META, Intent.FLAG),
    (Button.LEFT, Modifier.META, Intent.FLAG),
    (Button.LEFT, Modifier.CONTROL, Intent.EXAMINE),
    (Button.RIGHT, Modifier.CONTROL, Intent.EXAMINE),
]


@pytest.mark.parametrize(("platform", "table"), [("linux", PC), ("win32", PC), ("darwin", MAC)])
def test_each_system_maps_its_buttons_and_modifiers(platform, table):
    for button, modifiers, intent in EVERYWHERE + table:
        assert intent_of(platform, button, modifiers) is intent, (button, modifiers)


def test_control_click_is_the_primary_button_only_on_macos():
    assert is_primary("darwin", Button.RIGHT, Modifier.META)
    assert not is_primary("darwin", Button.RIGHT, Modifier.NONE)
    assert not is_primary("linux", Button.RIGHT, Modifier.META)


TOGGLE = [Action.FLAG, Action.CLEAR, Action.FLAG]
CYCLE = [Action.FLAG, Action.QUESTION, Action.CLEAR]


@pytest.mark.parametrize(
    ("preference", "plain", "modified"),
    [
        (QuestionMarks.WITH_MODIFIER, TOGGLE, CYCLE),
        (QuestionMarks.ALWAYS, CYCLE, CYCLE),
        (QuestionMarks.NEVER, TOGGLE, TOGGLE),
    ],
)
def test_the_question_mark_preference(preference, plain, modified):
    faces = [Face.COVERED, Face.FLAG, Face.QUESTION]
    assert [mark_for(face, Intent.FLAG, preference) for face in faces] == plain
    assert [mark_for(face, Intent.CYCLE, preference) for face in faces] == modified
