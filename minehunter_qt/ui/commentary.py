"""Decides what the message area says about the game."""

from __future__ import annotations

import sys

from PySide6.QtCore import QObject

from minehunter_qt.engine.position import Status
from minehunter_qt.model.game_model import GameModel
from minehunter_qt.model.score_keeper import Ranking
from minehunter_qt.model.settings import Settings
from minehunter_qt.ui.message_area import MessageArea
from minehunter_qt.ui.text import level_name, number, seconds


class Commentary(QObject):
    def __init__(self, model: GameModel, settings: Settings, area: MessageArea) -> None:
        super().__init__(area)
        self._model, self._settings, self._area = model, settings, area
        model.state_changed.connect(self.describe)
        self.describe()

    def describe(self) -> None:
        status, time = self._model.position.status, seconds(self._model.clock.time_ms)
        if self._model.is_paused:
            self._area.show_message(self.tr("Paused"), self.tr("Click the board or press P to continue."))
        elif status is Status.WON:
            self._area.show_message(self.tr("You won in {time}").format(time=time))
        elif status is Status.LOST:
            self._area.show_message(self.tr("You hit a mine after {time}").format(time=time))
        else:
            self._area.show_message("", "" if self._settings.has_won else self._controls())

    def announce(self, ranking: Ranking) -> None:
        text = (
            self.tr("That is the new {level} record!")
            if ranking.is_record
            else self.tr("That is number {place} in the {level} best times.")
        )
        self._area.body.setText(text.format(level=level_name(self._model.level), place=number(ranking.place)))

    def _controls(self) -> str:
        if sys.platform == "darwin":
            return self.tr(
                "Option-click or right-click to flag a mine. When a number has all its flags, "
                "double-click or Cmd-click it to Examine: the squares around it open."
            )
        return self.tr(
            "Right-click to flag a mine. When a number has all its flags, "
            "double-click or middle-click it to Examine: the squares around it open."
        )
