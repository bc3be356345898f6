"""desktop/ moves real windows between screens."""

from unittest import mock

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QMessageBox, QWidget

from minehunter_qt.window.size_keeper import _SizeKeeper


@pytest.mark.parametrize(("kind", "keepers"), [(QDialog, 1), (QMenu, 0)])
def test_an_active_dialog_gets_one_keeper_and_a_menu_none(qtbot, monkeypatch, kind, keepers):
    qtbot.addWidget(window := QWidget())
    keeper, active = _SizeKeeper(window), kind(window)
    monkeypatch.setattr(QApplication, "activeWindow", lambda: active)
    for _ in range(2):
        keeper.watch_active()
    assert len(active.findChildren(_SizeKeeper)) == keepers


def test_a_box_of_qts_own_gets_none_since_the_collector_could_take_it(qtbot):
    def look():
        box = QApplication.activeModalWidget()
        with mock.patch.object(QApplication, "activeWindow", return_value=box):
            keeper.watch_active()
        found.append(box.findChildren(_SizeKeeper))
        box.close()

    qtbot.addWidget(window := QWidget())
    keeper, found = _SizeKeeper(window), []
    QTimer.singleShot(0, look)
    QMessageBox.information(window, "", "As a file dialog asks before it overwrites.")
    assert found == [[]]
