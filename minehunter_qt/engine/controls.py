"""What a mouse button and the keys held with it mean, on each system."""

from __future__ import annotations

from enum import Enum, Flag, IntEnum, auto

from minehunter_qt.engine.moves import Action
from minehunter_qt.engine.position import Face


class Button(IntEnum):
    """A mouse button. Left and right are the system's primary and secondary buttons.

    The values add up to say which are held, and are stored with trails.
    """

    LEFT = 1
    RIGHT = 2
    MIDDLE = 4


class Modifier(Flag):
    """Modifier keys as Qt reports them: on macOS, CONTROL is the Cmd key and META the Control key."""

    NONE = 0
    SHIFT = auto()
    CONTROL = auto()
    ALT = auto()
    META = auto()


class Intent(Enum):
    """What a press asks for. CYCLE is a marking click that may leave a question mark."""

    OPEN = auto()
    FLAG = auto()
    CYCLE = auto()
    EXAMINE = auto()


class QuestionMarks(Enum):
    """When a marking click turns a flag into a question mark. The values are stored in the settings."""

    WITH_MODIFIER = "modifier"
    ALWAYS = "always"
    NEVER = "never"


def intent_of(platform: str, button: Button, modifiers: Modifier) -> Intent:
    """What a press asks for. `platform` is as in ``sys.platform``."""
    mac = platform == "darwin"
    if button is Button.MIDDLE or modifiers & (Modifier.CONTROL if mac else Modifier.META):
        return Intent.EXAMINE
    if button is Button.RIGHT or (mac and modifiers & (Modifier.ALT | Modifier.META)):
        return Intent.FLAG
    return Intent.CYCLE if modifiers else Intent.OPEN


def is_primary(platform: str, button: Button, modifiers: Modifier) -> bool:
    """Whether the primary button made this press: macOS reports Control+click as the secondary one."""
    control_click = platform == "darwin" and button is Button.RIGHT and Modifier.META in modifiers
    return button is Button.LEFT or control_click


def mark_for(face: Face, intent: Intent, question_marks: QuestionMarks) -> Action:
    """The mark that a marking click leaves on a square."""
    cycles = question_marks is QuestionMarks.ALWAYS or (
        question_marks is QuestionMarks.WITH_MODIFIER and intent is Intent.CYCLE
    )
    if face is Face.FLAG:
        return Action.QUESTION if cycles else Action.CLEAR
    return Action.CLEAR if cycles and face is Face.QUESTION else Action.FLAG
