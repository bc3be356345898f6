"""The interface of whatever the stage can show: a game, a replay or a lesson."""

from __future__ import annotations

from collections.abc import Callable
from enum import Flag, auto
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from minehunter_qt.engine.game import Game, Record
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.position import Position
from minehunter_qt.engine.trail import Trail

if TYPE_CHECKING:  # This module is loaded before the first paint, and the solver after it.
    from minehunter_qt.engine.timeline import Timeline
    from minehunter_qt.solver.explain.diagram import Page
    from minehunter_qt.solver.explain.hints import Hint
    from minehunter_qt.solver.explain.review import Verdict
    from minehunter_qt.solver.logic.budget import Budget


class Ability(Flag):
    """What the player can do now, beside making a move."""

    NONE = 0
    PAUSE = auto()
    CONTINUE = auto()
    PLAY = auto()
    TOGGLE_PAUSE = PAUSE | CONTINUE | PLAY
    NEXT = auto()
    GO_ON = TOGGLE_PAUSE | NEXT
    UNDO = auto()
    RETRY = auto()
    WATCH = auto()
    SAVE = auto()


class Pointer(NamedTuple):
    """The first `passed` samples of a trail. `pressed` has the buttons of a press too brief to be seen."""

    trail: Trail
    passed: int
    pressed: int
    shows_path: bool


class Session(QObject):
    """All that the board, the dashboard, the solver and the announcer know of what they work on.

    The defaults suit something that is only looked at.
    """

    cells_changed = Signal(object)  # BoardChange
    state_changed = Signal()  # what it offers, its badges, or whether it is hidden
    ticked = Signal()
    judged = Signal()  # `verdict` or `page` may have changed, though the position has not
    board_replaced = Signal()  # followed by `state_changed`

    game: Game  # for its header, its layout and the aids that were used
    timeline: Timeline | None = None  # if it has one ready

    @property
    def position(self) -> Position:
        raise NotImplementedError

    @property
    def time_ms(self) -> int | None:
        """None if it has no clock."""
        raise NotImplementedError

    @property
    def step(self) -> int:
        """How many of its moves the position has had."""
        return len(self.game.moves)

    @property
    def clock_decimals(self) -> int:
        return 0

    @property
    def unmarked(self) -> int | None:
        """None if the player is not told how many mines there are."""
        return self.position.unmarked

    @property
    def abilities(self) -> Ability:
        raise NotImplementedError

    @property
    def takes_moves(self) -> bool:
        return False

    @property
    def takes_hints(self) -> bool:
        return self.takes_moves

    @property
    def is_hidden(self) -> bool:
        return False

    @property
    def is_racing(self) -> bool:
        """Whether its time is still the player's to make."""
        return False

    @property
    def fatal_move(self) -> tuple[Position, Move] | None:
        """A loss that the solver should explain: the position before it, and the move."""
        return None

    @property
    def name(self) -> Message | None:
        """What the level picker calls it, if not by the level that New deals."""
        return None

    @property
    def badge(self) -> Message | None:
        """What to say of it above the board."""
        return None

    @property
    def title(self) -> Message | None:
        """What to call it in the title bar, if not by its level."""
        return None

    @property
    def has_odds(self) -> bool:
        return True

    @property
    def has_figures(self) -> bool:
        """Whether it has speed figures, now or once it has ended."""
        return True

    @property
    def bookmark(self) -> Callable[[], Session] | None:
        """How to open it again at this place, if it is worth coming back to."""
        return None

    @property
    def own_hint(self) -> Callable[[Budget], Hint] | None:
        """How to find a hint, on another thread, if its position does not tell all that is known."""
        return None

    @property
    def page(self) -> Page | None:
        """An explanation of its own, to be drawn on the board."""
        return None

    @property
    def marked_square(self) -> Square | None:
        """Where the next move is, or should be."""
        return None

    @property
    def verdict(self) -> Verdict | None:
        """A judgement of its own, to be drawn on the board."""
        return None

    @property
    def pointer(self) -> Pointer | None:
        """A recorded one, to be drawn on the board."""
        return None

    def record(self) -> Record:
        raise NotImplementedError

    def expect_opening(self, square: Square) -> None:
        """A button is down on this square, so there is time to get ready."""

    def see_pointer(self, x: int, y: int, buttons: int) -> None:
        """The mouse has moved or a button has changed, in a trail's terms. Any move that it makes follows."""

    def play(self, move: Move) -> None:
        """Make a move now, if it `takes_moves`."""

    def undo(self) -> None:
        """Take a move back, if that is on offer."""

    def toggle_pause(self) -> None:
        """Pause, continue or play, whichever is on offer."""

    def go_on(self) -> None:
        """What Space does while it takes no moves, if that is on offer."""
        self.toggle_pause()

    def log_aid(self, aid: Action) -> None:
        """Note that a hint or the odds are about to be shown."""

    def close(self) -> None:
        """Stop for good."""
