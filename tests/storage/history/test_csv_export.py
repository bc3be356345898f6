import csv
import errno
import os

import pytest

from minehunter_qt.engine.cancelling import CancelledError
from minehunter_qt.engine.levels import EXPERT
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.storage.history.csv_export import export_csv
from minehunter_qt.storage.history.games import History
from tests.histories import fill, played


@pytest.fixture
def history(folders):
    return History(folders.data)


@pytest.fixture
def table(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out" / "games.csv"


def rows_of(table, **options):
    with table.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, **options))


def test_the_csv_holds_every_game(history, table):
    history.add(played("a", time_ms=12_500), '李华, "Bob"\nII')
    history.add(played("b", "abandoned", 0, EXPERT, hint=True), "\ud800")
    assert export_csv(history, table) == 2
    assert table.read_bytes().startswith(b"\xef\xbb\xbf")
    first, second = rows_of(table)
    assert first["player"] == '李华, "Bob"\nII'
    assert (first["result"], first["time_seconds"], first["assisted"]) == ("won", "12.500", "no")
    assert float(first["3bv_per_second"]) == int(first["3bv"]) / 12.5
    assert (second["level"], second["assisted"], second["3bv_per_second"]) == ("expert", "yes", "")


def test_every_column_is_kept_and_an_abandoned_game_has_no_rates(history, table):
    history.add(played("a", "abandoned", 40))
    export_csv(history, table)
    (row,) = rows_of(table)
    assert " ".join(row) == (
        "date player level rows columns mines mode origin assisted result "
        "time_seconds 3bv 3bv_solved 3bv_per_second clicks efficiency_percent id"
    )
    assert list(row.values())[2:] == [
        *("easy", "8", "8", "10", "classic", "dealt", "no", "abandoned"),
        *("0.040", "20", "1", "", "1", "", "a"),
    ]


def test_a_decimal_comma_brings_semicolons(history, table):
    history.add(played("a", time_ms=12_500))
    export_csv(history, table, decimal_comma=True)
    assert rows_of(table, delimiter=";")[0]["time_seconds"] == "12,500"


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1"])
def test_a_name_like_a_formula_stays_text(history, table, name):
    history.add(played("-a"), name)
    export_csv(history, table)
    (row,) = rows_of(table)
    assert (row["player"], row["id"]) == (f"'{name}", "'-a")


def test_a_cancelled_or_failed_export_leaves_the_old_file(history, table, monkeypatch):
    fill(history, 50)
    table.write_text("old")
    answers = iter([False] * 20)
    with pytest.raises(CancelledError):
        export_csv(history, table, lambda: next(answers, True))

    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(ExplainedError, match=r"games\.csv.*disk is full"):
        export_csv(history, table)
    assert table.read_text() == "old"
    assert list(table.parent.iterdir()) == [table]


def test_exporting_to_a_folder_or_into_none_is_explained(history, table):
    for path in (table.parent, table / "inside.csv"):
        with pytest.raises(ExplainedError, match="cannot be written"):
            export_csv(history, path)
