import re
from random import Random

import pytest

from minehunter_qt.engine.layout import deal
from minehunter_qt.engine.levels import Level, Square
from minehunter_qt.solver.explain.diagram import Sign
from minehunter_qt.solver.explain.hints import HintKind, hint
from minehunter_qt.solver.generate.marking import puzzle_hint
from minehunter_qt.solver.generate.practice import make_puzzle
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.techniques import Technique
from tests.boards import shown
from tests.solver.checking import View, check_proof
from tests.solver.playing import take_hints
from tests.solver.positions import HARD, position_from

EQUATION = re.compile(r"(\d+(?:\s[+−]\s\d+)+)\s=\s(\d+)")


def hard_hints():
    for sample in HARD:
        position = position_from(" ".join(sample["view"]), sample["mines"])
        yield sample, View(sample["view"], sample["mines"]), hint(position, Budget())


def test_hard_positions_get_short_true_proofs_from_the_right_rung():
    short = 0
    for sample, view, advice in hard_hints():
        check_proof(view, advice.proof)
        short += advice.proof.sum is not None and len(advice.clues) <= 8
        if terms := advice.proof.sum:
            assert bool(terms.total) == (sample["kind"] == "count")
    assert short >= 0.95 * len(HARD)


def test_every_written_sum_is_right_and_every_marked_number_is_in_the_words():
    equations = 0
    for _, _, advice in hard_hints():
        for page in advice.why:
            words, signs = str(page.words), set(page.diagram.signs.values())
            for terms, total in EQUATION.findall(words):
                assert sum(map(int, re.findall(r"-?\d+", re.sub(r"−\s", "-", terms)))) == int(total)
                equations += 1
            for sign, word in ((Sign.CIRCLED, "circled"), (Sign.BOXED, "boxed"), (Sign.SHADED, "shaded")):
                assert (sign in signs) == (word in words), words
    assert equations > len(HARD)


def test_where_to_look_marks_only_the_numbers():
    for _, _, advice in hard_hints():
        assert advice.look.diagram.squares == list(advice.clues)
        assert advice.look.caption == advice.proof.technique.title
        assert advice.square in advice.why[-1].diagram.signs


def test_every_hint_of_a_game_is_proved_by_the_lowest_rung():
    used = set()
    for seed in range(25):
        for position, advice in take_hints(deal(Level(6, 7, 10), Square(0, 0), Random(seed)), Square(0, 0)):
            if advice.kind is not HintKind.GUESS:
                check_proof(view := View(shown(position), 10), advice.proof)
                used.add(technique := advice.proof.technique)
                # A safe square is told before a mine, where one number decides both.
                assert max(view.lowest_rung(), 2) == min(max(technique.rung, 2), 8)
    assert len(used) >= 8


def test_what_no_sum_proves_is_walked_through_to_its_square():
    random = Random(1)
    for _ in range(2):
        puzzle = make_puzzle(Technique.CASES, random)
        advice = puzzle_hint(puzzle, puzzle.position, Budget())
        check_proof(View(puzzle.position.as_text(), puzzle.total), advice.proof)
        assert advice.proof.sum is None and len(advice.why) == len(advice.proof.walk) + 1
        assert advice.why[0].diagram.letters == {advice.square: "A"}
        assert list(advice.why[-1].diagram.signs) == [advice.square]


@pytest.mark.parametrize(
    ("picture", "mines", "square", "technique"),
    [
        # The first wrong flag takes two numbers, and the second only one.
        ("..F...1FF 11111.111", 3, (0, 8), Technique.ALL_SAFE),
        ("..F.. 11111", 2, (0, 2), Technique.ONE_ONE),
        ("1.F 11.", 1, (0, 2), Technique.ALL_SAFE),
    ],
)
def test_of_the_wrong_flags_the_simplest_is_told(picture, mines, square, technique):
    advice = hint(position_from(picture, mines), Budget())
    assert (advice.kind, advice.square, advice.proof.technique) == (HintKind.WRONG_FLAG, square, technique)
    assert advice.why[-1].diagram.signs[square] is Sign.WRONG_FLAG


def test_a_flag_that_is_only_a_guess_is_not_subtracted_and_the_words_say_so():
    (page,) = hint(position_from("F.... 11111", 2), Budget()).why
    assert not page.diagram.needs and "not proven" in str(page.words)
