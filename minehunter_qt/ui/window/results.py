"""How a game ended, in words."""

from __future__ import annotations

from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.metrics import Metrics
from minehunter_qt.engine.position import Status
from minehunter_qt.ui.text import exact_time, number, percent, say

_RESULTS = {
    Status.WON: Message("Results", "Won in {time}"),
    Status.LOST: Message("Results", "Lost after {time}"),
}
_UNFINISHED = Message("Results", "Unfinished after {time}")


def result_words(status: Status, time_ms: int) -> str:
    return say(_RESULTS.get(status, _UNFINISHED).format(time=exact_time(time_ms)))


def speed_figures(metrics: Metrics) -> str:
    is_whole = metrics.solved == metrics.three_bv
    text = Message("Results", "3BV {total}") if is_whole else Message("Results", "3BV {done} of {total}")
    parts = [text.format(done=metrics.solved, total=metrics.three_bv)]
    if metrics.per_second is not None:
        parts.append(Message("Results", "{rate} 3BV/s").format(rate=number(metrics.per_second, 2)))
    if metrics.efficiency is not None:
        parts.append(Message("Results", "efficiency {share}").format(share=percent(metrics.efficiency)))
    return " · ".join(map(say, parts))
