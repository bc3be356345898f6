"""The position being studied, with every earlier one for Undo."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.position import Face
from minehunter_qt.engine.study_position import StudyPosition

_MOVES = {Face.COVERED: Action.CLEAR, Face.FLAG: Action.FLAG, Face.MINE: Action.FLAG}


class _Entry(NamedTuple):
    study: StudyPosition
    real_mines: Layout | None


class StudyModel(QObject):
    """It outlives each study, so Undo brings back a position that took minutes to type, even after Esc."""

    changed = Signal(object)  # the Move that the edit is like, for motion and speech, or None
    brush_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.brush: Face | None = None  # what a click sets. With None, it asks why.
        self._entries: list[_Entry] = []

    @property
    def study(self) -> StudyPosition:
        return self._entries[-1].study

    @property
    def real_mines(self) -> Layout | None:
        """The layout of the game that the position came from, which edits may have ruled out."""
        return self._entries[-1].real_mines

    @property
    def can_undo(self) -> bool:
        return len(self._entries) > 1

    def begin(self, study: StudyPosition, real_mines: Layout | None) -> None:
        """Take another position, for a session that is yet to be made."""
        if self._entries[-1:] != [(study, real_mines)]:
            self._entries.append(_Entry(study, real_mines))
        self.choose_brush(None if study.position.opened else Face.ONE)

    def choose_brush(self, brush: Face | None) -> None:
        self.brush = brush
        self.brush_changed.emit()

    def edit(self, study: StudyPosition, move: Move | None = None) -> None:
        if study != self.study:
            self._entries.append(_Entry(study, self.real_mines))
            self.changed.emit(move)

    def set_face(self, padded: Square, face: Face) -> None:
        """Change a square of the board as it is shown. One beyond a cut edge stays unknown."""
        if (square := self.study.from_padded(padded)) in self.study.position.level:
            self.edit(self.study.showing(square, face), Move(_MOVES.get(face, Action.OPEN), padded))

    def undo(self) -> None:
        if self.can_undo:
            self._entries.pop()
            self.changed.emit(Move(Action.UNDO))
