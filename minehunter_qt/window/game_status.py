"""What the message area says of the player's own game."""

from __future__ import annotations

from collections.abc import Iterator

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence

from minehunter_qt.board.cursor import InputMode
from minehunter_qt.board.view import BoardView
from minehunter_qt.core.text import level_name, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.features.hints.analyst import Analyst
from minehunter_qt.features.hints.words import describe_advice
from minehunter_qt.features.tips.tips import Tips
from minehunter_qt.window.actions import Actions
from minehunter_qt.window.ending_status import EndingRemarks
from minehunter_qt.window.status import StatusMessage

_HOW_TO_CONTINUE = {
    InputMode.UNKNOWN: Message("GameRemarks", "Choose Continue, or press P."),
    InputMode.MOUSE: Message("GameRemarks", "Click the board or press P to continue."),
    InputMode.TOUCH: Message("GameRemarks", "Tap the board to continue."),
    InputMode.KEYBOARD: Message("GameRemarks", "Press P to continue."),
}


class GameRemarks(QObject):
    """Describes the game: what to do next, a hint, or how it ended."""

    def __init__(self, board: BoardView, analyst: Analyst, commands: Actions) -> None:
        super().__init__(board)
        self._model, self._analyst, self._board = board.stage.model, analyst, board
        self._commands = commands
        self.tips = Tips(board)
        self.ending = EndingRemarks(board, analyst, commands)

    def describe(self) -> StatusMessage:
        model = self._model
        if model.is_dealing:
            return StatusMessage(
                self.tr("Dealing a board that needs no guess…"), [self.tr("Press Esc to cancel.")]
            )
        if not model.is_paused and (advice := describe_advice(self._analyst, self.tips)):
            return advice
        if model.position.status.is_over:
            return self.ending.describe()
        remark = self._about_play()
        return (
            remark._replace(steps=(self._commands.close_daily,), steps_are_quiet=True)
            if model.day
            else remark
        )

    def _about_play(self) -> StatusMessage:
        model, settings = self._model, self._board.settings
        if model.is_paused:
            return StatusMessage(self.tr("Paused"), [translate(_HOW_TO_CONTINUE[self._board.input_mode])])
        if not model.position.opened and (
            lines := list(filter(None, [self._caution(), *self._what_is_kept()]))
        ):
            return StatusMessage(self.tr("Daily Board") if model.day else "", lines)
        if self._analyst.shows_odds:
            return StatusMessage("", [])
        remark = self.tips.describe(may_begin_anywhere=model.game.layout is None)
        if model.game.layout is None and not (settings.has_won or settings.took_first_steps):
            return remark._replace(steps=(self._commands.first_steps,), steps_are_quiet=True)
        return remark

    def _caution(self) -> str:
        """About the first opening."""
        game = self._model.game
        if self._analyst.shows_odds and game.layout is None:
            return self.tr("The odds are on, so this game will not rank. Press O to turn them off.")
        if game.due_start:
            return self.tr("Pick any square to begin. The target opens first, and it is safe.")
        if game.layout is not None:
            return self.tr("This board's mines are fixed, so even the first square may be one.")
        return ""

    def _what_is_kept(self) -> Iterator[str]:
        model = self._model
        if model.daily_left_by_new:
            yield self.tr("The daily board is kept as you left it.")
        if level := model.level_to_bring_back:
            keys = QKeySequence(QKeySequence.StandardKey.Undo).toString(
                QKeySequence.SequenceFormat.NativeText
            )
            words = (
                self.tr(
                    "Until you open a square, Undo ({keys}) goes back to it "
                    "and rescues your unfinished game ({level}).",
                    "it is the daily board",
                )
                if model.daily_left_by_new
                else self.tr(
                    "Until you open a square, Undo ({keys}) brings back your unfinished game ({level})."
                )
            )
            yield words.format(keys=keys, level=level_name(level))
        elif None in model.waiting:
            yield self.tr("Your other game is kept. Esc goes back to it.")
