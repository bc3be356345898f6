"""The easiest way to a certain square: as many easy steps as it takes, before a single harder one."""

from __future__ import annotations

from math import dist
from typing import NamedTuple

from minehunter_qt.solver.explain.climb import by_one_number, by_two_numbers
from minehunter_qt.solver.explain.proof import Proof, simplest_proof
from minehunter_qt.solver.explain.sums import Sum
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.grid import only
from minehunter_qt.solver.logic.knowledge import Knowledge
from minehunter_qt.solver.logic.techniques import Technique

# Proofs in order. Each is granted what those before it found, and the last is of the square that was sought.
Way = tuple[Proof, ...]


class _Round(NamedTuple):
    """All that one rung `decided` at once, anywhere on the board. Above two numbers that is one `proof`."""

    known: Knowledge
    technique: Technique
    decided: int
    proof: Proof | None = None


def easiest_way(
    granted: Knowledge, certain: Knowledge, targets: int, budget: Budget, near: int | None = None
) -> Way:
    """The way to any of the `targets`, which `certain` decides: of equals, the one by `near`.

    It climbs the ladder until one is decided, and then keeps only the steps that led there.
    """
    rounds, known, grid = [], granted, granted.grid
    while not targets & (known.unknown ^ granted.unknown):
        rounds.append(last := _next_round(known, certain, targets, budget, near))
        known = known.given(mines=last.decided & certain.mines, safe=last.decided & certain.safe)
    places = grid.places(targets & last.decided)
    needed = only(min(places, key=lambda at: 0 if near is None else dist(grid.square(at), grid.square(near))))
    way: list[Proof] = []
    for each in reversed(rounds):
        while wanted := needed & each.decided:
            # A page that proves a safe square shows the sum's mines too.
            place = grid.places(wanted & certain.safe or wanted)[0]
            way.append(proof := _proof_in(each, place, granted, certain, budget))
            needed = (needed | _leant_on(proof, granted)) & ~shown_by(proof)
    return tuple(reversed(way))


def hardest_step(way: Way) -> Proof:
    return max(reversed(way), key=lambda proof: proof.technique.rung)


def shown_by(proof: Proof) -> int:
    """The squares that a proof's pages decide."""
    if not (proof.sum and proof.sum.is_plain):
        return only(proof.place)
    mines, safe = proof.sum.decided(proof.granted)
    return proof.granted.grid.mask(mines if proof.is_mine else mines + safe)


def _next_round(
    known: Knowledge, certain: Knowledge, targets: int, budget: Budget, near: int | None
) -> _Round:
    if climb := by_one_number(known, budget) or by_two_numbers(known, budget):
        return _Round(known, climb.technique, known.unknown ^ climb.after.unknown)
    proof = simplest_proof(known, certain, targets, budget, near)
    others = known.unknown & ~(certain.unknown | targets)
    if others and proof.technique is not Technique.THREE_NUMBERS:
        other = simplest_proof(known, certain, others, budget, near)
        proof = min(proof, other, key=lambda each: each.technique.rung)
    decided = shown_by(proof._replace(is_mine=False))
    return _Round(known, proof.technique, decided, proof)


def _proof_in(found: _Round, place: int, granted: Knowledge, certain: Knowledge, budget: Budget) -> Proof:
    known, is_mine = found.known, bool(certain.mines & only(place))
    if found.proof:
        return found.proof._replace(place=place, is_mine=is_mine)
    if found.technique not in (Technique.ALL_MINES, Technique.ALL_SAFE):
        return simplest_proof(known, certain, only(place), budget)
    beside = known._replace(numbered=known.numbered & known.grid.touching(only(place))).clues(budget)
    proofs = [
        Proof(found.technique, known, place, is_mine, Sum((clue,), ()) if is_mine else Sum((), (clue,)))
        for clue in beside
        if clue.need == len(clue.squares) * is_mine
    ]
    return min(proofs, key=lambda proof: _leant_on(proof, granted).bit_count())


def _leant_on(proof: Proof, granted: Knowledge) -> int:
    """The squares that a proof needs earlier steps for."""
    known = proof.granted
    earlier = granted.unknown ^ known.unknown
    if proof.is_of_one_number:
        earlier &= known.safe if proof.is_mine else known.mines
    return earlier if proof.counts_mines else earlier & known.grid.touching(known.grid.mask_of(proof.clues))
