"""The cards of Statistics: its row of large figures, and what it shows when there are none."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QHBoxLayout, QLabel, QStyle, QVBoxLayout, QWidget

from minehunter_qt.engine.messages import Message
from minehunter_qt.storage.history.statistics import Figures
from minehunter_qt.ui.labels import plain_label
from minehunter_qt.ui.text import exact_time, number, percent, say
from minehunter_qt.ui.themes import Theme, mix


def or_dash(value: float | None, show: Callable[[float], str]) -> str:
    return "–" if value is None else show(value)


def speed(per_second: float) -> str:
    return number(per_second, 2)


class Card(QWidget):
    """A rounded panel in the theme's colours."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.set_theme(theme)

    def set_theme(self, theme: Theme) -> None:
        self.theme = theme
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.WindowText, QColor(theme.text))
        palette.setColor(QPalette.ColorRole.PlaceholderText, QColor(theme.quiet_text))
        self.setPalette(palette)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self.theme
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(mix(theme.open, theme.text, 1 if theme.draws_letters else 0.14))
            painter.setBrush(QColor(theme.open))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)


def _quiet_label(text: str = "") -> QLabel:
    label = plain_label(text)
    label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    return label


def _large_label() -> QLabel:
    label = plain_label()
    font = label.font()
    font.setPointSizeF(label.fontInfo().pointSizeF() * 1.6)
    font.setWeight(QFont.Weight.DemiBold)
    label.setFont(font)
    label.setForegroundRole(QPalette.ColorRole.WindowText)
    return label


class Figure(Card):
    """A caption, a large figure and a line of detail, which a screen reader gets as one stop."""

    def __init__(self, caption: str, theme: Theme) -> None:
        super().__init__(theme)
        self.caption, self.value, self.detail = _quiet_label(caption), _large_label(), _quiet_label()
        self.value.setWordWrap(False)
        line = self.fontMetrics().height()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(line * 4 // 5, line // 2, line * 4 // 5, line // 2)
        layout.setSpacing(0)
        # A label takes its side from its text, and digits alone would go left in any language.
        side = QStyle.visualAlignment(self.layoutDirection(), Qt.AlignmentFlag.AlignLeading)
        for label in (self.caption, self.value, self.detail):
            label.setAlignment(side)
            layout.addWidget(label)
        layout.addStretch()

    def show_value(self, value: str, detail: str) -> None:
        self.value.setText(value)
        self.detail.setText(detail)
        self.setAccessibleName(self.tr("{caption}: {value}").format(caption=self.caption.text(), value=value))
        self.setAccessibleDescription(detail)


class FigureRow(QWidget):
    """The headline figures of the selected games."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.games = Figure(self.tr("Games"), theme)
        self.win_rate = Figure(self.tr("Win rate"), theme)
        self.streak = Figure(self.tr("Current streak"), theme)
        self.time = Figure(self.tr("Best time"), theme)
        self.speed = Figure(self.tr("Best 3BV/s"), theme)
        self.win_rate.setToolTip(self.tr("Wins among finished games. An abandoned game is no loss."))
        self.streak.setToolTip(self.tr("Wins in a row. A lost or abandoned game ends a streak."))
        self.time.setToolTip(self.tr("Half of your wins were faster than the typical time."))
        self.speed.setToolTip(self.tr("3BV is the fewest clicks that clear a board. 3BV/s is your speed."))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for card in (self.games, self.win_rate, self.streak, self.time, self.speed):
            layout.addWidget(card, 1)

    def show_figures(self, figures: Figures) -> None:
        abandoned = Message("FigureRow", "%Ln abandoned", "games", figures.abandoned)
        self.games.show_value(number(figures.games), say(abandoned))
        results = Message("FigureRow", "{won}, {lost}").format(
            won=Message("FigureRow", "%Ln won", "games", figures.won),
            lost=Message("FigureRow", "%Ln lost", "games", figures.lost),
        )
        self.win_rate.show_value(or_dash(figures.win_rate, lambda rate: percent(rate, 1)), say(results))
        best, typical = self.tr("Best: {value}"), self.tr("Typical: {value}")
        self.streak.show_value(number(figures.streak), best.format(value=number(figures.best_streak)))
        self.time.show_value(
            or_dash(figures.best_ms, exact_time),
            typical.format(value=or_dash(figures.typical_ms, exact_time)),
        )
        self.speed.show_value(
            or_dash(figures.best_speed, speed), typical.format(value=or_dash(figures.typical_speed, speed))
        )


class Notice(Card):
    """A headline and a sentence, in place of the figures."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self.headline, self.detail = _large_label(), _quiet_label()
        layout = QVBoxLayout(self)
        layout.addStretch(3)
        for label in (self.headline, self.detail):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(label)
        layout.addStretch(2)

    def show_text(self, headline: str, detail: str = "") -> None:
        self.headline.setText(headline)
        self.detail.setText(detail)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Above the words, a little bar chart built of board squares."""
        super().paintEvent(event)
        side, heights = self.fontMetrics().height() * 1.3, (1, 2, 2, 3, 4)
        left, bottom = (self.width() - side * len(heights)) / 2, self.headline.y() - side
        if bottom < side * max(heights):
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for column, height in enumerate(heights):
                for row in range(height):
                    painter.setBrush(
                        mix(self.theme.covered, self.theme.open, 0 if row == height - 1 else 0.6)
                    )
                    square = QRectF(left + column * side, bottom - (row + 1) * side, side, side)
                    painter.drawRoundedRect(square.adjusted(1, 1, -1, -1), side / 6, side / 6)
