from dataclasses import replace

import pytest

from minehunter_qt.engine.analysis import Outcome
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.solver.coach.analyse import analyse
from tests.boards import NEEDLESS, game_from, moves_from


def mistakes_after(picture, words):
    """Each move comes two seconds after the last."""
    record = game_from(picture).record(0)
    more = [move._replace(time_ms=move.time_ms + 2000) for move in moves_from(words, 2000)]
    analysis = analyse(replace(record, moves=(*record.moves, *more)))
    found = analysis.encounters if analysis else ()
    return [(each.skill, each.outcome, each.stake_ms) for each in found if each.is_mistake]


@pytest.mark.parametrize(
    ("picture", "words", "mistake"),
    [
        (".*.*. 11211 00000", "open01", ("1-2", Outcome.MINE, 2000)),
        (NEEDLESS, "open01", ("1-1", Outcome.RISKED, 800)),
        ("22211 FF3F2 .*..*", "open21", ("guessing", Outcome.RISKED, 667)),
    ],
)
def test_a_mistake_goes_to_its_skill_with_its_risk_times_the_time_so_far(picture, words, mistake):
    assert mistakes_after(picture, words) == [mistake]


@pytest.mark.parametrize("aid", ["hint", "odds"])
def test_a_move_after_help_is_no_evidence(aid):
    assert mistakes_after(NEEDLESS, f"{aid} open01") == []


def test_a_hint_excuses_only_the_move_that_follows_it():
    assert len(mistakes_after(NEEDLESS, "hint open12 open00")) == 1
    assert mistakes_after(NEEDLESS, "odds open12 open00") == []


def test_a_game_with_only_its_opening_shows_nothing():
    record = game_from("*.. ... ..*").record(0)
    assert analyse(replace(record, moves=(Move(Action.HINT), *moves_from("open01")))) is None
