import json
from pathlib import Path

import pytest

from minehunter_qt.cli import main
from tests.community import START, avf, each_real_file, evf

SAMPLE = Path(__file__).parents[1] / "samples" / "game-v1.mhreplay"
KEYS = ("rows", "columns", "mines", "mine_positions", "3bv", "result", "time_seconds")


@pytest.fixture
def facts_of(capsys):
    def facts_of(path):
        assert main(["inspect", str(path), "--json"]) == 0
        (line,) = capsys.readouterr().out.splitlines()
        return json.loads(line)

    return facts_of


@each_real_file()
def test_real_files_give_the_known_values(facts_of, path, expected):
    assert facts_of(path) == {key: expected[key] for key in KEYS if key in expected}


def test_a_board_has_no_result(facts_of, tmp_path):
    (tmp_path / "board.txt").write_text("..*\n...\n")
    expected = {"rows": 2, "columns": 3, "mines": 1, "mine_positions": [[0, 2]], "3bv": 2}
    assert facts_of(tmp_path / "board.txt") == expected


def test_a_game_is_classed_by_its_first_ending(facts_of):
    facts = facts_of(SAMPLE)
    assert (facts["result"], facts["time_seconds"]) == ("lost", 0.7)


def test_an_unfinished_replay_says_so(facts_of, tmp_path):
    (tmp_path / "game.avf").write_bytes(avf([*START, ("mv", 0, 0, 1250)]))
    facts = facts_of(tmp_path / "game.avf")
    assert (facts["result"], facts["time_seconds"]) == ("unfinished", 1.25)


def test_people_get_labels_and_a_picture(capsys, tmp_path):
    (tmp_path / "game.evf").write_bytes(evf())
    assert main(["inspect", str(tmp_path / "game.evf")]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert {"3BV: 2", "Result: won", "Time: 1.500 s", "Player: Ann", "**" + "." * 38} <= set(lines)


def test_half_a_file_gives_one_line_on_standard_error_and_no_result(capsys, tmp_path):
    (tmp_path / "half.avf").write_bytes(avf()[:100])
    assert main(["inspect", str(tmp_path / "half.avf"), "--json"]) == 1
    output, errors = capsys.readouterr()
    (line,) = errors.splitlines()
    assert not output and "half.avf" in line and "cut off" in line
