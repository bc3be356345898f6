"""A replay's controls: its slider, buttons to move about, and two that show more."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QVBoxLayout, QWidget

from minehunter_qt.core.text import number
from minehunter_qt.features.replay.session import Replay
from minehunter_qt.features.replay.time_slider import TimeSlider
from minehunter_qt.widgets.button import ActionButton
from minehunter_qt.widgets.theme_switch import ThemeSwitch

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
_USUAL_LEAST_SIDE = 26


class ReplayBar(QWidget):
    """The controls below the board while a replay is on the stage."""

    def __init__(self, replay: Replay, close: QAction, themes: ThemeSwitch, parent: QWidget) -> None:
        super().__init__(parent)
        self._replay, self._themes = replay, themes
        # Time runs to the right in every language, as on any media player.
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.slider = TimeSlider(replay, themes)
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
        self.close_button = ActionButton(close, themes)
        self.path = self._switch(self.tr("Mouse Path"), "M")
        self.time_went = self._switch(self.tr("Where the Time Went"), "W")
        self.path.action.toggled.connect(replay.show_path)

        buttons = QHBoxLayout()
        buttons.setSpacing(4)
        movers = (self.last_mistake, self.back, self.play, self.forward, self.next_mistake, self.speed)
        for widget in movers:
            buttons.addWidget(widget)
        buttons.addStretch()
        buttons.addWidget(self.close_button)
        switches = QHBoxLayout()
        switches.setSpacing(4)
        switches.addWidget(self.path)
        switches.addWidget(self.time_went)
        switches.addStretch()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(self.slider)
        layout.addLayout(buttons)
        # Under a wide board they share a row, which leaves the squares more height.
        both = sum(
            each.sizeHint().width() for each in (*movers, self.close_button, self.path, self.time_went)
        )
        if both < replay.position.level.columns * _USUAL_LEAST_SIDE:
            buttons.insertLayout(buttons.count() - 2, switches)
        else:
            layout.addLayout(switches)

        space = QShortcut(QKeySequence("Space"), self.slider, replay.toggle_pause)
        # Elsewhere it presses the button that has the focus.
        space.setContext(Qt.ShortcutContext.WidgetShortcut)
        self.speed.currentIndexChanged.connect(lambda index: setattr(replay, "speed", _SPEEDS[index]))
        for signal in (replay.cells_changed, replay.state_changed, replay.judged):
            signal.connect(self._follow)
        self._follow()

    def _button(self, name: str, symbol: str, key: str, act: Callable[[], None]) -> ActionButton:
        action = QAction(name, self)
        action.setShortcut(QKeySequence(key))
        action.triggered.connect(lambda: act())
        self.addAction(action)
        return ActionButton(action, self._themes, symbol=symbol)

    def _switch(self, name: str, key: str) -> ActionButton:
        button = self._button(name, "", key, lambda: None)
        button.action.setCheckable(True)
        button.action.setAutoRepeat(False)
        button.setToolTip(f"{name} ({key})")
        return button

    def _jump(self, step: int | None) -> None:
        if step is not None:
            self._replay.seek(step)

    def _follow(self) -> None:
        replay = self._replay
        self.play.symbol = "pause" if replay.is_playing else "play"
        self.play.update()
        self.last_mistake.setEnabled(replay.mistake_before() is not None)
        self.next_mistake.setEnabled(replay.mistake_after() is not None)
