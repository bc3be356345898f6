"""The figures that speed players compare."""

from __future__ import annotations

from dataclasses import dataclass

from minehunter_qt.engine.game import Game
from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.position import Position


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


def needed_clicks(layout: Layout) -> list[list[Square]]:
    """What each of the fewest left clicks must open: an opening's blanks, or a number beside no blank."""
    safe = [square for square in layout.level.squares() if square not in layout.mines]
    openings: list[list[Square]] = []
    reached: set[Square] = set()
    for square in safe:
        if layout.number(square) == 0 and square not in reached:
            opening = layout.spread([square])
            reached |= opening
            openings.append([each for each in opening if layout.number(each) == 0])
    return openings + [[square] for square in safe if square not in reached]


def three_bv(layout: Layout) -> int:
    return len(needed_clicks(layout))


def measure(game: Game, time_ms: int) -> Metrics:
    """The figures of a game as it stands. Wasted clicks count; undo, hints and the odds are no clicks."""
    needed = needed_clicks(game.layout) if game.layout else []
    solved = sum(_all_open(game.position, squares) for squares in needed)
    return Metrics(len(needed), solved, sum(move.square is not None for move in game.moves), time_ms)


def _all_open(position: Position, squares: list[Square]) -> bool:
    return all(position[square].is_open for square in squares)
