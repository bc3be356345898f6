"""A write that the player asked for tells how it ended, wherever the player has gone."""

from threading import Event

import pytest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from minehunter_qt.features.statistics import commands
from minehunter_qt.features.statistics.page import StatisticsPage
from minehunter_qt.widgets.file_dialog import offer_name
from minehunter_qt.window import context


@pytest.fixture
def gate(monkeypatch):
    """An export waits until this is set."""
    gate, export = Event(), commands.export_csv
    monkeypatch.setattr(commands, "export_csv", lambda *a, **k: gate.wait() and export(*a, **k))
    yield gate
    gate.set()


def export_and_close(player, path):
    player.commands["statistics"].trigger()
    dialog = player.dialog(StatisticsPage)
    dialog.commands.export(path)
    dialog.window().close()
    player.come_back()


def test_an_export_that_fails_after_its_dialog_has_closed_says_why(player, gate, tmp_path):
    export_and_close(player, tmp_path / "gone" / "games.csv")
    gate.set()
    text = player.dialog(QMessageBox).text()
    assert text.startswith("The export failed.") and "games.csv" in text and "cannot be written" in text


def test_one_that_succeeds_says_so_under_the_board(player, gate, tmp_path):
    export_and_close(player, tmp_path / "games.csv")
    gate.set()
    player.wait_for_message("Exported 0 games to “games.csv”.")
    assert (tmp_path / "games.csv").exists()


def test_one_that_fails_at_quit_keeps_the_window_open_to_say_so(player, gate, tmp_path, monkeypatch):
    monkeypatch.setattr(context, "QUIT_SECONDS", 30)
    export_and_close(player, tmp_path / "gone" / "games.csv")
    gate.set()
    assert not player.window.close()
    assert "games.csv" in player.dialog(QMessageBox).text()
    assert player.window.close()


def test_one_that_has_stalled_refuses_one_quit(player, gate, tmp_path, monkeypatch):
    monkeypatch.setattr(context, "QUIT_SECONDS", 0.01)
    export_and_close(player, tmp_path / "games.csv")
    assert not player.window.close()
    assert "still being written" in player.dialog(QMessageBox).text()
    assert player.window.close()


@pytest.mark.parametrize(("platform_theme", "suffix"), [("", "csv"), ("xdgdesktopportal", "")])
def test_no_extension_is_added_after_the_portal_has_asked_about_overwriting(
    qtbot, monkeypatch, platform_theme, suffix
):
    monkeypatch.setenv("QT_QPA_PLATFORMTHEME", platform_theme)
    qtbot.addWidget(dialog := QFileDialog())
    offer_name(dialog, "history.csv")
    assert dialog.defaultSuffix() == suffix
