from PySide6.QtWidgets import QToolTip

from minehunter_qt.core.job import Job
from minehunter_qt.features.speed_figures.panel import FiguresPanel
from tests.features.replay.test_speed_play import watch_with_a_long_pause

CUSTOM = "10x12/15"


def figures(player):
    """What the panel shows, once any measuring is done."""
    panel = player.window.findChild(FiguresPanel)
    player.qtbot.waitUntil(lambda: not panel.findChild(Job).is_busy)
    return {line.shown: line.aside for line in panel.list.lines}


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
    player.click((0, 2))
    assert figures(player) == {
        "Time": "0:02.00",
        "Estimated time": "0:02.00",
        "3BV": "2 / 2",
        "3BV/s": "1.00",
        "Left clicks": "4",
        "Right clicks": "0",
        "Chords": "0",
        "Efficiency (IOE)": "50%",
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


def test_speed_figures_make_way_for_a_lesson(player):
    plain = player.window.width()
    player.settings.speed_figures = True
    wide = player.window.width()
    player.commands["first_steps"].trigger()
    assert not player.window.arrangement.panels and player.window.width() == wide
    player.keys("Escape")
    assert len(player.dialogs(FiguresPanel)) == 1 and player.window.width() == wide
    player.commands["first_steps"].trigger()
    player.settings.speed_figures = False
    player.keys("Escape")
    assert player.window.width() == plain
