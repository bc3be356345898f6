"""desktop/ moves real windows between screens."""

import pytest
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QWidget

from minehunter_qt.window.size_keeper import _SizeKeeper


@pytest.mark.parametrize(("kind", "keepers"), [(QDialog, 1), (QMenu, 0)])
def test_an_active_dialog_gets_one_keeper_and_a_menu_none(qtbot, monkeypatch, kind, keepers):
    qtbot.addWidget(window := QWidget())
    keeper, active = _SizeKeeper(window), kind(window)
    monkeypatch.setattr(QApplication, "activeWindow", lambda: active)
    for _ in range(2):
        keeper.watch_active()
    assert len(active.findChildren(_SizeKeeper)) == keepers
