"""Runs the game under another locale, which takes a process of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

system_locale = pytest.mark.skipif(sys.platform != "linux", reason="only Linux takes it from the environment")


def tool(folder, *arguments):
    command = [sys.executable, ROOT / "packaging" / "translations.py", "--folder", folder, *arguments]
    environment = os.environ | {"PYTHONUTF8": "1"}
    return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", env=environment)


# 1366×768, less a panel. At 150% it is less Windows 11's task bar and a title bar, which offscreen lacks.
LAPTOP = {"name": "laptop", "width": 1366, "height": 768 - 40, "logicalDpi": 96, "logicalBaseDpi": 96}
LAPTOP_AT_150 = LAPTOP | {"name": "dense", "height": 768 - 72 - 42, "logicalDpi": 144}


def run(folder, locale, *arguments, screens=(LAPTOP,), **variables):
    (folder / "screen.json").write_text(json.dumps({"screens": screens}))
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("LC_", "LANG"))}
    environment |= {"LANG": f"{locale}.UTF-8", "LC_CTYPE": "C.UTF-8", "PYTHONPATH": str(ROOT), **variables}
    environment["QT_QPA_PLATFORM"] = "offscreen:configfile=screen.json"
    command = [sys.executable, *arguments]
    result = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0 and "Traceback" not in result.stderr, result.stderr
    return json.loads(result.stdout)


def tour(folder, locale, point_size, screens=(LAPTOP,)):
    pictures = os.environ.get("MINEHUNTER_PICTURES", "")  # a folder, to see each stop
    return run(folder, locale, "-m", "tests.app.tour", folder, str(point_size), pictures, screens=screens)


def clipped(report):
    return {name: stop["clipped"] for name, stop in report.items() if stop["clipped"]}
