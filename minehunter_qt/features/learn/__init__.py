"""Learn: First Steps, a lesson for each technique, and the player's own mistakes as puzzles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minehunter_qt.core.commands import Command, Menu
from minehunter_qt.core.session import Ability
from minehunter_qt.core.settings import Option, Options
from minehunter_qt.engine.messages import Message
from minehunter_qt.window.context import Context
from minehunter_qt.window.status import StatusMessage, Topic, Turn

if TYPE_CHECKING:
    from minehunter_qt.features.learn.teacher import Teacher


class LearnOptions(Options):
    """What the settings keep for Learn."""

    took_first_steps = Option(False)


def install(context: Context) -> None:
    options, stage = LearnOptions(context.settings), context.stage

    def teacher() -> Teacher:
        from minehunter_qt.features.learn.teacher import Teacher

        return context.part(Teacher)

    def on_first_steps_won() -> None:
        options.took_first_steps = context.settings.has_flagged = context.settings.has_examined = True

    def add_first_steps_button(message: StatusMessage) -> StatusMessage:
        is_new_player = not (context.settings.has_won or options.took_first_steps)
        is_plain = message.topic is Topic.READY and (message.is_tip or not message.lines)
        if is_new_player and is_plain and not context.commands.is_checked("odds"):
            return message._replace(buttons=("first_steps",), has_next_step=False)
        return message

    context.commands.add(
        Command(
            "first_steps",
            lambda: teacher().first_steps(on_first_steps_won),
            Message("Learn", "&First Steps"),
            menu=Menu.LEARN_LESSONS,
            button_caption=Message("Learn", "Learn to Play in Two Minutes"),
        ),
        Command(
            "lessons",
            lambda: teacher().choose_lesson(),
            Message("Learn", "&Lessons…"),
            ("Ctrl+L",),
            Menu.LEARN_LESSONS,
        ),
        Command(
            "my_mistakes",
            lambda: teacher().my_mistakes(),
            Message("Learn", "&My Mistakes"),
            menu=Menu.LEARN_LESSONS,
        ),
        Command(
            "practise",
            lambda: teacher().my_mistakes(stage.session.record(), stage.session.move_count),
            Message("Learn", "Practise This"),
        ),
        Command(
            "lesson_next",
            lambda: stage.session.go_on(),
            Message("Learn", "The button below a lesson, such as I'm Done or Next Puzzle"),
            ("D",),
            is_enabled=lambda: stage.session.can(Ability.NEXT),
        ),
        Command("lesson", lambda technique: teacher().practise(technique)),
    )
    context.status.add_editor(Turn.ADD, add_first_steps_button)
