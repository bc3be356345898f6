import threading
from datetime import UTC, datetime

import pytest
from PySide6.QtCore import QTimer

from minehunter_qt.core import job, retry
from minehunter_qt.core.player import account_name
from minehunter_qt.core.settings import Settings
from minehunter_qt.engine.game import Header, Record
from minehunter_qt.engine.levels import EASY
from minehunter_qt.features.best_times import keeper as score_keeper
from minehunter_qt.features.best_times.keeper import ScoreKeeper
from minehunter_qt.storage.scores.file import ScoreFile
from minehunter_qt.storage.scores.format import FIRST_LINE, Contents
from minehunter_qt.storage.scores.outbox import Outbox
from minehunter_qt.storage.scores.standings import Score, Standings

DATE = datetime(2026, 1, 1, tzinfo=UTC)


def win(id, time_ms=5000):
    return Record(Header(id, DATE, EASY), time_ms=time_ms)


def file_of(keeper):
    return ScoreFile(keeper.path, keeper.home)


def written(keeper):
    return {score.id: score.name for score in Standings(file_of(keeper).read().entries).scores()}


def is_idle(keeper):
    return not any(timer.isActive() for timer in keeper.findChildren(QTimer))


@pytest.fixture
def start(folders, settings, monkeypatch):
    monkeypatch.setattr(retry, "RETRY_MS", 10)
    monkeypatch.setattr(score_keeper, "RANK_WAIT_MS", 60_000)
    keepers = []

    def start():
        keeper = ScoreKeeper(folders, settings)
        keeper.problems, keeper.rankings = [], []
        keeper.problem.connect(keeper.problems.append)
        keeper.ranked.connect(keeper.rankings.append)
        keepers.append(keeper)
        return keeper

    yield start
    for keeper in keepers:
        keeper.close()


@pytest.fixture
def stall(start, monkeypatch):
    """The default score file hangs at every touch, until the event is set."""
    released = threading.Event()
    exists = ScoreFile._exists

    def hang(file):
        if file.path.name == ".HunterScores":
            released.wait()
        return exists(file)

    monkeypatch.setattr(ScoreFile, "_exists", hang)
    monkeypatch.setattr(job, "STALL_MS", 30)
    monkeypatch.setattr(score_keeper, "RANK_WAIT_MS", 10)
    yield released
    released.set()


def test_a_missing_file_is_created_at_quit_and_no_sooner(start, qtbot, folders, monkeypatch):
    monkeypatch.setattr(score_keeper, "QUIT_SECONDS", 30)
    keeper = start()
    keeper.refresh()
    qtbot.waitUntil(lambda: is_idle(keeper))
    assert not keeper.path.exists()
    keeper.close()
    assert (folders.home / ".HunterScores").read_bytes() == FIRST_LINE + b"\n"


def test_a_win_is_ranked_against_other_players_latest_times(start, qtbot):
    keeper = start()
    file_of(keeper).append([Score(f"g{n}", "easy", "Bo", DATE, 1000 * n) for n in range(1, 11)])
    for record in (win("slow", 10_000), win("third", 2500), win("best", 999)):
        keeper.add_win(record)
        qtbot.waitUntil(lambda: is_idle(keeper))
    assert [(r.score.id, r.place, r.is_record) for r in keeper.rankings] == [
        ("third", 3, False),
        ("best", 1, True),
    ]
    assert written(keeper)["best"] == account_name()
    assert keeper.problems == []


def test_the_name_is_the_last_one_used_but_not_somebody_elses(start, qtbot):
    keeper = start()
    file_of(keeper).append([Score("other", "easy", "Boo", DATE, 1)])
    keeper.add_win(win("a"))
    keeper.rename("a", " Zoë\n")
    keeper.rename("a", " ")
    qtbot.waitUntil(lambda: is_idle(keeper))
    keeper.rename("other", "Bo")
    keeper.add_win(win("b"))
    qtbot.waitUntil(lambda: is_idle(keeper))
    assert written(keeper) == {"other": "Bo", "a": "Zoë", "b": "Zoë"}


def test_two_copies_keep_each_others_times(start, qtbot):
    keepers = [start(), start()]
    for n in range(6):
        keepers[n % 2].add_win(win(f"g{n}"))
    qtbot.waitUntil(lambda: all(map(is_idle, keepers)))
    assert len(written(keepers[0])) == 6
    assert [len(keeper.rankings) for keeper in keepers] == [3, 3]


def test_a_vanished_share_is_told_once_and_written_when_it_is_back(start, qtbot, settings, tmp_path):
    settings.score_file = str(tmp_path / "share" / "scores")
    keeper = start()
    keeper.add_win(win("a"))
    with qtbot.waitSignals([keeper.changed] * 6):
        pass
    assert ["no folder" in str(told) and "kept" in str(told) for told in keeper.problems] == [True]
    (tmp_path / "share").mkdir()
    qtbot.waitUntil(lambda: is_idle(keeper))
    assert (list(written(keeper)), keeper.trouble) == (["a"], None)


def test_a_stalled_share_holds_up_neither_ranking_nor_quit(start, stall, qtbot, folders, monkeypatch):
    keeper = start()
    keeper.add_win(win("a"))
    assert Outbox(folders.data).batches()[0].entries[0].id == "a"
    qtbot.waitUntil(lambda: bool(keeper.rankings and keeper.problems))
    assert (keeper.rankings[0].place, keeper.rankings[0].is_record) == (1, False)
    assert "not responding" in str(keeper.problems[0])
    keeper.rename("a", "Zoë")
    assert score_keeper.QUIT_SECONDS <= 1
    monkeypatch.setattr(score_keeper, "QUIT_SECONDS", 0.01)
    keeper.close()

    next_run = start()
    next_run.use_file("another", carry_over=False)
    qtbot.waitUntil(lambda: is_idle(next_run))
    assert written(next_run) == {"a": "Zoë"}
    assert Outbox(folders.data).batches() == []


def test_a_stalled_file_can_be_left_for_another(start, stall, qtbot, settings):
    keeper = start()
    keeper.add_win(win("a"))
    settings.score_file = "another"
    qtbot.waitUntil(lambda: is_idle(keeper))
    assert list(written(keeper)) == ["a"]


@pytest.mark.parametrize("carry_over", [True, False])
def test_times_are_carried_over_only_on_request(start, qtbot, carry_over):
    keeper = start()
    old = file_of(keeper)
    keeper.add_win(win("a"))
    qtbot.waitUntil(lambda: is_idle(keeper))
    keeper.use_file("another", carry_over=carry_over)
    qtbot.waitUntil(lambda: is_idle(keeper))
    assert len(keeper.standings.scores()) == len((file_of(keeper).read() or Contents()).entries) == carry_over
    assert len(old.read().entries) == 1


def settle(qtbot, *keepers):
    qtbot.waitUntil(lambda: all(map(is_idle, keepers)))


def test_a_removed_time_is_gone_for_another_copy_which_cannot_bring_it_back(start, qtbot):
    ours, theirs = start(), start()
    ours.add_win(win("a"))
    theirs.add_win(win("b"))
    settle(qtbot, ours, theirs)
    ours.remove("a")
    assert ours.standings.find("a") is None
    settle(qtbot, ours)
    theirs.rename("a", "Bo")
    settle(qtbot, theirs)
    assert [score.id for score in theirs.standings.scores()] == list(written(ours)) == ["b"]


@pytest.mark.parametrize("file", [".HunterScores", "another"])
def test_a_removed_win_that_is_recovered_does_not_rank_again(start, qtbot, file):
    keeper = start()
    keeper.add_win(win("a"))
    settle(qtbot, keeper)
    keeper.remove("a")
    settle(qtbot, keeper)
    keeper.use_file(file, carry_over=True)
    keeper.close()
    next_run = start()
    next_run.add_win(win("a"))
    settle(qtbot, next_run)
    assert (next_run.rankings, next_run.standings.scores(), written(next_run)) == ([], [], {})


def test_a_removal_waits_in_the_outbox_for_the_file(start, qtbot, settings, tmp_path):
    (share := tmp_path / "share").mkdir()
    settings.score_file = str(share / "scores")
    keeper = start()
    keeper.add_win(win("written"))
    settle(qtbot, keeper)
    away = share.rename(tmp_path / "away")
    keeper.add_win(win("waiting"))
    keeper.add_win(win("kept"))
    keeper.remove("written")
    keeper.remove("waiting")
    keeper.close()

    next_run = start()
    next_run.refresh()
    assert [score.id for score in next_run.standings.scores()] == ["kept"]
    away.rename(share)
    settle(qtbot, next_run)
    assert list(written(next_run)) == ["kept"]


@pytest.mark.parametrize(("carry_over", "left"), [(True, []), (False, ["a"])])
def test_a_removal_reaches_another_file_only_if_the_times_are_carried_over(start, qtbot, carry_over, left):
    keeper = start()
    keeper.add_win(win("a"))
    settle(qtbot, keeper)
    keeper.use_file("another", carry_over=True)
    keeper.remove("a")
    settle(qtbot, keeper)
    keeper.use_file(".HunterScores", carry_over=carry_over)
    settle(qtbot, keeper)
    assert list(written(keeper)) == left


@pytest.mark.parametrize(
    ("data", "cause"), [(FIRST_LINE + b"\njunk\n", "1 damaged line in"), (b"diary", "not a Mine Hunter")]
)
def test_a_bad_file_is_told_once_and_left_as_it_is(start, qtbot, data, cause):
    keeper = start()
    keeper.path.write_bytes(data)
    for _ in range(2):
        keeper.refresh()
        qtbot.waitUntil(lambda: is_idle(keeper))
    keeper.close()
    assert [cause in str(told) for told in keeper.problems] == [True]
    assert keeper.path.read_bytes() == data


def test_without_a_data_folder_a_time_waits_in_memory(start, qtbot, folders):
    folders.data.write_text("a file in the way")
    keeper = start()
    keeper.path.mkdir()
    keeper.add_win(win("a"))
    qtbot.waitUntil(lambda: bool(keeper.problems))
    assert "may lose" in str(keeper.problems[0])
    keeper.path.rmdir()
    qtbot.waitUntil(lambda: is_idle(keeper))
    assert list(written(keeper)) == ["a"]


@pytest.fixture
def start_with(folders, qapp):
    """Starts on a settings file that the player has typed."""
    keepers = []

    def start_with(data):
        folders.config.mkdir(exist_ok=True)
        folders.settings_file.write_bytes(data)
        keepers.append(ScoreKeeper(folders, Settings(folders.settings_file)))
        keepers[-1].refresh()
        return keepers[-1]

    yield start_with
    for keeper in keepers:
        keeper.close()


def files_in(folder):
    return [path.name for path in folder.iterdir() if path.is_file()]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"score_file=~", "That is a folder"),
        (b"score_file=team.txt # a comment", "double quotes"),
        (b"score_file=a;b.txt", "double quotes"),
        (b'score_file="team.txt', "double quotes"),
        (b"score_file=\xc9quipe.txt", "Preferences"),
        (b"scor_file=team.txt", "Preferences"),
        (b"score_file team.txt", "Preferences"),
        (b"score_file=a.txt\nscore_file=b.txt", "Preferences"),
    ],
)
def test_a_win_waits_until_it_is_known_which_file_was_meant(start_with, folders, qtbot, data, cause):
    keeper = start_with(data)
    with qtbot.waitSignal(keeper.ranked):
        keeper.add_win(win("a"))
    qtbot.waitUntil(lambda: keeper.trouble is not None)
    assert all(words in str(keeper.trouble) for words in ("score_file", cause, "times are kept"))
    keeper.close()
    assert files_in(folders.home) == []

    keeper = start_with(data)
    keeper.use_file("team.txt # a comment", carry_over=False)
    qtbot.waitUntil(lambda: keeper.has_read_file)
    assert (list(written(keeper)), files_in(folders.home)) == (["a"], ["team.txt # a comment"])


@pytest.mark.parametrize(
    ("text", "there", "meant"),
    [
        ("team.txt # a comment", "team.txt", "team.txt"),
        ("team.txt  #on the share/NAS", "team.txt", "team.txt"),
        ("us # them.txt", "us # them.txt", "us # them.txt"),
        ("us # them/team.txt", "us # them/other", "us # them/team.txt"),
    ],
)
def test_the_disk_tells_a_comment_from_a_part_of_the_path(start_with, folders, qtbot, text, there, meant):
    (folders.home / there).parent.mkdir(exist_ok=True)
    (folders.home / there).touch()
    keeper = start_with(f"score_file={text}".encode())
    qtbot.waitUntil(lambda: keeper.has_read_file)
    assert (keeper.path, keeper.trouble) == (folders.home / meant, None)
    qtbot.waitUntil(lambda: Settings(folders.settings_file).score_files == (meant,))


def test_a_slip_in_another_setting_does_not_hold_times_back(start_with, folders):
    assert start_with(b"thme=dark\nsound=off\ncolour=blue\nlevel=none").path == folders.home / ".HunterScores"
