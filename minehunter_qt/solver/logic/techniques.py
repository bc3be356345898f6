"""The ladder of techniques, from the easiest, with what a player is told of each."""

from __future__ import annotations

from enum import Enum

from minehunter_qt.engine.messages import Message


class Technique(Enum):
    """A way to tell what a square is. The values are the command line's, and are stored with progress."""

    ALL_MINES = "all-mines"
    ALL_SAFE = "all-safe"
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    REDUCTION = "reduction"
    TWO_NUMBERS = "two-numbers"
    THREE_NUMBERS = "three-numbers"
    CHAIN = "chain"
    MINE_COUNT = "mine-count"
    CASES = "cases"

    @property
    def rung(self) -> int:
        return _RUNGS[self]

    @property
    def title(self) -> Message:
        return _TITLES[self]

    @property
    def idea(self) -> Message:
        """How it works, in words that give no square away."""
        return _IDEAS[self]


_RUNGS = {technique: rung for rung, technique in enumerate(Technique, 1)}
_TITLES = {
    Technique.ALL_MINES: Message("Technique", "All must be mines"),
    Technique.ALL_SAFE: Message("Technique", "A satisfied number"),
    Technique.ONE_ONE: Message("Technique", "The 1-1 pattern"),
    Technique.ONE_TWO: Message("Technique", "The 1-2 pattern"),
    Technique.REDUCTION: Message("Technique", "Subtracting flags"),
    Technique.TWO_NUMBERS: Message("Technique", "Two numbers"),
    Technique.THREE_NUMBERS: Message("Technique", "Three numbers"),
    Technique.CHAIN: Message("Technique", "Four or more numbers"),
    Technique.MINE_COUNT: Message("Technique", "Counting the mines"),
    Technique.CASES: Message("Technique", "Trying it out"),
}
_IDEAS = {
    Technique.ALL_MINES: Message(
        "Technique", "If a number touches only as many covered squares as it says, they are all mines."
    ),
    Technique.ALL_SAFE: Message(
        "Technique", "If a number already has all its mines, the other squares that it touches are safe."
    ),
    Technique.ONE_ONE: Message(
        "Technique", "If one 1 must have its mine where the next 1 touches it too, that mine serves both."
    ),
    Technique.ONE_TWO: Message(
        "Technique",
        "A 1 allows only one mine in the squares that it shares, so a higher number needs others.",
    ),
    Technique.REDUCTION: Message(
        "Technique", "Subtract each number's flags to get what it still needs, and then compare."
    ),
    Technique.TWO_NUMBERS: Message(
        "Technique", "Any two numbers that share squares can be compared: how many mines can they share?"
    ),
    Technique.THREE_NUMBERS: Message(
        "Technique", "Two of three numbers can be added up, and then compared with the other."
    ),
    Technique.CHAIN: Message(
        "Technique", "Add up what each set of numbers needs, and compare the two totals."
    ),
    Technique.MINE_COUNT: Message(
        "Technique", "Compare the mines that are left with what the numbers still need."
    ),
    Technique.CASES: Message(
        "Technique", "Pretend that a square beside a number is a mine, or safe, and see what goes wrong."
    ),
}
