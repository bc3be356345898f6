"""A picture's groups as the solver's masks, to test a way of reading them against the rules."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from math import pow

from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.position import Face
from minehunter_qt.engine.study_position import Edge
from minehunter_qt.features.screenshot.forms import distances
from minehunter_qt.features.screenshot.grid import PictureGrid
from minehunter_qt.features.screenshot.groups import Group
from minehunter_qt.features.screenshot.pixels import SIDE
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.frontier import stretches
from minehunter_qt.solver.logic.grid import grid_of
from minehunter_qt.solver.logic.knowledge import ContradictionError, Knowledge

Faces = tuple[Face, ...]  # one for each group

NUMBERS = tuple(map(Face, range(1, 9)))
PLAIN = (Face.BLANK, Face.COVERED)
_FEWEST_SHARP_PIXELS = 8.5  # of a glyph's height in the picture


def with_face(faces: Faces, index: int, face: Face) -> Faces:
    return (*faces[:index], face, *faces[index + 1 :])


class GroupedBoard:
    """The `groups`, largest first, with their `looks`, their `masks`, and their `gaps` from each face's form.

    The squares `beyond` are those past any edge at which the board may go on.
    """

    def __init__(self, groups: Sequence[Group], lines: PictureGrid, cancelled: Cancelled) -> None:
        self.groups, self.lines, self.cancelled = groups, lines, cancelled
        self.looks = [each.look for each in groups]
        blurred = _FEWEST_SHARP_PIXELS * SIDE * lines.rows / lines.bounds.height()
        self.gaps = [
            distances(each.shape, each.size[1] < blurred) if each.shape else {} for each in self.looks
        ]
        self.grid = grid = grid_of(lines.rows + 2, lines.columns + 2)
        self.masks = [grid.mask_of(Square(row + 1, column + 1) for row, column in at) for at, _ in groups]
        cut = lines.cut | lines.flush
        rows = range(Edge.TOP not in cut, lines.rows + 1 + (Edge.BOTTOM in cut))
        columns = range(Edge.LEFT not in cut, lines.columns + 1 + (Edge.RIGHT in cut))
        self.beyond = grid.mask_of(map(Square._make, product(rows, columns))) ^ sum(self.masks)

    def known(self, faces: Faces) -> Knowledge:
        by_face = [0] * len(Face)
        for mask, face in zip(self.masks, faces, strict=True):
            by_face[face] |= mask
        numbers, covered = (
            sum(face * by_face[face] for face in NUMBERS),
            sum(by_face[Face.COVERED :], self.beyond),
        )
        return Knowledge(
            self.grid, 0, numbers, sum(by_face[: Face.COVERED]), covered, covered, knows_total=False
        )

    def oddness(self, faces: Faces) -> float:
        """The cost of what a game seldom or never shows. It is far quicker than looking for a conflict."""
        starved, unspread, blanks = self._oddities(faces)
        too_empty = max(blanks.bit_count() / (self.lines.rows * self.lines.columns) - 0.7, 0)
        return 3 * pow(starved.bit_count(), 0.7) + 1.5 * pow(unspread.bit_count(), 0.7) + 16 * too_empty

    def near_oddities(self, faces: Faces) -> int:
        starved, unspread, _ = self._oddities(faces)
        return self.grid.touching(starved | unspread)

    def conflict(self, faces: Faces) -> int:
        """The squares near a place where no layout of mines fits, if one is soon found."""
        try:
            with Budget(self.cancelled).attempt(0.01) as share:
                stretches(self.known(faces).settled(share), share)
        except ContradictionError as error:
            assert error.square
            return self.grid.within(self.grid.place(error.square), 2)
        return 0

    def _oddities(self, faces: Faces) -> tuple[int, int, int]:
        """Numbers with too few covered neighbours; blanks with any, as by a wrong flag; and all blanks."""
        grid, seen = self.grid, self.known(faces)
        starved = seen.numbered & ~grid.at_least(grid.around(seen.covered), seen.numbers)
        blanks = seen.numbered & grid.at_least(0, seen.numbers)
        return starved, blanks & grid.touching(seen.covered ^ self.beyond), blanks
