"""The game in the window: the engine as a QObject, with a clock and a pause."""

from __future__ import annotations

import os
from datetime import UTC, datetime
from enum import Flag, auto
from random import Random

from PySide6.QtCore import QObject, Signal

from minehunter_qt.engine.game import Game, Header, Record
from minehunter_qt.engine.layout import deal
from minehunter_qt.engine.levels import Level
from minehunter_qt.engine.moves import Move
from minehunter_qt.engine.position import Position, Status
from minehunter_qt.model.clock import Clock


class PauseReason(Flag):
    """Why the clock is stopped. Play goes on only when no reason is left."""

    NONE = 0
    PLAYER = auto()
    INACTIVE = auto()


class GameModel(QObject):
    cells_changed = Signal(object)  # list[Square]; once for each move, after it is complete
    board_replaced = Signal()
    state_changed = Signal()  # the status or the pause
    finished = Signal(object)  # Record

    def __init__(self, level: Level, clock: Clock, random: Random) -> None:
        super().__init__()
        self.clock = clock
        self._random = random
        self._pause = PauseReason.NONE
        self.game = Game(Record(_new_header(level)))

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def level(self) -> Level:
        return self.game.header.level

    @property
    def is_running(self) -> bool:
        """Started and not over. A paused game is still running."""
        return self.game.status is Status.PLAYING

    @property
    def is_paused(self) -> bool:
        return self.is_running and bool(self._pause)

    @property
    def takes_moves(self) -> bool:
        return not (self.is_paused or self.game.status.is_over)

    def record(self) -> Record:
        return self.game.record(self.clock.time_ms)

    def new_game(self, level: Level) -> None:
        self.game = Game(Record(_new_header(level)))
        self._pause &= ~PauseReason.PLAYER
        self.clock.stop(at_ms=0)
        self.board_replaced.emit()
        self.state_changed.emit()

    def play(self, move: Move) -> None:
        """Make a move now, if the board takes moves."""
        if not self.takes_moves:
            return
        # Whoever makes a move is at the window, even where no window manager says so.
        self._pause = PauseReason.NONE
        move = move._replace(time_ms=self.clock.time_ms)
        if move.square is not None and self.game.needs_layout_for(move):
            self.game.layout = deal(self.level, move.square, self._random)
        before = self.position
        self.game.play(move)
        if self.game.status.is_over:
            self.clock.stop(at_ms=move.time_ms)
        elif self.is_running:
            self.clock.start()
        self.cells_changed.emit(self.position.changes_since(before))
        if self.game.status is not before.status:
            self.state_changed.emit()
        if self.game.status.is_over:
            self.finished.emit(self.record())

    def toggle_pause(self) -> None:
        if self.is_running:
            self._set_pause(PauseReason.NONE if self._pause else PauseReason.PLAYER)

    def set_window_active(self, active: bool) -> None:
        self._set_pause(self._pause & ~PauseReason.INACTIVE if active else self._pause | PauseReason.INACTIVE)

    def _set_pause(self, reasons: PauseReason) -> None:
        was_paused = self.is_paused
        self._pause = reasons
        if self.is_paused != was_paused:
            if self.is_paused:
                self.clock.stop()
            else:
                self.clock.start()
            self.state_changed.emit()


def _new_header(level: Level) -> Header:
    return Header(os.urandom(16).hex(), datetime.now(UTC).replace(microsecond=0), level)
