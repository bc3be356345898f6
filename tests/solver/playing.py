"""Plays whole games by the hints."""

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.moves import Action, Move, apply
from minehunter_qt.engine.position import Face, Position, Status
from minehunter_qt.solver.explain.hints import HintKind, hint
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.census import census
from minehunter_qt.solver.logic.knowledge import Knowledge


def take_hints(layout, first=None, start=None):
    """Each position and its hint, for a player who asks before every move and does as told."""
    position = start or apply(Position.covered(layout.level), Move(Action.OPEN, first), layout)
    while not position.status.is_over:
        advice = hint(position, Budget())
        yield position, advice
        action = Action.FLAG if advice.kind is HintKind.MINE else Action.OPEN
        position = apply(position, Move(action, advice.square), layout)


def follow_hints(layout, first=None, on_guess=lambda position: None):
    """How the game ends. Every guess is the one that `hint` gives, and so is `first` unless it is given.

    Between guesses the certain squares are opened many at a time. Their order cannot matter, since `hint`
    guesses only when none is left, and explaining each is slow.
    """
    known = Knowledge.of(Position.covered(layout.level))
    grid = known.grid
    mines = grid.mask_of(layout.mines)
    numbers = grid.around(mines)
    if first:
        known = known.given(safe=grid.mask_of([first]))
    while known.covered != mines:
        known = known.settled(Budget())
        if not known.safe:
            known = census(known, Budget()).certain()
        assert not known.safe & mines and not known.mines & ~mines
        if not known.safe:
            position = _flagged_position(layout.level, known)
            on_guess(position)
            advice = hint(position, Budget())
            assert advice.kind is HintKind.GUESS
            if advice.square in layout.mines:
                return Status.LOST
            known = known.given(safe=grid.mask_of([advice.square]))
        known = known.opening_safe(numbers)
    return Status.WON


def _flagged_position(level, known):
    grid = known.grid
    faces = grid.unpack(known.numbers + Face.COVERED * known.unknown + Face.FLAG * known.mines)
    starts = (grid.place(Square(row, 0)) for row in range(level.rows))
    rows = tuple(faces[start : start + level.columns] for start in starts)
    status = Status.PLAYING if known.numbered else Status.READY
    return Position(level, rows, status, known.numbered.bit_count(), known.mines.bit_count())
