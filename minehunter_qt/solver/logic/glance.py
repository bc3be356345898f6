"""What a player can see at a glance, from one number at a time."""

from __future__ import annotations

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.position import Position
from minehunter_qt.solver.logic.knowledge import Knowledge, flags_of


class Glance:
    """Answers for the whole board at once, quickly enough to be asked after every move."""

    def __init__(self, position: Position) -> None:
        self._seen = seen = Knowledge.of(position)
        self._grid, self._flags = seen.grid, flags_of(position)
        self._numbers = seen.numbered & seen.grid.at_least(seen.numbers, seen.numbered)

    @property
    def shows_a_mine(self) -> bool:
        """Whether a plain mine has no flag yet."""
        return bool(self._plain_mines() & ~self._flags)

    @property
    def can_examine(self) -> bool:
        """Whether an Examine would open something, and trust only the flags of plain mines."""
        doubtful = self._grid.touching(self._flags & ~self._plain_mines())
        return bool(self._satisfied() & self._beside_unflagged() & ~doubtful)

    def finished(self) -> frozenset[Square]:
        """The numbers that have their flags, right or wrong, and nothing left to open."""
        return frozenset(self._grid.squares(self._satisfied() & ~self._beside_unflagged()))

    def untouched(self) -> frozenset[Square]:
        """The covered squares that touch no open one."""
        return frozenset(self._grid.squares(self._seen.untouched))

    def _plain_mines(self) -> int:
        """The mines beside a number that needs all its covered neighbours."""
        mines, _ = self._seen.plain()
        return mines

    def _satisfied(self) -> int:
        grid, numbers, flagged = self._grid, self._seen.numbers, self._grid.around(self._flags)
        return self._numbers & grid.at_least(flagged, numbers) & grid.at_least(numbers, flagged)

    def _beside_unflagged(self) -> int:
        return self._grid.touching(self._seen.covered ^ self._flags)
