"""The puzzles on guessing and searching, against a count of every layout."""

from fractions import Fraction
from itertools import combinations, product
from math import comb
from random import Random

import pytest

from minehunter_qt.solver.generate.picks import (
    by_the_count,
    by_the_ways,
    fifty_fifty,
    make_guess,
    make_search,
)
from tests.solver.checking import View


def view_of(pick):
    return View(pick.position.as_text(), pick.position.level.mines)


def risks_in(view):
    edge = sorted({square for _, squares in view.clues.values() for square in squares})
    away, weights = view.unknown - set(edge), {}
    for count in range(min(len(edge), view.left) + 1):
        for mines in map(set, combinations(edge, count)):
            if all(len(mines & squares) == need for need, squares in view.clues.values()):
                weights[frozenset(mines)] = comb(len(away), view.left - count)
    total = sum(weights.values())
    risks = {
        at: Fraction(sum(weight for mines, weight in weights.items() if at in mines), total) for at in edge
    }
    return risks | {at: (view.left - sum(risks.values())) / len(away) for at in away}


@pytest.mark.parametrize("question", [by_the_count, by_the_ways])
def test_the_answers_are_clearly_the_safest_squares(question):
    for seed in range(5):
        pick = make_guess(question, Random(seed))
        risks = risks_in(view_of(pick))
        least = min(risks.values())
        assert 0 < least == risks[pick.hint.square] and pick.answers < risks.keys()
        for square, risk in risks.items():
            assert risk - least <= 0.05 if square in pick.answers else risk - least >= 0.1


def test_nothing_can_tell_a_true_fifty_fifty():
    pick = make_guess(fifty_fifty, Random(1))
    view, pair = view_of(pick), set(pick.answers)
    assert (1, pair) in view.clues.values() and all(view.fits({square: True}) for square in pair)
    around = [
        {(row + down, column + across) for down, across in product((-1, 0, 1), repeat=2)}
        for row, column in pair
    ]
    assert all(view.at.get(square, "F") == "F" for square in around[0] ^ around[1])


def test_a_search_takes_any_safe_square_and_one_number_shows_one():
    pick = make_search(Random(1))
    view = View(pick.position.as_text(), None)
    plain = {square for need, squares in view.clues.values() if need == 0 for square in squares}
    assert pick.hint.square in plain <= pick.answers and len(plain) <= 2
    assert not any(view.fits({square: True}) for square in pick.answers)
