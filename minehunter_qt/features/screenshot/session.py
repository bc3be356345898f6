"""A reading that is in doubt, on the stage with no answer, until the player has looked at it."""

from __future__ import annotations

from PySide6.QtCore import Signal

from minehunter_qt.core.session import Ability, Readout, Session, unsaved_game
from minehunter_qt.engine.messages import Message, sentences
from minehunter_qt.engine.moves import Move
from minehunter_qt.engine.study_position import StudyPosition
from minehunter_qt.features.screenshot.reading import Reading
from minehunter_qt.solver.explain.diagram import Diagram, Page, Sign

NAME = Message("Screenshot", "Screenshot")
HEADLINE = Message("Screenshot", "Are the boxed squares right?")
_UNSURE = Message("Screenshot", "They were hard to read, and one wrong square can make a wrong answer.")
_MISFIT = Message("Screenshot", "No layout of mines fits this reading, so something is misread.")
_HOW = Message("Screenshot", "Compare them with your screenshot, and pick any that is wrong.")


class Check(Session):
    """Picking a square asks what it is. `earlier` has the position before each correction so far."""

    square_picked = Signal(object)  # Square
    undone = Signal()

    def __init__(self, study: StudyPosition, reading: Reading, earlier: tuple[StudyPosition, ...]) -> None:
        super().__init__()
        self.earlier = earlier
        self.study, self.game = study, unsaved_game(study.position)
        words = sentences(_UNSURE if reading.fits else _MISFIT, _HOW)
        self._page = Page(words, Diagram(dict.fromkeys(reading.doubted, Sign.BOXED)))

    @property
    def abilities(self) -> Ability:
        return Ability.MOVE | Ability.UNDO if self.earlier else Ability.MOVE

    @property
    def readout(self) -> Readout:
        title = Message("Screenshot", "Check the Screenshot")
        return Readout(NAME, title, title, shows_unmarked=False)

    @property
    def explanation(self) -> Page:
        return self._page

    def play(self, move: Move) -> None:
        if move.square is not None:
            self.square_picked.emit(move.square)

    def undo(self) -> None:
        if self.earlier:
            self.undone.emit()
