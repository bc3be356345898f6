"""What the one board view shows: the game, or a replay in front of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from minehunter_qt.engine.game import Header
from minehunter_qt.engine.position import Position
from minehunter_qt.model.game_model import GameModel

if TYPE_CHECKING:
    from minehunter_qt.model.replay import Playback


class Stage(QObject):
    cells_changed = Signal(object)  # list[Square]
    board_replaced = Signal()
    state_changed = Signal()
    ticked = Signal()

    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self.model = model
        self.replay: Playback | None = None
        self.position: Position = model.position
        model.cells_changed.connect(self._on_move)
        model.board_replaced.connect(self._show_game)
        model.state_changed.connect(self.state_changed)
        model.clock.ticked.connect(self.ticked)

    @property
    def header(self) -> Header:
        return self.replay.timeline.record.header if self.replay else self.model.game.header

    @property
    def time_ms(self) -> int:
        return self.replay.time_ms if self.replay else self.model.clock.time_ms

    @property
    def is_hidden(self) -> bool:
        return self.replay is None and self.model.is_paused

    @property
    def takes_moves(self) -> bool:
        return self.replay is None and self.model.takes_moves

    def toggle_pause(self) -> None:
        if self.replay:
            self.replay.toggle()
        else:
            self.model.toggle_pause()

    def retry(self) -> None:
        """Play the board that is on show."""
        if self.replay is None:
            self.model.retry(self.model.record(), self.model.game.first_opened)
        else:
            self.model.retry(self.replay.timeline.record, self.replay.timeline.first_opened)

    def watch(self, replay: Playback) -> None:
        self.model.cancel_deal()
        self.model.pause()
        self._show(replay)
        self.state_changed.emit()

    def leave_replay(self) -> None:
        if self.replay:
            self._show(None)
            self.state_changed.emit()

    def _show_game(self) -> None:
        self._show(None)

    def _show(self, replay: Playback | None) -> None:
        if self.replay:
            self.replay.close()
            self.replay.deleteLater()  # Otherwise it could die on the thread of its last job.
        self.replay = replay
        self.position = replay.position if replay else self.model.position
        if replay:
            replay.moved.connect(self._on_step)
            replay.ticked.connect(self.ticked)
            replay.state_changed.connect(self.state_changed)
        self.board_replaced.emit()

    def _on_move(self, squares: object) -> None:
        self.position = self.model.position
        self.cells_changed.emit(squares)

    def _on_step(self) -> None:
        if self.replay:
            before, self.position = self.position, self.replay.position
            self.cells_changed.emit(self.position.changes_since(before))
            if self.position.status is not before.status:
                self.state_changed.emit()
