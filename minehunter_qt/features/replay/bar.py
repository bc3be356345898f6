"""A replay's controls: its slider, buttons to move about, and three that show more."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from minehunter_qt.core.commands import Commands
from minehunter_qt.core.text import number
from minehunter_qt.features.replay.keys import SLIDER_KEYS
from minehunter_qt.features.replay.session import Replay
from minehunter_qt.features.replay.time_slider import TimeSlider
from minehunter_qt.widgets.button import ActionButton
from minehunter_qt.widgets.controls import ComboBox

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
_USUAL_LEAST_SIDE = 26


class ReplayBar(QWidget):
    """The controls below the board while a replay is on the stage."""

    def __init__(self, replay: Replay, commands: Commands) -> None:
        super().__init__()
        self._replay, self._commands = replay, commands
        # Time runs to the right in every language, as on any media player.
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.slider = TimeSlider(replay)
        self.last_mistake = ActionButton(commands["previous_mistake"])
        self.back = ActionButton(commands["step_back"], symbol="back")
        self.play = ActionButton(commands["pause"], symbol="play")
        self.forward = ActionButton(commands["step_forward"], symbol="forward")
        self.next_mistake = ActionButton(commands["next_mistake"])
        self.speed = ComboBox()
        self.speed.setAccessibleName(self.tr("Speed"))
        self.speed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for speed in _SPEEDS:
            self.speed.addItem(f"{number(speed, len(str(speed).partition('.')[2]))}×")
        self.speed.setCurrentIndex(_SPEEDS.index(replay.speed))
        self.close_button = ActionButton(commands["close_replay"])
        self.path = ActionButton(commands["mouse_path"])
        self.time_went = ActionButton(commands["time_study"])
        self.fewest_clicks = ActionButton(commands["fewest_clicks"])
        extras = (self.path, self.time_went, self.fewest_clicks)
        for button in (self.last_mistake, self.next_mistake):
            button.setAccessibleName(button.action.text())

        buttons = QHBoxLayout()
        buttons.setSpacing(4)
        movers = (self.last_mistake, self.back, self.play, self.forward, self.next_mistake, self.speed)
        for widget in movers:
            buttons.addWidget(widget)
        buttons.addStretch()
        switches = QHBoxLayout()
        switches.setSpacing(4)
        for widget in extras:
            switches.addWidget(widget)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addLayout(top := QHBoxLayout())
        top.addWidget(self.slider, 1)
        top.addWidget(self.close_button, alignment=Qt.AlignmentFlag.AlignBottom)
        layout.addLayout(buttons)
        # Under a wide board they share a row, which leaves the squares more height.
        both = sum(each.sizeHint().width() for each in (*movers, *extras))
        if both < replay.position.level.columns * _USUAL_LEAST_SIDE:
            buttons.addLayout(switches)
        else:
            switches.addStretch()
            layout.addLayout(switches)

        self.speed.currentIndexChanged.connect(lambda index: setattr(replay, "speed", _SPEEDS[index]))
        replay.state_changed.connect(self._show_playing)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.slider.hasFocus() and self._commands.press(SLIDER_KEYS, event))

    def _show_playing(self) -> None:
        self.play.symbol = "pause" if self._replay.is_playing else "play"
        self.play.update()
