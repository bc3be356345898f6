"""What a new player is told, each thing when it would first help, until they do it or win without it."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal

from minehunter_qt.board.cursor import InputMode
from minehunter_qt.board.view import BoardView
from minehunter_qt.core.job import Job
from minehunter_qt.core.text import translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import Action, BoardChange
from minehunter_qt.engine.position import Status
from minehunter_qt.solver.logic.glance import Glance
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.history.past import count_wins
from minehunter_qt.window.status import StatusMessage

_GOAL = Message("Tips", "Open every square that has no mine")
_NUMBERS = Message("Tips", "A number counts the mines in the squares around it.")
_BEGIN = Message("Tips", "Pick any square to begin. The first is always safe.")
_BEGIN_BY_KEY = Message("Tips", "Arrows move, Space opens. The first is always safe.")
_HEADLINES = {
    Action.FLAG: Message("Tips", "Tip: flag the mines that you find"),
    Action.EXAMINE: Message("Tips", "Tip: Examine opens many squares at once"),
}
_WHEN = {
    Action.FLAG: [_NUMBERS, Message("Tips", "So if a 1 touches only one covered square, that is a mine.")],
    Action.EXAMINE: [Message("Tips", "If a number has all its flags, its other neighbours are safe.")],
}
_HOW = {
    Action.OPEN: {
        InputMode.MOUSE: Message("Tips", "Click a square to open it."),
        InputMode.TOUCH: Message("Tips", "Tap a square to open it."),
        InputMode.KEYBOARD: Message("Tips", "Arrows move, and Space opens a square."),
    },
    Action.FLAG: {
        InputMode.MOUSE: Message("Tips", "Right-click a mine to flag it."),
        InputMode.TOUCH: Message("Tips", "Touch and hold a mine to flag it."),
        InputMode.KEYBOARD: Message("Tips", "Press F on a mine to flag it."),
    },
    Action.EXAMINE: {
        InputMode.MOUSE: Message("Tips", "Double-click the number to open them."),
        InputMode.TOUCH: Message("Tips", "Tap the number to open them."),
        InputMode.KEYBOARD: Message("Tips", "Press Space on the number to open them."),
    },
}
_MAC_FLAG = Message("Tips", "Option-click or right-click a mine to flag it.")
_SETTINGS = {Action.FLAG: "has_flagged", Action.EXAMINE: "has_examined"}
_WINS_THAT_END_TIPS = 3


class Tips(QObject):
    """A tip points at no square, so it costs the game nothing. Once due, it stays until the game ends."""

    changed = Signal()

    def __init__(self, board: BoardView) -> None:
        super().__init__(board)
        self._board, self._model, self._settings = board, board.stage.model, board.settings
        self._unlearned = self._find_unlearned()
        self._due: Action | None = None
        self._counter = Job(self)
        self._model.cells_changed.connect(self._on_move)
        board.stage.board_replaced.connect(self._on_board_replaced)

    @property
    def input_mode(self) -> InputMode:
        return self._board.input_mode

    def look_for_wins(self, history: History) -> None:
        """The settings may be newer than the player, as after an upgrade or an import."""
        if self._unlearned or not self._settings.has_won:
            # A history that cannot be read is reported when it is written.
            self._counter.start(
                lambda _: count_wins(history, _WINS_THAT_END_TIPS), self._on_wins, lambda _: None
            )

    def close(self) -> None:
        self._counter.cancel()

    def describe(self, may_begin_anywhere: bool) -> StatusMessage:
        if action := self._due:
            return StatusMessage(
                translate(_HEADLINES[action]),
                [*map(translate, _WHEN[action]), self.how_to(action)],
                is_standing=True,
            )
        if self._settings.has_won:
            return StatusMessage("", [])
        begin = (
            translate(_BEGIN_BY_KEY if self._board.input_mode is InputMode.KEYBOARD else _BEGIN)
            if may_begin_anywhere
            else ""
        )
        return StatusMessage(translate(_GOAL), [translate(_NUMBERS), begin], is_standing=True)

    def how_to_flag(self) -> str:
        """For a hint of a mine, while the player has yet to learn it."""
        return self.how_to(Action.FLAG) if Action.FLAG in self._unlearned else ""

    def how_to(self, action: Action) -> str:
        mode = InputMode.MOUSE if self._board.input_mode is InputMode.UNKNOWN else self._board.input_mode
        is_mac_flag = (action, mode, self._board.platform) == (Action.FLAG, InputMode.MOUSE, "darwin")
        return translate(_MAC_FLAG if is_mac_flag else _HOW[action][mode])

    def _on_move(self, change: BoardChange) -> None:
        if not (self._unlearned and change.cells and change.move):
            return
        if (action := change.move.action) in self._unlearned:
            self._unlearned.remove(action)
            setattr(self._settings, _SETTINGS[action], True)
        if self._due not in self._unlearned and self._due != (due := self._find_due()):
            self._due = due
            self.changed.emit()

    def _on_wins(self, count: int) -> None:
        if count:
            self._settings.has_won = True
        if count == _WINS_THAT_END_TIPS:
            self._settings.has_flagged = self._settings.has_examined = True
            self._unlearned, self._due = [], None
        self.changed.emit()

    def _find_unlearned(self) -> list[Action]:
        return [action for action, key in _SETTINGS.items() if not getattr(self._settings, key)]

    def _on_board_replaced(self) -> None:
        self._unlearned = self._find_unlearned()  # First Steps may have taught them.
        self._due = self._find_due()

    def _find_due(self) -> Action | None:
        if not self._unlearned or self._model.position.status is not Status.PLAYING:
            return None
        glance = Glance(self._model.position)
        helps = {Action.FLAG: glance.shows_a_mine, Action.EXAMINE: glance.can_examine}
        return next((action for action in self._unlearned if helps[action]), None)
