"""Whole no-guess boards that need a chosen technique. They are played as games, and do not rank."""

from __future__ import annotations

from functools import partial
from random import Random

from PySide6.QtCore import QObject

from minehunter_qt.core.job import fork_random
from minehunter_qt.core.session import Readout
from minehunter_qt.engine.game import Header
from minehunter_qt.engine.levels import Level, Square
from minehunter_qt.engine.messages import Message
from minehunter_qt.solver.generate.needing import deal_needing
from minehunter_qt.solver.logic.skills import SKILLS
from minehunter_qt.solver.logic.techniques import Technique
from minehunter_qt.window.context import Context
from minehunter_qt.window.status import StatusMessage, Topic, Turn

_DEALING = Message("Boards", "Dealing a practice board…")
_BADGE = Message("Boards", "Needs “{technique}”")


class PracticeBoards(QObject):
    """Deals them, names them above the board, and offers another after each."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.random = Random()
        self._context, self._model = context, context.model
        context.window.readout_editors.append(self._add_badge)
        context.status.add_editor(Turn.REPLACE, self._offer_another)

    def deal(self, technique: Technique | None, level: Level | None = None) -> None:
        """At the chosen level, unless one is given. With no technique, another like the one in play."""
        header = self._model.game.header
        if not (needs := technique or _needed_by(header)):
            return
        level = level or (self._model.chosen_level if technique else header.level)
        start = Square(level.rows // 2, level.columns // 2)
        random = fork_random(self.random)
        play = partial(self._model.play_board, start=start, needs=needs.value)
        self._context.foreground.start(_DEALING, partial(deal_needing, needs, level, start, random), play)

    def _add_badge(self, readout: Readout) -> Readout:
        technique = _needed_by(self._context.stage.session.game.header)
        return readout._replace(badge=_BADGE.format(technique=technique.title)) if technique else readout

    def _offer_another(self, message: StatusMessage) -> StatusMessage:
        if message.topic not in (Topic.WON, Topic.LOST) or not _needed_by(self._model.game.header):
            return message
        return message._replace(buttons=("practice_board", *message.buttons), leads_with_button=True)


def _needed_by(header: Header) -> Technique | None:
    skill = SKILLS.get(header.needs)
    return skill if isinstance(skill, Technique) else None
