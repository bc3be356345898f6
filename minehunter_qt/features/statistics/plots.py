"""The two plots of Statistics."""

from __future__ import annotations

from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from minehunter_qt.core.text import number, spoken_time, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.features.statistics.plot_data import PlotData
from minehunter_qt.widgets.plot import Plot
from minehunter_qt.widgets.scales import axis_time, round_step, time_marks, time_step

_NO_WINS = Message("Plot", "No wins yet")


class ProgressPlot(Plot):
    """A dot for each winning time, in the order played, above a line for the best so far."""

    def __init__(self) -> None:
        super().__init__(translate(Message("Plot", "Win by win")))

    def show_data(self, data: PlotData | None) -> None:
        if data is None:
            self.show_plot(translate(_NO_WINS))
            return
        text = Message("Plot", "The times of %n win(s), from {first} to {last}. Best: {best}.", "", data.wins)
        first, last, best = map(spoken_time, (data.times[0], data.times[-1], data.records[-1]))
        description = translate(text.format(first=first, last=last, best=best))
        legend = Message("Plot", "Dots: wins. Line: best so far")
        if data.wins > len(data.times):
            legend = Message("Plot", "Dots: typical times. Line: best so far")
        self.show_plot(translate(legend), description, partial(self._draw_wins, data))

    def _draw_wins(self, data: PlotData, painter: QPainter, room: QRectF) -> None:
        line, palette = self.fontMetrics().height(), self.palette()
        slowest = min(max(data.times), data.ceiling)
        marks = time_marks(data.records[-1], slowest, self._most_steps(room))
        low, high = marks[0], marks[-1]
        area = self._draw_scale(painter, room, [axis_time(at, marks.step) for at in marks])
        self._draw_dates(painter, area, data.first_date, data.last_date)

        def point(index: int, time: float) -> QPointF:
            x = area.left() + area.width() * (index + 0.5) / len(data.times)
            return QPointF(x, area.bottom() - area.height() * (min(time, high) - low) / (high - low))

        best = QPainterPath(point(0, data.records[0]))
        for index, record in enumerate(data.records):
            best.lineTo(point(index, record).x(), best.currentPosition().y())
            best.lineTo(point(index, record))
        best.lineTo(area.right(), best.currentPosition().y())
        painter.strokePath(best, QPen(palette.text(), line / 9))
        radius = line / (5.5 if len(data.times) < 40 else 9)
        painter.setPen(QPen(palette.accent(), 1))
        for index, time in enumerate(data.times):
            painter.setBrush(palette.base() if time > high else palette.accent())  # off the scale
            painter.drawEllipse(point(index, time), radius, radius)


class Histogram(Plot):
    """How many wins fall in each range of times."""

    def __init__(self) -> None:
        super().__init__(translate(Message("Plot", "Winning times")))

    def show_data(self, data: PlotData | None) -> None:
        if data is None:
            self.show_plot(translate(_NO_WINS))
            return
        parts = []
        for index, wins in enumerate(data.bars):
            start = data.bar_start + index * data.bar_width
            text = Message("Plot", "{start} to {end}: %n win(s).", "", wins)
            if data.last_bar_is_open and index == len(data.bars) - 1:
                text = Message("Plot", "{start} or more: %n win(s).", "", wins)
            if wins:
                end = spoken_time(start + data.bar_width)
                parts.append(translate(text.format(start=spoken_time(start), end=end)))
        legend = Message("Plot", "Bars: wins")
        if data.last_bar_is_open:
            legend = Message("Plot", "Bars: wins. Hollow: all slower")
        self.show_plot(translate(legend), " ".join(parts), partial(self._draw_wins, data))

    def _draw_wins(self, data: PlotData, painter: QPainter, room: QRectF) -> None:
        metrics, palette = self.fontMetrics(), self.palette()
        step = round_step(max(data.bars), self._most_steps(room))
        high = ceil(max(data.bars) / step) * step
        area = self._draw_scale(painter, room, [number(wins) for wins in range(0, high + 1, step)])
        slots = max(len(data.bars), 6)  # A lone bar would fill the plot.
        width = area.width() / slots
        edges = [data.bar_start + index * data.bar_width for index in range(slots)]
        label_width = metrics.horizontalAdvance(axis_time(edges[-1], data.bar_width))
        apart = time_step(data.bar_width * ceil((label_width + metrics.height()) / width), 1)
        for index, edge in enumerate(edges):
            place = self._under(area)
            place.setLeft(area.left() + index * width - label_width)
            place.setWidth(2 * label_width)
            if edge % apart == 0 and place.center().x() + label_width / 2 < self.width():
                painter.drawText(place, Qt.AlignmentFlag.AlignCenter, axis_time(edge, apart))

        painter.setPen(QPen(palette.accent(), 1))
        for index, wins in enumerate(data.bars):
            if wins:
                is_open = data.last_bar_is_open and index == len(data.bars) - 1
                painter.setBrush(palette.base() if is_open else palette.accent())
                height = max(area.height() * wins / high, 1)
                bar = QRectF(area.left() + index * width, area.bottom() - height, width, height)
                painter.drawRoundedRect(bar.adjusted(1.5, 0, -1.5, 0), 1.5, 1.5)
