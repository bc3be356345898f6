"""Puzzles that one square answers: three kinds on guessing, and one on finding the next move."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from minehunter_qt.engine.cancelling import Cancelled, never
from minehunter_qt.engine.levels import Level, Square
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.position import Position
from minehunter_qt.solver.explain.diagram import Diagram, Page
from minehunter_qt.solver.explain.hints import Hint, HintKind, sealed_hint
from minehunter_qt.solver.explain.judge import judge
from minehunter_qt.solver.explain.proof import simplest_proof
from minehunter_qt.solver.generate.practice import play_through
from minehunter_qt.solver.generate.puzzle import view_of
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.census import Census, census, certain_in
from minehunter_qt.solver.logic.frontier import stretches
from minehunter_qt.solver.logic.guess import best_guess
from minehunter_qt.solver.logic.knowledge import Knowledge
from minehunter_qt.solver.logic.odds import percent_label, percent_words
from minehunter_qt.solver.logic.sealed import MOST_SEALED, sealed_group
from minehunter_qt.solver.logic.techniques import Technique

_SMALL, _WIDE = Level(6, 6, 12), Level(12, 12, 28)
# A right answer is within five points of the safest, as a good guess is, and a wrong one is ten beyond it.
_AS_GOOD, _CLEARLY_WORSE = 0.05, 0.10
_MOST_TO_COUNT, _MOST_WAYS = 8, 6
_MOST_TO_FIND, _FEWEST_TO_SEARCH = 2, 18

_SAFEST = Message("Picks", "Nothing is certain. Open the square with the lowest risk.")
_RISKIER = Message("Picks", "Wrong: another square is safer")


class Pick(NamedTuple):
    """A whole board, whose flags are right. Opening any of its `answers` solves it, as `hint` explains."""

    position: Position
    question: Message
    task: Message
    answers: frozenset[Square]
    hint: Hint
    when_wrong: Message


# It makes a puzzle of a position in which all that is certain has been played, if that one suits.
Question = Callable[[Knowledge, Budget], Pick | None]


def fifty_fifty(known: Knowledge, budget: Budget) -> Pick | None:
    """One true 50/50, and another pair of squares that only looks like one."""
    pairs = {tuple(clue.squares) for clue in known.clues(budget) if (clue.need, len(clue.squares)) == (1, 2)}
    # In a small remainder every square is sealed.
    if len(pairs) < 2 or known.unknown.bit_count() <= MOST_SEALED:
        return None
    counted, grid = census(known, budget), known.grid
    even = [place for place, _ in pairs if counted.chance(place) == 0.5]
    if not any(sealed_group(counted, [place], budget) for place in even):
        return None
    sealed = sorted(place for place in counted.frontier if sealed_group(counted, [place], budget))
    if tuple(sealed) not in pairs or not (hint := sealed_hint(sealed[0], counted, known.mines, budget)):
        return None
    return Pick(
        _position(known),
        Message("Picks", "Which is the true 50/50?"),
        Message("Picks", "No later move can decide one pair of squares. Open either of the two."),
        frozenset(map(grid.square, sealed)),
        hint,
        Message("Picks", "Wrong: later moves may tell more about that square"),
    )


def by_the_count(known: Knowledge, budget: Budget) -> Pick | None:
    """The numbers hold a fixed share of the mines, so the rest give the risk of the other squares."""
    parts, counted, away = stretches(known, budget), census(known, budget), known.untouched.bit_count()
    if away < 3 or any(len(part.layouts) > 1 or sum(part.layouts.values()) > 3 for part in parts):
        return None
    held = sum(min(part.layouts) for part in parts)
    words = Message(
        "Picks",
        "Of the %n mine(s) left, the numbers account for {held}. The rest lie in the {away} squares "
        "that touch no number, so each of those has a risk of {risk}.",
        "two or more",
        known.mines_left,
    ).format(held=held, away=away, risk=percent_words(counted.interior))
    return _safest(counted, Message("Picks", "Count the mines: where is it safest?"), words, budget)


def by_the_ways(known: Knowledge, budget: Budget) -> Pick | None:
    """The mines beside the numbers can lie in a few ways, which are all as likely."""
    parts, counted = stretches(known, budget), census(known, budget)
    if len(parts) != 1 or len(parts[0].layouts) > 1:
        return None
    ways, least = sum(parts[0].layouts.values()), min(counted.frontier.values())
    if ways > _MOST_WAYS or (known.untouched and counted.interior - least < _CLEARLY_WORSE):
        return None
    words = Message(
        "Picks",
        "The mines beside the numbers can lie in %n way(s). Square A has a mine in only {times} of them.",
        "two or more",
        ways,
    ).format(times=round(least * ways))
    return _safest(counted, Message("Picks", "Which square is safest?"), words, budget)


GUESSES: Sequence[Question] = (fifty_fifty, by_the_count, by_the_ways)


def make_guess(question: Question, random: Random, cancelled: Cancelled = never) -> Pick:
    while True:
        with Budget(cancelled).attempt(1) as budget:
            for known, climb in play_through(_SMALL, random, budget, knows_total=True):
                if climb is None and (pick := question(known, budget)):
                    return pick


def make_search(random: Random, cancelled: Cancelled = never) -> Pick:
    """A long edge, on which one number at a time shows only a square or two."""
    while True:
        with Budget(cancelled).attempt(1) as budget:
            for known, climb in play_through(_WIDE, random, budget, knows_total=True):
                if not (climb and climb.technique is Technique.ALL_SAFE):
                    continue
                edge, plain = (known.unknown ^ known.untouched).bit_count(), climb.after.safe
                if edge >= _FEWEST_TO_SEARCH and plain.bit_count() <= _MOST_TO_FIND:
                    certain = certain_in(known, budget)
                    return Pick(
                        _position(known),
                        Message("Picks", "Where is the next move?"),
                        Message("Picks", "The flags are right. Open any square that is certainly safe."),
                        frozenset(known.grid.squares(certain.safe)),
                        Hint.of(simplest_proof(known, certain, plain, budget), known.mines),
                        Message("Picks", "Wrong: that square is not certainly safe"),
                    )


def _safest(counted: Census, question: Message, words: Message, budget: Budget) -> Pick | None:
    """The puzzle, if its answer is clear, and the hint and the verdicts agree with it."""
    known, chances, least = counted.known, counted.chances(), counted.lowest_risk()
    grid, answers = known.grid, [place for place, chance in chances.items() if chance - least <= _AS_GOOD]
    wrong = [place for place, chance in chances.items() if chance - least >= _CLEARLY_WORSE]
    if not (
        wrong and len(answers) + len(wrong) == len(chances) and 0 < len(counted.frontier) <= _MOST_TO_COUNT
    ):
        return None
    if (best := best_guess(counted, budget)) not in answers or chances[best] != least:
        return None
    position = _position(known)
    for place in {*counted.frontier, best, *grid.places(known.untouched)[:1]}:
        verdict = judge(position, Move(Action.OPEN, grid.square(place)), budget)
        if verdict is None or verdict.is_mistake == (place in answers):  # as a true 50/50 would be
            return None
    diagram = Diagram(
        letters={grid.square(best): "A"} if best in counted.frontier else {},
        risks={grid.square(place): percent_label(chance) for place, chance in chances.items()},
    )
    hint = Hint(HintKind.GUESS, grid.square(best), least, (Page(words, diagram),))
    return Pick(position, question, _SAFEST, frozenset(map(grid.square, answers)), hint, _RISKIER)


def _position(known: Knowledge) -> Position:
    return Position.from_text(view_of(known, range(known.grid.rows), range(known.grid.columns)), known.total)
