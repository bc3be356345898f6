"""Puts what happened on two machines into one order."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeVar

Key = TypeVar("Key")


def interleaved(own: Mapping[Key, int], others: Mapping[Key, int]) -> list[Key]:
    """Each key once. The values are times, which place the keys that are new among our `own`.

    Sorting would not do: each side's order must stand, though its clock was put back.

    >>> interleaved({"a": 1, "c": 5, "d": 2}, {"a": 1, "b": 3, "e": 9})
    ['a', 'b', 'c', 'd', 'e']
    """
    keys = list(own)
    places = {key: place for place, key in enumerate(keys)}
    merged: list[Key] = []
    taken = 0
    for key, time in others.items():
        end = max(taken, places.get(key, -1) + 1)
        if key not in own:
            while end < len(keys) and keys[end] not in others and own[keys[end]] <= time:
                end += 1
        merged += keys[taken:end]
        taken = end
        if key not in own:
            merged.append(key)
    return merged + keys[taken:]
