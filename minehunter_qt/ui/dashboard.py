"""The row above the board: Unmarked, New, Pause and the clock."""

from __future__ import annotations

from PySide6.QtCore import QLocale, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QColor, QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from minehunter_qt.ui.text import number
from minehunter_qt.ui.themes import ThemeSwitch, mix


def clock_text(time_ms: int) -> str:
    minutes, seconds = divmod(time_ms // 1000, 60)
    return f"{number(minutes)}:{number(seconds).rjust(2, QLocale().zeroDigit())}"


def _without_mnemonic(caption: str) -> str:
    return caption.replace("&", "")


class Readout(QWidget):
    """A large figure under its caption. Its size is fixed, so a new figure needs no new layout."""

    def __init__(self, caption: str, widest: str, alignment: Qt.AlignmentFlag) -> None:
        super().__init__()
        self.caption, self.figure = QLabel(caption), QLabel()
        font = self.figure.font()
        font.setPointSizeF(font.pointSizeF() * 1.9)
        font.setWeight(QFont.Weight.DemiBold)
        font.setFeature(QFont.Tag("tnum"), 1)
        self.figure.setFont(font)
        self.caption.setForegroundRole(self.palette().ColorRole.PlaceholderText)
        self.caption.setBuddy(self.figure)
        metrics = self.figure.fontMetrics()
        self.figure.setFixedSize(metrics.horizontalAdvance(widest), metrics.height())
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        for label in (self.caption, self.figure):
            label.setAlignment(alignment)
            layout.addWidget(label, alignment=alignment)


class ActionButton(QPushButton):
    """A button for an action, wide enough for each of its captions. A click never gives it the focus."""

    def __init__(self, action: QAction, captions: list[str], themes: ThemeSwitch) -> None:
        super().__init__()
        self._action, self._captions, self._themes = action, captions, themes
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAttribute(Qt.WidgetAttribute.WA_LayoutUsesWidgetRect)
        self.setFixedSize(self.sizeHint())
        self.clicked.connect(action.trigger)
        action.changed.connect(self._follow_action)
        self._follow_action()

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        width = max(metrics.horizontalAdvance(_without_mnemonic(caption)) for caption in self._captions)
        return QSize(width + metrics.height() * 2, round(metrics.height() * 2.3))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._themes.theme
        tint = 0.22 if self.isDown() else 0.08 if self.underMouse() else 0
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            edge = QColor(theme.text) if theme.draws_letters else mix(theme.button, theme.text, 0.16)
            painter.setPen(QPen(QColor(theme.accent), 2) if self.hasFocus() else QPen(edge, 1))
            painter.setBrush(mix(theme.button, theme.accent, tint if self.isEnabled() else 0))
            inset = painter.pen().widthF() / 2
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(inset, inset, -inset, -inset), 8, 8)
            painter.setPen(QColor(theme.text))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text())

    def _follow_action(self) -> None:
        self.setText(_without_mnemonic(self._action.text()))
        self.setEnabled(self._action.isEnabled())


class Dashboard(QWidget):
    def __init__(self, new: ActionButton, pause: ActionButton) -> None:
        super().__init__()
        self.unmarked = Readout(self.tr("Unmarked"), "000:00", Qt.AlignmentFlag.AlignLeading)
        self.clock = Readout(self.tr("Time"), "000:00", Qt.AlignmentFlag.AlignTrailing)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(2, 0, 2, 0)
        layout.addWidget(self.unmarked, stretch=1)
        layout.addWidget(new)
        layout.addWidget(pause)
        layout.addWidget(self.clock, stretch=1)

    def show_figures(self, unmarked: int, time_ms: int) -> None:
        self.unmarked.figure.setText(number(unmarked))
        self.clock.figure.setText(clock_text(time_ms))
