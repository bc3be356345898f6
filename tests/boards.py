"""Games drawn as text."""

import re
from datetime import UTC, datetime

from minehunter_qt.engine.game import Game, Header, Record
from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import Level, Square
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.position import Status

# Opening the mine in the corner is a needless risk: a 1-1 pattern shows that (1, 2) is safe.
NEEDLESS = "*...* *..*. 11111 00000"


def header_for(level, **fields):
    return Header("0" * 32, datetime(2026, 1, 2, 3, 4, 5, tzinfo=UTC), level, **fields)


def game_from(picture):
    """`.` is covered and safe, `*` a mine, `F` a right flag, `x` a wrong one, and a digit is open."""
    rows = picture.split()
    symbols = {Square(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}
    mines = frozenset(square for square, symbol in symbols.items() if symbol in "*F")
    level = Level(len(rows), len(rows[0]), len(mines))
    moves = [Move(Action.FLAG, square) for square, symbol in symbols.items() if symbol in "Fx"]
    moves += [Move(Action.OPEN, square) for square, symbol in symbols.items() if symbol.isdigit()]
    return Game(Record(header_for(level), Layout(level, mines), tuple(moves)))


def play(game, action, row, column):
    game.play(Move(action, Square(row, column)))


def shown(position):
    return position.as_text()


def wins_at_once(layout, first):
    return Game(Record(header_for(layout.level), layout, (Move(Action.OPEN, first),))).status is Status.WON


def safe_squares(layout):
    return [square for square in layout.level.squares() if square not in layout.mines]


def moves_from(words, every_ms=0):
    """Such as "open00 flag12 hint": an action, and then any row and column."""
    parts = [re.fullmatch(r"(\D+)(\d?)(\d?)", word).groups() for word in words.split()]
    return tuple(
        Move(Action(action), Square(int(row), int(column)) if row else None, step * every_ms)
        for step, (action, row, column) in enumerate(parts)
    )
