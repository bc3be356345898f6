from dataclasses import replace

import pytest

from minehunter_qt.engine.cancelling import never
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.solver.explain.review import Review, judge_step
from minehunter_qt.storage.files import read_file
from tests.boards import game_from, moves_from
from tests.community import REAL_FILES

BOARD = "*...* *..*. ..... ....."


def review_of(record):
    review, timeline = Review(), Timeline(record)
    for step in range(len(record.moves)):
        review.add(judge_step(timeline, step, never))
    return review


def played(picture, moves, times_ms):
    timed = (move._replace(time_ms=at) for move, at in zip(moves_from(moves), times_ms, strict=True))
    return review_of(replace(game_from(picture).record(0), moves=tuple(timed)))


@pytest.mark.parametrize(("time_ms", "verdict"), [(6000, "opening"), (6001, "needless-risk")])
def test_the_opening_lasts_a_second_from_the_first_square(time_ms, verdict):
    review = played(BOARD, "flag00 open32 open01", [0, 5000, time_ms])
    assert [each and each.kind.value for each in review.moves] == [None, "opening", verdict]


@pytest.mark.parametrize(
    ("moves", "summary"),
    [
        ("open32 open12", "No mistakes. No guesses."),
        ("open32 open01", "1 mistake. 1 guess, with a chance of 60% to survive it."),
        (
            "open32 open01 open02",
            "2 mistakes. 2 guesses, with a chance of 30% to survive all.",
        ),
    ],
)
def test_the_summary_counts_the_mistakes_and_multiplies_the_guesses(moves, summary):
    times_ms = range(0, 2000 * len(moves.split()), 2000)
    assert str(played(BOARD, moves, times_ms).summary) == summary


@pytest.mark.skipif(not REAL_FILES.exists(), reason="it needs the real replays in ../shared")
def test_real_cases_that_strong_players_disputed():
    mvf = review_of(read_file(REAL_FILES / "more-replays" / "expert-won-6.mvf").record).moves
    assert [mvf[move - 1].kind.value for move in (2, 3, 175)] == ["opening", "opening", "unavoidable"]
    avf = review_of(read_file(REAL_FILES / "replays" / "expert-won-1.avf").record).moves[109]
    assert avf.square.distance(avf.better) == 3 and "3 squares away" in str(avf.message)
