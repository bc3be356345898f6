"""Each covered square's exact chance of a mine."""

from __future__ import annotations

from dataclasses import dataclass

from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.position import Position
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.census import Census, census
from minehunter_qt.solver.logic.knowledge import Knowledge

UNTOUCHED = Message("Study", "Each plain covered square's chance of a mine is {chance}.")


@dataclass(frozen=True)
class Odds:
    """Each square's chance of a mine.

    `grid[row][column]` is None for an open square, and exactly 0.0 or 1.0 only for a certain one.
    `untouched` is the chance that all squares away from the numbers share, unless that is certain.
    """

    grid: list[list[float | None]]
    untouched: float | None = None


def odds(position: Position, budget: Budget) -> Odds:
    """The odds, with every layout that fits the numbers and total equally likely. Flags are ignored."""
    return odds_of(census(Knowledge.of(position), budget))


def odds_of(counted: Census) -> Odds:
    known, grid = counted.known, counted.known.grid
    by_kind = (None, 0.0, counted.interior, 1.0)
    flat = [by_kind[kind] for kind in grid.unpack(known.covered + known.unknown + 2 * known.mines)]
    for place, chance in counted.frontier.items():
        flat[place] = chance
    starts = range(grid.stride + 1, (grid.rows + 1) * grid.stride, grid.stride)
    untouched = counted.interior if known.untouched and 0 < counted.interior < 1 else None
    return Odds([flat[start : start + grid.columns] for start in starts], untouched)


def percent_label(chance: float) -> int:
    """The nearest whole percentage, but 0 and 100 only for what is certain."""
    percent = round(100 * chance)
    return min(max(percent, 1), 99) if 0 < chance < 1 else percent


def percent_words(chance: float) -> Message:
    """A chance for use in a sentence."""
    if 0 < chance < 0.01:
        return Message("Odds", "under 1%")
    if 0.99 < chance < 1:
        return Message("Odds", "over 99%")
    return Message("Units", "{number}%").format(number=percent_label(chance))
