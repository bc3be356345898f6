"""The two plots of Statistics. They are painted by hand, since Qt Charts is under the GPL only."""

from __future__ import annotations

from math import ceil

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen

from minehunter_qt.core.text import clock_time, day, number, spoken_time, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.features.statistics.cards import ThemedCard
from minehunter_qt.features.statistics.plot_data import PlotData, round_step, shown_span, time_step
from minehunter_qt.widgets.theme import Theme, mix

_Align = Qt.AlignmentFlag
# An axis runs from left to right in every language.
_LEFT = _Align.AlignLeft | _Align.AlignAbsolute
_RIGHT = _Align.AlignRight | _Align.AlignAbsolute


def _axis_time(time_ms: int, step: int) -> str:
    return clock_time(time_ms, 1 if step % 1000 else 0)


class Plot(ThemedCard):
    """A titled card with a scale up its side. Its accessible description says what it shows."""

    def __init__(self, title: str, theme: Theme) -> None:
        super().__init__(theme)
        self.setAccessibleName(title)
        self._data: PlotData | None = None

    def show_data(self, data: PlotData | None) -> None:
        self._data = data
        self.setAccessibleDescription(
            self._describe(data) if data else translate(Message("Plot", "No wins yet"))
        )
        self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        texts = [self.accessibleName(), self._legend(self._data) if self._data else ""]
        width = max(map(metrics.horizontalAdvance, texts)) + 3 * metrics.height()
        return QSize(max(width, 14 * metrics.height()), 9 * metrics.height())

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        line = self.fontMetrics().height()
        inside = QRectF(self.rect()).adjusted(0.8 * line, 0.6 * line, -0.8 * line, -0.5 * line)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setLayoutDirection(self.layoutDirection())
            bold = self.font()
            bold.setBold(True)
            painter.setFont(bold)
            painter.setPen(QColor(self.theme.text))
            title = painter.drawText(inside, _Align.AlignLeading, self.accessibleName())
            painter.setFont(self.font())
            painter.setPen(QColor(self.theme.quiet_text))
            if self._data is None:
                painter.drawText(inside, _Align.AlignCenter, self.accessibleDescription())
                return
            legend = self._legend(self._data)
            if title.width() + line + self.fontMetrics().horizontalAdvance(legend) > inside.width():
                inside.setTop(inside.top() + line)
            painter.drawText(inside, _Align.AlignTrailing | Qt.TextFlag.TextDontClip, legend)
            self._draw(painter, inside.adjusted(0, 2 * line, 0, -1.3 * line), self._data)

    def _draw_scale(self, painter: QPainter, room: QRectF, labels: list[str]) -> QRectF:
        """Rule `room` evenly from the bottom up, and return what the labels leave of it."""
        line = self.fontMetrics().height()
        width = max(map(self.fontMetrics().horizontalAdvance, labels)) + 1
        area = room.adjusted(width + line / 2, 0, 0, 0)
        for index, label in enumerate(labels):
            y = round(area.bottom() - area.height() * index / (len(labels) - 1)) + 0.5
            painter.setPen(mix(self.theme.open, self.theme.text, 0.12 if index else 0.45))
            painter.drawLine(QLineF(area.left(), y, area.right(), y))
            painter.setPen(QColor(self.theme.quiet_text))
            painter.drawText(QRectF(room.left(), y - line / 2, width, line), _RIGHT, label)
        return area

    def _most_steps(self, room: QRectF) -> int:
        return max(2, min(5, int(room.height() / self.fontMetrics().height() / 1.5)))

    def _under(self, area: QRectF) -> QRectF:
        line = self.fontMetrics().height()
        return QRectF(area.left(), area.bottom() + 0.3 * line, area.width(), line)

    def _describe(self, data: PlotData) -> str:
        raise NotImplementedError

    def _legend(self, data: PlotData) -> str:
        raise NotImplementedError

    def _draw(self, painter: QPainter, room: QRectF, data: PlotData) -> None:
        raise NotImplementedError


class ProgressPlot(Plot):
    """A dot for each winning time, in the order played, above a line for the best so far."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(translate(Message("Plot", "Progress")), theme)

    def _describe(self, data: PlotData) -> str:
        text = Message("Plot", "The times of %n win(s), from {first} to {last}. Best: {best}.", "", data.wins)
        first, last, best = map(spoken_time, (data.times[0], data.times[-1], data.records[-1]))
        return translate(text.format(first=first, last=last, best=best))

    def _legend(self, data: PlotData) -> str:
        if data.wins > len(data.times):
            return translate(Message("Plot", "Dots: typical times. Line: best so far"))
        return translate(Message("Plot", "Dots: wins. Line: best so far"))

    def _draw(self, painter: QPainter, room: QRectF, data: PlotData) -> None:
        line = self.fontMetrics().height()
        slowest = min(max(data.times), data.ceiling)
        step = time_step(shown_span(data.records[-1], slowest), self._most_steps(room))
        low = data.records[-1] // step * step
        high = max(ceil(slowest / step) * step, low + step)
        area = self._draw_scale(painter, room, [_axis_time(t, step) for t in range(low, high + 1, step)])
        dates = [day(data.first_date), day(data.last_date)]
        if dates[0] == dates[1]:
            painter.drawText(self._under(area), _Align.AlignCenter, dates[0])
        else:
            painter.drawText(self._under(area), _LEFT, dates[0])
            painter.drawText(self._under(area), _RIGHT, dates[1])

        def point(index: int, time: float) -> QPointF:
            x = area.left() + area.width() * (index + 0.5) / len(data.times)
            return QPointF(x, area.bottom() - area.height() * (min(time, high) - low) / (high - low))

        best = QPainterPath(point(0, data.records[0]))
        for index, record in enumerate(data.records):
            best.lineTo(point(index, record).x(), best.currentPosition().y())
            best.lineTo(point(index, record))
        best.lineTo(area.right(), best.currentPosition().y())
        painter.strokePath(best, QPen(QColor(self.theme.numbers[1]), line / 9))
        radius = line / (5.5 if len(data.times) < 40 else 9)
        painter.setPen(QPen(QColor(self.theme.accent), 1))
        for index, time in enumerate(data.times):
            painter.setBrush(QColor(self.theme.open if time > high else self.theme.accent))  # off the scale
            painter.drawEllipse(point(index, time), radius, radius)


class Histogram(Plot):
    """How many wins fall in each range of times."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(translate(Message("Plot", "Winning times")), theme)

    def _describe(self, data: PlotData) -> str:
        parts = []
        for index, wins in enumerate(data.bars):
            start = data.bar_start + index * data.bar_width
            text = Message("Plot", "{start} to {end}: %n win(s).", "", wins)
            if data.last_bar_is_open and index == len(data.bars) - 1:
                text = Message("Plot", "{start} or more: %n win(s).", "", wins)
            if wins:
                end = spoken_time(start + data.bar_width)
                parts.append(translate(text.format(start=spoken_time(start), end=end)))
        return " ".join(parts)

    def _legend(self, data: PlotData) -> str:
        if data.last_bar_is_open:
            return translate(Message("Plot", "Bars: wins. Hollow: all slower"))
        return translate(Message("Plot", "Bars: wins"))

    def _draw(self, painter: QPainter, room: QRectF, data: PlotData) -> None:
        metrics = self.fontMetrics()
        step = round_step(max(data.bars), self._most_steps(room))
        high = ceil(max(data.bars) / step) * step
        area = self._draw_scale(painter, room, [number(wins) for wins in range(0, high + 1, step)])
        slots = max(len(data.bars), 6)  # A lone bar would fill the plot.
        width = area.width() / slots
        edges = [data.bar_start + index * data.bar_width for index in range(slots)]
        label_width = metrics.horizontalAdvance(_axis_time(edges[-1], data.bar_width))
        apart = time_step(data.bar_width * ceil((label_width + metrics.height()) / width), 1)
        for index, edge in enumerate(edges):
            place = self._under(area)
            place.setLeft(area.left() + index * width - label_width)
            place.setWidth(2 * label_width)
            if edge % apart == 0 and place.center().x() + label_width / 2 < self.width():
                painter.drawText(place, _Align.AlignCenter, _axis_time(edge, apart))

        painter.setPen(QPen(QColor(self.theme.accent), 1))
        for index, wins in enumerate(data.bars):
            if wins:
                is_open = data.last_bar_is_open and index == len(data.bars) - 1
                painter.setBrush(QColor(self.theme.open if is_open else self.theme.accent))
                height = max(area.height() * wins / high, 1)
                bar = QRectF(area.left() + index * width, area.bottom() - height, width, height)
                painter.drawRoundedRect(bar.adjusted(1.5, 0, -1.5, 0), 1.5, 1.5)
