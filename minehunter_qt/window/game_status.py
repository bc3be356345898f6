"""The status message of the player's own game, before any feature has added to it."""

from __future__ import annotations

from collections.abc import Iterator

from PySide6.QtCore import QObject

from minehunter_qt.board.cursor import InputMode
from minehunter_qt.board.instructions import how_to_cancel
from minehunter_qt.board.view import BoardView
from minehunter_qt.core.commands import Commands
from minehunter_qt.core.text import exact_time, level_name, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.position import Status
from minehunter_qt.window.status import StatusMessage, Topic

_HOW_TO_CONTINUE = {
    InputMode.UNKNOWN: Message("GameStatus", "Choose Continue, or press {key}."),
    InputMode.MOUSE: Message("GameStatus", "Click the board or press {key} to continue."),
    InputMode.TOUCH: Message("GameStatus", "Tap the board to continue."),
    InputMode.KEYBOARD: Message("GameStatus", "Press {key} to continue."),
}
_FIRST_ENDINGS = {
    Status.WON: Message("GameStatus", "Statistics counts your win before the Undo."),
    Status.LOST: Message("GameStatus", "Statistics still counts it as a loss."),
}


class GameStatus(QObject):
    """Says that the game is being dealt, is about to begin, is paused or has ended."""

    def __init__(self, board: BoardView, commands: Commands) -> None:
        super().__init__(board)
        self._model, self._board, self._commands = board.stage.model, board, commands

    def write(self, message: StatusMessage) -> StatusMessage:
        model = self._model
        if self._board.stage.game_is_waiting:
            return message
        if model.is_dealing:
            return StatusMessage(
                self.tr("Dealing a board that needs no guess…"), (how_to_cancel(self._commands),)
            )
        if model.position.status.is_over:
            return self._ending()
        if model.is_paused:
            how = translate(
                _HOW_TO_CONTINUE[self._board.input_mode].format(key=self._commands.key_name("pause"))
            )
            return StatusMessage(self.tr("Paused"), (how,), topic=Topic.PAUSED)
        if model.position.opened:
            return StatusMessage(topic=Topic.PLAYING)
        return StatusMessage(lines=(*self._caution(), *self._what_is_kept()), topic=Topic.READY)

    def _ending(self) -> StatusMessage:
        game, time_ms = self._model.game, self._model.time_ms
        is_won, first = game.status is Status.WON, game.ending.status if game.ending else game.status
        if not is_won:
            headline = self.tr("You hit a mine")
        elif game.has_ended_again:
            headline = self.tr("Cleared with Undo in {time}")
        else:
            headline = self.tr("You won in {time}")
        return StatusMessage(
            headline.format(time=exact_time(time_ms)),
            () if first is game.status else (translate(_FIRST_ENDINGS[first]),),
            () if is_won else ("undo", "retry"),
            Topic.WON if is_won else Topic.LOST,
            is_large=is_won and not game.has_ended_again,
            times_ms=(time_ms,),
        )

    def _caution(self) -> Iterator[str]:
        """Any warning about the first opening."""
        if self._model.game.due_start:
            yield self.tr("Your first click opens the square with the start sign, which is safe.")
        elif self._model.game.layout is not None:
            yield self.tr("This board's mines are fixed, so even the first square may be one.")

    def _what_is_kept(self) -> Iterator[str]:
        model = self._model
        if model.daily_left_by_new:
            yield self.tr("The daily board is kept as you left it.")
        if level := model.level_to_bring_back:
            keys = self._commands.key_name("undo")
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
            words = self.tr("Your other game is kept. {key} goes back to it.")
            yield words.format(key=self._commands.key_name("escape"))
