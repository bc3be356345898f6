"""Saves, the history and exports on network shares."""

import errno
import os
from itertools import count

import pytest

from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.storage.disk import sync_file, write_chosen_file
from minehunter_qt.storage.endings import Endings
from minehunter_qt.storage.history import database
from minehunter_qt.storage.history.games import History, Result
from minehunter_qt.storage.locking import lock_file, locked
from minehunter_qt.storage.saves import Saves
from minehunter_qt.storage.scores.outbox import Outbox
from minehunter_qt.storage.scores.standings import Rename
from tests.histories import played
from tests.storage import shares

RECORD = played("a")
every_share = pytest.mark.parametrize(
    "share",
    [
        shares.restless_inodes,
        pytest.param(shares.gvfs, marks=shares.needs_flock),
        pytest.param(shares.nfs, marks=shares.needs_flock),
    ],
)


@pytest.fixture
def saves(folders):
    return Saves(folders.saves)


@every_share
def test_a_save_is_kept_and_has_one_player_at_a_time(saves, monkeypatch, share):
    share(monkeypatch)
    save = saves.create(RECORD)
    save.append([], 10**6)
    assert saves.resume() == (None, None, ())
    save.close()
    save, record, problems = saves.resume()
    assert (record.time_ms, problems) == (10**6, ())
    assert saves.read_retired(save.retire()) == record


@every_share
def test_a_lock_file_keeps_others_out(tmp_path, monkeypatch, share):
    share(monkeypatch)
    with lock_file(tmp_path / "lock", 0), pytest.raises(TimeoutError), lock_file(tmp_path / "lock", 0):
        pass


@every_share
def test_endings_waiting_times_and_exports_are_written(folders, monkeypatch, share):
    share(monkeypatch)
    path, entries = folders.home / "export", (Rename("r", "a", "Bo"),)
    Outbox(folders.data).add(entries)
    for game in "ab":
        Endings(folders.data).note(game)
        write_chosen_file(path, game.encode())
    assert [batch.entries for batch in Outbox(folders.data).batches()] == [entries]
    assert Endings(folders.data).has_ended("b") and path.read_bytes() == b"b"


@every_share
def test_a_file_is_synced(tmp_path, monkeypatch, share):
    path, sizes = tmp_path / "file", []
    path.write_bytes(b"seventeen letters")
    share(monkeypatch)
    monkeypatch.setattr(os, "fsync", lambda descriptor: sizes.append(os.fstat(descriptor).st_size))
    sync_file(path)
    assert sizes[0] == 17


@shares.needs_flock
def test_the_history_works_on_nfs(folders, monkeypatch):
    shares.nfs(monkeypatch)
    for game in "ab":
        History(folders.data).add(played(game))
    assert History(folders.data).load("a") == RECORD


@pytest.mark.parametrize("share", [lambda _: None, pytest.param(shares.nfs, marks=shares.needs_flock)])
def test_a_lock_file_that_we_may_not_write_still_keeps_us_out(folders, monkeypatch, share):
    history, open_descriptor = History(folders.data), os.open
    history.add(RECORD)

    def open_to_read(path, flags, *rest):
        if flags & os.O_RDWR:
            raise shares.refusal(errno.EACCES)
        return open_descriptor(path, flags, *rest)

    share(monkeypatch)
    monkeypatch.setattr(database, "WAIT_SECONDS", 0)
    monkeypatch.setattr(os, "open", open_to_read)
    with (
        (folders.data / "history.lock").open("r+b") as other,
        locked(other.fileno(), 0),
        pytest.raises(ExplainedError, match="in use"),
    ):
        history.add(played("b"))
    assert history.contains("a")


@shares.needs_flock
@pytest.mark.parametrize("code", ["ENOLCK", "ENOTSUP", "EOPNOTSUPP", "ENOSYS"])
def test_without_locks_a_game_is_saved_and_waits_for_the_history(saves, folders, monkeypatch, code):
    shares.without_locks(monkeypatch, getattr(errno, code))
    saves.create(RECORD).close()
    assert saves.read_retired(saves.resume().save.retire()) == RECORD
    with pytest.raises(ExplainedError, match="cannot lock files"):
        History(folders.data).add(RECORD)


@shares.needs_flock
def test_the_game_starts_though_its_own_lock_does_not_keep_it_from_an_ended_save(start, saves, monkeypatch):
    saves.create(played("a", Result.LOST)).close()
    resume, calls = Saves.resume, count()

    def counted(*arguments, **options):
        assert next(calls) < 10, "it would take the same save for ever"
        return resume(*arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Saves, "resume", counted)
        shares.without_locks(patch)
        player = start(resume=True)
    assert player.model.game.header.id != "a"
    assert next(calls) == 2  # It took the save, and then found no other.
