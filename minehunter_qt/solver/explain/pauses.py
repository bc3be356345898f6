"""A game's longest pauses, and what held the player up in each."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from enum import Enum, auto
from heapq import nlargest
from typing import NamedTuple

from minehunter_qt.engine.cancelling import Cancelled, stop_if
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import Message, sentences
from minehunter_qt.engine.moves import Action, opened_by
from minehunter_qt.engine.timeline import Timeline, Wait
from minehunter_qt.engine.trail import square_under
from minehunter_qt.solver.explain.diagram import Diagram, Explanation, Page, Sign
from minehunter_qt.solver.explain.pages import where_to_look
from minehunter_qt.solver.explain.way import Way, decided_by, easiest_way, hardest_step
from minehunter_qt.solver.explain.way_pages import way_pages, with_settled
from minehunter_qt.solver.logic.budget import Budget, TooComplexError
from minehunter_qt.solver.logic.census import certain_in
from minehunter_qt.solver.logic.grid import NEAR
from minehunter_qt.solver.logic.knowledge import Knowledge, flags_of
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
    Cause.GUESSING: Message("Pauses", "Weighing a guess"),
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


class _Thought(NamedTuple):
    """What the player knew before a move at `square`, and the way to it if one number was not enough."""

    square: Square
    known: Knowledge
    way: Way
    is_guess: bool


def longest_pauses(timeline: Timeline, cancelled: Cancelled) -> list[Pause]:
    """The longest pauses, in that order. One that Undo ended was no search for a move."""
    waits = (wait for wait in timeline.waits if timeline.moves[wait.step].square is not None)
    waits = (wait for wait in waits if timeline.positions[wait.step].opened)
    longest = nlargest(MOST_PAUSES, waits, key=lambda wait: wait.length_ms)
    thoughts = dict(_thoughts(timeline, {wait.step for wait in longest}, cancelled))
    return [_pause(timeline, wait, thoughts.get(wait.step), Budget(cancelled)) for wait in longest]


def _thoughts(
    timeline: Timeline, steps: Collection[int], cancelled: Cancelled
) -> Iterator[tuple[int, _Thought]]:
    """Follow the game to those steps. A deduction is paid for once, and stays known, flag or none."""
    mines = safe = 0
    for step, move in enumerate(timeline.moves[: max(steps, default=-1) + 1]):
        stop_if(cancelled)
        position, is_flag = timeline.positions[step], move.action is Action.FLAG
        if move.action is Action.UNDO:
            mines = safe = 0
        if move.square is None or timeline.positions[step + 1] is position:
            continue
        known, budget = Knowledge.of(position).given(mines=mines, safe=safe), Budget(cancelled)
        played = known.grid.mask_of([move.square] if is_flag else opened_by(position, move))
        if not (played & known.unknown or step in steps):
            continue
        with suppress(TooComplexError):
            known, way = known.settled(budget), Way()
            certain = certain_in(known, budget) if played & known.unknown else known
            proven, after = certain.mines if is_flag else certain.safe, known
            while targets := played & proven & after.unknown:
                way += easiest_way(after, certain, targets, budget)
                after = after.learning(decided_by(*way), certain)
            mines, safe = after.mines, after.safe
            if step in steps:
                yield step, _Thought(move.square, known, way, bool(played & ~proven))


def _pause(timeline: Timeline, wait: Wait, thought: _Thought | None, budget: Budget) -> Pause:
    place, looked_ms = _looked_at(timeline, wait)
    if thought and thought.is_guess and place.distance(thought.square) > NEAR:
        place, looked_ms = thought.square, wait.start_ms + wait.length_ms  # The guess was what it led to.
    with suppress(TooComplexError):
        if thought:
            flags = flags_of(timeline.positions[wait.step])
            return Pause(wait, place, looked_ms, *_explained(thought, place, flags, budget))
    return Pause(wait, place, looked_ms, *_plain(Cause.TOO_COMPLEX))


def _explained(
    thought: _Thought, place: Square, flags: int, budget: Budget
) -> tuple[Cause, Technique | None, Explanation]:
    (square, known, way, is_guess), grid, cause = thought, thought.known.grid, Cause.NEEDED
    if not way:
        near = grid.within(grid.place(place), NEAR)
        # One square at the edge of that view is no place of its own.
        is_done = (known.unknown & near).bit_count() < 2
        if not is_guess and (is_done or known.safe & near or square.distance(place) <= NEAR):
            return _plain(Cause.SEARCHING)
        certain = certain_in(known, budget)
        # One more mine would not have spared a guess.
        targets = near & known.unknown & (certain.safe if is_guess else ~certain.unknown)
        if not targets or known.safe & near:
            uncertain = grid.squares(near & certain.unknown)
            return _plain(Cause.GUESSING, uncertain) if uncertain else _plain(Cause.SEARCHING)
        way, cause = easiest_way(known, certain, targets, budget, grid.place(place)), Cause.MISSED
    proof = hardest_step(way)
    first = Page(sentences(_WORDS[cause], proof.technique.idea), where_to_look(proof).diagram)
    pages = (with_settled(first, [proof], flags), *way_pages(way, flags))
    return cause, proof.technique, Explanation(pages, Message("Pauses", "What there was to see"))


def _plain(cause: Cause, shaded: Collection[Square] = ()) -> tuple[Cause, None, Explanation]:
    return cause, None, Explanation((Page(_WORDS[cause], Diagram(dict.fromkeys(shaded, Sign.SHADED))),))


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
