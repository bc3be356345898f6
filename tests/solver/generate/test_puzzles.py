from random import Random

import pytest

from minehunter_qt.engine.cancelling import CancelledError, never
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.solver.explain.diagram import Sign
from minehunter_qt.solver.generate.examples import EXAMPLES, worked_example
from minehunter_qt.solver.generate.marking import first_proof, why_not
from minehunter_qt.solver.generate.mistakes import mistakes_in
from minehunter_qt.solver.generate.practice import make_puzzle
from minehunter_qt.solver.generate.puzzle import Puzzle
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.techniques import Technique
from tests.boards import NEEDLESS, game_from
from tests.solver.checking import View, check_proof


def check_puzzle(puzzle, technique):
    view = View(puzzle.position.as_text(), puzzle.total)
    assert len(puzzle.position.as_text()) <= 9 and len(puzzle.position.as_text()[0]) <= 9
    assert (puzzle.mined, puzzle.safe) == view.certain() != (set(), set())
    assert view.lowest_rung() == min(technique.rung, 8)
    assert (puzzle.total is not None) == (technique is Technique.MINE_COUNT)
    if puzzle.total is not None:
        assert View(puzzle.position.as_text(), None).certain() == (set(), set())
    check_proof(view, first_proof(puzzle, puzzle.position, Budget()))


def puzzle_of(scene, technique):
    return Puzzle.of(scene.position.as_text(), EXAMPLES[technique][1], Budget())


@pytest.mark.parametrize("technique", EXAMPLES)
def test_puzzles_and_examples_agree_with_brute_force(technique):
    random = Random(1)
    puzzles = [make_puzzle(technique, random) for _ in range(3)]
    assert len({tuple(puzzle.position.as_text()) for puzzle in puzzles}) == 3
    for puzzle in puzzles + [
        puzzle_of(scene, technique) for scene in worked_example(technique, Budget())[1:]
    ]:
        check_puzzle(puzzle, technique)


@pytest.mark.parametrize("technique", EXAMPLES)
def test_an_example_marks_all_that_its_puzzle_would_ask_for(technique):
    first, *scenes = worked_example(technique, Budget())
    signs = [scene.page.diagram.signs for scene in scenes if scene.position is first.position][-1]
    answers = [{square for square in signs if signs[square] is sign} for sign in (Sign.SAFE, Sign.MINE)]
    assert answers == [*puzzle_of(first, technique)[2:]]


def test_making_a_puzzle_can_be_cancelled():
    with pytest.raises(CancelledError):
        make_puzzle(Technique.CHAIN, Random(1), lambda: True)


@pytest.mark.parametrize("technique", [Technique.ONE_TWO, Technique.MINE_COUNT])
def test_each_wrong_answer_gets_a_proof_or_a_layout_that_fits_and_disagrees(technique):
    puzzle = make_puzzle(technique, Random(2))
    view = View(puzzle.position.as_text(), puzzle.total)
    for square in map(Square._make, view.unknown):
        for as_mine in (True, False):
            if square in (puzzle.mined if as_mine else puzzle.safe):
                continue
            signs = why_not(puzzle, puzzle.position, square, as_mine, Budget()).pages[-1].diagram.signs
            if square in puzzle.mined | puzzle.safe:
                assert signs[square] is (Sign.SAFE if as_mine else Sign.MINE)
                continue
            layout = {each: sign is Sign.SUPPOSED_MINE for each, sign in signs.items()}
            assert layout[square] is not as_mine and view.fits(layout)
            assert all(squares <= layout.keys() for _, squares in view.clues.values())


def mistakes_after(picture, *moves):
    game = game_from(picture)
    made = len(game.moves)
    for move in moves:
        action, *square = move
        game.play(Move(action, Square(*square), time_ms=2000))
    return [mistake for mistake in mistakes_in(game.record(0), never) if mistake.step >= made]


@pytest.mark.parametrize(
    ("picture", "move", "was_fatal"),
    [
        (".*.*. 11211 00000", (Action.OPEN, 0, 1), True),
        ("x*.*. 11211 00000", (Action.EXAMINE, 1, 0), True),
        (NEEDLESS, (Action.OPEN, 0, 1), False),
    ],
)
def test_a_loss_or_a_needless_risk_becomes_a_true_puzzle(picture, move, was_fatal):
    (mistake,) = mistakes_after(picture, move)
    puzzle = mistake.puzzle
    assert mistake.was_fatal is was_fatal
    assert (
        (puzzle.mined, puzzle.safe)
        == View(puzzle.position.as_text(), puzzle.total).certain()
        != (set(), set())
    )


@pytest.mark.parametrize("picture", ["*100 .100", "*1001*. .10011.", "*1....... ......... ........*"])
def test_a_fifty_fifty_or_a_guess_with_nothing_certain_is_no_puzzle(picture):
    assert mistakes_after(picture, (Action.OPEN, 0, 0)) == []
