from collections import Counter
from random import Random

import pytest

from minehunter_qt.engine.levels import EASY, Square
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.position import Position
from minehunter_qt.solver.explain.diagram import Sign
from minehunter_qt.solver.explain.hints import hint
from minehunter_qt.solver.explain.review import VerdictKind, judge
from minehunter_qt.solver.logic.budget import Budget
from tests.boards import game_from, shown
from tests.solver.checking import View, check_proof
from tests.solver.positions import covered_squares, layouts_that_fit, position_from, small_position


def verdict_on(picture, mines, row, column, action=Action.OPEN, hit=()):
    return judge(position_from(picture, mines), Move(action, Square(row, column)), Budget(), hit)


@pytest.mark.parametrize("action", [Action.FLAG, Action.QUESTION, Action.EXAMINE])
def test_a_move_that_opens_nothing_has_no_verdict(action):
    assert verdict_on(".. 11", 1, 0, 0, action) is None


def test_the_first_opening_is_no_mistake_even_on_a_given_board_where_it_loses():
    position, move = Position.covered(EASY), Move(Action.OPEN, Square(3, 3))
    assert judge(position, move, Budget()).kind is VerdictKind.SAFE
    lost = judge(position, move, Budget(), hit=[move.square])
    assert (lost.kind, lost.risk, lost.is_mistake) == (VerdictKind.FIRST_CLICK, 10 / 64, False)


def test_a_mine_that_one_number_proves_is_explained_with_the_verdict():
    verdict = verdict_on("1.. 11.", 1, 0, 1)
    assert (verdict.kind, verdict.is_mistake, len(verdict.pages)) == (VerdictKind.PROVEN_MINE, True, 1)
    assert "was a mine. The circled 1 touches only one covered square" in str(verdict.message)


def test_a_needless_risk_shows_the_safe_square_and_then_the_hints_own_proof():
    verdict = verdict_on("..... 11111", 2, 0, 0)
    assert (verdict.kind, verdict.is_mistake, verdict.risk) == (VerdictKind.NEEDLESS_RISK, True, 0.5)
    assert (verdict.pages[0].diagram.signs[0, 2], verdict.lowest_risk) == (Sign.SAFE, 0)
    assert verdict.pages[1:] == hint(position_from("..... 11111", 2), Budget()).why


def test_a_forced_guess_gives_its_risk_and_the_lowest():
    verdict = verdict_on("1.... .....", 2, 0, 1)
    assert not verdict.is_mistake
    assert (
        str(verdict.message)
        == "A guess was forced. This square's risk was 33%; the lowest on the board was 17%."
    )
    assert str(verdict_on("1.... .....", 2, 0, 4).message).endswith("17%, the lowest on the board.")


def test_examine_is_judged_by_its_riskiest_square_or_by_the_one_that_blew_up():
    picture = "F.... 11111"
    verdict = verdict_on(picture, 2, 1, 1, Action.EXAMINE)
    assert (verdict.kind, verdict.square) == (VerdictKind.NEEDLESS_RISK, (0, 1))
    assert verdict_on("F.. .1. ...", 1, 1, 1, Action.EXAMINE, hit=[Square(2, 2)]).square == (2, 2)
    assert verdict_on("1F. 11.", 1, 1, 1, Action.EXAMINE).kind is VerdictKind.SAFE


def test_verdicts_agree_with_brute_force():
    kinds = Counter()
    for seed in range(300):
        _, position = small_position(seed)
        covered, layouts = covered_squares(position), layouts_that_fit(position)
        risks = {square: sum(square in layout for layout in layouts) / len(layouts) for square in covered}
        square, lowest = Random(seed).choice(covered), min(risks.values())
        verdict = judge(position, Move(Action.OPEN, square), Budget())
        guess = VerdictKind.FORCED_GUESS if lowest else VerdictKind.NEEDLESS_RISK
        assert verdict.kind is {0: VerdictKind.SAFE, 1: VerdictKind.PROVEN_MINE}.get(risks[square], guess)
        assert (verdict.risk, verdict.lowest_risk) == (risks[square], lowest)
        assert (verdict.proof is not None) == verdict.is_mistake
        if verdict.proof:
            check_proof(View(shown(position), position.level.mines), verdict.proof)
        kinds[verdict.kind] += 1
    assert all(kinds[kind] > 10 for kind in set(VerdictKind) - {VerdictKind.FIRST_CLICK})


def test_an_examine_is_judged_by_the_risk_of_all_that_it_opens():
    game = game_from("*.... .1x.. ..... ..... *.*.*")
    verdict = judge(game.position, Move(Action.EXAMINE, Square(1, 1)), Budget(), [Square(0, 0)])
    assert (verdict.kind, verdict.risk) == (VerdictKind.NEEDLESS_RISK, 7 / 8)
    assert "unproven flag" in str(verdict.message)
