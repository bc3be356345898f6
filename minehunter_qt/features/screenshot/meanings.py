"""Works out what each group of squares is: the cheapest faces that some layout of mines fits."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import product

from minehunter_qt.engine.cancelling import stop_if
from minehunter_qt.engine.position import Face
from minehunter_qt.features.screenshot.board import NUMBERS, PLAIN, Faces, GroupedBoard, with_face
from minehunter_qt.features.screenshot.costs import UNLIKE, Costs, Pricer

_MOST_GUESSES = 3
_CONFLICT = 5  # its cost, between first guesses
_DEAREST_MENDING = 8
_MOST_MENDINGS = 40
# How much dearer a rival may be and still raise a doubt. No answer rests on a flag or a question mark.
_DOUBT, _DOUBT_BETWEEN_MARKS = 1, 0.4


class Interpreter:
    """Searches the ways to read one board."""

    def __init__(self, board: GroupedBoard) -> None:
        self._board, self._pricer = board, Pricer(board)

    def cheapest(self) -> Faces:
        """The faces that cost least. No layout of mines need fit them."""
        tried = []
        guesses = sorted(
            (self._total(each, self._pricer.given(each)), each) for each in set(self._first_guesses())
        )
        for _, faces in guesses[:_MOST_GUESSES]:
            for _ in range(2):  # The costs follow the faces.
                faces = self._improved(faces, self._pricer.given(faces))
            conflict = _CONFLICT * bool(self._board.conflict(faces))
            tried.append((self._total(faces, self._pricer.given(faces)) + conflict, faces))
        return min(tried)[1]

    def mended(self, faces: Faces) -> Faces | None:
        """After the cheapest changes, near each conflict in turn, that let some layout fit."""
        costs, seen, due = self._pricer.given(faces), {faces}, [(0.0, faces)]
        most = self._total(faces, costs) + _DEAREST_MENDING
        for _ in range(_MOST_MENDINGS):
            if not due:
                break
            _, faces = heappop(due)
            if not (near := self._board.conflict(faces)):
                return faces
            for index in (index for index, mask in enumerate(self._board.masks) if mask & near):
                for other in set(_rivals(faces, index, costs[index], _DEAREST_MENDING)) - seen:
                    seen.add(other)
                    if (total := self._total(other, costs)) < most:
                        heappush(due, (total, other))
        return None

    def doubted(self, faces: Faces) -> Iterator[int]:
        """The groups that are hard to read, that conflict, or that could as well be something else."""
        board, costs = self._board, self._pricer.given(faces)
        total, oddness, conflict = self._total(faces, costs), board.oddness(faces), board.conflict(faces)

        def is_as_good(other: Faces, index: int) -> bool:
            margin = _DOUBT if faces[index].is_open or other[index].is_open else _DOUBT_BETWEEN_MARKS
            return self._total(other, costs) < total + margin and not board.conflict(other)

        for index, each in enumerate(costs):
            rivals = _rivals(faces, index, each, oddness + _DOUBT)
            is_hard = board.masks[index] & conflict or self._is_hard_to_read(faces[index], index, each)
            if is_hard or any(is_as_good(other, index) for other in rivals):
                yield index

    def _is_hard_to_read(self, face: Face, index: int, costs: Costs) -> bool:
        if face in PLAIN:  # Only the rules tell these apart, unless its plate is the other's.
            return costs[face] - self._pricer.alone[index][face] > 2 * _DOUBT
        is_overruled = costs[face] > min(costs.values()) + _DOUBT
        gaps = self._board.gaps[index]
        if face in NUMBERS:
            return is_overruled or gaps[face] > UNLIKE
        return is_overruled or min(gaps[each] for each in NUMBERS) < min(gaps[face] - 0.1, 0.3)

    def _first_guesses(self) -> Iterator[Faces]:
        """Plain groups that touch much go together. The largest sets are tried as covered and as blank."""
        faces = [_cheapest_of(costs) for costs in self._pricer.alone]
        masks, sets = self._board.masks, list[int]()
        for mask in (mask for mask, face in zip(masks, faces, strict=True) if face in PLAIN):
            near, size = self._board.grid.touching(mask), mask.bit_count()
            joined = [each for each in sets if 4 * (each & near).bit_count() > min(size, each.bit_count())]
            sets = [each for each in sets if each not in joined] + [sum(joined) + mask]
        largest = sorted(sets, key=int.bit_count, reverse=True)[:3]
        for choice in product((True, False), repeat=len(largest)):
            blank = sum(each for each, is_blank in zip(largest, choice, strict=True) if is_blank)
            guess = tuple(
                Face.BLANK if mask & blank else Face.COVERED if face in PLAIN else face
                for mask, face in zip(masks, faces, strict=True)
            )
            costs = self._pricer.given(guess)
            yield tuple(face if face in PLAIN else _cheapest_of(costs[at]) for at, face in enumerate(guess))

    def _improved(self, faces: Faces, costs: list[Costs]) -> Faces:
        """After changing one group at a time while that pays. Those that gain most go first."""
        while True:
            stop_if(self._board.cancelled)
            total, oddness = self._total(faces, costs), self._board.oddness(faces)
            # Only a group near something odd can be worth reading in a dearer way.
            near, dearer = self._board.near_oddities(faces), min(oddness, _DEAREST_MENDING)
            changes = sorted(
                (change, index, other[index])
                for index, (each, mask) in enumerate(zip(costs, self._board.masks, strict=True))
                for other in _rivals(faces, index, each, dearer if mask & near else 0)
                if (change := each[other[index]] - each[faces[index]] + self._board.oddness(other) - oddness)
                < -1e-6
            )
            if not changes:
                return faces
            for _, index, face in changes[:3]:
                if (new := self._total(other := with_face(faces, index, face), costs)) < total:
                    faces, total = other, new

    def _total(self, faces: Faces, costs: list[Costs]) -> float:
        return sum(each[face] for each, face in zip(costs, faces, strict=True)) + self._board.oddness(faces)


def _cheapest_of(costs: Costs) -> Face:
    return min(costs, key=costs.__getitem__)


def _rivals(faces: Faces, index: int, costs: Costs, dearer: float) -> Iterator[Faces]:
    """With each other face for one group that is less than so much dearer."""
    most = costs[faces[index]] + dearer
    return (
        with_face(faces, index, face)
        for face, cost in costs.items()
        if cost < most and face is not faces[index]
    )
