"""Gets words to the screen reader, in the way that it hears them on each system."""

from __future__ import annotations

from itertools import cycle

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from minehunter_qt.features.screen_reader.squares import NamedSquare, Squares
from minehunter_qt.features.screen_reader.words import square_name
from minehunter_qt.widgets.dialog import announce
from minehunter_qt.window.context import Context


def hears_announcements(platform: str) -> bool:
    """Whether to announce words. Orca 43 ignores that, and Orca 48 would hear them twice."""
    return platform != "linux"


class Voice(QObject):
    """Tells the screen reader which square has the focus, and what to say.

    On Linux, words become the description of whatever has the focus, since Orca reads a change in that. It
    loses one that comes with a new focus or a new name, though. So then the focus goes to a twin of the
    square, whose name has the words at its end. Two twins take turns, and the board lists neither.
    """

    def __init__(self, context: Context) -> None:
        super().__init__(board := context.board)
        self._board, self._squares = board, Squares(context)
        self._announces = hears_announcements(board.platform)
        self._twins = cycle([NamedSquare(self._squares, board.cursor_square) for _ in range(2)])
        self._name_told = ""
        self._described: tuple[QWidget, str] | None = None  # with the description that is its own
        board.focus_lost.connect(self._on_focus_lost)

    def introduce(self, text: str) -> None:
        """Have the text read along with the first square, whenever a screen reader comes to it."""
        self._describe(self._squares[self._board.cursor_square].widget(), text)

    def speak(self, text: str) -> None:
        """Report any change under the cursor, and say the text, which may be empty."""
        board, squares = self._board, self._squares
        name = square_name(squares.context, board.cursor_square) if board.hasFocus() else ""
        moves_focus, self._name_told = name not in ("", self._name_told), name
        if moves_focus:
            focus = self._focus_saying(text)
            if self._described and self._described[0] is not focus.widget():
                self._take_back()
            squares.move_focus(focus)
        if text and self._announces:
            announce(board.window(), text)
        elif text and not moves_focus:
            self._describe(squares.focus.widget() if squares.focus else QApplication.focusWidget(), text)

    def _focus_saying(self, text: str) -> NamedSquare:
        focus, square = self._squares.focus, self._squares[self._board.cursor_square]
        if self._announces or not (text or focus is square):
            return square
        twin = next(self._twins)
        twin.square, twin.words = square.square, text
        return twin

    def _describe(self, speaker: QWidget | None, text: str) -> None:
        if self._described and self._described[0] is not speaker:
            self._take_back()
        if speaker is not None:
            before = speaker.accessibleDescription()
            self._described = self._described or (speaker, before)
            speaker.setAccessibleDescription(f"{text} " if text == before else text)  # Only a change is read.

    def _take_back(self) -> None:
        described, self._described = self._described, None
        if described and isValid(described[0]):
            described[0].setAccessibleDescription(described[1])

    def _on_focus_lost(self) -> None:
        self._take_back()
        self._squares.move_focus(None)
        self._name_told = ""  # On its return Qt would report only the board.
