"""The button that names the level."""

from __future__ import annotations

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QPainter

from minehunter_qt.core.text import level_name
from minehunter_qt.engine.levels import FIXED_LEVELS
from minehunter_qt.widgets.button import ActionButton, button_width, draw_choice
from minehunter_qt.widgets.labels import scaled

_LEAST_EMS = 4  # In Chinese the levels have two letters, and other names up to four.


class LevelPicker(ActionButton):
    """Shows the level that New deals. Its `LevelList` is added after the first frame."""

    def __init__(self) -> None:
        super().__init__(QAction(), [level_name(level) for level in FIXED_LEVELS])
        self.setAccessibleDescription(self.tr("Level"))

    def sizeHint(self) -> QSize:
        """Wide enough for the levels. Another name must not move the buttons, so it gets smaller letters."""
        metrics = self.fontMetrics()
        width = max(button_width(metrics, name) for name in self._captions)
        width = max(width, button_width(metrics, "") + _LEAST_EMS * self.fontInfo().pixelSize())
        return QSize(width + metrics.height() * 5 // 4, super().sizeHint().height())

    @property
    def text_scale(self) -> float:
        """How much smaller the letters must be, to fit beside the margin and the arrow."""
        room = max(self.width() - self.height() * 7 // 5, 1)
        return min(room / max(self.fontMetrics().horizontalAdvance(self.text()), 1), 1)

    def _draw_face(self, painter: QPainter) -> None:
        painter.setFont(scaled(self.font(), self.text_scale))
        draw_choice(painter, self, self.text())
