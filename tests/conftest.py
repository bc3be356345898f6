import os

import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings
from PySide6.QtCore import QLocale

from minehunter_qt.model.settings import Settings
from minehunter_qt.storage.paths import Folders

os.environ["QT_QPA_PLATFORM"] = "offscreen"
QLocale.setDefault(QLocale("en_US"))

hypothesis_settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
hypothesis_settings.load_profile("seeded")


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
