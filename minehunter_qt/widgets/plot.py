"""The card that a plot is drawn on. Plots are painted by hand, since Qt Charts is under the GPL only."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QSpacerItem

from minehunter_qt.core.text import calendar_day
from minehunter_qt.widgets.card import Card
from minehunter_qt.widgets.labels import as_heading, as_leading, quiet_label
from minehunter_qt.widgets.theme import mix

Draw = Callable[[QPainter, QRectF], None]  # It is given the room for the scale.
# An axis runs from left to right in every language.
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute


class Plot(Card):
    """A title and a legend, above a scale."""

    def __init__(self, title: str) -> None:
        self.legend = as_leading(quiet_label())
        super().__init__(as_heading(QLabel(title)), self.legend)
        self.setAccessibleName(title)
        self._draw: Draw | None = None
        line, grows = self.fontMetrics().height(), QSizePolicy.Policy.MinimumExpanding
        self._room = QSpacerItem(13 * line, 6 * line, grows, grows)
        self.rows.setSpacing(0)
        self.rows.addSpacerItem(self._room)

    def show_plot(self, legend: str, description: str = "", draw: Draw | None = None) -> None:
        """Show a plot, with a description of it for a screen reader. An empty plot has only a legend."""
        self.legend.setText(legend)
        self.setAccessibleDescription(description or legend)
        self._draw = draw
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._draw:
            line = self.fontMetrics().height()
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._draw(painter, QRectF(self._room.geometry()).adjusted(0, line, 0, -1.2 * line))

    def _draw_scale(self, painter: QPainter, room: QRectF, labels: list[str]) -> QRectF:
        """Rule `room` evenly from the bottom up, and return what the labels leave of it."""
        line, palette = self.fontMetrics().height(), self.palette()
        width = max(map(self.fontMetrics().horizontalAdvance, labels)) + 1
        area = room.adjusted(width + line / 2, 0, 0, 0)
        for index, label in enumerate(labels):
            y = round(area.bottom() - area.height() * index / (len(labels) - 1)) + 0.5
            painter.setPen(mix(palette.base().color(), palette.text().color(), 0.12 if index else 0.45))
            painter.drawLine(QLineF(area.left(), y, area.right(), y))
            painter.setPen(palette.placeholderText().color())
            painter.drawText(QRectF(room.left(), y - line / 2, width, line), RIGHT, label)
        return area

    def _draw_dates(self, painter: QPainter, area: QRectF, *ends: datetime) -> None:
        first, last = (calendar_day(moment.astimezone().date()) for moment in ends)
        if first == last:
            painter.drawText(self._under(area), Qt.AlignmentFlag.AlignCenter, first)
        else:
            painter.drawText(self._under(area), LEFT, first)
            painter.drawText(self._under(area), RIGHT, last)

    def _most_steps(self, room: QRectF) -> int:
        return max(2, min(5, int(room.height() / self.fontMetrics().height() / 1.5)))

    def _under(self, area: QRectF) -> QRectF:
        line = self.fontMetrics().height()
        return QRectF(area.left(), area.bottom() + 0.3 * line, area.width(), line)
