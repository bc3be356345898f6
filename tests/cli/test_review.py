import json
from dataclasses import replace

import pytest

from minehunter_qt import cli
from minehunter_qt.storage.files import write_file
from tests.boards import game_from, moves_from


@pytest.fixture
def review(tmp_path, capsys):
    def review(*options, name="game.mhreplay"):
        record = game_from("*...* *..*. ..... .....").record(8000)
        write_file(tmp_path / name, replace(record, moves=moves_from("open32 flag10 open32 open01", 2000)))
        return cli.main(["review", str(tmp_path / name), *options]), *capsys.readouterr()

    return review


def test_json_has_a_line_for_each_move_that_opens_a_square(review):
    status, output, errors = review("--json")
    first, guess = map(json.loads, output.splitlines())
    assert (status, errors, first["move"], first["verdict"], first["better"]) == (0, "", 1, "opening", None)
    assert guess == {
        "move": 4,
        "time_ms": 6000,
        "square": [0, 1],
        "verdict": "needless-risk",
        "risk": 0.4,
        "least_risk": 0,
        "better": [1, 2],
    }


def test_people_get_the_summary_the_mistakes_and_the_pauses(review):
    summary, mistakes, pauses = review()[1].split("\n\n")
    assert summary.startswith("1 mistake. 1 guess, with")
    assert "Move 4 at 6.00 s, open 0,1: a needless risk (risk 40%). 1,2 was safe" in mistakes
    assert "4.00 s at 2.00 s, before move 4" in pauses


def test_a_board_has_nothing_to_review(review):
    status, output, errors = review(name="board.mbf")
    assert (status, output) == (1, "") and "“board.mbf” is a board" in errors
