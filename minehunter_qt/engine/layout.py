"""Where the mines are, and how an ordinary board is dealt."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from random import Random

from minehunter_qt.engine.levels import Level, Square


@dataclass(frozen=True)
class Layout:
    """Where the mines are."""

    level: Level
    mines: frozenset[Square]

    @cached_property
    def numbers(self) -> tuple[bytes, ...]:
        """How many mines each square's 3×3 block holds, by row. For a safe square, that is its number."""
        # As one integer, a byte a square with a margin, the board plus its shifts counts every block.
        rows, stride = self.level.rows, self.level.columns + 2
        mined = bytearray((rows + 2) * stride)
        for row, column in self.mines:
            mined[row * stride + column] = 1
        across = int.from_bytes(mined, "little") * 0x010101
        blocks = (across + (across << 8 * stride) + (across << 16 * stride)).to_bytes(len(mined), "little")
        return tuple(blocks[row * stride + 1 : (row + 1) * stride - 1] for row in range(1, rows + 1))

    def number(self, square: Square) -> int:
        return self.numbers[square.row][square.column]

    def spread(
        self, starts: Iterable[Square], is_barred: Callable[[int, int], bool] | None = None
    ) -> set[Square]:
        """The squares that opening `starts` reaches: each blank opens its neighbours, and so on.

        It stops at a row and column for which `is_barred` is true.
        """
        numbers, rows, columns = self.numbers, range(self.level.rows), range(self.level.columns)
        reached = set(starts)
        blanks = [square for square in reached if self.number(square) == 0]
        while blanks:
            # The player waits for this loop, so it makes no Square that it does not keep.
            row, column = blanks.pop()
            for near in product(rows[max(row - 1, 0) : row + 2], columns[max(column - 1, 0) : column + 2]):
                if near not in reached and not (is_barred and is_barred(*near)):
                    reached.add(square := Square._make(near))
                    if numbers[square.row][square.column] == 0:
                        blanks.append(square)
        return reached

    def is_won_by(self, first: Square) -> bool:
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
