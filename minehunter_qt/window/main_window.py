"""The main window: its parts, the places where features add to it, and its focus."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QHideEvent,
    QKeyEvent,
    QShowEvent,
    QWindow,
)
from PySide6.QtWidgets import QMainWindow, QWidget

from minehunter_qt.board.view import BoardView
from minehunter_qt.core.commands import Command, Commands, Key, Menu, usual_first
from minehunter_qt.core.session import Ability, Readout, Session
from minehunter_qt.core.settings import Settings
from minehunter_qt.core.stage import Stage
from minehunter_qt.core.text import translate
from minehunter_qt.engine.levels import Level
from minehunter_qt.engine.messages import Message
from minehunter_qt.widgets.button import ARROWS, ActionButton
from minehunter_qt.widgets.theme_switch import ThemeSwitch
from minehunter_qt.window.arrangement import Arrangement
from minehunter_qt.window.dashboard import Dashboard
from minehunter_qt.window.fit import WindowFit
from minehunter_qt.window.menus import MenuBar
from minehunter_qt.window.message_area import MessageArea
from minehunter_qt.window.readout import ReadoutView

# How long the system is given to hand the focus back from a popup.
_FOCUS_RETURNS_MS = 100


PAUSE_CAPTIONS = {
    Ability.PAUSE: Message("MainWindow", "&Pause"),
    Ability.CONTINUE: Message("MainWindow", "&Continue"),
    Ability.PLAY: Message("MainWindow", "&Play", "a replay"),
}

S = TypeVar("S", bound=Session)


class _Panel(NamedTuple):
    make: Callable[[], QWidget]
    is_wanted: Callable[[], bool]


class MainWindow(QMainWindow):
    """The menus, the dashboard, the board and the messages: all that the first frame shows."""

    closing = Signal()
    woke = Signal()  # It has the focus again, and the game is paused.
    dropped = Signal(object)  # QMimeData

    def __init__(
        self, stage: Stage, settings: Settings, themes: ThemeSwitch, platform: str = sys.platform
    ) -> None:
        super().__init__()
        self.stage, self.settings, self.themes = stage, settings, themes
        self._model = stage.model
        self.may_close: Callable[[], bool] = lambda: True
        self.readout_editors: list[Callable[[Readout], Readout]] = []
        self._bars: dict[type[Session], Callable[[Any], QWidget]] = {}
        self._panels: list[_Panel] = []
        self._session = stage.session
        self._is_awake = False
        self._focus_overdue = QTimer(self, singleShot=True, interval=_FOCUS_RETURNS_MS)
        self._focus_overdue.timeout.connect(self._follow_focus)
        self._show_theme()

        self.commands = commands = Commands(self)
        commands.added.connect(self._on_command_added)
        self._add_first_commands(platform)
        self._pause = commands["pause"]
        self._menus = MenuBar(platform)
        self.setMenuBar(self._menus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAcceptDrops(True)

        pause_captions = list(map(translate, PAUSE_CAPTIONS.values()))
        self.dashboard = dashboard = Dashboard(commands, pause_captions)
        self.board = BoardView(stage, settings, themes, commands, platform)
        self.messages = MessageArea()
        self.arrangement = Arrangement(dashboard, self.board, self.messages)
        self.setCentralWidget(self.arrangement)
        self.board.setFocus()
        self.fit = WindowFit(self, self.board, self.arrangement, settings)
        self.readout = ReadoutView(dashboard, stage, settings, self.readout_editors)

        self.board.replaced.connect(self._follow_board)
        settings.changed.connect(self._on_setting)
        stage.cells_changed.connect(commands.refresh)
        stage.state_changed.connect(self._follow_state)
        self._model.ticked.connect(self._follow_focus)  # A window manager may refuse `activateWindow`.
        themes.changed.connect(self._show_theme)
        cast(QGuiApplication, QGuiApplication.instance()).focusWindowChanged.connect(self._on_focus_moved)

    @property
    def bar(self) -> QWidget | None:
        return self.arrangement.bar

    def add_button(self, command: str) -> ActionButton:
        """Give a command a button above the board, apart from New and Pause."""
        button = self.dashboard.add_button(self.commands[command])
        self.arrangement.measure_again()
        return button

    def add_switch(self, command: str, symbol: str) -> ActionButton:
        """Give a switch a small button above the board. Its room is kept while it is hidden."""
        button = self.dashboard.add_switch(self.commands[command], symbol)
        self.arrangement.measure_again()
        return button

    def add_indicator(self, command: str, symbol: str, off_symbol: str) -> None:
        """Give a switch that is seldom used a quiet button beside the clock."""
        self.dashboard.add_indicator(self.commands[command], symbol, off_symbol)
        self.arrangement.measure_again()

    def add_bar(self, kind: type[S], make: Callable[[S], QWidget]) -> None:
        """Have controls below the board, made afresh for each session of that kind."""
        self._bars[kind] = make

    def add_panel(self, make: Callable[[], QWidget], is_wanted: Callable[[], bool]) -> None:
        """Have a panel beside the board while it is wanted. It is made afresh each time, and then deleted.

        The window asks when a setting changes or another board is shown, and at `update_panels`. A panel
        that could help to solve the board must show nothing while `Stage.is_hidden`.
        """
        self._panels.append(_Panel(make, is_wanted))

    def update_panels(self) -> None:
        side, width = self.board.square_side, self.arrangement.panels_width
        self._make_panels()
        if self.arrangement.panels_width != width:
            self.fit.follow_panels(side, width)

    def finish(self) -> None:
        """Take in the commands and panels that the features have added, before any game is resumed."""
        self._menus.fill(self.commands)
        self._make_panels()
        self.fit.follow_first_panels()

    def new_game(self, level: Level) -> None:
        self._model.new_game(level, self.settings.mode)
        if level != self.settings.level:
            self.remember_level()

    def remember_level(self) -> None:
        self.settings.level = self._model.chosen_level
        self.fit.remember()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.ActivationChange, QEvent.Type.WindowStateChange):
            self.commands.refresh()
            self.arrangement.arrange()
            self.fit.follow_window_state()
            self._follow_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Give the board the focus when a button has passed an arrow on."""
        if event.key() in ARROWS:
            self.board.setFocus(Qt.FocusReason.TabFocusReason)
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, next: bool) -> bool:
        if (focus := self.focusWidget()) and not (focus.isEnabled() and focus.isVisible()):
            self.board.setFocus()  # Qt would pass it to any button, and Space would then press that.
            return True
        self.arrangement.order_for_tab()
        return super().focusNextPrevChild(next)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_focus()

    def hideEvent(self, event: QHideEvent) -> None:
        self._set_awake(False)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if data.hasUrls() or data.hasText() or data.hasImage():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        # Accepting a move would tell a file manager to delete the file.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.dropped.emit(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.may_close():
            event.ignore()
            return
        self.closing.emit()

    def _add_first_commands(self, platform: str) -> None:
        self.commands.add(
            Command(
                "new",
                lambda: self.new_game(self._model.chosen_level),
                Message("MainWindow", "&New"),
                usual_first("F2", Key.New, platform),
                Menu.PLAY_GAME,
                closes_dialogs=True,
            ),
            Command(
                "pause",
                lambda: self.stage.session.go_on(),
                PAUSE_CAPTIONS[Ability.PAUSE],
                ("P", "Pause"),
                Menu.PLAY_GAME,
                is_enabled=lambda: self.stage.session.can(Ability.TOGGLE_PAUSE),
            ),
        )

    def _on_command_added(self, row: Command) -> None:
        if not row.scope:
            self.addAction(self.commands[row.name])

    def _on_focus_moved(self, focus: QWindow | None) -> None:
        if focus is not None and focus.type() is Qt.WindowType.Popup:
            focus.visibleChanged.connect(self._on_popup_closed, Qt.ConnectionType.SingleShotConnection)
        self._follow_focus()

    def _on_popup_closed(self) -> None:
        """Wait for the focus to come back.

        Qt drops a closed popup's focus without a signal, and sends none if another program takes it.
        """
        self._focus_overdue.start()

    def _follow_focus(self) -> None:
        """Pause or go on with the focus. `isActiveWindow` misses changes while a popup is open or closing."""
        focus = QGuiApplication.focusWindow()
        if focus is None:
            has_focus = self._focus_overdue.isActive() and self._is_awake
        elif focus.type() is Qt.WindowType.Popup:
            has_focus = self.isActiveWindow() and _owner_of(focus) is self.windowHandle()
        else:
            has_focus = focus is self.windowHandle()
        self._set_awake(has_focus and self.isVisible() and not self.isMinimized())

    def _set_awake(self, awake: bool) -> None:
        if awake and not self._is_awake and self._model.is_paused:
            self.woke.emit()
        self._is_awake = awake
        self._model.set_window_active(awake)

    def _follow_board(self) -> None:
        """Fit a new board, with its session's bar and the panels that are now wanted."""
        session = self.stage.session
        if session is self._session and self.stage.game_is_waiting:
            return  # A lesson's next puzzle is fitted to the window, which would otherwise jump about.
        self._session, side, panels_width = session, self.board.square_side, self.arrangement.panels_width
        self.board.setFocus()
        self._make_panels()
        make = next((make for kind, make in self._bars.items() if isinstance(session, kind)), None)
        self.dashboard.pause_button.setVisible(make is None)  # A bar has its own, if it needs one.
        self.arrangement.set_bar(make(session) if make else None)
        self.fit.follow_board(side, panels_width)

    def _make_panels(self) -> None:
        for place, panel in enumerate(self._panels):
            old = self.arrangement.panels.get(place)
            if old is None and panel.is_wanted():
                self.arrangement.set_panel(place, panel.make())
            elif old is not None and not panel.is_wanted():
                if old.isAncestorOf(self.focusWidget() or self):
                    self.board.setFocus()
                self.arrangement.set_panel(place, None)

    def _on_setting(self) -> None:
        self.commands.refresh()
        self.update_panels()

    def _follow_state(self) -> None:
        if not self._is_awake and self._model.is_running and not self._model.is_paused:
            # A click that the window manager did not act on has started the clock. Only an active
            # window learns that the player has left.
            self.activateWindow()
        going_on = self.stage.session.abilities & Ability.TOGGLE_PAUSE or Ability.PAUSE
        self._pause.setText(translate(PAUSE_CAPTIONS[going_on]))
        self.commands.refresh()

    def _show_theme(self) -> None:
        self.setPalette(self.themes.theme.palette())


def _owner_of(popup: QWindow) -> QWindow | None:
    """The window that a popup belongs to. Qt misses that a dialog has become active behind its own menu."""
    owner = popup.transientParent()
    return _owner_of(owner) if owner and owner.type() is Qt.WindowType.Popup else owner
