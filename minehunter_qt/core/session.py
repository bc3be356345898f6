"""The interface of whatever the stage holds: a game, a replay, a lesson or a study."""

from __future__ import annotations

from collections.abc import Callable
from datetime import UTC, datetime
from enum import Flag, auto
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from minehunter_qt.engine.game import Game, Header, Record
from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import Move
from minehunter_qt.engine.position import Position

if TYPE_CHECKING:  # This module is loaded before the first paint, and the solver after it.
    from minehunter_qt.engine.study_position import StudyPosition
    from minehunter_qt.solver.explain.diagram import Explanation, Page
    from minehunter_qt.solver.explain.hints import Hint
    from minehunter_qt.solver.logic.budget import Budget


class Ability(Flag):
    """What the player can do now."""

    NONE = 0
    MOVE = auto()
    HINT = auto()
    ODDS = auto()
    UNDO = auto()
    RETRY = auto()
    WATCH = auto()
    SAVE = auto()  # Its record gives no mine away that the player has yet to find.
    PAUSE = auto()
    CONTINUE = auto()
    PLAY = auto()
    NEXT = auto()
    STEP_BACK = auto()
    TOGGLE_PAUSE = PAUSE | CONTINUE | PLAY
    GO_ON = TOGGLE_PAUSE | NEXT


class Readout(NamedTuple):
    """What the dashboard and the title bar say of a session. What is None follows from its game."""

    name: Message | None = None  # on the level picker
    title: Message | None = None
    badge: Message | None = None
    shows_unmarked: bool = True
    clock_decimals: int = 0


class Session(QObject):
    """A position, a clock, and what the player can do now. The defaults suit one that is only looked at."""

    cells_changed = Signal(object)  # BoardChange, for every move: a hint or a wasted click has no cells
    state_changed = Signal()  # its abilities or its readout
    ticked = Signal()
    explanation_changed = Signal()
    board_replaced = Signal()  # followed by `state_changed`

    game: Game  # for its header, its layout and the aids that were used
    study: StudyPosition | None = None  # if it shows a position that was brought to it

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def last_in_play(self) -> Position:
        """The position, or where that ends a game, the one before it."""
        return self.game.last_in_play

    @property
    def time_ms(self) -> int | None:
        """The time on its clock, or None if it has none."""
        return None

    @property
    def is_against_the_clock(self) -> bool:
        """Whether the player is being timed, so that no work in the background may slow a click."""
        return False

    @property
    def abilities(self) -> Ability:
        return Ability.NONE

    @property
    def readout(self) -> Readout:
        return Readout()

    @property
    def move_count(self) -> int:
        """How many moves have led to the position. They are `game.moves[:move_count]`."""
        return len(self.game.moves)

    @property
    def target(self) -> Square | None:
        """Where the next move is, or should be."""
        return None

    @property
    def target_loses(self) -> bool:
        """Whether the move at the target is known to lose the game."""
        return False

    @property
    def explanation(self) -> Page | Explanation | None:
        """What it has the board draw. An Explanation has further pages, which Hint turns."""
        return None

    def can(self, ability: Ability) -> bool:
        return bool(self.abilities & ability)

    def play(self, move: Move) -> None:
        """Make a move, if it can. Showing a hint or the odds is a move too."""

    def undo(self) -> None:
        """Take a move back, if it can."""

    def go_on(self) -> None:
        """Pause, continue, play or step on, whichever it can."""

    def step_back(self) -> None:
        """Go back a page of its own, if it can."""

    def record(self) -> Record:
        return self.game.record(self.time_ms or 0)

    def hint_finder(self) -> Callable[[Budget], Hint] | None:
        """How to find a hint on another thread, if the position does not tell all that is known."""
        return None

    def close(self) -> None:
        """Stop for good."""


def unsaved_game(position: Position, layout: Layout | None = None, start: Square | None = None) -> Game:
    """A game for a session that never ranks or counts."""
    return Game(Record(Header("unsaved", datetime.now(UTC), position.level, start=start), layout), position)
