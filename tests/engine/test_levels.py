from math import dist

import pytest

from minehunter_qt.engine.levels import FIXED_LEVELS, Level, parse_level
from minehunter_qt.engine.messages import ExplainedError


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("easy", (8, 8, 10)),
        ("Beginner", (10, 10, 10)),
        ("INTERMEDIATE", (16, 16, 40)),
        ("medium", (16, 16, 40)),
        ("expert", (16, 30, 99)),
        (" Hard ", (16, 30, 99)),
    ],
)
def test_the_fixed_levels_of_both_games(name, size):
    level = parse_level(name)
    assert (level.rows, level.columns, level.mines) == size
    assert level in FIXED_LEVELS


@pytest.mark.parametrize(
    ("text", "size"), [("2x10/1", (2, 10, 1)), ("36X54/1458", (36, 54, 1458)), ("3 × 10 / 22", (3, 10, 22))]
)
def test_custom_levels_reach_their_limits(text, size):
    assert parse_level(text) == Level(*size)
    assert parse_level(str(Level(*size))) == Level(*size)


@pytest.mark.parametrize(
    "text", ["", "custom", "1x10/1", "37x10/1", "2x9/1", "2x55/1", "2x10/0", "3x10/23", "9" * 5000, "a\nb"]
)
def test_a_wrong_level_gets_one_line_with_the_limits(text):
    with pytest.raises(ExplainedError) as refusal:
        parse_level(text)
    (line,) = str(refusal.value).splitlines()
    assert "2-36 rows, 10-54 columns" in line


@pytest.mark.parametrize("level", [Level(1, 3, 1), Level(3, 1, 1), Level(4, 5, 1)], ids=str)
def test_neighbours_are_the_squares_within_one_step_in_reading_order(level):
    for square in level.squares():
        assert level.neighbours(square) == [each for each in level.squares() if 0 < dist(each, square) < 2]


def test_a_custom_level_of_expert_size_is_still_custom():
    assert not parse_level("16x30/99").is_fixed
