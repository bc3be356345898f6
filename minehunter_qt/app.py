"""The list of features."""

from __future__ import annotations

from collections.abc import Iterable
from importlib import import_module

from minehunter_qt.storage.paths import Folders
from minehunter_qt.window.context import Context
from minehunter_qt.window.main_window import MainWindow

# Each is a folder of `features`, with an `install(context)`. Menu items and panels come in this order.
FEATURES = [
    "flag_mode",
    "sound",
    "hints",
    "tips",
    "speed_figures",
    "replay",
    "learn",
    "daily",
    "screenshot",
    "study",
    "challenge",
    "progress",
    "coach",
    "best_times",
    "statistics",
    "files",
    "backup",
    "themes",
    "preferences",
    "help",
    "screen_reader",
    "keys",  # Last, since it needs every command.
]


def assemble(folders: Folders, window: MainWindow, features: Iterable[str] = FEATURES) -> Context:
    """Bring the window to life. `Context.start` then shows it."""
    context = Context(folders, window)
    for name in features:
        import_module(f"minehunter_qt.features.{name}").install(context)
    window.finish()
    return context
