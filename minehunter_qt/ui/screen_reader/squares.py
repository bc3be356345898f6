"""The board as a table of named squares, for screen readers.

A QGraphicsView exposes no items, so a table that never paints lies over the grid and holds the focus.
"""

from __future__ import annotations

from collections.abc import Collection
from functools import partial
from heapq import nsmallest
from math import dist

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleEvent, QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QFrame, QTableView

from minehunter_qt.engine.levels import Square
from minehunter_qt.ui.board.view import BoardView
from minehunter_qt.ui.screen_reader.words import square_name

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
# Reporting a whole large board at once would hold the window for a second.
_RENAMED_AT_ONCE = 128


class _Squares(QAbstractTableModel):
    def __init__(self, board: BoardView) -> None:
        super().__init__(board)
        self._item = board.item
        self.level = board.item.position.level
        # Assistive tools keep the names that they have read until they are told of a change.
        self.names_read: dict[Square, str] = {}

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.level.rows

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.level.columns

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        square = Square(index.row(), index.column())
        if role != Qt.ItemDataRole.AccessibleTextRole or square not in self._item.position.level:
            return None
        name = square_name(self._item, square)
        self.names_read.setdefault(square, name)
        return name

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> None:
        return None  # Each name has its row and column already.


class BoardTable(QTableView):
    """The board as a screen reader sees it. It lies over the grid, holds the focus and never paints."""

    def __init__(self, board: BoardView) -> None:
        super().__init__(board.viewport())
        self._board = board
        self._squares = _Squares(board)
        self._unchecked: set[Square] = set()
        self._later = QTimer(self, singleShot=True, interval=0)
        self._later.timeout.connect(self._report_names)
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
        for bar in (board.horizontalScrollBar(), board.verticalScrollBar()):
            bar.valueChanged.connect(self._follow_grid)
        self._cover_grid()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._board.keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if QAccessible.isActive():  # Qt reports only the table, and does that after this event.
            QTimer.singleShot(0, self, self._report_cursor)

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
            self._squares.names_read.clear()
            self._unchecked.clear()
            self._squares.endResetModel()
        side = board.square_side
        for header in (self.horizontalHeader(), self.verticalHeader()):
            for section in range(header.count()):
                header.resizeSection(section, round((section + 1) * side) - round(section * side))
        self._follow_grid()
        self._follow_cursor()

    def _follow_grid(self) -> None:
        """A magnifier goes to where the focused cell says that it is."""
        self.setGeometry(self._board.viewportTransform().mapRect(self._board.sceneRect()).toRect())

    def _follow_cursor(self) -> None:
        self.setCurrentIndex(self._squares.index(*self._board.cursor_square))

    def _report_cursor(self) -> None:
        if self.hasFocus():
            self._report(self._board.cursor_square, QAccessible.Event.Focus)

    def _rename(self, squares: Collection[Square] | None) -> None:
        if names := self._squares.names_read:
            self._unchecked.update(names if squares is None else names.keys() & squares)
            self._report_names()

    def _report_names(self) -> None:
        """Those nearest to the cursor go first."""
        names, cursor = self._squares.names_read, self._board.cursor_square
        for square in nsmallest(_RENAMED_AT_ONCE, self._unchecked, key=partial(dist, cursor)):
            self._unchecked.discard(square)
            name = square_name(self._board.item, square)
            if names[square] != name:
                names[square] = name
                self._report(square, QAccessible.Event.NameChanged)
        if self._unchecked:
            self._later.start()

    def _report(self, square: Square, change: QAccessible.Event) -> None:
        # The hidden headers count as the first row and column of children.
        child = (square.row + 1) * (self._squares.level.columns + 1) + square.column + 1
        if cell := QAccessible.queryAccessibleInterface(self).child(child):
            QAccessible.updateAccessibility(QAccessibleEvent(cell, change))
