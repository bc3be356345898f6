from threading import Event

import pytest
from PySide6.QtWidgets import QCheckBox, QFileDialog

from minehunter_qt.features.coach.page import SkillsPage
from minehunter_qt.features.files.controller import FileCommands
from minehunter_qt.features.files.import_dialog import ImportDialog
from minehunter_qt.features.statistics.page import StatisticsPage
from minehunter_qt.storage.files import write_file
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.history.statistics import Selection, overview
from minehunter_qt.widgets import language
from tests.community import avf
from tests.features.files.test_open_and_save import drop
from tests.histories import as_version_1, played
from tests.player import CONTROL
from tests.storage.test_importer import wins

pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "replays").mkdir()
    return folder


def asking(player):
    dialog = player.dialog(ImportDialog)
    player.qtbot.waitUntil(lambda: "names" in dialog.headline.text() and dialog.isActiveWindow())
    return dialog


def lines(dialog):
    return {box.text(): box.isChecked() for box in dialog.boxes.values()}


def summary(player, dialog):
    player.qtbot.waitUntil(lambda: dialog.leave.text() == "Close")
    return f"{dialog.headline.text()}\n{dialog.words.text()}"


def test_a_folder_comes_in_by_keyboard_and_counts_in_statistics_but_not_in_best_times(player, qtbot, folder):
    wins(folder, 2)
    write_file(folder / "easy.evf", played("fast", time_ms=900))
    (folder / "theirs.avf").write_bytes(avf(name=b"<b>B&b"))
    (folder / "cut.avf").write_bytes(avf()[:90])
    player.commands["import_replays"].trigger()
    browser = player.dialog(QFileDialog)
    browser.focusWidget().setText(str(folder))
    browser.accept()
    dialog = asking(player)
    assert lines(dialog) == {
        "Ann — 2 replays": True,
        "(no name) — 1 replay": False,
        "<b>B&&b — 1 replay": False,
    }
    player.keys("Down", "Space")
    assert dialog.go_on.text() == "Import 3 Replays"
    player.keys("Return")
    assert summary(player, dialog).splitlines() == [
        "Imported 3 games",
        "Skipped 1 replay by other players.",
        "Skipped 1 file that could not be read:",
    ]
    assert dialog.unreadable.toPlainText() == "cut.avf: It is cut off before its end."
    player.keys("Return")
    skills = player.dialog(SkillsPage)
    qtbot.waitUntil(lambda: skills.plots.kinds.currentText() == "Easy, imported")
    assert skills.plots.time.isVisible() and not skills.plots.win_rate.isVisible()
    player.keys("Tab", modifiers=CONTROL)
    statistics = player.dialog(StatisticsPage)
    qtbot.waitUntil(lambda: not statistics.is_busy)
    assert (statistics.figures.places.currentText(), statistics.figures.totals.games.value.text()) == (
        "Imported replays",
        "3",
    )
    assert not statistics.figures.totals.win_rate.isVisible()
    assert not player.scores.standings.scores()


def test_dropped_files_come_in_once_and_their_names_are_remembered(player, folder):
    wins(folder, 2)
    (folder / "b.avf").write_bytes(avf(name=b"Bea"))
    drop(player, folder / "b.avf", folder / "000.evf")
    dialog = asking(player)
    dialog.go_on.click()
    assert summary(player, dialog).startswith("Imported 1 game\n")
    dialog.close()
    drop(player, folder)
    dialog = asking(player)
    assert lines(dialog) == {"Ann — 2 replays": False, "Bea — 1 replay": True}
    dialog.go_on.click()
    assert "Imported 0 games\nSkipped 1 duplicate game." in summary(player, dialog)


def test_cancel_stops_it_and_says_how_far_it_came(player, qtbot, folder, monkeypatch):
    wins(folder, 60)
    history, may_write = player.app.games.history, Event()
    add_all = history.add_all
    monkeypatch.setattr(history, "add_all", lambda entries: may_write.wait(30) and add_all(entries))
    drop(player, folder)
    dialog = asking(player)
    dialog.go_on.click()
    qtbot.waitUntil(lambda: dialog.words.text() == "50 of 60 files")
    player.keys("Escape")
    may_write.set()
    assert "Imported 50 games\nIt was stopped" in summary(player, dialog)
    assert overview(history, Selection(imported=True)).total.games == 50


def test_an_upgrade_that_comes_first_shows_its_progress_and_can_be_stopped(
    player, qtbot, folder, monkeypatch
):
    always = property(lambda _: True, lambda *_: None)
    monkeypatch.setattr(History, "is_upgrade_paused", always, raising=False)
    wins(folder, 2)
    as_version_1(history := player.app.games.history)
    history.add(played("new", time_ms=777))
    drop(player, folder)
    dialog = asking(player)
    dialog.go_on.click()
    qtbot.waitUntil(lambda: dialog.words.text() == "Reading the history…")
    assert (dialog.bar.value(), dialog.bar.maximum()) == (1, 6)
    player.keys("Escape")
    assert "Imported 0 games\nIt was stopped" in summary(player, dialog)


def test_a_folder_with_no_replays_says_what_they_look_like(player, folder):
    (folder / "holiday.jpg").touch()
    drop(player, folder)
    dialog = player.dialog(ImportDialog)
    assert "No replays were found" in summary(player, dialog) and ".avf" in dialog.words.text()
    assert not dialog.go_on.isVisible()


def test_a_player_is_one_name_in_utf_8_and_in_the_code_page_of_the_games_language(
    player, folder, monkeypatch
):
    monkeypatch.setattr(language, "language_in_use", lambda: "ru")
    for encoding in ("utf-8", "cp1251"):
        (folder / f"{encoding}.avf").write_bytes(avf(name="Юля".encode(encoding)))
    drop(player, folder)
    assert list(asking(player).boxes) == ["Юля"]


def test_without_statistics_the_summary_has_no_button_for_them(start, folder):
    wins(folder, 2)
    drop(player := start(features=["files"]), folder)
    (dialog := asking(player)).go_on.click()
    assert summary(player, dialog).startswith("Imported 2 games") and not dialog.go_on.isVisible()


def test_enter_on_cancel_at_the_question_imports_nothing(player, folder):
    wins(folder, 2)
    player.app.part(FileCommands).import_replays([folder])
    dialog = asking(player)
    importer = dialog.importer
    dialog.leave.setFocus()
    player.keys("Return")
    assert not any(each.isVisible() for each in player.window.findChildren(ImportDialog))
    assert importer.added == 0


def test_many_names_can_be_ticked_at_once(player, tmp_path):
    for name in "abcd":
        write_file(tmp_path / f"{name}.evf", played(name, player=name))
    player.app.part(FileCommands).import_replays([tmp_path])
    dialog = player.dialog(ImportDialog)
    player.qtbot.waitUntil(lambda: len(dialog.boxes) == 4)
    assert dialog.go_on.text() == "Import 1 Replay"
    next(box for box in dialog.findChildren(QCheckBox) if box.text() == "All of them").click()
    assert dialog.go_on.text() == "Import 4 Replays"
