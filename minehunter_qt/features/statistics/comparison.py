"""How a game ended, in words."""

from __future__ import annotations

from minehunter_qt.core.text import exact_time, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.position import Status
from minehunter_qt.storage.history.past import Past

_RESULTS = {
    Status.WON: Message("Results", "Won in {time}"),
    Status.LOST: Message("Results", "Lost after {time}"),
}
_UNFINISHED = Message("Results", "Unfinished after {time}")
_LEAST_SECONDS_IN_MINUTES = 120
# For no difference, and then by whether the win was faster and whether that is told in minutes.
_Comparisons = tuple[Message, dict[tuple[bool, bool], Message]]


def result_words(status: Status, time_ms: int) -> str:
    return translate(_RESULTS.get(status, _UNFINISHED).format(time=exact_time(time_ms)))


def comparison(time_ms: int, past: Past) -> Message:
    """One plain sentence on how a win stands beside the earlier ones."""
    if past.usual_ms is None:
        if not past.wins:
            return Message("Results", "Your first win at this level.")
        return Message("Results", "You have won %n game(s) at this level.", "", past.wins + 1)
    gain = round((past.usual_ms - time_ms) / 1000)
    in_minutes = abs(gain) >= _LEAST_SECONDS_IN_MINUTES
    amount = round(abs(gain) / 60) if in_minutes else abs(gain)
    same, others = _than_usual(amount) if len(past.times_ms) > 1 else _than_last_time(amount)
    return others[gain > 0, in_minutes] if gain else same


def _than_usual(amount: int) -> _Comparisons:
    return Message("Results", "About your usual time."), {
        (True, False): Message("Results", "%n second(s) faster than usual.", "", amount),
        (True, True): Message("Results", "%n minute(s) faster than usual.", "", amount),
        (False, False): Message("Results", "%n second(s) slower than usual.", "", amount),
        (False, True): Message("Results", "%n minute(s) slower than usual.", "", amount),
    }


def _than_last_time(amount: int) -> _Comparisons:
    return Message("Results", "About as fast as last time."), {
        (True, False): Message("Results", "%n second(s) faster than last time.", "", amount),
        (True, True): Message("Results", "%n minute(s) faster than last time.", "", amount),
        (False, False): Message("Results", "%n second(s) slower than last time.", "", amount),
        (False, True): Message("Results", "%n minute(s) slower than last time.", "", amount),
    }
