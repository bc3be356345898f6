"""Moves, and the one function that knows what they do."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.position import Face, Position, Status


class Action(Enum):
    """What was done, with marks resolved, so that no preference changes the meaning of a record."""

    OPEN = "open"
    EXAMINE = "examine"
    FLAG = "flag"
    QUESTION = "question"
    CLEAR = "clear"
    FLAG_AROUND = "flag-around"  # an Examine that flags a number's neighbours, in one click
    # The rest have no square. A click off the board does nothing, but counts against efficiency.
    LEFT_MISS = "left-miss"
    RIGHT_MISS = "right-miss"
    # These are logged so that "assisted" can be derived from a record.
    UNDO = "undo"
    HINT = "hint"
    ODDS = "odds"


class Move(NamedTuple):
    """An action, its square if it needs one, and the time on the game's clock."""

    action: Action
    square: Square | None = None
    time_ms: int = 0


class BoardChange(NamedTuple):
    """What just happened on the board: all that painting, speech and the solver need to know of it.

    `move` is None if the board changed with no move being made, as when a replay goes to another step.
    """

    move: Move | None
    before: Position
    after: Position
    cells: list[Square]

    @classmethod
    def between(cls, before: Position, after: Position, move: Move | None = None) -> BoardChange:
        return cls(move, before, after, after.changes_since(before))


_OPENABLE = bytes(face for face in Face if face.can_open)
_MARKS = {Action.FLAG: Face.FLAG, Action.QUESTION: Face.QUESTION, Action.CLEAR: Face.COVERED}


def apply(position: Position, move: Move, layout: Layout | None) -> Position:
    """The position after a move; the very same object if the move is wasted.

    The layout may be None only while the move opens nothing.
    """
    if position.status.is_over or move.square is None:
        return position
    if move.action in _MARKS:
        return _mark(position, move.square, _MARKS[move.action])
    if move.action is Action.FLAG_AROUND:
        for square in flagged_by(position, move):
            position = _mark(position, square, Face.FLAG)
        return position
    squares = opened_by(position, move)
    if not squares:
        return position
    if layout is None:
        raise ValueError("a square cannot be opened before the mines are dealt")
    return _open(position, squares, layout)


def opened_by(position: Position, move: Move) -> list[Square]:
    """The squares that a move opens directly, before any blank spreads."""
    if move.square is None:
        return []
    face = position[move.square]
    if move.action is Action.OPEN and face.can_open:
        return [move.square]
    if move.action is Action.EXAMINE and face.is_open:
        around = position.level.neighbours(move.square)
        if sum(position[square] is Face.FLAG for square in around) == face:
            return [square for square in around if position[square].can_open]
    return []


def flagged_by(position: Position, move: Move) -> list[Square]:
    """The squares that a move flags. A number flags its neighbours only if they must all be mines."""
    if move.square is None:
        return []
    face = position[move.square]
    if move.action is Action.FLAG and face.can_open:
        return [move.square]
    if move.action is Action.FLAG_AROUND and face.is_open:
        covered = [each for each in position.level.neighbours(move.square) if not position[each].is_open]
        if len(covered) == face:
            return [square for square in covered if position[square].can_open]
    return []


def _mark(position: Position, square: Square, mark: Face) -> Position:
    face = position[square]
    if face.is_open or face is mark:
        return position
    flags = position.flags + (mark is Face.FLAG) - (face is Face.FLAG)
    return Position(position.level, position.showing({square: mark}), position.status, position.opened, flags)


def _open(position: Position, squares: list[Square], layout: Layout) -> Position:
    rows = position.rows
    hit = layout.mines.intersection(squares)
    safe = layout.spread(set(squares) - hit, lambda row, column: rows[row][column] not in _OPENABLE)
    faces = {square: layout.number(square) for square in safe}
    opened, flags, status = position.opened + len(safe), position.flags, Status.PLAYING
    if hit:
        status = Status.LOST
        flagged = set(position.squares_showing(Face.FLAG))
        faces |= dict.fromkeys(layout.mines - flagged, Face.MINE)
        faces |= dict.fromkeys(flagged - layout.mines, Face.WRONG_FLAG)
        faces |= dict.fromkeys(hit, Face.BLAST)
    elif opened == position.level.area - position.level.mines:
        status, flags = Status.WON, position.level.mines
        faces |= dict.fromkeys(layout.mines, Face.FLAG)
    return Position(position.level, position.showing(faces), status, opened, flags)
