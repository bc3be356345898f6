"""Plays a position by the lowest rung that decides anything, to tell which techniques it needs.

Up to two numbers, a rung takes all that it decides at once. So no choice between equals can change a grade.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from minehunter_qt.solver.explain.proof import simplest_proof
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.census import certain_in
from minehunter_qt.solver.logic.knowledge import Knowledge
from minehunter_qt.solver.logic.pairs import given_pairs, pairs, technique_of
from minehunter_qt.solver.logic.techniques import Technique


class Climb(NamedTuple):
    """A technique, and what is known once it has been used."""

    technique: Technique
    after: Knowledge


def lowest_rung(known: Knowledge, budget: Budget) -> Climb | None:
    """The easiest technique that decides anything, or None if nothing is certain."""
    return by_one_number(known, budget) or by_two_numbers(known, budget) or _by_more(known, budget)


def rungs_to_the_end(known: Knowledge, budget: Budget) -> Iterator[Technique]:
    """What it takes to find all that is certain, without opening anything."""
    while climb := lowest_rung(known, budget):
        yield climb.technique
        known = climb.after


def by_one_number(known: Knowledge, budget: Budget) -> Climb | None:
    budget.spend(known.grid.pass_work)
    mines, safe = known.plain()
    if mines:
        return Climb(Technique.ALL_MINES, known.given(mines=mines))
    return Climb(Technique.ALL_SAFE, known.given(safe=safe)) if safe else None


def by_two_numbers(known: Knowledge, budget: Budget) -> Climb | None:
    grid, numbers = known.grid, known.grid.unpack(known.numbers)
    found = [(technique_of(pair, numbers, grid.stride), pair) for pair in pairs(known.clues(budget), budget)]
    if not found:
        return None
    lowest = min((technique for technique, _ in found), key=lambda technique: technique.rung)
    return Climb(lowest, given_pairs(known, [pair for technique, pair in found if technique is lowest]))


def _by_more(known: Knowledge, budget: Budget) -> Climb | None:
    certain = certain_in(known, budget)
    if certain.unknown == known.unknown:
        return None
    proof = simplest_proof(known, certain, known.unknown ^ certain.unknown, budget)
    places = [place for side in proof.sum.decided(known) for place in side] if proof.sum else [proof.place]
    return Climb(proof.technique, known.learning(known.grid.mask(places), certain))
