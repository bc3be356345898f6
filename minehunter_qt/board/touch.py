"""The board by touch: a tap opens and a long press flags, or the reverse. A drag pans, and a pinch zooms."""

from __future__ import annotations

from enum import Enum, auto

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import (
    QEventPoint,
    QGuiApplication,
    QInputDevice,
    QMouseEvent,
    QNativeGestureEvent,
    QPointerEvent,
    QTouchEvent,
)

from minehunter_qt.board.close_up import CloseUp
from minehunter_qt.board.cursor import InputMode
from minehunter_qt.board.view import BoardView
from minehunter_qt.core.session import Ability
from minehunter_qt.engine.levels import Square


class _Touch(Enum):
    """What the fingers on the glass can still do."""

    NOTHING = auto()
    TAP_OR_HOLD = auto()
    CONTINUE = auto()
    TRAVEL = auto()


class TouchHandler(QObject):
    """Turns touches of the board into moves, panning and zoom. A finger that travels never makes a move."""

    def __init__(self, board: BoardView) -> None:
        super().__init__(board)
        self._board = board
        self._can = _Touch.NOTHING
        self._square: Square | None = None
        self._began_at = 0
        self._places: dict[int, QPointF] = {}
        self._hold = QTimer(self, singleShot=True)
        self._hold.timeout.connect(self._long_press)
        self.close_up = CloseUp(board)
        board.gesture_cancelled.connect(self._cancel)
        board.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        # Qt's own pan has nothing to do here, and complains when a pinch shrinks the window from under it.
        board.viewport().ungrabGesture(Qt.GestureType.PanGesture)
        board.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QPointerEvent):
            return False
        if isinstance(event, QNativeGestureEvent):  # A pinch on a touchpad.
            is_pinch = event.gestureType() is Qt.NativeGestureType.ZoomNativeGesture
            if is_pinch:
                self._board.zoom_asked.emit(1 + event.value(), event.position())
            return is_pinch
        # A Mac's trackpad reports its fingers too, but they move the pointer.
        is_finger = event.deviceType() is QInputDevice.DeviceType.TouchScreen
        if is_finger and isinstance(event, QTouchEvent):
            self._on_touch(event)
        # Windows follows each touch with a click of its own.
        return isinstance(event, QTouchEvent) or (is_finger and isinstance(event, QMouseEvent))

    def _on_touch(self, event: QTouchEvent) -> None:
        if event.type() is QEvent.Type.TouchCancel:
            self._cancel()
            return
        points = event.points()
        if event.type() is QEvent.Type.TouchBegin:
            self._begin(points[0], event.timestamp())
        if self._can is not _Touch.NOTHING and (len(points) > 1 or _has_travelled(points[0])):
            self._cancel()
            self._can = _Touch.TRAVEL
        if self._can is _Touch.TRAVEL:
            self._travel({point.id(): point.position() for point in points})
        if event.type() is QEvent.Type.TouchEnd:
            self._lift(event.timestamp())

    def _begin(self, finger: QEventPoint, timestamp: int) -> None:
        board = self._board
        board.cancel_gesture()
        board.use(InputMode.TOUCH)
        self._square, self._began_at = board.square_at(finger.position()), timestamp
        self._places = {finger.id(): finger.position()}
        self._can = _Touch.CONTINUE if board.stage.is_hidden else _Touch.TAP_OR_HOLD
        self._hold.start(board.settings.long_press_ms)

    def _travel(self, places: dict[int, QPointF]) -> None:
        old, self._places = self._places, places
        if old.keys() != places.keys():  # A finger has come or gone.
            return
        before, now = _span(old), _span(places)
        self._board.scroll_by(before.center() - now.center())
        if before.length() and now.length():
            self._board.zoom_asked.emit(now.length() / before.length(), now.center())

    def _long_press(self) -> None:
        board, square = self._board, self._square
        if self._can is not _Touch.TAP_OR_HOLD:
            return
        self._can = _Touch.NOTHING
        if (
            square is not None
            and board.stage.session.can(Ability.MOVE)
            and not board.item.position[square].is_open
        ):
            board.move_cursor(square, visible=False)
            (board.open_or_examine if board.tap_flags else board.flag)(square)
            self.close_up.show_above(square)

    def _lift(self, timestamp: int) -> None:
        board = self._board
        if timestamp - self._began_at >= self._hold.interval():  # On a busy machine the timer can be late.
            self._long_press()
        could, square = self._can, self._square
        self._cancel()
        if could is _Touch.CONTINUE and board.stage.is_hidden:
            board.stage.session.go_on()
        elif could is _Touch.TAP_OR_HOLD and square is not None:
            board.move_cursor(square, visible=False)
            flags = board.tap_flags and not board.item.position[square].is_open
            (board.flag if flags else board.open_or_examine)(square)

    def _cancel(self) -> None:
        self._can = _Touch.NOTHING
        self._hold.stop()
        self.close_up.hide()


def _has_travelled(point: QEventPoint) -> bool:
    way = QLineF(point.globalPressPosition(), point.globalPosition())
    return way.length() > QGuiApplication.styleHints().startDragDistance()


def _span(places: dict[int, QPointF]) -> QLineF:
    """The line from the first finger to the last. One finger spans nothing."""
    return QLineF(places[min(places)], places[max(places)])
