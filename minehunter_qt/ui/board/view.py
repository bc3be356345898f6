"""The board as the player handles it: mouse and keyboard in, moves out."""

from __future__ import annotations

import sys
from collections.abc import Callable

from PySide6.QtCore import QElapsedTimer, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QMouseEvent, QShortcut

from minehunter_qt.engine.controls import Button, Modifier, QuestionMarks, intent_of, is_primary
from minehunter_qt.engine.gestures import Gestures
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.position import Face
from minehunter_qt.model.settings import Settings
from minehunter_qt.model.show import Offer
from minehunter_qt.model.stage import Stage
from minehunter_qt.ui.board.canvas import BoardCanvas
from minehunter_qt.ui.themes import ThemeSwitch

_BUTTONS = {
    Qt.MouseButton.LeftButton: Button.LEFT,
    Qt.MouseButton.RightButton: Button.RIGHT,
    Qt.MouseButton.MiddleButton: Button.MIDDLE,
}
_MODIFIERS = {
    Qt.KeyboardModifier.ShiftModifier: Modifier.SHIFT,
    Qt.KeyboardModifier.ControlModifier: Modifier.CONTROL,
    Qt.KeyboardModifier.AltModifier: Modifier.ALT,
    Qt.KeyboardModifier.MetaModifier: Modifier.META,
}
_HELD_CHECK_MS = 200
_REACTION_MS = 250
_TO_THE_EDGE = 1000
_STEPS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_PageUp: (-_TO_THE_EDGE, 0),
    Qt.Key.Key_PageDown: (_TO_THE_EDGE, 0),
    Qt.Key.Key_Home: (0, -_TO_THE_EDGE),
    Qt.Key.Key_End: (0, _TO_THE_EDGE),
}


class BoardView(BoardCanvas):
    """The canvas, with the mouse's gestures and the keyboard's cursor."""

    cursor_moved = Signal()

    def __init__(self, stage: Stage, settings: Settings, themes: ThemeSwitch) -> None:
        super().__init__(stage, themes)
        self.platform = sys.platform
        self.cursor_square = Square(0, 0)
        self._settings = settings
        self._gestures = Gestures()
        self._primary_pressed_at: int | None = None
        self._first_press_was_a_move = True
        self._since_uncovered = QElapsedTimer()
        self._since_uncovered.start()
        # Qt can hand a press on to the board, as when it closes a menu, and then keep the release.
        self._while_held = QTimer(self, interval=_HELD_CHECK_MS)
        self._while_held.timeout.connect(self._cancel_if_let_go)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self._add_key(Qt.Key.Key_F, self._toggle_flag)
        self._add_key(Qt.Key.Key_Q, self._toggle_question)
        self._read_preferences()
        settings.changed.connect(self._read_preferences)

    def _add_key(self, key: Qt.Key, act: Callable[[], None]) -> None:
        """A shortcut, unlike a key event, also finds a letter on a keyboard layout that is not Latin."""
        shortcut = QShortcut(QKeySequence(key), self)
        shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        shortcut.setAutoRepeat(False)
        shortcut.activated.connect(act)

    def cancel_gesture(self) -> None:
        self._gestures.cancel()
        self._sink(None)

    def move_cursor(self, square: Square, visible: bool = True) -> None:
        old, new = self.item.keyboard_cursor, square if visible else None
        self.cursor_square, self.item.keyboard_cursor = square, new
        if old is not None:
            self.repaint_squares([old])
        if new is not None:
            self.repaint_squares([new])
            self.ensureVisible(self.scene_rect_of(new), 0, 0)
        self.cursor_moved.emit()

    def point_at(self, square: Square) -> None:
        """Put the cursor on a square and in view, without showing it to a player who uses the mouse."""
        self.move_cursor(square, visible=self.item.keyboard_cursor is not None)
        self.ensureVisible(self.scene_rect_of(square), 0, 0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (button := _BUTTONS.get(event.button())) is None:
            return
        square = self.square_at(event.position())
        if self.stage.shown.is_hidden:
            self.stage.shown.toggle_pause()
            return
        if not self.stage.shown.takes_moves:
            return
        if self._gestures.held and event.buttons() == event.button():
            self._gestures.cancel()  # A release was lost.
        self._first_press_was_a_move = True
        modifiers = Modifier.NONE
        for key, modifier in _MODIFIERS.items():
            if event.modifiers() & key:
                modifiers |= modifier
        repeat = self._is_repeat(event, is_primary(self.platform, button, modifiers))
        intent = intent_of(self.platform, button, modifiers)
        self._play(self._gestures.press(self.stage.shown.position, square, button, intent, repeat))
        self._sink(square)
        self._while_held.start()
        self.move_cursor(square or self.cursor_square, visible=False)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # Qt sends a quick second press only as this event. It is a click like any other, unless the first
        # one lifted the pause and the player cannot yet have seen what lies under the pointer.
        if self._first_press_was_a_move or self._since_uncovered.hasExpired(_REACTION_MS):
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._gestures.held:
            self._sink(self.square_at(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if (button := _BUTTONS.get(event.button())) is not None:
            move = self._gestures.release(self.stage.shown.position, self.square_at(event.position()), button)
            self._sink(None)
            self._play(move)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            level, (down, right) = self.stage.shown.position.level, _STEPS[event.key()]
            row = min(max(self.cursor_square.row + down, 0), level.rows - 1)
            column = min(max(self.cursor_square.column + right, 0), level.columns - 1)
            self.move_cursor(Square(row, column))
        elif event.key() not in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        elif not event.isAutoRepeat():
            self._open_or_examine()

    def _cancel_if_let_go(self) -> None:
        if not QGuiApplication.mouseButtons():
            self._while_held.stop()
            if self._gestures.held:
                self.cancel_gesture()

    def _is_repeat(self, event: QMouseEvent, primary: bool) -> bool:
        """Qt pairs presses off, and wants them within 5 px. Any quick press after another counts here."""
        last, self._primary_pressed_at = self._primary_pressed_at, event.timestamp() if primary else None
        if not primary or last is None:
            return False
        is_quick = 0 < event.timestamp() - last < QGuiApplication.styleHints().mouseDoubleClickInterval()
        return is_quick or event.type() is QMouseEvent.Type.MouseButtonDblClick

    def _open_or_examine(self) -> None:
        if not self.stage.shown.takes_moves and self.stage.shown.offers & Offer.TOGGLE_PAUSE:
            self.stage.shown.toggle_pause()
        else:
            self._play_at_cursor(Action.EXAMINE if self._face_at_cursor().is_open else Action.OPEN)

    def _toggle_flag(self) -> None:
        self._play_at_cursor(Action.CLEAR if self._face_at_cursor() is Face.FLAG else Action.FLAG)

    def _toggle_question(self) -> None:
        if self._gestures.question_marks is not QuestionMarks.NEVER:
            self._play_at_cursor(Action.CLEAR if self._face_at_cursor() is Face.QUESTION else Action.QUESTION)

    def _face_at_cursor(self) -> Face:
        return self.stage.shown.position[self.cursor_square]

    def _play_at_cursor(self, action: Action) -> None:
        self.cancel_gesture()
        self.move_cursor(self.cursor_square)
        self._play(Move(action, self.cursor_square))

    def _play(self, move: Move | None) -> None:
        if move is not None:
            self.stage.shown.play(move)

    def _sink(self, pointer: Square | None) -> None:
        sunk = self._gestures.sunk(self.stage.shown.position, pointer)
        self.repaint_squares(sunk ^ self.item.sunk)
        self.item.sunk = sunk

    def _read_preferences(self) -> None:
        self._gestures.question_marks = self._settings.question_marks
        self._gestures.left_examines = self._settings.left_click_examines

    def _on_board_replaced(self) -> None:
        self.cancel_gesture()
        start = self.stage.shown.game.header.start if self.stage.shown.position.opened == 0 else None
        kept = self.cursor_square if self.cursor_square in self.stage.shown.position.level else Square(0, 0)
        self.cursor_square = start or kept
        super()._on_board_replaced()
        self.point_at(self.cursor_square)

    def _on_state_changed(self) -> None:
        if not self.stage.shown.takes_moves:
            self.cancel_gesture()
        if self.item.is_paused and not self.stage.shown.is_hidden:
            self._first_press_was_a_move = False
            self._since_uncovered.start()
        super()._on_state_changed()
