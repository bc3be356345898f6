"""The verdicts of a whole game, and the one line that sums them up."""

from __future__ import annotations

from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.game import Game
from minehunter_qt.engine.messages import Message, sentences
from minehunter_qt.engine.moves import Move
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.solver.explain.blame import judge_outcome
from minehunter_qt.solver.explain.verdict import Verdict
from minehunter_qt.solver.logic.budget import Budget, TooComplexError
from minehunter_qt.solver.logic.odds import percent_words

_OPENING_MS = 1000  # Speed players fish for a start.

# What came of judging a move: None if it opened nothing, or the reason that it has no verdict.
Judged = Verdict | Message | None


def is_in_opening(game: Game, move: Move) -> bool:
    return move.time_ms - game.first_opened_ms <= _OPENING_MS


def judge_step(timeline: Timeline, step: int, cancelled: Cancelled) -> Judged:
    move, (before, after) = timeline.moves[step], timeline.positions[step : step + 2]
    try:
        return judge_outcome(
            before, move, after, Budget(cancelled), is_opening=is_in_opening(timeline.game, move)
        )
    except TooComplexError as error:
        return error.message


class Review:
    """A game's moves, as far as they have been judged. `mistakes` and `guesses` hold steps."""

    def __init__(self) -> None:
        self.moves: list[Judged] = []
        self.mistakes: list[int] = []
        self.guesses: list[int] = []
        self.luck = 1.0  # the chance that the guesses had of all succeeding
        self._unjudged = 0

    def add(self, judged: Judged) -> None:
        if isinstance(judged, Verdict):
            if judged.is_mistake:
                self.mistakes.append(len(self.moves))
            if judged.is_guess:
                self.guesses.append(len(self.moves))
                self.luck *= 1 - judged.risk
        self._unjudged += isinstance(judged, Message)
        self.moves.append(judged)

    @property
    def summary(self) -> Message:
        mistakes, guesses = len(self.mistakes), len(self.guesses)
        words = [
            Message("Review", "%n mistake(s).", "", mistakes)
            if mistakes
            else Message("Review", "No mistakes.")
        ]
        if guesses > 1:
            luck = Message(
                "Review",
                "%n guesses, with a chance of {chance} to survive all.",
                "two or more",
                guesses,
            )
        elif guesses:
            luck = Message("Review", "1 guess, with a chance of {chance} to survive it.")
        else:
            luck = Message("Review", "No guesses.")
        words.append(luck.format(chance=percent_words(self.luck or 1e-9)))  # Hundreds of guesses round to 0.
        if self._unjudged:
            words.append(Message("Review", "Too complex to judge: %n move(s).", "", self._unjudged))
        return sentences(*words)
