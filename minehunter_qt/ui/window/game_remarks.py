"""What the message area says of the player's own game."""

from __future__ import annotations

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence

from minehunter_qt.engine.game import Origin
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.metrics import Metrics, measure
from minehunter_qt.engine.position import Status
from minehunter_qt.model.analyst import Analyst
from minehunter_qt.model.game_model import GameModel
from minehunter_qt.model.score_keeper import Ranking
from minehunter_qt.solver.hints import HintKind
from minehunter_qt.ui.board.cursor import Hand
from minehunter_qt.ui.board.view import BoardView
from minehunter_qt.ui.text import exact_time, level_name, number, say
from minehunter_qt.ui.window.commentary import Remark
from minehunter_qt.ui.window.results import speed_figures

_HINT_HEADLINES = {
    HintKind.SAFE: Message("GameRemarks", "Hint: a safe square"),
    HintKind.MINE: Message("GameRemarks", "Hint: a mine"),
    HintKind.WRONG_FLAG: Message("GameRemarks", "Hint: a wrong flag"),
    HintKind.GUESS: Message("GameRemarks", "Hint: the best guess"),
}
_FIRST_ENDINGS = {
    Status.WON: Message("GameRemarks", "It counts as won in {time}: the first ending stands."),
    Status.LOST: Message("GameRemarks", "It counts as lost after {time}: the first ending stands."),
}
_HOW_TO_CONTINUE = {
    Hand.UNKNOWN: Message("GameRemarks", "Choose Continue, or press P."),
    Hand.MOUSE: Message("GameRemarks", "Click the board or press P to continue."),
    Hand.FINGER: Message("GameRemarks", "Tap the board to continue."),
    Hand.KEYBOARD: Message("GameRemarks", "Press P to continue."),
}
_MOUSE = Message(
    "GameRemarks",
    "Right-click to flag a mine. When a number has all its flags, "
    "double-click or middle-click it to Examine: the squares around it open.",
)
_MAC_MOUSE = Message(
    "GameRemarks",
    "Option-click or right-click to flag a mine. When a number has all its flags, "
    "double-click or Cmd-click it to Examine: the squares around it open.",
)
_CONTROLS = {
    Hand.FINGER: Message(
        "GameRemarks",
        "Touch and hold to flag a mine. When a number has all its flags, "
        "tap it to Examine: the squares around it open.",
    ),
    Hand.KEYBOARD: Message(
        "GameRemarks",
        "Arrows move, Space opens, and F flags a mine. When a number has all its flags, "
        "press Space on it to Examine: the squares around it open.",
    ),
}


class GameRemarks(QObject):
    """Describes the game: what to do next, a hint, or how it ended."""

    def __init__(self, model: GameModel, analyst: Analyst, board: BoardView) -> None:
        super().__init__(model)
        self.ranking: Ranking | None = None
        self._model, self._analyst, self._board = model, analyst, board
        self._metrics: Metrics | None = None
        model.ended.connect(self._forget_ending)
        model.board_replaced.connect(self._forget_ending)

    def describe(self) -> Remark:
        model, hint = self._model, self._analyst.hint
        if model.is_dealing:
            return Remark(self.tr("Dealing a board that needs no guess…"), [self.tr("Press Esc to cancel.")])
        if model.is_paused:
            return Remark(self.tr("Paused"), [say(_HOW_TO_CONTINUE[self._board.hand])])
        if model.position.status.is_over:
            return self._about_ending()
        if hint.value:
            return Remark(say(_HINT_HEADLINES[hint.value.kind]), [say(hint.value.message)])
        if hint.reason:
            return Remark(self.tr("Hint"), [say(hint.reason)])
        return Remark("", [self._before_the_start(), self._controls()])

    def _forget_ending(self) -> None:
        self.ranking = self._metrics = None

    def _about_ending(self) -> Remark:
        game, time_ms, verdict = self._model.game, self._model.time_ms, self._analyst.verdict
        self._metrics = self._metrics or measure(game, time_ms)
        if game.status is Status.WON:
            headline, detail = self.tr("You won in {time}"), self._standing()
        else:
            reason = verdict.value.message if verdict.value else verdict.reason
            headline, detail = self.tr("You hit a mine after {time}"), say(reason) if reason else ""
        lines = [speed_figures(self._metrics), detail]
        if game.ending and game.has_ended_again:
            lines.append(say(_FIRST_ENDINGS[game.ending.status].format(time=exact_time(game.ending.time_ms))))
        return Remark(headline.format(time=exact_time(time_ms)), lines)

    def _standing(self) -> str:
        game = self._model.game
        if game.header.origin is not Origin.DEALT:
            return self.tr("A retried or imported board does not rank.")
        if game.aids_used:
            return self.tr("A game with a hint, the odds or Undo does not rank.")
        if self.ranking is None:
            return ""
        text = (
            self.tr("That is the new {level} record!")
            if self.ranking.is_record
            else self.tr("That is number {place} in the {level} best times.")
        )
        return text.format(level=level_name(game.header.level), place=number(self.ranking.place))

    def _before_the_start(self) -> str:
        game = self._model.game
        if game.position.opened:
            return ""
        if self._analyst.shows_odds and game.layout is None:
            return self.tr("The odds are on, so this game will not rank. Press O to turn them off.")
        if game.header.start is not None:
            return self.tr("This board began at the marked square. Any other may be a mine.")
        if game.layout is not None and game.header.origin is Origin.IMPORTED:
            return self.tr("This board's mines are fixed, so even the first square may be one.")
        if self._model.can_bring_back:
            keys = QKeySequence(QKeySequence.StandardKey.Undo).toString(
                QKeySequence.SequenceFormat.NativeText
            )
            return self.tr("Undo ({keys}) brings the last game back.").format(keys=keys)
        return ""

    def _controls(self) -> str:
        """Until the first win."""
        if self._board.settings.has_won:
            return ""
        mouse = _MAC_MOUSE if self._board.platform == "darwin" else _MOUSE
        return say(_CONTROLS.get(self._board.hand, mouse))
