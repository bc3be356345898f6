import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from minehunter_qt.cli import deal, main
from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import EXPERT, Square
from minehunter_qt.engine.position import Status
from tests.solver.playing import follow_hints

COMMAND = [sys.executable, "-m", "minehunter_qt.cli"]
ROOT = Path(__file__).parents[2]


def dealt(capsys, *arguments):
    assert main(["deal", *arguments, "--json"]) == 0
    output, errors = capsys.readouterr()
    assert errors == ""
    return [json.loads(line) for line in output.splitlines()]


def test_no_guess_boards_come_one_a_line(capsys):
    boards = dealt(capsys, "HARD", "--no-guess", "--first", "2,29", "--seed", "1", "--count", "3")
    assert len({str(board) for board in boards}) == 3
    for board in boards:
        assert (board["rows"], board["columns"], board["mines"], board["first"]) == (16, 30, 99, [2, 29])
        layout, guesses = Layout(EXPERT, frozenset(Square(*mine) for mine in board["mine_positions"])), []
        assert (follow_hints(layout, Square(2, 29), guesses.append), guesses) == (Status.WON, [])


def test_a_seed_repeats_a_deal(capsys):
    assert (
        dealt(capsys, "easy", "--seed", "0") == dealt(capsys, "easy", "--seed", "0") != dealt(capsys, "easy")
    )


def test_people_get_the_same_board_as_a_picture(capsys):
    [board] = dealt(capsys, "3x10/5", "--seed", "1")
    main(["deal", "3x10/5", "--seed", "1"])
    heading, *rows = capsys.readouterr().out.splitlines()
    assert heading == "3x10/5, start at row 1, column 5"
    mines = [[r, c] for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol == "*"]
    assert mines == board["mine_positions"]


def test_progress_shows_on_a_terminal(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["deal", "easy", "--count", "2", "--json"])
    output, errors = capsys.readouterr()
    assert "board 2 of 2" in errors and "board" not in output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["2x41/21", "--no-guess"], "odd number of mines"),
        (["99x99/1"], "is not a level"),
        (["easy", "--first", "8,0"], "8,0 is off the board: rows go from 0 to 7"),
    ],
)
def test_a_request_that_cannot_be_met_gets_one_line(capsys, arguments, cause):
    assert main(["deal", *arguments]) == 1
    output, errors = capsys.readouterr()
    assert (output, errors.count("\n")) == ("", 1)
    assert cause in errors


@pytest.mark.parametrize("option", ["--first=3", "--first=-1,0", "--count=0", "--count=many", "--seed=x"])
def test_a_malformed_option_is_named(capsys, option):
    with pytest.raises(SystemExit, match="2"):
        main(["deal", "easy", option])
    assert f"argument {option.split('=')[0]}" in capsys.readouterr().err


def test_ctrl_c_ends_quietly(capsys, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(deal, "deal", interrupt)
    assert main(["deal", "easy"]) == 130
    assert capsys.readouterr() == ("", "")


def test_a_closed_pipe_ends_quietly():
    arguments = [*COMMAND, "deal", "expert", "--count", "1000000"]
    with subprocess.Popen(arguments, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


def test_an_ascii_terminal_gets_its_message_and_qt_is_never_loaded():
    environment = os.environ | {"PYTHONIOENCODING": "ascii", "PYTHONPROFILEIMPORTTIME": "1"}
    result = subprocess.run(
        [*COMMAND, "deal", "é"], cwd=ROOT, env=environment, capture_output=True, text=True
    )
    assert result.returncode == 1
    assert "is not a level" in result.stderr
    assert "Traceback" not in result.stderr and "PySide6" not in result.stderr


def test_needs_deals_other_boards_from_a_seed_and_names_a_wrong_technique(capsys):
    options = ("easy", "--no-guess", "--seed", "3")
    needing = dealt(capsys, *options, "--needs", "Three-Numbers")
    assert needing == dealt(capsys, *options, "--needs", "three-numbers") != dealt(capsys, *options)
    assert main(["deal", *options, "--needs", "luck"]) == 1
    assert "'luck' is not a technique" in capsys.readouterr().err
