"""A finished game, unfolded for watching."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import replace

from minehunter_qt.engine.cancelling import Cancelled, never, stop_if
from minehunter_qt.engine.game import Game, Record
from minehunter_qt.engine.metrics import measure


class Timeline:
    """Every position of a record, for a replay to move through.

    `positions[n]` is the board after the first n `moves`, and so the one that `moves[n]` was made on.

    `game` has had every move. `metrics` are those of its first ending, as in the history.
    """

    def __init__(self, record: Record, cancelled: Cancelled = never) -> None:
        self.game = game = Game(replace(record, moves=()))
        self.positions = [game.position]
        at_ending = None
        for move in record.moves:
            stop_if(cancelled)
            game.play(move)
            self.positions.append(game.position)
            if game.ending and not at_ending:
                at_ending = measure(game, game.ending.time_ms)
        self.record = record
        self.moves = record.moves
        self.metrics = at_ending or measure(game, record.time_ms)

    def time_ms_at(self, step: int) -> int:
        return self.moves[step - 1].time_ms if step else 0

    def step_at(self, time_ms: float) -> int:
        return bisect_right(self.moves, time_ms, key=lambda move: move.time_ms)
