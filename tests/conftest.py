import gc
import os
import sys

import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings
from PySide6.QtCore import QLocale
from PySide6.QtGui import QFont

from minehunter_qt.core.settings import Settings
from minehunter_qt.engine.levels import parse_level
from minehunter_qt.storage.paths import Folders
from tests.player import Player

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["MINEHUNTER_SILENT"] = "1"
# The offscreen platform asks for "Sans Serif" and "monospace", names that only Linux knows. Windows would
# take whichever font comes first in the alphabet.
if sys.platform != "linux":
    QFont.insertSubstitution("Sans Serif", "Arial")
    QFont.insertSubstitution("monospace", "Courier New")
if sys.platform == "win32":  # There it finds no fonts by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ["WINDIR"] + r"\Fonts")
if sys.platform == "darwin":
    # There Qt warns of those names before it looks for a substitute. This rule is for child processes, whose
    # stderr is checked. Ours has read its rules already, and `qt_log_ignore` covers it.
    os.environ["QT_LOGGING_RULES"] = "qt.qpa.fonts.warning=false"
QLocale.setDefault(QLocale("en_US"))
os.environ["LANGUAGE"] = "en"  # for child processes

hypothesis_settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
hypothesis_settings.load_profile("seeded")


def pytest_collection_finish():
    gc.freeze()  # Keeps the collections below quick.


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Collects the Qt objects that a test leaves, on this thread.

    A later test's worker could otherwise do it, holding a lock of Qt's while it waits for the interpreter,
    which this thread holds while it waits for that lock.
    """
    result = yield
    if "qapp" in item.fixturenames:
        gc.collect()
        gc.freeze()  # What is left is mostly pytest's reports, which every later collection would walk again.
    return result


@pytest.fixture(scope="session", autouse=True)
def bytecode(tmp_path_factory):
    """Where no bytecode may be left beside the source, each child process would compile all of it again."""
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        os.environ["PYTHONPYCACHEPREFIX"] = str(tmp_path_factory.mktemp("bytecode"))


@pytest.fixture(autouse=True)
def folders(tmp_path, monkeypatch):
    """A scratch profile, which child processes inherit, so that no test reaches the real home folder."""
    home = tmp_path / "home"
    home.mkdir()
    for name in ("MINEHUNTER_HOME", "HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"):
        monkeypatch.delenv(name, raising=False)
    return Folders.under(home)


@pytest.fixture
def settings(qapp, folders):
    return Settings(folders.settings_file)


class Time:
    """A clock source that moves only when told to."""

    def __init__(self):
        self.seconds = 1000.0

    def __call__(self):
        return self.seconds

    def advance(self, seconds):
        self.seconds += seconds


@pytest.fixture
def time():
    return Time()


@pytest.fixture
def start(qtbot, folders, time):
    """Starts the whole game on the scratch profile, and returns a Player at its window."""
    players = []

    def start(level=None, **options):
        players.append(Player(qtbot, folders, time, level and parse_level(level), **options))
        return players[-1]

    yield start
    for player in players:
        player.quit()


@pytest.fixture
def player(start):
    return start()
