"""Decides how large the squares are, and fits the window to them."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRect, QSize, QTimer
from PySide6.QtWidgets import QMainWindow

from minehunter_qt.board.canvas import RIM
from minehunter_qt.board.view import ZOOM_STEP, BoardView
from minehunter_qt.core.settings import DEFAULT_SQUARE_SIZE, SQUARE_SIZES, Settings, SideLimits
from minehunter_qt.engine.levels import Level
from minehunter_qt.widgets.screens import is_on_wayland, keep_on_screen, room_for
from minehunter_qt.window.arrangement import Arrangement, side_for

# Time for a window manager to carry out a change, and for the player to take another step of zoom.
_SETTLE_MS = 250
_LEAST_COMFORTABLE_SIDE = 24


class _View(NamedTuple):
    """How a game was shown before something went in front of it."""

    level: Level
    geometry: QRect
    limits: SideLimits
    fit_is_due: bool
    panels_width: int


class WindowFit(QObject):
    """Keeps the window's size, place and zoom in step with the board and the settings.

    Squares fill the window, and a zoom by key resizes the window. Where that cannot be, because the window
    fills the screen or the zoom is about a point, the board's `side_limits` hold the zoom instead.
    """

    def __init__(
        self, window: QMainWindow, board: BoardView, arrangement: Arrangement, settings: Settings
    ) -> None:
        super().__init__(window)
        self._window, self._board, self._arrangement, self._settings = window, board, arrangement, settings
        self._shape = self._current_shape()
        self._games_own_view: _View | None = None
        # With their fractions, so that many small steps add up, and a step back undoes a step.
        self._usual_side = float(settings.square_size)
        self._zoomed_side = 0.0
        self._filled_screen = self._fit_is_due = self._is_restored = False
        self._has_resized = False  # since the game began to wait
        self._side_due = 0  # that the window is yet to be resized for
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settling.timeout.connect(self._settle)
        board.zoom_asked.connect(self._zoom)
        arrangement.reserved_width = settings.panels_width
        arrangement.follow_screen()
        arrangement.screen_changed.connect(self._follow_screen)

    def restore(self) -> None:
        """Go back to the last run's place and, for its level, to its size. Qt allows for a missing screen."""
        is_same_level = self._board.stage.model.level == self._settings.level
        self._is_restored = self._window.restoreGeometry(self._settings.geometry) and is_same_level
        if self._is_restored:
            self._fit_is_due = self._settings.fit_is_due
            self._board.limit_squares(self._settings.side_limits)
        else:
            self.fit()

    def remember(self) -> None:
        settings = self._settings
        settings.square_size = _within_sizes(self._usual_side)
        if self._shape == (self._board.stage.model.chosen_level, False):
            settings.panels_width = self._arrangement.panels_width
            settings.geometry = bytes(self._window.saveGeometry().data())
            settings.side_limits, settings.fit_is_due = self._loosened_limits(), self._fit_is_due

    def follow_board(self, side: float, panels_width: int) -> None:
        """Fit a new level. A replay or a lesson makes do with the window, or else gives its size back.

        `side` and `panels_width` are as they were before the board's bar and panels came.
        """
        (old_level, was_waiting), self._shape = self._shape, self._current_shape()
        (level, is_waiting), view = self._shape, self._games_own_view
        if is_waiting and not was_waiting:
            self._has_resized = False
            self._games_own_view = _View(
                old_level,
                self._window.normalGeometry(),
                self._board.side_limits,
                self._fit_is_due,
                panels_width,
            )
        size = self._window.size()
        self._update_least_size()
        if was_waiting and not is_waiting and view and view.level == level:
            self._return_to(view)
        elif is_waiting and level == old_level and self._arrangement.panels_width != panels_width:
            self._widen(size, panels_width)
        elif is_waiting and self._arrangement.panels_width <= panels_width:
            self._make_do(level != old_level, round(side))
        elif level != old_level:
            self.fit()
        elif is_waiting != was_waiting or panels_width != self._arrangement.panels_width:
            self._make_room(round(side))

    def follow_first_panels(self) -> None:
        """Give up the room that the first frame kept for panels. A size from the last run stays."""
        reserved, self._arrangement.reserved_width = self._arrangement.reserved_width, 0
        if self._arrangement.panels_width != reserved:
            self._arrangement.follow_screen()
            self._update_least_size()
            if not self._is_restored:
                self.fit()

    def follow_panels(self, side: float, panels_width: int) -> None:
        """Make room for panels that have come or gone. The squares' `side` and the width are as before."""
        is_waiting, size = self._board.stage.game_is_waiting, self._window.size()
        self._fit_is_due |= self._fills_screen() and not is_waiting
        self._update_least_size()
        if is_waiting:  # A bar has made the squares smaller, and the window must not shrink to them.
            self._widen(size, panels_width)
        else:
            self._make_room(round(side))

    def follow_window_state(self) -> None:
        """Let the squares grow as the window fills the screen, and see to its size once it stops."""
        filled, self._filled_screen = self._filled_screen, self._fills_screen()
        if self._filled_screen and not filled:
            self._board.limit_squares(SideLimits(least=self._board.side_limits.least))
        elif filled and not self._filled_screen:
            self._settling.start()

    def fit(self) -> None:
        """Give the squares their usual size, or as near to it as the screen allows."""
        self._board.limit_squares(SideLimits())
        self._fit_is_due, self._side_due = self._fills_screen(), 0
        if not self._fit_is_due:
            self._resize_for(self._usual_side_here())

    def zoom_in(self) -> None:
        self._zoom(ZOOM_STEP)

    def zoom_out(self) -> None:
        self._zoom(1 / ZOOM_STEP)

    def reset_zoom(self) -> None:
        self._usual_side = DEFAULT_SQUARE_SIZE
        self.fit()
        self.remember()

    def _follow_screen(self) -> None:
        if self._fills_screen() and self._board.has_painted:  # Its normal size was for the other screen.
            self._fit_is_due = True
        self._arrangement.follow_screen()

    def _update_least_size(self) -> None:
        """Have Qt work out the least size, which fitting needs. That may itself widen the window."""
        size = self._window.size()
        if layout := self._window.layout():
            layout.activate()
        self._has_resized |= size != self._window.size()

    def _make_do(self, is_new_level: bool, side: int) -> None:
        """Keep the window's size, unless the squares would be too small to play on."""
        if is_new_level:
            self._board.limit_squares(SideLimits())
            if self._board.fitting_side < min(self._usual_side_here(), _LEAST_COMFORTABLE_SIDE):
                self.fit()
        elif self._board.fitting_side < SQUARE_SIZES.start:
            self._make_room(side)

    def _widen(self, size: QSize, panels_width: int) -> None:
        """Change only the width, by what the panels' has changed since the window had that size."""
        if not (self._fills_screen() or is_on_wayland()):
            size += QSize(self._arrangement.panels_width - panels_width, 0)
            self._set_size(size.boundedTo(room_for(self._window)).expandedTo(self._window.minimumSizeHint()))
            keep_on_screen(self._window)

    def _return_to(self, view: _View) -> None:
        needs_fit = view.fit_is_due or view.panels_width != self._arrangement.panels_width
        if self._fills_screen():
            self._fit_is_due |= needs_fit or view.geometry != self._window.normalGeometry()
        elif needs_fit:
            self.fit()
        elif self._has_resized:
            self._set_size(view.geometry.size())
            self._window.setGeometry(view.geometry)
        self._board.limit_squares(view.limits)

    def _make_room(self, side: int) -> None:
        """Resize the window so that the squares keep their size, unless it would have to blink for that."""
        if not (self._fills_screen() or is_on_wayland()):
            self._resize_for(side, may_shrink=self._board.side_limits == SideLimits())

    def _zoom(self, factor: float, about: QPointF | None = None) -> None:
        board = self._board
        now = self._zoomed_side if abs(self._zoomed_side - board.square_side) <= 1 else board.square_side
        # A small board on a large screen has squares beyond the usual sizes.
        most = max(SQUARE_SIZES[-1], board.fitting_side * ZOOM_STEP**3, now)
        self._zoomed_side = min(max(now * factor, SQUARE_SIZES.start), most)
        # By the same factor, since the screen may have made this board smaller than the others.
        self._usual_side *= self._zoomed_side / now
        level = board.stage.session.position.level
        if factor < 1 and level.is_fixed and side_for(level, _within_sizes(now)) == _within_sizes(now):
            self._usual_side = min(
                self._usual_side, self._zoomed_side
            )  # Or this level would come back larger.
        side = round(self._zoomed_side)
        board.limit_squares(SideLimits(side, side), about)
        self._settling.start()
        if self._fills_screen():
            self._fit_is_due = True
        elif about is None and is_on_wayland():
            self._side_due = side  # Once, after the last step: there the window blinks to resize.
        elif about is None:
            self._resize_for(side, may_shrink=False)
        if about is None:
            self.remember()

    def _settle(self) -> None:
        """Do the resizing that had to wait, or else store the zoom."""
        side, self._side_due = self._side_due, 0
        if self._fit_is_due and not self._fills_screen():
            least = self._board.side_limits.least
            if least == SQUARE_SIZES.start:
                self.fit()
            else:  # A zoom that scrolled on the whole screen may have to in the window.
                side, self._fit_is_due = min(least, self._usual_side_here()), False
                self._board.limit_squares(SideLimits(side, side))
        if side and not self._fills_screen():
            self._resize_for(side, may_shrink=False)
            self._settling.start()
        else:
            self._board.side_limits = self._loosened_limits()
            self.remember()

    def _resize_for(self, side: int, may_shrink: bool = True) -> None:
        """Make room for squares of that size, or as much as the screen allows."""
        window, level = self._window, self._board.stage.session.position.level
        trim, least_width = self._arrangement.room_beside(level.columns * side + RIM.width())
        trim += RIM
        room = room_for(window) - trim
        fitting = max(
            min(side, room.width() // level.columns, room.height() // level.rows), SQUARE_SIZES.start
        )
        grid = QSize(level.columns, level.rows) * (fitting if may_shrink else side)
        # One scroll bar needs room of its own, or it would cause the other.
        bars = QSize(
            self._board.verticalScrollBar().sizeHint().width() if grid.height() > room.height() else 0,
            self._board.horizontalScrollBar().sizeHint().height() if grid.width() > room.width() else 0,
        )
        size = ((grid + bars).boundedTo(room) + trim).expandedTo(QSize(least_width, 0))
        self._set_size(size.boundedTo(room + trim).expandedTo(window.minimumSizeHint()))
        keep_on_screen(window)

    def _set_size(self, size: QSize) -> None:
        """Resize the window, and on Wayland show it afresh, which gives it a place where it fits.

        There a window grows from its corner, perhaps off the screen, and can neither move itself nor know
        that it is tiled.
        """
        window = self._window
        self._has_resized |= size != window.size()
        if is_on_wayland() and window.isVisible() and size != window.size():
            window.hide()
            window.windowHandle().destroy()  # Or Qt would miss that it becomes active again.
            window.resize(size)
            window.show()
        else:
            window.resize(size)

    def _loosened_limits(self) -> SideLimits:
        """The limits to keep after a zoom, which pins the squares only until their room is known."""
        least, most = limits = self._board.side_limits
        if least != most:
            return limits
        fitting = int(self._board.fitting_side)
        if least == fitting:
            return SideLimits()
        return SideLimits(least=least) if least > fitting else SideLimits(most=most)

    def _current_shape(self) -> tuple[Level, bool]:
        return self._board.stage.session.position.level, self._board.stage.game_is_waiting

    def _fills_screen(self) -> bool:
        return self._window.isMaximized() or self._window.isFullScreen()

    def _usual_side_here(self) -> int:
        return side_for(self._board.stage.session.position.level, _within_sizes(self._usual_side))


def _within_sizes(side: float) -> int:
    return min(max(round(side), SQUARE_SIZES.start), SQUARE_SIZES[-1])
