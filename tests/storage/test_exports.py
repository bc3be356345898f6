import errno
import os
import subprocess
import sys

import pytest

from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.storage.disk import write_chosen_file
from minehunter_qt.storage.files import read_file, write_file
from tests.boards import game_from

RECORD = game_from("1*.. ...*").record(100)
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links, pipes or permissions")


@pytest.fixture
def path(tmp_path):
    (tmp_path / "out").mkdir()
    path = tmp_path / "out" / "kept"
    path.write_bytes(b"old")
    return path


def test_a_replay_opens_as_the_same_record(path):
    write_file(path, RECORD, ".mhreplay")
    assert read_file(path).record == RECORD
    assert list(path.parent.iterdir()) == [path]


def test_a_board_is_written_columns_first(path):
    write_file(path, RECORD, ".mbf")
    assert path.read_bytes().hex(" ") == "04 02 00 02 01 00 03 01"
    assert read_file(path).record.layout == RECORD.layout


@pytest.mark.parametrize("step", ["fsync", "replace"])
@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "full"), (errno.EROFS, "read-only")])
def test_a_failure_is_explained_and_keeps_the_old_file(path, monkeypatch, step, code, cause):
    def fail(*arguments):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, step, fail)
    with pytest.raises(ExplainedError, match=f"kept.*{cause}"):
        write_chosen_file(path, b"new")
    assert list(path.parent.iterdir()) == [path] and path.read_bytes() == b"old"


def test_a_missing_folder_and_a_folder_in_the_way_are_explained(path):
    with pytest.raises(ExplainedError, match="no such"):
        write_chosen_file(path.parent / "missing" / "file", b"new")
    with pytest.raises(ExplainedError, match="not a regular file"):
        write_chosen_file(path.parent, b"new")


def test_a_read_only_file_is_not_replaced(path, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *arguments: False)  # No permission stops an administrator.
    with pytest.raises(ExplainedError, match="read-only"):
        write_chosen_file(path, b"new")
    assert path.read_bytes() == b"old"


@posix_only
def test_a_link_and_permissions_survive(path):
    link = path.with_name("link")
    link.symlink_to(path)
    path.chmod(0o640)
    write_chosen_file(link, b"new")
    assert link.is_symlink() and path.read_bytes() == b"new" and path.stat().st_mode & 0o777 == 0o640


_KILLED = """
import os, sys
from pathlib import Path
from minehunter_qt.storage.files import write_file
from tests.boards import game_from

def stop_half_written(descriptor):
    os.ftruncate(descriptor, 5)
    print("ready", flush=True)
    sys.stdin.read()

os.fsync, path, record = stop_half_written, Path(sys.argv[1]), game_from("1*.. ...*").record(100)
"""


@pytest.mark.parametrize("write", [f"write_file(path, record, {kind!r})" for kind in (".mhreplay", ".mbf")])
def test_a_kill_in_the_middle_keeps_the_old_file(path, pytestconfig, write):
    command = [sys.executable, "-c", _KILLED + write, str(path)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=pytestconfig.rootpath, **pipes) as child:
        assert child.stdout.readline().strip() == b"ready"
        child.kill()
    assert path.read_bytes() == b"old"
