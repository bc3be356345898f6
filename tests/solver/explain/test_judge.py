from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from minehunter_qt.engine.layout import deal
from minehunter_qt.engine.levels import EASY, Level, Square
from minehunter_qt.engine.moves import Action, Move, apply, opened_by
from minehunter_qt.engine.position import Face, Position
from minehunter_qt.solver.explain.diagram import Sign
from minehunter_qt.solver.explain.hints import HintKind, hint
from minehunter_qt.solver.explain.judge import judge
from minehunter_qt.solver.explain.verdict import VerdictKind
from minehunter_qt.solver.logic.budget import Budget
from tests.boards import game_from, safe_squares, shown
from tests.solver.brute_force import BruteForce
from tests.solver.checking import check_leaning_proof
from tests.solver.playing import take_hints
from tests.solver.positions import covered_squares, position_from, small_position

# A sealed pair at the left, and a safe square at the right.
PAIR = (".1001.. .310111 FF10000", 4)


def verdict_on(picture, mines, row, column, action=Action.OPEN, **options):
    return judge(position_from(picture, mines), Move(action, Square(row, column)), Budget(), **options)


def late_position(seed):
    """A small game, played with a lucky guess now and then until few squares are covered."""
    random = Random(seed)
    level = Level(*random.choice([(4, 6), (5, 5), (3, 9), (6, 4)]), random.randint(4, 7))
    layout, position = deal(level, Square(1, 1), random), Position.covered(level)
    most_covered, square = random.randint(8, 13), Square(1, 1)
    while len(covered_squares(position)) > most_covered:
        position = apply(position, Move(Action.OPEN, square), layout)
        safe = [each for each in safe_squares(layout) if not position[each].is_open]
        beside = [each for each in safe if any(position[near].is_open for near in level.neighbours(each))]
        square = random.choice(beside or safe or [None])
    return position


def moves_on(position, random):
    """Each click, and then Examine on each number, with flags placed at random."""
    for square in covered_squares(position):
        yield position, Move(Action.OPEN, square)
    for square in position.level.squares():
        covered = [each for each in position.level.neighbours(square) if not position[each].is_open]
        if 0 < position[square] < len(covered):
            flags = dict.fromkeys(random.sample(covered, position[square]), Face.FLAG)
            yield replace(position, rows=position.showing(flags)), Move(Action.EXAMINE, square)


def check_against_brute_force(plain, seed):
    truth, kinds = BruteForce(plain.as_text(), plain.level.mines), Counter()
    mines = [Square(*square) for square, risk in truth.risks.items() if risk == 1]
    safe = [Square(*square) for square, risk in truth.risks.items() if risk == 0]
    flagged = replace(plain, rows=plain.showing(dict.fromkeys(mines, Face.FLAG)))
    for position, move in moves_on(plain, Random(seed)):
        verdict, opened = judge(position, move, Budget()), set(opened_by(position, move))
        assert verdict.kind.value == truth.verdict(opened, lambda: hint(flagged, Budget()).square), (
            seed,
            move,
        )
        assert (verdict.risk, verdict.least_risk) == (float(truth.risk(opened)), float(truth.least))
        assert (verdict.better is not None) == verdict.is_mistake
        if verdict.better:
            assert not judge(plain, Move(Action.OPEN, verdict.better), Budget()).is_mistake
        if verdict.kind is VerdictKind.NEEDLESS_RISK:
            assert verdict.better in safe
            assert verdict.square.distance(verdict.better) <= max(2, min(map(verdict.square.distance, safe)))
        if move.action is Action.OPEN:
            assert bool(verdict.way) == (
                verdict.kind in (VerdictKind.CERTAIN_MINE, VerdictKind.NEEDLESS_RISK)
            )
        for proof in verdict.way:
            check_leaning_proof(shown(plain), plain.level.mines, proof, mines, safe)
        kinds[verdict.kind] += 1
    return kinds


def test_verdicts_agree_with_brute_force():
    kinds = Counter()
    for seed in range(60):
        for position in (late_position(seed), small_position(seed)[1]):
            if not position.status.is_over and len(covered_squares(position)) <= 13:
                kinds += check_against_brute_force(position, seed)
    assert all(kinds[kind] > 10 for kind in set(VerdictKind) - {VerdictKind.OPENING, VerdictKind.GOOD_GUESS})


def test_outside_a_sealed_group_a_guess_is_weighed_against_the_others():
    kinds = check_against_brute_force(position_from("1.... ..... .....", 2), 0)
    assert kinds.keys() == {VerdictKind.GOOD_GUESS, VerdictKind.POOR_GUESS}


def test_following_the_hints_is_never_a_mistake():
    for seed in range(40):
        for position, advice in take_hints(deal(Level(6, 6, 9), Square(0, 0), Random(seed)), Square(0, 0)):
            if advice.kind is HintKind.GUESS:
                assert not judge(position, Move(Action.OPEN, advice.square), Budget()).is_mistake


@pytest.mark.parametrize("action", [Action.FLAG, Action.QUESTION, Action.EXAMINE])
def test_a_move_that_opens_nothing_has_no_verdict(action):
    assert verdict_on(".. 11", 1, 0, 0, action) is None


def test_the_first_opening_is_no_mistake_even_on_a_given_board_where_it_loses():
    position, move = Position.covered(EASY), Move(Action.OPEN, Square(3, 3))
    won, lost = judge(position, move, Budget()), judge(position, move, Budget(), hit=[move.square])
    assert (won.kind, won.risk, lost.kind, lost.risk) == (
        VerdictKind.OPENING,
        0,
        VerdictKind.OPENING,
        10 / 64,
    )


def test_the_opening_excuses_a_risk_but_not_a_certain_mine():
    kinds = [verdict_on("..... 11211", 2, 0, column, is_opening=True).kind for column in (0, 1)]
    assert kinds == [VerdictKind.SAFE, VerdictKind.CERTAIN_MINE]
    assert verdict_on("..... 11111", 2, 0, 0, is_opening=True).kind is VerdictKind.OPENING


def test_a_mine_that_one_number_proves_is_explained_with_the_verdict():
    verdict = verdict_on("1.. 11.", 1, 0, 1)
    assert (verdict.kind, verdict.is_mistake, len(verdict.pages)) == (VerdictKind.CERTAIN_MINE, True, 1)
    assert "was a mine. The circled 1 touches only one covered square" in str(verdict.message)


def test_a_fifty_fifty_is_no_mistake_whatever_is_safe_elsewhere_and_shows_both_ways():
    verdict = verdict_on(*PAIR, 0, 0)
    assert (verdict.kind, str(verdict.name), verdict.least_risk) == (VerdictKind.UNAVOIDABLE, "a 50/50", 0)
    assert [(page.diagram.signs[0, 0], page.diagram.signs[1, 0]) for page in verdict.pages] == [
        (Sign.SHADED, Sign.SHADED),
        (Sign.SHADED, Sign.SHADED),
        (Sign.SUPPOSED_SAFE, Sign.SUPPOSED_MINE),
        (Sign.SUPPOSED_MINE, Sign.SUPPOSED_SAFE),
    ]


def test_a_hint_tells_of_a_fifty_fifty_only_to_a_player_who_is_looking_at_it():
    position = position_from(*PAIR)
    kinds = [hint(position, Budget(), at).kind for at in (Square(1, 1), Square(1, 5), None)]
    assert kinds == [HintKind.SEALED, HintKind.MINE, HintKind.MINE]


def test_equal_risks_in_a_sealed_group_need_not_be_equal_chances():
    good, poor = (verdict_on("22211 FF3F2 .....", 5, 2, column) for column in (0, 1))
    assert (good.kind, poor.kind, poor.better) == (VerdictKind.UNAVOIDABLE, VerdictKind.POOR_GUESS, (2, 0))
    assert good.risk == poor.risk == 1 / 3
    assert "33% of the time; from square A (risk: 33%), 67%" in str(poor.message)


def test_a_good_guess_gives_its_risk_and_the_lowest():
    verdict = verdict_on("1........ ......... .........", 8, 0, 1)
    assert (verdict.kind, verdict.is_mistake) == (VerdictKind.GOOD_GUESS, False)
    assert (
        str(verdict.message)
        == "Nothing was safe. This square's risk was 33%; the lowest on the board was 30%."
    )
    lowest = verdict_on("1........ ......... .........", 8, 0, 8)
    assert str(lowest.message).endswith("30%, the lowest on the board.")


def test_a_poor_guess_shows_a_near_and_better_square_with_both_risks():
    verdict = verdict_on("1......... .......... ..........", 2, 0, 1)
    assert (verdict.kind, verdict.better) == (VerdictKind.POOR_GUESS, (0, 3))
    assert verdict.square.distance(verdict.better) <= 2
    assert verdict.pages[0].diagram.risks == {(0, 1): 33, (0, 3): 4}
    assert str(verdict.message).endswith("this guess risked 33%, and square A only 4%.")


def test_a_guess_that_only_the_count_could_help_is_called_early_and_its_pocket_is_shown():
    verdict = verdict_on(".F2001... FF2001... 221001...", 6, 0, 0)
    assert (verdict.kind, str(verdict.name)) == (VerdictKind.NEEDLESS_RISK, "an early guess")
    assert verdict.pages[0].diagram.signs == {(0, 0): Sign.SHADED, verdict.better: Sign.SAFE}


def test_an_examine_is_judged_by_the_risk_of_all_that_it_opens_and_shows_what_it_gambled():
    game = game_from("*.... .1x.. ..... ..... *.*.*")
    verdict = judge(game.position, Move(Action.EXAMINE, Square(1, 1)), Budget())
    assert (verdict.kind, verdict.risk) == (VerdictKind.POOR_GUESS, 7 / 8)
    assert "flag that was not proven" in str(verdict.message) and verdict.pages[0].diagram.risks[1, 2] == 12


def test_an_examine_that_trusts_a_proven_flag_is_safe():
    assert verdict_on("1F. 11.", 1, 1, 1, Action.EXAMINE).kind is VerdictKind.SAFE


def test_an_examine_that_lost_is_told_by_the_square_that_blew_up():
    assert verdict_on("F.. .1. ...", 1, 1, 1, Action.EXAMINE, hit=[Square(2, 2)]).square == (2, 2)
