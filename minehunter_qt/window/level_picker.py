"""The button that names the level."""

from __future__ import annotations

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QPainter

from minehunter_qt.core.text import level_name
from minehunter_qt.engine.levels import FIXED_LEVELS
from minehunter_qt.widgets.button import ActionButton, draw_choice


class LevelPicker(ActionButton):
    """Shows the level that New deals. Its `LevelList` is added after the first frame."""

    def __init__(self) -> None:
        super().__init__(QAction(), [level_name(level) for level in FIXED_LEVELS])
        self.setAccessibleDescription(self.tr("Level"))

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(self.fontMetrics().height() * 5 // 4, 0)

    def _draw_face(self, painter: QPainter) -> None:
        draw_choice(painter, self, self.text())
