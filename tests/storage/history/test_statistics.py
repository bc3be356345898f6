import csv
import errno
import os

import pytest

from minehunter_qt.engine.cancelling import CancelledError
from minehunter_qt.engine.game import Mode, Origin
from minehunter_qt.engine.levels import EASY, EXPERT, FIXED_LEVELS, Level
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.storage.history.csv_export import export_csv
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.history.statistics import Figures, Selection, report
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


def test_no_games_give_no_figures(history):
    found = report(history, Selection(EASY))
    assert (found.figures, found.figures.win_rate, found.history_is_empty) == (Figures(), None, True)


def test_an_abandoned_game_is_no_loss_but_ends_a_streak(history):
    results = ["won", "won", "won", "abandoned", "won", "lost", "won", "won"]
    for number, result in enumerate(results, 1):
        history.add(played(f"g{number}", result, 1000 * number))
    found = report(history, Selection(EASY))
    figures = found.figures
    assert (figures.games, figures.won, figures.lost, figures.abandoned) == (8, 6, 1, 1)
    assert (figures.win_rate, figures.streak, figures.best_streak) == (6 / 7, 2, 3)
    assert (figures.best_ms, figures.typical_ms) == (1000, 4000)
    assert figures.best_speed == found.games[0].three_bv


def test_a_win_in_no_time_has_no_speed(history):
    history.add(played("a", time_ms=0))
    figures = report(history, Selection(EASY)).figures
    assert (figures.best_ms, figures.best_speed) == (0, None)


def test_each_game_counts_under_one_selection_and_an_imported_one_under_none(history):
    custom = Level(5, 12, 9)
    history.add(played("plain"))
    history.add(played("hinted", hint=True))
    history.add(played("retried", origin=Origin.RETRIED))
    history.add(played("no-guess", mode=Mode.NO_GUESS))
    history.add(played("expert", level=EXPERT))
    history.add(played("custom", level=custom))
    history.add(played("imported", origin=Origin.IMPORTED))
    history.add(played("imported-size", level=Level(9, 9, 10), origin=Origin.IMPORTED))
    for selection, ids in {
        Selection(EASY): ["plain"],
        Selection(EASY, assisted=True): ["hinted", "retried"],
        Selection(EASY, Mode.NO_GUESS): ["no-guess"],
        Selection(EXPERT): ["expert"],
        Selection(custom): ["custom"],
    }.items():
        found = report(history, selection)
        assert [game.id for game in found.games] == ids
        assert found.levels == [*FIXED_LEVELS, custom]
    assert history.contains("imported")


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
