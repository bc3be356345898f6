"""The study on the stage. It follows each edit with an answer, worked out off the GUI thread."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal

from minehunter_qt.core.answer import THINKING
from minehunter_qt.core.job import Job
from minehunter_qt.core.session import Ability, Readout, Session, unsaved_game
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import Action, BoardChange, Move
from minehunter_qt.engine.position import Face
from minehunter_qt.engine.study_position import StudyPosition
from minehunter_qt.features.study.answer import StudyAnswer, overview, unanswered, with_advice, with_reason
from minehunter_qt.features.study.model import StudyModel
from minehunter_qt.solver.explain.diagram import Explanation
from minehunter_qt.solver.logic.budget import Budget

NAME = Message("Study", "Study", "a noun: the screen on which a position is studied")

_MARKS = {Action.FLAG: Face.FLAG, Action.CLEAR: Face.COVERED, Action.QUESTION: Face.COVERED}


class Study(Session):
    """The model's position, with a line of unknown squares beyond each cut edge."""

    resized = Signal()  # The model has a position of another size, which needs a session of its own.
    reason_found = Signal()  # for the square that the player asked about

    study: StudyPosition

    def __init__(self, model: StudyModel) -> None:
        super().__init__()
        self._model, self.study = model, model.study
        self.game = unsaved_game(self.study.padded)
        self._job = Job(self, holds_frame=True)
        self._asked: Square | None = None
        model.changed.connect(self._follow_model)
        self._solve()

    @property
    def abilities(self) -> Ability:
        return Ability.MOVE | Ability.UNDO if self._model.can_undo else Ability.MOVE

    @property
    def readout(self) -> Readout:
        title = Message("Study", "Study a Position")
        return Readout(NAME, title, title, shows_unmarked=self.study.total is not None)

    @property
    def explanation(self) -> Explanation:
        return self._explanation

    def play(self, move: Move) -> None:
        if move.square is None:
            return
        if (face := _MARKS.get(move.action, self._model.brush)) is not None:
            self._model.set_face(move.square, face)
            return
        square = self.study.from_padded(move.square)
        is_in_doubt = square in self.study.position.level and square not in self.study.supposed
        if is_in_doubt and not self.position[move.square].is_open:
            self._asked = move.square
            if not self._job.is_busy:
                self._give_reason()

    def undo(self) -> None:
        self._model.undo()

    def close(self) -> None:
        self._job.cancel()
        self._model.changed.disconnect(self._follow_model)

    def _follow_model(self, move: Move | None) -> None:
        old, new, before = self.study, self._model.study, self.position
        if (len(old.rows), len(old.rows[0])) != (len(new.rows), len(new.rows[0])):
            self.resized.emit()
            return
        self.study, self.game = new, unsaved_game(new.padded)
        self._solve()
        if old.cut == new.cut:
            self.cells_changed.emit(BoardChange.between(before, self.position, move))
        else:
            self.board_replaced.emit()
        self.explanation_changed.emit()
        self.state_changed.emit()

    def _solve(self) -> None:
        self._asked = None
        self._take(unanswered(self.study, THINKING))
        self._start(partial(overview, self.study, is_quick=True), partial(self._on_overview, was_quick=True))

    def _on_overview(self, answer: StudyAnswer, was_quick: bool = False) -> None:
        if answer.found and answer.found.is_too_complex and was_quick:
            self._start(partial(overview, self.study, is_quick=False), self._on_overview)
        elif answer.found:
            self._start(partial(with_advice, answer, self.study), self._on_advice)
        self._show(answer)

    def _on_advice(self, answer: StudyAnswer) -> None:
        self._show(answer)
        self._give_reason()

    def _give_reason(self) -> None:
        asked, self._asked = self._asked, None
        if asked and self.answer.found:
            self._start(partial(with_reason, self.answer, asked), self._on_reason)

    def _on_reason(self, answer: StudyAnswer) -> None:
        self._on_advice(answer)
        self.reason_found.emit()

    def _start(self, work: Callable[[Budget], StudyAnswer], done: Callable[[StudyAnswer], None]) -> None:
        self._job.start(lambda cancelled: work(Budget(cancelled)), done, self._on_failed)

    def _on_failed(self, reason: Message) -> None:
        self._show(self.answer._replace(words=(reason,)))

    def _take(self, answer: StudyAnswer) -> None:
        self.answer, self._explanation = answer, answer.explanation

    def _show(self, answer: StudyAnswer) -> None:
        self._take(answer)
        self.explanation_changed.emit()
