"""Whole games in a real window, with the input that a player's mouse and keyboard would send."""

from minehunter_qt.storage.files import read_file
from minehunter_qt.storage.scores import format as score_format
from minehunter_qt.storage.scores.standings import Rename, Score
from tests.desktop.harness import RIGHT, wait_for
from tests.desktop.playing import safe_squares, walk_to, win


def scores_in(folders):
    path = folders.home / ".HunterScores"
    return score_format.decode(path.read_bytes() if path.exists() else b"", path.name).entries


def test_a_signed_win_and_the_level_outlive_a_restart(desktop, folders):
    game = desktop.start_game()
    assert game.state().level == "easy"
    assert game.press("ctrl+2").level == "beginner"
    game.wait_until_still()
    won = win(game, game.click)
    assert won.active_title.startswith("Best Times")
    game.type("Ada Lovelace")
    game.press("Return")
    score, rename = wait_for(lambda: scores_in(folders), lambda entries: len(entries) == 2)
    assert (type(score), score.time_ms) == (Score, won.time_ms)
    assert (type(rename), rename.name) == (Rename, "Ada Lovelace")
    game.press("Escape")
    game.wait_until(lambda state: state.active)
    assert game.quit() == 0

    again = desktop.start_game().wait_until(lambda state: state.best_times)
    assert again.level == "beginner"
    assert again.best_times == [["Ada Lovelace", won.time_ms]]


def test_another_window_pauses_the_game_and_the_click_back_only_continues(desktop):
    game = desktop.start_game("--level", "Intermediate")
    before = game.click((8, 8))
    desktop.open_other_window()
    paused = game.wait_until(lambda state: state.paused)
    game.point_at(before.mines[-1])
    assert game.state().time_ms == paused.time_ms

    back = game.click(before.mines[-1])
    assert (back.active, back.paused, back.board) == (True, False, before.board)
    game.wait_until(lambda state: state.time_ms > paused.time_ms)
    assert game.click(safe_squares(back)[-1]).board != before.board


def test_a_loss_shows_the_mines_and_stays_until_the_next_game(desktop):
    game = desktop.start_game()
    started = game.click((4, 4))
    flagged, hit, *_ = started.mines
    game.click(flagged, RIGHT)
    game.click(safe_squares(started)[0], RIGHT)
    lost = game.click(hit)
    assert lost.status == "lost"
    assert {face: "".join(lost.board).count(face) for face in "F!X*"} == {"F": 1, "!": 1, "X": 1, "*": 8}
    assert game.click(safe_squares(lost)[0]).board == lost.board
    assert game.press("F2").board == ["########"] * 8


def test_a_game_is_won_signed_and_followed_by_a_loss_by_keyboard_alone(desktop, folders):
    game = desktop.start_game()

    def open_square(square):
        walk_to(game, square)
        return game.press("space")

    win(game, open_square)
    game.type("Grace")
    game.press("F2")
    game.wait_until(lambda state: state.active and state.status == "ready")
    wait_for(lambda: scores_in(folders), lambda entries: entries and entries[-1].name == "Grace")

    row, column = open_square((4, 4)).mines[0]
    walk_to(game, (row, column))
    assert game.press("f", "Return").board[row][column] == "F"
    assert game.press("f", "Return").status == "lost"


def test_the_real_mouse_is_recorded_and_its_own_presses_go_into_an_evf(desktop, folders):
    game = desktop.start_game()
    state = game.click((4, 4))
    game.point_at(safe_squares(state)[0])
    desktop.xdotool("mousedown", 1, "sleep", 0.1, "mousemove", 0, 0, "sleep", 0.1, "mouseup", 1)
    assert game.click(state.mines[0]).status == "lost"
    desktop.xdotool("key", "ctrl+s")
    game.wait_until(lambda state: state.active_title == "Save Replay or Board")
    game.type("out.evf")
    desktop.xdotool("key", "Return")
    game.wait_until(lambda state: "Saved" in state.message)
    record = read_file(folders.home / "out.evf").record
    assert [move.action.value for move in record.moves] == ["open", "left-miss", "open"]
    held = [sample.time_ms for sample in record.trail.samples() if sample.buttons]
    assert record.moves[1].time_ms - held[0] >= 100
