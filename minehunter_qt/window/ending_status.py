"""What the message area says, and offers, once the player's game has ended."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from minehunter_qt.board.view import BoardView
from minehunter_qt.core.text import exact_time, level_name, number, translate
from minehunter_qt.engine.game import Mode, Origin
from minehunter_qt.engine.messages import Message, sentences
from minehunter_qt.engine.position import Status
from minehunter_qt.features.best_times.keeper import Ranking
from minehunter_qt.features.hints.analyst import Analyst
from minehunter_qt.features.hints.words import how_to_turn
from minehunter_qt.features.statistics.comparison import comparison
from minehunter_qt.solver.explain.review import VerdictKind
from minehunter_qt.storage.history.past import Past
from minehunter_qt.window.actions import Actions
from minehunter_qt.window.status import StatusMessage

_FIRST_ENDINGS = {
    Status.WON: Message("EndingRemarks", "Statistics keeps the first ending: won in {time}."),
    Status.LOST: Message("EndingRemarks", "Statistics keeps the first ending: lost after {time}."),
}
_NEVER_FORCED = Message("EndingRemarks", "No-guess boards never force a guess.")


class EndingRemarks(QObject):
    """Describes a win or a loss. The rank and the past come later, from other threads."""

    def __init__(self, board: BoardView, analyst: Analyst, commands: Actions) -> None:
        super().__init__(board)
        self._model = board.stage.model
        self._board, self._analyst, self._settings, self._commands = board, analyst, board.settings, commands
        self.daily_standing: Callable[[], str] = str
        # Each with its game's id, since Undo can bring an ended game back.
        self.ranking: Ranking | None = None
        self.past: tuple[str, Past] | None = None

    def describe(self) -> StatusMessage:
        game, time_ms = self._model.game, self._model.time_ms
        remark = self._about_win() if game.status is Status.WON else self._about_loss()
        lines, times = remark.lines, [time_ms]
        if game.ending and game.has_ended_again:
            times.append(game.ending.time_ms)
            lines.append(translate(_FIRST_ENDINGS[game.ending.status].format(time=exact_time(times[-1]))))
        return remark._replace(
            headline=remark.headline.format(time=exact_time(time_ms)), times_ms=tuple(times)
        )

    def _about_win(self) -> StatusMessage:
        commands, game = self._commands, self._model.game
        steps: tuple[QAction, ...] = (commands.new_game, commands.review)
        words = [] if game.has_ended_again else [self._compared(), self._standing()]
        if game.header.day:
            words = [self.daily_standing()]
            steps = (commands.copy_result, commands.calendar, commands.review, commands.close_daily)
        if game.has_ended_again:
            return StatusMessage(self.tr("Cleared with Undo in {time}"), words, steps)
        return StatusMessage(self.tr("You won in {time}"), words, steps, is_large=True)

    def _about_loss(self) -> StatusMessage:
        commands, answer = self._commands, self._analyst.verdict
        reason = answer.value.message if answer.value else answer.reason
        first = commands.new_game
        was_forced = answer.value is not None and answer.value.kind is VerdictKind.FORCED_GUESS
        if reason and was_forced and Mode.NO_GUESS not in (self._settings.mode, self._model.game.header.mode):
            reason, first = sentences(reason, _NEVER_FORCED), commands.play_no_guess
        steps = (first, commands.undo, commands.retry, commands.review)
        if self._model.game.header.day:
            steps = (commands.retry, commands.undo, commands.review, commands.close_daily)
        lines = [translate(reason) if reason else "", how_to_turn(self._analyst, self._board.input_mode)]
        return StatusMessage(self.tr("You hit a mine after {time}"), lines, steps)

    def _compared(self) -> str:
        header = self._model.game.header
        if self.past is None or self.past[0] != header.id or header.origin is Origin.IMPORTED:
            return ""
        return translate(comparison(self._model.time_ms, self.past[1]))

    def _standing(self) -> str:
        game, ranking = self._model.game, self.ranking
        if game.header.origin is not Origin.DEALT:
            return self.tr("A retried board, or one from a file, does not rank.")
        if game.aids_used:
            return self.tr("An assisted game does not rank.")
        if ranking is None or ranking.score.id != game.header.id:
            return ""
        text = (
            self.tr("A new {level} record!", "level: its name, as in the menu")
            if ranking.is_record
            else self.tr("Number {place} in Best Times.")
        )
        return text.format(level=level_name(game.header.level), place=number(ranking.place))
