import pytest

from minehunter_qt.engine.position import Face
from minehunter_qt.solver.logic.glance import Glance
from tests.boards import game_from
from tests.solver.positions import small_position


@pytest.mark.parametrize(
    ("picture", "shows_a_mine", "can_examine"),
    [
        (".*.*. 11211 00000", False, False),
        ("*1.* 11..", True, False),
        ("F1.* 11..", False, True),
        (".F.*. 11211 00000", False, False),
        ("x*.*. 11211 00000", False, False),
    ],
)
def test_a_tip_is_due_only_where_one_number_makes_it_safe(picture, shows_a_mine, can_examine):
    glance = Glance(game_from(picture).position)
    assert (glance.shows_a_mine, glance.can_examine) == (shows_a_mine, can_examine)


def test_a_number_with_too_many_flags_is_not_finished():
    assert Glance(game_from("F1.* 11..").position).finished() == {(1, 0)}
    assert Glance(game_from("Fx.* 11..").position).finished() == set()


def test_untouched_squares_agree_with_looking_at_each():
    found = 0
    for seed in range(100):
        _, position = small_position(seed)
        expected = {
            square
            for square in position.squares_showing(Face.COVERED) + position.squares_showing(Face.FLAG)
            if not any(position[each].is_open for each in position.level.neighbours(square))
        }
        assert Glance(position).untouched() == expected
        found += len(expected)
    assert found > 50
