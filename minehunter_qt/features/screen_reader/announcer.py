"""What a screen reader is told: each move's result, each message, and what the player asks to hear."""

from __future__ import annotations

from PySide6.QtCore import QDeadlineTimer, QObject, Qt, QTimer
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from minehunter_qt.board.instructions import board_keys
from minehunter_qt.core.text import exact_time, listed, number, paragraph, spoken_time, translate
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import Action, BoardChange
from minehunter_qt.engine.position import Face, Position, Status
from minehunter_qt.features.screen_reader.voice import Voice
from minehunter_qt.features.screen_reader.words import as_sentence, face_name, signs_in_words, square_name
from minehunter_qt.widgets.button import button_caption
from minehunter_qt.widgets.labels import SOFT_BREAK
from minehunter_qt.window.context import Context

# Words wait this long for a verdict, a rank or the odds, which would otherwise cut them off.
_ANSWER_MS = 300
# The first next step waits this long, or it would take the introduction away before that is fetched.
_LAUNCH_MS = 1500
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
    """Speaks through the screen reader, if one is running."""

    def __init__(self, context: Context) -> None:
        super().__init__(board := context.board)
        self._context, self._board, self._stage, self._status = context, board, context.stage, context.status
        self._voice = Voice(context)
        self._heard: list[str] = []
        self._heard_signs = ""
        self._tips_heard: set[str] = set()
        self._was_paused = self._stage.is_hidden
        # Everything that one key causes is said together, since later words cut earlier ones off.
        self._waiting: list[str] = []
        self._flush = QTimer(self, singleShot=True)
        # Queued, so that a move's sound has begun by then, whichever of us heard of the move first.
        self._flush.timeout.connect(self._speak, Qt.ConnectionType.QueuedConnection)
        self._sound_ends = QDeadlineTimer()
        self._launch = QTimer(self, singleShot=True, interval=_LAUNCH_MS)
        self._launch.timeout.connect(self._speak_soon)
        self._stage.cells_changed.connect(self._on_cells_changed)
        self._stage.board_replaced.connect(self._on_board_replaced)
        self._stage.state_changed.connect(self._on_state_changed)
        for signal in (
            self._status.changed,
            context.annotations.changed,
            board.cursor_moved,
            board.focus_gained,
        ):
            signal.connect(self._speak_soon)
        board.cursor_shown.connect(self._on_cursor_shown)
        context.started.connect(self._introduce)
        context.sound_began.connect(self._wait_for_sound)

    @property
    def _is_drilling(self) -> bool:
        """Then there is no time to hear a sentence again, even for a new puzzle."""
        return self._stage.game_is_waiting and self._stage.session.is_against_the_clock

    def announce(self, text: str) -> None:
        """Say something that is not on the screen, along with whatever the solver is about to answer."""
        self._say(text)
        self._await_answer()

    def wait_for_dialog(self, delay_ms: int) -> None:
        """Hold back what is about to be said, for a dialog that will open after that delay."""
        if QAccessible.isActive():
            self._flush.start(delay_ms + _ANSWER_MS)

    def hand_over_to(self, headline: QWidget) -> None:
        """Have a dialog's headline say what waits to be said, which the dialog would otherwise cut off."""
        if QAccessible.isActive():
            self._heard.append(self._steps_in_words())  # There Tab leads elsewhere.
            headline.setAccessibleName(self._take_words())

    def read_neighbours(self) -> None:
        if self._stage.is_hidden:
            self._read(self.tr("The game is paused."))
            return
        position = self._stage.session.position
        row, column = centre = self._board.marked_square or self._board.cursor_square
        around = [
            translate(
                _DIRECTIONS[square.row - row, square.column - column].format(face=face_name(position[square]))
            )
            for square in position.level.neighbours(centre)
        ]
        self._read(self.tr("Neighbours: {list}.").format(list=listed(around)))

    def read_unmarked(self) -> None:
        self._read(self._unmarked() or self.tr("The number of mines is not given."))

    def read_clock(self) -> None:
        if (time_ms := self._stage.session.time_ms) is None:
            self._read(self.tr("There is no clock here."))
        else:
            self._read(translate(Message("Announcer", "%n second(s).", "", time_ms // 1000)))

    def jump_to_unfinished_number(self) -> None:
        """Move the cursor to the next number that has a neighbour left to open or flag."""
        if self._stage.is_hidden:
            self._read(self.tr("The game is paused."))
            return
        position, cursor = self._stage.session.position, self._board.cursor_square
        for square in sorted(position.level.squares(), key=lambda square: square <= cursor):
            around = position.level.neighbours(square) if position[square] <= Face.EIGHT else []
            if any(position[each].can_open for each in around):
                self._board.move_cursor(square)
                if square == cursor:
                    self._read(self.tr("This is the only unfinished number."))
                return
        self._read(self.tr("No number is unfinished."))

    def _introduce(self) -> None:
        if not self._context.settings.has_won:
            commands = self._context.commands
            keys = self.tr(
                "{arrows} move. {open} opens, {flag} flags, {read} reads the neighbours, "
                "and {hint} gives a hint."
            ).format(
                **board_keys(commands),
                read=commands.key_name("read_neighbours"),
                hint=commands.key_name("hint"),
            )
            # Other news, such as a resumed game's, is spoken at once, and that takes the introduction away.
            goal = self._news() if self._status.message.is_tip else []
            self._voice.introduce(" ".join([*goal, keys]))
        self._launch.start()
        self._speak_soon()

    def _read(self, text: str) -> None:
        self._say(text)
        self._status.notify(text)

    def _unmarked(self) -> str:
        session = self._stage.session
        words = self.tr("{count} unmarked.").format(count=number(session.position.unmarked))
        return words if session.readout.shows_unmarked else ""

    def _on_cells_changed(self, change: BoardChange) -> None:
        self._speak_soon()  # The signs may be new, though the words are not.
        if change.move and change.after.status.is_over:
            self._await_answer()
        if not QAccessible.isActive() or change.move is None or change.after.status.is_over:
            return
        action = change.move.action
        if action is Action.HINT:  # Asking again repeats it.
            self._heard, self._heard_signs = [], ""
        elif action is not Action.ODDS:
            self._say(self._result_of(action, change.cells, change.after))
            if self._context.commands.is_checked("odds"):
                self._await_answer()

    def _result_of(self, action: Action, squares: list[Square], after: Position) -> str:
        if not squares:
            return self.tr("Nothing changed.")
        if action is Action.UNDO:
            return self.tr("Undone.")
        if action is Action.OPEN and len(squares) == 1:
            return self.tr("Opened: {face}.").format(face=face_name(after[squares[0]]))
        if action in (Action.OPEN, Action.EXAMINE):
            return translate(Message("Announcer", "Opened %n square(s).", "", len(squares)))
        if action is Action.FLAG_AROUND:
            flagged = translate(Message("Announcer", "Flagged %n square(s).", "", len(squares)))
            return paragraph([flagged, self._unmarked()])
        if not self._stage.session.readout.shows_unmarked:
            return self.tr("Flagged.") if action is Action.FLAG else as_sentence(face_name(after[squares[0]]))
        marks = {
            Action.FLAG: self.tr("Flagged, {count} unmarked."),
            Action.QUESTION: self.tr("Question mark, {count} unmarked."),
            Action.CLEAR: self.tr("Cleared, {count} unmarked."),
        }
        return marks[action].format(count=number(after.unmarked))

    def _on_board_replaced(self) -> None:
        session = self._stage.session
        level, self._was_paused, self._heard_signs = session.position.level, False, ""
        if self._is_drilling and (badge := session.readout.badge):  # It has the score.
            self._say(as_sentence(translate(badge)))
        else:
            self._heard = []
        size = self.tr("{rows} by {columns} board.").format(
            rows=number(level.rows), columns=number(level.columns)
        )
        self._say(size)
        self._say(self._unmarked())
        if self._stage.session.position.status is Status.LOST:
            self._await_answer()

    def _on_state_changed(self) -> None:
        if self._was_paused and not self._stage.is_hidden:
            self._say(self.tr("Continued."))
        self._was_paused = self._stage.is_hidden
        self._speak_soon()  # The square under the cursor may have a new name.

    def _await_answer(self) -> None:
        if QAccessible.isActive():
            self._flush.start(_ANSWER_MS)

    def _wait_for_sound(self, length_ms: int) -> None:
        self._sound_ends = QDeadlineTimer(length_ms)

    def _on_cursor_shown(self) -> None:
        square = square_name(self._context, self._board.cursor_square)
        self._say(self.tr("The cursor is on {square}. Press again to play there.").format(square=square))

    def _speak_soon(self) -> None:
        if QAccessible.isActive() and not self._flush.isActive():
            self._flush.start(0)

    def _say(self, text: str) -> None:
        if QAccessible.isActive():
            self._waiting.append(text)
            self._flush.start(0)

    def _speak(self) -> None:
        if self._flush.isActive():  # More has happened since this call was queued.
            return
        if not self._sound_ends.hasExpired():
            self._flush.start(self._sound_ends.remainingTime())
        # While a dialog or another program has the player's ear, words wait for the focus to come back.
        elif self._board.isActiveWindow():
            is_too_soon = self._launch.isActive() and self._status.message.suggestion and not self._waiting
            self._voice.speak("" if is_too_soon else self._take_words())

    def _take_words(self) -> str:
        sentences, self._waiting = self._waiting, []
        message = self._status.message
        # A running replay, and the progress of its review, would never stop talking.
        if not (message.headline_runs_on or (message.lines_run_on and message.headline in self._heard)):
            sentences += [*self._news(), self._new_signs()]
        return listed(" ".join(dict.fromkeys(filter(None, sentences))).split(" · "))

    def _news(self) -> list[str]:
        """What is new in the message area. What has no headline is not read, unless it is in passing."""
        message = self._status.message
        texts = [message.headline, *message.lines, message.suggestion, self._steps_in_words()]
        for time_ms in message.times_ms:
            texts = [text.replace(exact_time(time_ms), spoken_time(time_ms)) for text in texts]
        heard, self._heard = self._heard, texts
        suggested = texts[-2:] if message.suggestion else []
        if message.is_tip and message.headline in self._tips_heard:
            texts = [*(message.lines if message.is_passing else []), *suggested]
        elif message.is_tip:
            self._tips_heard.add(message.headline)
        elif not (message.headline or message.is_passing):
            texts = suggested
        if self._is_drilling:
            texts, heard = _sentences(texts), _sentences(heard)
        return [as_sentence(text.replace(SOFT_BREAK, " ")) for text in texts if text and text not in heard]

    def _steps_in_words(self) -> str:
        names = (*self._status.message.suggestion_buttons, *self._status.message.buttons)
        steps = [button_caption(self._context.commands[name]) for name in names]
        new = self.tr("{key} starts a new game.").format(key=self._context.commands.key_name("new"))
        tab = self.tr("Tab leads to {buttons}").format(buttons=listed(steps))
        return paragraph([new * self._status.message.leads_to_new, tab * bool(steps)])

    def _new_signs(self) -> str:
        signs = "" if self._stage.is_hidden else signs_in_words(self._context)
        heard, self._heard_signs = self._heard_signs, signs
        return "" if signs == heard else signs


def _sentences(texts: list[str]) -> list[str]:
    return [sentence for text in texts for sentence in text.split(SOFT_BREAK)]
