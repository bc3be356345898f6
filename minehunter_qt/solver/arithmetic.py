"""Sums written out, as messages, so that their digits follow the player's locale."""

from __future__ import annotations

from collections.abc import Sequence

from minehunter_qt.engine.messages import Message, joined


def total_of(numbers: Sequence[int]) -> Message | int:
    """Such as 1 + 2 = 3, or a number alone."""
    if len(numbers) == 1:
        return numbers[0]
    terms = joined(Message("Arithmetic", "{first} + {second}"), numbers)
    return Message("Arithmetic", "{terms} = {total}").format(terms=terms, total=sum(numbers))


def difference(whole: int, part: int) -> Message:
    return Message("Arithmetic", "{whole} − {part} = {rest}").format(
        whole=whole, part=part, rest=whole - part
    )


def one_by_one(sums: Sequence[Message]) -> object:
    return joined(Message("Arithmetic", "{first}, {second}", "between sums"), sums)
