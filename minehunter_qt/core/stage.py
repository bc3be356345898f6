"""What the one board view shows: the game, or something in front of it."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal, SignalInstance

from minehunter_qt.core.game_model import GameModel
from minehunter_qt.core.session import Session


class Stage(QObject):
    """Holds the one thing on show.

    Passes on the signals of whatever is `session`, so that its listeners need connect only once.
    """

    board_replaced = Signal()  # followed by `state_changed`
    cells_changed = Signal(object)  # BoardChange
    state_changed = Signal()
    ticked = Signal()
    judged = Signal()

    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self.model = model
        self.session: Session = model
        self._way_back: Callable[[], Session] | None = None
        self._connect()
        model.board_replaced.connect(self._show_game)

    @property
    def game_is_waiting(self) -> bool:
        return self.session is not self.model

    def put_in_front(self, session: Session) -> None:
        """The game waits behind it, paused."""
        self.model.cancel_deal()
        self.model.pause()
        self._way_back = None if session.bookmark else self.session.bookmark or self._way_back
        session.board_replaced.connect(self.board_replaced)
        self._show(session)
        self.state_changed.emit()

    def go_back(self) -> None:
        """From a lesson to the replay that led to it, or else to the game."""
        if self._way_back:
            self.put_in_front(self._way_back())
        else:
            self.return_to_game()

    def return_to_game(self) -> None:
        if self.game_is_waiting:
            self._show_game()
            self.state_changed.emit()

    def retry(self) -> None:
        """Play the board that is on show."""
        self.model.retry(self.session.game)

    def _show_game(self) -> None:
        self._way_back = None
        self._show(self.model)

    def _show(self, session: Session) -> None:
        if session is not self.session:
            for theirs, ours in self._relays():
                theirs.disconnect(ours)
            if self.game_is_waiting:
                self.session.close()
                self.session.deleteLater()
            self.session = session
            self._connect()
        self.board_replaced.emit()

    def _connect(self) -> None:
        for theirs, ours in self._relays():
            theirs.connect(ours)

    def _relays(self) -> list[tuple[SignalInstance, SignalInstance]]:
        return [
            (self.session.cells_changed, self.cells_changed),
            (self.session.state_changed, self.state_changed),
            (self.session.ticked, self.ticked),
            (self.session.judged, self.judged),
        ]
