"""A small position whose answer follows from only what it shows."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.position import SYMBOLS, Face, Position
from minehunter_qt.solver.explain.way import Way
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.census import certain_in
from minehunter_qt.solver.logic.grid import only
from minehunter_qt.solver.logic.knowledge import Knowledge, flags_of

LARGEST_SIDE = 9
_SMALLEST_SIDE = 5


class Puzzle(NamedTuple):
    """A position, and the squares that it proves `safe` or `mined`.

    Its flags are given mines. `total` counts them too, and is None if the player is not told it.
    """

    position: Position
    total: int | None
    safe: frozenset[Square] = frozenset()
    mined: frozenset[Square] = frozenset()

    @classmethod
    def of(cls, rows: Collection[str], total: int | None, budget: Budget) -> Puzzle:
        """The puzzle that these rows of text show, solved. Raises ContradictionError."""
        unsolved = cls(Position.from_text(rows, total), total)
        known = unsolved.knowledge(unsolved.position)
        certain, grid = certain_in(known, budget), known.grid
        safe, mined = grid.squares(certain.safe), grid.squares(certain.mines ^ known.mines)
        return unsolved._replace(safe=frozenset(safe), mined=frozenset(mined))

    def knowledge(self, position: Position) -> Knowledge:
        """What is known of this puzzle as it stands, where every flag is right."""
        seen = Knowledge.of(position, knows_total=self.total is not None)
        return seen.given(mines=flags_of(position))


def crop(way: Way, budget: Budget, also: Collection[Square] = ()) -> Puzzle | None:
    """A square piece of board around some proofs, and those squares. None if they do not fit in one."""
    known, grid = way[0].granted, way[0].granted.grid
    counts = any(proof.sum.total if proof.sum else known.knows_total for proof in way)
    clues = grid.mask_of(clue for proof in way for clue in proof.clues)
    needed = grid.touching(clues) & (known.numbered | known.covered)
    needed |= only(way[-1].place) | grid.mask_of(also) | known.unknown * counts
    downs, acrosses = zip(*grid.squares(needed), strict=True)
    side = max(max(downs) - min(downs) + 1, max(acrosses) - min(acrosses) + 1, _SMALLEST_SIDE)
    if side > LARGEST_SIDE:
        return None
    rows, columns = _span(downs, side, grid.rows), _span(acrosses, side, grid.columns)
    inside = grid.mask_of(Square(row, column) for row in rows for column in columns)
    # Left in, a number that touches a covered square outside would make the puzzle wrong.
    withheld = known.numbered & grid.touching(known.covered & ~inside)
    text = view_of(known, rows, columns, withheld)
    return Puzzle.of(text, known.total - (known.mines & ~inside).bit_count() if counts else None, budget)


def view_of(known: Knowledge, rows: range, columns: range, withheld: int = 0) -> list[str]:
    """A part of the board as text, with a flag on each known mine."""
    grid = known.grid
    shown = known.numbers & 15 * (known.numbered ^ withheld)
    faces = grid.unpack(
        shown
        + Face.WITHHELD * withheld
        + Face.COVERED * (known.covered ^ known.mines)
        + Face.FLAG * known.mines
    )
    return [
        "".join(SYMBOLS[Face(faces[grid.place(Square(row, column))])] for column in columns) for row in rows
    ]


def _span(needed: Collection[int], side: int, size: int) -> range:
    start = max(min((min(needed) + max(needed) + 1 - side) // 2, size - side), 0)
    return range(start, min(start + side, size))
