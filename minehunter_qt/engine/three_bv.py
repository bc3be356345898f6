"""A board's 3BV, the fewest left clicks that clear it: its openings, and the squares of its islands."""

from __future__ import annotations

from collections.abc import Iterable

from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import FlatBoard, Square
from minehunter_qt.engine.position import SHOWS_NUMBER, Face, Position

_NO_NUMBER = bytes([Face.COVERED])


def _flat(rows: Iterable[Iterable[int]]) -> bytearray:
    columns = [bytes(column) for column in zip(*rows, strict=True)]
    margin = _NO_NUMBER * (len(columns[0]) + 3)
    return bytearray(margin + (_NO_NUMBER * 2).join(columns) + margin)


class ThreeBV:
    """A board's openings and islands, as places in `faces`: a FlatBoard that runs down each column."""

    def __init__(self, layout: Layout) -> None:
        self._stride = stride = layout.level.rows + 2
        self.block = FlatBoard(stride).block
        self.faces = faces = _flat(layout.numbers)
        for row, column in layout.mines:
            faces[(column + 1) * stride + row + 1] = Face.MINE
        safe = {place for place, face in enumerate(faces) if face <= 8}
        # Each opening's blanks, and all that it opens.
        self.openings = self._groups({place for place in safe if not faces[place]})
        self.reaches = [
            {blank + step for blank in each for step in self.block} & safe for each in self.openings
        ]
        self.island_squares = safe.difference(*self.reaches)

    @property
    def total(self) -> int:
        return len(self.openings) + len(self.island_squares)

    @property
    def islands(self) -> int:
        return len(self._groups(set(self.island_squares)))

    def square(self, place: int) -> Square:
        column, row = divmod(place, self._stride)
        return Square(row - 1, column - 1)

    def done_in(self, position: Position) -> int:
        is_open = _flat(position.rows).translate(SHOWS_NUMBER).__getitem__
        return sum(map(is_open, self.island_squares)) + sum(all(map(is_open, each)) for each in self.openings)

    def _groups(self, places: set[int]) -> list[list[int]]:
        """The groups of places that touch, diagonally too. It empties the set."""
        groups, block = [], self.block
        while places:
            group = [places.pop()]
            for place in group:
                for step in block:
                    if place + step in places:
                        places.remove(place + step)
                        group.append(place + step)
            groups.append(group)
        return groups
