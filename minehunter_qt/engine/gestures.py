"""Turns presses and releases into moves."""

from __future__ import annotations

from enum import Enum, auto

from minehunter_qt.engine.controls import Button, Intent, QuestionMarks, mark_for
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.position import Position


class _Armed(Enum):
    """What the next release will do."""

    NOTHING = auto()
    OPEN = auto()
    OPEN_OR_EXAMINE = auto()
    EXAMINE = auto()


class Gestures:
    """The mouse's state machine. A square of None is off the board. The moves it returns are untimed.

    A press arms an action, a second button turns that into Examine, and the first release fires it. That
    gives every order of a chord one Examine, and experts their "1.5 click".
    """

    def __init__(self, question_marks: QuestionMarks = QuestionMarks.WITH_MODIFIER) -> None:
        self.question_marks = question_marks
        self.left_examines = False
        self.left_flags = False  # flag mode
        self.cancel()

    def cancel(self) -> None:
        """Forget the gesture, so that its late release does nothing."""
        self.held: set[Button] = set()
        self._armed = _Armed.NOTHING
        self._wasted_mark: Move | None = None
        self._last_press: tuple[Square | None, bool] = (None, False)

    @property
    def buttons(self) -> int:
        """The sum of the held buttons, as a trail has it."""
        return sum(self.held)

    def press(
        self, position: Position, square: Square | None, button: Button, intent: Intent, repeat: bool = False
    ) -> Move | None:
        """The move that a press makes, if any. `repeat` marks a double-click of the primary button."""
        if button in self.held:
            return None
        self.held.add(button)
        is_open = square is not None and position[square].is_open
        (last_square, was_open), self._last_press = self._last_press, (square, is_open)
        double = repeat and square == last_square
        self._wasted_mark = None

        if len(self.held) > 1 or intent is Intent.EXAMINE:
            self._armed = _Armed.EXAMINE
        elif intent is Intent.OPEN:
            examines = was_open if double else self.left_examines
            self._armed = _Armed.OPEN_OR_EXAMINE if examines else _Armed.OPEN
        elif double and was_open:
            self._armed = _Armed.EXAMINE
        elif square is not None:
            mark = Move(mark_for(position[square], intent, self.question_marks), square)
            if not is_open:
                return mark
            # Held back until the release: if this press becomes a chord, it is one click and not two.
            self._wasted_mark = mark
        else:
            self._wasted_mark = Move(Action.RIGHT_MISS)
        return None

    def release(self, position: Position, square: Square | None, button: Button) -> Move | None:
        if button not in self.held:
            return None
        move = self._armed_move(position, square) or self._wasted_mark
        if square is None and self._armed in (_Armed.OPEN, _Armed.OPEN_OR_EXAMINE):
            move = Move(Action.LEFT_MISS)
        elif self.left_flags and square and (opening := self.hold(position, square)):
            move = opening._replace(action=mark_for(position[square], Intent.FLAG, self.question_marks))
        self.held.remove(button)
        self._armed, self._wasted_mark = _Armed.NOTHING, None
        return move

    def hold(self, position: Position, square: Square | None) -> Move | None:
        """The opening of a covered square that is armed. In flag mode only a long press makes it."""
        move = self._armed_move(position, square)
        is_covered = square is not None and not position[square].is_open
        return move if move and move.action is Action.OPEN and is_covered else None

    def sunk(self, position: Position, square: Square | None) -> frozenset[Square]:
        """The squares to draw pressed while the pointer is over `square`."""
        move = self._armed_move(position, square)
        if move is None or square is None:
            return frozenset()
        around = position.level.neighbours(square) if move.action is Action.EXAMINE else []
        return frozenset(each for each in [square, *around] if position[each].can_open)

    def _armed_move(self, position: Position, square: Square | None) -> Move | None:
        if square is None or self._armed is _Armed.NOTHING:
            return None
        examines = self._armed is _Armed.EXAMINE or (
            self._armed is _Armed.OPEN_OR_EXAMINE and position[square].is_open
        )
        return Move(Action.EXAMINE if examines else Action.OPEN, square)
