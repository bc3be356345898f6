"""Which squares move after a move, and when. An effect is a function of the board before and after."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from minehunter_qt.board.confetti import PINCH_MS, SHOWER_MS, Scrap, pinches, shower
from minehunter_qt.board.stamps import STEPS, Look, Stamp
from minehunter_qt.engine.levels import Level, Square
from minehunter_qt.engine.moves import Action, BoardChange
from minehunter_qt.engine.position import Face, Position, Status

_LEAST_RIPPLE = 9  # Examine opens up to eight squares without any spreading.
_SHOCK_RADIUS = 3.2
# How long a look stays on one square, and the most that its wave takes to cross the board.
_STAY_MS = {Look.RIPPLE: 190, Look.SHOCK: 260, Look.SWEEP: 130}
_STAY_MS |= {Look.DROP: 130, Look.HOP: 260, Look.BURST: 300}
_TRAVEL_MS = {Look.RIPPLE: 260, Look.SHOCK: 150, Look.SWEEP: 290}
_MS_A_SQUARE = 40
_WIDEST_WAVE = 10  # In squares. Across a large board, a wider one would cover it all at once.


class Effect(NamedTuple):
    """A look that passes over squares. It reaches each after that square's delay, and may throw confetti."""

    look: Look
    delays_ms: dict[Square, float]
    stay_ms: float
    lasts_ms: float
    confetti: Sequence[Scrap] = ()

    def stamps_at(self, age_ms: float) -> dict[Square, Stamp]:
        stay, steps = self.stay_ms, [Stamp(self.look, step) for step in range(STEPS)]
        return {
            square: steps[int((age_ms - delay) * STEPS / stay)]
            for square, delay in self.delays_ms.items()
            if 0 <= age_ms - delay < stay
        }

    def confetti_at(self, age_ms: float) -> list[tuple[Scrap, float]]:
        """The scraps that are in the air, each with its progress."""
        return [(scrap, at) for scrap in self.confetti if 0 <= (at := scrap.progress_at(age_ms)) < 1]


def record_shower(level: Level) -> Effect:
    return Effect(Look.SWEEP, {}, 0, SHOWER_MS, shower(level))


def flag_drop(square: Square) -> Effect:
    return _on_the_spot(Look.DROP, [square])


def waves_of(change: BoardChange, most_squares: int) -> list[Effect]:
    """What follows an opening. A wave stops short once it has passed over `most_squares`."""
    move, _, after, cells = change
    if move is None or move.square is None or move.action not in (Action.OPEN, Action.EXAMINE):
        return []
    origin = move.square
    if after.status is Status.LOST:
        blasts = after.squares_showing(Face.BLAST)
        near = [each for each in after.level.squares() if 0 < math.dist(each, blasts[0]) < _SHOCK_RADIUS]
        return [
            _wave(Look.SHOCK, near, lambda square: math.dist(square, blasts[0]), most_squares),
            _on_the_spot(Look.BURST, blasts),
        ]
    if after.status is Status.WON:
        return _celebration(after, origin, most_squares)
    if len(cells) >= _LEAST_RIPPLE:
        return [_wave(Look.RIPPLE, cells, lambda square: math.dist(square, origin), most_squares)]
    return []


def _celebration(won: Position, origin: Square, most_squares: int) -> list[Effect]:
    """Light spreads from the winning move, and each flag that it reaches hops and throws confetti."""
    sweep = _wave(Look.SWEEP, won.level.squares(), lambda square: math.dist(square, origin), most_squares)
    flags = {square: delay for square, delay in sweep.delays_ms.items() if won[square] is Face.FLAG}
    lasts_ms = max(flags.values(), default=0) + PINCH_MS
    return [sweep, Effect(Look.HOP, flags, _STAY_MS[Look.HOP], lasts_ms, pinches(flags))]


def _on_the_spot(look: Look, squares: list[Square]) -> Effect:
    return Effect(look, dict.fromkeys(squares, 0), _STAY_MS[look], _STAY_MS[look])


def _wave(look: Look, squares: Iterable[Square], distance: Callable[[Square], float], most: int) -> Effect:
    distances = {square: distance(square) for square in sorted(squares, key=distance)[:most]}
    farthest = max(distances.values(), default=0)
    pace = min(_MS_A_SQUARE, _TRAVEL_MS[look] / max(farthest, 1))
    delays = {square: pace * each for square, each in distances.items()}
    stay = min(_STAY_MS[look], _WIDEST_WAVE * pace)
    return Effect(look, delays, stay, pace * farthest + stay)
