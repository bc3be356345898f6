"""Whether a skill has got better: the later half of the games against the earlier half."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from math import inf, sqrt

from minehunter_qt.engine.analysis import Analysis
from minehunter_qt.solver.logic.skills import ONE_NUMBER, TIME_WASTERS, Skill

_FEWEST_IN_A_HALF = 5
# In standard deviations. Chance alone passes it one time in eighty, and there are thirteen skills.
_CLEAR = 2.5


class Trend(Enum):
    """How a skill has changed."""

    BETTER = auto()
    STEADY = auto()
    WORSE = auto()


def trend_of(skill: Skill, games: Sequence[Analysis]) -> Trend | None:
    """By a Mann–Whitney test of games that are given latest first. None with too little to go by."""
    half = len(games) // 2
    later, earlier = (
        sorted(score for game in part for score in _scores(skill, game))
        for part in (games[:half], games[half:])
    )
    if min(len(later), len(earlier)) < _FEWEST_IN_A_HALF:
        return None
    pairs = len(later) * len(earlier)
    worse = sum(bisect_left(earlier, score) + bisect_right(earlier, score) for score in later) / 2
    deviations = (worse - pairs / 2) / sqrt(pairs * (len(later) + len(earlier) + 1) / 12)
    return Trend.WORSE if deviations > _CLEAR else Trend.BETTER if deviations < -_CLEAR else Trend.STEADY


def _scores(skill: Skill, game: Analysis) -> Iterator[float]:
    """Figures of which less is better, and which a change of level does not sway. A mistake is the worst."""
    met = [each for each in game.encounters if each.skill == skill.value]
    if skill in TIME_WASTERS:
        yield sum(each.time_ms for each in met) / max(sum(each.moves for each in game.routines), 1)
    elif skill not in ONE_NUMBER:
        yield from (inf if each.is_mistake else each.time_ms for each in met)
    elif met:
        yield inf
    else:
        yield from (each.typical_ms for each in game.routines if each.skill == skill.value)
