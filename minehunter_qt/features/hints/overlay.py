"""Puts the advice and the odds on the board, and the next page on the Hint button."""

from __future__ import annotations

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from minehunter_qt.board.cursor import InputMode
from minehunter_qt.core.text import translate
from minehunter_qt.features.hints.analyst import Analyst
from minehunter_qt.features.hints.words import turn_caption
from minehunter_qt.window.context import Context


class Overlay(QObject):
    """Shows what the analyst has found."""

    def __init__(self, context: Context, analyst: Analyst) -> None:
        super().__init__(context)
        self._board, self._stage, self._analyst = context.board, context.stage, analyst
        self._annotations, self._commands = context.annotations, context.commands
        self._button = context.window.add_button("hint")
        self._button.setToolTip(self.tr("Shows a step, and why. The game then does not rank."))
        self._button.pressed.connect(self._on_pressed)
        analyst.advice_changed.connect(self._show_advice)
        analyst.odds_changed.connect(self._show_odds)
        self._stage.cells_changed.connect(self._on_cells_changed)
        for signal in (self._stage.state_changed, self._stage.explanation_changed):
            signal.connect(self._update_button)

    def _show_advice(self) -> None:
        hint, page = self._analyst.hint.value, self._analyst.page
        if hint and page is not hint.look:
            self._board.point_at(hint.square)
        self._annotations.show_advice(page, hint.square if hint else None)
        self._update_button()
        self._commands.refresh()

    def _update_button(self) -> None:
        """Have the button name the next page, and stand out, while there is one."""
        caption = turn_caption(self._analyst)
        if (text := translate(caption) if caption else "") != self._button.action.data():
            is_after_a_loss = self._analyst.verdict.value is not None and not self._analyst.is_explaining
            self._button.is_next_step = bool(text) and not is_after_a_loss  # Then New stands out.
            self._button.action.setData(text)
            self._commands.refresh()

    def _on_cells_changed(self) -> None:
        if self._analyst.odds.value:  # A mark decides whether its square has a percentage.
            self._show_odds()
        if self._stage.game_is_waiting:  # Each move of a replay has its own verdict.
            self._update_button()

    def _show_odds(self) -> None:
        self._annotations.show_odds(self._analyst.odds.value)

    def _on_pressed(self) -> None:
        """Hide the keyboard's cursor, which would look like a part of a hint that the mouse asked for."""
        if self._board.input_mode is InputMode.KEYBOARD and QGuiApplication.mouseButtons():
            self._board.use(InputMode.MOUSE)
