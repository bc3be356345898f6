"""What the message area says of a lesson."""

from __future__ import annotations

from minehunter_qt.board.cursor import InputMode
from minehunter_qt.core.text import translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.features.hints.analyst import Analyst
from minehunter_qt.features.hints.words import describe_advice, line_by_line
from minehunter_qt.features.learn.bar import GO_ON_KEY
from minehunter_qt.features.learn.lesson import Lesson
from minehunter_qt.features.tips.tips import Tips
from minehunter_qt.window.status import StatusMessage

_BY_KEY = Message("LessonRemarks", "Press {key} for “{button}”.")
_ALL_KEYS = Message("LessonRemarks", "Space opens, F flags, and {key} is for “{button}”.")
_SPACE = Message("LessonRemarks", "Space", "the key")


def describe_lesson(lesson: Lesson, analyst: Analyst, tips: Tips) -> StatusMessage:
    if advice := describe_advice(analyst, tips):
        return advice
    how = [tips.how_to(action) for action in lesson.asks_for]
    if lesson.button and tips.input_mode is InputMode.KEYBOARD:
        text = _BY_KEY if lesson.page or not lesson.takes_moves else _ALL_KEYS
        how.append(
            translate(text.format(key=GO_ON_KEY if lesson.takes_moves else _SPACE, button=lesson.button))
        )
    return StatusMessage(translate(lesson.headline), [line_by_line(*lesson.words, *how)])
