import errno
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import pytest

from minehunter_qt.engine.game import Game
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.position import Status
from minehunter_qt.engine.trail import Sample
from minehunter_qt.storage.formats import record as record_format
from minehunter_qt.storage.saves import Saves
from tests.boards import game_from, shown
from tests.storage import shares

SAMPLE = Path(__file__).parents[1] / "samples" / "game-v1.mhsave"

RECORD = game_from("1*.. ...*").record(100)
FLAG, BLAST, UNDO = (
    Move(Action.FLAG, Square(0, 1), 200),
    Move(Action.OPEN, Square(1, 3), 300),
    Move(Action.UNDO, None, 300),
)


@pytest.fixture
def saves(folders):
    return Saves(folders.data / "saves")


def files_of(saves):
    return sorted(path for path in saves.folder.iterdir() if path.suffix != ".lock")


def left_behind(saves, record=RECORD, age=0):
    save = saves.create(record)
    save.close()
    os.utime(save.path, (2e9 - age, 2e9 - age))
    return save.path


def peek(saves):
    resumed = saves.resume()
    if resumed.save:
        resumed.save.close()
    return resumed


def extended(*moves, time_ms):
    return replace(RECORD, moves=RECORD.moves + moves, time_ms=time_ms)


def failing(code):
    def fail(*arguments):
        raise OSError(code, os.strerror(code))

    return fail


def test_a_first_start_finds_nothing_and_writes_nothing(saves):
    assert saves.resume() == (None, None, ())
    assert not saves.folder.exists()


def test_version_1_still_resumes(saves):
    saves.folder.mkdir(parents=True)
    shutil.copy(SAMPLE, saves.folder)
    record = peek(saves).record
    assert (shown(Game(record).position), record.time_ms) == (["01F.", "012."], 2000)


def test_an_older_save_is_upgraded_before_anything_is_added_to_it(saves, monkeypatch):
    path = left_behind(saves)
    doubled = record_format.STEPS | {
        record_format.latest_version() + 1: lambda line: (
            {"time_ms": 2 * line["time_ms"]} if "time_ms" in line else line
        )
    }
    monkeypatch.setattr(record_format, "STEPS", doubled)
    save, record, problems = saves.resume()
    assert (record, problems, saves.resume().save) == (extended(time_ms=200), (), None)
    save.append([FLAG], 250)
    save.close()
    assert (peek(saves).record, files_of(saves)) == (extended(FLAG, time_ms=250), [path])


def test_moves_and_time_are_kept_across_resumes_even_past_an_ending(saves):
    save = saves.create(RECORD)
    save.append([FLAG], 200)
    save.append([BLAST], 300)
    save.close()
    save, record, _ = saves.resume()
    assert Game(record).status is Status.LOST
    save.append([UNDO], 300)
    save.append([], 1300)
    save.close()
    assert peek(saves)[1:] == (extended(FLAG, BLAST, UNDO, time_ms=1300), ())


def test_a_click_is_one_small_write_however_long_the_game(saves, monkeypatch):
    save, calls, write = saves.create(extended(*[FLAG] * 5000, time_ms=200)), [], os.write
    monkeypatch.setattr(os, "write", lambda file, data: calls.append(len(data)) or write(file, data))
    monkeypatch.setattr(os, "fsync", lambda file: calls.append("sync"))
    save.append([FLAG], 200)
    assert len(calls) == 1 and calls[0] < 50
    save.close()


def test_each_copy_takes_the_newest_save_that_is_free(saves):
    paths = [left_behind(saves, age=age) for age in (20, 10, 30)]
    playing = saves.create(RECORD)
    taken = [saves.resume().save for _ in range(4)]
    assert [save and save.path for save in taken] == [paths[1], paths[0], paths[2], None]
    for save in [playing, *taken[:3]]:
        saves.delete(save.retire())
    assert files_of(saves) == []


def test_a_retired_save_can_be_read_but_not_resumed(saves):
    path = saves.create(RECORD).retire()
    assert saves.resume() == (None, None, ())
    assert (saves.retired(), saves.read_retired(path)) == ([path], RECORD)
    saves.delete(path)
    assert (saves.retired(), saves.read_retired(path)) == ([], None)


def test_the_save_that_was_shelved_last_comes_first_though_the_clock_was_put_back(saves):
    left_behind(saves)
    saves.create(extended(FLAG, time_ms=200)).close_as_newest()
    assert peek(saves).record == extended(FLAG, time_ms=200)


def test_a_torn_last_line_is_dropped_and_later_moves_are_kept(saves):
    path = left_behind(saves)
    whole = path.read_bytes()
    for torn in (b"[", b'["flag",0,1,20', b'["flag",0,1,200]', bytes(4096)):
        path.write_bytes(whole + torn)
        save, record, problems = saves.resume()
        assert (record, problems) == (RECORD, ())
        save.append([BLAST], 300)
        save.close()
        assert peek(saves).record == extended(BLAST, time_ms=300)


@pytest.mark.parametrize(
    "damage", [b"", b"\0\xff\n" * 9, SAMPLE.read_bytes().replace(b"open", b"o\0en")], ids=len
)
def test_a_damaged_save_is_set_aside_and_reported_once(saves, damage):
    older, damaged = left_behind(saves, age=10), left_behind(saves)
    damaged.write_bytes(damage)
    os.utime(damaged, (2e9, 2e9))
    _, record, (problem,) = peek(saves)
    (kept,) = set(files_of(saves)) - {older}
    assert record == RECORD
    assert kept.read_bytes() == damage and kept.name in str(problem)
    assert peek(saves).problems == ()


def test_a_version_2_save_has_its_trail_in_pieces_and_grows_by_more(saves):
    saves.folder.mkdir(parents=True)
    shutil.copy(SAMPLE.with_name("game-v2.mhsave"), saves.folder)
    save, record, _ = saves.resume()
    assert (record.trail.times_ms, save.sample_count) == ((0, 40, 90, 150, 200), 5)
    save.append([], 2000, [Sample(1500, 7, 7)])
    save.close()
    assert peek(saves).record.trail.samples() == [*record.trail.samples(), (1500, 7, 7, 0)]


def test_a_newer_version_is_left_alone(saves):
    path, newer = left_behind(saves), b"Mine Hunter game, version 99\nunknown, and with no line end"
    path.write_bytes(newer)
    save, _, (problem,) = saves.resume()
    assert save is None and "newer version" in str(problem)
    assert files_of(saves) == [path] and path.read_bytes() == newer


@pytest.mark.parametrize("room", [0, 5, 17, 20])
def test_a_full_disk_leaves_a_readable_save_that_catches_up(saves, monkeypatch, tmp_path, room):
    save, write = saves.create(RECORD), os.write
    limit = save.path.stat().st_size + room

    def write_what_fits(file, data):
        fits = limit - os.fstat(file).st_size
        return write(file, data[:fits]) if fits else failing(errno.ENOSPC)()

    with monkeypatch.context() as patch:
        patch.setattr(os, "write", write_what_fits)
        for move in (FLAG, BLAST):
            with pytest.raises(ExplainedError, match="disk is full"):
                save.append([move], move.time_ms)
    shutil.copy(save.path, tmp_path)
    assert peek(Saves(tmp_path)).record == (extended(FLAG, time_ms=200) if room >= 17 else RECORD)
    save.append([UNDO], 400)
    save.close()
    assert peek(saves).record == extended(FLAG, BLAST, UNDO, time_ms=400)


@pytest.mark.parametrize(
    ("code", "cause"), [(errno.ENOSPC, "full"), (errno.EROFS, "read-only"), (errno.EACCES, "read-only")]
)
def test_a_save_that_cannot_be_made_leaves_no_file(saves, monkeypatch, code, cause):
    monkeypatch.setattr(Path, "replace", failing(code))
    with pytest.raises(ExplainedError, match=cause):
        saves.create(RECORD)
    assert files_of(saves) == []


def test_a_file_in_the_folders_place_is_explained(saves):
    saves.folder.parent.mkdir()
    saves.folder.touch()
    assert saves.resume().save is None
    with pytest.raises(ExplainedError, match="cannot be saved"):
        saves.create(RECORD)


def test_a_game_on_a_read_only_disk_waits_until_it_can_be_saved(saves, monkeypatch):
    left_behind(saves)
    with monkeypatch.context() as patch:
        shares.read_only(patch)
        save, _, [problem] = saves.resume()
    assert save is None and "read-only" in str(problem)
    assert peek(saves)[1:] == (RECORD, ())


_CHILD = """
import os, sys
from pathlib import Path
from minehunter_qt.storage.saves import Saves
from tests.boards import Action, Move, Square, game_from

def wait_to_be_killed():
    print("ready", flush=True)
    sys.stdin.read()

saves, record = Saves(Path(sys.argv[1])), game_from("1*.. ...*").record(100)
"""


@pytest.fixture
def child(saves, pytestconfig):
    """Runs code in another process, up to its first line of output."""

    def child(code):
        command = [sys.executable, "-c", _CHILD + code, str(saves.folder)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        process = stack.enter_context(subprocess.Popen(command, cwd=pytestconfig.rootpath, **pipes))
        stack.callback(process.kill)
        assert process.stdout.readline().strip() == b"ready"
        return process

    with ExitStack() as stack:
        yield child


def kill(process):
    process.kill()
    process.communicate()


def test_a_kill_in_the_middle_of_a_move_loses_only_that_move(saves, child):
    process = child("""
save, write = saves.create(record), os.write
save.append([Move(Action.FLAG, Square(0, 1), 200)], 200)
os.write = lambda file, data: (write(file, data[:9]), wait_to_be_killed())
save.append([Move(Action.OPEN, Square(1, 3), 300)], 300)
""")
    assert saves.resume() == (None, None, ())
    kill(process)
    assert peek(saves)[1:] == (extended(FLAG, time_ms=200), ())


def test_a_kill_in_the_middle_of_making_a_save_leaves_nothing_to_report(saves, child):
    kill(
        child("""
Path.replace = lambda part, path: (os.truncate(part, 60), wait_to_be_killed())
saves.create(record)
""")
    )
    assert saves.resume() == (None, None, ())
    assert files_of(saves) == []


def test_no_copy_takes_a_save_that_another_is_making_or_deleting(saves, child):
    process = child("""
print("ready", flush=True)
for _ in range(300):
    save = saves.create(record)
    save.append([], 500)
    saves.delete(save.retire())
""")
    looks = 0
    while process.poll() is None:
        assert saves.resume() == (None, None, ())
        looks += 1
    assert looks and process.returncode == 0
