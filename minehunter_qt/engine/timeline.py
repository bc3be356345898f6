"""A finished game, unfolded for watching."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import replace

from minehunter_qt.engine.game import Game, Record
from minehunter_qt.engine.metrics import measure


class Timeline:
    """`positions[n]` is the board after the first n `moves`, and so the one that `moves[n]` was made on."""

    def __init__(self, record: Record) -> None:
        game = Game(replace(record, moves=()))
        self.positions = [game.position]
        for move in record.moves:
            game.play(move)
            self.positions.append(game.position)
        self.record = record
        self.moves = record.moves
        self.first_opened = game.first_opened
        self.aids_used = game.aids_used
        self.metrics = measure(game, record.time_ms)

    def time_ms_at(self, step: int) -> int:
        return self.moves[step - 1].time_ms if step else 0

    def step_at(self, time_ms: float) -> int:
        return bisect_right(self.moves, time_ms, key=lambda move: move.time_ms)
