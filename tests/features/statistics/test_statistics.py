from dataclasses import replace
from datetime import UTC, datetime
from threading import Event

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible, QColor, QKeySequence
from PySide6.QtWidgets import QFileDialog, QMessageBox

from minehunter_qt.core.file_writer import FileWriter
from minehunter_qt.engine.game import Mode
from minehunter_qt.engine.levels import EXPERT, Level
from minehunter_qt.features.statistics.page import StatisticsPage
from minehunter_qt.features.statistics.plot_data import MOST_BARS, MOST_POINTS, plot_data
from minehunter_qt.features.statistics.plots import Histogram, ProgressPlot
from minehunter_qt.storage.formats.export import as_imported
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.history.listing import Key, Order, Summary
from minehunter_qt.storage.history.statistics import Wins
from minehunter_qt.widgets.card import StatCard
from minehunter_qt.widgets.theme import THEMES
from tests.histories import as_version_1, fill, played, with_early_flags
from tests.pages import shown

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def history(folders):
    return History(folders.data)


@pytest.fixture
def settle(qtbot):
    return lambda dialog: qtbot.waitUntil(lambda: not dialog.is_busy)


@pytest.fixture
def open_dialog(qtbot, qapp, history, settings, settle):
    def open_dialog():
        settle(dialog := shown(qtbot, StatisticsPage(history, FileWriter(qapp), settings)))
        return dialog

    return open_dialog


@pytest.fixture
def dialog(history, open_dialog):
    history.add(played("slow", "won", 30_000))
    history.add(played("left", "abandoned", 20))
    history.add(played("lost", "lost", 9000))
    history.add(played("fast", "won", 10_000))
    return open_dialog()


@pytest.fixture
def enter(qtbot, settle):
    """Clicks the first level's line."""

    def enter(dialog):
        levels = dialog.figures.levels
        qtbot.mouseClick(levels.viewport(), LEFT, pos=levels.visualRect(levels.model().index(0, 2)).center())
        settle(dialog)

    return enter


@pytest.fixture
def stall(history, monkeypatch):
    """Calling it holds up all work on the history, until the event that it returns is set."""
    release, run = Event(), history.file.run

    def stall():
        monkeypatch.setattr(history.file, "run", lambda *a, **k: release.wait() and run(*a, **k))
        return release

    yield stall
    release.set()


def cells(table, role=Qt.ItemDataRole.DisplayRole):
    model = table.model()
    rows, columns = range(model.rowCount()), range(model.columnCount())
    return [[model.index(row, column).data(role) for column in columns] for row in rows]


def column(dialog, key):
    return [row[dialog.figures.games.keys.index(key)] for row in cells(dialog.figures.games)]


def cards(dialog):
    visible = filter(StatCard.isVisible, dialog.findChildren(StatCard))
    return {card.caption.text(): (card.value.text(), card.detail.text()) for card in visible}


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
    assert dialog.figures.games.isVisible()
    assert not dialog.isModal()


def test_it_opens_on_every_level_and_mode_assisted_or_not(history, open_dialog):
    history.add(played("a", "won", 42_317, hint=True))
    history.add(played("b", "lost", level=Level(5, 12, 9), mode=Mode.NO_GUESS))
    history.add(played("c", "won", 99_000, EXPERT))
    history.add(played("d", "abandoned", 10, EXPERT))
    dialog = open_dialog()
    assert cards(dialog) == {
        "Games": ("4", "1 abandoned"),
        "Wins": ("2", "1 assisted"),
        "Win rate": ("66.7%", "2 won, 1 lost"),
    }
    assert [row[:5] for row in cells(dialog.figures.levels)] == [
        ["Easy", "1", "0", "100.0%", "0:42.317 (assisted)"],
        ["Expert", "1", "0", "100.0%", "1:39.000"],
        ["Custom, no-guess (5 × 12, 9 mines)", "0", "1", "0.0%", "–"],
    ]
    assert column(dialog, Key.RESULT) == ["Abandoned", "Won", "Lost", "Won (assisted)"]
    assert dialog.figures.games.selected_game() == "d"
    assert dialog.figures.totals.spoken() == "Games: 4, 1 abandoned, Wins: 2, Win rate: 66.7%"


def test_an_upgrade_shows_its_progress_and_can_be_stopped_and_finished(
    qtbot, qapp, history, settings, settle, tmp_path
):
    as_version_1(history, with_early_flags(played("toggled"), 24))
    history.add(played("new", time_ms=777))
    history.is_upgrade_paused = True
    qtbot.addWidget(dialog := StatisticsPage(history, FileWriter(qapp), settings))
    dialog.show()
    bar = dialog.activity.bar
    qtbot.waitUntil(lambda: bar.isVisible() and (bar.value(), bar.maximum()) == (1, 7))
    assert not dialog.export_button.isEnabled()
    history.upgrade_progress = 5, 7
    qtbot.waitUntil(lambda: bar.value() == 5)
    dialog.activity.stop_button.click()
    assert (dialog.notice.headline.text(), bar.isVisible()) == ("Stopped", False)
    history.is_upgrade_paused = False
    dialog.retry_button.click()
    settle(dialog)
    dialog.commands.export(tmp_path / "a.csv")
    settle(dialog)
    assert '"26","76.9","toggled"' in (tmp_path / "a.csv").read_text("utf-8")


def test_a_level_s_figures_plots_and_list_agree(dialog, enter):
    enter(dialog)
    assert cards(dialog) == {
        "Games": ("4", "1 abandoned"),
        "Win rate": ("66.7%", "2 won, 1 lost"),
        "Current streak": ("1", "Best: 1"),
        "Best time": ("0:10.000", "Typical: 0:20.000"),
    }
    assert column(dialog, Key.RESULT) == ["Won", "Lost", "Abandoned", "Won"]
    assert "2 wins, from 30.000 seconds to 10.000 seconds" in dialog.figures.progress.accessibleDescription()
    assert "10.000 seconds to 15.000 seconds: 1 win." in dialog.figures.histogram.accessibleDescription()


def test_a_screen_reader_is_given_times_in_words(dialog, enter):
    spoken = Qt.ItemDataRole.AccessibleTextRole
    assert (
        cells(dialog.figures.levels, spoken)[0][4]
        == cells(dialog.figures.games, spoken)[0][3]
        == "10.000 seconds"
    )
    enter(dialog)
    card = dialog.figures.totals.time
    assert card.accessibleName() == "Best time: 10.000 seconds"
    assert card.accessibleDescription() == "Typical: 20.000 seconds"


def test_the_keyboard_goes_to_a_level_and_back_to_its_line(qtbot, history, open_dialog, settle):
    history.add(played("easy"))
    history.add(played("expert", "lost", level=EXPERT))
    page = (dialog := open_dialog()).figures
    for way_back in (page.back_button, None):
        page.levels.setFocus()
        qtbot.keyClick(page.levels, Qt.Key.Key_Down)
        qtbot.keyClick(page.levels, Qt.Key.Key_Return)
        settle(dialog)
        assert (page.title.text(), column(dialog, Key.RESULT)) == ("Expert", ["Lost"])
        assert page.histogram.accessibleDescription() == "No wins yet"
        if way_back:
            way_back.setFocus()
            qtbot.keyClick(way_back, Qt.Key.Key_Return)
        else:
            qtbot.keySequence(page.games, QKeySequence(QKeySequence.StandardKey.Back))
        settle(dialog)
        assert dialog.isVisible() and page.levels.isVisible()
        assert (dialog.focusWidget(), page.levels.currentIndex().row()) == (page.levels, 1)


def test_an_assisted_time_is_never_the_best_without_saying_so(history, open_dialog, enter, settle):
    history.add(played("hinted", "won", 1000, hint=True))
    page = (dialog := open_dialog()).figures
    enter(dialog)
    assert cards(dialog)["Best assisted time"][0] == "0:01.000"
    assert page.note.text() == "These times are of assisted wins."
    assert not page.assisted_box.isVisible()
    history.add(played("plain", "won", 9000))
    dialog.refresh()
    settle(dialog)
    assert (cards(dialog)["Games"][0], cards(dialog)["Best time"][0]) == ("2", "0:09.000")
    assert page.note.text() == "Times leave out 1 assisted win."
    page.assisted_box.click()
    settle(dialog)
    assert (cards(dialog)["Games"][0], column(dialog, Key.RESULT)) == ("1", ["Won"])
    assert page.assisted_box.isVisible() and not page.note.isVisible()
    page.back_button.click()
    settle(dialog)
    assert cards(dialog)["Games"][0] == "2"


@pytest.mark.parametrize("of_one_level", [False, True])
def test_the_result_filter_narrows_the_list_and_no_figure(dialog, enter, settle, of_one_level):
    if of_one_level:
        enter(dialog)
    before = cards(dialog)
    for result, games in (("Won", 2), ("Lost", 1), ("Abandoned", 1)):
        dialog.figures.results.setCurrentText(f"{result} games")
        settle(dialog)
        assert (column(dialog, Key.RESULT), cards(dialog)) == ([result] * games, before)


def test_a_filter_that_leaves_nothing_says_so_and_stays_in_reach(history, open_dialog, settle):
    history.add(played("a"))
    page = (dialog := open_dialog()).figures
    assert not page.games.why_empty.isVisible()
    page.results.setCurrentText("Lost games")
    settle(dialog)
    assert (page.games.why_empty.isVisible(), page.games.why_empty.text()) == (True, "No lost games")
    assert page.results.isVisible() and not dialog.replay_button.isEnabled()


def test_speed_figures_follow_the_setting(dialog, settings, enter, settle):
    def shown():
        model = page.games.model()
        columns = [model.headerData(c, Qt.Orientation.Horizontal) for c in range(model.columnCount())]
        return columns[3:], "Best 3BV/s" in cards(dialog)

    page = dialog.figures
    enter(dialog)
    assert shown() == ([], False)
    settings.speed_figures = True
    assert shown() == (["3BV", "3BV/s", "Efficiency"], True)
    page.games.sort_by(Order(Key.SPEED))
    settle(dialog)
    settings.speed_figures = False
    settle(dialog)
    assert shown() == ([], False)
    assert column(dialog, Key.RESULT) == ["Won", "Lost", "Abandoned", "Won"]  # by no hidden figure


def test_a_heading_or_space_sorts_with_the_wins_first(qtbot, dialog, settings, settle):
    settings.speed_figures, games = True, dialog.figures.games
    header = games.horizontalHeader()
    place = QPoint(header.sectionViewportPosition(games.keys.index(Key.TIME)) + 20, 5)
    qtbot.mouseClick(header.viewport(), LEFT, pos=place)
    settle(dialog)
    assert column(dialog, Key.TIME) == ["0:10.000", "0:30.000", "0:09.000", "0:00.020"]
    games.setCurrentIndex(games.model().index(0, games.keys.index(Key.SPEED)))
    for wins in (["0.67", "2.00"], ["2.00", "0.67"]):
        qtbot.keyClick(games, Qt.Key.Key_Space)
        settle(dialog)
        assert column(dialog, Key.SPEED) == [*wins, "0.11", "–"]


def test_the_order_stays_with_its_figure_when_the_columns_change(settings, dialog, enter, settle):
    games = dialog.figures.games
    games.sort_by(Order(Key.TIME))
    settle(dialog)
    enter(dialog)
    assert column(dialog, Key.TIME)[:2] == ["0:30.000", "0:10.000"]
    assert games.horizontalHeader().sortIndicatorSection() == games.keys.index(Key.TIME)
    games.selectRow(1)
    settings.speed_figures = not settings.speed_figures
    assert games.selected_game() == "fast"


def test_enter_the_button_and_a_double_click_each_ask_for_one_replay(qtbot, dialog):
    asked, games = [], dialog.figures.games
    dialog.replay_requested.connect(asked.append)
    qtbot.keyClick(games, Qt.Key.Key_Return)
    qtbot.keyClick(games, Qt.Key.Key_Down)
    dialog.replay_button.click()
    place = games.visualRect(games.model().index(3, 0)).center()
    qtbot.mouseClick(games.viewport(), LEFT, pos=place)
    qtbot.mouseDClick(games.viewport(), LEFT, pos=place)
    assert asked == ["fast", "lost", "slow"]
    assert dialog.isVisible()


def test_watching_the_latest_game_uncovers_the_board(player, settle):
    player.app.games.history.add(played("latest", hint=True))
    player.commands["statistics"].trigger()
    settle(dialog := player.dialog(StatisticsPage))
    dialog.replay_button.click()
    assert not dialog.isVisible()
    player.qtbot.waitUntil(lambda: player.app.stage.session.record().header.id == "latest")


def test_a_new_game_leaves_the_selection_on_its_game(history, dialog, settle):
    dialog.figures.games.selectRow(1)
    history.add(played("new"))
    dialog.refresh()
    settle(dialog)
    assert dialog.figures.games.selected_game() == "lost"


def test_export_writes_the_chosen_file(dialog, settle, folders):
    dialog.export_button.click()
    browser = dialog.findChild(QFileDialog)
    browser.accept()
    settle(dialog)
    assert len((folders.home / "minehunter-history.csv").read_bytes().splitlines()) == 5
    assert dialog.activity.words.text() == "Exported 4 games to “minehunter-history.csv”."


def test_a_failed_export_says_why(dialog, settle, tmp_path):
    dialog.commands.export(tmp_path / "gone" / "a.csv")
    settle(dialog)
    assert "cannot be written" in dialog.activity.words.text()


def test_clear_asks_first(history, dialog, settle, enter):
    enter(dialog)
    answer(dialog, QMessageBox.ButtonRole.RejectRole)
    settle(dialog)
    assert history.contains("fast")
    answer(dialog, QMessageBox.ButtonRole.DestructiveRole)
    settle(dialog)
    assert not history.contains("fast")
    assert dialog.notice.isVisible() and not dialog.clear_button.isEnabled()


def test_a_stalled_clear_shows_itself_and_can_be_stopped(history, dialog, settle, stall):
    release = stall()
    answer(dialog, QMessageBox.ButtonRole.DestructiveRole)
    assert dialog.activity.bar.isVisible()
    dialog.activity.stop_button.click()
    release.set()
    settle(dialog)
    assert dialog.activity.words.text() == "Stopped. Nothing was changed."
    assert history.contains("fast")


def test_a_stalled_query_shows_itself_and_can_be_stopped_and_tried_again(qtbot, dialog, stall, settle):
    release = stall()
    dialog.refresh()
    qtbot.waitUntil(dialog.activity.bar.isVisible)
    dialog.activity.stop_button.click()
    assert not dialog.is_busy
    assert dialog.notice.headline.text() == "Stopped"
    release.set()
    dialog.retry_button.click()
    settle(dialog)
    assert dialog.figures.isVisible()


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
    assert "history-damaged-1" in dialog.activity.words.text()


def test_a_long_list_reads_only_the_rows_in_view(history, open_dialog, monkeypatch):
    fill(history, 5000)
    dialog = open_dialog()
    dated = set()
    monkeypatch.setattr(Summary, "date", property(lambda g, of=Summary.date.fget: dated.add(g.id) or of(g)))
    dialog.figures.games.selectRow(4999)
    dialog.grab()
    assert 0 < len(dated) < 50


def test_a_long_list_comes_whole_and_keeps_its_selection(history, open_dialog, settle):
    fill(history, 300)
    games, seen = (dialog := open_dialog()).figures.games, []
    games.model().modelReset.connect(lambda: seen.append(games.model().rowCount()))
    games.sort_by(Order(Key.TIME))
    settle(dialog)
    assert seen == [300]
    games.selectRow(200)
    chosen = games.selected_game()
    dialog.refresh()
    settle(dialog)
    assert games.selected_game() == chosen


def test_tab_visits_named_controls_in_reading_order(dialog):
    stops = [dialog.figures.levels, dialog.figures.results, dialog.figures.games]
    stops += [dialog.replay_button, dialog.export_button, dialog.clear_button]
    stops[0].setFocus()
    for stop in stops:
        assert dialog.focusWidget() is stop
        assert QAccessible.queryAccessibleInterface(stop).text(QAccessible.Text.Name)
        dialog.focusNextChild()


def test_it_fits_the_screen_under_a_large_font(qapp, history, open_dialog, enter):
    fill(history, 50)
    usual, large = qapp.font(), qapp.font()
    large.setPointSize(16)
    qapp.setFont(large)
    try:
        enter(dialog := open_dialog())
        assert dialog.minimumSizeHint().width() < 1366
        assert dialog.minimumSizeHint().height() < 700
        assert dialog.window().height() < dialog.screen().availableSize().height()
    finally:
        qapp.setFont(usual)


def test_a_page_that_scrolls_follows_the_focus_into_it(qtbot, dialog, enter):
    enter(dialog)
    dialog.window().resize(dialog.window().width(), 250)
    qtbot.waitUntil(lambda: dialog.figures.games.viewport().visibleRegion().isEmpty())
    dialog.replay_button.setFocus()
    dialog.focusPreviousChild()
    assert not dialog.figures.games.viewport().visibleRegion().isEmpty()


@pytest.mark.parametrize("theme", THEMES)
def test_the_plots_follow_the_theme(dialog, theme, enter):
    enter(dialog)
    dialog.setPalette(theme.palette())
    image = dialog.figures.histogram.grab().toImage()
    across = {image.pixel(x, image.height() * 2 // 3) for x in range(image.width())}
    assert {QColor(theme.accent).rgb(), QColor(theme.open).rgb()} <= across


@given(st.lists(st.integers(0, 20_000) | st.integers(0, 10**12), min_size=1), st.sampled_from([1, 70]))
def test_any_times_make_bounded_plots_that_count_every_win(qapp, times, repeats):
    data = plot_data(Wins(times * repeats))
    assert sum(data.bars) == len(times) * repeats
    assert len(data.bars) <= MOST_BARS + 2
    assert len(data.times) <= MOST_POINTS
    assert data.records[-1] == min(times)
    for plot in (ProgressPlot(), Histogram()):
        plot.show_data(data)
        plot.grab()


def listed_times(dialog):
    games = dialog.figures.games
    column = games.keys.index(Key.TIME)
    return [games.model().index(row, column).data() for row in range(games.model().rowCount())]


def test_imported_replays_have_a_filter_of_their_own_and_are_listed_by_their_dates(
    history, open_dialog, settle
):
    for year in (2020, 2018, 2019):
        record = played(str(year), time_ms=year)
        history.add(
            as_imported(replace(record, header=replace(record.header, date=datetime(year, 1, 1, tzinfo=UTC))))
        )
    dialog = open_dialog()  # With no others, they are what it opens on.
    assert listed_times(dialog) == ["0:02.020", "0:02.019", "0:02.018"]
    history.add(played("own"))
    dialog = open_dialog()
    assert listed_times(dialog) == ["0:05.000"]
    dialog.figures.places.setCurrentIndex(1)
    settle(dialog)
    assert dialog.figures.totals.games.value.text() == "3"


def test_the_no_flag_filter_can_leave_no_game_and_be_turned_off_again(history, open_dialog, settle, enter):
    history.add(with_early_flags(played("flagged", time_ms=1000), 1))
    dialog = open_dialog()
    assert not dialog.figures.places.isVisible()
    enter(dialog)
    for is_on, times in [(True, []), (False, ["0:01.000"])]:
        dialog.figures.no_flags_box.setChecked(is_on)
        settle(dialog)
        assert dialog.figures.isVisible() and listed_times(dialog) == times
    history.add(played("plain"))
    dialog.figures.no_flags_box.setChecked(True)
    settle(dialog)
    assert (dialog.figures.totals.time.value.text(), listed_times(dialog)) == ("0:05.000", ["0:05.000"])


def test_the_best_time_for_each_3bv_is_an_unassisted_win(history, open_dialog, settle):
    games = [("a", 9000, 30), ("b", 7000, 30), ("c", 8000, 12), ("hinted", 1000, 12), ("lost", 500, 30)]
    for game_id, time_ms, three_bv in games:
        history.add(
            played(game_id, "lost" if game_id == "lost" else "won", time_ms, hint=game_id == "hinted")
        )
        statement = f"UPDATE games SET three_bv = {three_bv} WHERE id = '{game_id}'"
        history.file.run(lambda database, statement=statement: database.execute(statement))
    dialog = open_dialog()
    dialog.figures.results.setCurrentText("Best time for each 3BV")
    settle(dialog)
    assert listed_times(dialog) == ["0:08.000", "0:07.000"] and Key.THREE_BV in dialog.figures.games.keys


def test_without_replays_there_is_no_button_for_one_and_enter_does_not_close_it(start, settle):
    player = start(features=["progress", "statistics"])
    player.app.games.history.add(played("a"))
    player.commands["statistics"].trigger()
    settle(dialog := player.dialog(StatisticsPage))
    player.qtbot.keyClick(dialog.figures.games, Qt.Key.Key_Return)
    assert dialog.isVisible() and not dialog.replay_button.isVisible()
