"""Tells how a win compares with the earlier ones at its level."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QObject

from minehunter_qt.core.job import Job
from minehunter_qt.core.text import translate
from minehunter_qt.engine.game import Origin, Record
from minehunter_qt.engine.messages import Message
from minehunter_qt.storage.history.past import Past, past_of
from minehunter_qt.window.context import Context
from minehunter_qt.window.status import StatusMessage, Topic, Turn

_LEAST_SECONDS_IN_MINUTES = 120
# For no difference, and then by whether the win was faster and whether that is told in minutes.
_Comparisons = tuple[Message, dict[tuple[bool, bool], Message]]


class WinComparison(QObject):
    """Adds the comparison to a win's status message, once the history has answered."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._model, self._status = context.model, context.status
        self._pasts: dict[str, Past] = {}  # the last, by its game's id, since Undo can bring a game back
        self._history, self._job = context.games.history, Job(self)
        context.closing.connect(self._job.cancel)
        context.status.add_editor(Turn.ADD, self._add_line)

    def compare(self, win: Record) -> None:
        history, take = self._history, partial(self._on_compared, win.header.id)
        # A history that cannot be read is reported when it is written.
        self._job.start(lambda _: past_of(history, win), take, lambda _: None)

    def _on_compared(self, game_id: str, past: Past) -> None:
        self._pasts = {game_id: past}
        self._status.refresh()

    def _add_line(self, message: StatusMessage) -> StatusMessage:
        game = self._model.game
        is_own_win = message.topic is Topic.WON and game.header.origin is not Origin.IMPORTED
        if not is_own_win or game.has_ended_again or (past := self._pasts.get(game.header.id)) is None:
            return message
        return message._replace(lines=(translate(comparison(self._model.time_ms, past)), *message.lines))


def comparison(time_ms: int, past: Past) -> Message:
    """One plain sentence on how a win stands beside the earlier ones."""
    if past.usual_ms is None:
        if not past.wins:
            return Message("Comparison", "Your first Mine Hunter win at this level.")
        return Message("Comparison", "You have won %n game(s) at this level.", "", past.wins + 1)
    gain = round((past.usual_ms - time_ms) / 1000)
    in_minutes = abs(gain) >= _LEAST_SECONDS_IN_MINUTES
    amount = round(abs(gain) / 60) if in_minutes else abs(gain)
    same, others = _than_usual(amount) if len(past.times_ms) > 1 else _than_last_time(amount)
    return others[gain > 0, in_minutes] if gain else same


def _than_usual(amount: int) -> _Comparisons:
    return Message("Comparison", "About your usual time."), {
        (True, False): Message("Comparison", "%n second(s) faster than usual.", "", amount),
        (True, True): Message("Comparison", "%n minute(s) faster than usual.", "", amount),
        (False, False): Message("Comparison", "%n second(s) slower than usual.", "", amount),
        (False, True): Message("Comparison", "%n minute(s) slower than usual.", "", amount),
    }


def _than_last_time(amount: int) -> _Comparisons:
    return Message("Comparison", "About as fast as last time."), {
        (True, False): Message("Comparison", "%n second(s) faster than last time.", "", amount),
        (True, True): Message("Comparison", "%n minute(s) faster than last time.", "", amount),
        (False, False): Message("Comparison", "%n second(s) slower than last time.", "", amount),
        (False, True): Message("Comparison", "%n minute(s) slower than last time.", "", amount),
    }
