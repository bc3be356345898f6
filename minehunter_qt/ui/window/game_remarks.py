"""What the message area says of the player's own game."""

from __future__ import annotations

from collections.abc import Iterator

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence

from minehunter_qt.engine.messages import Message
from minehunter_qt.model.analyst import Analyst
from minehunter_qt.ui.board.cursor import Hand
from minehunter_qt.ui.board.view import BoardView
from minehunter_qt.ui.text import level_name, say
from minehunter_qt.ui.window.actions import Actions
from minehunter_qt.ui.window.advice_remarks import describe_advice
from minehunter_qt.ui.window.commentary import Remark
from minehunter_qt.ui.window.ending_remarks import EndingRemarks
from minehunter_qt.ui.window.tips import Tips

_HOW_TO_CONTINUE = {
    Hand.UNKNOWN: Message("GameRemarks", "Choose Continue, or press P."),
    Hand.MOUSE: Message("GameRemarks", "Click the board or press P to continue."),
    Hand.FINGER: Message("GameRemarks", "Tap the board to continue."),
    Hand.KEYBOARD: Message("GameRemarks", "Press P to continue."),
}


class GameRemarks(QObject):
    """Describes the game: what to do next, a hint, or how it ended."""

    def __init__(self, board: BoardView, analyst: Analyst, commands: Actions) -> None:
        super().__init__(board)
        self._model, self._analyst, self._board = board.stage.model, analyst, board
        self._commands = commands
        self.tips = Tips(board)
        self.ending = EndingRemarks(board, analyst, commands)

    def describe(self) -> Remark:
        model = self._model
        if model.is_dealing:
            return Remark(self.tr("Dealing a board that needs no guess…"), [self.tr("Press Esc to cancel.")])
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

    def _about_play(self) -> Remark:
        model, settings = self._model, self._board.settings
        if model.is_paused:
            return Remark(self.tr("Paused"), [say(_HOW_TO_CONTINUE[self._board.hand])])
        if not model.position.opened and (
            lines := list(filter(None, [self._caution(), *self._what_is_kept()]))
        ):
            return Remark(self.tr("Daily Board") if model.day else "", lines)
        if self._analyst.shows_odds:
            return Remark("", [])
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
