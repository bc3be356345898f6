"""Asks the solver about the position on the stage: a hint, the odds, or the verdict on a loss."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from minehunter_qt.core.answer import THINKING, Answer
from minehunter_qt.core.job import Job
from minehunter_qt.core.session import Ability
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import Action, BoardChange, Move
from minehunter_qt.solver.explain.blame import judge_outcome
from minehunter_qt.solver.explain.diagram import Explanation, Page
from minehunter_qt.solver.explain.hints import Hint, HintKind, hint
from minehunter_qt.solver.explain.review import is_in_opening
from minehunter_qt.solver.explain.verdict import Verdict
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.odds import Odds, odds
from minehunter_qt.window.context import Context

T = TypeVar("T")

_ANY_SQUARE = Message("Analyst", "The first square that you open is always safe. Pick any.")
_MARKED_SQUARE = Message("Analyst", "Begin at the start sign, where this board was first opened.")


class Analyst(QObject):
    """Asks the solver for hints, odds and verdicts.

    Every answer is about the current position: a change drops it, and cancels the work for it. A hint or a
    verdict is shown one page at a time, and asking for a hint turns the page.
    """

    advice_changed = Signal()  # the hint or the verdict
    odds_changed = Signal()
    odds_switched = Signal(bool)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.hint: Answer[Hint] = Answer()
        self.verdict: Answer[Verdict] = Answer()
        self.odds: Answer[Odds] = Answer()
        self.shows_odds = self._odds_came_on_while_game_waited = False
        self.page_number = 0
        self._stage = stage = context.stage
        self._board = context.board
        self._explained: Explanation | None = None  # whose pages are being turned
        self._day = stage.model.day
        self._hint_job, self._odds_job = Job(self, holds_frame=True), Job(self, holds_frame=True)
        self._verdict_job = Job(self)
        stage.cells_changed.connect(self._on_cells_changed)
        stage.board_replaced.connect(self._on_board_replaced)
        stage.state_changed.connect(self._on_state_changed)
        stage.explanation_changed.connect(self._on_explanation_changed)
        for job in (self._hint_job, self._verdict_job, self._odds_job):
            context.closing.connect(job.cancel)

    @property
    def explanation(self) -> Explanation | None:
        """The session's own, or the verdict on a loss."""
        own = self._stage.session.explanation
        return own if isinstance(own, Explanation) else self.verdict.value

    @property
    def pages(self) -> tuple[Page, ...]:
        advice = self.hint.value or self.explanation
        return advice.pages if advice and not self._stage.is_hidden else ()

    @property
    def page(self) -> Page | None:
        """What the board is to draw in place of the session's own explanation."""
        advice = self.hint.value or self.verdict.value or (self.explanation if self.page_number else None)
        # A replay may have gone on to a shorter proof before this has heard of it.
        return advice.pages[min(self.page_number, len(advice.pages) - 1)] if advice else None

    @property
    def is_explaining(self) -> bool:
        return self.page_number > 0 and self.hint.value is None

    @property
    def is_at_end_of_sealed(self) -> bool:
        """Whether a 50/50 has been shown in full, so that the next hint is about the rest of the board."""
        advice = self.hint.value
        return advice is not None and advice.kind is HintKind.SEALED and self.page is advice.pages[-1]

    def ask_for_hint(self) -> None:
        session = self._stage.session
        if self.is_at_end_of_sealed:
            self._find_hint(partial(hint, session.position))
        elif self.pages:
            self._turn_page()
        elif not session.can(Ability.HINT):
            return
        elif find := session.hint_finder():
            self._find_hint(find)
        elif session.game.layout is None:
            self._set_hint(Answer(reason=_ANY_SQUARE))
        elif session.game.due_start:
            self._set_hint(Answer(reason=_MARKED_SQUARE))
        else:
            # The cursor follows each click, so with nothing marked it is at the last move.
            looking_at = self._board.marked_square or self._board.cursor_square
            self._find_hint(partial(hint, session.position, looking_at=looking_at))

    def step_back(self) -> None:
        if self.page_number:
            self._show_page(self.page_number - 1)
        else:
            self._stage.session.step_back()

    def dismiss(self) -> bool:
        """Put away a hint, or the proof of a verdict, and say whether there was one."""
        if was_shown := not self.hint.is_empty or self.page_number > 0:
            self._hint_job.cancel()
            self._set_hint(Answer())
        return was_shown

    def show_odds(self, on: bool) -> None:
        self.shows_odds = on
        self._odds_came_on_while_game_waited = on and self._stage.game_is_waiting
        self._work_out_odds()
        self.odds_switched.emit(on)

    def _find_hint(self, find: Callable[[Budget], Hint]) -> None:
        _solve(self._hint_job, find, self._set_hint)
        self._set_hint(Answer(reason=THINKING))

    def _turn_page(self) -> None:
        """Show the next page. After its last, a hint begins its reasons again, and a verdict its first."""
        again = len(self.pages) - len(self.hint.value.why) if self.hint.value else 0
        self._show_page(self.page_number + 1 if self.page_number + 1 < len(self.pages) else again)

    def _show_page(self, number: int) -> None:
        self.page_number, self._explained = number, self.explanation
        if self.hint.value:
            self._stage.session.play(Move(Action.HINT))
        self.advice_changed.emit()

    def _on_cells_changed(self, change: BoardChange) -> None:
        _, before, after, cells = change
        if not cells:
            if change.move is None:  # A replay has gone to another move, with another verdict.
                self.dismiss()
            return
        # A replay can jump across an Undo, to as many open squares in other places.
        if after.status is not before.status or any(after[at].is_open or before[at].is_open for at in cells):
            self._start_over()
        else:  # Only a mark has changed, and the odds ignore marks.
            self.dismiss()

    def _on_board_replaced(self) -> None:
        day, self._day = self._day, self._stage.model.day
        is_back = self._odds_came_on_while_game_waited and not self._stage.game_is_waiting
        if is_back or (self.shows_odds and day != self._day):
            # Otherwise odds that were meant for another board would cost this game its rank, or its time.
            self.shows_odds = self._odds_came_on_while_game_waited = False
            self.odds_switched.emit(False)
        self._start_over()

    def _start_over(self) -> None:
        self._hint_job.cancel()
        self._verdict_job.cancel()
        if self.page_number or not (self.hint.is_empty and self.verdict.is_empty):
            self.hint, self.verdict, self.page_number = Answer(), Answer(), 0
            self.advice_changed.emit()
        self._work_out_odds()
        game = self._stage.model.game
        if not self._stage.game_is_waiting and (fatal_move := game.fatal_move):
            is_opening = is_in_opening(game, fatal_move[1])
            verdict = partial(judge_outcome, *fatal_move, game.position, is_opening=is_opening)
            _solve(self._verdict_job, verdict, self._set_verdict)

    def _on_state_changed(self) -> None:
        if self._stage.is_hidden and self._hint_job.is_busy:
            self.dismiss()  # An answer that came during the pause would not be logged.
        self._log_odds()

    def _on_explanation_changed(self) -> None:
        if self.is_explaining and self.explanation is not self._explained:
            self.dismiss()

    def _work_out_odds(self) -> None:
        session = self._stage.session
        position = session.position
        # Before the deal every square is safe, whatever the density would suggest.
        is_dealt = session.game.layout is not None
        if self.shows_odds and session.can(Ability.ODDS) and is_dealt and not position.status.is_over:
            _solve(self._odds_job, lambda budget: odds(position, budget), self._set_odds)
            self._set_odds(Answer(reason=THINKING))
        else:
            self._odds_job.cancel()
            self._set_odds(Answer())

    def _set_hint(self, answer: Answer[Hint]) -> None:
        self.hint, self.page_number = answer, 0
        if answer.value:
            self._stage.session.play(Move(Action.HINT))
        self.advice_changed.emit()

    def _set_verdict(self, answer: Answer[Verdict]) -> None:
        self.verdict = answer
        self.advice_changed.emit()

    def _set_odds(self, answer: Answer[Odds]) -> None:
        if answer != self.odds:
            self.odds = answer
            self._log_odds()
            self.odds_changed.emit()

    def _log_odds(self) -> None:
        if self.odds.value and Action.ODDS not in self._stage.session.game.aids_used:
            self._stage.session.play(Move(Action.ODDS))


def _solve(job: Job, solve: Callable[[Budget], T | None], answered: Callable[[Answer[T]], None]) -> None:
    job.start(
        lambda cancelled: Answer(solve(Budget(cancelled))),
        answered,
        lambda reason: answered(Answer(reason=reason)),
    )
