"""Finds out, before Qt is loaded, whether it can open a window: where it cannot, Qt aborts the process.

This runs at every launch, so it imports little and loads only libraries that Qt is about to load anyway.
`packaging/bootstrap.py` uses it before anything is installed, so it needs only the standard library.
"""

from __future__ import annotations

import os
import sys

# What Qt takes from a Linux system, and the Debian package that holds each library.
_ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_BY_PLATFORM = {
    "xcb": {
        "libX11-xcb.so.1": "libx11-xcb1",
        "libxcb.so.1": "libxcb1",
        "libxcb-cursor.so.0": "libxcb-cursor0",
        "libxcb-icccm.so.4": "libxcb-icccm4",
        "libxcb-image.so.0": "libxcb-image0",
        "libxcb-keysyms.so.1": "libxcb-keysyms1",
        "libxcb-randr.so.0": "libxcb-randr0",
        "libxcb-render.so.0": "libxcb-render0",
        "libxcb-render-util.so.0": "libxcb-render-util0",
        "libxcb-shape.so.0": "libxcb-shape0",
        "libxcb-shm.so.0": "libxcb-shm0",
        "libxcb-sync.so.1": "libxcb-sync1",
        "libxcb-util.so.1": "libxcb-util1",
        "libxcb-xfixes.so.0": "libxcb-xfixes0",
        "libxcb-xkb.so.1": "libxcb-xkb1",
        "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    },
    "wayland": {
        "libwayland-client.so.0": "libwayland-client0",
        "libwayland-cursor.so.0": "libwayland-cursor0",
    },
}


def display_problem() -> str | None:
    """Why no window can open, for a terminal, or None if Qt may go ahead."""
    if sys.platform != "linux":
        return None
    lacking: dict[str, str] = {}
    platforms = qt_platforms()
    for platform in platforms:
        missing = missing_libraries(platform)
        if missing and _plugin_is_broken(platform):
            lacking = lacking or missing
        elif _display_answers(platform):
            return None
    if lacking:
        return (
            f"Qt needs system libraries that are not installed: {', '.join(lacking)}\n"
            f"On Debian or Ubuntu, run: sudo apt install {' '.join(lacking.values())}"
        )
    variables = ["DISPLAY" if platform == "xcb" else "WAYLAND_DISPLAY" for platform in platforms]
    tried = [f"{name}={os.environ[name]}" for name in variables if os.environ.get(name)]
    if tried:
        cause = f"Cannot connect to the display ({', '.join(tried)})."
    else:
        cause = f"There is no display: {' or '.join(variables)} is not set."
    return f"{cause} Start the game from a desktop session, or through ssh -X."


def qt_platforms() -> list[str]:
    """The platform plugins that Qt will try on Linux, in its order."""
    entries = os.environ.get("QT_QPA_PLATFORM", "").lower().split(";")
    if names := [entry.partition(":")[0] for entry in entries if entry]:
        return ["wayland" if name.startswith("wayland") else name for name in names]
    if "WAYLAND_DISPLAY" in os.environ or os.environ.get("XDG_SESSION_TYPE") == "wayland":
        return ["wayland", "xcb"]
    return ["xcb"]


def missing_libraries(platform: str) -> dict[str, str]:
    """The libraries that a platform plugin needs and the loader cannot find, each with its Debian package."""
    needed = _ALWAYS | _BY_PLATFORM.get(platform, {})
    return {library: package for library, package in needed.items() if not _loads(library)}


def _loads(library: str) -> bool:
    import ctypes

    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _plugin_is_broken(platform: str) -> bool:
    """Whether a library is missing for Qt too. A frozen build or a distribution's Qt may have its own."""
    from importlib.util import find_spec
    from pathlib import Path

    spec = find_spec("PySide6")
    folders = (spec and spec.submodule_search_locations) or []
    pattern = f"Qt/plugins/platforms/libq{platform}*.so"
    return any(not _loads(str(plugin)) for folder in folders for plugin in Path(folder).glob(pattern))


def _display_answers(platform: str) -> bool:
    import ctypes

    try:
        if platform == "xcb":
            xcb = ctypes.CDLL("libxcb.so.1")
            xcb.xcb_connect.restype = ctypes.c_void_p
            # Left open: an X server resets when its last client leaves, and would then turn Qt away.
            connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
            return not xcb.xcb_connection_has_error(connection)
        # An inherited WAYLAND_SOCKET serves one connection only, which must be Qt's.
        if platform == "wayland" and "WAYLAND_SOCKET" not in os.environ:
            wayland = ctypes.CDLL("libwayland-client.so.0")
            wayland.wl_display_connect.restype = ctypes.c_void_p
            display = wayland.wl_display_connect(None)
            if not display:
                return False
            wayland.wl_display_disconnect(ctypes.c_void_p(display))
    except OSError:
        pass  # Only Qt can find the library, so only Qt can tell.
    return True
