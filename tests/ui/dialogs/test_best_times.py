from datetime import UTC, datetime

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from minehunter_qt.engine.game import Header, Mode, Record
from minehunter_qt.engine.levels import EASY, EXPERT, Level
from minehunter_qt.model import score_keeper
from minehunter_qt.model.score_keeper import ScoreKeeper
from minehunter_qt.storage.scores.file import ScoreFile
from minehunter_qt.storage.scores.standings import Score, Standings
from minehunter_qt.ui.dialogs.best_times import BestTimesDialog

DATE = datetime(2026, 3, 1, 12, tzinfo=UTC)


@pytest.fixture
def keeper(folders, settings, qtbot, monkeypatch):
    monkeypatch.setattr(score_keeper, "QUIT_SECONDS", 30)
    monkeypatch.setattr(score_keeper, "RANK_WAIT_MS", 30_000)
    settings.player_name = "Ada"
    keeper = ScoreKeeper(folders, settings)
    ScoreFile(keeper.path, keeper.home).append([Score("old", "expert", "<b>Bo</b>", DATE, 90_000)])
    keeper.refresh()
    qtbot.waitUntil(lambda: keeper.has_read_file)
    yield keeper
    keeper.close()


@pytest.fixture
def open_dialog(keeper, qtbot):
    window = QWidget()
    qtbot.addWidget(window)

    def open_dialog(level=EASY, won_in=None, left=10):
        window.setGeometry(left, 700, 200, 80)
        window.show()
        dialog = BestTimesDialog(keeper, level, Mode.CLASSIC, window)
        if won_in:
            with qtbot.waitSignal(keeper.ranked) as ranked:
                keeper.add_win(Record(Header("new", DATE, EXPERT), time_ms=won_in))
            dialog.highlight(ranked.args[0].score)
        dialog.show_beside(window)
        qtbot.waitUntil(dialog.isActiveWindow)
        return dialog

    return open_dialog


def row(table, number):
    return [table.item(number, column).text() for column in range(3)]


def saved_name(keeper, game):
    keeper.close()
    return Standings(ScoreFile(keeper.path, keeper.home).read().entries).find(game).name


def test_it_shows_the_current_level_and_every_record(open_dialog):
    dialog = open_dialog(EXPERT)
    assert not dialog.isModal()
    assert dialog.levels.currentText() == "Expert"
    assert row(dialog.times, 0) == ["1", "<b>Bo</b>", "1:30.000"]
    assert QTextDocumentFragment.fromHtml(dialog.times.item(0, 1).toolTip()).toPlainText() == "<b>Bo</b>"
    dialog.levels.setCurrentIndex(0)
    assert row(dialog.times, 0) == ["1", "", ""]
    assert row(dialog.records, 3) == ["Expert", "<b>Bo</b>", "1:30.000"]


def test_a_custom_level_shows_the_first_table(open_dialog):
    assert open_dialog(Level(5, 12, 9)).levels.currentText() == "Easy"


@pytest.mark.parametrize(
    ("time_ms", "place", "headline"), [(80_000, 0, "new record"), (95_000, 1, "Number 2")]
)
def test_a_win_is_highlighted_with_its_name_ready_to_edit(open_dialog, time_ms, place, headline):
    dialog = open_dialog(won_in=time_ms)
    assert (dialog.levels.currentText(), dialog.times.currentRow()) == ("Expert", place)
    assert headline in dialog.headline.text()
    assert QApplication.focusWidget().selectedText() == "Ada"


@pytest.mark.parametrize("way", ["accept", "Esc", "close", "quit"])
def test_every_way_out_keeps_the_typed_name(open_dialog, keeper, qtbot, way):
    dialog = open_dialog(won_in=80_000)
    qtbot.keyClicks(QApplication.focusWidget(), "Cy")
    if way == "Esc":
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Escape)
    elif way != "quit":
        getattr(dialog, way)()
    assert dialog.isVisible() == (way == "quit")
    assert saved_name(keeper, "new") == "Cy"


def test_enter_signs_and_a_second_enter_closes(open_dialog, qtbot):
    dialog = open_dialog(won_in=80_000)
    qtbot.keyClicks(QApplication.focusWidget(), "Cy")
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: row(dialog.times, 0)[1] == "Cy")
    assert dialog.isVisible()
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    assert not dialog.isVisible()


def test_another_players_time_does_not_disturb_typing(open_dialog, keeper, qtbot):
    dialog = open_dialog(won_in=80_000)
    qtbot.keyClicks(QApplication.focusWidget(), "C")
    ScoreFile(keeper.path, keeper.home).append([Score("rival", "expert", "Di", DATE, 70_000)])
    keeper.refresh()
    qtbot.waitUntil(lambda: row(dialog.records, 3)[1] == "Di")
    qtbot.keyClicks(QApplication.focusWidget(), "y")
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: [row(dialog.times, n)[1] for n in range(2)] == ["Di", "Cy"])
    assert dialog.times.currentRow() == 1


def test_an_old_name_can_be_corrected_to_forty_characters(open_dialog, keeper):
    dialog = open_dialog(EXPERT)
    dialog.times.setCurrentCell(5, 0)
    assert not dialog.rename_button.isEnabled()
    dialog.times.setCurrentCell(0, 0)
    dialog.rename_button.click()
    editor = dialog.findChild(QLineEdit)
    editor.insert("💣" * 50)
    assert editor.text() == "💣" * 40
    dialog.levels.setCurrentIndex(0)
    assert saved_name(keeper, "old") == "💣" * 40


@pytest.mark.parametrize("left", [10, 590])
def test_it_opens_beside_the_window_and_within_the_screen(open_dialog, left):
    dialog = open_dialog(left=left)
    assert dialog.screen().availableGeometry().contains(dialog.frameGeometry())
    assert not dialog.frameGeometry().intersects(dialog.parent().frameGeometry())


def test_trouble_with_the_file_is_shown_beside_its_last_known_times(open_dialog, keeper, qtbot):
    keeper.path.write_text("Dear diary")
    dialog = open_dialog(EXPERT)
    qtbot.waitUntil(dialog.trouble.isVisible)
    assert "not a Mine Hunter score file" in dialog.trouble.text()
    assert row(dialog.times, 0)[2] == "1:30.000"
