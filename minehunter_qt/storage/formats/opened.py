"""What a reader returns, and the checks that every imported board passes."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime

from minehunter_qt.engine.game import Header, Origin, Record
from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import FIXED_LEVELS, Level, Square
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.storage.formats.record import SIDES
from minehunter_qt.storage.names import new_id


@dataclass(frozen=True)
class Opened:
    """The record always has its layout. A board's has no moves."""

    record: Record
    is_replay: bool
    player: str = ""


def board(layout: Layout) -> Opened:
    """Its id is fresh, since each time that a board is opened and played is a game of its own."""
    return Opened(Record(Header(new_id(), now(), layout.level, origin=Origin.IMPORTED), layout), False)


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def check_size(rows: int, columns: int) -> None:
    if rows not in SIDES or columns not in SIDES:
        message = Message(
            "Files", "Its board is {rows}×{columns}; boards go from 1 to {limit} squares a side."
        )
        raise ExplainedError(message.format(rows=rows, columns=columns, limit=SIDES[-1]))


def checked_layout(rows: int, columns: int, places: Iterable[tuple[int, int]]) -> Layout:
    """`places` are rows and columns from 0. A board of a fixed level's size takes that level's name."""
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
