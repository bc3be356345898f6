"""What a reader returns, and the checks that every imported board passes."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime

from minehunter_qt.engine.game import Ending, Header, Origin, Record
from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import FIXED_LEVELS, Level, Square
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.storage.formats.record import SIDES
from minehunter_qt.storage.names import new_id

_MOST_CHARACTERS = 2**18  # Twice the largest board in its wordiest spelling.


@dataclass(frozen=True)
class Opened:
    """What a file holds. The record always has its layout, and a board's has no moves.

    `ending` is a replay's first. `others` are the boards after the first, in a text that has several.
    """

    record: Record
    is_replay: bool
    ending: Ending | None = None
    others: tuple[Opened, ...] = ()

    @property
    def player(self) -> str:
        return self.record.header.player


def board(layout: Layout, start: Square | None = None) -> Opened:
    """A board to play. Its id is fresh, since each opening of it is a game of its own."""
    if start is not None and (start not in layout.level or start in layout.mines):
        start = None  # The board has been edited since it was dealt.
    header = Header(new_id(), now(), layout.level, origin=Origin.IMPORTED, start=start)
    return Opened(Record(header, layout), is_replay=False)


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def check_length(text: str) -> None:
    """Refuse a text that is too long for one board."""
    if len(text) > _MOST_CHARACTERS:
        too_long = Message("Files", "It is too long for a board, which has up to {limit} squares a side.")
        raise ExplainedError(too_long.format(limit=SIDES[-1]))


def check_size(rows: int, columns: int) -> None:
    if rows not in SIDES or columns not in SIDES:
        message = Message(
            "Files", "Its board is {rows}×{columns}; boards go from 1 to {limit} squares a side."
        )
        raise ExplainedError(message.format(rows=rows, columns=columns, limit=SIDES[-1]))


def check_stated_size(layout: Layout, rows: int | None, columns: int | None, mines: int | None) -> None:
    """Refuse a layout that contradicts its heading, where that says anything."""
    level = layout.level
    for stated, found, message in (
        (rows, level.rows, Message("Files", "It gives its number of rows as {stated}, but it has {found}.")),
        (
            columns,
            level.columns,
            Message("Files", "It gives its number of columns as {stated}, but it has {found}."),
        ),
        (
            mines,
            level.mines,
            Message("Files", "It gives its number of mines as {stated}, but it has {found}."),
        ),
    ):
        if stated not in (None, found):
            raise ExplainedError(message.format(stated=stated, found=found))


def checked_layout(rows: int, columns: int, places: Iterable[tuple[int, int]]) -> Layout:
    """The layout with mines at these rows and columns. One of a fixed level's size takes its name."""
    check_size(rows, columns)
    mines: set[Square] = set()
    for row, column in places:
        problem = None
        if not (0 <= row < rows and 0 <= column < columns):
            problem = Message("Files", "Its mine at row {row}, column {column} (from 0) is off the board.")
        elif (row, column) in mines:
            problem = Message("Files", "It has two mines at row {row}, column {column} (from 0).")
        if problem:
            raise ExplainedError(problem.format(row=row, column=column))
        mines.add(Square(row, column))
    if not 0 < len(mines) < rows * columns:
        raise ExplainedError(Message("Files", "A board needs at least one mine and one safe square."))
    size = (rows, columns, len(mines))
    fixed = (level for level in FIXED_LEVELS if (level.rows, level.columns, level.mines) == size)
    return Layout(next(fixed, Level(*size)), frozenset(mines))
