from dataclasses import replace

import pytest

from minehunter_qt.engine.cancelling import never
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.solver.explain.diagram import Sign
from minehunter_qt.solver.explain.pauses import longest_pauses
from minehunter_qt.solver.logic.techniques import Technique
from tests.boards import game_from, moves_from

CORNER = "0... .... ..*. .*.. *..*"  # Its first opening leaves a 1 at the corner of the mine at (2, 2).


def pauses_in(picture, moves, times_ms):
    record = game_from(picture).record(0)
    timed = (move._replace(time_ms=at) for move, at in zip(moves_from(moves), times_ms, strict=True))
    return longest_pauses(Timeline(replace(record, moves=(*record.moves, *timed))), never)


@pytest.mark.parametrize(
    ("picture", "move", "technique", "caption"),
    [
        (CORNER, "flag22", Technique.ALL_MINES, "Needed: “No room to spare”"),
        (CORNER, "open23", Technique.ALL_SAFE, "Needed: “A satisfied number”"),
        (".*.*. ..... 0....", "open02", Technique.ONE_ONE, "Needed: “The 1-1 pattern”"),
        (CORNER, "open42", Technique.ALL_SAFE, "Missed: “A satisfied number”"),
        ("*100 .100", "open10", None, "A forced guess"),
    ],
)
def test_a_pause_names_what_its_move_needed(picture, move, technique, caption):
    (pause,) = pauses_in(picture, move, [4000])
    assert (pause.wait.length_ms, pause.technique, str(pause.page.caption)) == (4000, technique, caption)


def test_its_proof_is_drawn_with_any_mine_that_it_leans_on_and_that_has_no_flag():
    (unflagged,) = pauses_in(CORNER, "open23", [900])
    flagged, _ = pauses_in(CORNER, "flag22 open23", [1, 900])
    assert all(Sign.CIRCLED in pause.page.diagram.signs.values() for pause in (flagged, unflagged))
    assert unflagged.page.diagram.signs[2, 2] is Sign.MINE and "Easier steps" in str(unflagged.page.words)
    assert flagged.page.diagram.signs[2, 3] is Sign.SAFE and "Easier steps" not in str(flagged.page.words)


def test_the_five_longest_come_first_and_undo_ends_none():
    pauses = pauses_in(CORNER, "flag22 clear22 " * 3 + "undo flag40", [1, 3, 7, 15, 31, 63, 1063, 1066])
    assert [pause.wait.length_ms for pause in pauses] == [32, 16, 8, 4, 3]
