"""The panel that Statistics is built of, and the one that it shows when it has no figures."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QPushButton, QVBoxLayout, QWidget

from minehunter_qt.widgets.card import draw_plate
from minehunter_qt.widgets.labels import plain_label, scaled
from minehunter_qt.widgets.theme import Theme, mix


class ThemedCard(QWidget):
    """A rounded panel in the theme's own colours, which the plots need on any system."""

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
        edge = mix(theme.open, theme.text, 1 if theme.draws_letters else 0.12)
        with QPainter(self) as painter:
            draw_plate(painter, QRectF(self.rect()), QColor(theme.open), edge)


def quiet_label(text: str = "") -> QLabel:
    label = plain_label(text)
    label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    return label


def large_label() -> QLabel:
    label = plain_label()
    label.setFont(scaled(label.font(), 1.6, QFont.Weight.DemiBold))
    label.setForegroundRole(QPalette.ColorRole.WindowText)
    return label


class Notice(ThemedCard):
    """A headline and a sentence, in place of the figures."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self.headline, self.detail = large_label(), quiet_label()
        self.retry_button = QPushButton(self.tr("&Try Again"))
        self.retry_button.hide()
        layout = QVBoxLayout(self)
        layout.addStretch(3)
        for label in (self.headline, self.detail):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(label)
        layout.addWidget(self.retry_button, alignment=Qt.AlignmentFlag.AlignCenter)
        layout.addStretch(2)

    def show_text(self, headline: str, detail: str, *, offers_retry: bool) -> None:
        self.headline.setText(headline)
        self.detail.setText(detail)
        self.retry_button.setVisible(offers_retry)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Above the words, a little bar chart built of board squares."""
        super().paintEvent(event)
        side, heights = self.fontMetrics().height() * 1.3, (1, 2, 2, 3, 4)
        left, bottom = (self.width() - side * len(heights)) / 2, self.headline.y() - side
        if bottom < side * max(heights) or not self.headline.text():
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
