from collections import Counter
from pathlib import Path
from random import Random
from runpy import run_path

import pytest

from minehunter_qt.engine.levels import EASY, EXPERT, Level, Square, parse_level
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.engine.position import Status
from minehunter_qt.solver.generate.deal import deal_no_guess
from minehunter_qt.solver.logic.budget import Budget
from tests.boards import wins_at_once
from tests.solver.playing import follow_hints

ORACLE = Path(__file__).parents[4] / "shared/tools/check_noguess.py"
LEVELS = [
    *["easy", "beginner", "intermediate", "expert"],
    *["16x30/170", "30x30/240", "10x10/75", "36x54/1458", "36x54/1"],
    *["2x10/14", "2x54/20", "2x54/80", "3x54/60", "36x10/200"],
]


def boards(name):
    level = parse_level(name)
    for seed, first in enumerate([Square(0, 0), Square(level.rows // 2, level.columns // 2)]):
        yield deal_no_guess(level, first, Random(seed), Budget()), first


@pytest.mark.parametrize("name", LEVELS)
def test_logic_alone_wins_a_dealt_board(name):
    for layout, first in boards(name):
        assert len(layout.mines) == layout.level.mines
        assert all(mine in layout.level for mine in layout.mines)
        assert layout.number(first) == 0
        guesses = []
        assert (follow_hints(layout, first, guesses.append), guesses) == (Status.WON, [])


@pytest.mark.skipif(not ORACLE.exists(), reason="the independent checker is kept outside the repository")
@pytest.mark.parametrize("name", LEVELS)
def test_an_independent_checker_agrees(name):
    is_solvable = run_path(str(ORACLE))["is_solvable"]
    for layout, first in boards(name):
        assert is_solvable(layout.level.rows, layout.level.columns, layout.mines, first)


@pytest.mark.parametrize("level", [EXPERT, Level(16, 30, 170)])
def test_a_seed_decides_the_board(level):
    one, again, other = (deal_no_guess(level, Square(3, 3), Random(seed), Budget()) for seed in (1, 1, 2))
    assert one == again != other


def test_a_seeds_board_never_changes():
    mines = deal_no_guess(EASY, Square(3, 3), Random(1), Budget()).mines
    assert mines == {(0, 1), (0, 2), (0, 5), (1, 1), (4, 5), (5, 4), (5, 5), (6, 2), (6, 4), (7, 6)}


def test_a_fixed_level_is_never_won_by_the_first_click():
    sparse, first = Level(8, 8, 3, EASY.name), Square(4, 4)
    assert not any(
        wins_at_once(deal_no_guess(sparse, first, Random(seed), Budget()), first) for seed in range(30)
    )


def test_a_fixed_level_is_never_repaired():
    with pytest.raises(ExplainedError, match="No board of 16×30 with 170 mines"):
        deal_no_guess(Level(16, 30, 170, EXPERT.name), Square(3, 3), Random(1), Budget(work=100_000))


def test_no_square_is_favoured():
    random, level, first = Random(1), Level(5, 5, 1), Square(2, 2)
    mines = Counter(mine for _ in range(1600) for mine in deal_no_guess(level, first, random, Budget()).mines)
    assert len(mines) == 16
    assert all(60 < times < 140 for times in mines.values())


@pytest.mark.parametrize(
    ("name", "cause"), [("2x41/21", "odd number of mines.*Try 20 or 22"), ("3x10/22", "no room for a blank")]
)
def test_an_impossible_request_is_refused_at_once_with_its_cause(name, cause):
    with pytest.raises(ExplainedError, match=cause):
        deal_no_guess(parse_level(name), Square(1, 5), Random(1), Budget(work=0))
