"""The status message below the board: what it holds, and how the features write it together."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from minehunter_qt.core.commands import Commands
from minehunter_qt.core.session import Ability
from minehunter_qt.core.stage import Stage
from minehunter_qt.core.text import translate
from minehunter_qt.engine.messages import Message, each_sentence
from minehunter_qt.engine.moves import BoardChange
from minehunter_qt.widgets.labels import SOFT_BREAK
from minehunter_qt.window.message_area import MessageArea

if TYPE_CHECKING:
    from minehunter_qt.solver.logic.skills import Skill


class Topic(Enum):
    """The state of the player's game that a message is about, if it is about that."""

    OTHER = auto()
    READY = auto()
    PLAYING = auto()
    PAUSED = auto()
    WON = auto()
    LOST = auto()
    DAILY_WON = auto()  # Such a win is neither ranked nor compared.


class Turn(Enum):
    """When an editor gets the message. Editors of one turn must not depend on each other."""

    WRITE = auto()  # says what is on the stage
    ADD = auto()  # adds a line or a button to that
    REPLACE = auto()  # puts something more urgent in its place
    LEAD_ON = auto()  # adds a way onward from whatever it now says
    FOOTNOTE = auto()  # is skipped while there is a notice


class StatusMessage(NamedTuple):
    """What the message area says. The last five fields are for a screen reader."""

    headline: str = ""
    lines: tuple[str, ...] = ()
    buttons: tuple[str, ...] = ()  # the names of commands. An absent one is left out.
    topic: Topic = Topic.OTHER
    leads_with_button: bool = False  # The first stands out.
    is_large: bool = False
    skill: Skill | None = None  # that its words are about
    suggestion: str = ""  # a quiet line of its own, before the `suggestion_buttons`
    suggestion_buttons: tuple[str, ...] = ()
    times_ms: tuple[int, ...] = ()  # in its words, which are spoken in another way
    is_tip: bool = False  # It comes back, and is read only the first time.
    is_passing: bool = False  # It is read though it has no headline.
    headline_runs_on: bool = False  # It changes by itself, too often to be read.
    lines_run_on: bool = False

    @property
    def leads_to_new(self) -> bool:
        """Whether New, above the board, stands out."""
        return self.topic in (Topic.WON, Topic.LOST) and not self.leads_with_button


Editor = Callable[[StatusMessage], StatusMessage]


class StatusComposer(QObject):
    """Passes a blank message through every editor, and shows the result.

    It does so from the event loop, after the board is painted and all have heard of a change.
    """

    changed = Signal()

    def __init__(self, stage: Stage, commands: Commands, area: MessageArea) -> None:
        super().__init__(area)
        self._stage, self._commands, self._area = stage, commands, area
        self._editors: dict[Turn, list[Editor]] = {turn: [] for turn in Turn}
        self._message, self._notice = StatusMessage(), ""
        self._due = QTimer(self, singleShot=True, interval=0)
        self._due.timeout.connect(self._compose)
        stage.cells_changed.connect(self._on_cells_changed)
        stage.state_changed.connect(self.clear_notice)
        stage.explanation_changed.connect(self.refresh)
        area.button_used.connect(self._compose)  # It must be gone before the rest of a double-click.

    @property
    def message(self) -> StatusMessage:
        if self._due.isActive():
            self._compose()
        return self._message

    def add_editor(self, turn: Turn, edit: Editor) -> None:
        self._editors[turn].append(edit)
        self.refresh()

    def refresh(self) -> None:
        """Have the message written again. A change of the session's state needs no such call."""
        self._due.start()

    def notify(self, notice: str) -> None:
        """Say something in passing. The next move or change of state takes it away."""
        self._notice = notice
        self.refresh()

    def clear_notice(self) -> None:
        self.notify("")

    def _compose(self) -> None:
        self._due.stop()
        message = StatusMessage()
        for turn, editors in self._editors.items():
            for edit in [self._add_notice] if turn is Turn.FOOTNOTE and self._notice else editors:
                message = edit(message)
        buttons = tuple(name for name in message.buttons if name in self._commands)
        message = message._replace(lines=tuple(filter(None, message.lines)), buttons=buttons)
        if message != self._message:
            self._message = message
            self._area.show_message(
                message.headline,
                (SOFT_BREAK if message.suggestion else "\n").join(message.lines),  # It takes a line's room.
                [self._commands[name] for name in buttons],
                is_large=message.is_large,
                leads_with_button=message.leads_with_button,
            )
            self._area.show_suggestion(
                message.suggestion, [self._commands[name] for name in message.suggestion_buttons]
            )
            self.changed.emit()

    def _add_notice(self, message: StatusMessage) -> StatusMessage:
        # What explains an ending or a replay's signs has no next move to bring it back.
        kept = () if self._stage.session.can(Ability.MOVE | Ability.CONTINUE) else message.lines
        return message._replace(lines=(*kept, self._notice), is_passing=True)

    def _on_cells_changed(self, change: BoardChange) -> None:
        if self._notice or change.move is None:
            self.clear_notice()


def line_by_line(*words: Message | str) -> str:
    """Join sentences so that each has a line, where there is room."""
    parts = [
        part
        for each in words
        for part in ([each] if isinstance(each, str) else map(translate, each_sentence(each)))
    ]
    return SOFT_BREAK.join(filter(None, parts))
