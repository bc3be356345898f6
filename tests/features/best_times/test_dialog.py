from datetime import UTC, datetime

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QMessageBox, QWidget

from minehunter_qt.core.text import day
from minehunter_qt.engine.game import Header, Mode, Record
from minehunter_qt.engine.levels import EASY, EXPERT, Level
from minehunter_qt.features.best_times import keeper as score_keeper
from minehunter_qt.features.best_times.dialog import BestTimesDialog
from minehunter_qt.features.best_times.keeper import ScoreKeeper
from minehunter_qt.storage.scores.file import ScoreFile
from minehunter_qt.storage.scores.standings import TABLES, Removal, Score, Standings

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

    def open_dialog(level=EASY, won_in=None):
        window.setGeometry(10, 700, 200, 80)
        window.show()
        dialog = BestTimesDialog(keeper, level, Mode.CLASSIC, window)
        if won_in:
            with qtbot.waitSignal(keeper.ranked) as ranked:
                keeper.add_win(Record(Header("new", DATE, EXPERT), time_ms=won_in))
            dialog.highlight(ranked.args[0].score)
        dialog.show()
        dialog.activateWindow()
        qtbot.waitUntil(dialog.isActiveWindow)
        return dialog

    return open_dialog


def rows(table, role=Qt.ItemDataRole.DisplayRole):
    model = table.model()
    columns = range(model.columnCount())
    return [[model.index(row, column).data(role) for column in columns] for row in range(model.rowCount())]


def names(dialog):
    return [row[1] for row in rows(dialog.times)]


def records(dialog):
    return rows(dialog.records, Qt.ItemDataRole.AccessibleTextRole)


def add(keeper, qtbot, *scores):
    ScoreFile(keeper.path, keeper.home).append(scores)
    keeper.refresh()
    qtbot.waitUntil(lambda: keeper.standings.find(scores[-1].id) is not None)


def fill(keeper, qtbot):
    add(
        keeper, qtbot, *(Score(f"{t}{n}", t, "W" * 40, DATE, 4_000_000 + n) for t in TABLES for n in range(9))
    )


def shows_every_row(table):
    return table.isVisible() and table.viewport().height() == table.verticalHeader().length()


def question(dialog):
    return next((box for box in dialog.findChildren(QMessageBox) if box.isVisible()), None)


def centre(dialog, widget):
    return widget.mapTo(dialog, widget.rect().center())


def saved_name(keeper, game):
    keeper.close()
    return Standings(ScoreFile(keeper.path, keeper.home).read().entries).find(game).name


def test_it_shows_the_current_level_and_every_record(open_dialog):
    dialog = open_dialog(EXPERT)
    assert not dialog.isModal()
    assert dialog.levels.currentText() == "Expert"
    assert rows(dialog.times) == [["1", "<b>Bo</b>", day(DATE), "1:30.000"]]
    assert rows(dialog.times, Qt.ItemDataRole.AccessibleTextRole)[0][3] == "1 minute 30.000 seconds"
    assert not dialog.records.isVisible() and not dialog.no_times.isVisible()
    assert QTextDocumentFragment.fromHtml(dialog.times.cell(0, 1).tip).toPlainText() == "<b>Bo</b>"
    dialog.levels.setCurrentIndex(0)
    assert dialog.no_times.isVisible() and not dialog.remove_button.isVisible()
    assert shows_every_row(dialog.records)
    assert records(dialog) == [["Expert, <b>Bo</b>", "1 minute 30.000 seconds"]]


@pytest.mark.parametrize("way", ["click", "Enter"])
def test_choosing_a_record_shows_its_level_and_leaves_it_in_its_place(open_dialog, qtbot, way):
    dialog = open_dialog()
    place = centre(dialog, dialog.records)
    if way == "click":
        QTest.mouseClick(dialog.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    else:
        dialog.records.setFocus(Qt.FocusReason.TabFocusReason)
        QTest.keyClick(dialog.windowHandle(), Qt.Key.Key_Return)
    assert names(dialog) == ["<b>Bo</b>"]
    assert dialog.records.isVisible() and centre(dialog, dialog.records) == place


def test_it_is_as_high_as_its_rows_and_at_its_fullest_fits_beside_a_board(open_dialog, keeper, qtbot):
    dialog = open_dialog(won_in=80_000)
    dialog.times.names.finish()
    assert shows_every_row(dialog.times) and dialog.height() < 250
    fill(keeper, qtbot)
    assert (len(rows(dialog.times)), len(rows(dialog.records))) == (10, 8)
    assert shows_every_row(dialog.times) and shows_every_row(dialog.records)
    assert dialog.width() <= 300 and (fullest := dialog.height()) <= 600
    assert dialog.screen().availableGeometry().contains(dialog.frameGeometry())
    dialog.levels.setCurrentIndex(0)
    assert dialog.height() == fullest - dialog.times.rowHeight(0)


def test_a_custom_level_shows_the_first_table(open_dialog):
    assert open_dialog(Level(5, 12, 9)).levels.currentText() == "Easy"


@pytest.mark.parametrize(
    ("time_ms", "place", "headline"), [(80_000, 0, "new record"), (95_000, 1, "Number 2")]
)
def test_a_win_is_highlighted_with_its_name_ready_to_edit(open_dialog, time_ms, place, headline):
    dialog = open_dialog(won_in=time_ms)
    assert (dialog.levels.currentText(), dialog.times.row) == ("Expert", place)
    assert headline in dialog.headline.text()
    assert QApplication.focusWidget().selectedText() == "Ada"


@pytest.mark.parametrize(("way", "name"), [("accept", "Cy"), ("close", "Cy"), ("Esc", "Ada")])
def test_every_way_out_but_esc_keeps_the_typed_name(open_dialog, keeper, qtbot, way, name):
    dialog = open_dialog(won_in=80_000)
    qtbot.keyClicks(QApplication.focusWidget(), "Cy")
    if way == "Esc":
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Escape)
    else:
        getattr(dialog, way)()
    assert not dialog.isVisible()
    assert saved_name(keeper, "new") == name


def test_quit_keeps_the_typed_name(player, qtbot, monkeypatch):
    monkeypatch.setattr(score_keeper, "QUIT_SECONDS", 30)
    player.win()
    qtbot.waitUntil(player.dialog(BestTimesDialog).isActiveWindow)
    qtbot.keyClicks(QApplication.focusWidget(), "Cy")
    keeper, game = player.scores, player.model.game.header.id
    player.quit()
    assert saved_name(keeper, game) == "Cy"


def test_enter_signs_and_a_second_enter_closes(open_dialog, qtbot):
    dialog = open_dialog(won_in=80_000)
    qtbot.keyClicks(QApplication.focusWidget(), "Cy")
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: names(dialog)[0] == "Cy")
    assert dialog.isVisible()
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    assert not dialog.isVisible()


def test_another_players_time_does_not_disturb_typing(open_dialog, keeper, qtbot):
    dialog = open_dialog(won_in=80_000)
    qtbot.keyClicks(QApplication.focusWidget(), "C")
    ScoreFile(keeper.path, keeper.home).append([Score("rival", "expert", "Di", DATE, 70_000)])
    keeper.refresh()
    qtbot.waitUntil(lambda: records(dialog)[0][0] == "Expert, Di")
    qtbot.keyClicks(QApplication.focusWidget(), "y")
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: names(dialog)[:2] == ["Di", "Cy"])
    assert dialog.times.row == 1


def test_an_old_name_can_be_corrected_to_forty_characters(open_dialog, keeper):
    dialog = open_dialog(EXPERT)
    dialog.rename_button.click()
    editor = dialog.findChild(QLineEdit)
    editor.insert("💣" * 50)
    assert editor.text() == "💣" * 40
    dialog.levels.setCurrentIndex(0)
    assert saved_name(keeper, "old") == "💣" * 40


@pytest.mark.parametrize("left", [0, 360])
def test_it_opens_beside_the_window_and_within_the_screen_until_a_new_game(player, left):
    player.window.move(left, 150)
    player.commands["best_times"].trigger()
    place = player.dialog(BestTimesDialog).frameGeometry()
    assert not place.intersects(player.window.frameGeometry())
    assert player.window.screen().availableGeometry().contains(place)
    player.window.dashboard.new_button.click()
    assert not player.dialogs(BestTimesDialog)


def test_trouble_with_the_file_is_shown_beside_its_last_known_times(open_dialog, keeper, qtbot):
    keeper.path.write_text("Dear diary")
    dialog = open_dialog(EXPERT)
    qtbot.waitUntil(dialog.trouble.isVisible)
    assert "not a Mine Hunter score file" in dialog.trouble.text()
    assert rows(dialog.times)[0][3] == "1:30.000"


def test_a_file_that_could_not_be_read_is_not_said_to_be_empty(open_dialog, keeper, settings, qtbot):
    dialog = open_dialog()
    assert "first time" in dialog.no_times.detail.text()
    settings.score_file = "gone/scores"
    qtbot.waitUntil(dialog.trouble.isVisible)
    assert dialog.no_times.detail.text() == "No times to show."


@pytest.mark.parametrize("way", ["mouse", "touch", "Delete", "Backspace", "screen reader"])
def test_a_time_is_removed_after_a_question_that_names_it(open_dialog, keeper, qtbot, way):
    add(keeper, qtbot, Score("fast", "expert", "Di", DATE, 1000), Score("slow", "expert", "Ed", DATE, 99_000))
    dialog = open_dialog(EXPERT)
    window, second = dialog.windowHandle(), QPoint(50, dialog.times.rowViewportPosition(1) + 5)
    if way in ("mouse", "touch"):
        finger = QTest.createTouchDevice() if way == "touch" else None
        for point in (dialog.times.mapTo(dialog, second), centre(dialog, dialog.remove_button)):
            if finger:
                QTest.touchEvent(window, finger, False).press(0, point, window).commit()
                QTest.touchEvent(window, finger, False).release(0, point, window).commit()
            else:
                QTest.mouseClick(window, Qt.MouseButton.LeftButton, pos=point)
    else:
        for key in ("Tab", "Down"):
            QTest.keyClick(window, getattr(Qt.Key, f"Key_{key}"))
        if way == "screen reader":
            QAccessible.queryAccessibleInterface(dialog.remove_button).actionInterface().doAction("Press")
        else:
            QTest.keyClick(window, getattr(Qt.Key, f"Key_{way}"))
    qtbot.waitUntil(lambda: question(dialog) is not None)
    box = question(dialog)
    assert (box.text(), box.textFormat()) == ("Remove 1:30.000, set by <b>Bo</b>?", Qt.TextFormat.PlainText)
    assert any("1 minute 30.000 seconds" in label.accessibleName() for label in box.findChildren(QLabel))
    assert len(names(dialog)) == 3
    box.remove_button.click()
    assert (names(dialog), dialog.times.selected.name) == (["Di", "Ed"], "Ed")
    keeper.close()
    assert Standings(ScoreFile(keeper.path, keeper.home).read().entries).removed == {"old"}


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Escape])
def test_a_hasty_key_removes_nothing(open_dialog, qtbot, key):
    dialog = open_dialog(EXPERT)
    dialog.remove_button.click()
    qtbot.waitUntil(question(dialog).isActiveWindow)
    QTest.keyClick(question(dialog).windowHandle(), key)
    qtbot.waitUntil(lambda: question(dialog) is None)
    assert dialog.isVisible() and names(dialog) == ["<b>Bo</b>"]


def test_delete_in_a_name_deletes_only_letters(open_dialog):
    dialog = open_dialog(won_in=80_000)
    QTest.keyClick(dialog.windowHandle(), Qt.Key.Key_Delete)
    assert (QApplication.focusWidget().text(), question(dialog)) == ("", None)


def test_the_time_that_was_named_is_removed_though_the_rows_have_moved(open_dialog, keeper, qtbot):
    dialog = open_dialog(won_in=80_000)
    qtbot.keyClicks(QApplication.focusWidget(), "Cy")
    dialog.remove_button.click()
    assert "Cy" in question(dialog).text()
    add(keeper, qtbot, Score("rival", "expert", "Di", DATE, 70_000))
    question(dialog).remove_button.click()
    assert names(dialog) == ["Di", "<b>Bo</b>"]
    assert not dialog.headline.isVisible()


def test_a_screen_reader_is_not_told_the_win_again_after_the_question(open_dialog):
    dialog = open_dialog(won_in=80_000)
    dialog.headline.setAccessibleName("You won")
    dialog.remove_button.click()
    question(dialog).reject()
    assert QAccessible.queryAccessibleInterface(dialog.headline).text(QAccessible.Text.Name) == "A new record"


def test_another_copys_removal_shows_on_coming_back(open_dialog, keeper, qtbot):
    dialog = open_dialog(EXPERT)
    dialog.times.setFocus()
    dialog.parent().activateWindow()
    qtbot.waitUntil(lambda: QApplication.activeWindow() is dialog.parent() and not keeper._job.is_busy)
    ScoreFile(keeper.path, keeper.home).append([Removal("x", "old")])
    dialog.activateWindow()
    qtbot.waitUntil(dialog.no_times.isVisible)
    assert dialog.focusWidget() is dialog.levels


def test_a_click_with_ctrl_leaves_the_time_selected(open_dialog):
    dialog = open_dialog(EXPERT)
    point, control = centre(dialog, dialog.times), Qt.KeyboardModifier.ControlModifier
    QTest.mouseClick(dialog.windowHandle(), Qt.MouseButton.LeftButton, control, point)
    assert [index.row() for index in dialog.times.selectionModel().selectedRows()] == [0]


def test_without_replays_there_is_no_button_for_one(start):
    (player := start(features=["best_times"])).win()
    dialog = player.dialog(BestTimesDialog)
    assert dialog.rename_button.isVisible() and not dialog.watch_button.isVisible()
