"""Windows refuses a file that another program holds with the same error as one that is read-only."""

import errno
import io
import os
import re
import sqlite3
import sys
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest

from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.storage import disk
from minehunter_qt.storage.files import read_file
from minehunter_qt.storage.history.csv_export import export_csv
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.saves import Saves
from minehunter_qt.storage.scores import file as score_file
from tests.histories import played

IN_USE = "another program has it open"
DENIED, SHARING_VIOLATION = 5, 32


def refusal(winerror, name, other_name=None):
    error = PermissionError(errno.EACCES, "Permission denied", str(name), None, other_name)
    error.winerror = winerror
    return error


def imitate_windows(monkeypatch, held, lets_read):
    """The errors are those that Python gives under Wine."""
    open_descriptor, open_file, connect = os.open, io.open, sqlite3.connect

    def check_open(path, writing):
        if path == held and (writing or not lets_read):
            raise refusal(None, path)

    def guarded_descriptor(path, flags, *rest):
        check_open(path, flags & (os.O_WRONLY | os.O_RDWR))
        return open_descriptor(path, flags, *rest)

    def guarded_opener(opener):
        def guarded(path, mode="r", *rest, **options):
            check_open(path, mode not in ("r", "rb"))
            return opener(path, mode, *rest, **options)

        return guarded

    def guarded_change(change):
        def guarded(source, *target):
            if Path(source) == held:
                raise refusal(SHARING_VIOLATION, source, *target)
            if held in map(Path, target):
                raise refusal(DENIED, source, *target)
            return change(source, *target)

        return guarded

    def connect_to_read(path, **options):  # SQLite settles for reading when it is refused more.
        return connect(f"{path.as_uri()}?mode=ro", uri=True, **options)

    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="win32"), raising=False)
    monkeypatch.setattr(os, "open", guarded_descriptor)
    monkeypatch.setattr(io, "open", guarded_opener(open_file))
    monkeypatch.setattr(score_file, "FileIO", guarded_opener(io.FileIO))
    for name in ("rename", "replace", "unlink"):
        monkeypatch.setattr(os, name, guarded_change(getattr(os, name)))
    if held.suffix == ".sqlite3":
        monkeypatch.setattr(sqlite3, "connect", connect_to_read)


@pytest.fixture
def hold():
    """Holds a file as Excel does: really on Windows, and elsewhere by imitation."""

    def hold(path, *, lets_read=True):
        if sys.platform == "win32":
            import _winapi

            access, sharing = _winapi.GENERIC_READ | _winapi.GENERIC_WRITE, int(lets_read)
            handle = _winapi.CreateFile(str(path), access, sharing, 0, _winapi.OPEN_EXISTING, 0, 0)
            stack.callback(_winapi.CloseHandle, handle)
        else:
            imitate_windows(stack.enter_context(pytest.MonkeyPatch.context()), path, lets_read)

    with ExitStack() as stack:
        yield hold


def test_an_export_over_a_file_that_excel_holds_says_so_and_changes_nothing(hold, folders):
    path = folders.home / "games.csv"
    path.write_bytes(b"old")
    hold(path)
    with pytest.raises(ExplainedError, match=f"games.csv.*{IN_USE}"):
        export_csv(History(folders.data), path)
    assert list(folders.home.iterdir()) == [path] and path.read_bytes() == b"old"


def test_a_held_file_that_cannot_be_opened_says_so(hold, tmp_path):
    path = tmp_path / "board.txt"
    path.write_text("*.\n..")
    hold(path, lets_read=False)
    with pytest.raises(ExplainedError, match=IN_USE):
        read_file(path)


@pytest.mark.parametrize("lets_read", [True, False])
def test_a_held_score_file_says_so(hold, folders, lets_read):
    file = score_file.ScoreFile(folders.home / "scores", folders.home)
    file.append([])
    hold(file.path, lets_read=lets_read)
    for use in (file.check, lambda: file.append([])):
        with pytest.raises(ExplainedError, match=IN_USE):
            use()


@pytest.mark.parametrize("lets_read", [True, False])
def test_a_held_history_says_so(hold, folders, lets_read):
    history = History(folders.data)
    history.add(played("a"))
    hold(history.file.path, lets_read=lets_read)
    with pytest.raises(ExplainedError, match=IN_USE):
        history.add(played("b"))


def test_a_held_save_says_so(hold, folders):
    saves = Saves(folders.saves)
    saves.create(played("a")).close()
    hold(next(folders.saves.glob("*.mhsave")))
    save, _, [problem] = saves.resume()
    assert save is None and re.search(IN_USE, str(problem))
    with pytest.raises(ExplainedError, match=IN_USE):
        saves.delete(next(folders.saves.glob("*.mhsave")))


@pytest.mark.parametrize("platform", ["linux", "darwin", "win32"])
def test_only_windows_is_asked_whether_a_file_is_held(hold, tmp_path, platform):
    held, free = tmp_path / "held", tmp_path / "free"
    held.touch()
    free.touch()
    hold(held)
    found = [disk.is_held(path, platform) for path in (held, free, tmp_path / "missing")]
    assert found == [platform == "win32", False, False]
    assert free.exists()
