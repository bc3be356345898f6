"""What all lessons share: a board in front of the game, words below it, and one button that goes on."""

from __future__ import annotations

from datetime import UTC, datetime

from PySide6.QtCore import Signal

from minehunter_qt.core.session import Ability, Session
from minehunter_qt.engine.game import Game, Header, Record
from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import Level, Square
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import Action
from minehunter_qt.solver.logic.techniques import Technique

NEXT = Message("Lesson", "Next")


class Lesson(Session):
    """Nothing that happens in one reaches the keepers, so it never counts as a game."""

    interrupted = Signal()  # It has something to say, which a hint must make way for.

    @property
    def headline(self) -> Message:
        raise NotImplementedError

    @property
    def words(self) -> list[Message]:
        raise NotImplementedError

    @property
    def button(self) -> Message | None:
        """What `go_on` would do now."""
        raise NotImplementedError

    @property
    def asks_for(self) -> tuple[Action, ...]:
        """The moves that the player should be told how to make."""
        return ()

    @property
    def leads_to(self) -> Technique | None:
        """The lesson to take next, once this one is learned."""
        return None

    @property
    def time_ms(self) -> None:
        return None

    @property
    def has_odds(self) -> bool:
        return False

    @property
    def has_figures(self) -> bool:
        return False

    @property
    def name(self) -> Message:
        return Message("Lesson", "Lesson")

    @property
    def abilities(self) -> Ability:
        return Ability.NEXT if self.button else Ability.NONE

    def _tell(self) -> None:
        self.judged.emit()
        self.state_changed.emit()


def lesson_game(level: Level, layout: Layout | None = None, start: Square | None = None) -> Game:
    return Game(Record(Header("lesson", datetime.now(UTC), level, start=start), layout))
