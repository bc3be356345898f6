"""A signed sum as a beginner meets it: the picture, and the sentences that go with it.

The added numbers are circled, the subtracted ones boxed, and the squares that they share are shaded. So no
sentence needs coordinates. Only a plain sum can be told in this way.
"""

from __future__ import annotations

from collections.abc import Sequence

from minehunter_qt.engine.messages import Message, sentences
from minehunter_qt.solver.explain.arithmetic import difference, total_of
from minehunter_qt.solver.explain.diagram import Diagram, Page, Sign
from minehunter_qt.solver.explain.proof import Proof
from minehunter_qt.solver.explain.sums import Sum
from minehunter_qt.solver.logic.knowledge import Clue

TAGS = Message("Proof", "Each small tag shows how many mines its number still needs.")
_IN_DOUBT = Message("Proof", "Treat the crossed flag as an ordinary covered square.")
_MOST_OUTLINED = 3  # With more numbers the two kinds of outline tangle, and only the circled ones have any.


def sum_page(proof: Proof, terms: Sum, is_flagged: bool) -> Page:
    """The page of a plain sum. `is_flagged` means that the proof's square is safe, and has a flag."""
    explainer = _SumExplainer(proof, terms, is_flagged)
    return Page(sentences(*explainer.words()), explainer.diagram(), proof.technique.title)


def sides_of(terms: Sum) -> tuple[Sequence[Clue], Sequence[Clue]]:
    """The circled numbers, and the boxed. Where there is only one kind, they are circled."""
    return (terms.add, terms.subtract) if terms.add else (terms.subtract, ())


class _SumExplainer:
    def __init__(self, proof: Proof, terms: Sum, is_flagged: bool) -> None:
        self._proof, self._total, self._is_flagged = proof, terms.total, is_flagged
        self._circled, self._boxed = sides_of(terms)
        self._clues = [*self._circled, *self._boxed]
        self._number = proof.granted.number_at
        self._mines, self._safe = terms.decided(proof.granted)
        self._reduced = [clue for clue in self._clues if clue.need != self._number(clue.place)]

    def diagram(self) -> Diagram:
        proof, square = self._proof, self._proof.granted.grid.square
        signs = dict.fromkeys(self._mines, Sign.MINE)
        if self._is_flagged:
            signs[proof.place] = Sign.WRONG_FLAG
        elif not proof.is_mine:
            signs |= dict.fromkeys(self._safe, Sign.SAFE)
        signs |= {clue.place: Sign.CIRCLED for clue in self._circled}
        signs |= {clue.place: Sign.BOXED for clue in self._boxed}
        decided = {*self._mines, *self._safe}
        signs |= {
            place: Sign.SHADED for clue in self._clues for place in clue.squares if place not in decided
        }
        has_tags = self._reduced and not proof.is_of_one_number
        outlined = self._clues if len(self._clues) <= _MOST_OUTLINED else self._circled
        return Diagram(
            {square(place): sign for place, sign in signs.items()},
            {square(clue.place): [square(place) for place in clue.squares] for clue in outlined},
            {square(clue.place): clue.need for clue in self._clues if has_tags},
        )

    def words(self) -> list[Message]:
        lead = [_IN_DOUBT] if self._is_flagged else []
        if self._proof.is_of_one_number:
            return lead + self._of_one_number()
        return lead + self._flags_subtracted() + (self._of_count() if self._total else self._of_two_sides())

    def _flags_subtracted(self) -> list[Message]:
        """What the numbers need beyond their flags. Only one that is alone of its kind can be named."""
        if len(self._circled) > 1 or len(self._boxed) > 1:
            return [TAGS] if self._reduced else []
        words = []
        for clue in self._reduced:
            number = self._number(clue.place)
            flags = number - clue.need
            text = (
                Message(
                    "Proof",
                    "The circled {number} has %n flag(s), so it needs {sum} more.",
                    "sum: 3 − %n = 1",
                    flags,
                )
                if clue in self._circled
                else Message(
                    "Proof",
                    "The boxed {number} has %n flag(s), so it needs {sum} more.",
                    "sum: 3 − %n = 1",
                    flags,
                )
            )
            words.append(text.format(number=number, sum=difference(number, flags)))
        return words

    def _of_one_number(self) -> list[Message]:
        (clue,) = self._circled
        number = self._number(clue.place)
        if number == 0:
            return [Message("Proof", "The circled blank touches no mines."), self._so_safe()]
        if self._safe:
            return [
                Message("Proof", "The circled %n already touches %n flagged mine(s).", "", number),
                self._so_safe(),
            ]
        if number == 1:
            text = Message("Proof", "The circled 1 touches only one covered square, so that is its mine.")
        elif self._reduced:
            text = Message(
                "Proof",
                "Flags included, the circled %n touches only %n covered square(s), so all are mines.",
                "",
                number,
            )
        else:
            text = Message(
                "Proof", "The circled %n touches only %n covered square(s), so all are mines.", "", number
            )
        return [text]

    def _of_two_sides(self) -> list[Message]:
        circled, boxed = self._circled, self._boxed
        if not self._mines:
            return [self._puts(), self._covers(), self._none_left()]
        need, allowed = _need(circled), _need(boxed)
        needs = self._of(
            circled,
            Message("Proof", "The circled {number} must find %n mine(s).", "", need),
            Message("Proof", "The circled numbers must find {sum} mine(s).", "sum: 1 + 2 = %n", need),
        )
        allows = self._of(
            boxed,
            Message(
                "Proof", "The boxed {number} allows at most %n mine(s) in the shaded squares.", "", allowed
            ),
            Message(
                "Proof",
                "Together, the boxed numbers allow at most {sum} mine(s) in the shaded squares.",
                "sum: 1 + 2 = %n",
                allowed,
            ),
        )
        is_need_told = len(self._clues) == 2 and circled[0] in self._reduced
        words = [allows, self._outside()] if is_need_told else [needs, allows, self._outside()]
        if self._proof.is_mine:
            return words
        rest = Message(
            "Proof",
            "The other mines are in the shaded squares, and complete the boxed number(s).",
            "",
            len(boxed),
        )
        return [*words, rest, self._none_left()]

    def _covers(self) -> Message:
        need = _need(self._boxed)
        return self._of(
            self._boxed,
            Message(
                "Proof",
                "The boxed {number} touches every shaded square, and needs just %n mine(s).",
                "",
                need,
            ),
            Message(
                "Proof",
                "Together, the boxed numbers touch every shaded square, and need just {sum} mine(s).",
                "sum: 1 + 2 = %n",
                need,
            ),
        )

    def _outside(self) -> Message:
        if (count := len(self._mines)) == 1:
            one = Message(
                "Proof",
                "That leaves {rest} for the circled {number}'s one unshaded square: a mine.",
                "rest: 3 − 2 = 1",
            )
            several = Message(
                "Proof",
                "That leaves {rest} for the circled numbers' one unshaded square: a mine.",
                "rest: 3 − 2 = 1",
            )
        else:
            one = Message(
                "Proof",
                "That leaves {rest} for the circled {number}'s %n unshaded square(s): all mines.",
                "two or more; rest: 3 − 1 = %n",
                count,
            )
            several = Message(
                "Proof",
                "That leaves {rest} for the circled numbers' %n unshaded square(s): all mines.",
                "two or more; rest: 3 − 1 = %n",
                count,
            )
        text = self._of(self._circled, one, several)
        return text.format(**text.values, rest=difference(_need(self._circled), _need(self._boxed)))

    def _of_count(self) -> list[Message]:
        left, need = self._proof.granted.mines_left, _need(self._circled)
        count = Message("Proof", "The whole board has only %n mine(s) left to find.", "", left)
        if self._total < 0 and not self._circled:
            return [Message("Proof", "Every mine has its flag, and none is left to find."), self._so_safe()]
        if self._total < 0:
            return [count, self._puts(), self._none_left()]
        count = Message("Proof", "The whole board still has %n mine(s) to find.", "", left)
        if not self._circled:
            return [count, Message("Proof", "Only as many covered squares are left, so each is a mine.")]
        allows = self._of(
            self._circled,
            Message("Proof", "The circled {number} allows only %n mine(s) in the shaded squares.", "", need),
            Message(
                "Proof",
                "The circled numbers allow only {sum} mine(s) in the shaded squares.",
                "sum: 1 + 2 = %n",
                need,
            ),
        )
        if len(self._mines) == 1:
            outside = Message(
                "Proof",
                "That leaves {rest} for the board's one other covered square: a mine.",
                "rest: 3 − 2 = 1",
            )
        else:
            outside = Message(
                "Proof",
                "That leaves {rest} for the board's %n other covered square(s): all mines.",
                "two or more; rest: 3 − 1 = %n",
                len(self._mines),
            )
        return [count, allows, outside.format(rest=difference(left, need))]

    def _puts(self) -> Message:
        need = _need(self._circled)
        return self._of(
            self._circled,
            Message("Proof", "The circled {number} puts %n mine(s) in the shaded squares.", "", need),
            Message(
                "Proof",
                "The circled numbers put {sum} mine(s) in the shaded squares.",
                "sum: 1 + 2 = %n",
                need,
            ),
        )

    def _so_safe(self) -> Message:
        if self._is_flagged:
            return Message("Proof", "So there is no mine under the crossed flag.")
        if len(self._safe) == 1:
            return Message("Proof", "So the ticked square is safe.")
        return Message("Proof", "So the %n ticked square(s) are safe.", "two or more", len(self._safe))

    def _none_left(self) -> Message:
        if self._is_flagged:
            return Message("Proof", "That leaves no mine under the crossed flag.")
        if len(self._safe) == 1:
            return Message("Proof", "That leaves none for the ticked square: it is safe.")
        return Message(
            "Proof", "That leaves none for the %n ticked square(s): all safe.", "two or more", len(self._safe)
        )

    def _of(self, clues: Sequence[Clue], one: Message, several: Message) -> Message:
        needs = total_of([clue.need for clue in clues])
        return (one if len(clues) == 1 else several).format(number=self._number(clues[0].place), sum=needs)


def _need(clues: Sequence[Clue]) -> int:
    return sum(clue.need for clue in clues)
