"""The rows above the board: Unmarked, the game's badges, New, Pause and the clock."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QPalette
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QWidget

from minehunter_qt.ui.labels import FittedLabel
from minehunter_qt.ui.text import clock_time, number
from minehunter_qt.ui.window.flat_button import FlatButton


class Dashboard(QWidget):
    """The counters, badges and buttons above the board."""

    def __init__(self, new: FlatButton, pause: FlatButton) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(2, 0, 2, 0)
        self._grid.setVerticalSpacing(2)
        self.unmarked = self._add_figure(self.tr("Unmarked"), 0, Qt.AlignmentFlag.AlignLeading)
        self.badges = FittedLabel(1)
        self.badges.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.badges.setForegroundRole(QPalette.ColorRole.Link)
        self._grid.addWidget(self.badges, 0, 1)
        buttons = QHBoxLayout()
        buttons.setSpacing(8)
        buttons.addStretch()
        buttons.addWidget(new)
        buttons.addWidget(pause)
        buttons.addStretch()
        self._grid.addLayout(buttons, 1, 1)
        self._grid.setColumnStretch(1, 1)
        self.clock = self._add_figure(self.tr("Time"), 2, Qt.AlignmentFlag.AlignTrailing)

    def show_figures(self, unmarked: int, time_ms: int) -> None:
        self.unmarked.setText(number(unmarked))
        self.clock.setText(clock_time(time_ms))

    def _add_figure(self, name: str, column: int, side: Qt.AlignmentFlag) -> QLabel:
        caption, figure = QLabel(name), QLabel()
        caption.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        caption.setBuddy(figure)
        # To assistive tools a label's text is its name, so a name of our own would hide the figure.
        figure.setAccessibleDescription(name)
        font = figure.font()
        font.setPointSizeF(font.pointSizeF() * 1.9)
        font.setWeight(QFont.Weight.DemiBold)
        font.setFeature(QFont.Tag("tnum"), 1)
        figure.setFont(font)
        # With a fixed size, a new figure needs no new layout.
        metrics = figure.fontMetrics()
        figure.setFixedSize(metrics.horizontalAdvance(clock_time(888 * 60_000)), metrics.height())
        for row, label in enumerate((caption, figure)):
            label.setAlignment(side | Qt.AlignmentFlag.AlignVCenter)
            self._grid.addWidget(label, row, column, side)
        return figure
