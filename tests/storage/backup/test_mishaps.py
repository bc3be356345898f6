"""Kills, Cancel, failing disks and other running copies, during a backup or a restore."""

import subprocess
import sys
from itertools import count

import pytest

from minehunter_qt.engine.cancelling import CancelledError
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.engine.progress import PuzzleSolved
from minehunter_qt.storage.backup import history
from minehunter_qt.storage.backup.work import Work, tidy_up, work_folder
from tests import disks
from tests.machines import BACKUP, Machine, game

# Each home's restore is killed one change later than the last one's, until one comes to its end.
_KILLS = """
import os, shutil, signal, sys
from itertools import count
from pathlib import Path
from minehunter_qt.storage.backup import history
from tests.machines import BACKUP, Machine
history._SECONDS_A_BATCH = history.REST_SECONDS = 0
def die_at(step, steps=count()):
    def profile(frame, event, call):
        is_change = event == "c_call" and call.__name__ in ("replace", "commit", "fsync", "dup")
        if is_change and not isinstance(call.__self__, str) and "/storage/" in frame.f_code.co_filename:
            if next(steps) == step:
                os.kill(os.getpid(), signal.SIGKILL)
    sys.setprofile(profile)
for step in count(0, int(sys.argv[2])):
    home = shutil.copytree(sys.argv[1], Path(sys.argv[1]).with_name(f"killed-{step}"))
    if not os.fork():
        die_at(step)
        Machine(home).restore(BACKUP)
        os._exit(0)
    if not os.WIFSIGNALED(os.wait()[1]):
        break
"""


@pytest.fixture
def played(a):
    """Its games fall before and after those of the sample backup."""
    a.finish(game("old", 1), game("new", 10**4, "lost"))
    a.leave(game("open", result="abandoned"))
    a.progress.append([PuzzleSolved("1-2", True)])
    return a


def stopping_after(checks):
    work, counter = Work(), count()
    work.cancelled = lambda: next(counter) >= checks
    return work


@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
@pytest.mark.parametrize("stride", [3, pytest.param(1, marks=pytest.mark.slow)])
def test_a_kill_leaves_the_old_data_whole_and_restoring_again_completes_it(
    played, tmp_path, pytestconfig, stride
):
    command = [sys.executable, "-c", _KILLS, played.folders.home, str(stride)]
    subprocess.run(command, cwd=pytestconfig.rootpath, check=True, timeout=60)
    old_rows, old_times, *_, old_saves, _, old_endings = played.state()
    played.restore(BACKUP)
    whole, games_at_kills = played.state(), set()
    for machine in map(Machine, tmp_path.glob("killed-*")):
        rows, times, _, problem, saves, _, endings = machine.state()
        assert [row for row in rows if row in old_rows] == old_rows
        assert {*old_times, *old_saves, *old_endings} <= {*times, *saves, *endings}
        assert (problem, machine.progress.read()[0].solved("1-2")) == (None, 1)
        games_at_kills.add(len(rows))
        tidy_up(machine.folders)
        assert not machine.folders.backup_work.exists()
        machine.restore(BACKUP)
        assert machine.state() == whole
    assert len(games_at_kills) > 2


def test_what_a_killed_backup_leaves_is_removed(played, tmp_path, monkeypatch):
    monkeypatch.setattr("minehunter_qt.storage.backup.archive.write_archive", lambda *_: sys.exit())
    with monkeypatch.context() as kill, pytest.raises(SystemExit):
        kill.setattr("minehunter_qt.storage.backup.work._remove", lambda _: None)
        played.back_up()
    assert len(list(tmp_path.glob(".*.part"))) == 1
    tidy_up(played.folders)
    assert not list(tmp_path.glob(".*.part"))


def test_a_cancelled_backup_leaves_the_file_as_it_was(played, tmp_path):
    (folder := tmp_path / "stick").mkdir()
    (path := folder / "mine.mhbackup").write_bytes(b"old")
    before = played.files()
    for checks in count():
        try:
            played.back_up(path, work=stopping_after(checks))
            break
        except CancelledError:
            assert (list(folder.iterdir()), path.read_bytes(), played.files()) == ([path], b"old", before)
    assert checks > 5


def test_a_game_that_another_copy_ends_between_two_batches_comes_last(played, monkeypatch):
    late = [game("late", 10**4 + 1)]
    monkeypatch.setattr(history, "_SECONDS_A_BATCH", 0)
    monkeypatch.setattr(history.time, "sleep", lambda _: late and played.finish(late.pop()))
    assert played.restore(BACKUP).games == 5
    games = played.games()
    assert (games[0], games[-2:]) == ("old", ["new", "late"])


def test_two_copies_do_not_work_at_once(played, monkeypatch):
    monkeypatch.setattr("minehunter_qt.storage.backup.work.LOCK_SECONDS", 0)
    with work_folder(played.folders) as folder:
        tidy_up(played.folders)
        with pytest.raises(ExplainedError, match="It is in use"):
            played.restore(BACKUP)
        assert folder.exists()


@pytest.mark.parametrize(("disk", "cause"), [(disks.full, "disk is full"), (disks.read_only, "read-only")])
def test_a_disk_that_fails_is_named(played, tmp_path, disk, cause):
    before = played.files()
    (stick := tmp_path / "stick").mkdir()
    with disk(played.folders.data), pytest.raises(ExplainedError, match=f"data folder .*{cause}"):
        played.restore(BACKUP)
    with disk(stick), pytest.raises(ExplainedError, match=f"mine” cannot be written. .*{cause}"):
        played.back_up(stick / "mine")
    assert played.files() == before


def test_damaged_files_here_are_left_out_and_do_not_spoil_the_backup(played, b):
    (played.folders.saves / "bad.mhsave").write_bytes(b"bad\n")
    played.progress.path.write_bytes(played.progress.text() + b"bad\n")
    b.restore(played.back_up(work=(work := Work())))
    assert b.state() == played.state()
    assert [str(note)[:21] for note in work.tally.notes] == ["Left out 1 saved game", "Your progress file wa"]
