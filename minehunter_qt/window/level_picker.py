"""The button that names the level."""

from __future__ import annotations

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QPainter

from minehunter_qt.core.text import level_name
from minehunter_qt.engine.levels import FIXED_LEVELS
from minehunter_qt.widgets.button import ActionButton
from minehunter_qt.widgets.symbols import draw_symbol
from minehunter_qt.widgets.theme_switch import ThemeSwitch


class LevelPicker(ActionButton):
    """Shows the level that New deals. Its `LevelList` is added after the first frame."""

    def __init__(self, themes: ThemeSwitch) -> None:
        super().__init__(QAction(), themes, [level_name(level) for level in FIXED_LEVELS])
        self.setAccessibleDescription(self.tr("Level"))

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(self.fontMetrics().height() * 5 // 4, 0)

    def _draw_face(self, painter: QPainter, ink: str) -> None:
        unit = self.height() // 5
        left = unit if self.isRightToLeft() else self.width() - 5 * unit
        draw_symbol(painter, "down", QRectF(left, (self.height() - 4 * unit) // 2, 4 * unit, 4 * unit), ink)
        side = Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(self.rect().adjusted(2 * unit, 0, -2 * unit, 0), side, self.text())
