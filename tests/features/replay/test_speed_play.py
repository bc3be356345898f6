"""The pointer, the slider and Where the Time Went."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint

from minehunter_qt.engine.clicks import count_clicks
from minehunter_qt.engine.levels import EXPERT
from minehunter_qt.engine.moves import Action
from minehunter_qt.engine.position import Status
from minehunter_qt.engine.speed_figures import Waste
from minehunter_qt.engine.three_bv import ThreeBV
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.engine.zini import zini
from minehunter_qt.features.learn.teacher import Teacher
from minehunter_qt.features.replay.moments import of_waste
from minehunter_qt.features.replay.time_panel import TimePanel
from minehunter_qt.features.replay.viewer import Viewer
from minehunter_qt.solver.logic.techniques import Technique
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.history.listing import Listing, list_games
from tests.boards import game_from, moves_from
from tests.features.replay.test_replays import watching
from tests.histories import as_version_1, played, with_early_flags
from tests.player import RIGHT


def wander(player, *squares):
    for square in squares:
        player.time.advance(0.1)
        player.move(square)


def watch_with_a_long_pause(player):
    """It has no trail. The 1-1 pattern takes eight of its ten seconds."""
    record = game_from(".*.*. ..... 0....").record(10_000)
    moves = zip(
        moves_from("open20 open02 flag01 examine11 open20 flag03"),
        (500, 8000, 8500, 9000, 9500, 10_000),
        strict=True,
    )
    record = replace(record, moves=(*record.moves, *(move._replace(time_ms=at) for move, at in moves)))
    player.app.part(Viewer).show(Timeline(record))
    return watching(player)


def test_a_game_records_the_pointer_and_its_buttons_from_the_first_opening(player):
    wander(player, (0, 0), (4, 4))
    player.begin()
    wander(player, (2, 2))
    mine = player.mines()[0]
    player.time.advance(0.1)
    player.click(mine, RIGHT)
    player.lose(1)
    samples = player.model.record().trail.samples()
    assert [(time_ms, y // 16, x // 16, buttons) for time_ms, x, y, buttons in samples[:4]] == [
        *[(0, 4, 4, 0), (100, 2, 2, 0)],
        *[(200, *mine, 2), (200, *mine, 0)],
    ]
    assert [(sample.time_ms, sample.buttons) for sample in samples[-2:]] == [(1200, 1), (1200, 0)]


def test_the_trail_survives_a_crash_and_reaches_the_history(start, qtbot):
    player = start()
    player.begin()
    wander(player, (1, 1), (2, 2))
    player.click(player.mines()[0], RIGHT)
    before = player.model.record().trail
    player.crash()
    player = start(resume=True)
    assert len(before) == 3 and player.model.record().trail == before
    player.keys("P")
    player.lose()
    record, history = player.model.record(), player.app.games.history
    qtbot.waitUntil(lambda: history.contains(record.header.id))
    assert len(record.trail) > len(before) and history.load(record.header.id).trail == record.trail


def test_a_paused_game_records_nothing_and_a_game_by_keyboard_has_no_trail(player):
    player.keys("Right", "Space", "P")
    wander(player, (1, 1), (2, 2))
    player.keys("P", "Down", "F")
    assert player.model.game.first_opened and not player.model.record().trail


def test_a_release_off_the_board_counts_and_early_flags_that_were_removed_do_not(player):
    for _ in range(24):
        player.click((0, 0), RIGHT)
    player.begin()
    position = player.model.position
    player.press(player.covered_safe()[0])
    player.release(QPoint(1, 1))
    assert player.model.position is position and player.model.game.moves[-1].action is Action.LEFT_MISS
    assert count_clicks(player.model.game.moves) == (2, 0, 0)


def test_old_games_are_corrected_after_the_launch_and_never_while_the_clock_runs(start, folders, qtbot):
    as_version_1(history := History(folders.data), with_early_flags(played("toggled"), 24))
    player = start()
    player.begin()
    qtbot.wait(1200)
    assert list_games(history, Listing())[0].clicks == 50
    player.keys("P")
    qtbot.waitUntil(lambda: list_games(history, Listing())[0].clicks == 26)


def test_a_replay_shows_the_pointer_where_it_was_with_its_presses_and_on_request_its_path(player):
    player.begin()
    wander(player, (0, 0), (7, 7), (0, 7))
    player.press(player.mines()[0])
    player.time.advance(0.5)
    player.release(player.mines()[0])
    player.commands["watch"].trigger()
    replay, item = watching(player), player.app.part(Viewer).pointer
    player.qtbot.wait(50)  # for the window to take its new size
    pictures = []
    for time_ms, place, pressed in [(250, (7, 7), 0), (600, player.mines()[0], 1), (150, (0, 0), 0)]:
        replay.seek_time(time_ms)
        _, x, y, _ = item.pointer.trail.samples()[item.pointer.passed - 1]
        assert ((y // 16, x // 16), item.pointer.pressed) == (place, pressed)
        assert not player.sees_stale_pixels() and player.board.grab().toImage() not in pictures
        pictures.append(player.board.grab().toImage())
    player.keys("M")
    for time_ms in (250, 350, 150):
        replay.seek_time(time_ms)
        assert not player.sees_stale_pixels()
    assert player.board.grab().toImage() != pictures[-1]
    player.keys("Escape")
    assert not item.isVisible()


def test_without_a_trail_the_pointer_is_at_each_move(player):
    replay = watch_with_a_long_pause(player)
    for step, (square, pressed) in enumerate([((0, 2), 1), ((0, 1), 2), ((1, 1), 3)], 3):
        replay.seek(step)
        _, x, y, _ = replay.pointer.trail.samples()[replay.pointer.passed - 1]
        assert ((y // 16, x // 16), replay.pointer.pressed) == (square, pressed)


def test_the_slider_is_time_and_its_strip_is_low_through_a_pause(player):
    replay, slider = watch_with_a_long_pause(player), player.window.bar.slider
    player.click(slider)
    assert replay.time_ms == pytest.approx(5000, abs=50) and replay.step == 2
    assert player.window.dashboard.clock.text() == f"0:0{replay.time_ms // 10 / 100:.2f}"
    during, after = slider.paces[len(slider.paces) // 2], slider.paces[-2]
    assert during < after / 3
    slider.setFocus()
    for key, step, time_ms in [("Home", 0, 0), ("Right", 2, 500), ("End", replay.last_step, 10_000)]:
        player.keys(key)
        assert (replay.step, replay.time_ms) == (step, time_ms)


def test_a_replays_buttons_are_enabled_before_they_are_first_painted(player):
    player.app.part(Viewer).show(Timeline(played("a")))
    assert player.window.bar.time_went.isEnabled()


def test_a_game_gets_its_own_window_back_from_a_replay_whose_bar_is_wider(player):
    size = player.window.size()
    player.app.part(Viewer).show(Timeline(played("a", level=EXPERT)))
    width = player.window.width()
    player.keys("W")
    assert player.window.findChild(TimePanel).isVisible() and size.width() < width <= player.window.width()
    player.keys("Escape")
    assert player.window.size() == size


def test_where_the_time_went_leads_to_each_pause_its_lesson_and_the_wasted_clicks(player, qtbot):
    width = player.window.width()
    replay = watch_with_a_long_pause(player)
    player.window.bar.time_went.setFocus()
    player.keys("Space")
    panel = player.window.findChild(TimePanel)
    qtbot.waitUntil(lambda: bool(panel.buttons))
    practise, show, *_, show_wasted = panel.buttons
    assert show.accessibleName() == "Show: 8.00 s at 0:00, Needed: “The 1-1 pattern”"
    player.click(show)
    assert "A pause of 8.00 s" in player.message() and len(player.annotations.signs) > 1
    assert show_wasted.accessibleName() == "Show: 2 left clicks opened nothing"
    for step, place in ((5, 2), (1, 1)):
        show_wasted.click()
        assert replay.step == step and f"Wasted click {place} of 2" in player.message()
    player.keys("Period")
    assert player.message().startswith("Move 3 of")
    step = replay.step
    player.click(practise)
    assert player.app.stage.session.skill is Technique.ONE_ONE and not player.window.arrangement.panels
    player.app.part(Teacher).practise(Technique.ONE_TWO)
    player.keys("Escape")
    assert player.app.stage.session.step == step and player.level_name() == "Replay"
    player.keys("Escape")
    assert player.window.width() == width and not player.app.stage.game_is_waiting


def where_the_time_went(player):
    player.keys("W")
    panel = player.window.findChild(TimePanel)
    player.qtbot.waitUntil(lambda: bool(panel.buttons))
    return panel.buttons


def test_a_pause_that_is_shown_takes_the_place_of_the_proof_of_the_move_after_it(player):
    record = game_from(".*.*. ..... 0....").record(9000)
    moves = zip(moves_from("open20 open20 open01"), (100, 200, 9000), strict=True)
    record = replace(record, moves=(*record.moves, *(move._replace(time_ms=at) for move, at in moves)))
    player.app.part(Viewer).show(Timeline(record))
    replay = watching(player)
    _, show, *_ = where_the_time_went(player)
    show.click()
    step, pause = replay.step, player.annotations.diagram
    replay.seek(step)
    player.keys("H")
    assert player.message().startswith("Why it was a mine") and player.annotations.diagram != pause
    show.click()
    assert player.message().startswith("A pause of") and player.annotations.diagram == pause


def test_without_lessons_a_pause_has_none_to_lead_to(start):
    watch_with_a_long_pause(player := start(features=["replay"]))
    assert {button.text() for button in where_the_time_went(player)} == {"Show"}


def test_where_the_time_went_stays_open_through_a_lesson_and_a_study(player, qtbot):
    watch_with_a_long_pause(player)
    player.keys("W")
    for leave in (lambda: player.commands.run("lesson", Technique.ONE_ONE), player.commands["study"].trigger):
        leave()
        qtbot.waitUntil(lambda: not player.commands["close_replay"].isEnabled())
        player.keys("Escape")
        qtbot.waitUntil(
            lambda: any(
                panel.isVisible() and panel.buttons for panel in player.window.findChildren(TimePanel)
            )
        )


def test_fewest_clicks_steps_through_zinis_way_and_leads_back(player):
    player.lose()
    player.commands["watch"].trigger()
    step, fewest = watching(player).step, zini(ThreeBV(player.model.game.layout))
    player.keys("Z")
    player.wait_for_message(f"Click 1 of {fewest}: open")
    assert f"in {fewest} clicks" in player.message() and "made 2 clicks, and did not" in player.message()
    player.keys(*["Period"] * fewest)
    assert player.board.item.position.status is Status.WON and not player.commands["save"].isEnabled()
    player.keys("Z")
    assert watching(player).step == step
    player.keys("Z")
    player.wait_for_message("Click 1 of")
    player.click(player.window.bar.close_button)
    assert not player.app.stage.game_is_waiting


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ("examine10", "too few flags"),
        ("flag00 flag01 examine10", "too many flags"),
        ("examine20", "nothing to open"),
        ("examine02", "not on a number"),
    ],
)
def test_a_wasted_chord_is_told_by_its_cause(moves, why):
    record = game_from(".*.*. 11211 00000").record(0)
    timeline = Timeline(replace(record, moves=(*record.moves, *moves_from(moves))))
    moment = of_waste(timeline, Waste.CHORD, [len(timeline.moves) - 1], 0)
    assert why in str(moment.explanation.message)


def test_a_review_opens_with_its_mistakes_and_its_luck(player):
    record = replace(
        game_from("*...* *..*. ..... .....").record(2000), moves=moves_from("open32 open01", 2000)
    )
    player.app.part(Viewer).show(Timeline(record))
    player.wait_for_message("1 mistake. 1 guess, with a chance of 60% to survive it.")
