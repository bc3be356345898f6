"""What is known of a board, and what follows from one clue at a time."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.position import SHOWS_NUMBER, Face, Position
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.grid import Grid, grid_of, only

_IS_COVERED = bytes(Face.EIGHT < value <= Face.WRONG_FLAG for value in range(256))
_IS_FLAG = bytes(value == Face.FLAG for value in range(256))
_NUMBER = bytes(value if value <= Face.EIGHT else 0 for value in range(256))


class ContradictionError(ExplainedError):
    """No layout of mines fits: the numbers around `square`, or with None, the total."""

    square: Square | None = None

    @classmethod
    def near(cls, square: Square) -> ContradictionError:
        message = Message(
            "Solver",
            "No layout of mines fits the numbers around row {row}, column {column} (counted from 0).",
        )
        error = cls(message.format(row=square.row, column=square.column))
        error.square = square
        return error


class Clue(NamedTuple):
    """An open square that needs `need` more mines among the unknown `squares` around it."""

    place: int
    need: int
    squares: list[int]


class Knowledge(NamedTuple):
    """What is known of a board, as masks of `grid`.

    `numbered` has the open squares that show their number, which a puzzle may withhold. A covered square
    that is in neither `unknown` nor `mines` is known to be safe. Flags are no knowledge. Most puzzles do not
    tell the `total`.
    """

    grid: Grid
    total: int
    numbers: int
    numbered: int
    covered: int
    unknown: int
    mines: int = 0
    knows_total: bool = True

    @classmethod
    def of(cls, position: Position, *, knows_total: bool = True) -> Knowledge:
        grid = grid_of(position.level.rows, position.level.columns)
        numbers, opened, covered = (
            grid.pack(position.rows, table) for table in (_NUMBER, SHOWS_NUMBER, _IS_COVERED)
        )
        return cls(grid, position.level.mines, numbers, opened, covered, covered, 0, knows_total)

    @property
    def safe(self) -> int:
        return self.covered ^ self.unknown ^ self.mines

    @property
    def untouched(self) -> int:
        """The unknown squares that no clue touches."""
        return self.unknown & ~self.grid.touching(self.numbered)

    @property
    def mines_left(self) -> int:
        return self.total - self.mines.bit_count()

    def number_at(self, place: int) -> int:
        return self.numbers >> 8 * place & 0xFF

    def given(self, *, mines: int = 0, safe: int = 0) -> Knowledge:
        """With some unknown squares decided."""
        return self._replace(unknown=self.unknown & ~(mines | safe), mines=self.mines | mines)

    def learning(self, squares: int, certain: Knowledge) -> Knowledge:
        """With those squares decided as `certain` has them."""
        return self.given(mines=squares & certain.mines, safe=squares & certain.safe)

    def showing(self, place: int, number: int) -> Knowledge:
        """As it would be if a covered square were opened and showed `number`."""
        square = only(place)
        return self._replace(
            numbers=self.numbers + number * square,
            numbered=self.numbered | square,
            covered=self.covered ^ square,
            unknown=self.unknown & ~square,
        )

    def opening_safe(self, numbers: int) -> Knowledge:
        """With every square that is known to be safe opened. `numbers` are those of the whole layout."""
        safe = self.safe
        return self._replace(
            numbers=self.numbers | numbers & 15 * safe,
            numbered=self.numbered | safe,
            covered=self.covered ^ safe,
        )

    def plain(self) -> tuple[int, int]:
        """The mines, and the safe squares, that one clue decides as things stand."""
        grid, fewest = self.grid, self.grid.around(self.mines)
        full = self.numbered & grid.at_least(self.numbers, fewest + grid.around(self.unknown))
        satisfied = self.numbered & grid.at_least(fewest, self.numbers)
        return self.unknown & grid.touching(full), self.unknown & grid.touching(satisfied)

    def settled(self, budget: Budget) -> Knowledge:
        """With all that single clues decide, one after another. Raises ContradictionError."""
        grid, numbers, numbered = self.grid, self.numbers, self.numbered
        unknown, mines = self.unknown, self.mines
        while True:
            budget.spend(grid.pass_work)
            fewest, most = grid.around(mines), grid.around(mines | unknown)
            safe = unknown & grid.touching(numbered & grid.at_least(fewest, numbers))
            unknown ^= safe
            found = unknown & grid.touching(numbered & grid.at_least(numbers, most))
            if not (safe or found):
                break
            unknown ^= found
            mines |= found
        if broken := numbered ^ (numbered & grid.at_least(numbers, fewest) & grid.at_least(most, numbers)):
            raise ContradictionError.near(grid.squares(broken)[0])
        return Knowledge(grid, self.total, numbers, numbered, self.covered, unknown, mines, self.knows_total)

    def clues(self, budget: Budget) -> list[Clue]:
        """The clues that touch an unknown square, in reading order."""
        grid, steps = self.grid, self.grid.steps
        places = grid.places(self.numbered & grid.touching(self.unknown))
        budget.spend(grid.pass_work)
        numbers, unknown = grid.unpack(self.numbers), grid.unpack(self.unknown)
        placed = grid.unpack(grid.around(self.mines))
        return [
            Clue(
                place,
                numbers[place] - placed[place],
                [place + step for step in steps if unknown[place + step]],
            )
            for place in budget.each(places, 2)
        ]


def clues_beside(clues: Iterable[Clue]) -> dict[int, list[Clue]]:
    """For each unknown place, the clues that touch it."""
    beside: dict[int, list[Clue]] = {}
    for clue in clues:
        for place in clue.squares:
            beside.setdefault(place, []).append(clue)
    return beside


def flags_of(position: Position) -> int:
    return grid_of(position.level.rows, position.level.columns).pack(position.rows, _IS_FLAG)
