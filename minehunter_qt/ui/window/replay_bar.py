"""A replay's controls: a slider that marks the mistakes and guesses, and buttons to move about."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPointF, QSize, Qt
from PySide6.QtGui import QAction, QColor, QKeySequence, QMouseEvent, QPainter, QPaintEvent, QPen, QShortcut
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QSlider, QStyle, QVBoxLayout, QWidget

from minehunter_qt.model.replay import Replay
from minehunter_qt.solver.review import VerdictKind
from minehunter_qt.ui.text import number
from minehunter_qt.ui.theme_switch import ThemeSwitch
from minehunter_qt.ui.themes import mix
from minehunter_qt.ui.window.flat_button import FlatButton

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8)


class MoveSlider(QSlider):
    """The slider through a replay's moves.

    Jumps to the pointer. Above its track a triangle is a mistake, and a ring a forced guess.
    """

    def __init__(self, replay: Replay, themes: ThemeSwitch) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._replay, self._themes = replay, themes
        self._guesses: list[int] = []
        self.setAccessibleName(self.tr("Move"))
        self.setRange(0, replay.last_step)
        replay.judged.connect(self._find_guesses)
        self._find_guesses()

    @property
    def _unit(self) -> float:
        return self.fontMetrics().height() / 2

    def sizeHint(self) -> QSize:
        return QSize(0, round(self._unit * 3.6))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._replay.hold_review(True)
        self.mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._replay.hold_review(False)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.ActivationChange:  # The release may never come.
            self._replay.hold_review(False)
        super().changeEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        offset, span = round(event.position().x() - self._unit), round(self.width() - 2 * self._unit)
        self.setValue(QStyle.sliderValueFromPosition(0, self.maximum(), offset, span))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, unit = self._themes.theme, self._unit
        track = self.height() - unit * 1.1
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, step in (
                (mix(theme.window, theme.text, 0.25), self.maximum()),
                (theme.accent, self.value()),
            ):
                painter.setPen(QPen(QColor(colour), unit / 2, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
                painter.drawLine(QPointF(unit, track), QPointF(self._x_of(step), track))
            painter.setPen(QPen(QColor(theme.clue), 2))
            for step in self._guesses:
                painter.drawEllipse(QPointF(self._x_of(step), unit * 0.7), unit * 0.42, unit * 0.42)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.danger))
            for x in {round(self._x_of(step)) for step in self._replay.mistakes}:
                painter.drawPolygon(
                    [QPointF(x - unit * 0.6, 1), QPointF(x + unit * 0.6, 1), QPointF(x, unit * 1.3)]
                )
            painter.setPen(QPen(QColor(theme.text if self.hasFocus() else theme.window), 2))
            painter.setBrush(QColor(theme.accent))
            painter.drawEllipse(QPointF(self._x_of(self.value()), track), unit - 1, unit - 1)

    def _x_of(self, step: int) -> float:
        return self._unit + (self.width() - 2 * self._unit) * step / max(self.maximum(), 1)

    def _find_guesses(self) -> None:
        self._guesses = [
            step
            for step, verdict in enumerate(self._replay.verdicts)
            if verdict.value and verdict.value.kind is VerdictKind.FORCED_GUESS
        ]
        self.update()


class ReplayBar(QWidget):
    """The controls below the board while a replay is on the stage."""

    def __init__(self, replay: Replay, close: QAction, themes: ThemeSwitch, parent: QWidget) -> None:
        super().__init__(parent)
        self._replay, self._themes = replay, themes
        # Time runs to the right in every language, as on any media player.
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.slider = MoveSlider(replay, themes)
        self.last_mistake = self._button(
            self.tr("Previous Mistake"), "last-mistake", "[", lambda: self._jump(replay.mistake_before())
        )
        self.back = self._button(self.tr("Step Back"), "back", ",", lambda: replay.seek(replay.step - 1))
        self.play = self._button(self.tr("Play or Pause"), "play", "", replay.toggle_pause)
        self.forward = self._button(
            self.tr("Step Forward"), "forward", ".", lambda: replay.seek(replay.step + 1)
        )
        self.next_mistake = self._button(
            self.tr("Next Mistake"), "next-mistake", "]", lambda: self._jump(replay.mistake_after())
        )
        self.speed = QComboBox()
        self.speed.setAccessibleName(self.tr("Speed"))
        self.speed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for speed in _SPEEDS:
            self.speed.addItem(f"{number(speed, len(str(speed).partition('.')[2]))}×", speed)
        self.speed.setCurrentIndex(_SPEEDS.index(1))
        self.close_button = FlatButton(close, themes)

        buttons = QHBoxLayout()
        buttons.setSpacing(4)
        for widget in (self.last_mistake, self.back, self.play, self.forward, self.next_mistake, self.speed):
            buttons.addWidget(widget)
        buttons.addStretch()
        buttons.addWidget(self.close_button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(self.slider)
        layout.addLayout(buttons)

        QShortcut(
            QKeySequence("Space"), self.slider, replay.toggle_pause, context=Qt.ShortcutContext.WidgetShortcut
        )
        self.slider.valueChanged.connect(self._on_slid)
        self.speed.currentIndexChanged.connect(lambda index: setattr(replay, "speed", _SPEEDS[index]))
        for signal in (replay.cells_changed, replay.state_changed, replay.judged):
            signal.connect(self._follow)
        self._follow()

    def _button(self, name: str, symbol: str, key: str, act: Callable[[], None]) -> FlatButton:
        action = QAction(name, self)
        action.setShortcut(QKeySequence(key))
        action.triggered.connect(lambda: act())
        self.addAction(action)
        return FlatButton(action, self._themes, symbol=symbol)

    def _on_slid(self, step: int) -> None:
        if step != self._replay.step:
            self._replay.seek(step)

    def _jump(self, step: int | None) -> None:
        if step is not None:
            self._replay.seek(step)

    def _follow(self) -> None:
        replay = self._replay
        self.slider.setValue(replay.step)
        self.play.symbol = "pause" if replay.is_playing else "play"
        self.play.update()
        self.last_mistake.setEnabled(replay.mistake_before() is not None)
        self.next_mistake.setEnabled(replay.mistake_after() is not None)
