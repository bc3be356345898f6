"""What Best Times shows for a level that has no times."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from minehunter_qt.widgets.card import Card, quiet_colour
from minehunter_qt.widgets.labels import plain_label
from minehunter_qt.widgets.symbols import draw_symbol


class NoTimes(Card):
    """A flag, over a line that says how to get a time."""

    def __init__(self) -> None:
        super().__init__()
        line = self.fontMetrics().height()
        self._flag_side = 4 * line
        self.rows.setContentsMargins(line, line + self._flag_side, line, 3 * line // 2)
        self.words = plain_label()
        self.words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.rows.addWidget(self.words)

    def explain(self, *, is_certain: bool) -> None:
        """Until the score file has been read, it may hold times after all."""
        self.words.setText(
            self.tr("Win a game to set the first time.") if is_certain else self.tr("No times to show.")
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        palette, side = self.palette(), self._flag_side
        box = QRectF((self.width() - side) / 2, self.words.y() - side, side, side)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_symbol(painter, "flag", box, quiet_colour(palette).name(), palette.accent().color().name())
