"""How a game ended, in words."""

from __future__ import annotations

from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.position import Status
from minehunter_qt.storage.history.past import Past
from minehunter_qt.ui.text import exact_time, say

_RESULTS = {
    Status.WON: Message("Results", "Won in {time}"),
    Status.LOST: Message("Results", "Lost after {time}"),
}
_UNFINISHED = Message("Results", "Unfinished after {time}")
_THAN_USUAL = (
    Message("Results", "{amount} faster than usual."),
    Message("Results", "About your usual time."),
    Message("Results", "{amount} slower than usual."),
)
_THAN_LAST_TIME = (
    Message("Results", "{amount} faster than last time."),
    Message("Results", "About as fast as last time."),
    Message("Results", "{amount} slower than last time."),
)
_LEAST_SECONDS_IN_MINUTES = 120


def result_words(status: Status, time_ms: int) -> str:
    return say(_RESULTS.get(status, _UNFINISHED).format(time=exact_time(time_ms)))


def comparison(time_ms: int, past: Past) -> Message:
    """One plain sentence on how a win stands beside the earlier ones."""
    if past.usual_ms is None:
        if not past.wins:
            return Message("Results", "Your first win at this level.")
        return Message("Results", "You have won %n game(s) at this level.", "", past.wins + 1)
    gain = round((past.usual_ms - time_ms) / 1000)
    faster, same, slower = _THAN_USUAL if len(past.times_ms) > 1 else _THAN_LAST_TIME
    if abs(gain) < _LEAST_SECONDS_IN_MINUTES:
        amount = Message("Results", "%n second(s)", "as in: 12 seconds faster", abs(gain))
    else:
        amount = Message("Results", "%n minute(s)", "as in: 3 minutes faster", round(abs(gain) / 60))
    return (faster if gain > 0 else slower if gain < 0 else same).format(amount=amount)
