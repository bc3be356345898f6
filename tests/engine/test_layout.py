from collections import Counter
from random import Random

import pytest

from minehunter_qt.engine.layout import deal
from minehunter_qt.engine.levels import EASY, Level, Square
from tests.boards import wins_at_once


@pytest.mark.parametrize("first", [Square(0, 0), Square(0, 4), Square(4, 4), Square(7, 7)])
def test_the_first_square_is_a_blank(first):
    for seed in range(30):
        layout = deal(EASY, first, Random(seed))
        assert len(layout.mines) == 10
        assert layout.number(first) == 0


@pytest.mark.parametrize("level", [Level(2, 10, 15), Level(3, 10, 22)])
def test_where_no_blank_fits_the_first_square_is_still_safe(level):
    for seed in range(30):
        layout = deal(level, Square(1, 4), Random(seed))
        assert Square(1, 4) not in layout.mines
        assert len(layout.mines) == level.mines
    assert deal(level, Square(0, 0), Random(1)).number(Square(0, 0)) == 0


def test_only_a_fixed_level_is_dealt_again_when_one_click_would_win():
    first, sparse = Square(0, 0), (10, 10, 2)
    assert any(wins_at_once(deal(Level(*sparse), first, Random(seed)), first) for seed in range(50))
    assert not any(
        wins_at_once(deal(Level(*sparse, "easy"), first, Random(seed)), first) for seed in range(50)
    )


def test_every_allowed_square_is_as_likely_to_hold_a_mine():
    random = Random(1)
    counts = Counter(mine for _ in range(2000) for mine in deal(Level(2, 10, 4), Square(0, 0), random).mines)
    assert len(counts) == 16
    assert all(420 < count < 580 for count in counts.values())  # 500, within four standard deviations
