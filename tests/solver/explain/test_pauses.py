import re
from dataclasses import replace

import pytest

from minehunter_qt.engine.cancelling import never
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.engine.trail import Sample, Trail, centre_of
from minehunter_qt.solver.explain.diagram import Sign
from minehunter_qt.solver.explain.pauses import Cause, longest_pauses
from minehunter_qt.solver.logic.techniques import Technique
from tests.boards import game_from, moves_from

CORNER = "0... .... ..*. .*.. *..*"  # Its first opening leaves a 1 at the corner of the mine at (2, 2).
# A 1-1 pattern at the top, a 50/50 at the lower left, and a square that one number frees at the lower right.
THREE_PLACES = """
    *........*
    *..*..*..*
    1111111111
    0000000000
    0000000000
    0000000000
    2210000000
    FF10000111
    *3100001*2
    .1000001.*
"""


def pauses_in(picture, moves, times_ms, looking_at=None):
    """With `looking_at`, the pointer waits there until it hurries to the last move."""
    record = game_from(re.sub("[1-8]", ".", picture)).record(0)  # The blanks open the numbers.
    timed = [move._replace(time_ms=at) for move, at in zip(moves_from(moves), times_ms, strict=True)]
    places = [(0, Square(*looking_at)), (times_ms[-1] - 300, timed[-1].square)] if looking_at else []
    trail = Trail.of(Sample(at, *centre_of(square)) for at, square in places)
    return longest_pauses(Timeline(replace(record, moves=(*record.moves, *timed), trail=trail)), never)


@pytest.mark.parametrize(
    ("looking_at", "cause", "technique"),
    [
        ((2, 1), Cause.MISSED, Technique.ONE_ONE),
        ((8, 1), Cause.GUESSING, None),
        ((4, 5), Cause.SEARCHING, None),
        ((8, 8), Cause.SEARCHING, None),
    ],
)
def test_a_pause_before_an_easy_move_belongs_to_where_the_pointer_waited(looking_at, cause, technique):
    (pause,) = pauses_in(THREE_PLACES, "open98", [4000], looking_at)
    assert (pause.wait.length_ms, pause.place, pause.cause, pause.technique) == (
        4000,
        looking_at,
        cause,
        technique,
    )


def test_with_no_trail_it_belongs_to_the_last_move():
    pause, _ = pauses_in(THREE_PLACES, "flag88 open98", [1, 4000])
    assert (pause.place, pause.cause) == ((8, 8), Cause.SEARCHING)
    pause, _ = pauses_in(THREE_PLACES, "question00 open98", [1, 4000])
    assert (pause.place, str(pause.caption)) == ((0, 0), "Missed: “The 1-1 pattern”")


def test_a_move_that_needed_a_technique_takes_the_pause_wherever_the_pointer_was():
    (pause,) = pauses_in(THREE_PLACES, "open12", [4000], (8, 1))
    assert str(pause.caption) == "Needed: “The 1-1 pattern”"
    first, *_, last = pause.explanation.pages
    assert Sign.SAFE not in first.diagram.signs.values() and last.diagram.signs[1, 2] is Sign.SAFE


def test_its_first_page_draws_any_mine_that_it_leans_on_and_that_has_no_flag():
    board = ".*.... ..*... ...*.. 0..*.."
    (unflagged,) = pauses_in(board, "open02", [900])
    flagged, _ = pauses_in(board, "flag12 open02", [1, 900])
    pattern = {(1, 0): Sign.CIRCLED, (1, 1): Sign.BOXED}
    assert unflagged.explanation.pages[0].diagram.signs == pattern | {(1, 2): Sign.SETTLED_MINE}
    assert flagged.explanation.pages[0].diagram.signs == pattern


def test_a_deduction_is_paid_for_once_even_without_its_flag():
    # The 1-2 pattern that frees the first square also finds a mine, which then frees the second.
    board = "*.*.*.*.*.* .*..*.*..*. 11111211111 00000000000"
    later, first = pauses_in(board, "open13 open17", [1000, 5000])
    assert (first.technique, later.cause) == (Technique.ONE_TWO, Cause.SEARCHING)
    assert pauses_in(board, "open17", [1000])[0].cause is Cause.NEEDED


def test_a_pause_before_a_guess_is_one_of_guessing():
    (pause,) = pauses_in(THREE_PLACES, "open90", [4000], (4, 4))
    assert pause.cause is Cause.GUESSING
    assert pause.explanation.pages[0].diagram.signs == {(8, 0): Sign.SHADED, (9, 0): Sign.SHADED}


def test_the_five_longest_come_first_and_undo_ends_none():
    pauses = pauses_in(CORNER, "flag22 clear22 " * 3 + "undo flag40", [1, 3, 7, 15, 31, 63, 1063, 1066])
    assert [pause.wait.length_ms for pause in pauses] == [32, 16, 8, 4, 3]
