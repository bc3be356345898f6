"""Drills, the lesson on guessing, practice boards, and what comes back."""

from datetime import date, timedelta

import pytest

from minehunter_qt.engine.game import Origin
from minehunter_qt.engine.levels import EASY
from minehunter_qt.engine.position import Face
from minehunter_qt.features.learn.teacher import Teacher
from minehunter_qt.solver.logic.skills import Habit
from minehunter_qt.solver.logic.techniques import Technique
from minehunter_qt.window.progress import progress_keeper
from tests.features.learn.test_lessons import (
    lesson_of,
    lose_needlessly,
    mark,
    my_mistakes,
    offered,
    practise,
    solve,
    stored,
)

DAY = date(2027, 1, 4)


def drill(player, skill):
    player.app.part(Teacher).random.seed(1)
    player.commands.run("drill", skill)
    player.qtbot.waitUntil(lambda: player.app.stage.game_is_waiting and bool(lesson_of(player).puzzle))
    player.come_back()
    return lesson_of(player)


def answer(player, hand="mouse"):
    session = lesson_of(player)
    player.qtbot.waitUntil(lambda: bool(session.supply.ready))
    puzzle = session.puzzle
    for square in [puzzle.hint.square] if hasattr(puzzle, "answers") else sorted(puzzle.safe | puzzle.mined):
        mark(player, square, square in getattr(puzzle, "mined", ()), hand)


@pytest.mark.parametrize("skill", [*Habit, Technique.ONE_TWO, Technique.CASES], ids=lambda skill: skill.value)
def test_the_next_puzzle_is_there_at_once(player, skill):
    first = (session := drill(player, skill)).puzzle
    answer(player)
    assert (session.solved, session.missed, session.takes_moves) == (1, 0, True) and session.puzzle != first


def test_a_drill_explains_its_dashes_to_a_player_who_took_no_lesson(player):
    drill(player, Technique.ONE_TWO)
    assert "A dash is an open square." in player.message()


def test_a_minute_runs_from_the_first_move_and_its_score_is_kept(player, qtbot, folders):
    session = drill(player, Technique.ONE_ONE)
    player.time.advance(500)
    answer(player, "keyboard")
    answer(player, "finger")
    player.time.advance(20)
    assert session.time_ms == 40_000 and session.is_against_the_clock
    player.time.advance(40)
    player.wait_for_message("Time is up: 2 solved, 0 missed")
    assert stored(folders).best_drill("1-1") == 2 and not session.takes_moves
    player.keys("Space")
    assert (session.solved, session.time_ms, session.takes_moves) == (0, 60_000, True)
    assert player.app.games.history.own_games() == []


def test_the_clock_waits_for_a_correction_and_for_another_window(player):
    session = drill(player, Technique.ALL_MINES)
    player.click(min(session.puzzle.mined))
    player.wait_for_message("Wrong: that is a mine")
    player.time.advance(500)
    wrong = session.puzzle
    while session.puzzle is wrong:
        player.keys("D")
    assert (session.missed, session.time_ms) == (1, 60_000)
    player.look_away()
    player.time.advance(500)
    assert session.time_ms == 60_000


def test_a_puzzle_that_comes_while_the_player_is_away_starts_no_clock(player, qtbot):
    session = drill(player, Technique.ALL_MINES)
    answer(player)
    while session.puzzle:  # No more are delivered until the event loop turns.
        session.go_on()
    session.hold_clock()
    qtbot.waitUntil(lambda: bool(session.puzzle))
    player.time.advance(20)
    assert session.time_ms == 60_000
    answer(player)
    player.time.advance(20)
    assert session.time_ms == 40_000


def test_a_wasted_click_is_a_miss_only_in_its_own_drill(player):
    for skill, is_unaided in ((Technique.ALL_SAFE, True), (Habit.CLICKS, False)):
        position = (session := drill(player, skill)).position
        player.click(next(at for at in position.level.squares() if position[at].is_open))
        assert session.is_unaided is is_unaided
    player.wait_for_message("That click did nothing")


def test_the_guessing_lesson_asks_each_kind_and_shows_why(player, folders):
    questions = []
    practise(player, Habit.GUESSING)
    for _ in range(3):
        player.qtbot.waitUntil(lambda: lesson_of(player).takes_moves)
        pick, position = lesson_of(player).puzzle, lesson_of(player).position
        questions.append(player.message().splitlines()[0])
        player.click(
            next(at for at in position.level.squares() if position[at].can_open and at not in pick.answers)
        )
        player.wait_for_message("Wrong: ")
        assert lesson_of(player).position is position
        player.click(max(pick.answers))
        assert player.message().startswith("Solved") and player.annotations.diagram.squares
        player.keys("D")
    assert questions == [
        "Which is the true 50/50?",
        "Count the mines: where is it safest?",
        "Which square is safest?",
    ]
    assert (stored(folders).solved("guessing"), stored(folders).unaided("guessing")) == (3, 0)


def test_the_first_lesson_begins_as_easy_as_its_example(player):
    puzzle = practise(player, Technique.ALL_MINES)
    (mine,), position = puzzle.mined, puzzle.position
    assert not position.flags and Face.ONE in map(position.__getitem__, position.level.neighbours(mine))


def test_a_solved_mistake_comes_back_at_growing_intervals_until_its_game_is_gone(player):
    keeper = player.app.part(progress_keeper)

    def visit(days, words):
        keeper.today = lambda: DAY + timedelta(days=days)
        player.app.stage.return_to_game()
        my_mistakes(player, words)

    lose_needlessly(player)
    for day, wait in ((0, 2), (2, 5)):
        visit(day, "You lost here")
        while lesson_of(player).puzzle:
            solve(player)
            assert f"come back in {wait} days" in player.message()
            player.keys("D")
            player.come_back()
        visit(day + wait - 1, "Nothing to practise")
    player.app.games.history.clear()
    visit(7, "Nothing to practise")
    player.qtbot.waitUntil(lambda: keeper.progress.mistakes == {})


def test_a_practice_board_is_a_game_that_survives_a_restart_and_does_not_rank(start):
    player = start()
    player.commands.run("practice_board", Technique.THREE_NUMBERS)
    player.qtbot.waitUntil(lambda: "Needs “Three numbers”" in player.badges())
    player.begin()
    player.quit()
    player = start(resume=True)
    assert "Needs “Three numbers”" in player.badges()
    player.keys("P")
    player.win()
    assert "A practice board does not rank." in player.message() and not player.model.record().can_rank
    before = player.model.game.layout
    player.click(offered(player)["Another Board"])
    player.qtbot.waitUntil(lambda: player.model.game.layout != before)
    assert (player.model.game.header.needs, player.model.chosen_level) == ("three-numbers", EASY)
    player.begin()
    player.commands["retry"].trigger()
    assert player.model.game.header.origin is Origin.RETRIED


def test_the_drill_of_wasted_clicks_asks_for_no_flag_and_has_no_speed_figures(player):
    player.settings.speed_figures = True
    session = drill(player, Habit.CLICKS)
    while not session.puzzle.mined:
        player.qtbot.waitUntil(lambda: bool(session.supply.ready))
        session.go_on()
    for square in sorted(session.puzzle.safe):
        player.click(square)
    assert (session.solved, player.window.arrangement.panels) == (1, {})
