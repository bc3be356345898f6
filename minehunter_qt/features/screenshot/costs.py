"""What it costs to read a group as each face, by its look. A cost of 1 more is worth a doubt."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import compress
from math import dist, hypot

from minehunter_qt.engine.cancelling import stop_if
from minehunter_qt.engine.position import Face
from minehunter_qt.features.screenshot.board import NUMBERS, PLAIN, Faces, GroupedBoard
from minehunter_qt.features.screenshot.looks import Look

Costs = dict[Face, float]

UNLIKE = 0.46  # A glyph that is no nearer than this to any form is most likely some kind of flag.

_PER_GAP = 12
_FAR = 2.5  # Of two plates that are further off than this, neither is the nearer.
_RARITY = {
    Face.FIVE: 0.1,
    Face.SIX: 0.2,
    Face.SEVEN: 0.5,
    Face.EIGHT: 0.7,
    Face.QUESTION: 0.2,
    Face.MINE: 0.5,
}


class Pricer:
    """Prices each group `alone`, and `given` how the others are read."""

    def __init__(self, board: GroupedBoard) -> None:
        self._board = board
        self._textures = [look for look in board.looks if look.shape and self._is_solid(look)]
        self._is_plain = list(map(self._has_no_glyph, board.looks, board.gaps))
        self._inked = sum(board.masks) - sum(compress(board.masks, self._is_plain))
        self.alone = [self._by_look(index) for index in range(len(board.groups))]

    def given(self, faces: Faces) -> list[Costs]:
        """A picture is its own best witness: its open squares share a plate, and its 3s a font."""
        board = self._board
        stop_if(board.cancelled)
        models = {face: faces.index(face) for face in set(faces).difference(PLAIN)}
        blanks, covers = ([index for index, face in enumerate(faces) if face is plain][:6] for plain in PLAIN)
        opened = blanks + sorted(index for face, index in models.items() if face in NUMBERS)[:1]
        around = board.grid.unpack(board.grid.around(board.known(faces).covered))
        found = []
        for index, alone in enumerate(self.alone):
            to_open, to_covered = (self._plate_distance(index, others) for others in (opened, covers))
            lean = 4 * (to_open - to_covered) / (to_open + to_covered + 0.6)
            found.append(
                costs := {
                    face: cost + max(lean if face.is_open else -lean, 0) for face, cost in alone.items()
                }
            )
            if Face.MINE in alone:
                costs[Face.MINE] = alone[Face.MINE]  # It may be shown on any plate.
                self._compare_glyphs(
                    index, costs, {face: other for face, other in models.items() if other < index}
                )
                self._count_neighbours(index, costs, around)
        return found

    def _by_look(self, index: int) -> Costs:
        board = self._board
        look, mask, gaps = board.looks[index], board.masks[index], board.gaps[index]
        # "Covered" excuses anything, so each number that allows a blank beside it speaks for one.
        excuse = 0.5 + (board.grid.touching(mask) & self._inked & ~mask).bit_count() / 8
        bevel = min(look.bevel / 20, 1.5)
        if self._is_plain[index]:
            return {Face.BLANK: bevel + bool(look.shape), Face.COVERED: excuse}
        costs = {face: _PER_GAP * gap + _RARITY.get(face, 0) for face, gap in gaps.items()}
        as_plain = 1 + hypot(*look.ink) / 16 + excuse / 2
        # With no likeness to go by, the rules choose, and the lower numbers are the commoner.
        most = {face: _PER_GAP * (UNLIKE + 0.06) + face / 4 for face in NUMBERS}
        most |= {Face.FLAG: _PER_GAP * UNLIKE, Face.BLANK: as_plain, Face.COVERED: as_plain}
        return costs | {face: min(costs.get(face, cost), cost) for face, cost in most.items()}

    def _has_no_glyph(self, look: Look, gaps: dict[Face, float]) -> bool:
        if not look.shape or look in self._textures:
            return True
        is_akin = any(look.blur_distance(each) < 0.5 for each in self._textures)
        return min(gaps.values()) > 0.42 and (is_akin or hypot(*look.ink) < 68)

    def _is_solid(self, look: Look) -> bool:
        """Only plain squares lie in solid patches, so there a glyph is the square's texture."""
        board, grid = self._board, self._board.grid
        akin = sum(compress(board.masks, (look.distance(other) < 1.6 for other in board.looks)))
        return 8 * (akin & grid.at_least(grid.around(akin), 8 * akin)).bit_count() > akin.bit_count()

    def _plate_distance(self, index: int, others: Iterable[int]) -> float:
        """To the nearest of those groups. A smaller one of its own kind is no witness."""
        looks = self._board.looks
        witnesses = (at for at in others if at < index or bool(looks[at].shape) != bool(looks[index].shape))
        return min(min((looks[index].plate_distance(looks[at]) for at in witnesses), default=1), _FAR)

    def _compare_glyphs(self, index: int, costs: Costs, models: dict[Face, int]) -> None:
        """With the larger group that has each face."""
        look = self._board.looks[index]
        for face, other in models.items():
            model = self._board.looks[other]
            if face is not Face.FLAG:
                costs[face] += min(8 * (dist(look.shape, model.shape) - 0.3), 1.2)
                costs[face] += min(0.75 * (look.ink_distance(model) - 1), 0.8)

    def _count_neighbours(self, index: int, costs: Costs, around: bytes) -> None:
        """Among many squares with one number, some have just that many covered neighbours."""
        if (count := len(self._board.groups[index].squares)) > 3:
            fewest = min(compress(around, self._board.grid.unpack(self._board.masks[index])))
            for face in NUMBERS[: max(fewest - 1, 0)]:
                costs[face] += min(count / 7, 3.5)
