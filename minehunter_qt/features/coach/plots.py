"""The plots of the Skills page: time, win rate and mistakes a game, over the days or weeks."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from math import ceil
from statistics import fmean, median

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from minehunter_qt.core.text import clock_time, kind_name, number, percent, spoken_time, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.storage.history.periods import Series
from minehunter_qt.widgets.controls import ComboBox
from minehunter_qt.widgets.labels import label_for, quiet_label
from minehunter_qt.widgets.plot import Plot
from minehunter_qt.widgets.scales import axis_time, round_step, time_marks

Points = Sequence[tuple[datetime, float]]
# It is given the least and the greatest value and the most steps, and returns each step with its label.
Scale = Callable[[float, float, int], dict[float, str]]


def _time_scale(least: float, greatest: float, most: int) -> dict[float, str]:
    marks = time_marks(least, greatest, most)
    return {at: axis_time(at, marks.step) for at in marks}


def _rate_scale(_least: float, _greatest: float, _most: int) -> dict[float, str]:
    return {at: percent(at) for at in (0, 0.5, 1)}


def _count_scale(_least: float, greatest: float, most: int) -> dict[float, str]:
    step = round_step(10 * greatest, most)  # in tenths
    tenths = range(0, max(ceil(10 * greatest / step), 1) * step + 1, step)
    return {at / 10: number(at / 10, int(step < 10)) for at in tenths}


class LinePlot(Plot):
    """One figure over time. Its legend sets the later half against the earlier, since one dot is luck."""

    def __init__(
        self,
        title: str,
        scale: Scale,
        write: Callable[[float], str],
        speak: Callable[[float], str] | None = None,
        middle: Callable[[Sequence[float]], float] = fmean,
    ) -> None:
        super().__init__(title)
        self._scale, self._write, self._speak, self._middle = scale, write, speak or write, middle

    def show_points(self, points: Points, when_empty: str) -> None:
        if not points:
            self.show_plot(when_empty)
            return
        values, half = [value for _, value in points], len(points) // 2
        text = self.tr("Earlier {first}, lately {last}") if half > 1 else self.tr("On average {last}")
        first, last = map(self._middle, (values[:half], values[half:])) if half > 1 else (0, fmean(values))
        legend, spoken = (text.format(first=say(first), last=say(last)) for say in (self._write, self._speak))
        self.show_plot(legend, spoken, partial(self._draw_line, points))

    def _draw_line(self, points: Points, painter: QPainter, room: QRectF) -> None:
        values, (began, _), (ended, _) = [value for _, value in points], points[0], points[-1]
        steps = self._scale(min(values), max(values), self._most_steps(room))
        area, low, high = self._draw_scale(painter, room, list(steps.values())), min(steps), max(steps)
        self._draw_dates(painter, area, began, ended)
        line, accent = self.fontMetrics().height(), self.palette().accent()
        area.adjust(line / 2, 0, -line / 2, 0)
        dots = [
            QPointF(
                area.left() + area.width() * ((date - began) / (ended - began) if ended > began else 0.5),
                area.bottom() - area.height() * (value - low) / (high - low),
            )
            for date, value in points
        ]
        painter.setPen(QPen(accent, line / 9))
        painter.drawPolyline(dots)
        painter.setBrush(accent)
        for dot in dots:
            painter.drawEllipse(dot, line / 8, line / 8)


class Plots(QWidget):
    """Plots of one kind of game, since only its own times compare. Imported replays have no win rate."""

    def __init__(self) -> None:
        super().__init__()
        self._series: Sequence[Series] = ()
        self._is_chosen = False  # by the player
        self.kinds, self.note = ComboBox(), quiet_label()
        self.kinds.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToContents)
        # One game that was left running must not make a whole half look slow.
        self.time = LinePlot(
            self.tr("Winning time"), _time_scale, partial(clock_time, decimals=1), spoken_time, median
        )
        self.win_rate = LinePlot(self.tr("Win rate"), _rate_scale, percent)
        self.mistakes = LinePlot(self.tr("Mistakes a game"), _count_scale, partial(number, decimals=2))
        column, above, row = QVBoxLayout(self), QHBoxLayout(), QHBoxLayout()
        column.setContentsMargins(0, 0, 0, 0)
        above.addWidget(label_for(self.kinds, self.tr("&Plots of:")))
        above.addWidget(self.kinds)
        above.addWidget(self.note, 1)
        for plot in (self.time, self.win_rate, self.mistakes):
            row.addWidget(plot, 1)
        column.addLayout(above)
        column.addLayout(row, 1)
        self.kinds.currentIndexChanged.connect(self._on_choice)

    def show_series(self, series: Sequence[Series], usual: Series | None) -> None:
        """Show the `usual` one, unless the player has chosen another."""
        names = list(map(_name, series))
        chosen = self.kinds.currentText() if self._is_chosen else _name(usual) if usual else ""
        self._series = series
        with QSignalBlocker(self.kinds):
            if names != [self.kinds.itemText(place) for place in range(self.kinds.count())]:
                self.kinds.clear()
                self.kinds.addItems(names)
            self.kinds.setCurrentIndex(names.index(chosen) if chosen in names else 0)
        self.setVisible(bool(series))
        self._show_plots()

    def _on_choice(self) -> None:
        self._is_chosen = True
        self._show_plots()

    def _show_plots(self) -> None:
        if not self._series:
            return
        series = self._series[self.kinds.currentIndex()]
        self.note.setText(
            self.tr("Each dot is a day's average.")
            if series.is_by_day
            else self.tr("Each dot is a week's average.")
        )
        self.win_rate.setVisible(not series.is_imported)
        for plot, figure, when_empty in (
            (self.time, "time_ms", self.tr("No unassisted wins yet")),
            (self.win_rate, "win_rate", self.tr("No games yet")),
            (self.mistakes, "mistakes", self.tr("No games yet")),
        ):
            values = ((period.date, getattr(period, figure)) for period in series.periods)
            plot.show_points([(date, value) for date, value in values if value is not None], when_empty)


def _name(series: Series) -> str:
    name = kind_name(*series.kind)
    return (
        translate(Message("Skills", "{level}, imported").format(level=name)) if series.is_imported else name
    )
