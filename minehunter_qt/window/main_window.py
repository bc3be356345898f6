"""Lays out the window's children, and forwards activation, drops and closing."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, cast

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
from PySide6.QtWidgets import QMainWindow, QMenuBar, QWidget

from minehunter_qt.board.cursor import InputMode
from minehunter_qt.board.view import BoardView
from minehunter_qt.core.session import Ability
from minehunter_qt.core.settings import Settings
from minehunter_qt.core.stage import Stage
from minehunter_qt.core.text import calendar_day, level_name, translate
from minehunter_qt.engine.game import Mode, Origin
from minehunter_qt.widgets.button import ARROWS
from minehunter_qt.widgets.theme_switch import ThemeSwitch
from minehunter_qt.window.actions import Actions
from minehunter_qt.window.arrangement import Arrangement, Slot
from minehunter_qt.window.click_guard import ClickGuard
from minehunter_qt.window.dashboard import Dashboard
from minehunter_qt.window.fit import WindowFit
from minehunter_qt.window.message_area import MessageArea

if TYPE_CHECKING:
    from minehunter_qt.features.speed_figures.panel import FiguresPanel

# How long the system is given to hand the focus back from a popup.
_FOCUS_RETURNS_MS = 100


class MainWindow(QMainWindow):
    """The menus, the dashboard, the board and the messages: all that the first frame shows."""

    closing = Signal()
    dropped = Signal(object)  # QMimeData

    def __init__(
        self, stage: Stage, settings: Settings, themes: ThemeSwitch, platform: str = sys.platform
    ) -> None:
        super().__init__()
        self.stage, self.settings, self.themes = stage, settings, themes
        self._model = stage.model
        self.may_close: Callable[[], bool] = lambda: True
        self._is_awake = False
        self.click_guard = ClickGuard(self)
        self._focus_overdue = QTimer(self, singleShot=True, interval=_FOCUS_RETURNS_MS)
        self._focus_overdue.timeout.connect(self._follow_focus)
        self._show_theme()
        self.commands = commands = Actions(self, platform)
        self.setMenuBar(QMenuBar())
        commands.fill(self.menuBar())
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAcceptDrops(True)

        self.dashboard = dashboard = Dashboard(commands, themes)
        self.board = BoardView(stage, settings, themes, platform)
        self.messages = MessageArea(commands, themes)
        self.arrangement = Arrangement(dashboard, self.board, self.messages)
        self.setCentralWidget(self.arrangement)
        self.board.setFocus()
        self.fit = WindowFit(self, self.board, self.arrangement, settings)
        self.figures: FiguresPanel | None = None
        self._follow_figures()

        for part in (
            self.board.viewport(),
            dashboard.level_picker,
            dashboard.new_button,
            dashboard.hint_button,
        ):
            self.click_guard.protect(part)
        self.click_guard.protect(dashboard.pause_button, unless=lambda: self._model.is_paused)
        dashboard.hint_button.pressed.connect(self._on_hint_pressed)
        self.messages.focus_released.connect(self.board.setFocus)
        self._hides_clock = settings.hides_clock
        settings.changed.connect(self._on_setting)
        stage.cells_changed.connect(self._on_move)
        stage.ticked.connect(self._show_figures)
        stage.state_changed.connect(self._show_state)
        themes.changed.connect(self._show_theme)
        cast(QGuiApplication, QGuiApplication.instance()).focusWindowChanged.connect(self._on_focus_moved)
        self._show_state()

    @property
    def bar(self) -> QWidget | None:
        return self.arrangement.bar

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.ActivationChange, QEvent.Type.WindowStateChange):
            self.commands.full_screen.setChecked(self.isFullScreen())
            self.arrangement.arrange()
            self.fit.follow_window_state()
            self._follow_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """An arrow that a button has passed on is for the board."""
        if event.key() in ARROWS:
            self.board.setFocus(Qt.FocusReason.TabFocusReason)
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, next: bool) -> bool:
        self.arrangement.put_panels_last()
        return super().focusNextPrevChild(next)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_focus()

    def hideEvent(self, event: QHideEvent) -> None:
        self._set_awake(False)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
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
        self.fit.remember()
        self.closing.emit()

    def follow_board(self, bar: QWidget | None) -> None:
        """Fit a new board, with its own controls below it if it has any."""
        side, panels_width = self.board.square_side, self.arrangement.panels_width
        self.board.setFocus()
        if Slot.REVIEW in self.arrangement.panels:
            self._set_panel(Slot.REVIEW, None)
        self._follow_figures()
        self.arrangement.set_bar(bar)
        self.fit.follow_board(side, self.arrangement.panels_width != panels_width)

    def set_review_panel(self, panel: QWidget | None) -> None:
        side = self.board.square_side
        self._set_panel(Slot.REVIEW, panel)
        self.fit.follow_panel(side, outlasts_replay=False)

    def offer_page(self, caption: str) -> None:
        """While there is a page to turn, the Hint button says so and stands out."""
        hint, button = self.commands.hint, self.dashboard.hint_button
        if caption != (hint.data() or ""):
            button.is_next_step = bool(caption)
            hint.setData(caption)
            self._follow_offers()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _on_focus_moved(self, focus: QWindow | None) -> None:
        if focus is not None and focus.type() is Qt.WindowType.Popup:
            focus.visibleChanged.connect(self._on_popup_closed, Qt.ConnectionType.SingleShotConnection)
        self._follow_focus()

    def _on_popup_closed(self) -> None:
        """Qt drops a closed popup's focus without a signal, and sends none if another program takes it."""
        self._focus_overdue.start()

    def _follow_focus(self) -> None:
        """`isActiveWindow` misses a change that comes while a popup is open, or as it closes."""
        focus = QGuiApplication.focusWindow()
        if focus is None:
            has_focus = self._focus_overdue.isActive() and self._is_awake
        elif focus.type() is Qt.WindowType.Popup:
            has_focus = self.isActiveWindow()
        else:
            has_focus = focus is self.windowHandle()
        self._set_awake(has_focus and self.isVisible() and not self.isMinimized())

    def _set_awake(self, awake: bool) -> None:
        if awake and not self._is_awake and self._model.is_paused:
            self.click_guard.window_woke()
        self._is_awake = awake
        self._model.set_window_active(awake)

    def _on_hint_pressed(self) -> None:
        """The keyboard's cursor would look like a part of a hint that the mouse has asked for."""
        if self.board.input_mode is InputMode.KEYBOARD and QGuiApplication.mouseButtons():
            self.board.use(InputMode.MOUSE)

    def _on_move(self) -> None:
        self.commands.undo.setEnabled(Ability.UNDO in self.stage.session.abilities)
        self._show_figures()

    def _show_figures(self) -> None:
        session = self.stage.session
        self.dashboard.show_figures(
            session.unmarked,
            session.time_ms,
            session.clock_decimals,
            hides_time=self._hides_clock and session.is_racing,
        )

    def _set_panel(self, slot: Slot, panel: QWidget | None) -> None:
        old = self.arrangement.panels.get(slot)
        if old is not None and old.isAncestorOf(self.focusWidget() or self):
            self.board.setFocus()  # Qt would pass it to any button, and Space would then press that.
        self.arrangement.set_panel(slot, panel)

    def _follow_figures(self) -> None:
        is_wanted = self.settings.speed_figures and self.stage.session.has_figures
        if is_wanted != (self.figures is not None):
            # Loading it would delay the first frame for all who leave it off.
            from minehunter_qt.features.speed_figures.panel import FiguresPanel  # noqa: PLC0415

            self.figures = FiguresPanel() if is_wanted else None
            self._set_panel(Slot.FIGURES, self.figures)

    def _on_setting(self, key: str) -> None:
        if key == "speed_figures":
            side = self.board.square_side
            self._follow_figures()
            self.fit.follow_panel(side, outlasts_replay=True)
        self._hides_clock = self.settings.hides_clock
        self._show_figures()

    def _show_state(self) -> None:
        if not self._is_awake and self._model.is_running and not self._model.is_paused:
            # A click that the window manager did not act on has started the clock. Only an active
            # window learns that the player has left.
            self.activateWindow()
        self._follow_offers()
        self.dashboard.level_picker.follow(self.stage)
        self.dashboard.badges.setText(" · ".join(self._badges()))
        is_assisted = bool(self.stage.session.game.aids_used)
        self.dashboard.badges.setToolTip(
            self.tr("Played with a hint, the odds or Undo") if is_assisted else ""
        )
        self.setWindowTitle(self.tr("Mine Hunter – {level}").format(level=self._subject()))
        self._show_figures()

    def _subject(self) -> str:
        session = self.stage.session
        if session.title:
            return translate(session.title)
        return self.tr("Daily Board") if session.game.header.day else level_name(session.position.level)

    def _follow_offers(self) -> None:
        focus = self.focusWidget()
        self.commands.follow(self.stage)
        if focus is not None and not focus.isEnabled():  # Qt has passed it on to any other button.
            self.board.setFocus()

    def _badges(self) -> list[str]:
        session = self.stage.session
        header = session.game.header
        daily = self.tr("Daily board, {day}").format(day=calendar_day(header.day)) if header.day else ""
        badges = (
            (bool(daily), daily),
            (header.mode is Mode.NO_GUESS and not daily, self.tr("No-guess")),
            (header.origin is Origin.RETRIED, self.tr("Retried")),
            (header.origin is Origin.IMPORTED, self.tr("From a file")),
            (bool(session.game.aids_used), self.tr("Assisted")),
        )
        own = [translate(session.badge)] if session.badge else []
        return own + [badge for applies, badge in badges if applies]

    def _show_theme(self) -> None:
        self.setPalette(self.themes.theme.palette())
