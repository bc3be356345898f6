"""The tutorial: one small game, with a word before each kind of move. It cannot be lost."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import Signal

from minehunter_qt.core.session import Ability, unsaved_game
from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import Level, Square
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import Action, BoardChange, Move, flagged_by, opened_by
from minehunter_qt.engine.position import Position, Status
from minehunter_qt.features.learn.lesson import NEXT, Lesson
from minehunter_qt.solver.explain.diagram import Diagram, Page, Sign
from minehunter_qt.solver.logic.techniques import Technique

_MINES = frozenset(Square(*mine) for mine in [(0, 5), (2, 0), (2, 1), (2, 3), (3, 1), (3, 6), (4, 6)])
_LAYOUT = Layout(Level(7, 7, len(_MINES)), _MINES)
_START = Square(5, 1)


class _Step(NamedTuple):
    """One step, which ends once `action` has changed all its `squares`. With none it is only read."""

    headline: Message
    words: Message
    action: Action | None = None
    number: Square | None = None
    squares: tuple[Square, ...] = ()


_STEPS = (
    _Step(
        Message("FirstSteps", "Open every square that has no mine"),
        Message(
            "FirstSteps",
            "Seven mines are hidden on this board. Begin at the start sign: that square is safe.",
        ),
        Action.OPEN,
        squares=(_START,),
    ),
    _Step(
        Message("FirstSteps", "A number counts mines"),
        Message(
            "FirstSteps",
            "A square touches up to eight others, corners included. The circled 1 says that exactly one of "
            "its eight is a mine. A blank touches none, so its neighbours opened by themselves.",
        ),
        number=Square(4, 2),
    ),
    _Step(
        Message("FirstSteps", "Find a mine"),
        Message(
            "FirstSteps",
            "Only one square around the circled 1 is still covered, so that must be its mine. Put a flag on "
            "it, as a reminder. Flagging it again takes the flag off.",
        ),
        Action.FLAG,
        Square(4, 2),
        (Square(3, 1),),
    ),
    _Step(
        Message("FirstSteps", "Find a safe square"),
        Message(
            "FirstSteps",
            "This 1 touches your flag, so it has its one mine. Its other covered square is safe.",
        ),
        Action.OPEN,
        Square(4, 0),
        (Square(3, 0),),
    ),
    _Step(
        Message("FirstSteps", "Find two mines"),
        Message(
            "FirstSteps",
            "The circled 2 touches only two covered squares, so flag both. Unmarked, above the board, "
            "counts the mines that have no flag yet.",
        ),
        Action.FLAG,
        Square(4, 5),
        (Square(3, 6), Square(4, 6)),
    ),
    _Step(
        Message("FirstSteps", "Examine a number"),
        Message(
            "FirstSteps",
            "This 2 has both its flags, so its other squares are safe. Opening them at once is called "
            "Examine.",
        ),
        Action.EXAMINE,
        Square(3, 5),
        (Square(2, 4), Square(2, 5), Square(2, 6)),
    ),
    _Step(
        Message("FirstSteps", "Finish the board"),
        Message(
            "FirstSteps",
            "Go on in the same way: flag what must be a mine, and open what must be safe. If you are stuck, "
            "choose Hint.",
        ),
    ),
    _Step(
        Message("FirstSteps", "You won"),
        Message(
            "FirstSteps",
            "That is the whole game. Now and then nothing is certain, and you must guess. Play a real game "
            "now, or go on to the next lesson.",
        ),
    ),
)
_ALONE, _WON = len(_STEPS) - 2, len(_STEPS) - 1
_SIGNS = {Action.OPEN: Sign.SAFE, Action.FLAG: Sign.MINE, Action.EXAMINE: Sign.SAFE}


class FirstSteps(Lesson):
    """The tutorial. A move that is wrong, or is not the one asked for, is not made."""

    won = Signal()
    finished = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.game = unsaved_game(Position.covered(_LAYOUT.level), _LAYOUT, _START)
        self._step = 0
        self._warning: Message | None = None

    @property
    def title(self) -> Message:
        return Message("FirstSteps", "First Steps")

    @property
    def badge(self) -> Message:
        return Message("FirstSteps", "First Steps · {step} of {steps}").format(
            step=self._step + 1, steps=len(_STEPS)
        )

    @property
    def takes_moves(self) -> bool:
        return self._step == _ALONE or _STEPS[self._step].action is not None

    @property
    def headline(self) -> Message:
        return self._warning or _STEPS[self._step].headline

    @property
    def words(self) -> list[Message]:
        return [_STEPS[self._step].words]

    @property
    def asks_for(self) -> tuple[Action, ...]:
        return (action,) if (action := _STEPS[self._step].action) else ()

    @property
    def button(self) -> Message | None:
        if self._step == _WON:
            return Message("FirstSteps", "Play")
        return None if self.takes_moves else NEXT

    @property
    def leads_to(self) -> Technique | None:
        return Technique.ALL_MINES if self._step == _WON else None

    @property
    def abilities(self) -> Ability:
        """Those of any lesson, but for hints: until the player is on their own, the step is the hint."""
        return super().abilities if self._step == _ALONE else super().abilities & ~Ability.HINT

    @property
    def explanation(self) -> Page:
        step, signs = _STEPS[self._step], {}
        if step.action:
            signs = dict.fromkeys(self._waiting(), _SIGNS[step.action] if step.number else Sign.START)
        if step.number is None:
            return Page(step.words, Diagram(signs))
        around = self.position.level.neighbours(step.number)
        reach = [square for square in around if step.action is None or not self.position[square].is_open]
        return Page(step.words, Diagram(signs | {step.number: Sign.CIRCLED}, {step.number: reach}))

    def play(self, move: Move) -> None:
        if move.square is None or not self.takes_moves:
            return
        before, self._warning = self.position, self._objection(move, move.square)
        if self._warning:
            self.interrupted.emit()
        else:
            self.game.play(move)
            if self.position.status is Status.WON:
                self._step = _WON
                self.won.emit()
            elif self._step != _ALONE and not self._waiting():
                self._step += 1
            self.cells_changed.emit(BoardChange.between(before, self.position, move))
        self._tell()

    def go_on(self) -> None:
        if self._step == _WON:
            self.finished.emit()
        elif not self.takes_moves:
            self._step += 1
            self._tell()

    def _waiting(self) -> list[Square]:
        return [square for square in _STEPS[self._step].squares if self.position[square].can_open]

    def _objection(self, move: Move, square: Square) -> Message | None:
        opened, is_mark = opened_by(self.position, move), move.action not in (Action.OPEN, Action.EXAMINE)
        marks_it = is_mark and not self.position[square].is_open
        touched = [square] if marks_it else opened or flagged_by(self.position, move)
        if self._step != _ALONE and not set(touched) <= set(self._waiting()):
            return Message("FirstSteps", "Not that square yet")
        if not _MINES.isdisjoint(opened):
            return Message("FirstSteps", "That is a mine: opening it would lose a game")
        if move.action is Action.FLAG and touched and square not in _MINES:
            return Message("FirstSteps", "That square has no mine, so it needs no flag")
        if opened and move.action is Action.OPEN and self.asks_for == (Action.EXAMINE,):
            return Message("FirstSteps", "This time, Examine the 2 instead")
        return None
