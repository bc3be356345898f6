"""A lesson's buttons."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QWidget

from minehunter_qt.core.text import translate
from minehunter_qt.features.learn.lesson import Lesson
from minehunter_qt.features.learn.practice import Practice
from minehunter_qt.widgets.button import ActionButton
from minehunter_qt.window.context import Context


class LessonBar(QWidget):
    """The controls below the board while a lesson is on the stage."""

    def __init__(self, context: Context, lesson: Lesson) -> None:
        super().__init__()
        self.lesson, self._board = lesson, context.board
        self.go_on, self.back, self.next_lesson, self.close_button = buttons = [
            ActionButton(QAction(caption, self))
            for caption in (
                "",
                self.tr("Back", "a step"),
                self.tr("Next Lesson"),
                translate(lesson.close_caption),
            )
        ]
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(6)
        for button in buttons:
            row.addWidget(button)
        row.insertStretch(3)
        self.go_on.action.triggered.connect(lambda: lesson.go_on())
        self.back.action.triggered.connect(lambda: lesson.step_back())
        self.next_lesson.action.triggered.connect(lambda: context.commands.run("lesson", lesson.leads_to))
        self.close_button.action.triggered.connect(context.stage.go_back)
        lesson.state_changed.connect(self._follow)
        self.go_on.installEventFilter(self)
        self._follow()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Drop the second half of a double-click on Next Puzzle, which would skip the new one."""
        return event.type() is QEvent.Type.MouseButtonDblClick and self._awaits_a_move()

    def _awaits_a_move(self) -> bool:
        return self.lesson.takes_moves and self.lesson.explanation is None

    def _follow(self) -> None:
        lesson = self.lesson
        for button, is_wanted in (
            (self.go_on, lesson.button),
            (self.back, lesson.can_step_back),
            (self.next_lesson, lesson.leads_to),
        ):
            # After a key on the button, the next ones are for the board.
            if button.hasFocus() and self._awaits_a_move():
                self._board.setFocus()
            button.action.setEnabled(bool(is_wanted))
            button.setVisible(bool(is_wanted))
        if lesson.button:
            self.go_on.action.setText(translate(lesson.button))
        self.next_lesson.is_next_step = isinstance(lesson, Practice) and lesson.leads_to is not None
        self.go_on.is_next_step = not (self._awaits_a_move() or self.next_lesson.is_next_step)
        self.go_on.update()
