"""The real window, killed or told to stop."""

import signal

from tests.core.test_keeping_games import results
from tests.desktop.harness import RIGHT, TIMEOUT, wait_for
from tests.desktop.test_playing import safe_squares, scores_in, win


def kill(game):
    game.process.kill()
    game.process.wait()


def test_two_killed_windows_each_resume_within_a_second_of_their_end(desktop):
    last = {}
    for level in ("easy", "expert"):
        game = desktop.start_game("--level", level)
        flagged = game.click(game.click((4, 4)).mines[0], RIGHT)
        enough = max(flagged.time_ms + 100, 1200)
        last[flagged.id] = game.wait_until(lambda state, enough=enough: state.time_ms > enough)
        game.state()  # Any timer that was due has now fired.
        kill(game)
    for _ in range(2):
        state = desktop.start_game().state()
        before = last.pop(state.id)
        assert (state.board, state.paused) == (before.board, True)
        assert state.time_ms >= before.time_ms - 1000


def test_a_kill_just_after_a_loss_or_a_win_loses_neither(desktop, folders):
    game = desktop.start_game()
    assert game.click(game.click((4, 4)).mines[0]).status == "lost"
    kill(game)

    game = desktop.start_game()
    assert game.state().status == "ready"
    state = game.click((4, 4))
    while safe := safe_squares(state):
        state = game.click(safe[0])
    kill(game)

    desktop.start_game()
    assert [score.time_ms for score in wait_for(lambda: scores_in(folders))] == [state.time_ms]
    wait_for(lambda: not any(folders.saves.glob("*-*")))
    assert results(folders) == ["lost", "won"]


def test_a_logout_keeps_the_game_to_the_millisecond_even_behind_a_dialog(desktop):
    game = desktop.start_game("--level", "beginner")
    game.click((4, 4))
    game.press("ctrl+5")
    before = game.wait_until(lambda state: state.paused)
    game.process.send_signal(signal.SIGHUP)
    assert game.process.wait(TIMEOUT) == 0
    after = desktop.start_game().state()
    assert (after.board, after.time_ms) == (before.board, before.time_ms)


def test_a_logout_keeps_a_name_that_is_being_typed(desktop, folders):
    game = desktop.start_game()
    win(game, game.click)
    game.type("Ada")
    game.wait_until(lambda state: state.editing == "Ada")
    game.process.terminate()
    assert game.process.wait(TIMEOUT) == 0
    desktop.start_game().wait_until(lambda state: state.best_times and state.best_times[0][0] == "Ada")
