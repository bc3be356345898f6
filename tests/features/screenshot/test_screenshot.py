import threading

import pytest
from PySide6.QtCore import QMimeData, QPoint, QRect
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from minehunter_qt.app import FEATURES
from minehunter_qt.engine.levels import INTERMEDIATE, Level, Square
from minehunter_qt.engine.position import Face
from minehunter_qt.engine.study_position import Edge
from minehunter_qt.features.screenshot import picture as picture_module
from minehunter_qt.features.screenshot.box_dialog import BoxDialog
from minehunter_qt.features.screenshot.face_menu import FaceMenu
from minehunter_qt.features.screenshot.panel import PicturePanel
from minehunter_qt.features.screenshot.session import Check
from minehunter_qt.solver.explain.diagram import Sign
from tests.features.files.test_open_and_save import drop_data
from tests.features.screenshot.drawing import IN_DOUBT, STYLES, desktop, encoded, lost, played, window
from tests.features.study.test_study import ONE_TWO_ONE, answered, squares_with, study
from tests.features.study.test_study import panel as study_panel
from tests.player import CONTROL, LEFT

pytestmark = [
    pytest.mark.qt_log_ignore("^This plugin does not support grabbing", extend=True),
    pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning"),
]

ROWS, MINES = played(Level(9, 9, 10), seed=4)
FLAT = STYLES["flat"]


def mime(image=None, text=None, **formats):
    data = QMimeData()
    if image:
        data.setImageData(image)
    if text:
        data.setText(text)
    for kind, content in formats.items():
        data.setData(f"image/{kind}", content)
    return data


def settle(player):
    player.qtbot.waitUntil(lambda: not player.app.foreground.is_busy)
    QApplication.processEvents()
    return player.app.stage.session


def paste_picture(player, rows=ROWS):
    QApplication.clipboard().setImage(window(rows, FLAT))
    player.commands["paste"].trigger()
    return settle(player)


def drop(player, data):
    drop_data(player, data)
    return settle(player)


def panel(player):
    panels = player.window.arrangement.panels.values()
    return next((each for each in panels if isinstance(each, PicturePanel)), None)


def group_button(player, face):
    return next(each for each in panel(player).groups if f"read as: {face}" in each.text())


def choose(player, key):
    QTest.keyClick(player.dialog(FaceMenu), key)
    QApplication.processEvents()
    player.come_back()


def test_a_pasted_picture_is_studied_with_its_answer_and_beside_itself(player):
    paste_picture(player)
    assert list(answered(player).study.rows) == ROWS
    safe, mines = squares_with(player, Sign.SAFE), squares_with(player, Sign.MINE)
    assert safe and not MINES & set(safe) and set(mines) <= MINES
    assert panel(player).view.isVisible() and len(panel(player).groups) == len(set("".join(ROWS)))
    assert study_panel(player).total.value() == 10 and "assumes 10 mines" in player.message()
    study_panel(player).total.setValue(11)
    player.qtbot.waitUntil(lambda: "assumes" not in player.message())  # The new answer comes from a job.


@pytest.mark.parametrize("name", ["a.png", "B.JPG", "no extension"])
def test_a_file_opens_whatever_its_name(player, tmp_path, name):
    (path := tmp_path / name).write_bytes(encoded(window(ROWS, FLAT), "JPEG" if "J" in name else "PNG"))
    player.commands.run("open_file", path)
    assert list(answered(player).study.rows) == ROWS


def test_open_lists_pictures_and_takes_one_larger_than_any_replay(player, tmp_path):
    player.commands["study_screenshot"].trigger()
    assert "*.png *.jpg *.jpeg" in " ".join(player.dialog(QFileDialog).nameFilters())
    player.app.dialogs.close_all()
    (path := tmp_path / "wallpaper.png").write_bytes(encoded(window(ROWS, FLAT)) + bytes(9 * 2**20))
    player.commands.run("open_file", path)
    assert list(answered(player).study.rows) == ROWS


def test_a_picture_dragged_from_a_browser_is_read_but_a_spreadsheets_text_comes_first(player):
    picture = window(ROWS, FLAT)
    assert list(drop(player, mime(picture, png=encoded(picture))).study.rows) == ROWS
    assert drop(player, mime(picture, ONE_TWO_ONE)).study.rows == tuple(ONE_TWO_ONE.split())
    assert list(drop(player, mime(picture, "https://example.org/board.png\nA board")).study.rows) == ROWS


def test_one_correction_relabels_all_that_look_alike_and_undo_takes_it_back(player):
    paste_picture(player)
    study_panel(player).total.setValue(12)
    player.click(group_button(player, 2))
    choose(player, "3")
    corrected = answered(player).study
    assert list(corrected.rows) == [row.replace("2", "3") for row in ROWS] and corrected.total == 12
    assert all("as: 2" not in each.text() for each in panel(player).groups)
    player.keys("Z", modifiers=CONTROL)
    assert list(answered(player).study.rows) == ROWS and group_button(player, 2).isVisible()


def test_a_tap_on_the_picture_corrects_the_squares_like_that_one(player):
    session = paste_picture(player)
    view, square = panel(player).view, session.position.squares_showing(Face.FLAG)[0]
    place = view.from_picture.map(session.study.origin.grid.box(square).center()).toPoint()
    player.tap(view.mapTo(player.window, place))
    choose(player, "c")
    assert list(answered(player).study.rows) == [row.replace("F", ".") for row in ROWS]


def test_a_doubt_is_marked_and_no_answer_is_given_until_the_player_has_looked(player):
    assert isinstance(paste_picture(player, IN_DOUBT), Check)
    assert player.annotations.signs == {Square(0, 3): Sign.BOXED} and not player.annotations.percents
    assert "Are the boxed squares right?" in player.message()
    assert not (player.commands["hint"].isEnabled() or player.commands["study"].isEnabled())
    assert "in doubt" in panel(player).groups[0].text()
    player.commands["accept_reading"].trigger()
    assert answered(player).answer.found and "in doubt" not in panel(player).groups[0].text()


def test_settling_the_last_doubt_from_the_board_brings_the_answer(player):
    paste_picture(player, IN_DOUBT)
    player.click((2, 2))
    choose(player, "4")
    assert player.app.stage.session.position[Square(2, 2)] is Face.FOUR
    player.keys("Z", modifiers=CONTROL)
    assert player.app.stage.session.position[Square(2, 2)] is Face.TWO
    player.click((0, 3))
    choose(player, "c")
    assert answered(player).study.rows == (".....", *IN_DOUBT[1:])
    assert squares_with(player, Sign.SAFE) == [(1, 0), (1, 2), (1, 4)]


@pytest.mark.parametrize("is_typed", [False, True])
def test_a_box_dragged_or_typed_round_a_part_reads_that_part(player, is_typed):
    rows, _ = played(INTERMEDIATE, seed=3, share=0.8)
    grid = paste_picture(player, rows).study.origin.grid
    wanted = (grid.box(Square(0, 0)) | grid.box(Square(6, 10))).toRect().adjusted(-9, -9, 9, 9)
    player.click(panel(player).box_button)
    dialog = player.dialog(BoxDialog)
    if is_typed:
        for side, value in zip(dialog.sides, wanted.getCoords(), strict=True):
            side.setValue(value)
    else:
        drag = dialog.view.from_picture.mapRect(wanted)
        QTest.mousePress(dialog.view, LEFT, pos=drag.bottomRight())
        QTest.mouseMove(dialog.view, drag.topLeft())
        QTest.mouseRelease(dialog.view, LEFT, pos=drag.topLeft())
        QTest.mouseClick(dialog.view, LEFT, pos=QPoint(5, 5))
    assert dialog.view.box.contains(wanted.adjusted(3, 3, -3, -3))
    dialog.accept()
    part = settle(player).study
    assert list(part.rows) == [row[:11] for row in rows[:7]]
    assert (part.cut, part.total) == ({Edge.BOTTOM, Edge.RIGHT}, None)


def test_the_picture_goes_with_its_position_and_the_window_holds_a_larger_one(player):
    paste_picture(player)
    paste_picture(player, played(Level(8, 22, 25), seed=4)[0])
    assert player.window.rect().contains(
        QRect(panel(player).mapTo(player.window, QPoint()), panel(player).size())
    )
    study(player, ONE_TWO_ONE)
    assert panel(player) is None
    player.keys("Z", modifiers=CONTROL)
    assert panel(player).isVisible()
    player.keys("Escape")
    assert panel(player) is None and not player.app.stage.game_is_waiting


def test_undo_to_another_position_of_the_same_size_takes_the_picture_away_or_brings_it_back(player):
    text = "\n".join(["1" + "." * 8] + ["." * 9] * 8)
    study(player, text)
    paste_picture(player)
    study(player, text)
    player.keys("Z", modifiers=CONTROL)
    assert list(answered(player).study.rows) == ROWS and panel(player) is not None
    player.keys("Z", modifiers=CONTROL)
    assert answered(player).study.rows == tuple(text.split()) and panel(player) is None


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("desk.png", lambda: encoded(desktop(window(["." * 4] * 4, FLAT), 300, 300)), "No Minesweeper board"),
        ("lost.png", lambda: encoded(window(lost(*played(INTERMEDIATE, seed=3)), FLAT)), "Its game is lost"),
        ("cut.jpg", lambda: encoded(window(ROWS, FLAT), "JPEG")[:-900], "damaged or cut off"),
        ("empty.png", bytes, "It is empty"),
        ("text.png", lambda: b"Hello", "not a PNG or a JPEG"),
        ("board.bmp", lambda: encoded(window(ROWS, FLAT), "BMP"), "not a PNG or a JPEG"),
        ("huge.png", lambda: bytes(64 * 2**20 + 1), "limit of 64 MB"),
    ],
    ids=lambda each: each if isinstance(each, str) and "." in each else "",
)
def test_a_bad_picture_is_refused_by_its_cause_and_the_game_stays(player, tmp_path, name, make, cause):
    player.begin()
    game = player.model.game
    (path := tmp_path / name).write_bytes(make())
    player.commands.run("open_file", path)
    text = player.dialog(QMessageBox).text()
    assert name in text and cause in text
    assert player.app.stage.session is player.model and player.model.game is game and not game.aids_used


def test_it_is_read_off_the_windows_thread_and_esc_cancels(player, monkeypatch):
    began, ended = threading.Event(), threading.Event()

    def endless(_picture, cancelled, _box):
        began.set()
        while not cancelled():
            pass
        ended.set()

    monkeypatch.setattr(picture_module, "read_picture", endless)
    QApplication.clipboard().setImage(window(ROWS, FLAT))
    player.commands["paste"].trigger()
    player.qtbot.waitUntil(began.is_set)
    assert "Reading the screenshot… Press Esc to cancel." in player.message()
    player.keys("Escape")
    player.qtbot.waitUntil(ended.is_set)
    assert "Reading" not in player.message() and not player.app.stage.game_is_waiting


def test_the_picture_is_never_stored(player, folders):
    def sizes():
        return sum(path.stat().st_size for path in folders.home.rglob("*") if path.is_file())

    player.settings.save()
    before = sizes()
    paste_picture(player)
    player.quit()
    assert sizes() - before < 500 < len(encoded(window(ROWS, FLAT)))


@pytest.mark.parametrize("is_paused", [False, True])
def test_a_picture_of_the_running_game_is_help_and_that_of_another_is_not(start, is_paused):
    player = start("intermediate")
    player.begin()
    own = player.screen().copy(QRect(player.board.mapTo(player.window, QPoint()), player.board.size()))
    paste_picture(player)
    player.keys("Escape")
    assert not player.model.game.aids_used
    if not is_paused:
        player.model.go_on()
    assert list(drop(player, mime(own)).study.rows) == player.model.position.as_text()
    assert player.model.game.aids_used and player.model.is_paused


def test_without_the_feature_a_picture_is_just_something_that_cannot_be_opened(start):
    player = start(features=[each for each in FEATURES if each != "screenshot"])
    paste_picture(player)
    assert "cannot be opened" in player.dialog(QMessageBox).text()
