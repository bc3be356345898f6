"""The moves of a game that lost it or took a needless risk, as puzzles."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.game import Record
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.engine.position import Position, Status
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.solver.explain.blame import judge_outcome
from minehunter_qt.solver.explain.hints import hint
from minehunter_qt.solver.explain.review import Verdict
from minehunter_qt.solver.generate.puzzle import Puzzle, crop
from minehunter_qt.solver.logic.budget import Budget


class Mistake(NamedTuple):
    """The position before the move at `step`. `key` names it in the player's progress."""

    key: str
    step: int
    date: datetime
    was_fatal: bool
    puzzle: Puzzle


def mistakes_in(record: Record, cancelled: Cancelled) -> list[Mistake]:
    """A game's mistakes, the latest first. Guess after guess beside one missed square counts once."""
    found: dict[tuple[bytes, ...], Mistake] = {}
    for mistake in _all_of(record, cancelled):
        found.setdefault(mistake.puzzle.position.rows, mistake)
    return list(found.values())


def _all_of(record: Record, cancelled: Cancelled) -> Iterator[Mistake]:
    header, positions = record.header, Timeline(record, cancelled).positions
    for step, move in reversed(list(enumerate(record.moves))):
        before, after = positions[step : step + 2]
        with suppress(ExplainedError):  # A position that is too complex makes no puzzle.
            budget = Budget(cancelled)
            verdict = judge_outcome(before, move, after, budget)
            if verdict and verdict.is_mistake and (puzzle := _puzzle_of(verdict, before, budget)):
                yield Mistake(f"{header.id}:{step}", step, header.date, after.status is Status.LOST, puzzle)


def _puzzle_of(verdict: Verdict, position: Position, budget: Budget) -> Puzzle | None:
    """The verdict's puzzle, with the square played if it fits. A proof too wide gives way to the hint's."""
    puzzle = verdict.proof and (crop(verdict.proof, budget, [verdict.square]) or crop(verdict.proof, budget))
    if not puzzle and (proof := hint(position, budget).proof):
        puzzle = crop(proof, budget)
    return puzzle if puzzle and puzzle.safe | puzzle.mined else None
