"""Sizes the window to its board, within the screen."""

from __future__ import annotations

from PySide6.QtCore import QByteArray, QObject, QSize
from PySide6.QtWidgets import QMainWindow

from minehunter_qt.engine.levels import Level
from minehunter_qt.model.settings import DEFAULT_SQUARE_SIZE, SQUARE_SIZES, Settings
from minehunter_qt.ui.board.canvas import BoardCanvas

SIDE_MARGIN = 16
_ZOOM_STEP = 1.15
# A board with fewer squares a side gets larger ones, so that it still fills the window.
_SMALL_BOARD = 11
# The frame is unknown until the window is shown.
_USUAL_FRAME = QSize(8, 40)


class WindowFit(QObject):
    """Keeps the window's size, place and zoom in step with the board and the settings."""

    def __init__(self, window: QMainWindow, board: BoardCanvas, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._board, self._settings = window, board, settings
        self._shape = self._shape_on_show()
        self._games_own_place: tuple[Level, QByteArray] | None = None

    def restore(self, same_level: bool) -> None:
        """Go back to the last run's place and, for its level, to its size. Qt allows for a missing screen."""
        if not (self._window.restoreGeometry(self._settings.geometry) and same_level):
            self.fit()

    def remember(self) -> None:
        if self._shape == (self._board.stage.model.chosen_level, False):
            self._settings.geometry = bytes(self._window.saveGeometry().data())

    def follow_board(self) -> None:
        """Fit a board of another size. A game that has waited gets its own window size back."""
        (old_level, was_waiting), self._shape = self._shape, self._shape_on_show()
        level, is_waiting = self._shape
        if is_waiting and not was_waiting:
            self._games_own_place = (old_level, self._window.saveGeometry())
        if was_waiting and not is_waiting and self._games_own_place and self._games_own_place[0] == level:
            self._board.set_least_square_side(SQUARE_SIZES.start)
            self._window.restoreGeometry(self._games_own_place[1])
        elif (level, is_waiting) != (old_level, was_waiting):
            self.fit()

    def fit(self) -> None:
        self._board.set_least_square_side(SQUARE_SIZES.start)
        self._resize_for(round(self._settings.square_size * self._enlargement()))

    def zoom_in(self) -> None:
        self._zoom_to(self._board.square_side * _ZOOM_STEP)

    def zoom_out(self) -> None:
        self._zoom_to(self._board.square_side / _ZOOM_STEP)

    def reset_zoom(self) -> None:
        self._settings.square_size = DEFAULT_SQUARE_SIZE
        self.fit()

    def _zoom_to(self, wanted: float) -> None:
        side = _within_limits(wanted)
        if not self._fills_screen():
            # By the same factor, since the screen may have made this board smaller than the others.
            factor = side / self._board.square_side
            self._settings.square_size = _within_limits(self._settings.square_size * factor)
        fits = self._resize_for(side, may_shrink=False)
        self._board.set_least_square_side(SQUARE_SIZES.start if fits else side)

    def _shape_on_show(self) -> tuple[Level, bool]:
        return self._board.stage.shown.position.level, self._board.stage.game_is_waiting

    def _fills_screen(self) -> bool:
        return self._window.isMaximized() or self._window.isFullScreen()

    def _enlargement(self) -> float:
        level = self._board.stage.shown.position.level
        return max(1, _SMALL_BOARD / max(level.rows, level.columns))

    def _resize_for(self, side: int, may_shrink: bool = True) -> bool:
        """Make room for squares of that size, or as much as the screen allows. Says if they fit."""
        window, level = self._window, self._board.stage.shown.position.level
        if self._fills_screen():
            return False
        screen = window.screen().availableGeometry()
        frame = window.frameSize() - window.size() if window.isVisible() else _USUAL_FRAME
        trim = self._trim()
        room = screen.size() - frame - trim
        fitting = max(
            min(side, room.width() // level.columns, room.height() // level.rows), SQUARE_SIZES.start
        )
        grid = QSize(level.columns, level.rows) * (fitting if may_shrink else side)
        # One scroll bar needs room of its own, or it would cause the other.
        bars = QSize(
            self._board.verticalScrollBar().sizeHint().width() if grid.height() > room.height() else 0,
            self._board.horizontalScrollBar().sizeHint().height() if grid.width() > room.width() else 0,
        )
        size = (grid + bars).boundedTo(room) + trim
        window.resize(size.expandedTo(window.minimumSizeHint()))
        outer = window.size() + frame
        left = max(min(window.x(), screen.right() + 1 - outer.width()), screen.left())
        top = max(min(window.y(), screen.bottom() + 1 - outer.height()), screen.top())
        if (left, top) != (window.x(), window.y()):
            window.move(left, top)
        return fitting >= side

    def _trim(self) -> QSize:
        """What the window needs around the board."""
        height = self._window.minimumSizeHint().height() - self._board.minimumHeight()
        return QSize(2 * SIDE_MARGIN, height)


def _within_limits(side: float) -> int:
    return min(max(round(side), SQUARE_SIZES.start), SQUARE_SIZES[-1])
