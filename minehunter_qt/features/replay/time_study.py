"""Where a replay's time went: its longest pauses, and its wasted clicks."""

from __future__ import annotations

from typing import NamedTuple

from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.speed_figures import Measurer, Waste
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.solver.explain.pauses import Pause, longest_pauses


class TimeStudy(NamedTuple):
    """`wasted` has the steps of each kind that there was, among so many `clicks`."""

    pauses: list[Pause]
    wasted: dict[Waste, list[int]]
    clicks: int

    @classmethod
    def of(cls, timeline: Timeline, cancelled: Cancelled) -> TimeStudy:
        measurer = Measurer(timeline)
        wasted = {waste: measurer.wasted[waste] for waste in Waste if waste in measurer.wasted}
        clicks = measurer.at(len(timeline.moves), timeline.end_ms).clicks
        return cls(longest_pauses(timeline, cancelled), wasted, clicks)
