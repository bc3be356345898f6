"""The menu that asks what some squares that look alike are."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QActionGroup, QImage, QPixmap, QShowEvent
from PySide6.QtWidgets import QLabel, QMenu, QWidget, QWidgetAction

from minehunter_qt.core.text import number, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.position import Face
from minehunter_qt.features.screenshot.board import NUMBERS
from minehunter_qt.features.screenshot.pixels import resized

_LINES_HIGH = 4
_WORDS = {
    Face.COVERED: Message("Screenshot", "&Covered"),
    Face.FLAG: Message("Screenshot", "&Flag"),
    Face.BLANK: Message("Screenshot", "&Blank", "an open square with no number"),
}


def face_caption(face: Face) -> str:
    return translate(_WORDS[face]) if face in _WORDS else f"&{number(face)}"


class FaceMenu(QMenu):
    """It shows one of them enlarged. Typing a number chooses it."""

    chosen = Signal(object)  # Face

    def __init__(self, parent: QWidget, sample: QImage, count: int, current: Face) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # The click that closes it does nothing else.
        self.setAccessibleName(title := translate(Message("Screenshot", "Read %n square(s) as", "", count)))
        side = round(_LINES_HIGH * self.fontMetrics().height() * self.devicePixelRatioF())
        (close_up := QPixmap(resized(sample, side, side))).setDevicePixelRatio(self.devicePixelRatioF())
        label = QLabel(pixmap=close_up, alignment=Qt.AlignmentFlag.AlignCenter, margin=6)
        (picture := QWidgetAction(self)).setDefaultWidget(label)
        self.addAction(picture)
        self.addAction(title).setEnabled(False)  # Most styles leave a section's title out.
        self.addSeparator()
        self._choices = QActionGroup(self)
        for face in (*_WORDS, *NUMBERS):
            self._choices.addAction(action := self.addAction(face_caption(face)))
            action.setCheckable(True)
            action.setChecked(face is current)
            action.triggered.connect(partial(self._choose, face))

    def showEvent(self, event: QShowEvent) -> None:
        self.setActiveAction(self._choices.checkedAction())

    def _choose(self, face: Face, _: bool = True) -> None:
        self.chosen.emit(face)
