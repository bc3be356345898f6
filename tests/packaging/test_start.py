"""What the frozen game does to start sooner changes nothing that PySide does."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import shiboken6

PACKAGING = Path(__file__).parents[2] / "packaging"
COMPILE = "import pathlib, signatures; signatures.compiled(pathlib.Path.cwd())"
USE = """
import sys
from PySide6.QtCore import QPoint, QTimer
print("pyside_type_init" in vars(sys.modules["shibokensupport.signature.parser"]))
try:
    QTimer().setInterval("soon")
except TypeError as error:
    print(error)
print(sys.modules["shibokensupport.signature"].get_signature(QPoint.setX))
"""


def printed(code, folder):
    options = {"cwd": folder, "env": os.environ | {"PYTHONPATH": str(PACKAGING)}, "text": True}
    return subprocess.check_output([sys.executable, "-B", "-c", code], **options).splitlines()


def test_signatures_load_at_their_first_use_and_say_what_they_did(tmp_path):
    was_loaded, *usual = printed(USE, tmp_path)
    printed(COMPILE, tmp_path)
    shutil.copytree(Path(shiboken6.__file__).parent, tmp_path / "shiboken6", dirs_exist_ok=True)
    is_loaded, *said = printed(f"import start_hook\n{USE}", tmp_path)
    assert (was_loaded, is_loaded) == ("True", "False")
    assert said == usual and "setInterval(str)" in "".join(said)
