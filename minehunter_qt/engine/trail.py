"""Where the pointer went during a game, and which buttons were down. No rule reads it."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate
from math import hypot
from operator import sub
from typing import NamedTuple

from minehunter_qt.engine.levels import Level, Square

# The community measures in the pixels of the first Windows game, whose squares were this wide.
CLASSIC_SIDE = 16
OFF_BOARD = (-1, -1)

# A recorder keeps one movement in every 10 ms, then in every 20 ms, and so on, a stretch at a time.
_FINEST_MS, _SAMPLES_A_STRETCH = 10, 1500
_MOST_RECORDED = 100_000


class Sample(NamedTuple):
    """The pointer at a time on the game's clock. `buttons` is the sum of the held `Button` values."""

    time_ms: int
    x: int
    y: int
    buttons: int = 0


@dataclass(frozen=True)
class Trail:
    """Samples from the first square opened, in pixels from the board's corner with `side` to a square.

    They are held as columns, so that thousands can be read, measured and written with no loop of ours.
    """

    times_ms: tuple[int, ...] = ()
    xs: tuple[int, ...] = ()
    ys: tuple[int, ...] = ()
    buttons: tuple[int, ...] = ()
    side: int = CLASSIC_SIDE

    @classmethod
    def of(cls, samples: Iterable[Sample], side: int = CLASSIC_SIDE) -> Trail:
        times_ms, xs, ys, buttons = list(zip(*samples, strict=True)) or [()] * 4
        return cls(times_ms, xs, ys, buttons, side)

    def __len__(self) -> int:
        return len(self.times_ms)

    def samples(self) -> list[Sample]:
        return list(map(Sample, self.times_ms, self.xs, self.ys, self.buttons))

    def count_at(self, time_ms: float) -> int:
        return bisect_right(self.times_ms, time_ms)

    def until(self, time_ms: int) -> Trail:
        end = self.count_at(time_ms)
        return Trail(self.times_ms[:end], self.xs[:end], self.ys[:end], self.buttons[:end], self.side)

    def path_lengths(self, level: Level) -> list[float]:
        """How far it has come after each number of samples: by straight lines between those on the board."""
        xs, ys = self.xs, self.ys
        across, down = set(range(level.columns * self.side)), set(range(level.rows * self.side))
        if not (across.issuperset(xs) and down.issuperset(ys)):
            inside = [(x, y) if x in across and y in down else None for x, y in zip(xs, ys, strict=True)]
            last = next(filter(None, inside), OFF_BOARD)
            xs, ys = zip(*[last := place or last for place in inside], strict=True)
        steps = map(hypot, map(sub, xs, xs[:1] + xs), map(sub, ys, ys[:1] + ys))
        lengths = accumulate(steps, initial=0.0)
        scale = CLASSIC_SIDE / self.side
        return list(lengths if scale == 1 else map(scale.__mul__, lengths))


def square_under(x: int, y: int, side: int, level: Level) -> Square | None:
    square = Square(y // side, x // side)
    return square if square in level else None


def centre_of(square: Square, side: int = CLASSIC_SIDE) -> tuple[int, int]:
    return square.column * side + side // 2, square.row * side + side // 2


class Recorder:
    """Thins the mouse's reports into a trail that only grows, so that a save can be appended to.

    It keeps every press and release, and movement ever more coarsely: some 9,000 samples in five minutes
    without a rest, and 32,000 in an hour.
    """

    def __init__(self, trail: Trail) -> None:
        self.samples = trail.samples()
        self._latest: Sample | None = None

    def see(self, sample: Sample) -> None:
        """Take a sample. Each waits for the next, so that a burst is kept where it came to rest."""
        latest, self._latest = self._latest, sample
        if latest is None or not self.samples:
            return
        gap_ms = _FINEST_MS * (1 + len(self.samples) // _SAMPLES_A_STRETCH)
        is_click = latest.buttons != self.samples[-1].buttons
        if is_click or sample.time_ms // gap_ms != latest.time_ms // gap_ms:
            self._keep(latest)

    def pin(self, time_ms: int) -> None:
        """Keep the pointer's place with the very time of a move. The first such move begins the trail."""
        latest, self._latest = self._latest, None
        if latest and (self.samples or (latest.x, latest.y) != OFF_BOARD):
            self._keep(latest._replace(time_ms=time_ms))

    def _keep(self, sample: Sample) -> None:
        if len(self.samples) < _MOST_RECORDED and (not self.samples or sample[1:] != self.samples[-1][1:]):
            self.samples.append(sample)
