"""What arrives from a backup, what stays, and that doing it again changes nothing."""

import shutil
from dataclasses import replace
from datetime import date
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minehunter_qt.engine.game import Origin
from minehunter_qt.engine.levels import EASY
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.progress import DailyBegun, DailyEnded, DrillDone, PuzzleSolved
from minehunter_qt.engine.trail import Sample, Trail
from minehunter_qt.storage.backup.order import interleaved
from minehunter_qt.storage.backup.work import Tally, Work
from minehunter_qt.storage.formats.export import as_imported
from minehunter_qt.storage.history.statistics import Kind, Selection, detail
from minehunter_qt.storage.progress import ProgressFile
from minehunter_qt.storage.scores.standings import Removal, Rename, Score
from minehunter_qt.storage.unsaved import Unsaved
from tests.machines import BACKUP, NEW_YEAR, SAMPLES, Machine, game

DAY = date(2026, 3, 1)
BEGUN = game("g", result="abandoned")
FLAG = Move(Action.FLAG, min(BEGUN.layout.mines), 6000)


def with_moves(record, *moves, **changes):
    return replace(record, moves=(*record.moves, *moves), time_ms=moves[-1].time_ms, **changes)


def swap(a, b):
    """Each restores the other's backup, after which neither has anything for the other, or for itself."""
    b.restore(a.back_up())
    a.restore(b.back_up())
    for machine in (a, b):
        before = machine.files()
        assert [machine.restore(source.back_up()) for source in (a, b)] == [Tally(), Tally()]
        assert machine.files() == before


def test_the_sample_of_version_1(a):
    assert a.restore(BACKUP) == Tally(games=5, times=1, progress=6, dailies=1, saves=2)
    assert [name for _, name in a.times()] == ["Zoe"]
    assert a.progress.read()[0].day(date(2026, 12, 28)).time_ms == 518
    assert [record.header.day for record in a.unfinished()].count(date(2026, 12, 29)) == 1
    assert all(a.history.load(game_id) for game_id in a.games())


def test_the_homes_of_two_releases_merge_whole(tmp_path):
    old, new = (Machine.of_release(release, tmp_path / release) for release in ("1.0.0", "1.1.0"))
    games = [*old.games(), "6c0c55324eabc9e13b00ed5fd08bf80a", *new.games()]  # One waited for the history.
    times, saves = {*old.times(), *new.times()}, {*old.unfinished(), *new.unfinished()}
    new.restore(old.back_up())
    assert (new.games(), set(new.times()), set(new.unfinished())) == (games, times, saves)
    old.restore(new.back_up())
    assert old.state() == new.state()


@pytest.mark.parametrize("version", range(1, 6))
def test_a_history_of_any_version_arrives(a, b, version):
    a.folders.data.mkdir()
    shutil.copy(SAMPLES / f"history-v{version}.sqlite3", a.history.file.path)
    b.restore(a.back_up())
    assert a.restore(a.back_up()) == Tally()
    query = "SELECT id, result, time_ms, clicks, flags, fingerprint FROM games ORDER BY number"
    assert b.history.file.rows(query) == a.history.file.rows(query) != []


def test_streaks_follow_the_order_in_which_both_machines_played(a, b):
    a.finish(game("a1", 1), game("a3", 3), game("a4", 4), game("a6", 6))
    b.finish(game("b0", 0), game("b2", 2, "lost"), game("b5", 5))
    b.history.file.rows("INSERT INTO analyses SELECT number, id FROM games")
    swap(a, b)
    for machine in (a, b):
        assert machine.games() == ["b0", "a1", "b2", "a3", "a4", "b5", "a6"]
        assert [machine.history.load(each).header.id for each in machine.games()] == machine.games()
        figures = detail(machine.history, Selection(Kind(EASY)))
        assert (figures.streak, figures.total.games) == (4, 7)
        assert machine.history.file.rows("SELECT sum(games), sum(won) FROM days") == [(7, 6)]
    analysed = b.history.file.rows("SELECT id, data FROM analyses JOIN games USING (number)")
    assert analysed == [("b0", "b0"), ("b2", "b2"), ("b5", "b5")]


@given(*[st.dictionaries(st.integers(0, 12), st.integers(0, 5))] * 2)
def test_interleaving_keeps_each_sides_order_whatever_the_clocks_did(own, others):
    merged = interleaved(own, others)
    assert sorted(merged) == sorted(own.keys() | others.keys())
    assert [key for key in merged if key in own] == list(own)
    assert [key for key in merged if key not in own] == [key for key in others if key not in own]


@pytest.mark.parametrize("imported_id", ["g", "another"])
def test_a_game_and_its_imported_replay_are_one_game(a, b, imported_id):
    a.finish(game("g"))
    b.history.add(as_imported(game(imported_id)))
    a.restore(b.back_up())
    swap(a, b)
    assert [machine.history.file.rows("SELECT id, origin FROM games") for machine in (a, b)] == [
        [("g", "dealt")]
    ] * 2


def test_removals_renames_and_waiting_times_travel_and_an_old_backup_undoes_none(a, b, tmp_path):
    a.finish(game("x", time_ms=1000), game("y", time_ms=2000))
    a.scores.append([Rename("r1", "y", "Eve")])
    b.restore(old := a.back_up(tmp_path / "old"))
    a.outbox.add([Removal("d", "x"), Rename("r2", "y", "Zoë"), Score("z", "easy", "Ada", NEW_YEAR, 3000)])
    assert b.restore(a.back_up()) == Tally(times=1, corrections=2)
    assert b.restore(old) == Tally()
    assert a.times() == b.times() == [("y", "Zoë"), ("z", "Ada")]


def test_a_name_that_was_changed_on_both_machines_stays_on_each(a, b):
    a.finish(game("x"))
    b.restore(a.back_up())
    a.outbox.add([Rename("r1", "x", "Ann")])
    b.outbox.add([Rename("r2", "x", "Bea")])
    swap(a, b)
    assert (a.times(), b.times()) == ([("x", "Ann")], [("x", "Bea")])


def test_of_a_shared_score_file_only_the_players_own_times_travel(tmp_path, b):
    a = Machine(tmp_path / "a", "office.scores")
    a.finish(game("x"))
    a.scores.append([Rename("r", "x", "Nickname"), Score("y", "easy", "Colleague", NEW_YEAR, 1)])
    b.restore(path := a.back_up(work=(work := Work())))
    assert b.times() == [("x", "Nickname")]
    assert list(map(str, work.tally.notes)) == ["Left out 1 time by other players."]
    with ZipFile(path) as archive:
        everything = b"".join(map(archive.read, archive.namelist()))
    assert not any(word in everything for word in (b"Colleague", b"office", bytes(tmp_path)))


def test_a_score_file_that_is_away_stops_nothing_and_is_told_of(tmp_path):
    a = Machine(tmp_path / "a", "gone/scores")
    a.back_up(work=(work := Work()))
    assert "times are not in this backup. There is no folder" in str(*work.tally.notes)
    assert [a.restore(BACKUP).times, a.restore(BACKUP).times, len(a.outbox.batches())] == [1, 0, 1]


def test_a_game_that_was_lost_here_does_not_rank_by_a_win_elsewhere(a, b):
    a.finish(game("g", result="lost"))
    b.finish(game("g"))
    a.restore(b.back_up())
    assert a.times() == []
    assert a.history.load("g") == game("g", result="lost")
    assert a.endings.ended_otherwise("g", 5000)


def test_identical_puzzles_and_drills_all_count_and_only_once(a, b):
    for machine, count in ((a, 3), (b, 2)):
        machine.progress.append([PuzzleSolved("1-2", True, DAY)] * count + [DrillDone("1-2", DAY, 9, 0)])
    swap(a, b)
    assert [machine.progress.read()[0].solved("1-2") for machine in (a, b)] == [5, 5]
    assert a.progress.text().count(b"drill") == 2


def test_lines_from_before_they_had_ids_count_as_often_as_on_the_side_with_more(a, b):
    line = b'{"kind": "puzzle", "technique": "1-2", "unaided": true}\n'
    for machine, body in ((a, line * 3 + b'{"kind": "of a later release"}\n'), (b, line)):
        machine.folders.data.mkdir()
        machine.progress.path.write_bytes(b"Mine Hunter progress, version 1\n" + body)
    swap(a, b)
    assert b.progress.text() == a.progress.text()
    assert b.progress.read()[0].solved("1-2") == 3


def test_a_days_time_is_that_of_the_first_try_on_either_machine_and_the_streak_joins(a, b):
    next_day = date(2026, 3, 2)
    a.finish(game("first", 1, "lost", day=DAY), game("next", 30, day=next_day))
    a.progress.append([DailyBegun(DAY, "first"), DailyEnded(DAY, "first", None, False)])
    a.progress.append([DailyBegun(next_day, "next"), DailyEnded(next_day, "next", 5000, False)])
    b.finish(game("second", 2, day=DAY))
    b.progress.append([DailyBegun(DAY, "second"), DailyEnded(DAY, "second", 5000, False)])
    swap(a, b)
    for progress, _ in (a.progress.read(), b.progress.read()):
        assert (progress.day(DAY).first_game, progress.day(DAY).time_ms) == ("first", None)
        assert (progress.day(next_day).time_ms, progress.streak(next_day)) == (5000, 2)


def test_a_step_that_another_copy_writes_during_the_merge_is_kept(a, b, monkeypatch):
    a.progress.append([PuzzleSolved("1-2", True)])
    rewrite, late = ProgressFile.rewrite, [PuzzleSolved("1-2-1", True)]

    def after_another_copy(*arguments):
        b.progress.append([late.pop()] if late else [])
        return rewrite(*arguments)

    monkeypatch.setattr(ProgressFile, "rewrite", after_another_copy)
    b.restore(a.back_up())
    assert [b.progress.read()[0].solved(each) for each in ("1-2", "1-2-1")] == [1, 1]


def test_games_in_progress_wait_behind_the_one_here_and_a_daily_for_its_day(a, b):
    daily, own = game("d", result="abandoned", day=DAY), game("own", result="abandoned")
    b.leave(own)
    a.leave(BEGUN)
    a.saves.create(daily).put_aside()
    swap(a, b)
    resumed = [b.saves.resume() for _ in range(3)]
    assert [each.record for each in resumed] == [own, BEGUN, None]
    save, record = b.saves.resume_daily(DAY)
    assert record == daily
    for each in (save, resumed[0].save, resumed[1].save):
        each.close()


@pytest.mark.parametrize("was_undone", [False, True])
def test_a_game_that_has_ended_does_not_come_back(a, b, was_undone):
    lost = game("g", result="lost")
    a.finish(*[lost] * was_undone)
    a.leave(with_moves(lost, Move(Action.UNDO, None, 6000)) if was_undone else BEGUN)
    assert b.restore(a.back_up()).saves == 1
    b.saves.delete(b.saves.resume().save.retire())
    b.finish(game("g"))
    swap(a, b)
    assert (len(a.unfinished()), b.unfinished()) == (1, [])
    assert a.endings.has_ended("g")


def test_a_game_that_was_played_on_elsewhere_catches_up(a, b):
    a.leave(replace(BEGUN, trail=Trail.of([Sample(0, 1, 1), Sample(5500, 2, 2)])))
    b.leave(
        with_moves(BEGUN, FLAG, trail=Trail.of([Sample(0, 1, 1), Sample(5200, 3, 3), Sample(6000, 4, 4)]))
    )
    swap(a, b)
    (record,) = a.unfinished()
    assert (record.moves[-1], record.time_ms, record.trail.xs) == (FLAG, 6000, (1, 2, 4))


def test_what_the_disk_failed_to_save_gives_no_time_on_the_other_machine_either(a, b):
    a.leave(BEGUN)
    for name in ("g", str(DAY)):
        Unsaved(a.folders.data).add(name)
    b.restore(a.back_up())
    assert b.unfinished()[0].header.origin is Origin.RETRIED
    assert str(DAY) in Unsaved(b.folders.data)
