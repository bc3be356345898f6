"""The moves of a game that opened a certain mine or took a needless risk, as puzzles."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.game import Record
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.engine.position import Status
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.solver.explain.review import judge_step
from minehunter_qt.solver.explain.verdict import Verdict
from minehunter_qt.solver.generate.puzzle import Puzzle, crop
from minehunter_qt.solver.logic.budget import Budget


class Mistake(NamedTuple):
    """The position before the move at `step`. `key` names it in the player's progress."""

    key: str
    step: int
    date: datetime
    was_fatal: bool
    puzzle: Puzzle


def game_of(key: str) -> str:
    """The id of a mistake's game."""
    return key.partition(":")[0]


def mistakes_in(record: Record, cancelled: Cancelled) -> list[Mistake]:
    """A game's mistakes, the latest first. Guess after guess beside one missed square counts once."""
    found: dict[tuple[bytes, ...], Mistake] = {}
    for mistake in _all_of(record, cancelled):
        found.setdefault(mistake.puzzle.position.rows, mistake)
    return list(found.values())


def _all_of(record: Record, cancelled: Cancelled) -> Iterator[Mistake]:
    header, timeline = record.header, Timeline(record, cancelled)
    for step in reversed(range(len(record.moves))):
        verdict = judge_step(timeline, step, cancelled)
        with suppress(ExplainedError):  # A position that is too complex makes no puzzle.
            if isinstance(verdict, Verdict) and (puzzle := _puzzle_of(verdict, Budget(cancelled))):
                was_fatal = timeline.positions[step + 1].status is Status.LOST
                yield Mistake(f"{header.id}:{step}", step, header.date, was_fatal, puzzle)


def _puzzle_of(verdict: Verdict, budget: Budget) -> Puzzle | None:
    """The puzzle of its way, with the square played if it fits. A way too wide loses its first steps."""
    way = verdict.way
    for first in range(len(way)):
        for also in ([verdict.square], []):
            if (puzzle := crop(way[first:], budget, also)) and puzzle.safe | puzzle.mined:
                return puzzle
    return None
