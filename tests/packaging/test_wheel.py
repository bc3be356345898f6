"""The wheel, installed in an environment of its own and started far from the checkout."""

import json
import os
import subprocess
import sys
import sysconfig
import venv
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

# Loaded into the installed game's process, where it opens every dialog from the menus and then quits.
VISITOR = """
import json, pathlib, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow

def visit():
    try:
        [window] = [each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow)]
        seen = {
            "package": sys.modules["minehunter_qt"].__file__,
            "icon": not window.windowIcon().pixmap(32).isNull(),
            "painted": not window.grab().isNull(),
            "dialogs": [],
        }
        for name in ("custom", "best_times", "preferences", "how_to_play", "about"):
            window.commands[name].trigger()
            for dialog in window.findChildren(QDialog):
                if dialog.isVisible() and not dialog.grab().isNull():
                    seen["dialogs"].append(name)
                    dialog.close()
        pathlib.Path("seen.json").write_text(json.dumps(seen))
        window.close()
    finally:
        QApplication.exit()

run = QApplication.exec
QApplication.exec = lambda self: QTimer.singleShot(0, visit) or run()
"""


def run(*command, **options):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120, **options)
    assert result.returncode == 0, result.stderr
    return result


def files_under(folder):
    return {path.relative_to(folder) for path in folder.rglob("[!.]*") if path.is_file()}


@pytest.mark.skipif(not find_spec("pip"), reason="this environment has no pip to install the wheel with")
def test_the_installed_game_starts_and_opens_every_dialog(tmp_path, folders):
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path, cwd=ROOT)
    [wheel] = tmp_path.glob("*.whl")
    prefix = tmp_path / "environment"
    venv.create(prefix, symlinks=os.name == "posix")
    paths = sysconfig.get_paths("venv", {"base": prefix, "platbase": prefix})
    packages, scripts = Path(paths["purelib"]), Path(paths["scripts"])
    run(sys.executable, "-m", "pip", "--python", prefix, "install", "--no-deps", "--no-index", wheel)
    for_players = {
        path
        for path in files_under(ROOT / "resources")
        if path.parts[0] != "translations" or path.suffix == ".qm"
    }
    assert files_under(packages / "minehunter_qt" / "resources") == for_players

    # Qt is borrowed, not downloaded. A borrowed folder's .pth files are not read, so the checkout stays out.
    borrowed = {str(Path(find_spec(name).origin).parents[1]) for name in ("PySide6", "platformdirs")}
    (packages / "visitor.py").write_text(VISITOR, encoding="utf-8")
    (packages / "visitor.pth").write_text("\n".join([*borrowed, "import visitor"]), encoding="locale")
    result = run(scripts / "minehunter", "--level", "expert", cwd=tmp_path)

    assert [line for line in result.stderr.splitlines() if "This plugin does not support" not in line] == []
    seen = json.loads((tmp_path / "seen.json").read_text())
    assert Path(seen.pop("package")).parent.samefile(packages / "minehunter_qt")
    dialogs = ["custom", "best_times", "preferences", "how_to_play", "about"]
    assert seen == {"icon": True, "painted": True, "dialogs": dialogs}
    assert "level=expert" in folders.settings_file.read_text()
