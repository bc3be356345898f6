"""Input through the X server's XTest extension, as xdotool sends it but without a process for each event."""

import subprocess
from ctypes import CDLL, byref, c_int, c_ulong, c_void_p

_NOW = c_ulong(0)
_KEY_NAMES = {"ctrl": "Control_L", "shift": "Shift_L", "alt": "Alt_L", "super": "Super_L", ".": "period"}


class Hands:
    """Buttons are numbers and keys are X's names. Each motion, press and release counts as one event."""

    def __init__(self, tally):
        self._tally = tally
        self._x, self._test = CDLL("libX11.so.6"), CDLL("libXtst.so.6")
        self._x.XOpenDisplay.restype, self._x.XStringToKeysym.restype = c_void_p, c_ulong
        self._display = c_void_p(self._x.XOpenDisplay(None))
        self.held = []

    def move(self, point):
        self._test.XTestFakeMotionEvent(self._display, -1, point.x(), point.y(), _NOW)
        self._sent("motions")

    def down(self, control):
        if control not in self.held:
            self.held.append(control)
            self._send(control, True)

    def up(self, control):
        if control in self.held:
            self.held.remove(control)
            self._send(control, False)

    def tap(self, *controls):
        for control in controls:
            self.down(control)
        for control in reversed(controls):
            self.up(control)

    def let_go(self):
        for control in self.held[::-1]:
            self.up(control)

    def focused_window(self):
        """The id of the window that the X server sends keys to, which a menu's grab does not change."""
        window = c_ulong()
        self._x.XGetInputFocus(self._display, byref(window), byref(c_int()))
        return window.value

    def manage(self, *arguments):
        """Ask the window manager, through xdotool."""
        subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, timeout=60, check=False)
        self._sent(arguments[0])

    def _send(self, control, is_press):
        if isinstance(control, int):
            self._test.XTestFakeButtonEvent(self._display, control, is_press, _NOW)
            self._sent("buttons")
        else:
            symbol = self._x.XStringToKeysym(_KEY_NAMES.get(control, control).encode())
            code = self._x.XKeysymToKeycode(self._display, c_ulong(symbol)) & 0xFF
            self._test.XTestFakeKeyEvent(self._display, code, is_press, _NOW)
            self._sent("keys")

    def _sent(self, kind):
        self._x.XSync(self._display, False)
        self._tally.update(["events", f"events: {kind}"])
