"""Work that the player waits for, such as opening a file."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject

from minehunter_qt.board.instructions import how_to_cancel
from minehunter_qt.core.commands import Commands
from minehunter_qt.core.job import Job
from minehunter_qt.core.text import paragraph, translate
from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.messages import Message
from minehunter_qt.window.dialogs import Dialogs
from minehunter_qt.window.status import StatusComposer

T = TypeVar("T")

OPENING = Message("Foreground", "Opening…")


class Foreground(QObject):
    """Runs one job, told of below the board. Esc or another board cancels it; a failure gets a box."""

    def __init__(self, status: StatusComposer, dialogs: Dialogs, commands: Commands) -> None:
        super().__init__(status)
        self._status, self._dialogs, self._commands = status, dialogs, commands
        self._job = Job(self, holds_frame=True)

    @property
    def is_busy(self) -> bool:
        return self._job.is_busy

    def start(self, notice: Message, work: Callable[[Cancelled], T], done: Callable[[T], object]) -> None:
        self._job.start(work, partial(self._end, done), partial(self._end, self._dialogs.refusal))
        self.tell_of(notice)

    def tell_of(self, notice: Message) -> None:
        """Say what the player is waiting for, and how to cancel it."""
        self._status.notify(paragraph([translate(notice), how_to_cancel(self._commands)]))

    def cancel(self) -> bool:
        """Stop the job, and say whether there was one."""
        if was_busy := self._job.is_busy:
            self._job.cancel()
            self._status.clear_notice()
        return was_busy

    def _end(self, take: Callable[[T], object], outcome: T) -> None:
        self._status.clear_notice()
        take(outcome)
