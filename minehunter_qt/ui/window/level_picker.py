"""The button that names the level."""

from __future__ import annotations

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QPainter

from minehunter_qt.engine.game import Origin
from minehunter_qt.engine.levels import FIXED_LEVELS
from minehunter_qt.model.stage import Stage
from minehunter_qt.ui.board.tiles import draw_symbol
from minehunter_qt.ui.text import level_name, say
from minehunter_qt.ui.theme_switch import ThemeSwitch
from minehunter_qt.ui.window.actions import Actions
from minehunter_qt.ui.window.flat_button import FlatButton


class LevelPicker(FlatButton):
    """Shows the level that New deals. Its `LevelList` is added after the first frame."""

    def __init__(self, commands: Actions, themes: ThemeSwitch) -> None:
        super().__init__(QAction(commands), themes, [level_name(level) for level in FIXED_LEVELS])
        self.setAccessibleDescription(self.tr("Level"))

    def follow(self, stage: Stage) -> None:
        """Over a board that is not of the chosen level, that level's name would mislead."""
        if name := stage.shown.name:
            self.action.setText(say(name))
        elif stage.shown.game.header.day:
            self.action.setText(self.tr("Daily"))
        elif stage.shown.game.header.origin is Origin.IMPORTED:
            self.action.setText(level_name(stage.shown.position.level))
        else:
            self.action.setText(level_name(stage.model.chosen_level))

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(self.fontMetrics().height() * 5 // 4, 0)

    def _draw_face(self, painter: QPainter, ink: str) -> None:
        unit = self.height() // 5
        left = unit if self.isRightToLeft() else self.width() - 5 * unit
        draw_symbol(painter, "down", QRectF(left, (self.height() - 4 * unit) // 2, 4 * unit, 4 * unit), ink)
        side = Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(self.rect().adjusted(2 * unit, 0, -2 * unit, 0), side, self.text())
