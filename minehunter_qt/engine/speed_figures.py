"""Every speed figure of a game at any moment of it, and the clicks that were wasted."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass
from enum import Enum, auto

from minehunter_qt.engine.clicks import CLICK_OF, Click, Clicks, first_counted
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.metrics import Metrics
from minehunter_qt.engine.moves import Action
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


class Measurer:
    """Goes through a timeline once, so that a replay can ask for its figures in every frame.

    `wasted` has the steps of the clicks that were not effective.
    """

    def __init__(self, timeline: Timeline) -> None:
        record = timeline.record
        assert record.layout is not None
        self.wasted: dict[Waste, list[int]] = defaultdict(list)
        self._timeline, self._board = timeline, ThreeBV(record.layout)
        self._whole_board = len(self._board.openings), self._board.islands, zini(self._board)
        self._path = record.trail.path_lengths(record.header.level)
        self._unflagged: set[Square | None] = set(record.layout.mines)
        first = first_counted(record.moves)
        self._counts = [(Clicks(), 0)] * (first + 1)
        kinds: Counter[Click | None] = Counter()
        effective = 0
        for step, move in enumerate(record.moves[first:], first):
            kinds[click := CLICK_OF.get(move.action)] += 1
            if click and (waste := self._waste_at(step, click)):
                self.wasted[waste].append(step)
            elif click:
                effective += 1
            self._counts.append((Clicks.of(kinds), effective))

    def at(self, step: int, time_ms: int) -> SpeedFigures:
        trail, (kinds, effective) = self._timeline.record.trail, self._counts[step]
        solved = self._board.done_in(self._timeline.positions[step])
        path = self._path[trail.count_at(time_ms) if step else 0] if trail else None
        return SpeedFigures(
            self._board.total, solved, sum(kinds), time_ms, kinds, effective, *self._whole_board, path
        )

    def _waste_at(self, step: int, click: Click) -> Waste | None:
        move, (before, after) = self._timeline.moves[step], self._timeline.positions[step : step + 2]
        if move.square is None:
            return Waste.MISS
        if click is Click.RIGHT:
            if move.action is not Action.FLAG or move.square not in self._unflagged:
                return Waste.MARK
            self._unflagged.remove(move.square)
        elif after is before:
            return Waste.LEFT if click is Click.LEFT else Waste.CHORD
        elif click is Click.LEFT and after.status is Status.LOST:
            return Waste.MINE
        return None
