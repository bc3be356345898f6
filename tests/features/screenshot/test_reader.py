import json
import struct
import zlib
from array import array
from dataclasses import replace

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QImage, QPainter

from minehunter_qt.engine.cancelling import CancelledError, never
from minehunter_qt.engine.levels import EXPERT, INTERMEDIATE, Level
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.engine.position import SYMBOLS
from minehunter_qt.engine.study_position import Edge
from minehunter_qt.features.screenshot.picture import found_in
from minehunter_qt.features.screenshot.pixels import resized
from tests.community import REAL_FILES
from tests.features.screenshot.drawing import (
    EVERY_FACE,
    STYLES,
    board,
    desktop,
    encoded,
    lost,
    played,
    scaled,
    window,
)

pytestmark = pytest.mark.usefixtures("qapp")

NINE = Level(9, 9, 10)
FLAT, BEVELLED = STYLES["flat"], STYLES["bevelled"]
SCREENSHOTS = REAL_FILES / "screenshots"


def read(picture, box=None):
    return found_in(picture, never, box).reading


def view(reading):
    faces = {
        square: face for group, face in zip(reading.groups, reading.faces, strict=True) for square in group
    }
    grid = reading.grid
    return [
        "".join(SYMBOLS[faces[row, column]] for column in range(grid.columns)) for row in range(grid.rows)
    ]


def refusal(picture):
    with pytest.raises(ExplainedError) as error:
        read(picture)
    return str(error.value)


@pytest.mark.parametrize("style", STYLES)
def test_every_face_is_read_in_every_style(style):
    assert set("".join(EVERY_FACE)) == set("012345678.F?")
    reading = read(window(EVERY_FACE, STYLES[style]))
    assert view(reading) == EVERY_FACE
    assert reading.fits and not reading.cut and reading.total is None


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(("scale", "kind"), [(0.75, "PNG"), (1.25, "JPEG"), (2, "PNG")])
def test_a_scaled_picture_or_a_jpeg_reads_the_same(style, scale, kind):
    rows, _ = played(Level(10, 12, 18), seed=len(style) + round(4 * scale))
    reading = read(encoded(scaled(window(rows, STYLES[style]), scale), kind, 80))
    assert view(reading) == rows
    assert not reading.cut


def test_squares_that_look_the_same_are_one_group_though_the_board_is_chequered():
    rows, _ = played(INTERMEDIATE, seed=3)
    reading = read(window(rows, STYLES["chequered"]))
    assert sorted(SYMBOLS[face] for face in reading.faces) == sorted(set("".join(rows)))
    assert not reading.doubts


@pytest.mark.parametrize(
    "style",
    [
        replace(BEVELLED, side=32, digit=0.78),
        replace(FLAT, side=60, digit=0.2),
        replace(FLAT, inks=("#202020",) * 8),
        replace(FLAT, inks=FLAT.inks[::-1]),
    ],
    ids=["huge digits", "tiny digits", "one ink", "misleading inks"],
)
def test_neither_the_size_nor_the_colour_of_digits_is_assumed(style):
    rows, _ = played(NINE, seed=4)
    assert view(read(window(rows, style))) == rows


def test_squares_that_are_wider_than_high_are_read():
    rows, _ = played(NINE, seed=4)
    picture = window(rows, FLAT)
    assert view(read(resized(picture, picture.width() * 3 // 2, picture.height()))) == rows


def test_a_small_board_is_found_on_a_desktop_with_text_and_a_table():
    rows, _ = played(NINE, seed=4)
    reading = read(desktop(window(rows, BEVELLED), 1366, 768, seed=2))
    assert view(reading) == rows and reading.total == 10


@pytest.mark.parametrize(
    ("level", "total"), [(NINE, 10), (EXPERT, 99), (Level(30, 16, 99), 99), (Level(9, 11, 12), None)]
)
def test_a_standard_size_suggests_its_total(level, total):
    assert read(window(played(level, seed=4)[0], BEVELLED)).study.total == total


def test_a_total_that_the_numbers_rule_out_is_not_suggested():
    rows, _ = played(Level(9, 9, 30), seed=1, share=0.7)
    reading = read(window(rows, FLAT))
    assert view(reading) == rows and reading.total is None


def test_a_picture_that_ends_with_the_squares_is_whole_only_at_a_standard_size():
    whole, other = (read(board(played(level, seed=4)[0], FLAT)) for level in (NINE, Level(9, 11, 12)))
    assert (whole.cut, whole.total) == (set(), 10)
    assert (other.cut, other.total) == (set(Edge), None)


def test_open_squares_with_no_outline_may_go_on_where_the_picture_ends():
    reading = read(window(EVERY_FACE, replace(STYLES["bare"], margin=0.7)))
    assert view(reading) == EVERY_FACE and reading.cut == {Edge.LEFT, Edge.BOTTOM}


@pytest.mark.parametrize("style", ["bevelled", "flat", "chequered"])
def test_a_corner_of_a_board_has_two_cut_edges_and_no_total(style):
    rows, _ = played(INTERMEDIATE, seed=3, share=0.8)
    picture, side = window(rows, STYLES[style]), STYLES[style].side
    left, top = picture.width() - round(side * 9.2), picture.height() - round(side * 9.2)
    reading = read(picture.copy(left, top, picture.width() - left, picture.height() - top))
    assert view(reading) == [row[-8:] for row in rows[-8:]]
    assert (reading.cut, reading.total) == ({Edge.TOP, Edge.LEFT}, None)


def test_a_box_chooses_between_boards_and_sees_past_its_own_sides():
    first, second = played(INTERMEDIATE, seed=3, share=0.8)[0], played(NINE, seed=4)[0]
    picture = QImage(700, 400, QImage.Format.Format_RGB32)
    picture.fill(QColor("white"))
    with QPainter(picture) as painter:
        painter.drawImage(50, 50, board(first, BEVELLED))
        painter.drawImage(400, 50, board(second, BEVELLED))
    assert view(read(picture, QRect(380, 30, 200, 200))) == second
    part = read(picture, QRect(50, 50, 9 * 16, 9 * 16))
    assert view(part) == [row[:9] for row in first[:9]]
    assert (part.cut, part.total) == ({Edge.BOTTOM, Edge.RIGHT}, None)


def test_a_box_within_a_board_is_cut_all_round_wherever_it_lies():
    rows, _ = played(EXPERT, seed=2, share=0.7)
    picture = board(rows, replace(BEVELLED, lines="#000000", side=21))
    for left in range(2, 20, 4):
        part = read(picture, QRect(left * 21, 63, 9 * 21, 9 * 21))
        assert (view(part), part.cut) == ([row[left : left + 9] for row in rows[3:12]], set(Edge))


def test_a_wrong_flag_is_read_as_a_flag_and_proves_nothing():
    rows = ["F....", "11211", "00000", "00000"]
    reading = read(window(rows, FLAT))
    assert view(reading) == rows and reading.fits and not reading.study.supposed


def test_a_number_that_cannot_be_is_doubted():
    rows, _ = played(NINE, seed=4)
    row = next(index for index, each in enumerate(rows) if "1" in each)
    column, rows[row] = rows[row].index("1"), rows[row].replace("1", "8", 1)
    assert (row, column) in read(window(rows, FLAT)).doubted


def test_a_square_under_the_pointer_is_not_taken_for_a_blank():
    rows, _ = played(INTERMEDIATE, seed=3, flags=0)
    row, column = next((at, each.index("1.") + 1) for at, each in enumerate(rows) if "1.." in each)
    picture = board(rows, FLAT)
    with QPainter(picture) as painter:
        painter.fillRect(column * 34 + 2, row * 34 + 2, 30, 30, QColor(FLAT.open))
    reading = read(picture)
    assert view(reading) == rows or (row, column) in reading.doubted


@pytest.mark.parametrize("style", ["bevelled", "chequered", "tinted"])
def test_a_lost_game_is_refused(style):
    assert "lost" in refusal(window(lost(*played(INTERMEDIATE, seed=3)), STYLES[style]))


@pytest.mark.parametrize("flags", [0, 1])
def test_a_won_game_is_refused(flags):
    assert "won" in refusal(window(played(NINE, seed=4, share=1, flags=flags)[0], FLAT))


def test_pictures_with_no_game_are_refused():
    sudoku = ["53..7...", "6..1.5..", ".8....6.", "8...6..3", "4..8.3.1", "7...2..6", ".6...28.", "...41..5"]
    pictures = [
        desktop(QImage(), 900, 600),
        window(["." * 9] * 9, FLAT),
        window(sudoku, replace(FLAT, covered=FLAT.open)),
        *(desktop(QImage(), *size) for size in [(1, 1), (400, 30), (30, 400)]),
    ]
    for picture in pictures:
        assert "No Minesweeper board" in refusal(picture)


def test_a_board_past_the_limit_is_refused():
    rows = [row * 12 for row in played(NINE, seed=4)[0][:4]]
    assert "100" in refusal(window(rows, BEVELLED))


def test_a_transparent_ground_is_white_and_a_dense_screen_changes_nothing():
    rows, _ = played(NINE, seed=4)
    picture = window(rows, replace(FLAT, open="#ffffff", inks=("#000000",) * 8))
    pixels = array(
        "I", (0 if each == 0xFFFFFFFF else each for each in picture.constBits().cast("I"))
    ).tobytes()
    picture = QImage(
        pixels, picture.width(), picture.height(), QImage.Format.Format_ARGB32_Premultiplied
    ).copy()
    picture.setDevicePixelRatio(2)
    assert view(read(picture)) == rows


@pytest.mark.qt_log_ignore("libpng", "JPEG", extend=True)
@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
@pytest.mark.parametrize("share", [0.002, 0.8])
def test_a_file_that_is_cut_off_is_refused(kind, share):
    data = encoded(window(played(NINE, seed=4)[0], FLAT), kind)
    assert refusal(data[: round(len(data) * share)]) == "It is damaged or cut off."


@pytest.mark.parametrize(("width", "height"), [(8000, 5001), (16001, 10)])
def test_too_many_pixels_are_refused_from_the_header_alone(width, height):
    data = encoded(desktop(QImage(), 8, 8))
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    data = data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
    assert refusal(data).startswith(f"It has {width} × {height} pixels. The limit is 40 million")


def test_it_stops_whenever_it_is_asked_to():
    picture, calls = window(played(NINE, seed=4)[0], FLAT), []
    found_in(picture, lambda: calls.append(1))
    for allowed in range(0, len(calls), len(calls) // 6):
        answers = iter([False] * allowed + [True])
        with pytest.raises(CancelledError):
            found_in(picture, answers.__next__)


@pytest.mark.skipif(not SCREENSHOTS.exists(), reason="it needs the screenshots in ../shared")
def test_other_programs_pictures_read_exactly():
    for name, expected in json.loads((SCREENSHOTS / "expected.json").read_bytes()).items():
        reading = read((SCREENSHOTS / name).read_bytes())
        assert (view(reading), reading.total, reading.cut) == (expected["view"], expected["mines"], set()), (
            name
        )
