"""ZiNi's way of clearing a replay's board, as a replay of its own."""

from __future__ import annotations

from dataclasses import replace

from minehunter_qt.core.session import Ability, Readout
from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.game import Record
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.three_bv import ThreeBV
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.engine.trail import Trail
from minehunter_qt.engine.zini import zini_moves
from minehunter_qt.features.replay.session import Replay

TITLE = Message("Replay", "Fewest Clicks")

_CLICK_MS = 600


class FewestClicks(Replay):
    """It knows the mines, so its moves are not judged, and it is no game to be saved or shared."""

    @property
    def abilities(self) -> Ability:
        return super().abilities & ~Ability.SAVE

    @property
    def readout(self) -> Readout:
        return super().readout._replace(badge=TITLE)

    def _review_more(self) -> None:
        pass


def zini_timeline(record: Record, cancelled: Cancelled) -> Timeline:
    assert record.layout is not None
    clicks = zini_moves(ThreeBV(record.layout))
    moves = tuple(move._replace(time_ms=step * _CLICK_MS) for step, move in enumerate(clicks))
    return Timeline(replace(record, moves=moves, time_ms=moves[-1].time_ms, trail=Trail()), cancelled)
