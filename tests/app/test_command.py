import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from minehunter_qt import __version__
from minehunter_qt.__main__ import main

ROOT = Path(__file__).parents[2]


def test_a_wrong_level_gets_one_line_and_a_failing_exit(capsys):
    assert main(["--level", "99x99/1"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "2-36 rows" in line


@pytest.mark.parametrize(("flag", "expected"), [("--help", "ROWSxCOLUMNS/MINES"), ("--version", __version__)])
def test_help_and_version(capsys, flag, expected):
    with pytest.raises(SystemExit, match="0"):
        main([flag])
    assert expected in capsys.readouterr().out


def self_check(folder):
    command = [sys.executable, "-m", "minehunter_qt", "--self-check"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120)


def test_the_self_check_passes_and_leaves_the_profile_alone(folders):
    result = self_check(ROOT)
    assert result.returncode == 0, result.stderr
    assert not list(folders.home.rglob("*.ini")) + list(folders.home.rglob(".HunterScores"))


@pytest.mark.parametrize(
    "missing", ["resources/help/controls-macos.md", "minehunter_qt/features/help/about.py"]
)
def test_the_self_check_fails_without_a_part(tmp_path, missing):
    for folder in ("minehunter_qt", "resources"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / missing).unlink()
    result = self_check(tmp_path)
    assert result.returncode == 1
    assert Path(missing).stem in result.stderr


@pytest.mark.parametrize(("name", "data"), [("stuck.txt", b"F..\n121\n"), ("board.png", b"\x89PNG")])
def test_a_position_or_a_picture_is_left_for_the_window_to_read(capsys, tmp_path, monkeypatch, name, data):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    monkeypatch.setattr("minehunter_qt.launch.run", lambda level, file: file.stat().st_size)
    monkeypatch.setattr("gc.disable", lambda: None)
    assert main([str(tmp_path / name)]) == 1 and name in capsys.readouterr().err
    (tmp_path / name).write_bytes(data)
    assert main([str(tmp_path / name)]) == len(data)


def test_a_faulty_position_is_named_before_any_window_opens(capsys, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    monkeypatch.setattr("minehunter_qt.launch.run", lambda level, file: 0)
    (path := tmp_path / "stuck.txt").write_text("F..\n121\nMines: many\n")
    assert main([str(path)]) == 1
    assert "Line 3" in capsys.readouterr().err


def test_a_bad_file_is_named_before_any_window_opens(capsys, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    (tmp_path / "empty.avf").touch()
    assert main([str(tmp_path / "empty.avf")]) == 1
    assert "empty.avf" in capsys.readouterr().err
