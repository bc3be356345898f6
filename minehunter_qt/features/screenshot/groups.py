"""Groups the squares that look alike."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from math import inf
from typing import NamedTuple

from minehunter_qt.engine.cancelling import Cancelled, stop_if
from minehunter_qt.engine.levels import Level, Square
from minehunter_qt.features.screenshot.looks import Look, mean_look

_MOST_GROUPS = 90
_MOST_SAMPLES = 24
_SAME_PATCH = 0.9


class Group(NamedTuple):
    """Squares that look alike, the most typical first, and their mean look."""

    squares: tuple[Square, ...]
    look: Look


def grouped(looks: dict[Square, Look], level: Level, cancelled: Cancelled) -> list[Group]:
    """The largest first. There are none if the squares are too various to be a board's."""
    patches = [_group_of(each, looks) for each in _patches(looks, level)]
    sizes = {square: len(squares) for squares, _ in patches for square in squares}
    groups, odd = [Group((square,), look) for square, look in looks.items() if look.shape], list[Group]()
    for patch in patches:
        # One beside a larger patch is in some other state, such as under the pointer, and is judged alone.
        around = (near for square in patch.squares[:9] for near in level.neighbours(square))
        (odd if any(sizes.get(near, 0) > len(patch.squares) for near in around) else groups).append(patch)
    for alike in (0.7, 1):  # Means are steadier than single squares, so they may be further apart.
        groups = [_group_of(each, looks) for each in _joined(_by_size(groups), alike, cancelled)]
    return _by_size(groups + odd) if 0 < len(groups) <= _MOST_GROUPS - len(odd) else []


def _patches(looks: dict[Square, Look], level: Level) -> Iterator[list[Square]]:
    """Plain squares that touch are all covered or all blank, though their colour may fade or alternate."""
    left = {square: look for square, look in looks.items() if not look.shape}
    while left:
        patch = [left.popitem()[0]]
        for square in patch:
            for near in map(Square._make, left.keys() & level.block(square)):
                if looks[square].plate_distance(left[near]) < _SAME_PATCH:
                    patch.append(near)
                    del left[near]
        yield patch


def _joined(groups: list[Group], alike: float, cancelled: Cancelled) -> list[list[Square]]:
    leaders: list[Look] = []
    members: list[list[Square]] = []
    for squares, look in groups:
        stop_if(cancelled)
        gaps = list(map(look.distance, leaders))
        if min(gaps, default=inf) < alike:
            members[gaps.index(min(gaps))] += squares
        elif len(leaders) < 2 * _MOST_GROUPS:
            leaders.append(look)
            members.append([*squares])
        else:
            return []
    return members


def _group_of(members: list[Square], looks: dict[Square, Look]) -> Group:
    samples = members[:: 1 + len(members) // _MOST_SAMPLES]
    look = mean_look([looks[square] for square in samples])
    typical = min(samples, key=lambda square: look.distance(looks[square]))
    return Group((typical, *sorted(set(members) - {typical})), look)


def _by_size(groups: Iterable[Group]) -> list[Group]:
    return sorted(groups, key=lambda group: -len(group.squares))
