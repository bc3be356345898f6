"""Where the mines are, and how an ordinary board is dealt."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from random import Random

from minehunter_qt.engine.levels import FlatBoard, Level, Square


@dataclass(frozen=True)
class Layout:
    """Where the mines are."""

    level: Level
    mines: frozenset[Square]

    @cached_property
    def numbers(self) -> tuple[bytes, ...]:
        """How many mines each square's 3×3 block holds, by row. For a safe square, that is its number."""
        rows, stride = self.level.rows, self.level.columns + 2
        flat, mined = FlatBoard(stride), bytearray((rows + 2) * stride)
        for place in map(flat.place, self.mines):
            mined[place] = 1
        counts = flat.around(int.from_bytes(mined, "little")).to_bytes(len(mined), "little")
        return tuple(counts[row * stride + 1 : (row + 1) * stride - 1] for row in range(1, rows + 1))

    def number(self, square: Square) -> int:
        return self.numbers[square.row][square.column]

    def spread(
        self, starts: Iterable[Square], is_barred: Callable[[int, int], bool] | None = None
    ) -> set[Square]:
        """The squares that opening `starts` reaches: each blank opens its neighbours, and so on.

        It stops at a row and column for which `is_barred` is true.
        """
        numbers, block = self.numbers, self.level.block
        reached = set(starts)
        blanks = [square for square in reached if self.number(square) == 0]
        while blanks:
            # The player waits for this loop, so it makes no Square that it does not keep.
            for near in block(blanks.pop()):
                if near not in reached and not (is_barred and is_barred(*near)):
                    reached.add(square := Square._make(near))
                    if numbers[square.row][square.column] == 0:
                        blanks.append(square)
        return reached

    def is_won_by(self, first: Square) -> bool:
        """Whether opening that one square clears the board."""
        # One number with no blank beside it settles the question, and most boards have one near the top.
        for square in self.level.squares():
            if square not in self.mines and all(map(self.number, [square, *self.level.neighbours(square)])):
                return square == first and self.level.area - self.level.mines == 1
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
        layout = Layout(level, frozenset(Square._make(divmod(index, level.columns)) for index in chosen))
        if not (level.is_fixed and layout.is_won_by(first)):
            return layout
