import shutil
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from minehunter_qt.engine.cancelling import CancelledError, never
from minehunter_qt.engine.levels import EASY, EXPERT, Level
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.storage.history import database as history_file
from minehunter_qt.storage.history.csv_export import export_csv
from minehunter_qt.storage.history.games import History, Result
from minehunter_qt.storage.history.listing import Listing, Order, list_games
from minehunter_qt.storage.history.statistics import Kind, Selection, detail, overview
from minehunter_qt.storage.history.upgrade import finish_upgrade
from minehunter_qt.storage.locking import locked
from tests.histories import fill, played

TESTS = Path(__file__).parents[2]


@pytest.fixture
def history(tmp_path):
    return History(tmp_path / "données de jeu #1")


def games(history):
    return list(
        list_games(
            history, Listing(Selection(Kind(EASY), with_assisted=False), order=Order(descending=False))
        )
    )


def run_sql(history, script):
    history.file.path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(history.file.path)) as database:
        database.executescript(script)


def set_aside(history):
    return sorted(history.file.path.parent.glob("*damaged*.sqlite3"))


def test_reading_a_missing_history_creates_nothing(history):
    assert history.load("a") is None
    assert not history.contains("a")
    assert games(history) == []
    history.clear()
    assert not history.file.path.parent.exists()


@pytest.mark.parametrize("result", Result)
def test_a_game_comes_back_whole(history, result):
    history.add(record := played("a", result))
    assert history.contains("a")
    assert History(history.file.path.parent).load("a") == record
    assert [game.result for game in games(history)] == [result]


def test_a_game_is_cut_at_its_first_ending(history):
    loss, win = played("a", "lost", 2000), played("a", "won", 9000)
    history.add(replace(win, moves=(*loss.moves, Move(Action.UNDO, None, 2000), *win.moves[1:])))
    assert history.load("a") == loss
    (game,) = games(history)
    assert (game.result, game.time_ms, game.clicks, game.solved) == (Result.LOST, 2000, 2, 1)


def test_a_known_id_changes_nothing(history):
    history.add(loss := played("a", "lost"))
    history.add(played("a", "won"))
    assert history.load("a") == loss
    assert len(games(history)) == 1


def test_clear_forgets_every_game_and_frees_the_space(history):
    fill(history, 2000)
    size = history.file.path.stat().st_size
    history.clear()
    assert games(history) == []
    assert history.file.path.stat().st_size < size / 10


def test_a_cancelled_clear_keeps_every_game(history):
    fill(history, 5000)
    answers = iter([False, False, False])
    with pytest.raises(CancelledError):
        history.clear(lambda: next(answers, True))
    assert len(kept := games(history)) == 5000
    assert history.load(kept[0].id)


def test_version_1_still_opens(history):
    history.file.path.parent.mkdir()
    shutil.copy(TESTS / "samples" / "history-v1.sqlite3", history.file.path)
    assert [(game.id, game.result, game.time_ms) for game in games(history)] == [
        ("won", "won", 12_345),
        ("lost", "lost", 3000),
        ("abandoned", "abandoned", 700),
    ]
    assert overview(history).kinds[Kind(EXPERT)].assisted_wins == 1
    assert Level(5, 12, 9) in [kind.level for kind in overview(history).kinds]
    assert history.load("won").time_ms == 12_345
    history.add(played("new"))
    assert history.take_notices() == []


DAMAGE = {
    "not a database": lambda data: b"Dear diary" * 100,
    "cut off": lambda data: data[: len(data) // 2],
    "overwritten pages": lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    "a renamed column": lambda data: data.replace(b"three_bv", b"three_bw"),
    "a garbled table": lambda data: data.replace(b"CREATE TABLE games", b"CREATE TABLE \xffames"),
    "a renamed table": lambda data: data.replace(b"records", b"recordz"),
    "an unknown format": lambda data: data[:47] + b"\x09" + data[48:],
    "no version": lambda data: data[:60] + bytes(4) + data[64:],
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_history_is_set_aside_and_told_once(history, kind):
    history.add(played("a"))
    for times in (1, 2):
        history.file.path.write_bytes(damaged := DAMAGE[kind](history.file.path.read_bytes()))
        history.add(played("b"))
        assert [game.id for game in games(history)] == ["b"]
        assert len(files := set_aside(history)) == times
        assert files[-1].read_bytes() == damaged
        (notice,) = history.take_notices()
        assert files[-1].name in str(notice)
        assert history.take_notices() == []


@pytest.mark.parametrize(
    "slip",
    [
        "SELECT tme_ms FROM games",
        "SELECT id FROM game",
        "SELECT medain(time_ms) FROM games",
        "SELECT id FROM games INDEXED BY nothing_at_all",
        "INSERT INTO games (nonsense) VALUES (1)",
    ],
)
def test_a_slip_in_a_query_sets_no_healthy_history_aside(history, slip):
    history.add(played("a"))
    run_sql(history, "CREATE TABLE the_players_own (note)")
    with pytest.raises(ExplainedError, match="cannot be used"):
        history.file.rows(slip)
    assert history.contains("a") and set_aside(history) == history.take_notices() == []


def test_an_old_history_that_lacks_a_column_is_damaged_and_not_a_failed_upgrade(history):
    history.file.path.parent.mkdir()
    damaged = DAMAGE["a renamed column"]((TESTS / "samples" / "history-v2.sqlite3").read_bytes())
    history.file.path.write_bytes(damaged)
    history.add(played("a"))
    assert [file.read_bytes() for file in set_aside(history)] == [damaged]


def test_many_who_find_the_damage_set_it_aside_once(history):
    history.file.path.parent.mkdir()
    history.file.path.write_bytes(b"junk" * 1000)
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda n: History(history.file.path.parent).add(played(f"g{n}")), range(6)))
    assert len(games(history)) == 6
    assert len(set_aside(history)) == 1


def test_one_damaged_record_spares_the_rest(history):
    history.add(played("a"))
    history.add(played("b"))
    run_sql(history, "UPDATE records SET data = x'00' WHERE number = 1; UPDATE games SET time_ms = 'x'")
    with pytest.raises(ExplainedError, match="damaged"):
        history.load("a")
    assert history.load("b")
    assert len(games(history)) == 2


def test_flipped_bytes_are_explained_or_survived(tmp_path):
    sample, random = (TESTS / "samples" / "history-v1.sqlite3").read_bytes(), Random(5)
    used = [place for place, byte in enumerate(sample) if byte]
    record = played("new")
    for attempt in range(30):
        history = History(tmp_path / str(attempt))
        data = bytearray(sample)
        for place in random.sample(used, random.choice([1, 4, 30])):
            data[place] = random.randrange(256)
        history.file.path.parent.mkdir()
        history.file.path.write_bytes(data)
        uses = [(games, history), (history.load, "won"), (history.add, record)]
        uses += [
            (finish_upgrade, history, never),
            (overview, history),
            (detail, history, Selection(Kind(EASY))),
        ]
        for use, *arguments in [*uses, (export_csv, history, tmp_path / "out.csv"), (history.clear,)]:
            with suppress(ExplainedError):
                use(*arguments)


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_a_newer_history_is_left_byte_for_byte(history, journal):
    run_sql(history, f"PRAGMA journal_mode = {journal}; CREATE TABLE future (x); PRAGMA user_version = 99")
    before = history.file.path.read_bytes()
    for use in (lambda: history.add(played("a")), history.clear, lambda: games(history)):
        with pytest.raises(ExplainedError, match="newer version"):
            use()
    assert history.file.path.read_bytes() == before
    assert {path.name for path in history.file.path.parent.iterdir()} == {"history.sqlite3", "history.lock"}


def assert_refused_and_intact(history, cause, record=None):
    with pytest.raises(ExplainedError, match=cause):
        history.add(record or played("b"))
    assert set_aside(history) == history.take_notices() == []


def test_a_locked_history_is_not_damaged(history, monkeypatch):
    monkeypatch.setattr(history_file, "WAIT_SECONDS", 0.02)
    history.add(played("a"))
    with closing(sqlite3.connect(history.file.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert_refused_and_intact(history, "in use")
    with history.file.path.with_suffix(".lock").open("rb") as lock, locked(lock.fileno(), 1):
        assert_refused_and_intact(history, "in use")
    assert history.contains("a")


@pytest.mark.parametrize(("mode", "cause"), [("rw", "full"), ("ro", "read-only")])
def test_a_full_or_read_only_history_is_not_damaged(history, monkeypatch, mode, cause):
    history.add(played("a"))
    connect = sqlite3.connect

    def limited(place, **options):
        if place == ":memory:":
            return connect(place, **options)
        database = connect(f"{place.as_uri()}?mode={mode}", uri=True, **options)
        database.execute("PRAGMA max_page_count = 1")
        return database

    monkeypatch.setattr(sqlite3, "connect", limited)
    with pytest.raises(ExplainedError, match=cause):
        history.add(played("b"), player="a name that needs new pages" * 1000)
    assert set_aside(history) == history.take_notices() == []
    assert [game.id for game in games(history)] == ["a"]


def test_a_data_folder_that_cannot_be_made_is_explained(history):
    history.file.path.parent.write_text("a file")
    with pytest.raises(ExplainedError, match="cannot be used"):
        history.add(played("a"))


WRITER = """
import itertools, pathlib, sys
from minehunter_qt.storage.history.games import History
from tests.histories import played
history = History(pathlib.Path(sys.argv[1]))
for number in itertools.count():
    history.add(played(game_id := f"{sys.argv[2]}-{number}"))
    print(game_id, flush=True)
"""


def test_writers_killed_at_random_lose_nothing_that_they_confirmed(history):
    def write_until_killed(seed):
        command = [sys.executable, "-c", WRITER, str(history.file.path.parent), f"w{seed}"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=TESTS.parent) as writer:
            first = writer.stdout.readline()
            time.sleep(Random(seed).uniform(0, 0.25))
            is_alive = writer.poll() is None
            writer.kill()
            assert is_alive
            assert first
            return (first + writer.stdout.read()).split("\n")[:-1]

    with ThreadPoolExecutor(4) as pool:
        confirmed = {game_id for ids in pool.map(write_until_killed, range(8)) for game_id in ids}
    kept = {game.id for game in games(history)}
    assert confirmed <= kept
    assert all(history.load(game_id) == played(game_id) for game_id in kept)
    assert history.file.run(lambda database: database.execute("PRAGMA integrity_check").fetchall()) == [
        ("ok",)
    ]
    assert set_aside(history) == []
