"""A short run of the monkey. For a long one: python -m tests.desktop.monkey"""

import importlib
import pkgutil
import subprocess
import sys

from PySide6.QtWidgets import QDialog

import minehunter_qt
from minehunter_qt.features.progress.dialog import ProgressDialog
from minehunter_qt.widgets.dialog import Dialog, TallDialog
from minehunter_qt.widgets.staged_dialog import StagedDialog
from minehunter_qt.window.progress_page import ProgressPage
from tests.desktop.monkey.run import run_monkey
from tests.desktop.monkey.screens import WINDOWS

_TRESPASS = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from tests.desktop.monkey.fence import Fence
inside, outside = map(Path, sys.argv[1:])
application, fence = QApplication(), Fence(inside)
file = inside / "file"
file.write_text("new")
for attempt in (outside.unlink, lambda: outside.write_text("new"), lambda: file.replace(outside)):
    try:
        attempt()
    except PermissionError:
        print("refused")
"""


def test_the_monkey_finds_no_fault(x11, tmp_path):
    tally, faults = run_monkey(tmp_path, seed=1, events=600)
    assert faults == ""
    assert tally["moves: open"] > 0
    assert tally["errands"] > 0


def test_the_monkey_counts_every_dialog():
    modules = pkgutil.walk_packages(minehunter_qt.__path__, "minehunter_qt.")
    names = {
        kind.__name__
        for module in modules
        if not module.name.endswith("__main__")
        for kind in vars(importlib.import_module(module.name)).values()
        if isinstance(kind, type)
        and issubclass(kind, QDialog | ProgressPage)
        and kind.__module__ == module.name
    }
    assert names - WINDOWS.keys() == {
        each.__name__ for each in (Dialog, TallDialog, StagedDialog, ProgressPage, ProgressDialog)
    }


def test_the_monkey_cannot_write_outside_its_profile(x11, tmp_path, folders, pytestconfig):
    outside = tmp_path / "outside"
    outside.write_text("old")
    command = [sys.executable, "-c", _TRESPASS, folders.home, outside]
    assert subprocess.check_output(command, cwd=pytestconfig.rootpath).split() == [b"refused"] * 3
    assert outside.read_text() == "old"
