from functools import partial
from math import dist

import pytest
from PySide6 import QtGui
from PySide6.QtCore import QPoint, Qt, QTimer

from minehunter_qt.board.motion import Motion, wants_motion
from minehunter_qt.board.stamps import STEPS, Look, Stamp, stamp_picture
from minehunter_qt.board.tiles import Tiles
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.position import Face
from tests.board.test_look import every_theme
from tests.conftest import Time
from tests.player import RIGHT


class Film:
    """Steps through the motion on a clock of its own."""

    def __init__(self, player):
        self.motion, self.item = player.board.findChild(Motion), player.board.item
        self.motion.now = self.time = Time()

    def frames(self):
        frames = []
        while self.motion.is_moving:
            self.motion.advance()
            frames.append(dict(self.motion.stamps))
            self.time.advance(0.016)
        return frames

    def looks(self):
        return {stamp.look for frame in self.frames() for stamp in frame.values()}


def first_frames(frames):
    """The frame in which each square began to move."""
    return {square: index for index, frame in reversed(list(enumerate(frames))) for square in frame}


def test_a_ripple_spreads_from_the_click_over_what_it_opened(start):
    film = Film(player := start("20x30/20"))
    player.click((4, 4))
    began = first_frames(film.frames())
    assert set(began) == {square for square in player.model.level.squares() if player.face(square).is_open}
    outwards = [began[square] for square in sorted(began, key=partial(dist, (4, 4)))]
    assert outwards == sorted(outwards)
    assert len(set(outwards)) > 10


def test_each_kind_of_move_has_its_own_brief_motion(start):
    film = Film(player := start("10x10/20"))
    player.begin()
    assert film.looks() == {Look.RIPPLE}
    player.click(player.mines()[0], RIGHT)
    assert film.looks() == {Look.DROP}
    player.lose()
    assert film.looks() == {Look.SHOCK, Look.BURST}
    player.commands["undo"].trigger()
    assert film.looks() == set()
    player.win()
    frames = film.frames()
    assert {stamp.look for frame in frames for stamp in frame.values()} == {Look.SWEEP, Look.HOP}
    assert (len(frames) * 16 < 700, frames[-1]) == (True, {})
    hopped = {square for frame in frames for square in frame if frame[square].look is Look.HOP}
    assert sorted(hopped) == player.mines()


def test_a_record_showers_the_board_leaves_no_ink_and_gives_way_to_new(player):
    film = Film(player)
    player.win()
    player.wait_for_message("record")
    for seconds in (0, 0.8, 0.1):  # A plain win is over by then.
        film.time.advance(seconds)
        film.motion.advance()
    assert film.motion.confetti and not film.motion.stamps
    assert not player.sees_stale_pixels()
    player.keys("F2")
    assert (film.motion.confetti, film.motion.is_moving, film.item.tiles.is_record) == ([], False, False)
    assert not player.sees_stale_pixels()


def test_the_result_is_there_before_any_motion_and_input_does_not_wait(player):
    film = Film(player)
    player.begin()
    assert film.item.position == player.model.position
    film.motion.advance()
    player.click(mine := player.mines()[0], RIGHT)
    assert (player.face(mine), film.motion.stamps[mine].look) == (Face.FLAG, Look.DROP)
    player.click(mine, RIGHT)
    assert not any(mine in frame for frame in [film.motion.stamps, *film.frames()])


@every_theme
@pytest.mark.parametrize("look", [Look.HOVER, Look.RIPPLE, Look.SHOCK, Look.SWEEP])
def test_a_wave_never_hides_a_square(qapp, theme, look):
    tiles = Tiles(theme, 30)
    pictures = [stamp_picture(tiles, Stamp(look, step)).toImage() for step in range(STEPS)]
    assert 0.1 < max(picture.pixelColor(15, 15).alphaF() for picture in pictures) < 0.5


@pytest.mark.parametrize("key", ["P", "F2"])
def test_pause_and_new_end_all_motion(player, key):
    film = Film(player)
    player.begin()
    film.motion.advance()
    assert film.motion.stamps
    player.keys(key)
    assert (film.motion.stamps, film.motion.is_moving) == ({}, False)


def test_once_motion_has_ended_no_timer_runs_and_the_screen_is_clean(player, qtbot):
    player.lose()
    assert player.board.findChild(Motion).is_moving
    owners = (player.window, player.app, player.model.clock, player.app.games, player.analyst)
    qtbot.waitUntil(
        lambda: not any(each.isActive() for owner in owners for each in owner.findChildren(QTimer))
    )
    assert not player.sees_stale_pixels()


def test_slow_frames_thin_the_ripple(start):
    film = Film(player := start("20x30/20"))
    player.click((4, 4))
    film.motion.now = lambda: film.time.advance(0.02) or film.time()
    assert len(film.frames()) == 2
    film.motion.now = film.time
    player.commands["undo"].trigger()
    player.click((4, 4))
    assert len(first_frames(film.frames())) == 300


def test_hover_lights_the_covered_square_under_the_pointer(player):
    motion = player.board.findChild(Motion)
    player.begin()
    assert motion.hovered is None
    player.move(mine := player.mines()[0])
    assert motion.hovered == mine
    player.move(QPoint(1, player.point(mine).y()))
    assert motion.hovered is None
    player.move(mine)
    player.keys("Down")
    assert motion.hovered is None
    player.click(mine)
    player.move(player.covered_safe()[0])
    assert motion.hovered is None


def test_the_preference_turns_it_all_off(player):
    player.settings.motion = False
    player.begin()
    player.click(player.mines()[0], RIGHT)
    player.move(Square(*player.mines()[1]))
    assert (
        player.board.findChild(Motion).is_moving,
        player.board.findChild(Motion).stamps,
        player.board.findChild(Motion).hovered,
    ) == (
        False,
        {},
        None,
    )


@pytest.mark.skipif(not hasattr(Qt, "MotionPreference"), reason="Qt tells it from 6.12 on")
def test_the_system_decides_until_the_player_does(settings, monkeypatch):
    assert wants_motion(settings)
    monkeypatch.setattr(
        QtGui.QAccessibilityHints, "motionPreference", lambda _: Qt.MotionPreference.ReducedMotion
    )
    assert not wants_motion(settings)
    settings.motion = True
    assert wants_motion(settings)
