"""The speed figures that the history keeps of each game."""

from __future__ import annotations

from dataclasses import dataclass

from minehunter_qt.engine.clicks import count_clicks
from minehunter_qt.engine.game import Game
from minehunter_qt.engine.three_bv import ThreeBV


@dataclass(frozen=True)
class Metrics:
    """A game's speed figures.

    `solved` is the part of the board's 3BV that was done. Rates use it, so they suit a loss too.
    """

    three_bv: int
    solved: int
    clicks: int
    time_ms: int

    @property
    def per_second(self) -> float | None:
        return 1000 * self.solved / self.time_ms if self.time_ms else None

    @property
    def efficiency(self) -> float | None:
        """1.0 is 100%. Examine can lift it higher."""
        return self.solved / self.clicks if self.clicks else None


def measure(game: Game, time_ms: int) -> Metrics:
    """The figures of a game as it stands. Wasted clicks count; undo, hints and the odds are no clicks."""
    clicks = sum(count_clicks(game.moves))
    if game.layout is None:
        return Metrics(0, 0, clicks, time_ms)
    board = ThreeBV(game.layout)
    return Metrics(board.total, board.done_in(game.position), clicks, time_ms)
