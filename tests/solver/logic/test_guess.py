from collections import defaultdict

from minehunter_qt.solver.explain.hints import HintKind, hint
from minehunter_qt.solver.logic.budget import Budget
from tests.solver.playing import take_hints
from tests.solver.positions import covered_squares, layouts_that_fit, position_from, small_position


def wins_after(square, layouts, covered, level):
    """In how many of the layouts perfect play wins, once `square` is opened."""
    by_number = defaultdict(list)
    for mines in layouts:
        if square not in mines:
            by_number[len(mines.intersection(level.neighbours(square)))].append(mines)
    rest = covered - {square}
    return sum(
        max(wins_after(each, alike, rest, level) for each in rest) if len(alike) > 1 else 1
        for alike in by_number.values()
    )


def test_an_endgame_guess_wins_as_often_as_any():
    checked = 0
    for seed in range(300):
        layout, start = small_position(seed)
        for position, advice in take_hints(layout, start=start):
            if advice.kind is HintKind.GUESS:
                layouts = layouts_that_fit(position)
                covered = set.union(*layouts) - set.intersection(*layouts)
                if 2 < len(covered) <= 6:
                    wins = {
                        square: wins_after(square, layouts, covered, position.level) for square in covered
                    }
                    assert wins[advice.square] == max(wins.values())
                    checked += 1
    assert checked > 20


def test_of_equal_risks_a_guess_takes_one_that_can_open_the_board():
    position = position_from("1" + "." * 29 + (" " + "." * 30) * 15, 99)
    assert hint(position, Budget()).square in [(0, 29), (15, 0), (15, 29)]


def test_a_guess_is_given_even_with_no_work_left_to_look_ahead():
    position = position_from("1" + "." * 29 + (" " + "." * 30) * 15, 99)
    advice = hint(position, Budget(work=500))
    assert advice.kind is HintKind.GUESS and advice.square in covered_squares(position)
