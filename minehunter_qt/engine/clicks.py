"""Counts clicks as the community does. A key or a tap counts as the click that would make its move."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from minehunter_qt.engine.controls import Button
from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.trail import OFF_BOARD, Sample, Trail, centre_of

SAMPLES_A_MOVE = 2


class Click(Enum):
    """A kind of click. Its value is the sum of the buttons that it takes."""

    LEFT = int(Button.LEFT)
    RIGHT = int(Button.RIGHT)
    CHORD = Button.LEFT + Button.RIGHT


CLICK_OF = {
    Action.OPEN: Click.LEFT,
    Action.LEFT_MISS: Click.LEFT,
    Action.FLAG: Click.RIGHT,
    Action.QUESTION: Click.RIGHT,
    Action.CLEAR: Click.RIGHT,
    Action.RIGHT_MISS: Click.RIGHT,
    Action.EXAMINE: Click.CHORD,
    Action.FLAG_AROUND: Click.CHORD,
}


class Clicks(NamedTuple):
    """How many there were of each kind, wasted or not."""

    left: int = 0
    right: int = 0
    chord: int = 0

    @classmethod
    def of(cls, counts: Counter[Click | None]) -> Clicks:
        return cls(counts[Click.LEFT], counts[Click.RIGHT], counts[Click.CHORD])


def first_counted(moves: Sequence[Move]) -> int:
    """The step from which clicks count. Before the start they do only while there are flags to show for them.

    A last flag that becomes a '?' does not begin the count again: the community's RAWVF reader counts on.
    """
    first = 0
    flags: set[Square | None] = set()
    for step, (action, square, _) in enumerate(moves):
        if action is Action.OPEN and square not in flags:
            return first if flags else step
        if action is Action.CLEAR and flags == {square}:
            first = step
        if action is Action.FLAG:
            flags.add(square)
        elif action in (Action.CLEAR, Action.QUESTION):
            flags.discard(square)
        if step == first and not flags:
            first += 1
    return first if flags else len(moves)


def count_clicks(moves: Sequence[Move]) -> Clicks:
    return Clicks.of(Counter(CLICK_OF.get(move.action) for move in moves[first_counted(moves) :]))


def mines_flagged(moves: Sequence[Move], layout: Layout | None) -> int:
    """How many mines were ever flagged. A game with none is a no-flag game."""
    if layout is None:
        return 0
    flagged: set[Square | None] = set()
    for action, square, _ in moves[first_counted(moves) :]:
        if action is Action.FLAG:
            flagged.add(square)
        elif action is Action.FLAG_AROUND and square:
            flagged.update(layout.level.neighbours(square))
    return len(layout.mines & flagged)


def trail_of_moves(moves: Sequence[Move]) -> Trail:
    """A trail for a game that has none: a press and a release at the centre of each move's square."""
    samples, place = [], OFF_BOARD
    for action, square, time_ms in moves:
        if click := CLICK_OF.get(action):
            place = centre_of(square) if square else OFF_BOARD
        samples += [Sample(time_ms, *place, click.value if click else 0), Sample(time_ms, *place)]
    return Trail.of(samples)
