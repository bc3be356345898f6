"""The stage: what the one board view shows."""

from __future__ import annotations

from collections.abc import Callable
from itertools import takewhile

from PySide6.QtCore import QObject, Signal, SignalInstance

from minehunter_qt.core.game_model import GameModel
from minehunter_qt.core.session import Session


class Stage(QObject):
    """Holds one session: the game, or another in front of it.

    It passes on that session's signals, so that its listeners need connect only once. None of them may
    count on hearing a signal before another does.
    """

    board_replaced = Signal()  # followed by `state_changed`
    cells_changed = Signal(object)  # BoardChange
    state_changed = Signal()
    ticked = Signal()
    explanation_changed = Signal()

    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self.model = model
        self.session: Session = model
        self._ways_back: dict[type[Session], Callable[[], None]] = {}  # in the order that they were opened
        self.after_return: Callable[[], None] | None = None  # if `go_back` is what next leads to the game
        self._connect()
        model.board_replaced.connect(self._show_game)

    @property
    def game_is_waiting(self) -> bool:
        return self.session is not self.model

    @property
    def is_hidden(self) -> bool:
        """Whether the board must be covered, as a paused game's is."""
        return not self.game_is_waiting and self.model.is_paused

    def put_in_front(self, session: Session, reopen: Callable[[], None] | None = None) -> None:
        """Show a session, while the game waits behind it, paused.

        `reopen` brings it back, when the player leaves another kind of session that has taken its place.
        """
        self.model.cancel_deal()
        self.model.pause()
        path = takewhile(lambda kind: kind is not type(session), self._ways_back)
        self._ways_back = {kind: self._ways_back[kind] for kind in path}
        if reopen:
            self._ways_back[type(session)] = reopen
        session.board_replaced.connect(self.board_replaced)
        self._show(session)
        self.state_changed.emit()

    def go_back(self) -> None:
        """Leave the session for the one that led to it, or else for the game."""
        self._ways_back.pop(type(self.session), None)
        if self._ways_back:
            next(reversed(self._ways_back.values()))()
            return
        go_on = self.after_return
        self.return_to_game()
        if go_on:
            go_on()

    def return_to_game(self) -> None:
        if self.game_is_waiting:
            self._show_game()
            self.state_changed.emit()

    def _show_game(self) -> None:
        self._ways_back, self.after_return = {}, None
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
            (self.session.explanation_changed, self.explanation_changed),
        ]
