"""First Steps, the lessons and My Mistakes, played in the window."""

import pytest
from PySide6.QtWidgets import QMessageBox

from minehunter_qt.engine.position import Face, Status
from minehunter_qt.engine.progress import TO_LEARN
from minehunter_qt.features.learn.ladder import LadderPage
from minehunter_qt.features.learn.teacher import Teacher
from minehunter_qt.solver.explain.diagram import Sign
from minehunter_qt.solver.generate.examples import EXAMPLES
from minehunter_qt.solver.generate.puzzle import Puzzle
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.techniques import Technique
from minehunter_qt.storage.progress import ProgressFile
from tests.player import CONTROL, MIDDLE, RIGHT

LONG_PRESS_MS = 600


def lesson_of(player):
    return player.app.stage.session


def offered(player):
    return {button.text(): button for button in player.window.messages.buttons if button.isVisible()}


def next_puzzle(player):
    """Through the example, or on from a puzzle that is solved."""
    lesson = lesson_of(player)
    while lesson.puzzle is None or lesson.is_solved:
        player.qtbot.waitUntil(lambda: lesson.button is not None)
        if lesson.puzzle is None or lesson.is_solved:
            player.keys("D")
    player.come_back()
    return lesson.puzzle


def practise(player, technique):
    learn = player.app.part(Teacher)
    learn.random.seed(1)
    learn.practise(technique)
    return next_puzzle(player)


def mark(player, square, as_mine, hand="mouse"):
    if hand == "keyboard":
        player.board.move_cursor(square)
        player.keys("F" if as_mine else "Space")
    elif hand == "finger":
        player.tap(square, LONG_PRESS_MS * as_mine)
    else:
        player.click(square, RIGHT) if as_mine else player.click(square)


def solve(player, hand="mouse"):
    puzzle = lesson_of(player).puzzle
    for square in sorted(puzzle.safe | puzzle.mined):
        mark(player, square, square in puzzle.mined, hand)
    assert player.message().startswith("Solved")


def stored(folders):
    progress, problem = ProgressFile(folders.data).read()
    assert problem is None
    return progress


def test_first_steps_is_offered_until_it_is_won_and_teaches_each_move(start):
    player = start()
    assert player.suggestion() == "New to Minesweeper?"
    player.take_next_step()
    player.come_back()
    lesson = lesson_of(player)
    player.click((0, 0))
    assert player.message().startswith("Not that square yet") and not lesson.position.opened
    player.click((5, 1))
    assert player.message().startswith("A number counts mines")
    player.click(player.window.bar.go_on)
    assert "Right-click" in player.message()
    player.click((3, 1), RIGHT)
    player.click((3, 0))
    player.click((3, 6), RIGHT)
    player.click((4, 6), RIGHT)
    assert player.message().startswith("Examine a number")
    player.click((3, 5), MIDDLE)
    player.click((2, 0))
    assert player.message().startswith("That is a mine") and lesson.position.status is Status.PLAYING
    while lesson.position.status is Status.PLAYING:
        player.keys("H")
        player.qtbot.waitUntil(lambda: player.analyst.hint.value is not None)
        hint = player.analyst.hint.value
        assert hint.proof.is_of_one_number  # It asks for nothing that it has not taught.
        mark(player, hint.square, hint.proof.is_mine)
    assert player.message().startswith("You won")
    player.keys("Space")
    assert not player.app.stage.game_is_waiting and "Minesweeper" not in player.suggestion()
    assert player.level_name() == "Beginner"
    player.quit()
    assert "Minesweeper" not in start().suggestion()


def test_the_offer_of_first_steps_goes_with_the_first_click(player):
    assert player.suggestion()
    player.begin()
    assert not player.suggestion() and not player.app.stage.game_is_waiting


@pytest.mark.parametrize("technique", EXAMPLES, ids=lambda technique: technique.value)
def test_each_lesson_has_a_worked_example_and_then_a_puzzle(player, folders, technique):
    player.app.part(Teacher).practise(technique)
    player.wait_for_message("An example")
    assert player.message().startswith("An example")
    player.keys("D")
    assert {Sign.SAFE, Sign.MINE} & set(player.annotations.signs.values())
    puzzle = next_puzzle(player)
    assert player.window.dashboard.unmarked.isVisible() == (puzzle.total is not None)
    solve(player)
    assert stored(folders).unaided(technique.value) == 1


@pytest.mark.parametrize("hand", ["finger", "keyboard"])
def test_a_puzzle_is_solved_by_any_hand(player, hand):
    assert practise(player, Technique.ONE_TWO).mined
    solve(player, hand)


def test_the_next_puzzle_is_made_before_it_is_asked_for(player, qtbot):
    first = practise(player, Technique.THREE_NUMBERS)
    qtbot.waitUntil(lambda: bool(lesson_of(player).supply.ready))
    solve(player)
    player.keys("Space")
    assert lesson_of(player).puzzle not in (None, first)


def test_a_wrong_mark_is_not_made_and_shows_the_proof(player, folders):
    puzzle = practise(player, Technique.ONE_TWO)
    player.click(mine := min(puzzle.mined))
    player.wait_for_message("Wrong: that is a mine")
    assert (lesson_of(player).position[mine], player.annotations.signs[mine]) == (Face.COVERED, Sign.MINE)
    solve(player)
    assert "Only a puzzle without a mistake or a hint counts" in player.message()
    assert (stored(folders).solved("1-2"), stored(folders).unaided("1-2")) == (1, 0)


@pytest.mark.parametrize("as_mine", [True, False])
def test_a_guess_is_shown_a_layout_that_fits_and_disagrees(player, as_mine):
    puzzle = practise(player, Technique.ONE_TWO)
    position, level = puzzle.position, puzzle.position.level
    numbers = [square for square in level.squares() if position[square] <= Face.EIGHT]
    beside = {at for number in numbers for at in level.neighbours(number) if position[at].can_open}
    mark(player, guess := min(beside - puzzle.safe - puzzle.mined), as_mine)
    player.wait_for_message("Wrong: that square could be either")
    signs = player.annotations.signs
    assert signs[guess] is (Sign.SUPPOSED_SAFE if as_mine else Sign.SUPPOSED_MINE)
    for number in numbers:
        around = level.neighbours(number)
        mines = [at for at in around if signs.get(at) is Sign.SUPPOSED_MINE or position[at] is Face.FLAG]
        assert len(mines) == position[number]


def test_a_puzzle_counts_down_its_squares_and_can_be_skipped_with_no_blame(player, folders):
    puzzle = practise(player, Technique.ONE_ONE)
    assert f"{len(puzzle.safe | puzzle.mined)} square" in player.message()
    assert player.window.bar.go_on.text() == "Skip"
    player.click(player.window.bar.go_on)
    player.qtbot.waitUntil(lambda: lesson_of(player).puzzle != puzzle)
    assert player.message().startswith("What is certain here?") and lesson_of(player).is_unaided
    assert stored(folders).solved("1-1") == 0


def test_the_ladder_leads_on_once_a_lesson_is_learned_and_a_kill_loses_none_of_it(start):
    player = start()
    practise(player, Technique.ALL_MINES)
    for _ in range(TO_LEARN):
        next_puzzle(player)
        solve(player)
    assert "take the next lesson: A satisfied number" in player.message()
    player.crash()
    player = start()
    player.keys("L", modifiers=CONTROL)
    dialog = player.dialog(LadderPage)
    player.qtbot.waitUntil(dialog.isActiveWindow)
    player.keys("Return")
    assert lesson_of(player).skill is Technique.ALL_SAFE


def test_a_game_waits_behind_a_lesson_and_can_still_rank(player):
    player.begin(seconds=3)
    position = player.model.position
    practise(player, Technique.ALL_SAFE)
    player.keys("H")
    player.wait_for_message("Hint: ")
    player.time.advance(100)
    solve(player)
    player.keys("Escape")
    assert (player.model.position, player.model.time_ms, player.model.is_paused) == (position, 3000, True)
    assert player.model.record().can_rank
    assert (player.app.games.history.own_games(), player.scores.standings.scores()) == ([], [])


def test_damaged_progress_is_set_aside_and_reported(player, folders):
    folders.data.mkdir(parents=True, exist_ok=True)
    (folders.data / "progress.jsonl").write_bytes(b"\0\xff")
    player.commands["lessons"].trigger()
    told = player.dialog(QMessageBox).text()
    (kept,) = folders.data.glob("progress-damaged*")
    assert kept.name in told and kept.read_bytes() == b"\0\xff"


def lose_needlessly(player):
    player.play_board(".*.*. 11211 00000")
    with player.qtbot.waitSignal(player.app.games.archived):
        player.click((0, 1))
    player.wait_for_message("this square was a mine")


def my_mistakes(player, words):
    player.commands["my_mistakes"].trigger()
    player.wait_for_message(words)
    player.come_back()


def test_review_leads_to_the_position_that_was_lost(player):
    lose_needlessly(player)
    player.click(offered(player)["Watch Replay"])
    player.qtbot.waitUntil(lambda: "Practise This" in offered(player))
    player.come_back()
    player.click(offered(player)["Practise This"])
    player.wait_for_message("You lost here")
    assert (0, 1) in lesson_of(player).puzzle.mined


def test_a_mistake_comes_back_until_it_is_solved_unaided(start):
    player = start()
    my_mistakes(player, "Nothing to practise")
    player.keys("Escape")
    lose_needlessly(player)
    my_mistakes(player, "You lost here")
    lost = lesson_of(player).puzzle
    player.keys("H")
    player.wait_for_message("Hint: ")
    solve(player)
    player.quit()

    player = start()
    my_mistakes(player, "You lost here")
    assert lesson_of(player).puzzle == lost
    while lesson_of(player).puzzle:
        solve(player)
        player.keys("D")
        player.come_back()
    player.quit()
    my_mistakes(start(), "Nothing to practise")


def test_an_example_and_a_long_correction_can_be_stepped_back(player):
    player.app.part(Teacher).practise(Technique.ONE_TWO)
    player.wait_for_message("An example")
    first = player.message()
    assert not player.window.bar.back.isVisible()
    player.window.bar.go_on.click()
    assert player.message() != first
    player.window.bar.back.click()
    assert player.message() == first

    lesson = lesson_of(player)
    lesson._example, puzzle = [], Puzzle.of(["1..", "11."], None, Budget())
    lesson._show(puzzle.position, puzzle)
    player.click((0, 2), RIGHT)
    player.wait_for_message("Step 1 of 2")
    player.keys("D")
    assert "Step 2 of 2" in player.message()
    player.commands["previous_step"].trigger()
    assert "Step 1 of 2" in player.message()
