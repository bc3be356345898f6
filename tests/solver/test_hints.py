from collections import Counter
from random import Random

import pytest

from minehunter_qt.engine.layout import deal
from minehunter_qt.engine.levels import EXPERT, Level, Square
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.engine.moves import Action, Move, apply
from minehunter_qt.engine.position import Face, Position, Status
from minehunter_qt.solver.budget import Budget
from minehunter_qt.solver.deal import deal_no_guess
from minehunter_qt.solver.hints import HintKind, hint
from tests.solver.playing import follow_hints, take_hints
from tests.solver.positions import covered_squares, layouts_that_fit, position_from, small_position


def hint_for(picture, mines):
    return hint(position_from(picture, mines), Budget())


@pytest.mark.parametrize(
    ("picture", "mines", "kind", "square", "clues", "words"),
    [
        ("1. 11", 1, HintKind.MINE, (0, 1), 1, "1 touches only one covered square"),
        ("... 232", 3, HintKind.MINE, (0, 0), 1, "2 touches only 2 covered squares"),
        ("1F. 11.", 1, HintKind.SAFE, (0, 2), 1, "1 already touches 1 proven mine,"),
        ("0. ..", 0, HintKind.SAFE, (0, 1), 1, "blank touches no mines"),
        ("..... 11111", 2, HintKind.SAFE, (0, 2), 2, "make a 1-1 pattern"),
        ("..... 11211", 2, HintKind.SAFE, (0, 2), 3, "make a 1-2-1 pattern"),
        (".1 .1 .2 .1 .1", 2, HintKind.SAFE, (2, 0), 3, "make a 1-2-1 pattern"),
        (".... 1221", 2, HintKind.MINE, (0, 2), 4, "make a 1-2-2-1 pattern"),
        ("..... 12321 01F10", 3, HintKind.SAFE, (0, 2), 3, "proven mines, the outlined numbers are a 1-2-1"),
        ("...... ..12.. ......", 6, HintKind.GUESS, None, 0, "No square is certainly safe"),
        ("1... ....", 1, HintKind.SAFE, (0, 2), 1, "it takes them all to complete the outlined number."),
        ("1F..", 1, HintKind.SAFE, (0, 2), 0, "all of them are already proven"),
        ("1F..", 3, HintKind.MINE, (0, 2), 0, "as many as covered squares"),
        ("0F ..", 0, HintKind.WRONG_FLAG, (0, 1), 1, "wrong: the outlined blank"),
        ("1FF 11.", 1, HintKind.WRONG_FLAG, (0, 2), 1, "wrong: the outlined 1 already touches"),
        ("..F.. 11111", 2, HintKind.WRONG_FLAG, (0, 2), 2, "wrong: with a mine here"),
        ("1..F ....", 1, HintKind.WRONG_FLAG, (0, 3), 1, "would not add up"),
    ],
)
def test_a_hint_says_why(picture, mines, kind, square, clues, words):
    advice = hint_for(picture, mines)
    assert (advice.kind, advice.square if square else None, len(advice.clues)) == (kind, square, clues)
    assert words in str(advice.message)


def test_a_1_2_is_named():
    advice = hint_for("...... 122221", 4)
    assert advice.kind is HintKind.MINE
    assert str(advice.message) == (
        "The outlined numbers make a 1-2 pattern. The far 1 allows only 1 mine in the squares they share, "
        "so the near 2 needs a mine here: flag it."
    )


def test_one_clue_comes_before_a_pattern():
    assert len(hint_for(".....1. 1121111", 3).clues) == 1


def test_a_step_waits_until_the_mine_that_it_leans_on_is_flagged():
    assert hint_for("1.. 11.", 1).kind is HintKind.MINE
    assert hint_for("1F. 11.", 1).kind is HintKind.SAFE


def test_an_unproven_flag_proves_nothing():
    advice = hint_for("F. 11", 1)
    assert (advice.kind, advice.risk) == (HintKind.GUESS, 0.5)
    assert "50%" in str(advice.message)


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
            assert_clues_prove(position, advice, mines & flags)
    assert all(kinds[kind] > 10 for kind in HintKind)


def assert_clues_prove(position, advice, granted):
    """From the outlined clues and the proven flags alone, and the total only if the hint says so."""
    words = str(advice.message)
    if "add up" in words:
        return  # A wrong flag is told at once, so its count can rest on plain mines that have no flag yet.
    totals = None if "Count the mines" in words else range(position.level.mines + 3)
    fitting = [layout for layout in layouts_that_fit(position, advice.clues, totals) if granted <= layout]
    assert {advice.square in layout for layout in fitting} == {advice.kind is HintKind.MINE}


def test_no_certain_hint_is_wrong_over_many_games():
    for seed in range(25):
        layout = deal(Level(6, 7, 9), Square(0, 0), Random(seed))
        for position, advice in take_hints(layout, Square(0, 0)):
            assert len(str(advice.message)) <= 170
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
