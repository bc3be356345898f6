"""Places the board, with the dashboard close above it and the messages close below."""

from __future__ import annotations

from PySide6.QtCore import QMargins, QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from minehunter_qt.engine.levels import Level
from minehunter_qt.model.settings import DEFAULT_SQUARE_SIZE
from minehunter_qt.ui.board.canvas import BoardCanvas
from minehunter_qt.ui.labels import scaled

SIDE_MARGIN = 16
_MARGINS = QMargins(SIDE_MARGIN, 10, SIDE_MARGIN, 10)
_GAP = 6
_LEAST_BOARD_SIDE = 124  # Easy and Beginner never need to scroll.
_MOST_SCALE = 2.0
# A board with fewer squares a side gets larger ones, so that it still fills the window.
_SMALL_BOARD = 11


def side_for(level: Level, usual_side: int) -> int:
    return round(usual_side * max(1, _SMALL_BOARD / max(level.rows, level.columns)))


class Arrangement(QWidget):
    """The window's contents. Where they fill the screen, the words grow as the board does.

    No layout of Qt's would do: the board's widget takes all the spare room, so that a zoom has it, while
    the rows follow the grid, which may be smaller. They then lie over the widget's empty edge.
    """

    def __init__(self, dashboard: QWidget, board: BoardCanvas, messages: QWidget) -> None:
        super().__init__()
        self.bar: QWidget | None = None
        self._dashboard, self._board, self._messages = dashboard, board, messages
        for part in (dashboard, board, messages):
            part.setParent(self)
        board.lower()
        board.setMinimumSize(_LEAST_BOARD_SIDE, _LEAST_BOARD_SIDE)
        self._scale = 1.0
        self._kept_clear = QMargins()
        self._natural = self._measure()
        board.laid_out.connect(self._follow_grid)

    def minimumSizeHint(self) -> QSize:
        return (self._natural + QSize(0, _LEAST_BOARD_SIDE)).grownBy(_MARGINS)

    def set_bar(self, bar: QWidget | None) -> None:
        """Controls of its own, for what is on show."""
        if self.bar is not None:
            self.bar.hide()
            self.bar.deleteLater()
        if bar is not self.bar:
            self._scale_to(1)
            self.bar = bar
            if bar is not None:
                bar.setParent(self)
                bar.show()
            self._natural = self._measure()
            self.updateGeometry()
        self.arrange()

    def keep_clear(self, margins: QMargins) -> None:
        """Leave room at the edges, for a dialog that has none beside the window."""
        self._kept_clear = margins
        self.arrange()

    def arrange(self) -> None:
        room, level = self._room(), self._board.item.position.level
        scale = 1.0
        if self.window().isMaximized() or self.window().isFullScreen():
            grid = QSize(level.columns, level.rows) * side_for(level, DEFAULT_SQUARE_SIZE)
            width, height = max(grid.width(), self._natural.width()), grid.height() + self._natural.height()
            scale = min(room.width() / width, room.height() / height, _MOST_SCALE)
        self._scale_to(max(int(scale * 10) / 10, 1))
        above = _height_of(self._dashboard)
        self._board.setGeometry(room.adjusted(0, above, 0, above - self._measure().height()))
        self._follow_grid()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def _room(self) -> QRect:
        return self.rect().marginsRemoved(_MARGINS + self._kept_clear)

    def _rows(self) -> list[QWidget]:
        return [row for row in (self._dashboard, self.bar, self._messages) if row is not None]

    def _measure(self) -> QSize:
        """What the rows need, with their gaps."""
        rows = self._rows()
        return QSize(max(row.minimumSizeHint().width() for row in rows), sum(map(_height_of, rows)))

    def _scale_to(self, scale: float) -> None:
        if scale != self._scale:
            self._scale = scale
            for row in self._rows():
                row.setFont(scaled(self.font(), scale))
                if layout := row.layout():
                    layout.activate()

    def _follow_grid(self) -> None:
        board, size = self._board.geometry(), self._board.grid_size
        width = min(max(size.width(), self._measure().width()), board.width())
        left = board.left() + (board.width() - width) // 2
        top = board.top() + (board.height() - size.height()) // 2 - _height_of(self._dashboard)
        for row in self._rows():
            height = _height_of(row)
            row.setGeometry(left, top, width, height - _GAP)
            top += height + (size.height() + _GAP if row is self._dashboard else 0)


def _height_of(row: QWidget) -> int:
    return row.minimumSizeHint().height() + _GAP  # The size that it would like depends on its words.
