"""Decides what the message area says about the game."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeySequence

from minehunter_qt.engine.game import Origin
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.metrics import Metrics, measure
from minehunter_qt.engine.position import Status
from minehunter_qt.model.analyst import Analyst
from minehunter_qt.model.settings import Settings
from minehunter_qt.model.stage import Stage
from minehunter_qt.ui.text import level_name, number, percent, say, seconds
from minehunter_qt.ui.window.message_area import MessageArea

if TYPE_CHECKING:
    from minehunter_qt.model.replay import Playback
    from minehunter_qt.model.score_keeper import Ranking

# By the values of the solver's kinds, so that the solver need not be imported at launch.
_HINT_HEADLINES = {
    "safe": Message("Commentary", "Hint: a safe square"),
    "mine": Message("Commentary", "Hint: a mine"),
    "wrong-flag": Message("Commentary", "Hint: a wrong flag"),
    "guess": Message("Commentary", "Hint: the best guess"),
}
_VERDICT_HEADLINES = {
    "safe": Message("Commentary", "Move {move} of {moves}: safe"),
    "forced-guess": Message("Commentary", "Move {move} of {moves}: a forced guess"),
    "needless-risk": Message("Commentary", "Move {move} of {moves}: a needless risk"),
    "proven-mine": Message("Commentary", "Move {move} of {moves}: a needless risk"),
}
_PLAIN_HEADLINE = Message("Commentary", "Move {move} of {moves}")


class Commentary(QObject):
    changed = Signal(str, list)  # the headline, and the lines below it

    def __init__(self, stage: Stage, analyst: Analyst, settings: Settings, area: MessageArea) -> None:
        super().__init__(area)
        self._stage, self._model, self._analyst = stage, stage.model, analyst
        self._settings, self._area = settings, area
        self._notice = ""
        self._ranking: Ranking | None = None
        self._metrics: Metrics | None = None
        self._shown: tuple[str, list[str]] = ("", [])
        stage.board_replaced.connect(self._on_board_replaced)
        stage.cells_changed.connect(self._on_move)
        stage.state_changed.connect(self._start_afresh)
        analyst.advice_changed.connect(self._start_afresh)
        analyst.odds_changed.connect(self._show)
        analyst.odds_switched.connect(self._show)
        self._show()

    @property
    def is_passing(self) -> bool:
        return bool(self._notice) or isinstance(self._analyst.odds, Message)

    def notify(self, notice: Message | str | None) -> None:
        """Say something in passing. The next move or change takes it away."""
        self._notice = say(notice) if isinstance(notice, Message) else notice or ""
        self._show()

    def celebrate(self, ranking: Ranking) -> None:
        self._ranking = ranking
        self._show()

    def _on_board_replaced(self) -> None:
        self._ranking = self._metrics = None
        if self._stage.replay:
            self._stage.replay.reviewed.connect(self._show)

    def _on_move(self) -> None:
        self._metrics = None
        if self._notice or self._stage.replay:
            self._start_afresh()

    def _start_afresh(self) -> None:
        self.notify(None)

    def _show(self) -> None:
        headline, lines = self._compose()
        if self._notice:
            # What explains an ending or a replay's signs has no next move to bring it back.
            stays = self._stage.replay is not None or self._stage.position.status.is_over
            lines = [*lines, self._notice] if stays else [self._notice]
        elif isinstance(self._analyst.odds, Message) and self._analyst.hint is None:
            lines = [self.tr("Odds: {reason}").format(reason=say(self._analyst.odds))]
        lines = [line for line in lines if line]
        if (headline, lines) != self._shown:
            self._shown = (headline, lines)
            self._area.show_message(headline, "\n".join(lines))
            self.changed.emit(headline, lines)

    def _compose(self) -> tuple[str, list[str]]:
        model, hint = self._model, self._analyst.hint
        if self._stage.replay:
            return self._about_replay(self._stage.replay)
        if model.is_dealing:
            return self.tr("Dealing a board that needs no guess…"), [self.tr("Press Esc to cancel.")]
        if model.is_paused:
            return self.tr("Paused"), [self.tr("Click the board or press P to continue.")]
        if model.position.status.is_over:
            return self._about_ending()
        if isinstance(hint, Message):
            return self.tr("Hint"), [say(hint)]
        if hint is not None:
            return say(_HINT_HEADLINES[hint.kind.value]), [say(hint.message)]
        return "", [self._before_the_start(), "" if self._settings.has_won else self._controls()]

    def _about_ending(self) -> tuple[str, list[str]]:
        model, verdict = self._model, self._analyst.verdict
        self._metrics = self._metrics or measure(model.game, model.clock.time_ms)
        time, figures = seconds(model.clock.time_ms), self._figures(self._metrics)
        if model.position.status is Status.WON:
            return self.tr("You won in {time}").format(time=time), [figures, self._standing()]
        reason = "" if verdict is None else say(verdict if isinstance(verdict, Message) else verdict.message)
        return self.tr("You hit a mine after {time}").format(time=time), [figures, reason]

    def _about_replay(self, replay: Playback) -> tuple[str, list[str]]:
        verdict, headline, reason = replay.verdict, _PLAIN_HEADLINE, ""
        if isinstance(verdict, Message):
            reason = say(verdict)
        elif verdict is not None:
            headline, reason = _VERDICT_HEADLINES[verdict.kind.value], say(verdict.message)
        move = min(replay.step + 1, replay.last_step)
        if not replay.is_reviewed:
            done = percent(len(replay.verdicts) / replay.last_step)
            review = self.tr("Reviewing: {done}").format(done=done)
        else:
            review = say(Message("Commentary", "%n mistake(s)", "", len(replay.mistakes)))
        results = {Status.WON: self.tr("Won in {time}"), Status.LOST: self.tr("Lost after {time}")}
        result = results.get(replay.timeline.positions[-1].status, self.tr("Unfinished after {time}"))
        summary = [replay.player, result.format(time=seconds(replay.timeline.record.time_ms)), review]
        lines = [" · ".join(filter(None, summary)), self._figures(replay.timeline.metrics), reason]
        return say(headline.format(move=move, moves=replay.last_step)), lines

    def _figures(self, metrics: Metrics) -> str:
        text = (
            self.tr("3BV {total}") if metrics.solved == metrics.three_bv else self.tr("3BV {done} of {total}")
        )
        parts = [text.format(done=number(metrics.solved), total=number(metrics.three_bv))]
        if metrics.per_second is not None:
            parts.append(self.tr("{rate} 3BV/s").format(rate=number(metrics.per_second, 2)))
        if metrics.efficiency is not None:
            parts.append(self.tr("efficiency {share}").format(share=percent(metrics.efficiency)))
        return " · ".join(parts)

    def _standing(self) -> str:
        game = self._model.game
        if game.header.origin is not Origin.DEALT:
            return self.tr("A retried or imported board does not rank.")
        if game.aids_used:
            return self.tr("A game with a hint, the odds or Undo does not rank.")
        if self._ranking is None:
            return ""
        text = (
            self.tr("That is the new {level} record!")
            if self._ranking.is_record
            else self.tr("That is number {place} in the {level} best times.")
        )
        return text.format(level=level_name(game.header.level), place=number(self._ranking.place))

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
        if sys.platform == "darwin":
            return self.tr(
                "Option-click or right-click to flag a mine. When a number has all its flags, "
                "double-click or Cmd-click it to Examine: the squares around it open."
            )
        return self.tr(
            "Right-click to flag a mine. When a number has all its flags, "
            "double-click or middle-click it to Examine: the squares around it open."
        )
