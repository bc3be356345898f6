"""What a screen reader is told: each move's result, each message, and what the player asks to hear."""

from __future__ import annotations

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import Action
from minehunter_qt.ui.board.view import BoardView
from minehunter_qt.ui.screen_reader.words import face_name, signs_in_words
from minehunter_qt.ui.text import listed, number, say
from minehunter_qt.ui.window.commentary import Commentary

_DIRECTIONS = {
    (-1, -1): Message("Announcer", "upper left {face}"),
    (-1, 0): Message("Announcer", "above {face}"),
    (-1, 1): Message("Announcer", "upper right {face}"),
    (0, -1): Message("Announcer", "left {face}"),
    (0, 1): Message("Announcer", "right {face}"),
    (1, -1): Message("Announcer", "lower left {face}"),
    (1, 0): Message("Announcer", "below {face}"),
    (1, 1): Message("Announcer", "lower right {face}"),
}


class Announcer(QObject):
    def __init__(self, board: BoardView, commentary: Commentary) -> None:
        super().__init__(board)
        self._board, self._stage, self._commentary = board, board.stage, commentary
        self._message: tuple[str, list[str]] = ("", [])
        self._heard: list[str] = []
        self._heard_signs = ""
        self._was_paused = self._stage.is_hidden
        # Everything that one key causes is said together, since a later announcement cuts an earlier one off.
        self._waiting: list[str] = []
        self._flush = QTimer(self, singleShot=True, interval=0)
        self._flush.timeout.connect(self._speak)
        self._stage.model.cells_changed.connect(self._on_move)
        self._stage.board_replaced.connect(self._on_board_replaced)
        self._stage.state_changed.connect(self._on_state_changed)
        commentary.changed.connect(self._on_message)

    def read_neighbours(self) -> None:
        if self._stage.is_hidden:
            self._read(self.tr("The game is paused."))
            return
        position, (row, column) = self._stage.position, self._board.cursor_square
        around = [
            say(
                _DIRECTIONS[square.row - row, square.column - column].format(face=face_name(position[square]))
            )
            for square in position.level.neighbours(self._board.cursor_square)
        ]
        self._read(self.tr("Neighbours: {list}.").format(list=listed(around)))

    def read_unmarked(self) -> None:
        self._read(self._unmarked())

    def read_clock(self) -> None:
        self._read(say(Message("Announcer", "%n second(s).", "", self._stage.time_ms // 1000)))

    def jump_to_unfinished_number(self) -> None:
        """Move the cursor to the next number that has a neighbour left to open or flag."""
        if self._stage.is_hidden:
            self._read(self.tr("The game is paused."))
            return
        position, cursor = self._stage.position, self._board.cursor_square
        for square in sorted(position.level.squares(), key=lambda square: square <= cursor):
            around = position.level.neighbours(square) if position[square].is_open else []
            if any(position[each].can_open for each in around):
                self._board.move_cursor(square)
                if square == cursor:
                    self._read(self.tr("This is the only unfinished number."))
                return
        self._read(self.tr("No number is unfinished."))

    def _read(self, text: str) -> None:
        self._say(text)
        self._commentary.notify(text)

    def _unmarked(self) -> str:
        return self.tr("{count} unmarked.").format(count=number(self._stage.position.unmarked))

    def _on_move(self, squares: list[Square]) -> None:
        if not QAccessible.isActive() or self._stage.position.status.is_over:
            return
        action = self._stage.model.game.moves[-1].action
        if action is Action.HINT:  # Asking again repeats it.
            self._heard, self._heard_signs = [], ""
            self._flush.start()
        elif action is not Action.ODDS:
            self._say(self._result_of(action, squares))

    def _result_of(self, action: Action, squares: list[Square]) -> str:
        if not squares:
            return self.tr("Nothing changed.")
        if action is Action.UNDO:
            return self.tr("Undone.")
        if action is Action.OPEN and len(squares) == 1:
            return self.tr("Opened: {face}.").format(face=face_name(self._stage.position[squares[0]]))
        if action in (Action.OPEN, Action.EXAMINE):
            return say(Message("Announcer", "Opened %n square(s).", "", len(squares)))
        marks = {
            Action.FLAG: self.tr("Flagged, {count} unmarked."),
            Action.QUESTION: self.tr("Question mark, {count} unmarked."),
            Action.CLEAR: self.tr("Cleared, {count} unmarked."),
        }
        return marks[action].format(count=number(self._stage.position.unmarked))

    def _on_board_replaced(self) -> None:
        level, self._was_paused = self._stage.position.level, False
        self._heard, self._heard_signs = [], ""
        size = self.tr("{rows} by {columns} board.").format(
            rows=number(level.rows), columns=number(level.columns)
        )
        self._say(size)
        self._say(self._unmarked())

    def _on_state_changed(self) -> None:
        if self._was_paused and not self._stage.is_hidden:
            self._say(self.tr("Continued."))
        self._was_paused = self._stage.is_hidden
        if self._stage.replay and QAccessible.isActive():  # Where it has stopped.
            self._flush.start()

    def _on_message(self, headline: str, lines: list[str]) -> None:
        self._message = (headline, lines)
        if QAccessible.isActive():
            self._flush.start()

    def _say(self, text: str) -> None:
        if QAccessible.isActive():
            self._waiting.append(text)
            self._flush.start()

    def _speak(self) -> None:
        sentences, self._waiting = self._waiting, []
        replay = self._stage.replay
        # A running replay, and the progress of its review, would never stop talking.
        is_same_move = self._message[0] in self._heard
        if not (replay and (replay.is_playing or (is_same_move and not replay.is_reviewed))):
            sentences += [*self._news(), self._new_signs()]
        if text := " ".join(dict.fromkeys(filter(None, sentences))):
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._board.window(), text))

    def _news(self) -> list[str]:
        """What is new in the message area. Standing advice, which has no headline, is not read."""
        headline, lines = self._message
        heard, self._heard = self._heard, [headline, *lines]
        if not (headline or self._commentary.is_passing):
            return []
        return [_as_sentence(text) for text in self._heard if text and text not in heard]

    def _new_signs(self) -> str:
        signs = "" if self._stage.is_hidden else signs_in_words(self._board.item)
        heard, self._heard_signs = self._heard_signs, signs
        return "" if signs == heard else signs


def _as_sentence(text: str) -> str:
    """A reader pauses only at punctuation, which a headline or a row of figures lacks."""
    is_open = text[-1].isalnum() or text[-1] == "%"
    return say(Message("Announcer", "{words}.", "ends a sentence").format(words=text)) if is_open else text
