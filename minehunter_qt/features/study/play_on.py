"""Play From Here: a game that begins at a studied position."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from minehunter_qt.core.job import Job
from minehunter_qt.core.session import Ability, Readout, Session, unsaved_game
from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import Action, BoardChange, Move
from minehunter_qt.engine.position import Face, Position
from minehunter_qt.engine.study_position import StudyPosition
from minehunter_qt.features.study.session import NAME
from minehunter_qt.solver.explain.blame import judge_outcome
from minehunter_qt.solver.explain.findings import knowledge_of
from minehunter_qt.solver.explain.verdict import Verdict
from minehunter_qt.solver.generate.fitting import draw_mines
from minehunter_qt.solver.logic.budget import Budget


def layout_for(study: StudyPosition, real: Layout | None, random: Random, cancelled: Cancelled) -> Layout:
    """The real mines if they still fit, and otherwise a draw from all that do."""
    if real and study.fits(real):
        return real
    return Layout(study.position.level, draw_mines(knowledge_of(study), random, cancelled))


class PlayOn(Session):
    """Nothing in it reaches the keepers, so it never ranks or counts."""

    def __init__(self, position: Position, layout: Layout, *, is_real: bool) -> None:
        super().__init__()
        numbers = {square: layout.number(square) for square in position.squares_showing(Face.WITHHELD)}
        self.game = unsaved_game(replace(position, rows=position.showing(numbers)), layout)
        self.is_real = is_real
        self.verdict: Verdict | None = None
        self._judge = Job(self)

    @property
    def abilities(self) -> Ability:
        abilities = Ability.ODDS if self.game.status.is_over else Ability.ODDS | Ability.MOVE | Ability.HINT
        return abilities | Ability.UNDO if self.game.can_undo else abilities

    @property
    def readout(self) -> Readout:
        return Readout(NAME, Message("Study", "Play From Here"), Message("Study", "Does not count"))

    @property
    def explanation(self) -> Verdict | None:
        return self.verdict

    def play(self, move: Move) -> None:
        if self.can(Ability.MOVE):
            self._append(move)

    def undo(self) -> None:
        if self.game.can_undo:
            self._append(Move(Action.UNDO))

    def close(self) -> None:
        self._judge.cancel()

    def _append(self, move: Move) -> None:
        before, could, self.verdict = self.position, self.abilities, None
        self._judge.cancel()
        self.game.play(move)
        if self.game.fatal_move:
            after = self.position
            self._judge.start(
                lambda cancelled: judge_outcome(before, move, after, Budget(cancelled)),
                self._on_verdict,
                lambda _: None,
            )
        self.cells_changed.emit(BoardChange.between(before, self.position, move))
        if self.abilities != could:
            self.state_changed.emit()

    def _on_verdict(self, verdict: Verdict | None) -> None:
        self.verdict = verdict
        self.explanation_changed.emit()
