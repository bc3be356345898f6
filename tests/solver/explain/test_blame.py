import pytest

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.moves import Action
from minehunter_qt.solver.explain.blame import judge_outcome
from minehunter_qt.solver.logic.budget import Budget
from tests.boards import game_from, play


def verdict_on_losing(picture, action, row, column):
    play(game := game_from(picture), action, row, column)
    return judge_outcome(*game.fatal_move, game.position, Budget())


@pytest.mark.parametrize(
    ("picture", "number", "flag", "words", "has_proof", "is_mistake"),
    [
        ("x*.*. 11211 00000", (1, 0), (0, 0), "was wrong, and the numbers could have told you.", True, True),
        ("*100 x100", (0, 1), (1, 0), "was a guess, and wrong. This 50/50", False, False),
        (
            "*x...... 1.....11 ......1*",
            (1, 0),
            (0, 1),
            "was a guess, and wrong. There was no need",
            True,
            True,
        ),
    ],
)
def test_a_loss_by_examine_blames_the_wrong_flag(picture, number, flag, words, has_proof, is_mistake):
    verdict = verdict_on_losing(picture, Action.EXAMINE, *number)
    assert (verdict.square, verdict.pages[0].diagram.framed) == (flag, flag)
    assert (bool(verdict.way), verdict.is_mistake) == (has_proof, is_mistake)
    assert words in str(verdict.message)


def test_a_wrong_flag_that_the_examine_did_not_trust_is_not_blamed():
    assert verdict_on_losing("x*.*x 11211 00000", Action.EXAMINE, 1, 4).square == Square(0, 4)


def test_a_click_on_a_mine_is_no_flags_fault():
    verdict = verdict_on_losing("x*.*. 11211 00000", Action.OPEN, 0, 1)
    assert (verdict.pages[0].diagram.framed, verdict.square) == (None, (0, 1))
