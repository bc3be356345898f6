"""Opening, pasting, dropping and saving replays and boards."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from minehunter_qt import cli
from minehunter_qt.engine.levels import EASY
from minehunter_qt.features.files.controller import FileCommands
from minehunter_qt.storage.files import read_file
from tests.community import avf
from tests.features.replay.test_replays import SAMPLES, watching
from tests.player import LEFT, PLAIN

# The constructor that replaces this one is missing from the oldest Qt that we allow.
pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")


def choose_file(player, action, path):
    player.come_back()  # Not afterwards, when a worker's refusal may take the focus at any moment.
    action.trigger()
    dialog = player.dialog(QFileDialog)
    dialog.focusWidget().setText(str(path))
    dialog.accept()


def drop(player, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    drop_data(player, data)


def drop_data(player, data):
    point, actions = player.point((0, 0)), Qt.DropAction.CopyAction
    for event in (
        QDragEnterEvent(point, actions, data, LEFT, PLAIN),
        QDropEvent(QPointF(point), actions, data, LEFT, PLAIN),
    ):
        QApplication.sendEvent(player.window.windowHandle(), event)


def test_a_saved_replay_and_board_open_again(player, qtbot, tmp_path):
    player.lose()
    record = player.model.record()
    for typed, name in (("a", "a.mhreplay"), ("a.mbf", "a.mbf")):
        choose_file(player, player.commands["save"], tmp_path / typed)
        qtbot.waitUntil((tmp_path / name).exists)
    choose_file(player, player.commands["open"], tmp_path / "a.mhreplay")
    assert watching(player).timeline.moves == record.moves
    choose_file(player, player.commands["open"], tmp_path / "a.mbf")
    qtbot.waitUntil(lambda: player.badges() == "From a file")
    assert player.model.game.layout.mines == record.layout.mines
    assert not player.model.record().can_rank


@pytest.mark.parametrize("text", ["08 08 00 02 00 00 03 04", "*...\r\n\r\n. . . *\r\n"])
def test_a_pasted_board_is_played_and_new_goes_back_to_the_level(player, qtbot, text):
    QApplication.clipboard().setText(text)
    player.keys("V", modifiers=Qt.KeyboardModifier.ControlModifier)
    qtbot.waitUntil(lambda: player.model.level.mines == 2)
    player.keys("F2")
    assert player.model.level == EASY


def test_a_dropped_board_opens(player, qtbot, tmp_path):
    (tmp_path / "board.TXT").write_text("*..\n...\n")
    drop(player, tmp_path / "board.TXT")
    qtbot.waitUntil(lambda: player.model.level.mines == 1)
    assert player.badges() == "From a file"


def test_a_bad_file_is_named_and_the_game_stays(player, tmp_path):
    player.begin()
    record = player.model.record()
    (tmp_path / "cut.mbf").write_bytes(b"\x08\x08\x00\x02\x00")
    drop(player, tmp_path / "cut.mbf")
    assert "cut.mbf" in player.dialog(QMessageBox).text()
    assert player.model.record() == record


def test_a_replay_given_at_the_start_goes_in_front_of_the_unfinished_game(start):
    player = start()
    player.begin()
    unfinished = player.model.record()
    player.quit()
    player = start()
    player.app.part(FileCommands).open_file(SAMPLES / "game-v1.mhreplay", True)
    watching(player)
    player.keys("Escape")
    assert player.model.record() == unfinished


def test_of_several_pasted_boards_the_first_is_played_and_the_player_is_told(player, capsys):
    assert cli.main(["deal", "beginner", "--count", "3"]) == 0
    QApplication.clipboard().setText(capsys.readouterr().out)
    player.commands["paste"].trigger()
    player.wait_for_message("This is the first of 3 boards.")
    assert player.badges() == "From a file"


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
    player.commands["save"].trigger()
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
    choose_file(player, player.commands["save"], tmp_path / "a.evf")
    player.wait_for_message("first ending, since that format cannot hold Undo")
    assert read_file(tmp_path / "a.evf").player == "Zoë"
    choose_file(player, player.commands["save"], tmp_path / "a.avf")
    assert "formats that can be written" in player.dialog(QMessageBox).text()
