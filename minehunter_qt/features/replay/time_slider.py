"""The slider through a replay's time, under a strip that shows its pace."""

from __future__ import annotations

from bisect import bisect_right
from math import inf
from statistics import median

from PySide6.QtCore import QEvent, QPointF, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSlider, QStyle

from minehunter_qt.features.replay.session import Replay
from minehunter_qt.widgets.theme import CLUE_ROLE, DANGER_ROLE, mix

_HUNDREDTH_MS, _MOST_VALUES = 10, 10**7
_BAR_PIXELS = 3
# Heights, in half lines of text from the top.
_MARKS, _STRIP_TOP, _STRIP_BOTTOM, _TRACK, _HEIGHT = 0.7, 1.5, 4.3, 5.3, 6.4


class TimeSlider(QSlider):
    """A replay's slider, which jumps to the pointer. Its strip is low where the player paused.

    Above the strip a triangle is a mistake, and a ring any other guess.
    """

    def __init__(self, replay: Replay) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._replay = replay
        self._end_ms = end_ms = replay.timeline.end_ms
        self._ms_a_value = max(_HUNDREDTH_MS, end_ms // _MOST_VALUES)
        self.paces: list[float] = []  # of each bar, from 0 to 1
        self.setAccessibleName(self.tr("Time"))
        self.setToolTip(
            self.tr(
                "The bars are high for quick moves, and low for a pause.\n"
                "A triangle is a mistake, and a ring any other guess."
            )
        )
        self.setRange(0, max(-(-end_ms // self._ms_a_value), 1))
        self.setPageStep(max(self.maximum() // 10, 1))
        self.setSingleStep(max(min(1000 // self._ms_a_value, self.maximum() // 20), 1))
        self.valueChanged.connect(self._on_slid)
        for signal in (replay.ticked, replay.state_changed, replay.explanation_changed):
            signal.connect(self._follow)
        self._follow()

    @property
    def _unit(self) -> float:
        return self.fontMetrics().height() / 2

    def sizeHint(self) -> QSize:
        return QSize(0, round(self._unit * _HEIGHT))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._replay.hold_review(True)
        self._replay.pause()
        self.mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._replay.hold_review(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._catch_up()
        super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.ActivationChange:  # The release may never come.
            self._replay.hold_review(False)
        super().changeEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        offset, span = round(event.position().x() - self._unit), round(self.width() - 2 * self._unit)
        self.setValue(QStyle.sliderValueFromPosition(0, self.maximum(), offset, span))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Work out the strip. A bar is three quarters high where the wait for a move was the usual one."""
        waits, count = self._replay.timeline.waits, int((self.width() - 2 * self._unit) / _BAR_PIXELS)
        usual_ms = median(wait.length_ms for wait in waits) if waits else 0
        ends = [wait.start_ms + wait.length_ms for wait in waits]
        places = (bisect_right(ends, self._end_ms * (bar + 0.5) / count) for bar in range(count))
        lengths = (waits[at].length_ms if at < len(waits) else inf for at in places)
        self.paces = [min(1.5 * usual_ms / (usual_ms + length_ms), 1) for length_ms in lengths]

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, unit = self.palette(), self._unit
        accent, ground, ink = palette.accent().color(), palette.window().color(), palette.text().color()
        review = self._replay.review
        ahead, now = mix(ground, ink, 0.25), self._x_at(self._value_now() / self.maximum())
        with QPainter(self) as painter:
            self._paint_pace(painter, accent, ahead, now)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, x in ((ahead, self._x_at(1)), (accent, now)):
                painter.setPen(QPen(colour, unit / 2, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
                painter.drawLine(QPointF(unit, unit * _TRACK), QPointF(x, unit * _TRACK))
            painter.setPen(QPen(palette.color(CLUE_ROLE), 2))
            for x in set(map(self._x_of, {*review.guesses} - {*review.mistakes})):
                painter.drawEllipse(QPointF(x, unit * _MARKS), unit * 0.42, unit * 0.42)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(palette.color(DANGER_ROLE))
            for x in set(map(self._x_of, review.mistakes)):
                painter.drawPolygon(
                    [QPointF(x - unit * 0.6, 1), QPointF(x + unit * 0.6, 1), QPointF(x, unit * 1.3)]
                )
            painter.setPen(QPen(ink if self.hasFocus() else ground, 2))
            painter.setBrush(accent)
            painter.drawEllipse(QPointF(now, unit * _TRACK), unit - 1, unit - 1)

    def _paint_pace(self, painter: QPainter, passed: QColor, ahead: QColor, now: float) -> None:
        unit = self._unit
        for bar, pace in enumerate(self.paces):
            x, height = self._x_at(bar / len(self.paces)), max(unit * (_STRIP_BOTTOM - _STRIP_TOP) * pace, 1)
            box = QRectF(round(x), unit * _STRIP_BOTTOM - height, _BAR_PIXELS - 1, height)
            painter.fillRect(box, passed if x < now else ahead)

    def _x_at(self, share: float) -> float:
        return self._unit + (self.width() - 2 * self._unit) * share

    def _x_of(self, step: int) -> int:
        return round(self._x_at(self._replay.timeline.moves[step].time_ms / max(self._end_ms, 1)))

    def _on_slid(self, value: int) -> None:
        if value:
            self._replay.seek_time(value * self._ms_a_value)
        else:
            self._replay.seek(0)  # The first square is opened at no time at all.

    def _value_now(self) -> int:
        return self.maximum() if self._replay.is_at_end else self._replay.time_ms // self._ms_a_value

    def _follow(self) -> None:
        """Repaint. The value waits for a pause, since a new one in each frame would flood a screen reader."""
        self.update()
        if not self._replay.is_playing:
            self._catch_up()

    def _catch_up(self) -> None:
        with QSignalBlocker(self):
            self.setValue(self._value_now())
