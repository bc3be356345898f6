"""Sums written out, as messages, so that their digits follow the player's locale. None breaks over a line."""

from __future__ import annotations

from collections.abc import Sequence

from minehunter_qt.engine.messages import Message


def total_of(numbers: Sequence[int]) -> Message | int:
    """A sum written out, such as 1 + 2 = 3, or a number alone."""
    terms: Message | int = numbers[0]
    for number in numbers[1:]:
        terms = Message("Arithmetic", "{terms}\xa0+\xa0{number}").format(terms=terms, number=number)
    if len(numbers) == 1:
        return terms
    return Message("Arithmetic", "{terms}\xa0=\xa0{total}").format(terms=terms, total=sum(numbers))


def difference(whole: int, part: int) -> Message:
    text = Message("Arithmetic", "{whole}\xa0−\xa0{part}\xa0=\xa0{rest}")
    return text.format(whole=whole, part=part, rest=whole - part)
