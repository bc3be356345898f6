"""One game is one game. The sample's history is what 1.1.0 made of its replays, in two time zones."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from itertools import permutations
from pathlib import Path

import pytest

from minehunter_qt.engine.cancelling import never
from minehunter_qt.engine.game import Mode, Origin, Record
from minehunter_qt.engine.moves import Action
from minehunter_qt.storage.files import read_file, write_file
from minehunter_qt.storage.formats.export import as_imported
from minehunter_qt.storage.history import upgrade
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.history.upgrade import finish_upgrade
from tests.boards import game_from, moves_from
from tests.community import LOSS, START, TIMESTAMP, avf, click, each_real_file, evf, mvf, rawvf, rmv
from tests.histories import played
from tests.storage.test_importer import bring_in
from tests.storage.test_other_formats import clumsy_game

SAMPLES = Path(__file__).parents[2] / "samples"
REPLAYS = SAMPLES / "doubles-1.1.0" / "replays"
WRITTEN = (".mhreplay", ".evf", ".rawvf")
NAMES = ("", "Ann", "Bob", "土豆")


@pytest.fixture
def history(tmp_path):
    return History(tmp_path)


@pytest.fixture
def released(history):
    shutil.copy(REPLAYS.with_name("history.sqlite3"), history.file.path)
    return history


def column(history, name, condition="true"):
    return [
        cell for (cell,) in history.file.rows(f"SELECT {name} FROM games WHERE {condition} ORDER BY number")
    ]


def stored(history, time_ms):
    (game_id,) = column(history, "id", f"time_ms = {time_ms}")
    return history.load(game_id)


def converted(record, folder, extensions):
    """The files along a chain of conversions."""
    for step, extension in enumerate(extensions):
        write_file(path := folder / f"{step}{extension}", record)
        record = read_file(path).record
        yield path


def marked(moves):
    game = game_from("*.. ... ..*")
    return Record(game.header, game.layout, moves := moves_from(moves, 10), moves[-1].time_ms)


OWN_GAMES = {
    **{f"clumsy {seed}": clumsy_game(seed) for seed in range(4)},
    "question marks": marked("flag00 question00 flag22 open22 examine11 open01 question10 open10"),
    "misses and aids": marked("left-miss right-miss odds open01 hint left-miss right-miss open00"),
    "undone": marked("open01 open00 undo open10"),
    "one click": played("a", "abandoned"),
    "from a file": played("a", origin=Origin.IMPORTED),
}


@pytest.mark.parametrize("name", OWN_GAMES)
def test_an_own_game_does_not_come_back_through_any_chain_of_formats(history, tmp_path, name):
    history.add(record := OWN_GAMES[name], "Ann")
    before = history.load(record.header.id)
    for chain in permutations(WRITTEN):
        assert bring_in(history, *converted(record, tmp_path, chain), players=NAMES).added == 0
    assert (history.load(record.header.id), column(history, "player")) == (before, ["Ann"])


@pytest.mark.parametrize(
    "sample", ["home-1.0.0/.local/share/minehunter/history.sqlite3", "history-v2.sqlite3"]
)
def test_nor_does_one_that_a_release_stored(history, tmp_path, sample):
    shutil.copy(SAMPLES / sample, history.file.path)
    for game_id in (before := column(history, "id")):
        assert (
            bring_in(history, *converted(history.load(game_id), tmp_path, WRITTEN), players=NAMES).added == 0
        )
    assert column(history, "id") == before


def test_an_own_game_takes_the_place_of_its_imported_copy(history, tmp_path):
    bring_in(history, *converted(played("own"), tmp_path, [".evf"]), players=NAMES)
    history.add(played("own"))
    assert column(history, "id") == ["own"]


def test_every_programs_file_of_a_game_is_that_game(history, tmp_path):
    events = [*click(7, 20, 0), *click(1, 1, 700, "r"), *click(0, 0, 1500)]
    for write in (avf, evf, mvf, rawvf, rmv):
        (tmp_path / f"a.{write.__name__}").write_bytes(write(events))
    archive = bring_in(history, tmp_path)
    assert (archive.added, archive.done) == (1, 5)


@each_real_file("vf", "rmv")
def test_a_real_replay_keeps_its_id_when_converted(tmp_path, path, expected):
    record = read_file(path).record
    *_, last = converted(record, tmp_path, [".rawvf", ".evf"])
    assert read_file(last).record.header.id == record.header.id


@pytest.mark.skipif(sys.platform == "win32", reason="Windows takes no such zone from the environment")
@pytest.mark.parametrize("events", [LOSS, START], ids=["a loss", "one click"])
def test_the_time_zone_changes_the_date_but_not_the_id(tmp_path, events):
    (tmp_path / "a.avf").write_bytes(avf(events))
    headers = []
    for zone in ("UTC0", "NPT-5:45"):
        command = [sys.executable, "-m", "minehunter_qt.cli", "convert", tmp_path / "a.avf"]
        subprocess.run([*command, tmp_path / "a.mhreplay"], env=os.environ | {"TZ": zone}, check=True)
        headers.append(read_file(tmp_path / "a.mhreplay").record.header)
    assert headers[0].date != headers[1].date and headers[0].id == headers[1].id


def test_different_games_on_one_board_stay_apart(history):
    left = played("left", "abandoned")
    later = replace(left.header, id="left later", date=left.header.date + timedelta(seconds=40))
    for record in (played("won"), played("twin"), left):
        history.add(record)
    for record in (played("slower", time_ms=5001), played("lost", "lost"), replace(left, header=later)):
        history.add(as_imported(record))
    assert column(history, "id") == ["won", "twin", "left", "slower", "lost", "left later"]


def test_the_doubles_that_a_release_made_are_merged_and_nothing_is_lost(released):
    assert len(column(released, "id")) == 16
    finish_upgrade(released, never)
    assert column(released, "id", "origin != 'elsewhere'") == ["own", "twin", "retry"]
    assert column(released, "player", "id = 'retry'") == ["Ann"]  # Only its double had the name.
    times = sorted(column(released, "time_ms", "origin = 'elsewhere'"))
    assert times == [1100, 1200, 1200, 1300, 1400, 1500, 1600, 1700]
    # Its conversion, which has no question marks, came in first.
    assert Action.QUESTION in [move.action for move in stored(released, 1100).moves]
    assert released.file.rows("SELECT count(*) FROM records") == [(11,)]


def test_copies_in_different_batches_are_merged(released, monkeypatch):
    monkeypatch.setattr(upgrade, "GAMES_A_BATCH", 1)
    finish_upgrade(released, never)
    assert len(column(released, "id")) == 11


def test_a_double_is_kept_if_the_game_that_was_played_here_is_damaged(released):
    with closing(sqlite3.connect(released.file.path)) as database, database:
        database.execute("UPDATE records SET data = x'00' WHERE number = 3")
    finish_upgrade(released, never)
    assert column(released, "origin", "time_ms = 4100") == ["retried", "elsewhere"]


def test_what_a_release_imported_is_known_at_once_and_what_it_misread_is_put_right(released):
    archive = bring_in(released, REPLAYS, players=NAMES)
    assert (archive.added, archive.done, len(column(released, "id"))) == (0, 12, 11)
    assert column(released, "player", "time_ms = 1300") == ["土豆"]
    assert column(released, "assisted", "time_ms IN (1400, 1500)") == [True, False]
    assert stored(released, 1500).header.mode is Mode.NO_GUESS
    assert stored(released, 1600).header.date.timestamp() == TIMESTAMP
    assert column(released, "result", "time_ms = 1700") == ["won"]


def test_another_programs_conversion_takes_away_neither_the_name_nor_the_aid(history, tmp_path):
    (tmp_path / "a.evf").write_bytes(evf(program="元3.2"))
    (tmp_path / "b.rawvf").write_bytes(rawvf().replace(b"Ann", b"Bob"))
    assert bring_in(history, tmp_path, players=NAMES).added == 1
    assert (column(history, "player"), column(history, "assisted")) == (["Ann"], [True])


@pytest.mark.parametrize("version", [3, 4])
def test_the_fingerprints_that_are_stored_still_match(history, tmp_path, version):
    shutil.copy(SAMPLES / f"history-v{version}.sqlite3", history.file.path)
    assert None not in column(history, "fingerprint")
    for game_id in column(history, "id"):
        assert (
            bring_in(history, *converted(history.load(game_id), tmp_path, [".evf"]), players=NAMES).added == 0
        )
