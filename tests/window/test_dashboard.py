import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from minehunter_qt.engine.levels import BEGINNER, EASY, FIXED_LEVELS, Square
from minehunter_qt.window.custom_dialog import CustomDialog
from minehunter_qt.window.level_list import LevelList

pytestmark = pytest.mark.qt_log_ignore("^This plugin does not support grabbing", extend=True)


def place_of(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def grid_of(player):
    board, level = player.board, player.model.level
    grid = board.rect_of(Square(0, 0)) | board.rect_of(Square(level.rows - 1, level.columns - 1))
    return grid.translated(board.viewport().mapTo(player.window, QPoint()))


def pick(player, words):
    picker = player.window.dashboard.level_picker
    player.click(picker)
    player.qtbot.waitUntil(player.window.findChild(LevelList).isVisible)
    (item,) = (each for each in player.window.findChild(LevelList).actions() if each.text().startswith(words))
    was = item.text(), item.isChecked()
    QTest.mouseClick(
        player.window.findChild(LevelList),
        Qt.MouseButton.LeftButton,
        pos=player.window.findChild(LevelList).actionGeometry(item).center(),
    )
    return was


def test_the_picker_deals_a_level_and_says_how_hard_each_is(player):
    assert pick(player, "Easy") == ("Easy 8 × 8, 10 mines. Small and quick.", True)
    assert "gentlest" in pick(player, "Beginner")[0]
    assert (player.model.level, player.level_name()) == (BEGINNER, "Beginner")
    assert player.commands["level_beginner"].isChecked()
    assert player.board.hasFocus()


def test_the_picker_also_offers_no_guess_and_custom(player):
    pick(player, "No-Guess")
    assert player.badges() == "No-guess"
    assert pick(player, "No-Guess")[1]
    assert player.badges() == ""
    pick(player, "Custom")
    player.dialog(CustomDialog).reject()
    assert (player.model.level, player.level_name()) == (EASY, "Easy")


def test_the_play_menu_is_short_and_keeps_the_levels(player):
    (play,) = (menu for menu in player.window.findChildren(QMenu) if menu.title() == "&Play")
    items = [each for each in play.actions() if not each.isSeparator()]
    assert len(items) <= 11
    assert {player.commands[f"level_{level.name}"] for level in FIXED_LEVELS} < set(items)


def test_hint_keeps_its_distance_even_in_the_smallest_window(player):
    player.window.resize(1, 1)
    player.come_back()
    dashboard = player.window.dashboard
    hint = place_of(player.hint_button)
    around = hint.adjusted(*(step * hint.height() for step in (-1, -1, 1, 1)))
    assert not any(around.intersects(place_of(each)) for each in (dashboard.pause_button, player.board))
    player.begin()
    player.click(player.hint_button)
    player.wait_for_message("Hint: ")
    assert player.board.hasFocus()


def test_a_button_that_loses_its_use_gives_the_focus_to_the_board(player):
    player.begin()
    player.hint_button.setFocus()
    player.keys("P")
    assert player.board.hasFocus()


def test_a_hidden_clock_shows_at_the_end_and_the_time_still_ranks(player, qtbot):
    clock = player.window.dashboard.clock
    player.settings.hides_clock = True
    player.begin(3)
    player.keys("P")
    assert not any(map(str.isdigit, clock.text()))
    player.keys("P")
    player.win(4)
    assert clock.text() == "0:07"
    qtbot.waitUntil(lambda: [score.time_ms for score in player.scores.standings.scores()] == [7000])


@pytest.mark.parametrize("level", ["easy", "2x10/3"])
def test_in_full_screen_the_words_grow_and_stay_near_the_board(start, qtbot, level):
    player = start(level)
    window = player.window

    def sizes():
        QApplication.processEvents()
        return [label.font().pointSizeF() for label in (window.dashboard.clock, window.messages.body)]

    usual, least = sizes(), window.minimumSizeHint()
    window.toggle_full_screen()
    qtbot.waitUntil(lambda: window.size() == window.screen().size())
    assert all(now > 1.15 * before for now, before in zip(sizes(), usual, strict=True))
    grid, above, below = grid_of(player), place_of(window.dashboard), place_of(window.messages)
    gaps = (grid.top() - above.bottom(), below.top() - grid.bottom(), grid.left() - above.left())
    assert all(-2 <= gap <= 10 for gap in gaps), gaps
    assert window.minimumSizeHint() == least
    window.toggle_full_screen()
    assert sizes() == usual


def test_an_arrow_on_a_button_goes_back_to_the_board_and_shows_the_cursor(player):
    player.begin()
    game = player.model.game
    player.keys("Tab")
    assert player.window.dashboard.level_picker.hasFocus()
    player.keys("Right")
    assert (player.board.hasFocus(), player.board.item.keyboard_cursor) == (True, (4, 4))
    player.keys("Space")
    assert player.model.game is game


def test_badges_never_take_room_from_the_board(player):
    place = player.board.geometry()
    player.commands["no_guess"].trigger()
    player.begin()
    player.qtbot.waitUntil(lambda: player.model.is_running)
    player.keys("H")
    player.wait_for_message("Hint: ")
    player.look_away()
    assert (player.badges(), player.board.geometry()) == ("No-guess · Assisted", place)


def test_the_list_stays_open_after_a_tap(player):
    picker = player.window.dashboard.level_picker
    player.touch(press={0: picker})
    assert not player.window.findChild(LevelList).isVisible()
    player.touch(release={0: picker})
    assert player.window.findChild(LevelList).isVisible()
    player.window.findChild(LevelList).close()


def test_the_picker_offers_the_daily_board(player):
    pick(player, "Daily Board")
    player.wait_for_message("It needs no guess. Only your first try is timed.")
    names = [row.name for row in player.window.findChild(LevelList).rows.values()]
    assert names == [
        "Easy",
        "Beginner",
        "Intermediate",
        "Expert",
        "Custom…",
        "Daily Board",
        "No-Guess Boards",
    ]
