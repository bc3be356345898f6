import json
from pathlib import Path

import pytest

from minehunter_qt.cli import main
from tests.community import START, avf, click, each_real_file, evf

SAMPLE = Path(__file__).parents[1] / "samples" / "game-v1.mhreplay"
KEYS = (
    "rows",
    "columns",
    "mines",
    "mine_positions",
    "3bv",
    "openings",
    "islands",
    "result",
    "time_seconds",
    "left",
    "right",
    "chord",
)


@pytest.fixture
def facts_of(capsys):
    def facts_of(path):
        assert main(["inspect", str(path), "--json"]) == 0
        (line,) = capsys.readouterr().out.splitlines()
        facts = json.loads(line)
        assert facts.pop("file") == str(path)
        return facts

    return facts_of


@each_real_file()
def test_real_files_give_the_known_values(facts_of, path, expected):
    facts, known = facts_of(path), {key: expected[key] for key in KEYS if expected.get(key) is not None}
    assert {key: facts[key] for key in known} == known
    assert ("path" in facts) == ("result" in expected)


def test_a_board_has_no_result(facts_of, tmp_path):
    (tmp_path / "board.txt").write_text("..*\n...\n")
    expected = {"rows": 2, "columns": 3, "mines": 1, "mine_positions": [[0, 2]], "3bv": 2}
    assert facts_of(tmp_path / "board.txt") == expected | {"openings": 1, "islands": 1, "zini": 2}


def test_a_game_is_classed_by_its_first_ending(facts_of):
    facts = facts_of(SAMPLE)
    assert (facts["result"], facts["time_seconds"]) == ("lost", 0.7)
    assert (facts["player"], facts["path"]) == ("", None)


def test_a_replay_gives_its_player_clicks_and_path(facts_of, tmp_path):
    (tmp_path / "game.avf").write_bytes(avf([*START, *click(7, 36, 700, "r"), *click(3, 33, 900, "m")]))
    facts = facts_of(tmp_path / "game.avf")
    assert [facts[key] for key in ("player", "left", "right", "chord", "path")] == ["Ann", 1, 1, 1, 16 * 8]


@pytest.mark.parametrize("form", [[], ["--json"]], ids=["text", "json"])
def test_many_files_give_a_line_each_and_a_bad_one_stops_nothing(capsys, tmp_path, form):
    for name, data in {"a.evf": evf(), "bad.avf": avf()[:100], "c.txt": b"..*\n...\n"}.items():
        (tmp_path / name).write_bytes(data)
    files = [str(tmp_path / name) for name in ("a.evf", "bad.avf", "gone", "c.txt")]
    assert main(["inspect", *files, *form]) == 1
    output, errors = (text.splitlines() for text in capsys.readouterr())
    named = [json.loads(line)["file"] if form else line.partition(": Rows")[0] for line in output]
    assert named == [files[0], files[3]]
    assert len(errors) == 2 and "bad.avf" in errors[0] and "gone" in errors[1]
    assert main(["inspect", files[0], files[3], *form]) == 0


@pytest.mark.parametrize(("out", "start"), [("a.EVF", b"\4"), ("a.rawvf", b"RawVF"), ("a.mhreplay", b"Mine")])
def test_convert_writes_the_format_of_the_extension(capsys, facts_of, tmp_path, out, start):
    (tmp_path / "game.avf").write_bytes(avf())
    assert main(["convert", str(tmp_path / "game.avf"), str(tmp_path / out)]) == 0
    assert tuple(capsys.readouterr()) == ("", "") and (tmp_path / out).read_bytes().startswith(start)
    assert facts_of(tmp_path / out) == facts_of(tmp_path / "game.avf")


def test_convert_tells_what_it_cut_and_what_it_cannot_write(capsys, tmp_path):
    assert main(["convert", str(SAMPLE), str(tmp_path / "a.evf")]) == 0
    assert "first ending" in capsys.readouterr().err
    assert main(["convert", str(SAMPLE), str(tmp_path / "a.mbf")]) == 0
    for source, out, cause in [
        (SAMPLE, "b.avf", ".evf"),
        (SAMPLE, "b", ".evf"),
        (tmp_path / "a.mbf", "b.evf", "no moves"),
    ]:
        assert main(["convert", str(source), str(tmp_path / out)]) == 1
        assert cause in capsys.readouterr().err and not (tmp_path / out).exists()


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


@pytest.mark.parametrize("level", ["easy", "beginner", "hard", "10x10/5", "36x54/1458"])
@pytest.mark.parametrize("form", [[], ["--json"]], ids=["text", "json"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])  # PowerShell's > writes the second.
def test_what_deal_and_inspect_print_can_be_inspected(capsys, tmp_path, level, form, encoding):
    def printed(*arguments):
        assert main(list(map(str, arguments))) == 0
        return capsys.readouterr().out

    def boards(lines):
        return [[json.loads(line)[key] for key in KEYS[:4]] for line in lines.splitlines()]

    deal, file = ("deal", level, "--seed", 1, "--count", 3), tmp_path / "f"
    expected = boards(printed(*deal, "--json"))
    assert len(expected) == 3
    for command in (deal, ("inspect", file)):
        file.write_text(printed(*command, *form), encoding, newline="\r\n")
        assert boards(printed("inspect", file, "--json")) == expected


def test_what_inspect_prints_of_a_replay_is_its_board(capsys, facts_of, tmp_path):
    (tmp_path / "game.evf").write_bytes(evf())
    main(["inspect", str(tmp_path / "game.evf")])
    (tmp_path / "f").write_text(capsys.readouterr().out)
    assert facts_of(tmp_path / "f")["mine_positions"] == facts_of(tmp_path / "game.evf")["mine_positions"]


@pytest.mark.parametrize(
    ("form", "resave"),
    [
        ([], lambda text: text.replace("\n", "\r")),
        ([], lambda text: text.replace(" ", "\N{NO-BREAK SPACE}")),
        (["--json"], lambda text: json.dumps(json.loads(text), sort_keys=True)),
    ],
)
def test_a_deal_that_another_program_has_saved_is_the_same_board(capsys, facts_of, tmp_path, form, resave):
    assert main(["deal", "easy", "--seed", "1", *form]) == 0
    dealt = capsys.readouterr().out
    (tmp_path / "clean").write_bytes(dealt.encode())
    (tmp_path / "resaved").write_bytes(resave(dealt).encode())
    assert facts_of(tmp_path / "resaved") == facts_of(tmp_path / "clean")


@pytest.mark.parametrize(
    ("variables", "settings", "name", "encoding"),
    [
        ({"LANG": "ru_RU.UTF-8"}, "", "Юля", "cp1251"),
        ({"LANG": "ru_RU.UTF-8", "LANGUAGE": "zh_TW:zh"}, "", "許功", "cp950"),
        ({"LC_ALL": "ru_RU.UTF-8"}, "[General]\nlanguage=ja\n", "佐々木", "cp932"),
        ({"LC_ALL": "ru_RU.UTF-8"}, "theme: dark\rLanguage: 'JA'", "佐々木", "cp932"),
    ],
)
def test_names_are_read_in_the_chosen_language_or_else_the_systems(
    facts_of, folders, tmp_path, monkeypatch, variables, settings, name, encoding
):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(variable, variables.get(variable, ""))
    folders.config.mkdir()
    folders.settings_file.write_text(settings)
    (tmp_path / "a.avf").write_bytes(avf(name=name.encode(encoding)))
    assert main(["convert", str(tmp_path / "a.avf"), str(tmp_path / "a.evf")]) == 0
    assert [facts_of(tmp_path / file)["player"] for file in ("a.avf", "a.evf")] == [name, name]
