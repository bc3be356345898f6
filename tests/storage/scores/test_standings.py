import json
from codecs import BOM_UTF8
from datetime import UTC, datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minehunter_qt.engine.game import Mode
from minehunter_qt.engine.levels import EXPERT
from minehunter_qt.storage.names import clean_name
from minehunter_qt.storage.scores.format import FIRST_LINE, Contents, decode, encode
from minehunter_qt.storage.scores.outbox import Outbox
from minehunter_qt.storage.scores.standings import Removal, Rename, Score, Standings, table_name, worth_adding

SAMPLES = Path(__file__).parents[2] / "samples"
SAMPLE = (SAMPLES / "scores-v1.txt").read_bytes()


def score(id, time_ms=5000, day=1, name="Ada"):
    return Score(id, "easy", name, datetime(2026, 1, day, tzinfo=UTC), time_ms)


def line(**changes):
    return json.dumps(json.loads(encode([score("x")])) | changes).encode()


def test_version_1_reads_and_is_what_we_write():
    entries = decode(SAMPLE, "f").entries
    top = Standings(entries).top(table_name(EXPERT, Mode.CLASSIC))
    assert [(row.name, row.time_ms, row.date.day) for row in top] == [("Zoë", 87001, 2), ("Ada", 98765, 1)]
    assert FIRST_LINE + b"\n" + encode(entries) == SAMPLE


def test_a_removal_reads_and_is_what_we_write():
    sample = (SAMPLES / "scores-v1-removal.txt").read_bytes()
    entries = decode(sample, "f").entries
    assert [row.name for row in Standings(entries).scores()] == ["美咲", "Ada"]
    assert FIRST_LINE + b"\n" + encode(entries) == sample


@given(st.permutations([score("a"), Removal("x", "a"), Rename("r", "a", "Bo"), score("b")]))
def test_a_removed_time_is_gone_in_any_order_and_its_game_keeps_its_name(entries):
    standings = Standings(entries)
    assert (standings.scores(), standings.names["a"]) == ([score("b")], "Bo")


def test_the_eleventh_time_moves_up_under_the_name_that_it_was_given_meanwhile():
    entries = [score(f"g{n}", n) for n in range(1, 12)]
    for entry in (Rename("r", "g11", "Bo"), Removal("x", "g1")):
        entries += worth_adding(entries, [entry])
    assert Standings(entries).top("easy")[9] == score("g11", 11, name="Bo")


def test_a_freed_place_is_open_to_a_slower_time():
    full, slow = [score(f"g{n}", n) for n in range(10)], score("slow")
    assert worth_adding(full, [slow]) == []
    assert worth_adding([*full, Removal("x", "g1")], [slow]) == [slow]


def test_a_removal_is_written_once_and_keeps_its_time_out_of_the_file():
    removal = Removal("x", "a")
    assert worth_adding([], [score("a"), Rename("r", "a", "Bo"), removal]) == [removal]
    assert worth_adding([removal], [score("a"), Removal("y", "a")]) == []


def test_a_table_keeps_its_ten_fastest():
    standings = Standings(score(f"g{n}", 100 - n) for n in range(12))
    assert [row.time_ms for row in standings.top("easy")] == list(range(89, 99))
    assert (standings.place(score("g11")), standings.place(score("g0"))) == (1, None)


def test_the_earlier_of_two_equal_times_ranks_first():
    standings = Standings([score("c", day=3), score("b", day=2), score("a", day=3)])
    assert [row.id for row in standings.top("easy")] == ["b", "c", "a"]


def test_a_repeated_line_changes_nothing():
    first, second = Rename("r1", "a", "Bo"), Rename("r2", "a", "Cy")
    assert Standings([score("a"), first, second, first, score("a", 1)]).scores() == [score("a", name="Cy")]


@given(st.text(st.characters(), max_size=60) | st.just(" a\r\nb\u2028c\ud800" + "💣" * 50))
def test_any_name_becomes_one_short_line_that_survives_the_file(text):
    name = clean_name(text)
    assert len(name) <= 40
    assert len(name.splitlines()) <= 1
    assert decode(FIRST_LINE + b"\n" + encode([score("a", name=name)]), "f").entries[0].name == name


@pytest.mark.parametrize(
    "edited",
    [BOM_UTF8 + SAMPLE, SAMPLE.replace(b"\n", b"\r\n"), b"\n" + SAMPLE.replace(b"\n", b" \n\n"), SAMPLE[:-1]],
    ids=["BOM", "CRLF", "blank lines", "no last newline"],
)
def test_an_editor_does_no_harm(edited):
    assert decode(edited, "f") == decode(SAMPLE, "f")


def test_unknown_tables_kinds_and_keys_are_ignored():
    data = b"\n".join([FIRST_LINE, line(table="3d", time_ms=[]), line(kind="medal"), line(clicks=7)])
    assert decode(data, "f") == Contents((score("x"),), damaged=(), ignored=2)


@pytest.mark.parametrize(
    "bad",
    [line()[:-9], b"\xff\xfe\0", b"[]", b"{}", b"[" * 5000, line(id="\ud800"), line(name=3), line(date="May")]
    + [line(kind="removal"), line(kind="removal", game=7)]
    + [line(time_ms=value) for value in (-1, True, "5", float("nan"), 10**400)],
    ids=lambda bad: ascii(bad[-24:]),
)
def test_a_damaged_line_is_reported_and_the_rest_count(bad):
    assert decode(b"\n".join([FIRST_LINE, bad, line()]), "f") == Contents((score("x"),), damaged=(2,))


def test_copies_share_the_outbox_in_order(folders):
    ours, theirs = Outbox(folders.data), Outbox(folders.data)
    entries = [score("a"), *(Rename(f"r{n}", "a", str(n)) for n in range(5))]
    for entry in entries:
        ours.add([entry])
    batches = theirs.batches()
    assert [batch.entries[0] for batch in batches] == entries
    theirs.discard(batches)
    ours.discard(batches)
    assert list(ours.folder.iterdir()) == []


def test_the_outbox_leaves_newer_batches_and_sets_damaged_ones_aside(folders):
    outbox = Outbox(folders.data)
    outbox.folder.mkdir(parents=True)
    (outbox.folder / "1.scores").write_bytes(SAMPLE)
    (outbox.folder / "2.scores").write_bytes(SAMPLE.replace(b"version 1", b"version 2"))
    (outbox.folder / "3.scores").write_bytes(SAMPLE + line(table="3d"))
    (outbox.folder / "4.scores").write_bytes(b"junk")
    outbox.discard(outbox.batches())
    assert sorted(path.name for path in outbox.folder.iterdir()) == ["2.scores", "3.scores", "4.damaged"]
