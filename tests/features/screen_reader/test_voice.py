"""How words reach a screen reader on each system. Orca itself is in desktop/test_orca.py."""

import pytest
from PySide6.QtGui import QAccessible

from minehunter_qt.features.screen_reader.announcer import Announcer
from minehunter_qt.widgets import dialog


@pytest.mark.parametrize("platform", ["win32", "darwin", "linux"])
def test_words_are_announced_except_on_linux_and_never_sent_both_ways(start, monkeypatch, platform):
    player, announced = start(platform=platform), []
    event = dialog.QAccessibleAnnouncementEvent
    monkeypatch.setattr(
        dialog, "QAccessibleAnnouncementEvent", lambda *both: announced.append(both[1]) or event(*both)
    )
    speaker = player.app.part(Announcer)._voice
    speaker.speak("")
    speaker.speak("Words.")
    square = QAccessible.queryAccessibleInterface(player.board).focusChild()
    assert square.text(QAccessible.Text.Name) == "row 1, column 1, covered"
    is_described = square.text(QAccessible.Text.Description) == "Words."
    assert (announced, is_described) == (([], True) if platform == "linux" else (["Words."], False))
