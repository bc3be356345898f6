"""The pointer, the slider, Speed Figures and Where the Time Went."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QFileDialog, QMessageBox, QToolTip

from minehunter_qt.engine.clicks import count_clicks
from minehunter_qt.engine.levels import EXPERT
from minehunter_qt.engine.moves import Action
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.features.learn.teacher import Teacher
from minehunter_qt.features.replay.time_panel import TimePanel
from minehunter_qt.features.replay.viewer import Viewer
from minehunter_qt.features.speed_figures.panel import FiguresPanel
from minehunter_qt.solver.logic.techniques import Technique
from minehunter_qt.storage.files import read_file
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.history.listing import Listing, list_games
from tests.boards import game_from, moves_from
from tests.community import avf
from tests.features.replay.test_replays import choose_file, drop, watching
from tests.histories import as_version_1, played, with_early_flags
from tests.player import RIGHT

pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")
CUSTOM = "10x12/15"


def figures(player):
    return {line.shown: line.aside for line in player.window.findChild(FiguresPanel).list.lines}


def wait_for_figures(player):
    player.qtbot.waitUntil(lambda: figures(player)["Time"] != "–")
    return figures(player)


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


def test_speed_figures_come_only_when_chosen_and_the_choice_is_kept(start):
    player = start(CUSTOM)
    side, width = player.board.square_side, player.window.width()
    assert player.window.findChild(FiguresPanel) is None
    player.commands["speed_figures"].trigger()
    assert player.window.findChild(FiguresPanel).isVisible()
    player.commands["speed_figures"].trigger()
    assert (player.board.square_side, player.window.width()) == (side, width)
    player.commands["speed_figures"].trigger()
    player.quit()
    assert start().window.findChild(FiguresPanel).isVisible()


def test_they_show_after_a_game_and_never_while_it_runs_and_the_board_stays_put(player):
    player.commands["speed_figures"].trigger()
    player.play_board("*1. 11.")
    place = player.point((0, 0))
    assert set(figures(player).values()) == {"–"}
    player.time.advance(2)
    player.click((0, 2))
    assert wait_for_figures(player) == {
        "Time": "0:02.00",
        "Estimated time": "0:02.00",
        "3BV": "2 / 2",
        "3BV/s": "1.00",
        "Left clicks": "4",
        "Right clicks": "0",
        "Chords": "0",
        "Efficiency": "50%",
        "Correctness": "100%",
        "Throughput": "50%",
        "Openings": "1",
        "Islands": "1",
        "ZiNi": "2",
        "Path": "0",
    }
    assert player.point((0, 0)) == place
    player.commands["undo"].trigger()
    assert set(figures(player).values()) == {"–"}


def test_they_follow_a_replay_and_leave_with_it(player):
    player.commands["speed_figures"].trigger()
    player.begin()
    replay = watch_with_a_long_pause(player)
    wait_for_figures(player)
    replay.seek_time(8600)
    assert [figures(player)[name] for name in ("Time", "Left clicks", "Right clicks", "Path")] == [
        "0:08.60",
        "3",
        "1",
        "–",
    ]
    player.keys("Escape")
    assert set(figures(player).values()) == {"–"}


def test_each_figure_explains_itself_to_the_keyboard_too(player):
    player.commands["speed_figures"].trigger()
    lines = player.window.findChild(FiguresPanel).list
    lines.setFocus()
    tips = set()
    for _ in range(len(lines.rows)):
        tips.add(QToolTip.text())
        player.keys("Down")
    assert len(tips) == len(lines.rows) and "" not in tips


def test_a_game_gets_its_own_window_back_from_a_replay_whose_bar_is_wider(player):
    size = player.window.size()
    player.app.part(Viewer).show(Timeline(played("a", level=EXPERT)))
    player.keys("W", "Escape")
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
    assert player.app.stage.session.technique is Technique.ONE_ONE and not player.window.arrangement.panels
    player.app.part(Teacher).practise(Technique.ONE_TWO)
    player.keys("Escape")
    assert player.app.stage.session.step == step and player.level_name() == "Replay"
    player.keys("Escape")
    assert player.window.width() == width and not player.app.stage.game_is_waiting


def test_speed_figures_make_way_for_a_lesson(player):
    plain = player.window.width()
    player.settings.speed_figures = True
    wide = player.window.width()
    player.commands["first_steps"].trigger()
    assert not player.window.arrangement.panels and player.window.width() < wide
    player.keys("Escape")
    assert len(player.dialogs(FiguresPanel)) == 1 and player.window.width() == wide
    player.commands["first_steps"].trigger()
    player.settings.speed_figures = False
    player.keys("Escape")
    assert player.window.width() == plain


@pytest.mark.parametrize(
    ("name", "kind", "saved", "begins"),
    [("a.evf", 0, "a.evf", b"\4"), ("a", 2, "a.rawvf", b"RawVF"), ("a.mhreplay", 1, "a.mhreplay", b"Mine")],
)
def test_save_replay_writes_what_the_name_or_else_the_filter_asks_for(
    player, tmp_path, name, kind, saved, begins
):
    (tmp_path / "in.avf").write_bytes(avf(name=b"Bea"))
    drop(player, tmp_path / "in.avf")
    watching(player).pause()
    player.commands["save_replay"].trigger()
    dialog = player.dialog(QFileDialog)
    dialog.selectNameFilter(dialog.nameFilters()[kind])
    dialog.filterSelected.emit(dialog.nameFilters()[kind])
    dialog.focusWidget().setText(str(tmp_path / name))
    dialog.accept()
    player.wait_for_message(f"Saved “{saved}”.")
    assert (tmp_path / saved).read_bytes().startswith(begins) and read_file(tmp_path / saved).player == "Bea"


def test_the_player_signs_their_own_game_and_is_told_what_a_format_cannot_hold(player, tmp_path):
    player.settings.player_name = "Zoë"
    player.lose()
    player.commands["undo"].trigger()
    player.lose()
    choose_file(player, player.commands["save_replay"], tmp_path / "a.evf")
    player.wait_for_message("first ending, since that format cannot hold Undo")
    assert read_file(tmp_path / "a.evf").player == "Zoë"
    choose_file(player, player.commands["save_replay"], tmp_path / "a.avf")
    assert "formats that can be written" in player.dialog(QMessageBox).text()
