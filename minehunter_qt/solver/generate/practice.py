"""Endless puzzles for one technique, cut from small games that are played until they need it."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from minehunter_qt.engine.cancelling import Cancelled, never
from minehunter_qt.engine.layout import deal
from minehunter_qt.engine.levels import Level, Square
from minehunter_qt.engine.position import Position
from minehunter_qt.solver.explain.climb import Climb, lowest_rung, rungs_to_the_end
from minehunter_qt.solver.explain.proof import SHORT, Proof, simplest_proof
from minehunter_qt.solver.generate.puzzle import LARGEST_SIDE, Puzzle, crop
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.census import certain_in
from minehunter_qt.solver.logic.knowledge import Knowledge
from minehunter_qt.solver.logic.skills import ONE_NUMBER
from minehunter_qt.solver.logic.techniques import Technique

# As dense as Expert, and small enough that any proof fits in a puzzle.
_LEVEL = Level(LARGEST_SIDE, LARGEST_SIDE, 17)
_MOST_TO_MARK = 10
_SPARSE = Level(LARGEST_SIDE, LARGEST_SIDE, 11)
_GENTLE_NUMBERS = (1, 1, 2, 2, 3)


def make_puzzle(
    technique: Technique, random: Random, cancelled: Cancelled = never, *, place: int | None = None
) -> Puzzle:
    """A puzzle that cannot be begun by an easier technique, and needs no harder one.

    With its `place` in a lesson, from 0, one of the first few on one number is kept gentle.
    """
    gentle = place if place is not None and place < len(_GENTLE_NUMBERS) and technique in ONE_NUMBER else None
    level, knows_total = _LEVEL if gentle is None else _SPARSE, technique.rung >= Technique.MINE_COUNT.rung
    while True:
        with Budget(cancelled).attempt(1) as budget:
            game = play_through(level, random, budget, knows_total=knows_total)
            positions = [known for known, climb in game if climb and climb.technique is technique]
            random.shuffle(positions)
            for known in positions:
                puzzle = crop((_first_proof(known, technique, budget),), budget)
                if (
                    puzzle
                    and (gentle is None or _is_gentle(puzzle, gentle, budget))
                    and _teaches(puzzle, technique, budget)
                ):
                    return puzzle


def play_through(
    level: Level, random: Random, budget: Budget, *, knows_total: bool
) -> Iterator[tuple[Knowledge, Climb | None]]:
    """Each position of a random game, with its lowest rung. With none it guesses, and is always lucky."""
    known = Knowledge.of(Position.covered(level), knows_total=knows_total)
    grid, first = known.grid, Square(random.randrange(level.rows), random.randrange(level.columns))
    mines = grid.mask_of(deal(level, first, random).mines)
    numbers, known = grid.around(mines), known.given(safe=grid.mask_of([first]))
    while (known := _spread(known, numbers)).covered != mines:
        yield known, (climb := lowest_rung(known, budget))
        if climb:
            known = climb.after
        else:
            known = known.given(safe=grid.mask([random.choice(grid.places(known.unknown & ~mines))]))


def _is_gentle(puzzle: Puzzle, place: int, budget: Budget) -> bool:
    """Whether it suits that place in a lesson: the deciding numbers grow, and flags come slowly."""
    known, marks = puzzle.knowledge(puzzle.position), len(puzzle.safe | puzzle.mined)
    deciding = [clue for clue in known.clues(budget) if clue.need in (0, len(clue.squares))]
    number = max((known.number_at(clue.place) for clue in deciding), default=0)
    most_flags = number * bool(puzzle.safe) + place // 3
    return number == _GENTLE_NUMBERS[place] and marks <= place + 1 and puzzle.position.flags <= most_flags


def _spread(known: Knowledge, numbers: int) -> Knowledge:
    """Open what is safe, and all around each blank, as a game would."""
    while known.safe:
        known = known.opening_safe(numbers)
        blanks = known.numbered & known.grid.at_least(0, known.numbers)
        known = known.given(safe=known.grid.touching(blanks))
    return known


def _first_proof(known: Knowledge, technique: Technique, budget: Budget) -> Proof:
    certain = certain_in(known, budget)
    targets = known.plain()[0] if technique is Technique.ALL_MINES else known.unknown ^ certain.unknown
    return simplest_proof(known, certain, targets, budget)


def _teaches(puzzle: Puzzle, technique: Technique, budget: Budget) -> bool:
    known = puzzle.knowledge(puzzle.position)
    if len(puzzle.safe | puzzle.mined) > _MOST_TO_MARK:
        return False
    rungs = [each.rung for each in rungs_to_the_end(known, budget)]
    if not rungs or not rungs[0] == max(rungs) == technique.rung:
        return False
    if technique is Technique.CASES:
        return True
    if known.knows_total and certain_in(known._replace(knows_total=False), budget).unknown != known.unknown:
        return False
    terms = _first_proof(known, technique, budget).sum
    return terms is not None and terms.is_plain and 0 < len(terms.clues) <= SHORT
