"""The easiest next deduction: one clue, then two, then a longer chain or the mine count."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from minehunter_qt.engine.messages import Message
from minehunter_qt.solver import reasons
from minehunter_qt.solver.budget import Budget
from minehunter_qt.solver.grid import only
from minehunter_qt.solver.knowledge import Clue, Knowledge
from minehunter_qt.solver.pairs import Pair, pairs
from minehunter_qt.solver.proof import prove

_MOST_PROOFS = 12


class Step(NamedTuple):
    """One deduction: what a square is, the clues that show it, and the reason in words."""

    place: int
    is_mine: bool
    clues: list[int]
    message: Message


def easiest_step(granted: Knowledge, certain: Knowledge, budget: Budget) -> Step | None:
    """A square that is decided in `certain` but not in `granted`, explained from `granted` alone."""
    if granted.unknown == certain.unknown:
        return None
    clues = granted.clues(budget)
    return (
        _from_one_clue(granted, certain, clues)
        or _from_two_clues(granted, clues, budget)
        or _from_many_clues(granted, certain, budget)
    )


def _from_one_clue(granted: Knowledge, certain: Knowledge, clues: list[Clue]) -> Step | None:
    grid = granted.grid
    numbers = grid.unpack(granted.numbers)
    for place, need, squares in clues:
        if need == 0:
            return Step(squares[0], False, [place], reasons.satisfied(numbers[place]))

    # A player who flags little has many plain mines. Tell first of one that leads to a safe square.
    useful = grid.unpack(grid.around(granted.heeded & grid.touching(certain.safe)))
    mines = [
        (not useful[square], numbers[place], square, place)
        for place, need, squares in clues
        if need == len(squares)
        for square in squares
    ]
    if not mines:
        return None
    _, number, square, place = min(mines)
    return Step(square, True, [place], reasons.no_room(number))


def _from_two_clues(granted: Knowledge, clues: list[Clue], budget: Budget) -> Step | None:
    found = {(pair.low.place, pair.high.place): pair for pair in pairs(clues, budget)}
    if not found:
        return None
    numbers, stride = granted.grid.unpack(granted.numbers), granted.grid.stride
    if step := next(_long_patterns(found, numbers, stride), None):
        return step

    pair = min(found.values(), key=lambda pair: (not _name(pair, stride), pair.high.need, not pair.safe))
    low, high = numbers[pair.low.place], numbers[pair.high.place]
    reduced = _is_reduced([pair.low, pair.high], numbers)
    # With squares of both kinds, the mine is the easier to see, and the safe ones follow from it.
    if pair.mines:
        square, reason = pair.mines[0], reasons.pair_mine(high, low, pair.low.need, reduced)
    else:
        square, reason = pair.safe[0], reasons.pair_safe(low, high, pair.low.need, reduced)
    message = reasons.pattern(_name(pair, stride), reduced, reason)
    return Step(square, bool(pair.mines), [pair.low.place, pair.high.place], message)


def _name(pair: Pair, stride: int) -> str | None:
    side_by_side = abs(pair.high.place - pair.low.place) in (1, stride)
    return f"1-{pair.high.need}" if side_by_side and pair.low.need == 1 and pair.high.need <= 2 else None


def _is_reduced(clues: list[Clue], numbers: bytes) -> bool:
    return any(clue.need != numbers[clue.place] for clue in clues)


def _long_patterns(found: dict[tuple[int, int], Pair], numbers: bytes, stride: int) -> Iterator[Step]:
    """1-2-1 and 1-2-2-1: a 1-2 from each end of a line of numbers, along one wall."""
    on_wall = {
        key: pair for key, pair in found.items() if _name(pair, stride) == "1-2" and _faces_a_wall(pair)
    }
    for (one, two), pair in on_wall.items():
        along = two - one
        if other := on_wall.get((two + along, two)):
            line = [pair.low, pair.high, other.low]
            message = reasons.pattern("1-2-1", _is_reduced(line, numbers), reasons.one_two_one())
            yield Step(pair.high.squares[1], False, [clue.place for clue in line], message)
        other = on_wall.get((two + 2 * along, two + along))
        if other and pair.mines[0] in other.high.squares:
            line = [pair.low, pair.high, other.high, other.low]
            message = reasons.pattern("1-2-2-1", _is_reduced(line, numbers), reasons.one_two_two_one())
            yield Step(pair.mines[0], True, [clue.place for clue in line], message)


def _faces_a_wall(pair: Pair) -> bool:
    """Whether the higher clue's squares are three in a line that runs the same way as the pair."""
    along, first = abs(pair.high.place - pair.low.place), pair.high.squares[0]
    return pair.high.squares == [first, first + along, first + 2 * along]


def _from_many_clues(granted: Knowledge, certain: Knowledge, budget: Budget) -> Step:
    grid = granted.grid
    frontier = grid.touching(granted.heeded)
    mines = certain.mines & granted.unknown
    candidates = [
        (place, is_mine)
        for mask, is_mine in [(certain.safe, False), (mines, True)]
        # The squares that touch no clue are all alike, so one stands for them.
        for place in grid.places(mask & ~frontier)[:1] + grid.places(mask & frontier)[:_MOST_PROOFS]
    ]
    proofs = [(prove(granted, place, is_mine, budget), place, is_mine) for place, is_mine in candidates]
    proof, place, is_mine = min(proofs, key=lambda each: (each[0].counts_mines, len(each[0].clues)))
    if proof.counts_mines:
        beside_clue = bool(grid.touching(only(place)) & grid.mask(proof.clues))
        return Step(place, is_mine, proof.clues, reasons.count(is_mine, len(proof.clues), beside_clue))
    return Step(place, is_mine, proof.clues, reasons.chain(is_mine))
