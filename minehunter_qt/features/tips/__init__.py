"""Tips for a new player: each when it would first help, until they do it or win without it."""

from __future__ import annotations

from PySide6.QtCore import QObject

from minehunter_qt.board.cursor import InputMode
from minehunter_qt.board.instructions import board_keys, how_to
from minehunter_qt.core.commands import Command
from minehunter_qt.core.job import Job
from minehunter_qt.core.text import translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import Action, BoardChange, Move, opened_by
from minehunter_qt.engine.position import Position, Status
from minehunter_qt.solver.logic.glance import Glance
from minehunter_qt.window.context import Context
from minehunter_qt.window.status import StatusMessage, Topic, Turn

_GOAL = Message("Tips", "Open every square that has no mine")
_NUMBERS = Message("Tips", "A number counts the mines in the squares around it.")
_BEGIN = Message("Tips", "Pick any square to begin. The first is always safe.")
_BEGIN_BY_KEY = Message("Tips", "{arrows} move, {open} opens. The first is always safe.")
_HEADLINES = {
    Action.FLAG: Message("Tips", "Tip: flag the mines that you find"),
    Action.EXAMINE: Message("Tips", "Tip: open many squares at once"),
}
_WHEN = {
    Action.FLAG: [_NUMBERS, Message("Tips", "So if a 1 touches only one covered square, that is a mine.")],
    Action.EXAMINE: [Message("Tips", "If a number has all its flags, its other neighbours are safe.")],
}
_SETTINGS = {Action.FLAG: "has_flagged", Action.EXAMINE: "has_examined"}
_WINS_THAT_END_TIPS = 3


def install(context: Context) -> None:
    def examine_with_one_click() -> None:
        context.settings.left_click_examines = True

    context.commands.add(
        Command("one_click", examine_with_one_click, Message("Tips", "Use One Click Instead"))
    )
    context.status.add_editor(Turn.WRITE, context.part(Tips).write)


class Tips(QObject):
    """Chooses the tip, which stays until it is followed. It points at no square, so it costs no rank."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._model, self._settings = context, context.model, context.settings
        self._due: Action | None = None
        self._must_look = self._expects_one_click = False
        self._counter = Job(self)
        self._model.cells_changed.connect(self._on_move)
        context.stage.board_replaced.connect(self._on_board_replaced)
        for signal in (context.started, context.games.archived):
            signal.connect(self._look_for_wins)
        context.closing.connect(self._counter.cancel)

    @property
    def _unlearned(self) -> list[Action]:
        return [action for action, key in _SETTINGS.items() if not getattr(self._settings, key)]

    def write(self, message: StatusMessage) -> StatusMessage:
        """Give a tip where there is nothing else to say."""
        if self._must_look:
            self._due, self._must_look = self._find_due(), False
        board, is_in_play = self._context.board, message.topic in (Topic.READY, Topic.PLAYING)
        if not is_in_play or message.lines or self._context.commands.is_checked("odds"):
            return message
        if action := self._due:
            lines = (*map(translate, _WHEN[action]), how_to(action, board))
            is_offered = self._expects_one_click and not self._settings.left_click_examines
            buttons = ("one_click",) if is_offered and action is Action.EXAMINE else ()
            return message._replace(
                headline=translate(_HEADLINES[action]), lines=lines, buttons=buttons, is_tip=True
            )
        if self._settings.has_won:
            return message
        is_by_key = board.input_mode is InputMode.KEYBOARD
        begin = _BEGIN_BY_KEY.format(**board_keys(board.commands)) if is_by_key else _BEGIN
        words = (_NUMBERS, begin) if self._model.game.layout is None else (_NUMBERS,)
        return message._replace(headline=translate(_GOAL), lines=tuple(map(translate, words)), is_tip=True)

    def _look_for_wins(self) -> None:
        """Count the history's wins, since the settings may be newer than the player, as after an import."""
        history = self._context.games.history
        if self._unlearned or not self._settings.has_won:
            # A history that cannot be read is reported when it is written.
            self._counter.start(
                lambda _: history.count_wins(_WINS_THAT_END_TIPS), self._on_wins, lambda _: None
            )

    def _on_move(self, change: BoardChange) -> None:
        if not (self._unlearned and change.move):
            return
        if not change.cells:
            self._notice_click_on_number(change.before, change.move)
            return
        if (action := change.move.action) in self._unlearned:
            setattr(self._settings, _SETTINGS[action], True)
        if self._due not in self._unlearned:
            self._due, self._must_look = None, True  # Looking waits until the move has been painted.
            self._context.status.refresh()

    def _notice_click_on_number(self, position: Position, move: Move) -> None:
        """A player who is used to other games expects that click to Examine."""
        is_new = move.action is Action.OPEN and Action.EXAMINE in self._unlearned
        if is_new and opened_by(position, move._replace(action=Action.EXAMINE)):
            self._due, self._expects_one_click = Action.EXAMINE, True
            self._context.status.refresh()

    def _on_wins(self, count: int) -> None:
        if count:
            self._settings.has_won = True
        if count == _WINS_THAT_END_TIPS:
            self._settings.has_flagged = self._settings.has_examined = True
            self._due = None
        self._context.status.refresh()

    def _on_board_replaced(self) -> None:
        self._must_look = True

    def _find_due(self) -> Action | None:
        if not self._unlearned or self._model.position.status is not Status.PLAYING:
            return None
        glance = Glance(self._model.position)
        helps = {Action.FLAG: glance.shows_a_mine, Action.EXAMINE: glance.can_examine}
        return next((action for action in self._unlearned if helps[action]), None)
