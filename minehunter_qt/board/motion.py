"""Brief motion over a board that already shows the move's result."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication, QPainter, QPixmap

from minehunter_qt.board.confetti import Scrap, draw_confetti
from minehunter_qt.board.effects import Effect, flag_drop, record_shower, waves_of
from minehunter_qt.board.layer import Layer, within
from minehunter_qt.board.stamps import Look, Stamp, stamp_picture
from minehunter_qt.board.view import BoardView
from minehunter_qt.core.job import frame_lock
from minehunter_qt.core.session import Ability
from minehunter_qt.core.settings import Settings
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.moves import Action, BoardChange

FRAME_MS = 16
_FEWEST_SQUARES = 64
_SLOW_FRAMES_FORGIVEN = 1


def wants_motion(settings: Settings) -> bool:
    """The player's choice, or until they make one the system's, which Qt tells from 6.12 on."""
    if (choice := settings.motion) is not None:
        return choice
    if not hasattr(Qt, "MotionPreference"):
        return True
    hints = QGuiApplication.styleHints()  # PySide takes what it returns for deleted unless this is held.
    return hints.accessibility().motionPreference() is not Qt.MotionPreference.ReducedMotion


class Motion(Layer):
    """Plays each move's effects, and lights the square under the pointer. At rest it has no timer.

    A wave is worked out at its first frame, once the move itself is on the screen. Where frames are slow,
    the waves reach fewer squares.
    """

    def __init__(self, board: BoardView, now: Callable[[], float] = time.perf_counter) -> None:
        super().__init__(board)
        self.now = now
        self._board, self._stage = board, board.stage
        self._is_on = wants_motion(board.settings)
        self.stamps: dict[Square, Stamp] = {}
        self.confetti: list[tuple[Scrap, float]] = []  # with the progress of each
        self.hovered: Square | None = None
        self._due: list[BoardChange] = []
        self._running: list[tuple[float, Effect]] = []  # with the time that each began
        self._most_squares = self._slow_frames = 0
        self._frames = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self.advance)
        board.laid_out.connect(self._hover)
        board.pointer_moved.connect(self._hover)
        board.record_set.connect(self._shower)
        self._stage.state_changed.connect(self._on_state_changed)
        board.settings.changed.connect(self._read_preference)
        if hasattr(Qt, "MotionPreference"):
            self._hints = QGuiApplication.styleHints()
            self._hints.accessibility().motionPreferenceChanged.connect(self._read_preference)

    @property
    def is_moving(self) -> bool:
        return self._frames.isActive()

    def pictures(self, rows: range, columns: range) -> Iterator[tuple[Square, QPixmap]]:
        tiles, lit = self._board.item.tiles, self.hovered
        for square in within(self.stamps, rows, columns):
            yield square, stamp_picture(tiles, self.stamps[square])
        if lit and lit.row in rows and lit.column in columns:
            yield lit, stamp_picture(tiles, Stamp(Look.HOVER))

    def paint(self, painter: QPainter) -> None:
        if self.confetti:
            painter.save()
            self._board.item.clip_to_grid(painter)
            draw_confetti(painter, self._board.item.tiles, self.confetti)
            painter.restore()

    def advance(self) -> None:
        """Paint the frame that is due. After a win the coach is at work, and must wait for it."""
        with frame_lock:
            self._paint_frame()

    def _paint_frame(self) -> None:
        began = self.now()
        while self._due:
            self._running += [(began, wave) for wave in waves_of(self._due.pop(0), self._most_squares)]
        self._running = [each for each in self._running if 1000 * (began - each[0]) < each[1].lasts_ms]
        stamps: dict[Square, Stamp] = {}
        confetti: list[tuple[Scrap, float]] = []
        for start, effect in self._running:
            stamps |= effect.stamps_at(1000 * (began - start))
            confetti += effect.confetti_at(1000 * (began - start))
        self._show(stamps, confetti)
        if not self._running:
            self._frames.stop()
        self._board.paint_now()  # so that the frame can be timed
        self._slow_frames = self._slow_frames + 1 if 1000 * (self.now() - began) > FRAME_MS else 0
        if self._slow_frames > _SLOW_FRAMES_FORGIVEN:
            self._most_squares = max(self._most_squares // 2, _FEWEST_SQUARES)
            self._stop()

    def follow_change(self, change: BoardChange) -> None:
        move = change.move
        if not (self._is_on and change.cells):
            return
        if not move or move.action is not Action.FLAG:
            self._hover()
        if move is None or move.square is None:  # A replay's step, or Undo.
            self._stop()
            return
        if change.after.status.is_over:
            self._stop()
        drop = flag_drop(move.square)
        self._running = [each for each in self._running if each[1] != drop]
        # Only a flag moves in its first frame. It hides its square, so it must not outlast the flag.
        if move.action is Action.FLAG:
            self.stamps[move.square] = Stamp(Look.DROP)
            self._running.append((self.now(), drop))
        else:
            self.stamps.pop(move.square, None)
            self._due.append(change)
        if not self.is_moving:
            self._frames.start()

    def _shower(self) -> None:
        if self._is_on:
            self._running.append((self.now(), record_shower(self._board.item.position.level)))
            self._frames.start()

    def _on_state_changed(self) -> None:
        if self._stage.is_hidden:
            self._stop()
        self._hover()

    def follow_new_board(self) -> None:
        self._most_squares = self._stage.session.position.level.area
        self._stop()

    def _read_preference(self) -> None:
        if self._is_on != wants_motion(self._board.settings):
            self._is_on = not self._is_on
            self._stop()
            self._hover()

    def _stop(self) -> None:
        self._due, self._running, self._slow_frames = [], [], 0
        self._frames.stop()
        self._show({}, [])

    def _show(self, stamps: dict[Square, Stamp], confetti: list[tuple[Scrap, float]]) -> None:
        if confetti or self.confetti:
            self._board.viewport().update()
        else:
            self._board.redraw(self.stamps.keys() | stamps.keys())
        self.stamps, self.confetti = stamps, confetti

    def _hover(self) -> None:
        square = self._board.pointed_square
        is_covered = square is not None and not self._board.item.position[square].is_open
        lit = square if is_covered and self._is_on and self._stage.session.can(Ability.MOVE) else None
        if lit != self.hovered:
            self._board.redraw([each for each in (self.hovered, lit) if each is not None])
            self.hovered = lit
