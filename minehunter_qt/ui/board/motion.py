"""Brief motion over a board that already shows the move's result."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from minehunter_qt.model.settings import Settings


def wants_motion(settings: Settings) -> bool:
    """The player's choice, or until they make one the system's, which Qt tells from 6.12 on."""
    if (choice := settings.motion) is not None:
        return choice
    if not hasattr(Qt, "MotionPreference"):
        return True
    system = QGuiApplication.styleHints().accessibility().motionPreference()
    return system is not Qt.MotionPreference.ReducedMotion
