"""A set of squares as one big integer, so that a few shifts and masks treat the whole board at once."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from itertools import compress

from minehunter_qt.engine.levels import FlatBoard, Square

NEAR = 2  # How many squares away a player still sees from where they are looking.


class Grid(FlatBoard):
    """The solver's masks, which give each place one byte: 1 for a member of the set.

    A byte has room to count in, so masks can be added and compared, every square in parallel.
    """

    def __init__(self, rows: int, columns: int) -> None:
        super().__init__(columns + 1)
        self.rows, self.columns = rows, columns
        self.size = (rows + 2) * self.stride + 1
        # What a pass of mask arithmetic over the board costs, in a budget's units.
        self.pass_work = 5 + self.size // 25
        self._ones = int.from_bytes(b"\1" * self.size, "little")
        self._sixteens = self._ones << 4

    def pack(self, rows: Iterable[bytes], table: bytes) -> int:
        """A board's bytes as one integer, after translating them by `table`."""
        margin = b"\xff"
        flat = margin * (self.stride + 1) + margin.join(rows)
        return int.from_bytes(flat.translate(table), "little")

    def unpack(self, counts: int) -> bytes:
        """The value at each place."""
        return counts.to_bytes(self.size, "little")

    def mask(self, places: Iterable[int]) -> int:
        members = bytearray(self.size)
        for place in places:
            members[place] = 1
        return int.from_bytes(members, "little")

    def places(self, mask: int) -> list[int]:
        return list(compress(range(self.size), self.unpack(mask)))

    def mask_of(self, squares: Iterable[Square]) -> int:
        return self.mask(map(self.place, squares))

    def squares(self, mask: int) -> list[Square]:
        return list(map(self.square, self.places(mask)))

    def within(self, place: int, reach: int) -> int:
        """The squares that are at most so many steps from a place."""
        row, column = self.square(place)
        rows = range(max(row - reach, 0), min(row + reach + 1, self.rows))
        columns = range(max(column - reach, 0), min(column + reach + 1, self.columns))
        return self.mask_of(Square(down, across) for down in rows for across in columns)

    def at_least(self, counts: int, others: int) -> int:
        """The places where one count reaches another. Both are under 16."""
        return (counts + self._sixteens - others) >> 4 & self._ones


def only(place: int) -> int:
    """The mask of one place."""
    return 1 << 8 * place


@lru_cache(maxsize=8)
def grid_of(rows: int, columns: int) -> Grid:
    return Grid(rows, columns)
