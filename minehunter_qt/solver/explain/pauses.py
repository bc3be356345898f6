"""A game's longest pauses, and what held the player up in each."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from heapq import nlargest
from typing import NamedTuple

from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import Message, sentences
from minehunter_qt.engine.timeline import Timeline, Wait
from minehunter_qt.engine.trail import square_under
from minehunter_qt.solver.explain.diagram import Diagram, Explanation, Page, Sign
from minehunter_qt.solver.explain.pages import where_to_look
from minehunter_qt.solver.explain.thoughts import Thought, thoughts
from minehunter_qt.solver.explain.way import Way, easiest_way, hardest_step
from minehunter_qt.solver.explain.way_pages import way_pages, with_settled
from minehunter_qt.solver.logic.budget import Budget, TooComplexError
from minehunter_qt.solver.logic.census import certain_in
from minehunter_qt.solver.logic.grid import NEAR
from minehunter_qt.solver.logic.knowledge import flags_of
from minehunter_qt.solver.logic.techniques import Technique

MOST_PAUSES = 5
_AIMING_MS = 250  # The end of a pause goes on reaching a move that is already found.


class Cause(Enum):
    """What a pause went to."""

    NEEDED = auto()  # a technique that the next move used
    MISSED = auto()  # a technique that would have decided the place where the player was looking
    SEARCHING = auto()
    GUESSING = auto()
    TOO_COMPLEX = auto()


_CAPTIONS = {
    Cause.NEEDED: Message("Pauses", "Needed: “{technique}”"),
    Cause.MISSED: Message("Pauses", "Missed: “{technique}”", "it would have helped, but the player moved on"),
    Cause.SEARCHING: Message("Pauses", "Searching for the next move"),
    Cause.GUESSING: Message("Pauses", "Nothing was certain nearby"),
    Cause.TOO_COMPLEX: Message("Pauses", "Too complex to tell"),
}
_WORDS = {
    Cause.NEEDED: Message("Pauses", "The next move needed the highlighted numbers."),
    Cause.MISSED: Message(
        "Pauses", "The highlighted numbers, near the pointer, could have decided a square."
    ),
    Cause.SEARCHING: Message(
        "Pauses", "Nothing hard was left near the pointer: the time went on finding a move."
    ),
    Cause.GUESSING: Message("Pauses", "Nothing was certain about the shaded squares, near the pointer."),
    Cause.TOO_COMPLEX: TooComplexError().message,
}


class Pause(NamedTuple):
    """A wait, the `place` where the player was looking from `looked_ms`, and what there was to see."""

    wait: Wait
    place: Square
    looked_ms: int
    cause: Cause
    technique: Technique | None
    explanation: Explanation

    @property
    def caption(self) -> Message:
        return _CAPTIONS[self.cause].format(technique=self.technique and self.technique.title)


class Reading(NamedTuple):
    """The cause of a pause, the `way` of any technique, and the `uncertain` squares of a guess."""

    place: Square
    looked_ms: int
    cause: Cause
    way: Way = ()
    uncertain: Collection[Square] = ()


def longest_pauses(timeline: Timeline, cancelled: Cancelled) -> list[Pause]:
    """The longest pauses, in that order. One that Undo ended was no search for a move."""
    waits = (wait for wait in timeline.waits if timeline.moves[wait.step].square is not None)
    waits = (wait for wait in waits if timeline.positions[wait.step].opened)
    return pauses_of(timeline, nlargest(MOST_PAUSES, waits, key=lambda wait: wait.length_ms), cancelled)


def pauses_of(timeline: Timeline, waits: Collection[Wait], cancelled: Cancelled) -> list[Pause]:
    found = dict(thoughts(timeline, {wait.step for wait in waits}, cancelled))
    return [_pause(timeline, wait, found.get(wait.step), Budget(cancelled)) for wait in waits]


def cause_of(timeline: Timeline, wait: Wait, thought: Thought, budget: Budget) -> Reading:
    """Raises TooComplexError."""
    (square, _, known, way, is_guess), grid = thought, thought.known.grid
    place, looked_ms = _looked_at(timeline, wait)
    if is_guess and place.distance(square) > NEAR:
        place, looked_ms = square, wait.start_ms + wait.length_ms  # The guess was what it led to.
    reading = partial(Reading, place, looked_ms)
    if way:
        return reading(Cause.NEEDED, way)
    if not is_guess and (thought.is_plain_at(place) or square.distance(place) <= NEAR):
        return reading(Cause.SEARCHING)
    certain, near = certain_in(known, budget), grid.within(grid.place(place), NEAR)
    # One more mine would not have spared a guess.
    targets = near & known.unknown & (certain.safe if is_guess else ~certain.unknown)
    if not targets or known.safe & near:
        uncertain = grid.squares(near & certain.unknown)
        return reading(Cause.GUESSING, (), uncertain) if uncertain else reading(Cause.SEARCHING)
    return reading(Cause.MISSED, easiest_way(known, certain, targets, budget, grid.place(place)))


def _pause(timeline: Timeline, wait: Wait, thought: Thought | None, budget: Budget) -> Pause:
    reading = Reading(*_looked_at(timeline, wait), Cause.TOO_COMPLEX)
    with suppress(TooComplexError):
        if thought:
            reading = cause_of(timeline, wait, thought, budget)
    place, looked_ms, cause, way, uncertain = reading
    if not way:
        page = Page(_WORDS[cause], Diagram(dict.fromkeys(uncertain, Sign.SHADED)))
        return Pause(wait, place, looked_ms, cause, None, Explanation((page,)))
    proof, flags = hardest_step(way), flags_of(timeline.positions[wait.step])
    first = Page(sentences(_WORDS[cause], proof.technique.idea), where_to_look(proof).diagram)
    pages = (with_settled(first, [proof], flags), *way_pages(way, flags))
    told = Explanation(pages, Message("Pauses", "What there was to see"))
    return Pause(wait, place, looked_ms, cause, proof.technique, told)


def _looked_at(timeline: Timeline, wait: Wait) -> tuple[Square, int]:
    """Where the pointer waited longest, and when it came there; or else the last move, and its time."""
    trail, level = timeline.record.trail, timeline.record.header.level
    start_ms, end_ms = wait.start_ms, wait.start_ms + wait.length_ms
    samples = range(max(trail.count_at(start_ms) - 1, 0), trail.count_at(end_ms))
    squares = [square_under(trail.xs[at], trail.ys[at], trail.side, level) for at in samples]
    found_ms = max(end_ms - _AIMING_MS, start_ms)
    times_ms = [*(min(max(trail.times_ms[at], start_ms), found_ms) for at in samples), found_ms]
    stays: Counter[Square] = Counter()
    # A pointer that did not make the next move lay idle, beside a player at the keys.
    if squares and squares[-1] == timeline.moves[wait.step].square:
        for index, square in enumerate(squares):
            if square is not None:
                stays[square] += times_ms[index + 1] - times_ms[index]
    if not stays:
        return next(move.square for move in reversed(timeline.moves[: wait.step]) if move.square), start_ms
    place = max(stays, key=lambda at: 2 * stays[at] + sum(stays[each] for each in level.neighbours(at)))
    return place, times_ms[squares.index(place)]
