"""Sway, in a window that fills an X display with no window manager, so that xdotool can play in it."""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.desktop.harness import RunningGame, wait_for

PROGRAMS = ("sway", "swaymsg")
WIDTH, HEIGHT = 1366, 768
_NOBODY = 65534


class Sway:
    def __init__(self, desktop, tiling=False):
        self._desktop, environment = desktop, desktop.environment
        # Sway refuses to run as root, and another account cannot reach pytest's folders.
        account = _NOBODY if os.geteuid() == 0 else None
        runtime = Path(tempfile.mkdtemp())
        desktop.callback(shutil.rmtree, runtime)
        lines = [f"output X11-1 resolution {WIDTH}x{HEIGHT}", "xwayland disable", "swaybg_command -"]
        if not tiling:
            lines.append('for_window [app_id=".*"] floating enable')
        (runtime / "config").write_text("\n".join(lines) + "\n")
        if account:
            os.chown(runtime, account, account)
        environment |= {"XDG_RUNTIME_DIR": str(runtime), "WLR_BACKENDS": "x11", "WLR_RENDERER": "pixman"}
        desktop.start(
            "sway", "-c", runtime / "config", user=account, group=account, stderr=subprocess.DEVNULL
        )
        self._socket = wait_for(lambda: next(runtime.glob("sway-ipc.*"), None))
        self.command("nop")
        desktop.xdotool("mousemove", 1, 1)  # With no window manager, keys go to the window under the pointer.
        environment |= {"WAYLAND_DISPLAY": "wayland-1", "QT_QPA_PLATFORM": "wayland"}

    def command(self, *words):
        return json.loads(subprocess.check_output(["swaymsg", "-r", "-s", self._socket, *words]))

    def place(self, title="Mine Hunter –"):
        """The left, top, width and height of the inside of one of the game's windows, or None."""
        nodes = [self.command("-t", "get_tree")]
        for node in nodes:
            nodes += node["nodes"] + node["floating_nodes"]
            # A new window is listed before it is framed, at a place that is out by the title bar's height.
            if node.get("app_id") and node["name"].startswith(title) and node["border"] != "none":
                outer, inner = node["rect"], node["window_rect"]
                return outer["x"] + inner["x"], outer["y"] + inner["y"], inner["width"], inner["height"]
        return None

    def start_game(self, *arguments):
        return self._desktop.start_game(*arguments, kind=lambda *started: _GameUnderSway(self, *started))


class _GameUnderSway(RunningGame):
    def __init__(self, sway, desktop, process):
        super().__init__(desktop, process)
        self._sway = sway

    def wait_until_still(self):
        self.wait_until(
            lambda state: state.active_title and (self._sway.place() or [])[2:] == tuple(state.size)
        )

    def point_at(self, square):
        """A Wayland window does not know its own place."""
        state, (left, top, *_) = self.state(), self._sway.place()
        x, y = state.centres[square[0]][square[1]]
        self.desktop.xdotool("mousemove", left + x - state.inside[0], top + y - state.inside[1])
