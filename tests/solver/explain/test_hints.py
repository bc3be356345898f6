from collections import Counter
from random import Random

import pytest

from minehunter_qt.engine.layout import deal
from minehunter_qt.engine.levels import EXPERT, Level, Square
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.engine.moves import Action, Move, apply
from minehunter_qt.engine.position import Face, Position, Status
from minehunter_qt.solver.explain.hints import HintKind, hint
from minehunter_qt.solver.generate.deal import deal_no_guess
from minehunter_qt.solver.logic.budget import Budget
from tests.boards import shown
from tests.solver.checking import View, check_leaning_proof, check_proof
from tests.solver.playing import follow_hints, take_hints
from tests.solver.positions import covered_squares, layouts_that_fit, position_from, small_position


def hint_for(picture, mines):
    return hint(position_from(picture, mines), Budget())


def words_of(advice):
    return " ".join(str(page.words) for page in advice.why).replace("\xa0", " ")


@pytest.mark.parametrize(
    ("picture", "mines", "kind", "square", "technique", "words"),
    [
        ("1. 11", 1, "mine", (0, 1), "all-mines", "1 touches only one covered square"),
        ("... 232", 3, "mine", (0, 0), "all-mines", "2 touches only 2 covered squares"),
        ("1F. 11.", 1, "safe", (0, 2), "all-safe", "1 already touches 1 flagged mine."),
        ("0. ..", 0, "safe", (0, 1), "all-safe", "blank touches no mines"),
        ("..... 11111", 2, "safe", (0, 2), "1-1", "The circled 1 puts 1 mine in the shaded squares."),
        (".1 .1 .1 .1 .1", 2, "safe", (2, 0), "1-1", "The boxed 1"),
        ("...... 122221", 4, "mine", (0, 2), "1-2", "2 − 1 = 1"),
        ("..... 12221 01F10", 3, "safe", (0, 2), "reduction", "2 − 1 = 1"),
        ("...... ..12.. ......", 6, "guess", None, None, "No square is certainly safe"),
        ("1... ....", 1, "safe", (0, 2), "mine-count", "That leaves none for the 4 ticked squares"),
        ("1F..", 1, "safe", (0, 2), "mine-count", "Every mine has its flag"),
        ("1F..", 3, "mine", (0, 2), "mine-count", "as many covered squares"),
        ("0F ..", 0, "wrong-flag", (0, 1), "all-safe", "no mine under the crossed flag"),
        ("1..F ....", 1, "wrong-flag", (0, 3), "mine-count", "no mine under the crossed flag"),
    ],
)
def test_a_hint_says_why(picture, mines, kind, square, technique, words):
    advice = hint_for(picture, mines)
    assert (advice.kind.value, square and advice.square) == (kind, square)
    assert (advice.proof and advice.proof.technique.value) == technique
    assert (advice.look is None) == (technique in (None, "all-mines", "all-safe"))
    assert words in words_of(advice)


def test_one_clue_comes_before_a_pattern():
    assert len(hint_for(".....1. 1121111", 3).clues) == 1


def test_a_step_waits_until_the_mine_that_it_leans_on_is_flagged():
    assert hint_for("1.. 11.", 1).kind is HintKind.MINE
    assert hint_for("1F. 11.", 1).kind is HintKind.SAFE


def test_an_unproven_flag_proves_nothing():
    advice = hint_for("F. 11", 1)
    assert (advice.kind, advice.risk) == (HintKind.GUESS, 0.5)
    assert "50%" in words_of(advice)


def test_the_first_hint_is_a_corner_that_can_be_opened():
    assert hint(Position.covered(EXPERT), Budget()).square == (0, 0)
    assert hint_for("F.. ...", 1).square == (0, 2)


def test_a_cleared_board_has_no_hint():
    with pytest.raises(ExplainedError, match="Nothing is left"):
        hint_for("1F 11", 1)


def test_hints_agree_with_brute_force_whatever_the_flags():
    kinds = Counter()
    for seed in range(300):
        random, (_, position) = Random(seed), small_position(seed)
        covered, layouts = covered_squares(position), layouts_that_fit(position)
        mines, safe = set.intersection(*layouts), set(covered) - set.union(*layouts)
        flags = {square for square in covered if random.random() < (0.8 if square in mines else 0.1)}
        position = Position(position.level, position.showing(dict.fromkeys(flags, Face.FLAG)))

        advice = hint(position, Budget())
        kinds[advice.kind] += 1
        assert advice.risk == sum(advice.square in layout for layout in layouts) / len(layouts)
        assert (advice.kind is HintKind.WRONG_FLAG) == bool(safe & flags)
        assert (advice.kind is HintKind.GUESS) == (not safe and mines <= flags)
        if advice.kind is not HintKind.GUESS:
            assert (advice.square in flags) == (advice.kind is HintKind.WRONG_FLAG)
            granted = position.showing(dict.fromkeys(flags - mines, Face.COVERED))
            view = View(shown(Position(position.level, granted)), position.level.mines)
            if advice.look or len(advice.why) == 1:
                check_proof(view, advice.proof)
            else:  # the last of several steps
                assert advice.kind is HintKind.WRONG_FLAG
                check_leaning_proof(shown(position), position.level.mines, advice.proof, mines, safe)
    assert all(kinds[kind] > 10 for kind in set(HintKind) - {HintKind.SEALED})


def test_no_certain_hint_is_wrong_over_many_games():
    for seed in range(25):
        layout = deal(Level(6, 7, 9), Square(0, 0), Random(seed))
        for position, advice in take_hints(layout, Square(0, 0)):
            assert all(len(str(page.words)) <= 290 for page in advice.pages)
            assert all(position[clue].is_open for clue in advice.clues)
            if advice.kind is not HintKind.GUESS:
                assert (advice.square in layout.mines) == (advice.kind is HintKind.MINE)


def test_hints_alone_win_a_no_guess_board():
    first = Square(8, 15)
    layout = deal_no_guess(EXPERT, first, Random(1), Budget())
    told = list(take_hints(layout, first))
    assert {advice.kind for _, advice in told} == {HintKind.SAFE, HintKind.MINE}
    position, advice = told[-1]
    assert apply(position, Move(Action.OPEN, advice.square), layout).status is Status.WON


def test_the_benchmarks_quick_player_ends_as_one_who_takes_every_hint():
    first = Square(0, 0)
    for seed in range(8):
        layout = deal(Level(8, 8, 14), first, Random(seed))
        guessed_at = []
        status = follow_hints(layout, first, guessed_at.append)
        told = list(take_hints(layout, first))
        assert [each.rows for each in guessed_at] == [
            position.rows for position, advice in told if advice.kind is HintKind.GUESS
        ]
        assert (status is Status.LOST) == (told[-1][1].square in layout.mines)
