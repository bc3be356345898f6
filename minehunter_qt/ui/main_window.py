"""Lays out the window's children, and forwards activation and closing."""

from __future__ import annotations

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QCloseEvent, QHideEvent, QShowEvent
from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

from minehunter_qt.model.game_model import GameModel
from minehunter_qt.model.settings import Settings
from minehunter_qt.ui.actions import Actions
from minehunter_qt.ui.board_view import BoardView
from minehunter_qt.ui.dashboard import ActionButton, Dashboard
from minehunter_qt.ui.message_area import MessageArea
from minehunter_qt.ui.text import level_name
from minehunter_qt.ui.themes import ThemeSwitch
from minehunter_qt.ui.wake_guard import WakeGuard
from minehunter_qt.ui.window_fit import SIDE_MARGIN, WindowFit

_LEAST_BOARD_SIDE = 72


class MainWindow(QMainWindow):
    closing = Signal()

    def __init__(self, model: GameModel, settings: Settings, themes: ThemeSwitch) -> None:
        super().__init__()
        self._model, self._themes = model, themes
        self._is_awake = False
        self._guard = WakeGuard(self)
        self.commands = commands = Actions(self)
        commands.fill(self.menuBar())
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)

        self.new_button = ActionButton(commands.new, [commands.new.text(), *commands.pause_captions], themes)
        self.pause_button = ActionButton(commands.pause, commands.pause_captions, themes)
        self.dashboard = Dashboard(self.new_button, self.pause_button)
        self.board = BoardView(model, settings, themes)
        self.board.setMinimumSize(_LEAST_BOARD_SIDE, _LEAST_BOARD_SIDE)
        self.messages = MessageArea()
        central = QWidget()
        self.setCentralWidget(central)
        layout = QVBoxLayout(central)
        layout.setContentsMargins(SIDE_MARGIN, 10, SIDE_MARGIN, 6)
        layout.setSpacing(10)
        layout.addWidget(self.dashboard)
        layout.addWidget(self.board, stretch=1)
        layout.addWidget(self.messages)
        self.board.setFocus()
        self.fit = WindowFit(self, self.board, settings)

        self._guard.protect(self.board.viewport())
        self._guard.protect(self.new_button)
        self._guard.protect(self.pause_button, unless=lambda: model.is_paused)
        model.cells_changed.connect(self._show_figures)
        model.clock.ticked.connect(self._show_figures)
        model.state_changed.connect(self._show_state)
        themes.changed.connect(self._show_theme)
        self._show_theme()
        self._show_state()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.ActivationChange, QEvent.Type.WindowStateChange):
            self.commands.full_screen.setChecked(self.isFullScreen())
            self._set_awake(self.isActiveWindow() and not self.isMinimized())

    def showEvent(self, event: QShowEvent) -> None:
        self._set_awake(self.isActiveWindow())

    def hideEvent(self, event: QHideEvent) -> None:
        self._set_awake(False)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.fit.remember()
        self.closing.emit()

    def set_full_screen(self, on: bool) -> None:
        flag, state = Qt.WindowState.WindowFullScreen, self.windowState()
        self.setWindowState(state | flag if on else state & ~flag)

    def _set_awake(self, awake: bool) -> None:
        if awake and not self._is_awake and self._model.is_running:
            self._guard.window_woke()
        self._is_awake = awake
        self._model.set_window_active(awake)

    def _show_figures(self) -> None:
        self.dashboard.show_figures(self._model.position.unmarked, self._model.clock.time_ms)

    def _show_state(self) -> None:
        model, commands = self._model, self.commands
        if self.pause_button.hasFocus() and not model.is_running:
            self.board.setFocus()
        commands.pause.setEnabled(model.is_running)
        commands.pause.setText(commands.pause_captions[model.is_paused])
        commands.tick_level(model.level)
        self.setWindowTitle(self.tr("Mine Hunter – {level}").format(level=level_name(model.level)))
        self._show_figures()

    def _show_theme(self) -> None:
        self.setPalette(self._themes.theme.palette())
