"""Where the mines are, and how an ordinary board is dealt."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from random import Random

from minehunter_qt.engine.levels import Level, Square


@dataclass(frozen=True)
class Layout:
    level: Level
    mines: frozenset[Square]

    @cached_property
    def numbers(self) -> tuple[bytes, ...]:
        """How many mines each square's 3×3 block holds, by row. For a safe square, that is its number."""
        # A margin on every side saves testing for the edges.
        counts = [bytearray(self.level.columns + 2) for _ in range(self.level.rows + 2)]
        for row, column in self.mines:
            for line in counts[row : row + 3]:
                line[column] += 1
                line[column + 1] += 1
                line[column + 2] += 1
        return tuple(bytes(line[1:-1]) for line in counts[1:-1])

    def number(self, square: Square) -> int:
        return self.numbers[square.row][square.column]

    def spread(
        self, starts: Iterable[Square], can_open: Callable[[Square], bool] | None = None
    ) -> set[Square]:
        """The squares that opening `starts` reaches: each blank opens its neighbours, and so on."""
        reached = set(starts)
        waiting = list(reached)
        while waiting:
            square = waiting.pop()
            if self.number(square) == 0:
                for neighbour in self.level.neighbours(square):
                    if neighbour not in reached and (can_open is None or can_open(neighbour)):
                        reached.add(neighbour)
                        waiting.append(neighbour)
        return reached

    def is_won_by(self, first: Square) -> bool:
        return len(self.spread([first])) == self.level.area - self.level.mines


def kept_clear(level: Level, first: Square) -> list[Square]:
    """The first square, with its neighbours when the mines fit elsewhere, so that it is a blank."""
    block = [first, *level.neighbours(first)]
    return block if level.mines <= level.area - len(block) else [first]


def deal(level: Level, first: Square, random: Random) -> Layout:
    """A uniformly random layout that is safe at `first`. A fixed level is never won by that one click."""
    clear = {square.row * level.columns + square.column for square in kept_clear(level, first)}
    places = [index for index in range(level.area) if index not in clear]
    while True:
        chosen = random.sample(places, level.mines)
        layout = Layout(level, frozenset(Square(*divmod(index, level.columns)) for index in chosen))
        if not (level.is_fixed and layout.is_won_by(first)):
            return layout
