"""Places the board, with the dashboard close above it, the messages close below and any panels beside."""

from __future__ import annotations

from itertools import pairwise

from PySide6.QtCore import QEvent, QMargins, QRect, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from minehunter_qt.board.canvas import RIM, BoardCanvas
from minehunter_qt.core.settings import DEFAULT_SQUARE_SIZE, SQUARE_SIZES
from minehunter_qt.engine.levels import EXPERT, Level
from minehunter_qt.widgets.labels import scaled
from minehunter_qt.widgets.screens import room_for

SIDE_MARGIN = 16
_MARGINS = QMargins(SIDE_MARGIN, 10, SIDE_MARGIN, 10)
_GAP, _PANEL_GAP = 6, 12
_LEAST_BOARD_SIDE = 124  # Easy and Beginner never need to scroll.
_LEAST_SCALE, _MOST_SCALE = 0.6, 2.0
# A board with fewer squares a side gets larger ones, so that it still fills the window.
_SMALL_BOARD = 11


def side_for(level: Level, usual_side: int) -> int:
    return round(usual_side * max(1, _SMALL_BOARD / max(level.rows, level.columns)))


class Arrangement(QWidget):
    """The window's contents. Where they fill the screen, the words grow as the board does.

    No layout of Qt's would do: the board's widget takes all the spare room, so that a zoom has it, while
    the rows follow the grid, which may be smaller. They then lie over the widget's empty edge.

    On a screen that is too short for all that in one column, the rows stand abreast of the board.
    """

    screen_changed = Signal()

    def __init__(self, dashboard: QWidget, board: BoardCanvas, messages: QWidget) -> None:
        super().__init__()
        self.bar: QWidget | None = None
        self.panels: dict[int, QWidget] = {}  # by their place, from the top
        self.reserved_width = 0  # for panels that are yet to be made, so that the board will not shift
        self._dashboard, self._board, self._messages = dashboard, board, messages
        for part in (dashboard, board, messages):
            part.setParent(self)
        board.lower()
        board.setMinimumSize(_LEAST_BOARD_SIDE, _LEAST_BOARD_SIDE)
        self._scale = 1.0
        self._kept_clear = QMargins()
        self._natural = self._measure()
        self._most = QSize()  # that the screen has room for
        self.is_abreast = False
        board.laid_out.connect(self._follow_grid)

    @property
    def panels_width(self) -> int:
        widths = (panel.sizeHint().width() + _PANEL_GAP for panel in self.panels.values())
        return max(widths, default=self.reserved_width)

    @property
    def trim(self) -> QSize:
        """What the window needs around the board."""
        width, height = self._natural.width(), self._natural.height()
        rows = QSize(width + _PANEL_GAP, 0) if self.is_abreast else QSize(0, height)
        return (rows + QSize(self.panels_width, self._menus_height())).grownBy(_MARGINS)

    def minimumSizeHint(self) -> QSize:
        if not self.is_abreast:
            return (self._natural + QSize(self.panels_width, _LEAST_BOARD_SIDE)).grownBy(_MARGINS)
        beside = QSize(_LEAST_BOARD_SIDE + _PANEL_GAP + self.panels_width, 0)
        return (self._natural + beside).grownBy(_MARGINS).boundedTo(self._most)

    def follow_screen(self) -> None:
        """Choose between one column and rows abreast, by the room on the screen, and arrange the parts."""
        self._most = room_for(self.window()) - QSize(0, self._menus_height())
        grid = min(self._board.item.position.level.rows, EXPERT.rows) * SQUARE_SIZES.start + RIM.height()
        column = self._natural.grownBy(_MARGINS).height() + max(grid, _LEAST_BOARD_SIDE)
        self.is_abreast = column > self._most.height()
        self.updateGeometry()
        self.arrange()

    def set_bar(self, bar: QWidget | None) -> None:
        """Put a session's own controls below the board, in place of any others."""
        old, self.bar = self.bar, bar
        self._swap(old, bar)
        if bar is not old:
            self.measure_again()
        else:
            self.follow_screen()

    def measure_again(self) -> None:
        """Find what the rows need at their usual size, when one has gained or lost a control."""
        self._scale_to(1)
        self._natural = self._measure()
        self.follow_screen()

    def set_panel(self, place: int, panel: QWidget | None) -> None:
        old = self.panels.pop(place, None)
        if panel is not None:
            self.panels[place] = panel
        self._swap(old, panel)
        self.updateGeometry()
        self.arrange()

    def order_for_tab(self) -> None:
        """Put the dashboard first, and the messages and panels last. Qt's own order is that of making."""
        panels = [panel for _, panel in sorted(self.panels.items(), reverse=True)]
        controls, widget = [], self.nextInFocusChain()
        while widget not in (self, None):
            if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
                controls.append(widget)
            widget = widget.nextInFocusChain()
        controls.sort(key=lambda control: not self._dashboard.isAncestorOf(control))
        controls.sort(key=self._messages.isAncestorOf)
        controls.sort(key=lambda control: [panel.isAncestorOf(control) for panel in panels])
        for earlier, later in pairwise(controls):
            self.setTabOrder(earlier, later)

    def keep_clear(self, margins: QMargins) -> None:
        """Leave room at the edges, for a dialog that has none beside the window."""
        self._kept_clear = margins
        self.arrange()

    def arrange(self) -> None:
        room, level = self._room(), self._board.item.position.level
        if self.is_abreast:
            width = room.width() - _LEAST_BOARD_SIDE - _PANEL_GAP
            scale = min(width / self._natural.width(), room.height() / self._natural.height(), 1)
            self._scale_to(max(int(scale * 10) / 10, _LEAST_SCALE))
            self._board.setGeometry(room.adjusted(0, 0, -self._measure().width() - _PANEL_GAP, 0))
            self._follow_grid()
            return
        scale = 1.0
        if self.window().isMaximized() or self.window().isFullScreen():
            grid = QSize(level.columns, level.rows) * side_for(level, DEFAULT_SQUARE_SIZE)
            width, height = max(grid.width(), self._natural.width()), grid.height() + self._natural.height()
            scale = min(room.width() / width, room.height() / height, _MOST_SCALE)
        # A dialog beside the board may leave the rows too little width for their usual letters.
        scale = min(max(scale, 1), room.width() / self._natural.width())
        self._scale_to(max(int(scale * 10) / 10, _LEAST_SCALE))
        above = _height_of(self._dashboard)
        self._board.setGeometry(room.adjusted(0, above, 0, above - self._measure().height()))
        self._follow_grid()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.LayoutRequest and self.panels:  # One may want another height.
            self._follow_grid()
        elif event.type() is QEvent.Type.ScreenChangeInternal:
            self.screen_changed.emit()
        return super().event(event)

    def _swap(self, old: QWidget | None, new: QWidget | None) -> None:
        if old is not None:
            old.hide()
            old.deleteLater()
        if new is not None:
            new.setParent(self)
            new.show()

    def _menus_height(self) -> int:
        layout = self.window().layout()
        menus = layout.menuBar() if layout else None
        return menus.sizeHint().height() if menus else 0

    def _room(self) -> QRect:
        return self.rect().marginsRemoved(_MARGINS + self._kept_clear + QMargins(0, 0, self.panels_width, 0))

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
        if self.is_abreast:
            left = board.left() + (board.width() + size.width()) // 2 + _PANEL_GAP
            # A button's caption may have grown, and must not push a panel out of the window.
            width, gap = min(self._measure().width(), self._room().right() + 1 - left), 0
            top = board.top() + (board.height() - self._measure().height()) // 2
        else:
            width, gap = min(max(size.width(), self._measure().width()), board.width()), size.height() + _GAP
            left = board.left() + (board.width() - width) // 2
            top = board.top() + (board.height() - size.height()) // 2 - _height_of(self._dashboard)
        self._place_panels(left + width, top)
        for row in self._rows():
            height = _height_of(row)
            row.setGeometry(left, top, width, height - _GAP)
            top += height + (gap if row is self._dashboard else 0)

    def _place_panels(self, left: int, top: int) -> None:
        """Stack them in a column. Where that is too short, each gives up a share of what it can scroll."""
        panels, room = [panel for _, panel in sorted(self.panels.items())], self._room()
        wanted, gaps = [panel.sizeHint().height() for panel in panels], _GAP * (len(panels) - 1)
        spare = [max(each.sizeHint().height() - each.minimumSizeHint().height(), 0) for each in panels]
        share = min(max(sum(wanted) + gaps - room.height(), 0) / max(sum(spare), 1), 1)
        heights = [int(height - share * each) for height, each in zip(wanted, spare, strict=True)]
        top = min(top, room.bottom() + 1 - gaps - sum(heights))
        for panel, height in zip(panels, heights, strict=True):
            panel.setGeometry(left + _PANEL_GAP, top, self.panels_width - _PANEL_GAP, height)
            top += height + _GAP


def _height_of(row: QWidget) -> int:
    return row.minimumSizeHint().height() + _GAP  # The size that it would like depends on its words.
