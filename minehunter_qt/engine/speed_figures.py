"""Every speed figure of a game at any moment of it, and the clicks that were wasted."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass
from enum import Enum, auto

from minehunter_qt.engine.clicks import CLICK_OF, Click, Clicks, first_counted
from minehunter_qt.engine.metrics import Metrics
from minehunter_qt.engine.moves import Action, flagged_by
from minehunter_qt.engine.position import Status
from minehunter_qt.engine.three_bv import ThreeBV
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.engine.zini import zini


class Waste(Enum):
    """Why a click was not effective."""

    LEFT = auto()  # It opened nothing.
    CHORD = auto()
    MARK = auto()  # It was not the first flag on a mine.
    MISS = auto()
    MINE = auto()


@dataclass(frozen=True)
class SpeedFigures(Metrics):
    """All that the Speed Figures panel shows. A game with no trail has no `path`."""

    kinds: Clicks
    effective: int
    openings: int
    islands: int
    zini: int
    path: float | None

    @property
    def estimated_ms(self) -> float | None:
        return self.time_ms * self.three_bv / self.solved if self.solved else None

    @property
    def correctness(self) -> float | None:
        return self.effective / self.clicks if self.clicks else None

    @property
    def throughput(self) -> float | None:
        return self.solved / self.effective if self.effective else None


def wasted_clicks(timeline: Timeline) -> dict[Waste, list[int]]:
    """The steps of the clicks that were not effective."""
    record, wasted = timeline.record, defaultdict(list)
    unflagged = set(record.layout.mines if record.layout else ())
    for step in range(first_counted(record.moves), len(record.moves)):
        move, (before, after) = record.moves[step], timeline.positions[step : step + 2]
        if (click := CLICK_OF.get(move.action)) is None:
            continue
        if move.square is None:
            wasted[Waste.MISS].append(step)
        elif move.action is Action.FLAG and move.square in unflagged:
            unflagged.remove(move.square)
        elif move.action is Action.FLAG_AROUND and after is not before:
            unflagged.difference_update(flagged_by(before, move))
        elif click is Click.RIGHT:
            wasted[Waste.MARK].append(step)
        elif after is before:
            wasted[Waste.LEFT if click is Click.LEFT else Waste.CHORD].append(step)
        elif click is Click.LEFT and after.status is Status.LOST:
            wasted[Waste.MINE].append(step)
    return wasted


class Measurer:
    """Goes through a timeline once, so that a replay can ask for its figures in every frame."""

    def __init__(self, timeline: Timeline) -> None:
        record = timeline.record
        assert record.layout is not None
        self.wasted = wasted_clicks(timeline)
        self._timeline, self._board = timeline, ThreeBV(record.layout)
        self._whole_board = len(self._board.openings), self._board.islands, zini(self._board)
        self._path = record.trail.path_lengths(record.header.level)
        wasted = {step for steps in self.wasted.values() for step in steps}
        first = first_counted(record.moves)
        self._counts = [(Clicks(), 0)] * (first + 1)
        kinds: Counter[Click | None] = Counter()
        effective = 0
        for step, move in enumerate(record.moves[first:], first):
            kinds[click := CLICK_OF.get(move.action)] += 1
            effective += click is not None and step not in wasted
            self._counts.append((Clicks.of(kinds), effective))

    def at(self, step: int, time_ms: int) -> SpeedFigures:
        trail, (kinds, effective) = self._timeline.record.trail, self._counts[step]
        solved = self._board.done_in(self._timeline.positions[step])
        path = self._path[trail.count_at(time_ms) if step else 0] if trail else None
        return SpeedFigures(
            self._board.total, solved, sum(kinds), time_ms, kinds, effective, *self._whole_board, path
        )
