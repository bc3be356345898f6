from itertools import count
from random import Random

import pytest

from minehunter_qt.engine.cancelling import CancelledError
from minehunter_qt.engine.levels import Level, Square
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.solver.explain.hints import HintKind, hint
from minehunter_qt.solver.explain.judge import judge
from minehunter_qt.solver.explain.verdict import VerdictKind
from minehunter_qt.solver.generate.deal import deal_no_guess
from minehunter_qt.solver.logic.budget import Budget, TooComplexError
from minehunter_qt.solver.logic.odds import odds
from tests.solver.positions import tangled_position

LAYOUT, TANGLED = tangled_position()
SMALL = 200_000


def test_over_budget_there_are_no_odds():
    with pytest.raises(TooComplexError, match="too complex"):
        odds(TANGLED, Budget(work=SMALL))


def test_easy_deductions_survive_a_board_too_complex_for_odds():
    advice = hint(TANGLED, Budget(work=SMALL))
    assert advice.kind is HintKind.SAFE and advice.square not in LAYOUT.mines
    assert judge(TANGLED, Move(Action.OPEN, advice.square), Budget(work=SMALL)).kind is VerdictKind.SAFE


@pytest.mark.parametrize(
    "job",
    [
        lambda budget: odds(TANGLED, budget),
        lambda budget: hint(TANGLED, budget),
        lambda budget: judge(TANGLED, Move(Action.OPEN, min(LAYOUT.mines)), budget),
        lambda budget: deal_no_guess(Level(36, 54, 972), Square(0, 0), Random(1), budget),
    ],
)
def test_a_job_stops_at_the_poll_that_cancels_it(job):
    polls = count(1)
    with pytest.raises(CancelledError):
        job(Budget(lambda: next(polls) == 10))
    assert next(polls) == 11


def test_a_long_loop_is_polled_as_it_goes():
    taken, polled_at = [], []
    for item in Budget(lambda: polled_at.append(len(taken))).each(range(5000), 1):
        taken.append(item)
    assert taken == list(range(5000))
    assert len(polled_at) >= 4


def test_an_attempt_that_runs_out_costs_only_its_share():
    budget = Budget(work=100)
    with budget.attempt(0.25) as share:
        share.spend(1000)
        pytest.fail("the attempt should have ended")
    budget.spend(75)
    with pytest.raises(TooComplexError):
        budget.spend(1)
