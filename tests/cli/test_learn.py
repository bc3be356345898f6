import json
from datetime import date

import pytest

from minehunter_qt import cli
from minehunter_qt.solver.logic.techniques import Technique
from tests.solver.checking import View


@pytest.fixture
def run(capsys):
    return lambda *arguments: (cli.main(list(arguments)), *capsys.readouterr())


@pytest.mark.parametrize(("name", "has_total"), [("1-2", False), (" Mine-Count", True)])
def test_a_seed_gives_the_same_puzzles_with_their_answers(run, name, has_total):
    arguments = ("puzzle", name, "--seed", "3", "--count", "2", "--json")
    status, output, errors = run(*arguments)
    assert (status, errors, output.count("\n"), output) == (0, "", 2, run(*arguments)[1])
    for puzzle in map(json.loads, output.splitlines()):
        assert list(puzzle) == ["technique", "view", "mines", "safe", "mined"]
        assert (puzzle["technique"], puzzle["mines"] is not None) == (name.strip().lower(), has_total)
        answer = tuple(set(map(tuple, puzzle[key])) for key in ("mined", "safe"))
        assert answer == View(puzzle["view"], puzzle["mines"]).certain()


def test_people_get_the_puzzles_rows_and_then_its_answer(run):
    puzzle = json.loads(run("puzzle", "1-1", "--seed", "1", "--json")[1])
    lines = run("puzzle", "1-1", "--seed", "1")[1].splitlines()
    assert lines[:-2] == ["1-1", *puzzle["view"]]
    safe = " ".join(f"{row},{column}" for row, column in puzzle["safe"])
    assert lines[-2:] == [f"Safe: {safe}", "Mined: none"]


def test_an_unknown_technique_gets_one_line_that_lists_them(run):
    status, output, errors = run("puzzle", "1-2-1")
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert all(technique.value in errors for technique in Technique)


def test_daily_has_the_keys_of_deal_and_is_todays_unless_told(run):
    before, board = date.today(), json.loads(run("daily", "--json")[1])
    assert list(board) == [*json.loads(run("deal", "easy", "--json")[1]), "date", "technique"]
    assert before <= date.fromisoformat(board["date"]) <= date.today()


@pytest.mark.parametrize("options", [(), ("--json",)])
def test_what_daily_prints_opens_as_a_board(run, tmp_path, options):
    (path := tmp_path / "daily.txt").write_text(run("daily", "--date", "2026-12-21", *options)[1])
    board = json.loads(run("daily", "--date", "2026-12-21", "--json")[1])
    assert json.loads(run("inspect", str(path), "--json")[1])["mine_positions"] == board["mine_positions"]


@pytest.mark.parametrize(
    "text", ["2026-02-30", "20261226", "2026-W52-6", "26/12/2026", "0000-01-01", "", "a\nb"]
)
def test_a_bad_date_gets_one_line_with_the_form_of_a_good_one(run, text):
    status, output, errors = run("daily", "--date", text)
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert "YYYY-MM-DD" in errors
