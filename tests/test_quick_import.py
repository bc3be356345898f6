import subprocess
import sys
from pathlib import Path

PROGRAM = """
import builtins
from minehunter_qt.quick_import import import_pyside
usual = builtins.compile
import_pyside()
assert builtins.compile is usual
from PySide6.QtCore import QPoint
QPoint("no number")
"""


def test_pyside_still_explains_a_wrong_call():
    command = [sys.executable, "-c", PROGRAM]
    result = subprocess.run(
        command, cwd=Path(__file__).parents[1], capture_output=True, text=True, timeout=60
    )
    assert "Supported signatures" in result.stderr
