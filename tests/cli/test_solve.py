import io
import json
import re
import sys
from functools import partial

import pytest

from minehunter_qt import cli
from minehunter_qt.solver.logic.budget import Budget
from tests.boards import shown
from tests.solver.positions import tangled_position

CLEAN = b".....\n11211\n00000\n"


@pytest.fixture
def solve(tmp_path, capsys):
    def solve(data, mines=2, *options):
        path = tmp_path / "position.txt"
        path.write_bytes(data)
        total = [] if mines is None else ["--mines", str(mines)]
        return cli.main(["solve", str(path), *total, *options]), *capsys.readouterr()

    return solve


def test_json_gives_the_odds_and_the_hint(solve):
    status, output, errors = solve(CLEAN, 2, "--json")
    assert (status, errors, output.count("\n")) == (0, "", 1)
    answer = json.loads(output)
    assert answer["probabilities"] == [[0, 1, 0, 1, 0], [None] * 5, [None] * 5]
    assert (answer["safe"], answer["mined"]) == ([[0, 0], [0, 2], [0, 4]], [[0, 1], [0, 3]])
    assert "The circled 1 puts 1 mine" in answer["hint"].pop("message")
    assert answer["hint"] == {
        "kind": "safe",
        "square": [0, 2],
        "clues": [[1, 0], [1, 1]],
        "risk": 0,
        "technique": "1-1",
        "proof": {"add": [[1, 0]], "subtract": [[1, 1]], "total": 0},
    }


@pytest.mark.parametrize(
    ("data", "mines", "technique", "proof"),
    [
        (b"1...\n....", 1, "mine-count", {"add": [[0, 0]], "subtract": [], "total": -1}),
        (b"1...\n....", 5, "mine-count", {"add": [], "subtract": [[0, 0]], "total": 1}),
        (b"..\n11", 1, None, None),
    ],
)
def test_a_count_has_its_sign_and_a_guess_no_proof(solve, data, mines, technique, proof):
    told = json.loads(solve(data, mines, "--json")[1])["hint"]
    assert (told["technique"], told["proof"]) == (technique, proof)


def test_each_step_of_a_walk_says_where_it_is(solve):
    rows = b"F12F..... 112FF31.1 0013F3.3. 000123... 00112F23F 001F2223. 001111F3. 0000024F3 000001FF."
    told = json.loads(solve(rows.replace(b" ", b"\n"), 17, "--json")[1])["hint"]
    assert (told["technique"], told["proof"]) == ("cases", None)
    assert re.match(r"Step 1 of \d+, A at {},{}: ".format(*told["square"]), told["message"])


def test_people_get_the_answer_and_then_a_table_with_the_hint_marked(solve):
    safe, mined, told, _, _, *table = solve(CLEAN)[1].splitlines()
    assert (safe, mined) == ("Safe: 0,0 0,2 0,4", "Mined: 0,1 0,3")
    assert told.startswith("Hint for row 0, column 2: The circled 1")
    assert table[0].split() == ["0:", "~0%~", "~100%~", "<0%>", "100%", "0%"]
    assert table[1].split() == ["1:", "(1)", "[1]", "2", "1", "1"]


def test_without_a_total_there_are_no_odds_and_no_guess(solve):
    answer = json.loads(solve(b".....\n1111-", None, "--json")[1])
    assert (answer["mines"], answer["probabilities"], answer["safe"]) == (None, None, [[0, 2]])
    assert json.loads(solve(b"..\n11", None, "--json")[1])["hint"] is None


def test_the_file_may_give_the_total_and_the_flag_overrides_it(solve):
    assert solve(CLEAN + b"Mines: 2", None) == solve(CLEAN + b"Mines: 7", 2) == solve(CLEAN, 2)


def test_a_flag_counts_as_covered_and_is_listed_only_if_it_is_proven(solve):
    assert json.loads(solve(b"F1.F.\n11...", None, "--json")[1])["mined"] == [[0, 0]]


def test_squares_keep_their_numbers_beside_a_cut_edge(solve):
    answer = json.loads(solve(b".....\n11111\n00000\nCut: top, left", 9, "--json")[1])
    assert (answer["rows"], answer["safe"], answer["probabilities"]) == (3, [[0, 2]], None)
    assert (answer["hint"]["square"], answer["hint"]["clues"]) == ([0, 2], [[1, 3], [1, 4]])
    assert "around row 1, column 2" in solve(b"...\n..8\nCut: top, left", 9)[2]


def test_a_dash_is_standard_input(solve, monkeypatch, capsys):
    expected = solve(CLEAN)[1]
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(CLEAN)))
    assert cli.main(["solve", "-", "--mines", "2"]) == 0
    assert capsys.readouterr().out == expected


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf" + CLEAN,
        CLEAN.replace(b"\n", b"\r\n"),
        CLEAN.replace(b"\n", b"\r"),
        b"\n \n" + CLEAN.replace(b"\n", b"\n\n"),
        b"```\n" + CLEAN + b"```\n",
        b" . . . . .\n1\t1\t2\t1\t1 \n0 0 0 0 0",
        CLEAN.decode().encode("utf-16"),
        "…..\n1\xa01211\n00000".encode(),
    ],
)
def test_an_untidy_file_reads_like_a_clean_one(solve, data):
    assert solve(data, 2, "--json") == solve(CLEAN, 2, "--json")


def test_marks_leave_the_odds_alone_and_a_wrong_flag_is_pointed_out(solve):
    clean, marked = (json.loads(solve(data, 2, "--json")[1]) for data in (CLEAN, b"?Ff.. \n11211\n00000"))
    assert marked["probabilities"] == clean["probabilities"]
    assert (marked["hint"]["kind"], marked["hint"]["square"]) == ("wrong-flag", [0, 2])


def test_a_cleared_board_has_odds_but_no_hint(solve):
    assert json.loads(solve(b"1F", 1, "--json")[1])["hint"] is None
    assert "Nothing is left" in solve(b"1F", 1)[1]


@pytest.mark.parametrize(
    ("data", "mines", "cause"),
    [
        (b"...\n\n..\n", 1, "Line 3 has 2 squares, but the first row has 3"),
        (b"...\n. 9 .\n", 1, "Line 2 has '9' at character 3"),
        (b"...\n..8\n", 5, "around row 1, column 2"),
        (CLEAN, 1, "at least 2 mines"),
        (CLEAN, 10**30, "at most 2 mines"),
        (b" \n", 1, "empty"),
        (b"\x89PNG\0", 1, "not text"),
        (b"." * 101, 1, "100 squares a side"),
        (b".\n" * 2**20, 1, "over the limit of 1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_gets_one_line_with_the_file_and_the_cause(solve, data, mines, cause):
    status, output, errors = solve(data, mines)
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert "position.txt" in errors and cause in errors


def test_a_missing_file_is_named(tmp_path, capsys):
    assert cli.main(["solve", str(tmp_path / "gone.txt"), "--mines", "1"]) == 1
    assert "gone.txt: There is no such file" in capsys.readouterr().err


def test_over_budget_it_says_too_complex_and_gives_only_what_is_certain(solve, monkeypatch):
    monkeypatch.setattr("minehunter_qt.cli.solve.Budget", partial(Budget, work=200_000))
    layout, position = tangled_position()
    status, output, errors = solve("\n".join(shown(position)).encode(), 500, "--json")
    answer = json.loads(output)
    assert (status, answer["probabilities"]) == (1, None) and "too complex" in errors
    assert answer["safe"] and not layout.mines.intersection(map(tuple, answer["safe"]))
