"""Works out what each group of squares is: the cheapest faces, by look and by the rules, that can be met."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import product
from math import dist, hypot

from minehunter_qt.engine.cancelling import Cancelled, stop_if
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.position import Face
from minehunter_qt.engine.study_position import Edge
from minehunter_qt.features.screenshot.looks import Group
from minehunter_qt.features.screenshot.shapes import distances
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.frontier import stretches
from minehunter_qt.solver.logic.grid import grid_of
from minehunter_qt.solver.logic.knowledge import ContradictionError, Knowledge

Faces = tuple[Face, ...]  # one for each group
Costs = dict[Face, float]

NUMBERS = tuple(map(Face, range(1, 9)))
PLAIN = (Face.BLANK, Face.COVERED)

_PER_DISTANCE = 12
_RARITY = {Face.FIVE: 0.1, Face.SIX: 0.2, Face.SEVEN: 0.5, Face.EIGHT: 0.7, Face.QUESTION: 0.2, Face.MINE: 0.5}
_UNLIKE = 0.46  # A glyph that is no nearer than this to any form is a flag of some kind.
_MARGIN = 1.0
_MOST_TRIES = 60


class Interpreter:
    """The groups of one board, and what it would cost to read them in each way."""

    def __init__(
        self, groups: Sequence[Group], rows: int, columns: int, cut: frozenset[Edge], cancelled: Cancelled
    ) -> None:
        self.groups, self._cancelled = groups, cancelled
        self._grid = grid = grid_of(rows + 2, columns + 2)
        self.masks = [grid.mask_of(Square(row + 1, column + 1) for row, column in each.squares) for each in groups]
        spans = (
            range(first not in cut, count + 1 + (last in cut))
            for first, count, last in ((Edge.TOP, rows, Edge.BOTTOM), (Edge.LEFT, columns, Edge.RIGHT))
        )
        self._beyond = grid.mask_of(map(Square._make, product(*spans))) ^ sum(self.masks)
        self.distances = [distances(each.look.shape) if each.look.shape else {} for each in groups]
        self._inked = sum(mask for mask, each in zip(self.masks, groups, strict=True) if each.look.shape)
        self._by_shape = [self._shape_costs(index) for index in range(len(groups))]

    def cheapest(self) -> Faces:
        """The faces that cost least. No layout of mines need fit them."""
        tried = []
        for faces in self._beginnings():
            faces = tuple(face if face in PLAIN else min(each, key=each.__getitem__) for face, each in zip(faces, self.costs(faces), strict=True))
            for _ in range(2):
                faces = self._improved(faces, self.costs(faces))
            tried.append((self._total(faces, self.costs(faces)) + 5 * bool(self.conflict(faces)), faces))
        return min(tried)[1]

    def mended(self, faces: Faces) -> Faces | None:
        """The cheapest change, near each conflict in turn, that some layout fits."""
        costs, seen, due = self.costs(faces), {faces}, [(0.0, faces)]
        most = self._total(faces, costs) + 8
        for _ in range(_MOST_TRIES):
            if not due:
                break
            _, faces = heappop(due)
            if not (near := self.conflict(faces)):
                return faces
            for index in (index for index, mask in enumerate(self.masks) if mask & near):
                for other in {_with(faces, index, face) for face in costs[index]} - seen:
                    seen.add(other)
                    if (total := self._total(other, costs)) < most:
                        heappush(due, (total, other))
        return None

    def doubted(self, faces: Faces) -> Iterator[int]:
        """The groups that could be something else for little more."""
        costs = self.costs(faces)
        total, slack = self._total(faces, costs), self._breaches(faces)
        conflict = self.conflict(faces)
        for index, face in enumerate(faces):
            rivals = (
                _with(faces, index, other)
                for other, cost in costs[index].items()
                if other is not face and cost < costs[index][face] + slack + _MARGIN
            )
            is_poor = face in NUMBERS and self.distances[index][face] > _UNLIKE
            is_poor |= bool(self.distances[index]) and face not in PLAIN and costs[index][face] > min(costs[index].values()) + _MARGIN
            if is_poor or face is Face.MINE or self.masks[index] & conflict or any(self._total(each, costs) < total + _MARGIN and not self.conflict(each) for each in rivals):
                yield index

    def evidence(self, faces: Faces) -> float:
        """How much this is like Minesweeper, and unlike a calendar or a sudoku. Above 0 will do."""
        score = 0.0
        for group, face, gaps in zip(self.groups, faces, self.distances, strict=True):
            nearest = min(gaps, key=gaps.__getitem__, default=None)
            if face in NUMBERS:
                score += len(group.squares) * (1 if gaps[face] < _UNLIKE and face < Face.FIVE else -0.5)
            elif nearest in NUMBERS and gaps[nearest] < 0.27:
                score -= len(group.squares)
        return score - self._breaches(faces) - 0.05 * len(faces)

    def shows_mines(self, faces: Faces) -> bool:
        """Whether the game is lost. Some programs' flags are round too, so a mine's shape is not enough."""
        grid, (opened, numbers, _) = self._grid, self._masks_of(faces)
        marks = [index for index, face in enumerate(faces) if face in (Face.FLAG, Face.MINE, Face.QUESTION)]
        marked = sum(self.masks[index] for index in marks)
        has_all = not opened & ~grid.at_least(grid.around(marked | self._beyond), numbers)
        unseen = sum(self.masks) & ~grid.touching(opened | self._beyond)
        if has_all and 2 < (marked & unseen).bit_count() < 0.6 * unseen.bit_count():
            return True
        covers = [self.groups[index].look for index, face in enumerate(faces) if face is Face.COVERED][:1]
        for index in (index for index in marks if faces[index] is Face.MINE):
            squares, look = self.groups[index]
            is_blast = len(squares) == 1 and all(dist(look.ground, each.ground) > 80 for each in covers)
            if is_blast or (has_all and any(look.distance(self.groups[other].look) > 2 for other in marks)):
                return True
        return False

    def conflict(self, faces: Faces) -> int:
        """The squares near a place where no layout fits, or none."""
        opened, numbers, covered = self._masks_of(faces)
        covered |= self._beyond
        seen = Knowledge(self._grid, 0, numbers, opened, covered, covered, knows_total=False)
        try:
            with Budget(self._cancelled).attempt(0.01) as share:
                stretches(seen.settled(share), share)
        except ContradictionError as error:
            assert error.square
            return self._grid.within(self._grid.place(error.square), 2)
        return 0

    def costs(self, faces: Faces) -> list[Costs]:
        """Of each face for each group: by its shape, and by its likeness to others that have that face."""
        stop_if(self._cancelled)
        models = {face: faces.index(face) for face in set(faces) if face not in PLAIN}
        numbers = sorted(index for face, index in models.items() if face in NUMBERS)[:1]
        blanks, covers = ([index for index, face in enumerate(faces) if face is plain][:6] for plain in PLAIN)
        found = []
        for index, (_, look) in enumerate(self.groups):
            blank, covered = (self._plate_distance(index, others) for others in (blanks + numbers, covers))
            lean = 4 * (blank - covered) / (blank + covered + 0.6)
            costs = {face: cost + max(lean if face.is_open else -lean, 0) for face, cost in self._by_shape[index].items()}
            if Face.MINE in costs:  # It may be shown on any plate.
                costs[Face.MINE] = self._by_shape[index][Face.MINE]
            for face, other in models.items():
                if other < index and face in costs and face is not Face.FLAG:
                    model = self.groups[other].look
                    costs[face] += min(8 * (dist(look.shape, model.shape) - 0.3), 1.2)
                    costs[face] += min(2.5 * (look.tint_distance(model) - 0.3), 0.8)
            found.append(costs)
        return found

    def _plate_distance(self, index: int, others: list[int]) -> float:
        """To the nearest of those groups that is larger, or is plain where this one is not, or the reverse."""
        look = self.groups[index].look
        return min(
            (
                look.plate_distance(self.groups[other].look)
                for other in others
                if other < index or bool(look.shape) != bool(self.groups[other].look.shape)
            ),
            default=1,
        )

    def _shape_costs(self, index: int) -> Costs:
        mask, grid = self.masks[index], self._grid
        # "Covered" excuses anything, so each number that allows a blank beside it speaks for one.
        excuse = 0.5 + (grid.touching(mask) & self._inked & ~mask).bit_count() / 8
        look = self.groups[index].look
        plain = {Face.BLANK: min(max(sum(look.rim[:2]), 0) / 50, 1.5), Face.COVERED: excuse}  # A bevel is raised.
        if not look.shape:
            return plain
        # Only plain squares lie in solid patches, so there a glyph is the square's texture.
        akin = sum(mask for mask, other in zip(self.masks, self.groups, strict=True) if look.distance(other.look) < 2)
        if 8 * (akin & grid.at_least(grid.around(akin), 8 * akin)).bit_count() > akin.bit_count():
            return plain
        gaps = self.distances[index]
        costs = {face: _PER_DISTANCE * gap + _RARITY.get(face, 0) for face, gap in gaps.items()}
        costs[Face.FLAG] = min(costs[Face.FLAG], _PER_DISTANCE * _UNLIKE)
        faint = hypot(*look.ink) / 16 + excuse / 2  # A faint glyph may be only a texture too.
        return costs | {Face.COVERED: faint + 1, Face.BLANK: min(costs[Face.BLANK], faint + 1)}

    def _beginnings(self) -> Iterator[Faces]:
        """Plain squares that touch are all covered or all blank, so try the largest such sets each way."""
        faces = [min(costs, key=costs.__getitem__) for costs in self._by_shape]
        sets: list[int] = []
        for mask in (mask for mask, face in zip(self.masks, faces, strict=True) if face in PLAIN):
            near = self._grid.touching(mask)
            joined = [each for each in sets if 4 * (each & near).bit_count() > min(mask.bit_count(), each.bit_count())]
            sets = [each for each in sets if each not in joined] + [sum(joined) + mask]
        largest = sorted(sets, key=int.bit_count, reverse=True)[:3]
        for choice in product(PLAIN, repeat=len(largest)):
            yield tuple(
                next((plain for plain, each in zip(choice, largest, strict=True) if each & mask), Face.COVERED if face in PLAIN else face)
                for mask, face in zip(self.masks, faces, strict=True)
            )

    def _improved(self, faces: Faces, costs: list[Costs]) -> Faces:
        """After the best change of one group, again and again."""
        while True:
            best, most, breaches = faces, 1e-6, self._breaches(faces)
            for index, each in enumerate(costs):
                for face, cost in each.items():
                    gain = each[faces[index]] + breaches - cost
                    if face is not faces[index] and gain > most:
                        gain -= self._breaches(other := _with(faces, index, face))
                        if gain > most:
                            best, most = other, gain
            if best is faces:
                return faces
            stop_if(self._cancelled)
            faces = best

    def _total(self, faces: Faces, costs: list[Costs]) -> float:
        return sum(map(dict.__getitem__, costs, faces)) + self._breaches(faces)

    def _breaches(self, faces: Faces) -> float:
        """The cost of numbers with too few covered neighbours, and of blanks that have any."""
        grid, (opened, numbers, covered) = self._grid, self._masks_of(faces)
        starved = opened & ~grid.at_least(grid.around(covered | self._beyond), numbers)
        blanks = opened & grid.at_least(0, numbers)
        unspread = blanks & grid.touching(covered)
        too_empty = max(blanks.bit_count() / (opened | covered).bit_count() - 0.7, 0)
        return 3 * starved.bit_count() ** 0.7 + 1.5 * unspread.bit_count() ** 0.7 + 16 * too_empty

    def _masks_of(self, faces: Faces) -> tuple[int, int, int]:
        """The open squares, their numbers, and the covered squares."""
        by_face = [0] * len(Face)
        for mask, face in zip(self.masks, faces, strict=True):
            by_face[face] |= mask
        return sum(by_face[:9]), sum(number * by_face[number] for number in range(1, 9)), sum(by_face[9:])


def _with(faces: Faces, index: int, face: Face) -> Faces:
    return (*faces[:index], face, *faces[index + 1 :])
