"""The board by keyboard: the cursor, and which square a key acts on."""

from __future__ import annotations

from enum import Enum, auto

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent

from minehunter_qt.board.canvas import BoardCanvas
from minehunter_qt.core.commands import Commands
from minehunter_qt.core.session import Ability
from minehunter_qt.core.settings import Settings
from minehunter_qt.core.stage import Stage
from minehunter_qt.engine.controls import Intent, QuestionMarks, mark_for
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.moves import Action, Move, flagged_by
from minehunter_qt.engine.position import Face
from minehunter_qt.widgets.theme_switch import ThemeSwitch

BOARD_KEYS = "board"  # the scope of its commands
# A knock against the desk must not take the mark from the keyboard's cursor.
_JOLT_PIXELS = 4


class InputMode(Enum):
    """What the player is playing with."""

    UNKNOWN = auto()
    MOUSE = auto()
    TOUCH = auto()
    KEYBOARD = auto()


class CursorBoard(BoardCanvas):
    """The canvas, with the keyboard's cursor and keys.

    A key acts only on a square that is visibly marked: by the cursor, or by the pointer if the mouse moved
    last. With neither, it only shows the cursor.
    """

    cursor_moved = Signal()
    cursor_shown = Signal()  # by a key that did nothing else
    focus_gained = Signal()
    focus_lost = Signal()
    input_mode_changed = Signal()
    pointer_moved = Signal()  # `pointed_square` may have changed

    def __init__(self, stage: Stage, settings: Settings, themes: ThemeSwitch, commands: Commands) -> None:
        self.input_mode = InputMode.UNKNOWN  # First, since events come while the canvas is being built.
        super().__init__(stage, themes)
        self.cursor_square = Square(0, 0)
        self.settings, self.commands = settings, commands
        self.flag_mode = False
        self._key_came_last = False
        self._pointer: QPointF | None = None  # where on the screen it was last seen
        self._pointed_at: Square | None = None
        for bar in (self.horizontalScrollBar(), self.verticalScrollBar()):
            bar.valueChanged.connect(self.pointer_moved)

    @property
    def marked_square(self) -> Square | None:
        if (cursor := self.item.keyboard_cursor) is not None:
            return cursor if self.is_in_view(cursor) else None
        return self.pointed_square

    @property
    def pointed_square(self) -> Square | None:
        if self.input_mode is not InputMode.MOUSE or self._pointer is None:
            return None
        # Not a square that has slid under a pointer at rest.
        return self._pointed_at if self._square_under(self._pointer) == self._pointed_at else None

    @property
    def tap_flags(self) -> bool:
        """Whether flag mode is in effect. The first square always opens, and a study has its brushes."""
        session = self.stage.session
        return self.flag_mode and session.position.opened > 0 and session.study is None

    def use(self, mode: InputMode) -> None:
        """Note what the player is playing with. There is one mark, so a mouse or finger hides the cursor."""
        self._key_came_last = mode is InputMode.KEYBOARD
        if mode is not self.input_mode:
            self.input_mode = mode
            if self.item.keyboard_cursor is not None:
                self.move_cursor(self.cursor_square, visible=False)
            self.input_mode_changed.emit()
            self.pointer_moved.emit()

    def move_cursor(self, square: Square, visible: bool = True) -> None:
        if visible:
            self.use(InputMode.KEYBOARD)
        old, new = self.item.keyboard_cursor, square if visible else None
        self.cursor_square, self.item.keyboard_cursor = square, new
        if old is not None:
            self.redraw([old])
        if new is not None:
            self.redraw([new])
            self.bring_into_view([new])
        self.cursor_moved.emit()

    def point_at(self, square: Square) -> None:
        """Put the cursor on a square, and show it there if a key asked for that."""
        self.move_cursor(square, visible=self._key_came_last)

    def follow_pointer(self, place: QPointF) -> None:
        """Follow the mouse to a place on the screen. It takes the mark once it has moved onto a square."""
        is_jolt = self._pointer is not None and (place - self._pointer).manhattanLength() < _JOLT_PIXELS
        if self.input_mode is InputMode.MOUSE or (not is_jolt and self._square_under(place) is not None):
            self._pointer, self._pointed_at = place, self._square_under(place)
            self.use(InputMode.MOUSE)
            self.pointer_moved.emit()

    def open_or_examine(self, square: Square) -> None:
        self.play(
            Move(Action.EXAMINE if self.stage.session.position[square].is_open else Action.OPEN, square)
        )

    def flag(self, square: Square) -> None:
        """Mark a square as a right click would."""
        face = self.stage.session.position[square]
        self.play(Move(mark_for(face, Intent.FLAG, self.settings.question_marks), square))

    def play(self, move: Move) -> None:
        """Make a move. The preference is resolved here, so that the record does not depend on it."""
        session = self.stage.session
        if move.action is Action.EXAMINE and self.settings.examine_flags and session.study is None:
            flagging = move._replace(action=Action.FLAG_AROUND)
            move = flagging if flagged_by(session.position, flagging) else move
        session.play(move)

    def activate(self) -> None:
        """Open or examine the marked square. A session that takes no move goes on instead."""
        session = self.stage.session
        if not session.can(Ability.MOVE) and session.can(Ability.GO_ON):
            session.go_on()
        elif square := self.aim():
            self.open_or_examine(square)

    def step(self, down: int, right: int) -> None:
        level, (row, column) = self.stage.session.position.level, self.marked_square or self.cursor_square
        row, column = min(max(row + down, 0), level.rows - 1), min(max(column + right, 0), level.columns - 1)
        self.move_cursor(Square(row, column))

    def toggle_question(self) -> None:
        if self.settings.question_marks is not QuestionMarks.NEVER:
            self.toggle_mark(Face.QUESTION, Action.QUESTION)

    def toggle_mark(self, face: Face, action: Action) -> None:
        if square := self.aim():
            self.play(Move(Action.CLEAR if self.stage.session.position[square] is face else action, square))

    def aim(self) -> Square | None:
        """The square that a key acts on. With none marked, show the cursor instead."""
        square = self.marked_square
        self.move_cursor(
            square or self.cursor_square, visible=square is None or self.input_mode is not InputMode.MOUSE
        )
        if square is None:
            self.cursor_shown.emit()
        return square

    def event(self, event: QEvent) -> bool:
        # Every key is first offered as an override, even one that a command then takes.
        if event.type() is QEvent.Type.ShortcutOverride:
            if self.input_mode is not InputMode.MOUSE:  # Keys also serve a player who points with the mouse.
                self.use(InputMode.KEYBOARD)
            self._key_came_last = True
        return super().event(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Leave:
            self._lose_pointer()
        return super().viewportEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.move_cursor(self.cursor_square)  # Nothing else would show where the focus is.
        self.focus_gained.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._lose_pointer()  # While a menu is open it moves unseen.
        super().focusOutEvent(event)
        self.focus_lost.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.commands.press(BOARD_KEYS, event))

    def _lose_pointer(self) -> None:
        if self.input_mode is InputMode.MOUSE:
            self._pointer = None
            self.pointer_moved.emit()

    def _square_under(self, place: QPointF) -> Square | None:
        point = self.viewport().mapFromGlobal(place)
        return self.square_at(point) if QRectF(self.viewport().rect()).contains(point) else None

    def _show_new_board(self) -> None:
        session = self.stage.session
        start = session.game.header.start if session.position.opened == 0 else None
        kept = self.cursor_square if self.cursor_square in session.position.level else Square(0, 0)
        self.cursor_square = start or kept
        super()._show_new_board()
        self.move_cursor(self.cursor_square, visible=self.item.keyboard_cursor is not None)
