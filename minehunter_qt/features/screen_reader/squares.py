"""The board as named squares, for screen readers.

A QGraphicsView exposes no items. A table would have Orca read a whole row for each Up or Down, and Qt's
bridge for macOS has crashed on item views that are reset. So these are plain objects, and none is ever
removed.
"""

from __future__ import annotations

from collections.abc import Collection
from functools import partial
from heapq import nsmallest
from math import dist

from PySide6.QtCore import QObject, QPoint, QPointF, QRect, QTimer
from PySide6.QtGui import QAccessible, QAccessibleActionInterface, QAccessibleEvent, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QWidget

from minehunter_qt.engine.levels import Level, Square
from minehunter_qt.engine.moves import BoardChange
from minehunter_qt.features.screen_reader.words import as_sentence, square_name
from minehunter_qt.window.context import Context

# Reporting a whole large board at once would hold the window for a second.
_RENAMED_AT_ONCE = 128
# Qt deletes each of these along with its widget, so Python must not do so first.
_IN_USE: set[QAccessibleInterface] = set()


class Squares(QObject):
    """Shows the board's squares to assistive tools, and tells them of the focus and of new names."""

    def __init__(self, context: Context) -> None:
        super().__init__(context.board)
        self.context = context
        self.board = board = context.board
        self.focus: NamedSquare | None = None  # as they have been told
        self._made: dict[Square, NamedSquare] = {}
        self._unchecked: set[Square] = set()
        self._later = QTimer(self, singleShot=True, interval=0)
        self._later.timeout.connect(self._report_names)
        board.setAccessibleName(self.tr("Board"))
        # Qt may have described the board already, as a plain scroll area.
        QAccessible.deleteAccessibleInterface(
            QAccessible.uniqueId(QAccessible.queryAccessibleInterface(board))
        )
        _register(_Board(self))
        context.annotations.changed.connect(self._rename)
        context.stage.cells_changed.connect(self._on_cells_changed)
        context.stage.state_changed.connect(self._rename)

    @property
    def level(self) -> Level:
        return self.context.stage.session.position.level

    def __getitem__(self, square: Square) -> NamedSquare:
        if square not in self._made:
            self._made[square] = NamedSquare(self, square)
        return self._made[square]

    def move_focus(self, focus: NamedSquare | None) -> None:
        left, self.focus = self.focus, focus
        if focus is not None:
            focus.report_name()
        if focus is not left:
            if focus is not None:
                _report(focus, QAccessible.Event.Focus)
            if left is not None:
                self[left.square].report_name()

    def _on_cells_changed(self, change: BoardChange) -> None:
        self._rename(change.cells)

    def _rename(self, squares: Collection[Square] | None = None) -> None:
        if QAccessible.isActive():
            self._unchecked.update(self._made if squares is None else self._made.keys() & squares)
            self._later.start()

    def _report_names(self) -> None:
        """Report new names, from the cursor outwards. `move_focus` reports the one that is spoken."""
        cursor = self.board.cursor_square
        for square in nsmallest(_RENAMED_AT_ONCE, self._unchecked, key=partial(dist, cursor)):
            self._unchecked.discard(square)
            if self[square] is not self.focus:
                self[square].report_name()
        if self._unchecked:
            self._later.start()


class _Board(QAccessibleWidget):
    """The board. Qt takes None for "no such child", though PySide's stubs omit that."""

    def __init__(self, squares: Squares) -> None:
        super().__init__(squares.board, QAccessible.Role.Canvas)
        self._squares = squares

    def childCount(self) -> int:
        return self._squares.level.area

    def child(self, index: int) -> QAccessibleInterface | None:  # type: ignore[override]
        square = Square(*divmod(index, self._squares.level.columns))
        return self._squares[square] if square in self._squares.level else None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        level = self._squares.level
        if isinstance(child, NamedSquare) and child.square in level:
            return child.square.row * level.columns + child.square.column
        return -1

    def childAt(self, x: int, y: int) -> QAccessibleInterface | None:  # type: ignore[override]
        board = self._squares.board
        square = board.square_at(board.viewport().mapFromGlobal(QPointF(x, y)))
        return None if square is None else self._squares[square]

    def focusChild(self) -> QAccessibleInterface | None:  # type: ignore[override]
        board = self._squares.board
        return self._squares[board.cursor_square] if board.hasFocus() else None


class NamedSquare(QAccessibleWidget):
    """A square. Its widget is never shown, and is there to give it a parent, actions and a description."""

    def __init__(self, squares: Squares, square: Square) -> None:
        stand_in = QWidget(squares.board)
        stand_in.hide()
        super().__init__(stand_in, QAccessible.Role.ListItem)
        self._squares, self._board, self.square = squares, squares.board, square
        self.words = ""  # to follow its name
        # Assistive tools keep a name that they have read until they are told of a change.
        self._name_read: str | None = None
        _register(self)

    def report_name(self) -> None:
        if self._name_read is not None and self._name_read != (name := self._name()):
            self._name_read = name
            _report(self, QAccessible.Event.NameChanged)

    def _name(self) -> str:
        if self.square not in self._squares.level:
            return ""
        name = square_name(self._squares.context, self.square)
        return f"{as_sentence(name)} {self.words}" if self.words else name

    def text(self, kind: QAccessible.Text) -> str:
        if kind is not QAccessible.Text.Name:
            return super().text(kind)
        if self._name_read is None:
            self._name_read = self._name()
        return self._name()

    def rect(self) -> QRect:
        """Its place on the screen, which a magnifier follows."""
        return self._board.rect_of(self.square).translated(self._board.viewport().mapToGlobal(QPoint()))

    def state(self) -> QAccessible.State:
        board, state = self._board, QAccessible.State()
        state.focusable = True
        state.focused = board.hasFocus() and self.square == board.cursor_square
        state.invisible = self.square not in self._squares.level
        return state

    def actionNames(self) -> list[str]:
        return [QAccessibleActionInterface.pressAction(), QAccessibleActionInterface.setFocusAction()]

    def doAction(self, action: str) -> None:
        if self.square in self._squares.level:
            self._board.setFocus()
            self._board.move_cursor(self.square)
            if action == QAccessibleActionInterface.pressAction():
                self._board.open_or_examine(self.square)


def _report(thing: QAccessibleInterface, change: QAccessible.Event) -> None:
    QAccessible.updateAccessibility(QAccessibleEvent(thing, change))


def _register(thing: QAccessibleWidget) -> None:
    QAccessible.registerAccessibleInterface(thing)
    _IN_USE.add(thing)
