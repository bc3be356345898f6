import os
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QApplication

from minehunter_qt.board.motion import Motion
from minehunter_qt.board.signs import fatal_picture, sign_picture
from minehunter_qt.board.tiles import Tiles
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.position import Face
from minehunter_qt.solver.explain.diagram import Diagram, Sign
from minehunter_qt.widgets.theme import CLASSIC, DARK, THEMES
from tests.player import RIGHT

every_theme = pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.name)


def contrast(one, other):
    """The ratio that WCAG 2 defines."""

    def luminance(colour):
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted([luminance(one), luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


@every_theme
def test_numbers_and_words_have_enough_contrast(theme):
    assert min(contrast(colour, theme.open) for colour in (*theme.numbers, theme.finished)) >= 4.5
    assert min(contrast(colour, theme.window) for colour in (theme.text, theme.quiet_text)) >= 4.5
    assert contrast(theme.bevel or theme.covered, theme.open) >= 2.5  # what tells a covered square


def assert_all_differ_in_greyscale(pictures):
    def greys(picture):
        image = picture.toImage().convertToFormat(QImage.Format.Format_Grayscale8)
        return [image.pixelColor(x, y).red() for x in range(image.width()) for y in range(image.height())]

    seen = {name: greys(picture) for name, picture in pictures.items()}
    for one, other in combinations(seen, 2):
        clearly_different = sum(abs(a - b) > 40 for a, b in zip(seen[one], seen[other], strict=True))
        assert clearly_different > len(seen[one]) * 0.02, (one, other)


@every_theme
@pytest.mark.parametrize("side", [15, 36])
def test_every_face_differs_from_every_other_in_greyscale(qapp, theme, side):
    assert_all_differ_in_greyscale({face: Tiles(theme, side)[face] for face in Face})


@every_theme
def test_the_signs_that_point_at_a_square_differ_in_greyscale_and_from_a_loss(qapp, theme):
    tiles = Tiles(theme, 24)

    def on_covered(picture):
        square = tiles[Face.COVERED].copy()
        with QPainter(square) as painter:
            painter.drawPixmap(0, 0, picture)
        return square

    signs = (Sign.START, Sign.GUESS, Sign.NEXT_MOVE, Sign.GOAL, Sign.SAFE, Sign.MINE, Sign.SETTLED_MINE)
    pictures = {sign: on_covered(sign_picture(tiles, sign)) for sign in signs}
    pictures |= {face: tiles[face] for face in (Face.COVERED, Face.FLAG, Face.MINE, Face.BLAST)}
    assert_all_differ_in_greyscale(pictures | {"fatal": on_covered(fatal_picture(tiles, True))})


@pytest.mark.parametrize("side", [12, 15, 25, 45, 54, 97])
def test_classics_bevels_and_grid_lines_are_of_whole_pixels(qapp, side):
    def colours(face):
        image = Tiles(CLASSIC, side)[face].toImage()
        return {image.pixelColor(x, y).name() for x in range(side) for y in range(side)}

    assert colours(Face.COVERED) == {CLASSIC.glint, CLASSIC.covered, CLASSIC.bevel}
    assert colours(Face.BLANK) == {CLASSIC.open, CLASSIC.bevel}


def test_a_chosen_theme_colours_the_dialogs_too_until_the_system_is_followed_again(player):
    native = QApplication.palette().window().color()
    player.window.themes.choice = "dark"
    assert player.board.item.tiles.theme is DARK
    assert QApplication.palette().window().color() == QColor(DARK.window)
    player.window.themes.choice = "system"
    assert QApplication.palette().window().color() == native


@pytest.mark.parametrize("scale", ["1", "1.25", "1.5", "2"])
def test_squares_are_sharp_and_own_their_corner_pixels(scale):
    result = subprocess.run(
        [sys.executable, "-m", "tests.board.sharpness"],
        env=os.environ | {"QT_SCALE_FACTOR": scale},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (result.returncode, result.stdout.strip()) == (0, "440 squares checked"), result.stderr


@pytest.mark.parametrize("level", ["expert", "36x54/60"])
def test_the_screen_after_small_repaints_equals_a_whole_one(start, qtbot, level):
    player = start(level)
    player.begin()
    player.keys("PageDown", "End", "H", "Home", "F")
    player.lose()
    qtbot.waitUntil(lambda: player.analyst.verdict.value is not None)
    qtbot.waitUntil(lambda: not player.board.findChild(Motion).is_moving)
    assert not player.sees_stale_pixels()


def test_scrolling_a_paused_board_leaves_one_symbol_in_the_middle(start, qtbot):
    player = start("36x54/60")
    player.window.resize(500, 450)
    player.begin()
    player.keys("P")
    qtbot.wait(1)
    bar = player.board.verticalScrollBar()
    assert player.board.item.is_paused and bar.maximum() > 40
    for value in (0, 40):
        bar.setValue(value)
        assert not player.sees_stale_pixels()


@pytest.mark.parametrize("height", [420, 600, 780])
def test_a_tag_at_the_edge_of_the_board_leaves_no_ink_beside_it(start, qtbot, height):
    player, corner = start("easy"), Square(0, 7)
    player.window.resize(790, height)
    tagged = Diagram({corner: Sign.CIRCLED}, {corner: [Square(1, 6)]}, {corner: 1})
    qtbot.wait(1)  # The resize repaints everything, and must be over.
    for diagram in (tagged, Diagram()):
        player.annotations.diagram = diagram
        player.board.redraw([corner, *player.board.item.position.level.neighbours(corner)])
        assert not player.sees_stale_pixels()


@every_theme
@pytest.mark.parametrize("face", [Face.MINE, Face.WRONG_FLAG])
def test_a_loss_leaves_covered_squares_looking_covered(qapp, theme, face):
    edge = Tiles(theme, 60)[face].toImage().pixelColor(30, 5)
    assert edge == QColor(theme.covered)


def test_finished_numbers_are_dimmed_only_by_choice_and_until_the_end(player):
    item = player.board.item
    player.play_board("F1.* 11..")
    assert player.annotations.finished == set()
    player.settings.dims_finished = True
    assert player.annotations.finished == {(1, 0)}
    bright, place = item.tiles[Face.ONE].toImage(), player.board.rect_of(Square(1, 0))
    assert player.board.viewport().grab(place).toImage().convertToFormat(bright.format()) != bright
    player.click((0, 0), RIGHT)
    assert player.annotations.finished == set()
    player.click((0, 0), RIGHT)
    assert player.annotations.finished == {(1, 0)}
    player.click((0, 3))
    assert player.annotations.finished == set()
