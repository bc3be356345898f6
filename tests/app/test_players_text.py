"""A name or a path never reorders the words around it."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextLayout, QTextOption
from PySide6.QtWidgets import QMessageBox

from minehunter_qt.core.text import translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.features.files.controller import FileCommands
from tests.features.replay.test_replays import watching

ARABIC = "\u0645\u062d\u0645\u062f"


def reads_left_to_right(text, words):
    """Whether Qt would draw these parts of the text in their order."""
    layout, option = QTextLayout(text), QTextOption()
    option.setTextDirection(Qt.LayoutDirection.LayoutDirectionAuto)
    layout.setTextOption(option)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    places = [line.cursorToX(text.index(word) + 1)[0] for word in words]
    return places == sorted(places)


def test_a_replays_right_to_left_name_stays_in_its_place(player):
    player.app.part(FileCommands).open_file(
        Path(__file__).parents[1] / "samples" / "faults" / "arabic-name.evf"
    )
    name = watching(player).game.header.player
    line = player.message().splitlines()[1]
    assert reads_left_to_right(line, [name, "·", "mistake"])


@pytest.mark.parametrize("name", [ARABIC, "\u202eab", f"\u2069{ARABIC}", f"\u2067{ARABIC}"])
def test_no_value_of_a_message_reaches_out(qapp, name):
    message = Message("Test", "{name}: 12 of 34 won").format(name=name)
    for text in (translate(message), str(message)):
        assert reads_left_to_right(text, [name[-2:], "12", "34", "won"])


def test_a_files_name_is_isolated_in_a_refusal(player, tmp_path):
    player.app.part(FileCommands).open_file(tmp_path / ARABIC)
    assert f"\u2068{ARABIC}\u2069" in player.dialog(QMessageBox).text()
