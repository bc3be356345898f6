"""The moments that a replay can point out: a pause, and a wasted click."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from minehunter_qt.core.text import seconds
from minehunter_qt.engine.analysis import Encounter, Outcome
from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.position import Face
from minehunter_qt.engine.speed_figures import Waste, wasted_clicks
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.solver.explain.diagram import Diagram, Explanation, Page
from minehunter_qt.solver.explain.pauses import Pause, pauses_of

_PAUSE = Message("TimePanel", "A pause of {length} · {needed}")
_WASTED = Message("TimePanel", "Wasted click {place} of {count}", "of one kind")
_WHY_WASTED = {
    Waste.LEFT: Message("TimePanel", "The next click is on a square that is open already, or has a flag."),
    Waste.CHORD: Message("TimePanel", "The next chord has nothing to open."),
    Waste.MARK: Message(
        "TimePanel", "Only a mine's first flag is effective, and the next click does not set one."
    ),
    Waste.MISS: Message("TimePanel", "The next click is off the board."),
    Waste.MINE: Message("TimePanel", "The next click is on a mine."),
}
_TOO_FEW = Message("TimePanel", "The next chord has too few flags around it.")
_TOO_MANY = Message("TimePanel", "The next chord has too many flags around it.")
_NO_NUMBER = Message("TimePanel", "The next chord is not on a number.")


class Moment(NamedTuple):
    """A time before the move at `step`, and what is said of it: the values for `Replay.point_out`."""

    step: int
    time_ms: int
    explanation: Explanation


def of_pause(pause: Pause) -> Moment:
    first, *rest = pause.explanation.pages
    first = first._replace(
        caption=_PAUSE.format(length=seconds(pause.wait.length_ms, 2), needed=pause.caption)
    )
    return Moment(pause.wait.step, pause.looked_ms, replace(pause.explanation, pages=(first, *rest)))


def of_waste(timeline: Timeline, waste: Waste, steps: list[int], place: int) -> Moment:
    page = Page(
        _why_wasted(timeline, waste, steps[place]),
        Diagram(),
        _WASTED.format(place=place + 1, count=len(steps)),
    )
    return Moment(steps[place], timeline.moves[steps[place]].time_ms, Explanation((page,)))


def _why_wasted(timeline: Timeline, waste: Waste, step: int) -> Message:
    position, square = timeline.positions[step], timeline.moves[step].square
    if waste is not Waste.CHORD or square is None:
        return _WHY_WASTED[waste]
    if not position[square].is_open:
        return _NO_NUMBER
    spare = sum(position[each] is Face.FLAG for each in position.level.neighbours(square)) - position[square]
    if spare:
        return _TOO_MANY if spare > 0 else _TOO_FEW
    return _WHY_WASTED[waste]


def of_encounter(timeline: Timeline, encounter: Encounter, cancelled: Cancelled) -> Moment | None:
    """None for a mistake, whose verdict tells of it."""
    if encounter.outcome is Outcome.WASTED:
        for waste, steps in wasted_clicks(timeline).items():
            if encounter.step in steps:
                return of_waste(timeline, waste, steps, steps.index(encounter.step))
    waits = [wait for wait in timeline.waits if wait.step == encounter.step and not encounter.is_mistake]
    return next(map(of_pause, pauses_of(timeline, waits, cancelled)), None)
