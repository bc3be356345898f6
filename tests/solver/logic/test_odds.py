from random import Random

import pytest

from minehunter_qt.engine.levels import EXPERT, Level
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.engine.position import Position
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.census import ratio
from minehunter_qt.solver.logic.odds import odds, percent_label, percent_words
from tests.solver.positions import (
    SAMPLES,
    covered_squares,
    layouts_that_fit,
    position_from,
    scattered,
    small_position,
)


def test_odds_match_three_other_solvers():
    for sample in SAMPLES:
        position = position_from(" ".join(sample["view"]), sample["mines"])
        expected = dict.fromkeys(covered_squares(position), sample["interior"])
        expected |= {(row, column): chance for row, column, chance in sample["probabilities"]}
        grid = odds(position, Budget()).grid
        found = {(row, column): grid[row][column] for row, column in expected}
        assert found == pytest.approx(expected, abs=1e-6), sample["id"]
        assert sum(line.count(None) for line in grid) == position.opened


def test_odds_match_brute_force_exactly():
    for seed in range(300):
        _, position = small_position(seed)
        layouts, grid = layouts_that_fit(position), odds(position, Budget()).grid
        for square in covered_squares(position):
            assert grid[square.row][square.column] == sum(square in each for each in layouts) / len(layouts)


def test_a_position_is_refused_exactly_when_no_layout_fits():
    refused = 0
    for seed in range(200):
        random, (_, position) = Random(seed), small_position(seed)
        changed = {random.choice(list(position.level.squares())): random.randint(0, 3)}
        position = Position(position.level, position.showing(changed))
        if layouts_that_fit(position):
            odds(position, Budget())
        else:
            refused += 1
            with pytest.raises(ExplainedError):
                odds(position, Budget())
    assert 50 < refused < 190


def test_marks_are_not_evidence():
    assert odds(position_from("F?.. 11..", 2), Budget()) == odds(position_from(".... 11..", 2), Budget())


def test_with_nothing_open_every_square_is_alike():
    assert odds(Position.covered(EXPERT), Budget()).grid == [[99 / 480] * 30] * 16


def test_the_chances_on_the_largest_board_add_up_to_its_mines():
    _, position = scattered(Level(100, 100, 2000), 200, Random(1))
    assert sum(
        filter(None, (chance for row in odds(position, Budget()).grid for chance in row))
    ) == pytest.approx(2000)


def test_a_chance_too_near_certainty_for_a_float_stays_uncertain():
    assert 0 < ratio(1, 10**400) < ratio(10**400 - 1, 10**400) < 1


@pytest.mark.parametrize(
    ("picture", "mines", "cause"),
    [
        ("... ... ..4", 4, "around row 2, column 2"),
        ("..... .1.1. .8...", 9, "around row"),
        ("..... 11311 00000", 3, "around row 1"),
        ("... .5. ...", 2, "at least 5 mines, but the total is 2"),
        ("... .1. ...", 2, "at most 1 mine, but the total is 2"),
    ],
)
def test_a_contradiction_names_its_cause(picture, mines, cause):
    with pytest.raises(ExplainedError, match=cause):
        odds(position_from(picture, mines), Budget())


@pytest.mark.parametrize(
    ("chance", "label", "words"),
    [(0.0, 0, "0%"), (1e-9, 1, "under 1%"), (1 / 3, 33, "33%"), (0.9999, 99, "over 99%"), (1.0, 100, "100%")],
)
def test_only_certainty_shows_as_0_or_100(chance, label, words):
    assert (percent_label(chance), str(percent_words(chance))) == (label, words)
