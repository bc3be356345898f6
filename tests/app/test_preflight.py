import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from minehunter_qt import preflight

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the checks are for Linux")


@pytest.fixture(autouse=True)
def no_session(monkeypatch):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_SESSION_TYPE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def without(monkeypatch):
    """Pretend that the loader finds everything but the libraries and Qt plugins named."""

    def hide(*names):
        monkeypatch.setattr(preflight, "_loads", lambda library: not Path(library).name.startswith(names))

    hide()
    return hide


@pytest.fixture
def any_display_answers(monkeypatch):
    monkeypatch.setattr(preflight, "_display_answers", lambda platform: True)


def test_missing_libraries_are_named_with_their_packages(without):
    without("libxcb-cursor.so", "libxkbcommon-x11.so", "libqxcb")
    problem = preflight.display_problem()
    assert "libxcb-cursor.so.0, libxkbcommon-x11.so.0" in problem
    assert problem.endswith("apt install libxcb-cursor0 libxkbcommon-x11-0")


def test_a_build_that_brings_its_own_libraries_may_start(without, any_display_answers):
    without("libxcb-cursor.so")
    assert preflight.display_problem() is None


def test_offscreen_needs_no_display_and_no_xcb_helper_but_does_need_egl(without, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen:configfile=screens.json")
    without("libxcb", "libqxcb")
    assert preflight.display_problem() is None
    without("libEGL.so", "libq")
    assert preflight.display_problem().endswith("apt install libegl1")


@pytest.mark.parametrize("absent", [("libxcb", "libqxcb"), ("libwayland", "libqwayland")])
def test_a_wayland_session_needs_only_one_of_its_two_ways(without, any_display_answers, monkeypatch, absent):
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    without(*absent)
    assert preflight.display_problem() is None


def test_a_fallback_platform_counts(without, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb;offscreen")
    assert preflight.display_problem() is None


def test_a_missing_display_is_explained(without):
    assert "DISPLAY is not set" in preflight.display_problem()


def test_a_display_that_cannot_be_reached_is_named(without, monkeypatch):
    monkeypatch.setenv("DISPLAY", "no display at all")
    assert "DISPLAY=no display at all" in preflight.display_problem()


def test_a_wayland_display_must_be_listening(monkeypatch):
    if preflight.missing_libraries("wayland"):
        pytest.skip("Wayland's libraries are not installed")
    monkeypatch.setenv("QT_QPA_PLATFORM", "wayland-egl")
    # Not tmp_path, which can be too long for a socket's name.
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as compositor:
        monkeypatch.setenv("XDG_RUNTIME_DIR", folder)
        monkeypatch.setenv("WAYLAND_DISPLAY", "compositor")
        assert "WAYLAND_DISPLAY=compositor" in preflight.display_problem()
        compositor.bind(f"{folder}/compositor")
        compositor.listen()
        assert preflight.display_problem() is None


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_other_systems_are_not_checked(monkeypatch, system):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        assert preflight.display_problem() is None


def test_the_game_explains_itself_instead_of_aborting():
    result = subprocess.run(
        [sys.executable, "-m", "minehunter_qt"],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert result.returncode > 0
    assert preflight.display_problem() in result.stderr
    assert "Traceback" not in result.stderr
