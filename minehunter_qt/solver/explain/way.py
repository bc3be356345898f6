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
from minehunter_qt.solver.logic.pairs import given_pairs, pairs
from minehunter_qt.solver.logic.skills import ONE_NUMBER
from minehunter_qt.solver.logic.techniques import Technique

# Proofs in order. Each is granted what those before it found, and the last is of the square that was sought.
Way = tuple[Proof, ...]


class _Round(NamedTuple):
    """All that one rung `decided` at once, anywhere on the board. Or else it is one `proof`."""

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
        known = known.learning(last.decided, certain)
    places = grid.places(targets & last.decided)
    needed = only(min(places, key=lambda at: 0 if near is None else dist(grid.square(at), grid.square(near))))
    way: list[Proof] = []
    for each in reversed(rounds):
        wanted, proofs = needed & each.decided, list[Proof]()
        while rest := wanted & ~shown_by(*proofs):
            proofs.append(_proof_in(each, rest, granted, certain, budget))
        for proof in list(proofs):  # A later one may show all that it was chosen for.
            if not wanted & ~shown_by(*(other for other in proofs if other is not proof)):
                proofs.remove(proof)
            else:
                needed |= _leant_on(proof, granted)
        way += proofs
    return tuple(reversed(way))


def hardest_step(way: Way) -> Proof:
    return max(reversed(way), key=lambda proof: proof.technique.rung)


def shown_by(*proofs: Proof) -> int:
    """The squares that the proofs' pages decide."""
    shown = 0
    for proof in proofs:
        mines, safe = (
            proof.sum.decided(proof.granted) if proof.sum and proof.sum.is_plain else ([proof.place], [])
        )
        shown |= proof.granted.grid.mask(mines if proof.is_mine else mines + safe)
    return shown


def decided_by(*proofs: Proof) -> int:
    """As `shown_by`, with the safe squares that a mine's page leaves out."""
    return shown_by(*(proof._replace(is_mine=False) for proof in proofs))


def _next_round(
    known: Knowledge, certain: Knowledge, targets: int, budget: Budget, near: int | None
) -> _Round:
    climb = by_one_number(known, budget)
    # A pattern that decides a target itself is easier than a lower one that only leads there.
    if not (climb or _is_paired(known, targets, budget)):
        climb = by_two_numbers(known, budget)
    if climb:
        return _Round(known, climb.technique, known.unknown ^ climb.after.unknown)
    proof = simplest_proof(known, certain, targets, budget, near)
    others = known.unknown & ~(certain.unknown | targets)
    if others and proof.technique.rung > Technique.THREE_NUMBERS.rung:
        other = simplest_proof(known, certain, others, budget, near)
        proof = min(proof, other, key=lambda each: each.technique.rung)
    return _Round(known, proof.technique, decided_by(proof), proof)


def _is_paired(known: Knowledge, targets: int, budget: Budget) -> bool:
    after = given_pairs(known, list(pairs(known.clues(budget), budget)))
    return bool(targets & ~after.unknown)


def _proof_in(found: _Round, wanted: int, granted: Knowledge, certain: Knowledge, budget: Budget) -> Proof:
    """A round's proof of one of the wanted squares: a safe one if any, since its page shows the mines too."""
    place = granted.grid.places(wanted & certain.safe or wanted)[0]
    known, is_mine = found.known, bool(certain.mines & only(place))
    if found.proof:
        return found.proof._replace(place=place, is_mine=is_mine)
    if found.technique not in ONE_NUMBER:
        return simplest_proof(known, certain, only(place), budget)
    beside = known._replace(numbered=known.numbered & known.grid.touching(only(place))).clues(budget)
    proofs = [
        Proof(found.technique, known, place, is_mine, Sum((clue,), ()) if is_mine else Sum((), (clue,)))
        for clue in beside
        if clue.need == len(clue.squares) * is_mine
    ]

    def effort(proof: Proof) -> tuple[int, int, int]:
        left = wanted & ~shown_by(proof)
        return (
            _leant_on(proof, granted).bit_count(),
            left.bit_count(),
            known.number_at(known.grid.place(proof.clues[0])),
        )

    return min(proofs, key=effort)


def _leant_on(proof: Proof, granted: Knowledge) -> int:
    """The squares that a proof needs earlier steps for."""
    known = proof.granted
    earlier = granted.unknown ^ known.unknown
    if proof.is_of_one_number:
        earlier &= known.safe if proof.is_mine else known.mines
    return earlier if proof.counts_mines else earlier & known.grid.touching(known.grid.mask_of(proof.clues))
