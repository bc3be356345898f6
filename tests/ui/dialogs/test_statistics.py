from threading import Event

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import QFileDialog, QMessageBox

from minehunter_qt.engine.game import Mode
from minehunter_qt.engine.levels import EASY, Level
from minehunter_qt.model.file_writer import FileWriter
from minehunter_qt.storage.history.games import History, Result
from minehunter_qt.storage.history.statistics import Summary
from minehunter_qt.ui.dialogs.statistics.dialog import StatisticsDialog
from minehunter_qt.ui.dialogs.statistics.game_list import RESULT, SPEED, TIME
from minehunter_qt.ui.dialogs.statistics.plot_data import MOST_BARS, MOST_POINTS, plot_data
from minehunter_qt.ui.dialogs.statistics.plots import Histogram, ProgressPlot
from minehunter_qt.ui.themes import DARK, LIGHT, MONOCHROME
from tests.histories import fill, played

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def history(folders):
    return History(folders.data)


@pytest.fixture
def settle(qtbot):
    return lambda dialog: qtbot.waitUntil(lambda: not dialog.is_busy)


@pytest.fixture
def open_dialog(qtbot, qapp, history, settle):
    def open_dialog():
        dialog = StatisticsDialog(history, FileWriter(qapp), EASY, Mode.CLASSIC, LIGHT)
        qtbot.addWidget(dialog)
        dialog.show()
        settle(dialog)
        return dialog

    return open_dialog


@pytest.fixture
def dialog(history, open_dialog):
    history.add(played("slow", "won", 30_000))
    history.add(played("left", "abandoned", 0))
    history.add(played("lost", "lost", 9000))
    history.add(played("fast", "won", 10_000))
    return open_dialog()


@pytest.fixture
def stall(history, monkeypatch):
    """Calling it holds up all work on the history, until the event that it returns is set."""
    release, run = Event(), history.file.run

    def stall():
        monkeypatch.setattr(history.file, "run", lambda *a, **k: release.wait() and run(*a, **k))
        return release

    yield stall
    release.set()


def column(dialog, index):
    model = dialog.games.model()
    return [model.index(row, index).data() for row in range(model.rowCount())]


def answer(dialog, role):
    dialog.clear_button.click()
    box = next(box for box in dialog.findChildren(QMessageBox) if box.isVisible())
    assert box.buttonRole(box.defaultButton()) is QMessageBox.ButtonRole.RejectRole
    next(button for button in box.buttons() if box.buttonRole(button) is role).click()


def test_an_empty_history_invites_a_game_and_then_shows_it(history, open_dialog, settle):
    dialog = open_dialog()
    assert dialog.notice.isVisible()
    assert not any(b.isEnabled() for b in (dialog.replay_button, dialog.export_button, dialog.clear_button))
    history.add(played("a"))
    dialog.refresh()
    settle(dialog)
    assert dialog.games.isVisible()
    assert not dialog.isModal()


def test_the_figures_plots_and_list_agree(dialog):
    row = dialog.figures
    assert [(c.value.text(), c.detail.text()) for c in (row.games, row.win_rate, row.streak, row.time)] == [
        ("4", "1 abandoned"),
        ("66.7%", "2 won, 1 lost"),
        ("1", "Best: 1"),
        ("0:10.000", "Typical: 0:20.000"),
    ]
    assert column(dialog, RESULT) == ["Won", "Lost", "Abandoned", "Won"]
    assert "2 wins, from 0:30.000 to 0:10.000" in dialog.progress.accessibleDescription()
    assert "10 s to 15 s: 1 win." in dialog.histogram.accessibleDescription()


def test_the_filters_choose_the_games(history, dialog, settle):
    history.add(played("a", "lost", level=Level(5, 12, 9), mode=Mode.NO_GUESS, hint=True))
    dialog.refresh()
    settle(dialog)
    dialog.filter.levels.setCurrentText("Custom 5 × 12, 9 mines")
    dialog.filter.modes.setCurrentText("No-guess")
    settle(dialog)
    assert dialog.notice.isVisible()
    dialog.filter.kinds.setCurrentText("Assisted")
    settle(dialog)
    assert column(dialog, RESULT) == ["Lost"]
    assert dialog.histogram.accessibleDescription() == "No wins yet"


def test_a_heading_or_space_sorts_by_value_with_blanks_last(qtbot, dialog, settle):
    header = dialog.games.horizontalHeader()
    qtbot.mouseClick(header.viewport(), LEFT, pos=QPoint(header.sectionViewportPosition(TIME) + 20, 5))
    settle(dialog)
    assert column(dialog, TIME) == ["0:00.000", "0:09.000", "0:10.000", "0:30.000"]
    dialog.games.setCurrentIndex(dialog.games.model().index(0, SPEED))
    for expected in (["0:09.000", "0:30.000", "0:10.000"], ["0:10.000", "0:30.000", "0:09.000"]):
        qtbot.keyClick(dialog.games, Qt.Key.Key_Space)
        settle(dialog)
        assert column(dialog, TIME) == [*expected, "0:00.000"]


def test_enter_the_button_and_a_double_click_each_ask_for_one_replay(qtbot, dialog):
    asked, games = [], dialog.games
    dialog.replay_requested.connect(asked.append)
    qtbot.keyClick(games, Qt.Key.Key_Return)
    qtbot.keyClick(games, Qt.Key.Key_Down)
    dialog.replay_button.click()
    place = games.visualRect(games.model().index(3, TIME)).center()
    qtbot.mouseClick(games.viewport(), LEFT, pos=place)
    qtbot.mouseDClick(games.viewport(), LEFT, pos=place)
    assert asked == ["fast", "lost", "slow"]
    assert dialog.isVisible()


def test_a_new_game_leaves_the_selection_on_its_game(history, dialog, settle):
    dialog.games.selectRow(1)
    history.add(played("new"))
    dialog.refresh()
    settle(dialog)
    assert dialog.games.selected_game() == "lost"


def test_export_writes_the_chosen_file(dialog, settle, folders):
    dialog.export_button.click()
    browser = dialog.findChild(QFileDialog)
    browser.accept()
    settle(dialog)
    assert len((folders.home / "minehunter-history.csv").read_bytes().splitlines()) == 5
    assert dialog.status.text() == "Exported 4 games to “minehunter-history.csv”."


def test_a_failed_export_says_why(dialog, settle, tmp_path):
    dialog.commands.export(str(tmp_path / "gone" / "a.csv"))
    settle(dialog)
    assert "cannot be written" in dialog.status.text()


def test_clear_asks_first(history, dialog, settle):
    answer(dialog, QMessageBox.ButtonRole.RejectRole)
    settle(dialog)
    assert history.contains("fast")
    answer(dialog, QMessageBox.ButtonRole.DestructiveRole)
    settle(dialog)
    assert not history.contains("fast")
    assert dialog.notice.isVisible()


def test_a_stalled_clear_shows_itself_and_can_be_stopped(history, dialog, settle, stall):
    release = stall()
    answer(dialog, QMessageBox.ButtonRole.DestructiveRole)
    assert dialog.busy_bar.isVisible()
    dialog.stop_button.click()
    release.set()
    settle(dialog)
    assert dialog.status.text() == "Stopped. Nothing was changed."
    assert history.contains("fast")


def test_a_stalled_query_shows_itself_and_can_be_stopped(qtbot, dialog, stall):
    stall()
    dialog.refresh()
    qtbot.waitUntil(dialog.busy_bar.isVisible)
    dialog.stop_button.click()
    assert not dialog.is_busy
    assert dialog.notice.headline.text() == "Stopped"


def test_a_damaged_or_newer_history_is_explained(history, dialog, settle):
    data = history.file.path.read_bytes()
    history.file.path.write_bytes(data[:63] + b"\x09" + data[64:])
    dialog.refresh()
    settle(dialog)
    assert "newer version" in dialog.notice.detail.text()
    assert not dialog.clear_button.isEnabled()
    history.file.path.write_bytes(b"junk" * 100)
    dialog.refresh()
    settle(dialog)
    assert "history-damaged-1" in dialog.status.text()


def test_a_long_list_reads_only_the_rows_in_view(history, open_dialog, monkeypatch):
    fill(history, 5000)
    dialog = open_dialog()
    dated = set()
    monkeypatch.setattr(Summary, "date", property(lambda g, of=Summary.date.fget: dated.add(g.id) or of(g)))
    dialog.games.selectRow(4999)
    dialog.grab()
    assert 0 < len(dated) < 50


def test_tab_visits_named_controls_in_reading_order(dialog):
    stops = [dialog.filter.levels, dialog.filter.modes, dialog.filter.kinds, dialog.games]
    stops += [dialog.replay_button, dialog.export_button, dialog.clear_button]
    stops[0].setFocus()
    for stop in stops:
        assert dialog.focusWidget() is stop
        assert QAccessible.queryAccessibleInterface(stop).text(QAccessible.Text.Name)
        dialog.focusNextChild()


def test_it_fits_the_screen_under_a_large_font(qapp, history, open_dialog):
    fill(history, 50)
    usual, large = qapp.font(), qapp.font()
    large.setPointSize(16)
    qapp.setFont(large)
    try:
        dialog = open_dialog()
        assert dialog.minimumSizeHint().width() < 1366
        assert dialog.minimumSizeHint().height() < 700
        assert dialog.height() < dialog.screen().availableSize().height()
    finally:
        qapp.setFont(usual)


@pytest.mark.parametrize("theme", [LIGHT, DARK, MONOCHROME])
def test_the_plots_follow_the_theme(dialog, theme):
    dialog.set_theme(theme)
    image = dialog.histogram.grab().toImage()
    across = {image.pixel(x, image.height() * 2 // 3) for x in range(image.width())}
    assert {QColor(theme.accent).rgb(), QColor(theme.open).rgb()} <= across


@given(st.lists(st.integers(0, 20_000) | st.integers(0, 10**12), min_size=1), st.sampled_from([1, 70]))
def test_any_times_make_bounded_plots_that_count_every_win(qapp, times, repeats):
    data = plot_data([Summary("", Result.WON, 0, 1, 1, 1, time) for time in times * repeats])
    assert sum(data.bars) == len(times) * repeats
    assert len(data.bars) <= MOST_BARS + 2
    assert len(data.times) <= MOST_POINTS
    assert data.records[-1] == min(times)
    for plot in (ProgressPlot(LIGHT), Histogram(LIGHT)):
        plot.show_data(data)
        plot.grab()
