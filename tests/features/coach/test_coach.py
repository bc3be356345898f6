"""The next step and the Skills page, in the window."""

from datetime import UTC, datetime
from threading import Event

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from minehunter_qt.engine.levels import INTERMEDIATE
from minehunter_qt.features.coach import keeper
from minehunter_qt.features.coach.guide import Guide, mix_for
from minehunter_qt.features.coach.page import SkillsPage
from minehunter_qt.features.coach.plots import Plots
from minehunter_qt.solver.coach.analyse import analyse
from minehunter_qt.solver.logic.skills import Habit
from minehunter_qt.solver.logic.techniques import Technique
from minehunter_qt.storage.history import analyses
from minehunter_qt.storage.history.games import Entry
from tests.boards import NEEDLESS
from tests.features.learn.test_lessons import offered
from tests.player import CONTROL, LEFT
from tests.solver.simulated import Simulated

GAMES = Simulated(slow="clicks", wrong="guessing").games(6, level=INTERMEDIATE)


@pytest.fixture
def analysed(monkeypatch):
    """The games that have been analysed. The work waits while `gate` is clear."""

    class Analysed(list):
        gate = Event()

    def spy(record, cancelled):
        games.gate.wait()
        result = analyse(record, cancelled)
        games.append(record.header.id)
        return result

    (games := Analysed()).gate.set()
    monkeypatch.setattr(keeper, "analyse", spy)
    yield games
    games.gate.set()


def add(player, games):
    player.app.games.history.add_all([Entry.of(game, "") for game in games])
    player.app.games.archived.emit()


def skills(player):
    player.keys("P", modifiers=CONTROL)
    page = player.dialog(SkillsPage)
    player.qtbot.waitUntil(lambda: page.isActiveWindow() and not player.app.part(Guide).keeper.is_busy)
    return page


def lose_to_the_one_one(player):
    player.settings.took_first_steps = True
    player.play_board(NEEDLESS)
    player.click((0, 0))
    player.wait_for_message("no need to guess")


def test_the_coach_wakes_by_itself_after_the_launch(player, qtbot):
    qtbot.waitUntil(lambda: player.app.status.message.suggestion == "New to Minesweeper?")


def test_a_loss_leads_to_its_lesson_and_the_board_never_shifts(player):
    board = player.board.geometry()
    assert player.suggestion() and player.board.geometry() == board
    lose_to_the_one_one(player)
    assert player.suggestion() == "The lesson “The 1-1 pattern” would have helped there."
    player.take_next_step()
    assert player.app.stage.session.skill is Technique.ONE_ONE and not player.suggestion()
    player.keys("Escape")
    assert "1-1" not in player.suggestion()


def test_it_never_shows_during_a_game_paused_or_not(player):
    player.begin()
    assert not player.window.messages.suggestion
    player.keys("P")
    assert not player.suggestion()


def test_a_declined_step_stays_away_through_a_restart_and_none_takes_its_place_at_once(start):
    player = start()
    player.take_next_step("decline_step")
    assert not player.suggestion()
    player.quit()
    assert start().suggestion() == "Your next lesson is “All must be mines”."


def test_a_step_that_is_played_past_gives_way(player):
    for _ in range(3):
        assert player.suggestion() == "New to Minesweeper?"
        player.begin()
        player.keys("F2")
    assert player.suggestion() != "New to Minesweeper?"


def test_it_can_be_turned_off(start):
    player = start()
    assert player.suggestion()
    player.commands["suggest"].trigger()
    assert not player.suggestion()
    player.quit()
    assert not start().suggestion()


def test_tab_and_space_take_the_step(player):
    assert player.suggestion()
    player.keys("Tab", "Space")
    assert player.message().startswith("Open every square") and player.app.stage.game_is_waiting


@pytest.mark.parametrize("has_lost", [False, True])
def test_a_hint_and_a_verdicts_proof_lead_to_their_lesson(player, has_lost):
    player.play_board(".*.*. 11211 00000")
    if has_lost:
        player.click((0, 1))
        player.wait_for_message("this square was a mine")
    player.keys("H")
    player.qtbot.waitUntil(lambda: "lesson_on_this" in player.app.status.message.buttons)
    skill = player.app.status.message.skill
    player.click(offered(player)["Take the Lesson"])
    player.wait_for_message("An example")
    assert player.app.stage.session.skill is skill is (Technique.ONE_TWO if has_lost else Technique.ONE_ONE)


def test_no_game_is_analysed_while_a_clock_runs_and_each_only_once(start, analysed):
    player = start()
    player.suggestion()
    player.begin()
    add(player, GAMES)
    player.qtbot.wait(100)
    assert analysed == []
    player.keys("P")
    player.suggestion()
    player.quit()
    skills(start())
    assert sorted(analysed) == [game.header.id for game in GAMES]


def test_a_claim_leads_to_its_moments_and_its_drill(player):
    add(player, GAMES)
    page = skills(player)
    assert page.headline.text() == "Most worth practising: Wasted clicks"
    assert page.claim.text().startswith("Wasted clicks cost you ")
    game, encounter = page.moments.rows[0]
    player.keys("Tab", "Return")
    player.wait_for_message("Wasted click ")
    replay = player.app.stage.session
    assert (replay.game.header.id, replay.step, replay.is_playing) == (game.id, encounter.step, False)
    player.come_back()
    QTest.mouseClick(skills(player).default_button, LEFT)
    player.wait_for_message("A click that does nothing is a miss.")


def test_every_moment_of_a_skill_is_explained_by_that_skill(player):
    add(player, Simulated(slow="reduction", wrong="1-2").games(8, level=INTERMEDIATE))
    player.suggestion()
    report = player.app.part(Guide).keeper.report
    for skill in (Technique.REDUCTION, Technique.ONE_TWO):
        for game, encounter in report.diagnosis.of(skill).moments[:3]:
            player.commands.run("watch_from_history", report.games[game].id, encounter)
            player.qtbot.waitUntil(
                lambda: not player.app.foreground.is_busy and player.app.stage.session.is_reviewed
            )
            if encounter.is_mistake:
                assert player.app.stage.session.judged.skill is skill
            else:
                assert f"Needed: “{skill.title}”" in player.message()


def test_a_long_run_shows_its_progress_stops_and_goes_on(player, qtbot, analysed, monkeypatch):
    monkeypatch.setattr(analyses, "_GAMES_A_BATCH", 2)
    analysed.gate.clear()
    add(player, GAMES)
    player.keys("P", modifiers=CONTROL)
    page = player.dialog(SkillsPage)
    qtbot.waitUntil(lambda: page.activity.words.text() == "6 games left to analyse.")
    assert page.activity.bar.isVisible() and page.headline.text() == "Looking at your games…"
    QTest.mouseClick(page.activity.stop_button, LEFT)
    analysed.gate.set()
    qtbot.wait(100)
    assert (analysed, page.headline.text(), page.activity.bar.isVisible()) == ([], "Stopped", False)
    QTest.keyClick(page.go_on_button, Qt.Key.Key_Space)
    qtbot.waitUntil(lambda: not page.activity.isVisible())
    assert len(analysed) == 6 and page.headline.text().startswith("Most worth practising")


def test_with_too_few_games_it_says_how_many_more_and_counts_a_damaged_one(player):
    add(player, GAMES[:3])
    player.app.games.history.file.rows("UPDATE records SET data = x'00' WHERE number = 1")
    page = skills(player)
    assert page.headline.text() == "The coach needs 3 more games to tell what to practise."
    assert page.basis.text().endswith("Skipped as damaged or too complex: 1 game.")


def test_a_history_that_cannot_be_read_is_named_and_the_next_step_goes_on(player, folders):
    (folders.data / "history.sqlite3").mkdir(parents=True)
    assert player.suggestion() == "New to Minesweeper?"
    page = skills(player)
    assert page.headline.text() == "The history cannot be read" and "history.sqlite3" in page.basis.text()


def test_the_mixed_drill_leans_to_the_weak_skills(player):
    add(player, GAMES)
    player.suggestion()
    weights = mix_for(player.app.part(Guide).keeper.report.diagnosis)
    assert max(weights, key=weights.get) is Habit.CLICKS and len(weights) > 4
    player.commands["mixed_drill"].trigger()
    player.wait_for_message("Solve as many as you can")
    assert player.badges() == "Mixed Drill · 0 solved"


def test_a_lesson_that_was_played_past_is_still_offered_after_a_loss_by_it(player):
    player.settings.took_first_steps = True
    for _ in range(3):
        assert player.suggestion() == "Your next lesson is “All must be mines”."
        player.begin()
        player.keys("F2")
    player.play_board("*1.* 11..")
    player.click((0, 0))
    player.wait_for_message("this square was a mine")
    assert player.suggestion() == "The lesson “All must be mines” would have helped there."


@pytest.mark.parametrize(("leave", "returns"), [("Escape", True), ("F2", False)])
def test_closing_a_moment_leads_back_to_skills_but_a_new_game_does_not(player, leave, returns):
    add(player, GAMES)
    page = skills(player)
    assert not page.import_button.isVisible()
    page.moments.setFocus()
    QTest.keyClick(page.moments, Qt.Key.Key_Down)
    QTest.keyClick(page.moments, Qt.Key.Key_Return)
    player.qtbot.waitUntil(lambda: player.app.stage.game_is_waiting)
    player.come_back()
    player.keys(leave)
    assert not player.app.stage.game_is_waiting
    if returns:
        assert player.dialog(SkillsPage)
    else:
        player.commands.run("first_steps")
        player.keys("Escape")
        player.qtbot.wait(50)
        assert not player.dialogs(SkillsPage)


def test_skills_with_too_few_games_offers_to_import_some(player):
    skills(player).import_button.click()
    assert player.dialog(QFileDialog).fileMode() is QFileDialog.FileMode.Directory


def test_one_game_that_was_left_running_does_not_make_the_player_look_slower(qtbot):
    qtbot.addWidget(plots := Plots())
    days = [datetime(2027, 1, day, tzinfo=UTC) for day in range(1, 7)]
    plots.time.show_points(list(zip(days, (9000, 9000, 9000, 8000, 600_000, 8000), strict=True)), "")
    assert "lately 8.000 seconds" in plots.time.accessibleDescription()
