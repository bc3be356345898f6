import json
from dataclasses import replace

import pytest

from minehunter_qt import cli
from minehunter_qt.cli import coach
from minehunter_qt.engine.levels import INTERMEDIATE
from minehunter_qt.storage.files import write_file
from minehunter_qt.storage.history.games import History
from tests.solver.simulated import Simulated

GAMES = Simulated(slow="clicks").games(6, level=INTERMEDIATE)


@pytest.fixture
def run(capsys):
    return lambda *arguments: (cli.main(["coach", *map(str, arguments)]), *capsys.readouterr())


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "replays").mkdir()
    for number, game in enumerate(GAMES):
        write_file(folder / f"{number}.mhreplay", game)
    return folder


def test_json_has_a_line_for_each_skill_the_costliest_first(run, folder):
    status, output, errors = run(folder, "--json")
    lines = [json.loads(line) for line in output.splitlines()]
    assert (status, errors, [*lines[0]]) == (
        0,
        "",
        ["skill", "met", "typical_ms", "mistakes", "cost_ms", "weak"],
    )
    assert [line["skill"] for line in lines if line["weak"]] == [lines[0]["skill"]] == ["clicks"]
    assert sorted(lines, key=lambda line: -line["cost_ms"]) == lines and all(line["met"] for line in lines)


def test_the_history_gives_what_its_files_do(run, folder, folders):
    assert run() == (0, "The coach needs 5 more games to tell what to practise.\n", "")
    assert not folders.data.exists()
    for game in GAMES:
        History(folders.data).add(game)
    assert run() == run(folder) and run()[1].startswith("Wasted clicks cost you ")


def test_a_copy_counts_once_and_a_damaged_file_is_skipped_and_counted(run, folder):
    _, before, _ = run(folder, "--json")
    (folder / "copy.mhreplay").write_bytes((folder / "0.mhreplay").read_bytes())
    (folder / "cut.mhreplay").write_bytes((folder / "0.mhreplay").read_bytes()[:300])
    (folder / "notes.txt").write_text("Practise more.")
    status, output, errors = run(folder, "--json")
    assert (status, output) == (0, before)
    assert "cut.mhreplay: It is cut off" in errors and "damaged or too complex: 1 game." in errors


def test_the_latest_games_are_by_date_and_not_by_name(run, folder, monkeypatch):
    monkeypatch.setattr(coach, "MOST_GAMES", 5)
    for number, game in enumerate(Simulated().games(5, seed=2, level=INTERMEDIATE)):
        header = replace(game.header, date=game.header.date.replace(year=2027))
        write_file(folder / f"!{number}.mhreplay", replace(game, header=header))
    assert run(folder)[1].startswith("No skill stands out as weak in your last 5 games.")


def test_too_few_games_and_none_are_explained(run, folder):
    status, output, errors = run(folder / "0.mhreplay", folder / "1.mhreplay", "--json")
    assert status == 0 and "needs 3 more games" in errors and '"weak": true' not in output
    status, output, errors = run(folder / "gone")
    assert (status, output) == (1, "") and "gone" in errors and "no replay that can be read" in errors
