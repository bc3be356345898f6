"""The board as a table of named squares, for screen readers.

A QGraphicsView exposes no items, so a table that never paints lies over the grid and holds the focus.
"""

from __future__ import annotations

from collections.abc import Collection

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QAccessible, QAccessibleEvent, QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QFrame, QTableView

from minehunter_qt.engine.levels import Square
from minehunter_qt.ui.board_view import BoardView
from minehunter_qt.ui.square_words import square_name

Index = QModelIndex | QPersistentModelIndex
_NAME_ROLES = (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.DisplayRole)
_ROOT = QModelIndex()


class _Squares(QAbstractTableModel):
    def __init__(self, board: BoardView) -> None:
        super().__init__(board)
        self._item = board.item
        self.level = board.item.position.level

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.level.rows

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.level.columns

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        square = Square(index.row(), index.column())
        if role not in _NAME_ROLES or square not in self._item.position.level:
            return None
        return square_name(self._item, square)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> None:
        return None  # Each name has its row and column already.


class BoardTable(QTableView):
    def __init__(self, board: BoardView) -> None:
        super().__init__(board.viewport())
        self._board = board
        self._squares = _Squares(board)
        self._names: dict[Square, str] = {}
        self.setAccessibleName(self.tr("Board"))
        self.setAccessibleDescription(
            self.tr("Arrows move. Space opens, F flags, N reads the neighbours, and H gives a hint.")
        )
        self.setUpdatesEnabled(False)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.viewport().setAutoFillBackground(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setAutoScroll(False)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(1)
        self.setModel(self._squares)
        self.show()
        board.setFocusProxy(self)
        board.setFocus()
        board.laid_out.connect(self._cover_grid)
        board.cursor_moved.connect(self._follow_cursor)
        board.repainted.connect(self._rename)
        self._cover_grid()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._board.keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # A menu, a dialog or another window may swallow the release.
        self._board.cancel_gesture()
        super().focusOutEvent(event)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        square = Square(current.row(), current.column())
        if current.isValid() and square != self._board.cursor_square:  # moved by an assistive tool
            self._board.move_cursor(square)

    def _cover_grid(self) -> None:
        board, level = self._board, self._board.item.position.level
        if level != self._squares.level:
            self._squares.beginResetModel()
            self._squares.level = level
            self._squares.endResetModel()
        side = board.square_side
        for header in (self.horizontalHeader(), self.verticalHeader()):
            for section in range(header.count()):
                header.resizeSection(section, round((section + 1) * side) - round(section * side))
        self.setGeometry(board.viewportTransform().mapRect(board.sceneRect()).toRect())
        self._follow_cursor()

    def _follow_cursor(self) -> None:
        self.setCurrentIndex(self._squares.index(*self._board.cursor_square))

    def _rename(self, squares: Collection[Square] | None) -> None:
        """Assistive tools keep the names that they have read until they are told of a change."""
        if not QAccessible.isActive():
            return
        level = self._squares.level
        table = QAccessible.queryAccessibleInterface(self)
        for square in level.squares() if squares is None else filter(level.__contains__, squares):
            name = square_name(self._board.item, square)
            if self._names.get(square) != name:
                self._names[square] = name
                # The hidden headers count as the first row and column of children.
                cell = table.child((square.row + 1) * (level.columns + 1) + square.column + 1)
                QAccessible.updateAccessibility(QAccessibleEvent(cell, QAccessible.Event.NameChanged))
