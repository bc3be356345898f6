"""The daily board, played in the window."""

import shutil
from datetime import date, timedelta
from threading import Event, current_thread, main_thread

import pytest
from PySide6.QtWidgets import QApplication, QMessageBox

from minehunter_qt.core import retry
from minehunter_qt.engine.levels import BEGINNER
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.position import Face, Status
from minehunter_qt.engine.progress import PuzzleSolved
from minehunter_qt.features.daily import keeper as daily_keeper
from minehunter_qt.features.daily.page import DailyPage
from minehunter_qt.solver.explain.diagram import Sign
from minehunter_qt.solver.generate.daily import daily_board
from minehunter_qt.storage.progress import ProgressFile
from minehunter_qt.window import progress
from minehunter_qt.window.progress import progress_keeper
from tests import disks
from tests.core.test_keeping_games import results
from tests.player import CONTROL, RIGHT

MONDAY = date(2026, 12, 28)


def set_date(player, day):
    player.app.part(progress_keeper).today = lambda: day


def go_to(player, day=MONDAY):
    set_date(player, day)
    player.keys("D", modifiers=CONTROL)
    player.qtbot.waitUntil(lambda: player.model.day == day)
    player.come_back()


def begin(player, day=MONDAY):
    go_to(player, day)
    start = player.model.game.header.start
    assert player.annotations.signs == {start: Sign.START}
    player.click(start)


def result_of(folders, day=MONDAY):
    result = ProgressFile(folders.data).read()[0].day(day)
    return result.is_solved, result.time_ms


def test_a_win_gives_the_days_time_and_a_line_to_share_but_no_best_time(start, folders):
    player = start("beginner")
    begin(player)
    assert player.level_name() == "Daily"
    player.win(83)
    assert "Daily board solved. Streak: 1 day." in player.message()
    player.qtbot.waitUntil(lambda: bool(player.app.games.history.own_games()))  # It would be ranked first.
    assert (result_of(folders), player.scores.standings.scores()) == ((True, 83_000), [])
    player.keys("Tab", "Space")
    assert QApplication.clipboard().text() == "Mine Hunter daily 2026-12-28: solved in 1:23.000"
    player.keys("F2")
    assert (player.model.level, player.model.game.header.day) == (BEGINNER, None)


def test_a_second_try_solves_the_day_but_has_no_time(player, folders):
    begin(player)
    player.lose()
    assert result_of(folders) == (False, None)
    player.commands["retry"].trigger()
    player.win()
    assert "Only your first try gives the day" in player.message()
    assert result_of(folders) == (True, None)


def test_it_resumes_after_a_kill_and_counts_for_its_own_day_after_midnight(start, folders):
    player = start()
    begin(player)
    player.time.advance(7)
    player.click(player.covered_safe()[0])
    position = player.model.position
    player.crash()

    player = start(resume=True)
    set_date(player, tuesday := MONDAY + timedelta(1))
    assert (player.model.position, player.model.is_paused) == (position, True)
    player.keys("P")
    player.win(3)
    assert "Streak: 1 day." in player.message()
    is_solved, time_ms = result_of(folders)
    assert is_solved and time_ms >= 10_000 and result_of(folders, tuesday) == (False, None)


def test_asking_for_the_board_that_is_in_play_goes_back_to_it(player):
    begin(player)
    game = player.model.game.header.id
    player.commands["first_steps"].trigger()
    player.keys("D", modifiers=CONTROL)
    assert (player.app.stage.session, player.model.game.header.id) == (player.model, game)
    player.keys("F2")
    player.keys("D", modifiers=CONTROL)
    assert player.model.game.header.id == game


def test_the_deal_is_off_the_windows_thread_and_can_be_cancelled(player, monkeypatch):
    may_end, threads = Event(), []

    def slow(day, cancelled):
        threads.append(current_thread())
        may_end.wait(10)
        return daily_board(MONDAY)

    monkeypatch.setattr(daily_keeper, "daily_board", slow)
    player.keys("D", modifiers=CONTROL)
    player.wait_for_message("Dealing the daily board")
    player.keys("Escape")
    may_end.set()
    player.qtbot.waitUntil(lambda: bool(threads) and not threads[0].is_alive())
    player.come_back()
    assert threads != [main_thread()] and player.model.game.header.day is None


def left_at(player, seconds):
    """The record of the game in the window, after a flag and some time."""
    player.time.advance(seconds)
    player.click(player.mines()[0], RIGHT)
    return player.model.record()


def is_back(player, record):
    return player.model.is_paused and player.model.record() == record


def press(player, caption):
    [button] = [
        each for each in player.window.messages.buttons if each.isVisible() and each.text() == caption
    ]
    player.click(button)


def restart(start, player, end="quit"):
    getattr(player, end)()
    return start(resume=True)


@pytest.mark.parametrize("end", [None, "quit", "crash"])
def test_the_ordinary_game_and_each_day_keep_their_own_places(start, folders, end):
    player = start()
    player.begin()
    ordinary = left_at(player, 3)
    begin(player)
    monday = left_at(player, 5)
    begin(player, day := MONDAY + timedelta(1))
    tuesday = left_at(player, 7)
    player.keys("P")
    if end:
        player = restart(start, player, end)
    go_to(player)
    assert is_back(player, monday)
    player.keys("Escape")
    assert is_back(player, ordinary) and ordinary.can_rank
    go_to(player, day)
    assert is_back(player, tuesday)
    player.keys("P")
    player.win(1)
    press(player, "Close Daily")
    assert is_back(player, ordinary) and result_of(folders, day) == (True, 8000)
    player.quit()
    assert results(folders) == ["won"]


def test_a_start_shows_the_game_that_was_last_shown(start):
    player = start()
    player.begin()
    begin(player)
    player = restart(start, player)
    assert player.model.day == MONDAY
    press(player, "Close Daily")
    player = restart(start, player)
    assert (player.model.day, player.model.is_running) == (None, True)
    player.keys("F2")
    player = restart(start, player)
    assert (player.model.day, player.model.is_running) == (None, False)
    go_to(player)
    assert player.model.is_paused


def test_new_sets_the_daily_board_aside_and_abandons_only_the_ordinary_game(player, folders):
    player.begin()
    begin(player)
    daily = left_at(player, 5)
    player.keys("F2")
    assert "The daily board is kept" in player.message() and "unfinished game (Easy)" in player.message()
    player.begin()
    go_to(player)
    assert is_back(player, daily)
    player.quit()
    assert results(folders) == ["abandoned"]


def test_undo_after_new_puts_both_games_back(player):
    player.begin()
    ordinary = left_at(player, 3)
    begin(player)
    daily = left_at(player, 5)
    player.keys("F2", "F2")
    assert "goes back to it and rescues your unfinished game (Easy)" in player.message()
    player.keys("Z", modifiers=CONTROL)
    assert is_back(player, daily)
    player.keys("Escape")
    assert is_back(player, ordinary)


@pytest.mark.parametrize("restarts", [False, True])
def test_a_retry_that_was_never_begun_does_not_cost_the_first_try(start, restarts):
    begin(player := start())
    daily = left_at(player, 5)
    player.commands["retry"].trigger()
    if restarts:
        player = restart(start, player)
    player.keys("Escape")
    go_to(player)
    assert is_back(player, daily)


def test_odds_that_were_for_the_daily_board_do_not_cost_the_other_game_its_rank(player):
    player.begin()
    begin(player)
    player.keys("O", "Escape", "P")
    player.win()
    assert player.model.record().can_rank


def win_after_undo(player):
    player.lose()
    player.keys("Z", modifiers=CONTROL)
    player.win()


@pytest.mark.parametrize("end", [lambda p: p.win(), lambda p: p.lose(), win_after_undo])
def test_a_finished_board_reopens_as_it_ended(start, folders, end):
    begin(player := start())
    end(player)
    ended = player.model.record(), player.badges(), player.window.messages.headline.text()
    player.keys("F2")
    for _ in range(2):
        go_to(player)
        assert (player.model.record(), player.badges(), player.window.messages.headline.text()) == ended
        player = restart(start, player)
    assert len(results(folders)) == 1


def test_the_history_stands_in_for_a_finished_board_that_has_no_file(start, folders):
    begin(player := start())
    player.win(4)
    player.quit()
    shutil.rmtree(folders.data / "dailies")
    go_to(player := start())
    assert "You won in 0:04.000" in player.message() and "Daily board solved" in player.message()


@pytest.mark.parametrize("flags_the_start", [False, True])
def test_a_first_click_on_a_mine_opens_the_start(player, folders, flags_the_start):
    go_to(player)
    start = player.model.game.header.start
    if flags_the_start:
        player.click(start, RIGHT)
    player.click(mine := player.mines()[0])
    assert (player.face(start), player.face(mine)) == (Face.BLANK, Face.COVERED)
    player.win(6)
    assert result_of(folders) == (True, 6000)


def test_a_double_click_on_a_mine_opens_only_the_start_but_a_later_click_counts(player):
    go_to(player)
    player.double_click(mine := player.mines()[0])
    assert player.model.is_running
    player.time.advance(1)
    player.click(mine)
    assert player.face(mine) is Face.BLAST


def test_a_start_with_a_level_goes_on_with_the_first_try(start):
    begin(player := start())
    daily = left_at(player, 5)
    player.quit()
    go_to(player := start("easy"))
    assert is_back(player, daily)


def test_a_second_window_is_refused_a_board_that_the_first_is_playing(start, folders):
    begin(first := start())
    set_date(second := start(resume=True), MONDAY)
    second.keys("D", modifiers=CONTROL)
    assert "open in another" in second.dialog(QMessageBox).text() and second.model.day is None
    second.quit()
    first.come_back()
    first.win(6)
    assert result_of(folders) == (True, 6000)


@pytest.mark.parametrize("has_begun", [False, True])
def test_mines_that_were_seen_in_another_window_give_no_time(start, folders, qtbot, has_begun):
    go_to(first := start())
    go_to(second := start())
    if has_begun:
        first.come_back()
        first.begin()
    second.come_back()
    second.lose()
    second.quit()
    first.come_back()
    first.click(first.covered_safe()[0])
    qtbot.waitUntil(lambda: "Retried" in first.badges())
    first.win()
    assert result_of(folders) == (True, None)


@pytest.mark.parametrize("failing", [disks.read_only, disks.full])
def test_nor_do_those_of_a_try_that_the_disk_refused(start, folders, failing):
    go_to(player := start())
    with failing(folders.data):
        player.lose()
        player.quit()
    begin(player := start())
    player.win()
    assert result_of(folders) == (True, None)


@pytest.mark.parametrize("quits", [True, False])
def test_a_day_solved_on_a_full_disk_is_written_once_there_is_room(start, folders, qtbot, monkeypatch, quits):
    monkeypatch.setattr(retry, "RETRY_MS", 10**6 if quits else 10)
    go_to(player := start())
    with disks.full(folders.data):
        player.model.play(Move(Action.OPEN, player.model.game.due_start))
        player.time.advance(6)
        for square in player.covered_safe():
            player.model.play(Move(Action.OPEN, square))
    assert (player.model.position.status, result_of(folders)) == (Status.WON, (False, None))
    if quits:
        player.quit()
    qtbot.waitUntil(lambda: result_of(folders) == (True, 6000))


def test_progress_is_read_off_the_windows_thread_and_the_wait_can_be_cancelled(player, folders, monkeypatch):
    ProgressFile(folders.data).append([PuzzleSolved("1-1", True)])
    may_end, threads, read = Event(), [], ProgressFile.read

    def slow(*arguments):
        threads.append(current_thread())
        may_end.wait(10)
        return read(*arguments)

    monkeypatch.setattr(ProgressFile, "read", slow)
    player.commands["calendar"].trigger()
    player.wait_for_message("Reading your progress")
    player.keys("Escape")
    keeper = player.app.part(progress.progress_keeper)
    keeper.note(PuzzleSolved("1-1", True))
    with player.qtbot.waitSignal(keeper.was_read):
        may_end.set()
    assert main_thread() not in threads and not player.dialogs(DailyPage)
    assert keeper.progress.solved("1-1") == 2


def test_an_open_calendar_offers_the_new_day_after_midnight(player, qtbot):
    begin(player)
    player.win()
    player.commands["calendar"].trigger()
    calendar = player.dialog(DailyPage)
    assert calendar.streak.accessibleName().endswith("1 day")
    set_date(player, later := MONDAY + timedelta(4))
    qtbot.waitUntil(lambda: calendar.month.day == later)
    assert (calendar.month_name.text(), calendar.state.text()) == ("January 2027", "Not played yet")
    assert calendar.streak.accessibleName().endswith("0 days")
    calendar.play_button.click()
    qtbot.waitUntil(lambda: player.model.day == later)
