"""A lesson's buttons."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QWidget

from minehunter_qt.core.text import translate
from minehunter_qt.features.learn.lesson import Lesson
from minehunter_qt.widgets.button import ActionButton
from minehunter_qt.widgets.theme_switch import ThemeSwitch

GO_ON_KEY = "D"


class LessonBar(QWidget):
    """The controls below the board while a lesson is on the stage."""

    closed = Signal()
    lesson_chosen = Signal(object)  # Technique
    focus_released = Signal()

    def __init__(self, lesson: Lesson, themes: ThemeSwitch, parent: QWidget) -> None:
        super().__init__(parent)
        self.lesson = lesson
        self.go_on, self.next_lesson, self.close_button = buttons = [
            ActionButton(QAction(caption, self), themes)
            for caption in ("", self.tr("Next Lesson"), self.tr("Close Lesson"))
        ]
        self.go_on.action.setShortcut(QKeySequence(GO_ON_KEY))
        self.go_on.action.setAutoRepeat(False)
        self.addAction(self.go_on.action)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(6)
        for button in buttons:
            row.addWidget(button)
        row.insertStretch(2)
        self.go_on.action.triggered.connect(lambda: lesson.go_on())
        self.next_lesson.action.triggered.connect(lambda: self.lesson_chosen.emit(lesson.leads_to))
        self.close_button.action.triggered.connect(self.closed)
        lesson.state_changed.connect(self._follow)
        self.go_on.installEventFilter(self)
        self._follow()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A double-click on Next Puzzle must not also say that the new one is done."""
        return event.type() is QEvent.Type.MouseButtonDblClick and self._awaits_a_move()

    def _awaits_a_move(self) -> bool:
        return self.lesson.takes_moves and self.lesson.page is None

    def _follow(self) -> None:
        lesson = self.lesson
        for button, is_offered in ((self.go_on, lesson.button), (self.next_lesson, lesson.leads_to)):
            # After a key on the button, the next ones are for the board.
            if button.hasFocus() and (self._awaits_a_move() or not is_offered):
                self.focus_released.emit()
            button.action.setEnabled(bool(is_offered))
            button.setVisible(bool(is_offered))
        if lesson.button:
            self.go_on.action.setText(translate(lesson.button))
        self.go_on.is_next_step = not self._awaits_a_move()
        self.go_on.update()
