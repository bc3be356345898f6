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
from minehunter_qt.window.dashboard import Dashboard
from minehunter_qt.window.message_area import MessageArea

SIDE_MARGIN = 16
_MARGINS = QMargins(SIDE_MARGIN, 6, SIDE_MARGIN, 8)
_GAP, _PANEL_GAP = 4, 12
_LEAST_BOARD_SIDE = 124  # Easy and Beginner never need to scroll.
_LEAST_SCALE, _MOST_SCALE = 0.6, 2.0
# A board with fewer squares a side gets larger ones, so that it still fills the window.
_SMALL_BOARD = 11
_WIDE_BOARD = 22  # columns
_OVERHANG = 1.15  # The wide rows may be this much wider than the grid.


def side_for(level: Level, usual_side: int) -> int:
    return round(usual_side * max(1, _SMALL_BOARD / max(level.rows, level.columns)))


class Arrangement(QWidget):
    """The window's contents. Where they fill the screen, the words grow as the board does.

    No layout of Qt's would do: the board's widget takes all the spare room, so that a zoom has it, while
    the rows follow the grid, which may be smaller. They then lie over the widget's empty edge.

    Over a wide board the rows take a wide shape, which is half as high.
    On a screen that is too short for all that in one column, the rows stand abreast of the board.
    """

    screen_changed = Signal()

    def __init__(self, dashboard: Dashboard, board: BoardCanvas, messages: MessageArea) -> None:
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
        self.is_abreast = self.is_wide = False
        self._most = QSize()  # that the screen has room for
        self._note_natural_sizes()
        board.laid_out.connect(self._follow_grid)

    @property
    def panels_width(self) -> int:
        widths = (panel.sizeHint().width() + _PANEL_GAP for panel in self.panels.values())
        return max(widths, default=self.reserved_width)

    def room_beside(self, grid_width: int) -> tuple[QSize, int]:
        """What the window needs around a grid of about that width, and the least width of the two."""
        is_wide = not self.is_abreast and self._suits_wide(
            min(round(grid_width * _OVERHANG), self._most_width())
        )
        width, height = self._natural[is_wide].width(), self._natural[is_wide].height()
        rows = QSize(width + _PANEL_GAP, 0) if self.is_abreast else QSize(0, height)
        trim = (rows + QSize(self.panels_width, self._menus_height())).grownBy(_MARGINS)
        width += _GAP * is_wide  # At 150% the window can come out a pixel short, and would lose that shape.
        return trim, trim.width() + width * (not self.is_abreast)

    def minimumSizeHint(self) -> QSize:
        rows = self._natural[False]
        if not self.is_abreast:  # A bar that is too wide gets smaller letters, rather than widen the window.
            height = rows.height() + _LEAST_BOARD_SIDE
            return QSize(self._least_width + self.panels_width, height).grownBy(_MARGINS)
        beside = QSize(_LEAST_BOARD_SIDE + _PANEL_GAP + self.panels_width, 0)
        return (rows + beside).grownBy(_MARGINS).boundedTo(self._most)

    def follow_screen(self) -> None:
        """Choose between one column and rows abreast, by the room on the screen, and arrange the parts."""
        self._most = room_for(self.window()) - QSize(0, self._menus_height())
        grid = min(self._board.item.position.level.rows, EXPERT.rows) * SQUARE_SIZES.start + RIM.height()
        rows = self._natural[self._suits_wide(self._most_width())]
        column = rows.grownBy(_MARGINS).height() + max(grid, _LEAST_BOARD_SIDE)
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
        self._note_natural_sizes()
        self.follow_screen()

    def set_panel(self, place: int, panel: QWidget | None) -> None:
        old = self.panels.pop(place, None)
        if panel is not None:
            self.panels[place] = panel
        self._swap(old, panel)
        self.follow_screen()

    def order_for_tab(self) -> None:
        """Put the dashboard first, and the messages and panels last. Qt's own order is that of making."""
        panels = [panel for _, panel in sorted(self.panels.items(), reverse=True)]
        controls, widget = [], self.nextInFocusChain()
        while widget not in (self, None):
            if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
                controls.append(widget)
            widget = widget.nextInFocusChain()
        above = self._dashboard.buttons_in_order()
        controls = [*above, *(control for control in controls if control not in above)]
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
        self._set_wide(not self.is_abreast and self._suits_wide(room.width()))
        natural = self._natural[self.is_wide]
        if self.is_abreast:
            width = room.width() - _LEAST_BOARD_SIDE - _PANEL_GAP
            scale = min(width / natural.width(), room.height() / natural.height(), 1)
            self._scale_to(max(int(scale * 10) / 10, _LEAST_SCALE))
            self._board.setGeometry(room.adjusted(0, 0, -self._measure().width() - _PANEL_GAP, 0))
            self._follow_grid()
            return
        scale = 1.0
        if self.window().isMaximized() or self.window().isFullScreen():
            grid = QSize(level.columns, level.rows) * side_for(level, DEFAULT_SQUARE_SIZE)
            width, height = max(grid.width(), natural.width()), grid.height() + natural.height()
            scale = min(room.width() / width, room.height() / height, _MOST_SCALE)
        # A dialog beside the board may leave the rows too little width for their usual letters.
        scale = min(max(scale, 1), room.width() / natural.width())
        self._scale_to(max(int(scale * 10) / 10, _LEAST_SCALE))
        above = self._height_of(self._dashboard)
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

    def _measure(self, is_wide: bool | None = None) -> QSize:
        """What the rows need, with their gaps."""
        sizes = [self._size_of(row, self.is_wide if is_wide is None else is_wide) for row in self._rows()]
        return QSize(max(size.width() for size in sizes), sum(size.height() + _GAP for size in sizes))

    def _size_of(self, row: QWidget, is_wide: bool) -> QSize:
        # The size that a row would like depends on its words.
        return row.size_when(is_wide) if isinstance(row, Dashboard | MessageArea) else row.minimumSizeHint()

    def _height_of(self, row: QWidget) -> int:
        return self._size_of(row, self.is_wide).height() + _GAP

    def _note_natural_sizes(self) -> None:
        self._natural = {is_wide: self._measure(is_wide) for is_wide in (False, True)}
        self._least_width = max(row.size_when(False).width() for row in (self._dashboard, self._messages))

    def _most_width(self) -> int:
        return self._most.width() - 2 * SIDE_MARGIN - self.panels_width

    def _suits_wide(self, width: int) -> bool:
        return self._board.item.position.level.columns >= _WIDE_BOARD and width >= self._natural[True].width()

    def _set_wide(self, is_wide: bool) -> None:
        if is_wide != self.is_wide:
            self.is_wide = is_wide
            self._dashboard.set_wide(is_wide)
            self._messages.set_wide(is_wide)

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
            # A bar takes its room from the grid, but the rows stay as wide as they were.
            grown = 1 + self._height_of(self.bar) / max(size.height(), 1) if self.bar else 1
            width = min(max(round(size.width() * grown), self._measure().width()), board.width())
            gap = size.height() + _GAP
            left = board.left() + (board.width() - width) // 2
            top = board.top() + (board.height() - size.height()) // 2 - self._height_of(self._dashboard)
        self._place_panels(left + width, top)
        for row in self._rows():
            height = self._height_of(row)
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
