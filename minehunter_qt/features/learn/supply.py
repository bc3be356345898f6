"""Makes puzzles ahead of the player, so that the next is there at once."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtCore import QObject, Signal

from minehunter_qt.core.job import Job, fork_random
from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.solver.generate.picks import GUESSES, Pick, make_guess, make_search
from minehunter_qt.solver.generate.practice import make_puzzle
from minehunter_qt.solver.generate.puzzle import Puzzle
from minehunter_qt.solver.logic.skills import Habit, Skill
from minehunter_qt.solver.logic.techniques import Technique

Made = tuple[Skill, Puzzle | Pick]


class Supply(QObject):
    """Keeps some puzzles `ready`, each of the skill that `choose` gives.

    A lesson gives the `place` that it has reached, since its puzzles come in an order.
    """

    made = Signal()

    def __init__(
        self,
        owner: QObject,
        choose: Callable[[], Skill],
        random: Random,
        ahead: int,
        place: int | None = None,
    ) -> None:
        super().__init__(owner)
        self.ready: deque[Made] = deque()
        self._choose, self._random, self._ahead, self._place = choose, random, ahead, place
        self._job = Job(self)
        self._make_more()

    def take(self) -> Made | None:
        made = self.ready.popleft() if self.ready else None
        self._make_more()
        return made

    def close(self) -> None:
        self._ahead = 0
        self._job.cancel()

    def _make_more(self) -> None:
        if len(self.ready) < self._ahead and not self._job.is_busy:
            random = fork_random(self._random)
            self._job.start(partial(_make, self._choose(), self._place, random), self._on_made)
            self._place = None if self._place is None else self._place + 1

    def _on_made(self, made: Made) -> None:
        self.ready.append(made)
        self._make_more()
        self.made.emit()


def _make(skill: Skill, place: int | None, random: Random, cancelled: Cancelled) -> Made:
    if skill is Habit.GUESSING:
        question = random.choice(GUESSES) if place is None else GUESSES[place % len(GUESSES)]
        return skill, make_guess(question, random, cancelled)
    if skill is Habit.SEARCHING:
        return skill, make_search(random, cancelled)
    # Clicks are wasted where a number only seems to have all its flags.
    technique = skill if isinstance(skill, Technique) else Technique.ALL_SAFE
    return skill, make_puzzle(technique, random, cancelled, place=place)
