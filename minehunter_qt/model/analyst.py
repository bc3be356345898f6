"""Asks the solver about the position on show: a hint, the odds, or the verdict on a loss."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import Action
from minehunter_qt.engine.position import Face, Status
from minehunter_qt.model.job import Cancelled, Job
from minehunter_qt.model.stage import Stage

# The solver is imported on the job's thread, when it is first needed, which keeps it out of the launch.
if TYPE_CHECKING:
    from minehunter_qt.solver.hints import Hint
    from minehunter_qt.solver.odds import Odds
    from minehunter_qt.solver.review import Verdict

THINKING = Message("Analyst", "Thinking…")
_ANY_SQUARE = Message("Analyst", "The first square that you open is always safe. Pick any.")
_MARKED_SQUARE = Message("Analyst", "Begin at the marked square, where this board was first opened.")


class Analyst(QObject):
    """Every answer is about the current position: a change drops it, and cancels the work for it.

    Where there is no answer, or none yet, a Message stands in its place and says why.
    """

    advice_changed = Signal()
    odds_changed = Signal()
    odds_switched = Signal(bool)

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.hint: Hint | Message | None = None
        self.verdict: Verdict | Message | None = None
        self.odds: Odds | Message | None = None
        self.shows_odds = self._odds_are_for_replay = False
        self._stage, self._model = stage, stage.model
        self._position = stage.position
        self._adviser, self._oddsmaker = Job(self), Job(self)
        stage.cells_changed.connect(self._on_cells_changed)
        stage.board_replaced.connect(self._on_board_replaced)
        stage.state_changed.connect(self._on_state_changed)

    def ask_for_hint(self) -> None:
        if not self._stage.takes_moves:
            return
        position, game = self._position, self._model.game

        def work(cancelled: Cancelled) -> Hint:
            from minehunter_qt.solver.budget import Budget
            from minehunter_qt.solver.hints import hint

            return hint(position, Budget(cancelled))

        if game.layout is None:
            self._set_hint(_ANY_SQUARE)
        elif position.opened == 0 and game.header.start is not None:
            self._set_hint(_MARKED_SQUARE)
        else:
            self._adviser.start(work, self._set_hint, self._set_hint)
            if not self._adviser.wait():
                self._set_hint(THINKING)

    def dismiss_hint(self) -> None:
        if self.hint is not None:
            self._adviser.cancel()
            self._set_hint(None)

    def show_odds(self, on: bool) -> None:
        self.shows_odds = on
        self._odds_are_for_replay = on and self._stage.replay is not None
        self._work_out_odds()
        self.odds_switched.emit(on)

    def close(self) -> None:
        self._adviser.cancel()
        self._oddsmaker.cancel()

    def _on_cells_changed(self, squares: list[Square]) -> None:
        before = self._position
        if not squares:
            return
        now = self._stage.position
        # A replay can jump across an Undo, to as many open squares in other places.
        if now.status is not before.status or any(now[at].is_open or before[at].is_open for at in squares):
            self._start_over()
        else:  # Only a mark has changed, and the odds ignore marks.
            self._position = now
            self.dismiss_hint()
        if self._position.status is Status.LOST and self._stage.replay is None:
            move, hit = self._model.game.moves[-1], self._position.squares_showing(Face.BLAST)

            def work(cancelled: Cancelled) -> Verdict | None:
                from minehunter_qt.solver.budget import Budget
                from minehunter_qt.solver.review import judge

                return judge(before, move, Budget(cancelled), hit)

            self._adviser.start(work, self._set_verdict, self._set_verdict)

    def _on_board_replaced(self) -> None:
        if self._odds_are_for_replay and self._stage.replay is None:
            # Otherwise studying a replay would cost the waiting game its rank.
            self.shows_odds = self._odds_are_for_replay = False
            self.odds_switched.emit(False)
        self._start_over()

    def _start_over(self) -> None:
        self._position = self._stage.position
        self._adviser.cancel()
        if self.hint is not None or self.verdict is not None:
            self.hint = self.verdict = None
            self.advice_changed.emit()
        self._work_out_odds()

    def _on_state_changed(self) -> None:
        if self._stage.is_hidden and self.hint is THINKING:
            self.dismiss_hint()  # An answer that came during the pause would not be logged.
        self._log_odds()

    def _work_out_odds(self) -> None:
        position = self._position
        self._oddsmaker.cancel()

        def work(cancelled: Cancelled) -> Odds:
            from minehunter_qt.solver.budget import Budget
            from minehunter_qt.solver.odds import odds

            return odds(position, Budget(cancelled))

        # Before the deal every square is safe, whatever the density would suggest.
        is_dealt = self._stage.replay is not None or self._model.game.layout is not None
        if not (self.shows_odds and is_dealt) or position.status.is_over:
            self._set_odds(None)
            return
        self._oddsmaker.start(work, self._set_odds, self._set_odds)
        if not self._oddsmaker.wait():
            self._set_odds(THINKING)

    def _set_hint(self, hint: Hint | Message | None) -> None:
        self.hint = hint
        if hint is not None and not isinstance(hint, Message):
            self._model.log_aid(Action.HINT)
        self.advice_changed.emit()

    def _set_verdict(self, verdict: Verdict | Message | None) -> None:
        self.verdict = verdict
        self.advice_changed.emit()

    def _set_odds(self, odds: Odds | Message | None) -> None:
        if odds is not self.odds:
            self.odds = odds
            self.odds_changed.emit()
            self._log_odds()

    def _log_odds(self) -> None:
        are_shown = self.odds is not None and not isinstance(self.odds, Message) and not self._stage.replay
        if are_shown and Action.ODDS not in self._model.game.aids_used:
            self._model.log_aid(Action.ODDS)
