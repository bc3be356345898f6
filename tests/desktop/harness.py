"""A real X server and window manager, and the game as a child process played through xdotool.

Every wait is for a condition. The fixtures are in conftest.py, and what the game reports is in launcher.py.
"""

import json
import os
import select
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest

PROGRAMS = ("Xvfb", "openbox", "xdotool")
TIMEOUT = 30
LEFT, MIDDLE, RIGHT = 1, 2, 3
# For a desktop's environment: any two clicks at one place are a double-click, however busy the machine is.
SLOW_DOUBLE_CLICK = {"DOUBLE_CLICK_MS": "60000"}

_LAUNCHER = Path(__file__).with_name("launcher.py")
_ROOT = Path(__file__).parents[2]
_OTHER_PROGRAM = """
from PySide6.QtWidgets import QApplication, QWidget
application = QApplication()
window = QWidget(windowTitle="Another program")
window.setGeometry(10, 30, 80, 60)
window.show()
application.exec()
"""


def wait_for(read, condition=bool):
    """Read a value until it meets the condition, and return it."""
    deadline = time.monotonic() + TIMEOUT
    while not condition(value := read()):
        assert time.monotonic() < deadline, f"gave up waiting, at {value}"
        time.sleep(0.01)
    return value


def require(missing, on_any_system=False):
    """Skip for want of these, but fail in CI on Debian, where they are installed for it, or on any system."""
    if missing:
        is_promised = os.environ.get("CI") and (on_any_system or Path("/etc/debian_version").exists())
        (pytest.fail if is_promised else pytest.skip)(f"not installed: {', '.join(missing)}")


def not_on_path(*programs):
    return [program for program in programs if not shutil.which(program)]


def _read_line(process):
    assert select.select([process.stdout], [], [], TIMEOUT)[0], f"{process.args} does not answer"
    line = process.stdout.readline()
    assert line, f"{process.args} has ended"
    return line


class Desktop(ExitStack):
    """A display of its own. Leaving the `with` block ends every program that was started on it."""

    def __init__(self, folder):
        super().__init__()
        self._folder = folder
        self._logs = []
        # Nothing of the developer's own session may reach the programs.
        session = (
            "QT_",
            "XDG_",
            "WAYLAND_",
            "DBUS_",
            "DISPLAY",
            "XAUTHORITY",
            "SESSION_MANAGER",
            "LC_",
            "LANG",
        )
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith(session)}
        runtime = folder / "runtime"
        runtime.mkdir(mode=0o700)
        self.environment |= {"LC_ALL": "C.UTF-8", "XDG_RUNTIME_DIR": str(runtime), "PYTHONPATH": str(_ROOT)}
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"
        self.environment["MINEHUNTER_SILENT"] = "1"

    def open(self, size="1366x768", managed=True, monitors=()):
        """Each of the `monitors` is a name, a part of the display and an output, as xrandr takes them."""
        options = f"-displayfd 1 -screen 0 {size}x24 -nolisten tcp -noreset"
        server = self.start("Xvfb", *options.split(), stderr=subprocess.DEVNULL)
        self.environment["DISPLAY"] = f":{int(_read_line(server))}"
        for monitor in monitors:
            assert self.start("xrandr", "--setmonitor", *monitor.split()).wait(TIMEOUT) == 0
        if not managed:
            return
        # Openbox runs its start-up command once it is ready to manage windows.
        manager = self.start("openbox", "--sm-disable", "--startup", "echo ready", stderr=subprocess.DEVNULL)
        wait_for(lambda: _read_line(manager), lambda line: line == b"ready\n")

    def start(self, *command, **options):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
        process = self.enter_context(subprocess.Popen(command, env=self.environment, **pipes, **options))
        self.callback(_stop, process)
        return process

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(command, env=self.environment, text=True, timeout=TIMEOUT).strip()

    def start_game(self, *arguments, seed=1, under=(), kind=None):
        """Start the game with these command-line arguments, and wait until one of its windows is active.

        `under` is a command that sets the scene, and then becomes the game.
        """
        log = self._folder / f"stderr-{len(self._logs)}.txt"
        self._logs.append(log)
        with log.open("wb") as stderr:
            process = self.start(*under, sys.executable, _LAUNCHER, str(seed), *arguments, stderr=stderr)
        game = (kind or RunningGame)(self, process)
        game.wait_until(lambda state: state.active_title)
        game.wait_until_still()
        return game

    def open_other_window(self):
        """Another program's window, in the top left corner, which takes the focus."""
        self.start(sys.executable, "-c", _OTHER_PROGRAM)
        window = self.xdotool("search", "--sync", "--onlyvisible", "--name", "^Another program$")
        self.xdotool("windowactivate", "--sync", window)
        return window

    def complaints(self):
        """All that the games have written to stderr: Qt's warnings, and tracebacks."""
        return "".join(log.read_text(errors="replace") for log in self._logs)


def _stop(process):
    process.terminate()
    try:
        process.wait(5)
    except subprocess.TimeoutExpired:
        process.kill()


class RunningGame:
    """Squares are (row, column). `click` and `press` return once the game has handled the input."""

    def __init__(self, desktop, process):
        self.desktop = desktop
        self.process = process

    def state(self):
        self.process.stdin.write(b"\n")
        return SimpleNamespace(**json.loads(_read_line(self.process)))

    def wait_until(self, condition):
        return wait_for(self.state, condition)

    def wait_until_still(self):
        """Wait until the window manager has given the window the size that it asked for."""

        def is_settled(state):
            geometry = self.desktop.xdotool("getwindowgeometry", state.window)
            return "Geometry: {}x{}".format(*state.size) in geometry and self.state().centres == state.centres

        self.wait_until(is_settled)

    def point_at(self, square):
        x, y = self.state().centres[square[0]][square[1]]
        self.desktop.xdotool("mousemove", x, y)

    def click(self, square, button=LEFT):
        self.point_at(square)
        return self._click(button)

    def button(self, caption):
        """Where on the screen it is. Qt calls a dialog active before the window manager has placed it."""

        def is_placed(state):
            has_focus = self.desktop.xdotool("getwindowfocus", "-f").strip() == str(state.active_window)
            return caption in state.buttons and has_focus and self.state().buttons == state.buttons

        return self.wait_until(is_placed).buttons[caption]

    def click_button(self, caption):
        self.desktop.xdotool("mousemove", *self.button(caption))
        return self._click(LEFT)

    def _click(self, button):
        before = self.state().clicks
        self.desktop.xdotool("click", "--delay", 0, button)
        return self.wait_until(lambda state: state.clicks > before)

    def menu_item(self, words):
        """Where on the screen an item of the open menu is, by its first words."""

        def find():
            return next((at for text, at in self.state().items.items() if text.startswith(words)), None)

        return wait_for(find)

    def double_click(self, place, button=LEFT, clicks=2):
        """On something that the first click closes. Start the game with `SLOW_DOUBLE_CLICK`."""
        self.desktop.xdotool("mousemove", *place, "click", "--delay", 0, button)
        state = self.wait_until(lambda state: state.has_focus and not state.menu)
        for _ in range(clicks - 1):
            state = self._click(button)
        return state

    def hold(self, key):
        """Until the X server has repeated it a few times."""
        before = self.state().releases
        self.desktop.xdotool("keydown", key)
        self.wait_until(lambda state: state.releases >= before + 3)
        self.desktop.xdotool("keyup", key)
        return self.press("F9")  # It does nothing, but comes after the last repeat.

    def press(self, *keys):
        """Keys by their X names, such as "space", "F2" or "ctrl+n"."""
        before = self.state().keys
        self.desktop.xdotool("key", "--delay", 0, *keys)
        return self.wait_until(lambda state: state.keys >= before + len(keys))

    def type(self, text):
        self.desktop.xdotool("type", "--", text)

    def quit(self):
        """Quit as a player would, and return the exit code."""
        self.desktop.xdotool("key", "ctrl+q")
        return self.process.wait(TIMEOUT)
