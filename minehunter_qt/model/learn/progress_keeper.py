"""Keeps the player's progress, and writes each step of it as it is made."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.progress import Event, Progress
from minehunter_qt.storage.progress import ProgressFile


class ProgressKeeper(QObject):
    """What the disk refuses still counts, and is offered again with the next step."""

    problem = Signal(object)  # Message

    def __init__(self, data_folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.progress = Progress()
        self._file = ProgressFile(data_folder)
        self._unwritten: list[Event] = []
        self._told: list[Message] = []

    def read(self) -> Progress:
        """Afresh, since another window may have added to it."""
        self.progress, problem = self._file.read()
        for event in self._unwritten:
            self.progress.add(event)
        if problem:
            self._tell(problem)
        return self.progress

    def note(self, *events: Event) -> None:
        for event in events:
            self.progress.add(event)
        self._unwritten += events
        try:
            self._file.append(self._unwritten)
            self._unwritten = []
        except ExplainedError as error:
            self._tell(error.message)

    def _tell(self, problem: Message) -> None:
        if problem not in self._told:
            self._told.append(problem)
            self.problem.emit(problem)
