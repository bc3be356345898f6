"""Learn: First Steps, a lesson and a drill for each skill, practice boards, and the player's own mistakes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minehunter_qt.core.commands import Command, Menu
from minehunter_qt.core.session import Ability
from minehunter_qt.engine.messages import Message
from minehunter_qt.window.context import Context, PageEntry
from minehunter_qt.window.status import StatusMessage, Topic, Turn

if TYPE_CHECKING:
    from minehunter_qt.features.learn.boards import PracticeBoards
    from minehunter_qt.features.learn.teacher import Teacher


def install(context: Context) -> None:
    stage = context.stage

    def teacher() -> Teacher:
        from minehunter_qt.features.learn.teacher import Teacher

        return context.part(Teacher)

    def boards() -> PracticeBoards:
        from minehunter_qt.features.learn.boards import PracticeBoards

        return context.part(PracticeBoards)

    def on_new_board() -> None:
        if stage.session.game.header.needs:  # It was resumed, or is a replay.
            boards()

    def add_lesson_button(message: StatusMessage) -> StatusMessage:
        """After a loss the row is full, and the next step offers the lesson."""
        if (
            message.skill is None
            or message.topic is Topic.LOST
            or (stage.game_is_waiting and teacher().is_teaching)
        ):
            return message
        return message._replace(buttons=(*message.buttons, "lesson_on_this"))

    def take_named_lesson() -> None:
        if skill := context.status.message.skill:
            teacher().practise(skill)

    context.commands.add(
        Command(
            "first_steps",
            lambda: teacher().first_steps(),
            Message("Learn", "&First Steps"),
            menu=Menu.LEARN_LESSONS,
        ),
        Command(
            "lessons",
            lambda: context.commands.run("progress", "lessons"),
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
            Message("Learn", "Go on in a lesson, or skip a puzzle"),
            ("D",),
            is_enabled=lambda: stage.session.can(Ability.NEXT),
        ),
        Command("lesson", lambda skill: teacher().practise(skill)),
        Command("lesson_on_this", take_named_lesson, Message("Learn", "Take the Lesson")),
        Command("drill", lambda what: teacher().drill(what)),
        Command(
            "practice_board",
            lambda technique=None, level=None: boards().deal(technique, level),
            Message("Learn", "Another Board"),
        ),
    )
    context.progress_pages.append(
        PageEntry("lessons", 2, Message("Lessons", "Lessons"), lambda: teacher().ladder())
    )
    context.status.add_editor(Turn.LEAD_ON, add_lesson_button)
    stage.board_replaced.connect(on_new_board)
