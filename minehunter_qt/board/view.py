"""The board as the player handles it: the mouse's gestures, on top of the keyboard's cursor."""

from __future__ import annotations

from PySide6.QtCore import QElapsedTimer, QEvent, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QGuiApplication, QMouseEvent, QWheelEvent

from minehunter_qt.board.cursor import CursorBoard, InputMode
from minehunter_qt.core.commands import Commands
from minehunter_qt.core.session import Ability
from minehunter_qt.core.settings import Settings
from minehunter_qt.core.stage import Stage
from minehunter_qt.engine.controls import Button, Intent, Modifier, intent_of, is_primary
from minehunter_qt.engine.gestures import Gestures
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.moves import Move
from minehunter_qt.engine.trail import CLASSIC_SIDE, OFF_BOARD, square_under
from minehunter_qt.widgets.theme_switch import ThemeSwitch

ZOOM_STEP = 1.15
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
_WHEEL_NOTCH = 120


class BoardView(CursorBoard):
    """The board, with the mouse's gestures and its wheel."""

    zoom_asked = Signal(float, QPointF)  # by a factor, about a point of the viewport
    gesture_cancelled = Signal()

    def __init__(
        self, stage: Stage, settings: Settings, themes: ThemeSwitch, commands: Commands, platform: str
    ) -> None:
        super().__init__(stage, settings, themes, commands)
        self.platform = platform
        self._gestures = Gestures()
        self._primary_pressed_at: int | None = None
        self._first_press_was_a_move = True
        self._since_uncovered = QElapsedTimer()
        self._since_uncovered.start()
        # Qt can hand a press on to the board, as when it closes a menu, and then keep the release.
        self._while_held = QTimer(self, interval=_HELD_CHECK_MS)
        self._while_held.timeout.connect(self._cancel_if_let_go)
        # In flag mode a click flags, and so one that is held opens.
        self._long_press = QTimer(self, singleShot=True)
        self._long_press.timeout.connect(self._open_held)
        self._held_square: Square | None = None
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.viewport().setMouseTracking(True)
        self._read_preferences()
        settings.changed.connect(self._read_preferences)

    def cancel_gesture(self) -> None:
        self._gestures.cancel()
        self._long_press.stop()
        self._sink(None)
        self.gesture_cancelled.emit()

    def play(self, move: Move) -> None:
        """Make a move by key or finger, which ends whatever a held button had begun."""
        self._gestures.cancel()
        self._sink(None)
        super().play(move)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (button := _BUTTONS.get(event.button())) is None:
            return
        self.use(InputMode.MOUSE)
        if self.stage.is_hidden:
            self.stage.session.go_on()
        elif self.stage.session.can(Ability.MOVE):
            self._press(event, button)
        self.follow_pointer(event.globalPosition())  # Last, since a flag waits for all that comes before it.

    def _press(self, event: QMouseEvent, button: Button) -> None:
        place = self.trail_place_at(event.position())
        square = square_under(*place, CLASSIC_SIDE, self.item.position.level)
        if self._gestures.held and event.buttons() == event.button():
            self._gestures.cancel()  # A release was lost.
        self._first_press_was_a_move = True
        modifiers = Modifier.NONE
        for key in event.modifiers():
            modifiers |= _MODIFIERS.get(key, Modifier.NONE)
        repeat = self._is_repeat(event, is_primary(self.platform, button, modifiers))
        intent = intent_of(self.platform, button, modifiers)
        self._held_square, self._gestures.left_flags = square, self.tap_flags
        self._play(self._gestures.press(self.stage.session.position, square, button, intent, repeat), place)
        if self._gestures.left_flags and intent is Intent.OPEN:
            self._long_press.start(self.settings.long_press_ms)
        self._sink(square)
        if square is not None and self.item.sunk == {square} and not self.stage.game_is_waiting:
            self.stage.model.expect_opening(square)
        self._while_held.start()
        self.move_cursor(square or self.cursor_square, visible=False)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # Qt sends a quick second press only as this event. It is a click like any other, unless the first
        # one lifted the pause and the player cannot yet have seen what lies under the pointer.
        if self._first_press_was_a_move or self._since_uncovered.hasExpired(_REACTION_MS):
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._play(None, self.trail_place_at(event.position()))
        if self._gestures.held:
            self._sink(square := self.square_at(event.position()))
            if square != self._held_square:
                self._long_press.stop()
        self.follow_pointer(event.globalPosition())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if (button := _BUTTONS.get(event.button())) is not None:
            move = self._gestures.release(
                self.stage.session.position, self.square_at(event.position()), button
            )
            self._sink(None)
            self._play(move, self.trail_place_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._play(None, OFF_BOARD)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom_asked.emit(ZOOM_STEP ** (event.angleDelta().y() / _WHEEL_NOTCH), event.position())
        else:
            super().wheelEvent(event)
        self.follow_pointer(event.globalPosition())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.cancel_gesture()  # A menu, a dialog or another window may swallow the release.
        super().focusOutEvent(event)

    def _open_held(self) -> None:
        if move := self._gestures.hold(self.stage.session.position, self._held_square):
            self.play(move)

    def _cancel_if_let_go(self) -> None:
        if not QGuiApplication.mouseButtons():
            self._while_held.stop()
            if self._gestures.held:
                self.cancel_gesture()

    def _is_repeat(self, event: QMouseEvent, primary: bool) -> bool:
        """Whether a press quickly follows another. Qt's own test pairs presses off, and only within 5 px."""
        last, self._primary_pressed_at = self._primary_pressed_at, event.timestamp() if primary else None
        if not primary or last is None:
            return False
        is_quick = 0 < event.timestamp() - last < QGuiApplication.styleHints().mouseDoubleClickInterval()
        return is_quick or event.type() is QMouseEvent.Type.MouseButtonDblClick

    def _play(self, move: Move | None, place: tuple[int, int]) -> None:
        """Add an event to the trail, and make its move if it has one."""
        if not self.stage.game_is_waiting:
            self.stage.model.see_pointer(*place, self._gestures.buttons)
        if move is not None:
            super().play(move)
            self.paint_now()  # The rest of this event, and any release that is waiting, would come first.

    def _sink(self, pointer: Square | None) -> None:
        sunk = self._gestures.sunk(self.stage.session.position, pointer)
        self.redraw(sunk ^ self.item.sunk)
        self.item.sunk = sunk

    def _read_preferences(self) -> None:
        self._gestures.question_marks = self.settings.question_marks
        self._gestures.left_examines = self.settings.left_click_examines

    def _show_new_board(self) -> None:
        self.cancel_gesture()
        super()._show_new_board()

    def _on_state_changed(self) -> None:
        if not self.stage.session.can(Ability.MOVE):
            self.cancel_gesture()
        if self.item.is_paused and not self.stage.is_hidden:
            self._first_press_was_a_move = False
            self._since_uncovered.start()
        super()._on_state_changed()
