"""The menu that asks what some squares that look alike are."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QActionGroup, QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from minehunter_qt.core.text import number, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.position import Face

_WORDS = {
    Face.COVERED: Message("Screenshot", "&Covered"),
    Face.FLAG: Message("Screenshot", "&Flag"),
    Face.QUESTION: Message("Screenshot", "&Question mark"),
    Face.BLANK: Message("Screenshot", "&Blank", "an open square with no number"),
}


def face_caption(face: Face) -> str:
    return translate(_WORDS[face]) if face in _WORDS else f"&{number(face)}"


class FaceMenu(QMenu):
    """Typing a number chooses it."""

    chosen = Signal(object)  # Face

    def __init__(self, parent: QWidget, count: int, current: Face) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # The click that closes it does nothing else.
        self.setAccessibleName(title := translate(Message("Screenshot", "Read %n square(s) as", "", count)))
        self.addAction(title).setEnabled(False)  # Most styles leave a section's title out.
        self.addSeparator()
        self._choices = QActionGroup(self)
        for face in (*_WORDS, *map(Face, range(1, 9))):
            self._choices.addAction(action := self.addAction(face_caption(face)))
            action.setCheckable(True)
            action.setChecked(face is current)
            action.triggered.connect(partial(self._choose, face))

    def showEvent(self, event: QShowEvent) -> None:
        self.setActiveAction(self._choices.checkedAction())

    def _choose(self, face: Face, _: bool = True) -> None:
        self.chosen.emit(face)
