import os
import shutil
import sys

import pytest

from tests.desktop.harness import PROGRAMS, Desktop


@pytest.fixture
def x11():
    if sys.platform != "linux":
        pytest.skip("the desktop tests need X11")
    if missing := [name for name in PROGRAMS if not shutil.which(name)]:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"not installed: {', '.join(missing)}")


@pytest.fixture
def desktop(x11, tmp_path, folders):
    """A desktop of the test's own. Anything that a game on it writes to stderr fails the test."""
    with Desktop(tmp_path) as desktop:
        desktop.open()
        yield desktop
    assert desktop.complaints() == ""
