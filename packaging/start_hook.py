"""Runs first in the frozen game, where PyInstaller's own hooks import PySide before the game starts."""

import builtins
import gc
import importlib

gc.disable()  # Until the launch is over, as in the game's own entry.
importlib.import_module("PySide6")
# PySide watches every import for `from __feature__ import ...`, which the game does not use.
builtins.__import__ = vars(builtins)["__orig_import__"]
