"""A drill: a minute of one skill, or of a mix, with each puzzle straight after the last."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random

from minehunter_qt.core.clock import Clock
from minehunter_qt.core.progress_keeper import ProgressKeeper
from minehunter_qt.core.session import Readout
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import Action, Move, opened_by
from minehunter_qt.engine.progress import MIXED, DrillDone
from minehunter_qt.features.learn.puzzles import DASHES, NO_PUZZLE, Puzzles, has_dashes
from minehunter_qt.features.learn.supply import Supply
from minehunter_qt.solver.explain.diagram import Diagram, Page
from minehunter_qt.solver.generate.marking import Correction
from minehunter_qt.solver.logic.skills import Habit, Skill

SECONDS = 60
_AHEAD = 6
_BEGIN = Message("Drill", "Solve as many as you can in a minute. The clock starts with your first move.")
_NO_WASTE = Message("Drill", "A click that does nothing is a miss.")


class Drill(Puzzles):
    """A puzzle with a wrong move, a hint or a skip is missed. The clock waits while the player reads."""

    close_caption = Message("Drill", "Close Drill")

    def __init__(
        self, weights: Mapping[Skill, float], keeper: ProgressKeeper, random: Random, clock: Clock
    ) -> None:
        super().__init__()
        self._keeper, self._clock = keeper, clock
        self._only = next(iter(weights)) if len(weights) == 1 else None
        self._name = self._only.value if self._only else MIXED
        self._skill: Skill | None = None  # of the puzzle
        self.solved = self.missed = self._best = 0
        self._has_begun = self.is_over = self._is_away = False
        self.supply = Supply(self, lambda: random.choices([*weights], [*weights.values()])[0], random, _AHEAD)
        self.supply.made.connect(self._on_made)
        clock.setParent(self)
        clock.ticked.connect(self._on_tick)

    @property
    def title(self) -> Message:
        return self._only.title if self._only else Message("Drill", "Mixed Drill")

    @property
    def badge(self) -> Message:
        return Message("Drill", "{drill} · %n solved", "puzzles", self.solved).format(drill=self.title)

    @property
    def readout(self) -> Readout:
        return super().readout._replace(name=Message("Drill", "Drill", "a minute of puzzles"))

    @property
    def time_ms(self) -> int:
        """The whole seconds that are left."""
        return max(SECONDS - self._clock.time_ms // 1000, 0) * 1000

    @property
    def is_against_the_clock(self) -> bool:
        return self._has_begun and not self.is_over

    @property
    def takes_moves(self) -> bool:
        return super().takes_moves and not (self.is_over or self.explanation)

    @property
    def _needs_flags(self) -> bool:
        """A flag that opens nothing is itself a wasted click."""
        return self._skill is not Habit.CLICKS

    @property
    def headline(self) -> Message:
        if self.is_over:
            text = Message("Drill", "Time is up: %n solved, {missed} missed", "puzzles", self.solved)
            return text.format(missed=self.missed)
        return super().headline if self.puzzle else Message("Practice", "Making a puzzle…")

    @property
    def words(self) -> list[Message]:
        if self.is_over:
            return [self._beside_best()]
        if self.explanation or not self.puzzle:
            return super().words
        return [
            *self._task,
            *[DASHES] * has_dashes(self.position),
            *[_NO_WASTE] * (self._skill is Habit.CLICKS),
            *[_BEGIN] * (not self._has_begun),
        ]

    @property
    def button(self) -> Message | None:
        if self.is_over:
            return Message("Drill", "Again", "another drill")
        return super().button if self.puzzle else None

    def play(self, move: Move) -> None:
        if not self.takes_moves:
            return
        self._run_clock()
        if self._skill is Habit.CLICKS and self._is_wasted(move):
            page = Page(Habit.CLICKS.idea, Diagram(framed=move.square))
            self._correct(lambda _: Correction(Message("Drill", "That click did nothing"), [page]))
        else:
            super().play(move)
        if not self.is_unaided:
            self._clock.stop()

    def go_on(self) -> None:
        self._is_away = False
        if self.is_over:
            self.solved = self.missed = 0
            self._has_begun = self.is_over = False
            self._clock.stop(at_ms=0)
            self._next_puzzle()
        elif self._has_more_pages:
            super().go_on()
        elif self.puzzle:
            self.missed += self._has_begun
            self._next_puzzle()

    def hold_clock(self) -> None:
        """Stop the clock until the next move, since the player has looked away."""
        self._is_away = True
        self._clock.stop()

    def close(self) -> None:
        super().close()
        self.supply.close()
        self._clock.stop()

    def _is_wasted(self, move: Move) -> bool:
        return move.action in (Action.OPEN, Action.EXAMINE) and not opened_by(self.position, move)

    def _beside_best(self) -> Message:
        if not self._best:
            return Message("Drill", "That is the score to beat next time.")
        if self.solved > self._best:
            return Message("Drill", "A new best: it was {best}.").format(best=self._best)
        return Message("Drill", "Your best is {best}.").format(best=self._best)

    def _run_clock(self) -> None:
        self._has_begun, self._is_away = True, False
        self._clock.start()

    def _on_solved(self) -> None:
        self.solved += self.is_unaided
        self.missed += not self.is_unaided
        self._next_puzzle()

    def _next_puzzle(self) -> None:
        self._skill, puzzle = self.supply.take() or (None, None)
        if puzzle and self._has_begun and not self._is_away:
            self._clock.start()
        else:
            self._clock.stop()
        self._show(puzzle.position if puzzle else NO_PUZZLE, puzzle)

    def _on_made(self) -> None:
        if self.puzzle is None:
            self._next_puzzle()

    def _on_tick(self) -> None:
        self.ticked.emit()
        if not self.time_ms:
            self._clock.stop()
            self.is_over, self._best = True, self._keeper.progress.best_drill(self._name)
            self._keeper.note(DrillDone(self._name, self._keeper.today(), self.solved, self.missed))
            self.interrupted.emit()
            self._tell()
