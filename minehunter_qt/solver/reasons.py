"""A signed sum as a beginner meets it: the picture, and the sentences that go with it.

The added numbers are circled, the subtracted ones boxed, and the squares that they share are shaded. So no
sentence needs coordinates. Only a plain sum can be told in this way.
"""

from __future__ import annotations

from collections.abc import Sequence

from minehunter_qt.engine.messages import Message, sentences
from minehunter_qt.solver.arithmetic import difference, one_by_one, total_of
from minehunter_qt.solver.figure import Figure, Page, Sign
from minehunter_qt.solver.knowledge import Clue
from minehunter_qt.solver.proof import Proof
from minehunter_qt.solver.sums import Sum


def sum_page(proof: Proof, terms: Sum, is_flagged: bool) -> Page:
    """`is_flagged` means that the proof's square is safe and has a flag, which is then all that it marks."""
    telling = _Telling(proof, terms, is_flagged)
    return Page(sentences(*telling.words()), telling.figure(), proof.technique.title)


def sides_of(terms: Sum) -> tuple[Sequence[Clue], Sequence[Clue]]:
    """The circled numbers, and the boxed. Where there is only one kind, they are circled."""
    return (terms.add, terms.subtract) if terms.add else (terms.subtract, ())


def safe_words(count: int, is_flagged: bool) -> Message:
    if is_flagged:
        return Message("Proof", "So there is no mine under the crossed flag.")
    if count == 1:
        return Message("Proof", "So the ticked square is safe.")
    return Message("Proof", "So the %n ticked square(s) are safe.", "two or more", count)


class _Telling:
    def __init__(self, proof: Proof, terms: Sum, is_flagged: bool) -> None:
        self._proof, self._total, self._is_flagged = proof, terms.total, is_flagged
        self._circled, self._boxed = sides_of(terms)
        self._numbers = proof.granted.grid.unpack(proof.granted.numbers)
        self._mines, self._safe = terms.decided(proof.granted)

    def figure(self) -> Figure:
        square, clues = self._proof.granted.grid.square, [*self._circled, *self._boxed]
        signs = dict.fromkeys(self._mines, Sign.MINE)
        if self._is_flagged:
            signs[self._proof.place] = Sign.WRONG_FLAG
        elif not self._proof.is_mine:
            signs |= dict.fromkeys(self._safe, Sign.SAFE)
        signs |= {clue.place: Sign.CIRCLED for clue in self._circled}
        signs |= {clue.place: Sign.BOXED for clue in self._boxed}
        decided = {*self._mines, *self._safe}
        signs |= {place: Sign.SHADED for clue in clues for place in clue.squares if place not in decided}
        reduced = [] if self._proof.is_of_one_number else self._reduced()
        return Figure(
            {square(place): sign for place, sign in signs.items()},
            {square(clue.place): [square(place) for place in clue.squares] for clue in clues},
            {square(clue.place): clue.need for clue in reduced},
        )

    def words(self) -> list[Message]:
        if self._proof.is_of_one_number:
            return self._of_one_number()
        lead = [self._flags_off()] if self._reduced() else []
        return lead + (self._of_count() if self._total else self._of_two_sides())

    def _reduced(self) -> list[Clue]:
        return [clue for clue in (*self._circled, *self._boxed) if clue.need != self._numbers[clue.place]]

    def _flags_off(self) -> Message:
        shown = dict.fromkeys((self._numbers[clue.place], clue.need) for clue in self._reduced())
        sums = one_by_one([difference(number, number - need) for number, need in shown])
        return Message("Proof", "First take off the flags that they touch: {sums}.").format(sums=sums)

    def _of_one_number(self) -> list[Message]:
        (clue,) = self._circled
        number = self._numbers[clue.place]
        if number == 0:
            return [Message("Proof", "The circled blank touches no mines."), self._safe_words()]
        if self._safe:
            return [
                Message("Proof", "The circled %n already touches %n flagged mine(s).", "", number),
                self._safe_words(),
            ]
        if number == 1:
            return [Message("Proof", "The circled 1 touches only one covered square, so that is its mine.")]
        if number == clue.need:
            text = Message(
                "Proof", "The circled %n touches only %n covered square(s), so all are mines.", "", number
            )
            return [text]
        return [
            Message(
                "Proof",
                "Flags included, the circled %n touches only %n covered square(s), so all are mines.",
                "",
                number,
            )
        ]

    def _of_two_sides(self) -> list[Message]:
        circled, boxed = self._circled, self._boxed
        if not self._mines:
            needs = self._of(
                boxed,
                Message("Proof", "The boxed {number} touches all of those, and needs only {sum}."),
                Message("Proof", "The boxed numbers touch all of those, and need only {sum}."),
            )
            return [self._puts(), needs, self._safe_words()]
        needs = self._of(
            circled,
            Message("Proof", "The circled {number} needs %n mine(s).", "", _need(circled)),
            Message("Proof", "The circled numbers need {sum} mine(s).", "", _need(circled)),
        )
        allows = self._of(
            boxed,
            Message("Proof", "The boxed {number} allows at most {sum} in the shaded squares."),
            Message("Proof", "The boxed numbers allow at most {sum} in the shaded squares."),
        )
        words = [needs, allows, self._outside(_need(circled), _need(boxed))]
        if self._proof.is_mine:
            return words
        rest = Message(
            "Proof", "The rest are in the shaded squares, and complete the boxed number(s).", "", len(boxed)
        )
        return [*words, rest, self._safe_words()]

    def _of_count(self) -> list[Message]:
        left = self._proof.granted.mines_left
        count = Message("Proof", "Mines left to find: {count}.").format(count=left)
        if self._total < 0:
            if not self._circled:
                return [
                    Message("Proof", "Every mine has its flag, and none is left to find."),
                    self._safe_words(),
                ]
            return [count, self._puts(), Message("Proof", "That uses them all up."), self._safe_words()]
        if not self._circled:
            return [count, Message("Proof", "Only as many covered squares are left, so all are mines.")]
        allows = self._of(
            self._circled,
            Message("Proof", "The circled {number} allows only {sum} in the shaded squares."),
            Message("Proof", "The circled numbers allow only {sum} in the shaded squares."),
        )
        return [count, allows, self._outside(left, _need(self._circled))]

    def _puts(self) -> Message:
        need = _need(self._circled)
        return self._of(
            self._circled,
            Message("Proof", "The circled {number} puts %n mine(s) in the shaded squares.", "", need),
            Message("Proof", "The circled numbers put {sum} mine(s) in the shaded squares.", "", need),
        )

    def _outside(self, needed: int, allowed: int) -> Message:
        if len(self._mines) == 1:
            text = Message("Proof", "That leaves {sum} for the only other square, so it is a mine.")
        else:
            text = Message(
                "Proof",
                "That leaves {sum} for the only %n other square(s), so they are mines.",
                "two or more",
                len(self._mines),
            )
        return text.format(sum=difference(needed, allowed))

    def _safe_words(self) -> Message:
        return safe_words(len(self._safe), self._is_flagged)

    def _of(self, clues: Sequence[Clue], one: Message, several: Message) -> Message:
        needs = total_of([clue.need for clue in clues])
        return (one if len(clues) == 1 else several).format(number=self._numbers[clues[0].place], sum=needs)


def _need(clues: Sequence[Clue]) -> int:
    return sum(clue.need for clue in clues)
