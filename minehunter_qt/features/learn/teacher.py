"""Puts lessons on the stage, with their bar and their words."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from random import Random
from typing import cast

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from minehunter_qt.board.cursor import InputMode
from minehunter_qt.board.instructions import board_keys, how_to
from minehunter_qt.core.text import translate
from minehunter_qt.engine.game import Record
from minehunter_qt.engine.levels import BEGINNER, EASY
from minehunter_qt.engine.messages import Message
from minehunter_qt.features.learn.bar import LessonBar
from minehunter_qt.features.learn.drill import Drill
from minehunter_qt.features.learn.first_steps import FirstSteps
from minehunter_qt.features.learn.ladder import LadderPage
from minehunter_qt.features.learn.lesson import Lesson
from minehunter_qt.features.learn.my_mistakes import MyMistakes
from minehunter_qt.features.learn.practice import Practice
from minehunter_qt.solver.logic.skills import Skill, lesson_for
from minehunter_qt.window.context import Context
from minehunter_qt.window.progress import progress_keeper
from minehunter_qt.window.status import StatusMessage, Turn, line_by_line

_BY_KEY = Message("Teacher", "Press {key} for “{button}”.")
_ALL_KEYS = Message("Teacher", "{open} opens, {flag} flags, and {key} is for “{button}”.")


class Teacher(QObject):
    """Begins each kind of lesson, once the player's progress has been read."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.random = Random()
        self._context, self._stage, self._keeper = context, context.stage, context.part(progress_keeper)
        context.window.add_bar(Lesson, partial(LessonBar, context))
        context.status.add_editor(Turn.WRITE, self._describe)

    @property
    def is_teaching(self) -> bool:
        return isinstance(self._stage.session, Lesson)

    def first_steps(self) -> None:
        def on_won() -> None:
            settings = self._context.settings
            settings.took_first_steps = settings.has_flagged = settings.has_examined = True

        lesson = FirstSteps()
        lesson.won.connect(on_won)
        lesson.finished.connect(self._play_first_game)
        self._begin(lesson)

    def ladder(self) -> LadderPage:
        page = LadderPage(self._keeper)
        page.chosen.connect(self._context.commands.run)
        return page

    def practise(self, skill: Skill) -> None:
        self._keeper.when_fresh(lambda: self._begin(Practice(lesson_for(skill), self._keeper, self.random)))

    def drill(self, what: Skill | Mapping[Skill, float]) -> None:
        """Begin a drill of one skill, or of several with their weights."""

        def begin() -> None:
            weights = what if isinstance(what, Mapping) else {what: 1.0}
            self._begin(drill := Drill(weights, self._keeper, self.random, self._stage.model.clock.another()))
            cast(QGuiApplication, QGuiApplication.instance()).focusWindowChanged.connect(drill.hold_clock)

        self._keeper.when_fresh(begin)

    def my_mistakes(self, record: Record | None = None, step: int = 0) -> None:
        """Begin My Mistakes. With a record, the first is its mistake at that step."""
        history = self._context.games.history
        self._keeper.when_fresh(lambda: self._begin(MyMistakes(history, self._keeper, record, step)))

    def _play_first_game(self) -> None:
        """A newcomer who has not chosen a level goes on to the gentlest."""
        model = self._stage.model
        if model.level == EASY and not (model.is_running or model.day or self._context.settings.has_won):
            self._context.window.new_game(BEGINNER)
            self._context.status.notify(
                self.tr("This is Beginner, the gentlest level. Pick any square to begin.")
            )
        else:
            self._stage.return_to_game()

    def _begin(self, lesson: Lesson) -> None:
        lesson.interrupted.connect(partial(self._context.commands.run, "dismiss_hint"))
        lesson.puzzle_solved.connect(partial(self._context.commands.run, "play_sound", "solved"))
        self._stage.put_in_front(lesson)
        self._context.window.activateWindow()

    def _describe(self, message: StatusMessage) -> StatusMessage:
        lesson, board = self._stage.session, self._context.board
        if not isinstance(lesson, Lesson):
            return message
        how = [how_to(action, board) for action in lesson.asks_for]
        if lesson.button and board.input_mode is InputMode.KEYBOARD:
            text = _BY_KEY if lesson.explanation or not lesson.takes_moves else _ALL_KEYS
            key = board.commands.key_name("lesson_next" if lesson.takes_moves else "open_square")
            how.append(translate(text.format(**board_keys(board.commands), key=key, button=lesson.button)))
        return StatusMessage(translate(lesson.headline), (line_by_line(*lesson.words, *how),))
