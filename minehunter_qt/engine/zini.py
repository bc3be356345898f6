"""Greedy ZiNi: how few clicks clear a board for a player who knows its mines, and may flag and chord."""

from __future__ import annotations

from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.position import Face
from minehunter_qt.engine.three_bv import ThreeBV

# Worths are kept as bytes above zero, so that the best is found with no loop over the board.
_EVEN, _NEVER = 100, 50
_WORTHS = range(_EVEN + 8, _EVEN - 1, -1)


def zini(board: ThreeBV) -> int:
    return len(_clicks(board))


def zini_moves(board: ThreeBV) -> list[Move]:
    """The clicks that ZiNi counts, untimed."""
    return [Move(action, board.square(place)) for action, place in _clicks(board)]


def _clicks(board: ThreeBV) -> list[tuple[Action, int]]:
    """Chords the number of most worth while that saves or costs nothing, and otherwise opens the next 3BV.

    Ties go down each column from the left, as in the community's programs.
    """
    play = _Play(board)
    unsolved = iter(sorted(board.island_squares.union(*board.openings)))
    while True:
        if (best := play.best()) is not None:
            play.chord(best)
        elif (place := next((each for each in unsolved if each in play.covered), None)) is not None:
            play.click(place)
        else:
            return play.clicks


class _Play:
    """A number's worth is the unsolved 3BV in its block, less the clicks that it takes to chord there."""

    def __init__(self, board: ThreeBV) -> None:
        self.clicks: list[tuple[Action, int]] = []
        self.covered = board.island_squares.union(*board.reaches)
        self._board = board
        self._unflagged = {place for place, face in enumerate(board.faces) if face == Face.MINE}
        self._reach_of = {
            blank: reach
            for blanks, reach in zip(board.openings, board.reaches, strict=True)
            for blank in blanks
        }
        # Its flags, the chord, and a click to open it.
        self._worth = worth = board.faces.translate(
            bytes(_EVEN - face - 2 if 1 <= face <= 8 else _NEVER for face in range(256))
        )
        for place in board.island_squares:
            self._add_around(place, 1)
        for reach in board.reaches:
            for place in reach:
                worth[place] += 1

    def best(self) -> int | None:
        for worth in _WORTHS:
            if worth in self._worth:
                return self._worth.index(worth)
        return None

    def click(self, place: int) -> None:
        self.clicks.append((Action.OPEN, place))
        self._open(place)

    def chord(self, place: int) -> None:
        if place in self.covered:
            self.click(place)
        for step in self._board.block:
            if (near := place + step) in self.covered:
                self._open(near)
            elif near in self._unflagged:
                self.clicks.append((Action.FLAG, near))
                self._unflagged.remove(near)
                self._add_around(near, 1)
        self.clicks.append((Action.EXAMINE, place))

    def _open(self, place: int) -> None:
        if reach := self._reach_of.get(place):
            for each in reach - self.covered:  # The others lose the opening, but need no click now.
                self._worth[each] -= 1
            self.covered -= reach
            return
        self.covered.remove(place)
        self._worth[place] += 1
        if place in self._board.island_squares:
            self._add_around(place, -1)

    def _add_around(self, place: int, amount: int) -> None:
        worth = self._worth
        for step in self._board.block:
            worth[place + step] += amount
