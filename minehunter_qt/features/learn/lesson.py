"""What all lessons share: a board in front of the game, words below it, and one button that goes on."""

from __future__ import annotations

from PySide6.QtCore import Signal

from minehunter_qt.core.session import Ability, Readout, Session
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import Action
from minehunter_qt.solver.logic.skills import Skill

NEXT = Message("Lesson", "Next")


class Lesson(Session):
    """A session that teaches. Nothing in it reaches the keepers, so it never counts as a game."""

    close_caption = Message("LessonBar", "Close Lesson")
    interrupted = Signal()  # It has something to say, which a hint must make way for.
    puzzle_solved = Signal()

    @property
    def title(self) -> Message:
        raise NotImplementedError

    @property
    def badge(self) -> Message:
        return self.title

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
    def takes_moves(self) -> bool:
        raise NotImplementedError

    @property
    def can_step_back(self) -> bool:
        return False

    @property
    def asks_for(self) -> tuple[Action, ...]:
        """The moves that the player should be told how to make."""
        return ()

    @property
    def leads_to(self) -> Skill | None:
        """The lesson to take next, once this one is learned."""
        return None

    @property
    def abilities(self) -> Ability:
        moves = Ability.MOVE | Ability.HINT if self.takes_moves else Ability.NONE
        if self.can_step_back:
            moves |= Ability.STEP_BACK
        return moves | Ability.NEXT if self.button else moves

    @property
    def readout(self) -> Readout:
        return Readout(Message("Lesson", "Lesson"), self.title, self.badge)

    def _tell(self) -> None:
        self.explanation_changed.emit()
        self.state_changed.emit()
