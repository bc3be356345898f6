"""Slow work on the history: running it where it can be stopped, and asking before Export and Clear."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from threading import Event

from PySide6.QtCore import QLocale, QObject, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from minehunter_qt.engine.cancelling import CancelledError
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.model.background import Background
from minehunter_qt.storage.history.csv_export import export_csv
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.paths import Folders
from minehunter_qt.ui.dialogs.buttons import CANCEL
from minehunter_qt.ui.text import say

Cancelled = Callable[[], bool]


class Task(Background):
    """Background work that is handed a way to ask whether it should stop.

    `finished` gives its result, or the ExplainedError or CancelledError that it raised.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._stop = Event()

    def run(self, work: Callable[[Cancelled], object]) -> None:
        self.stop()
        self._stop = stop = Event()

        def attempt() -> object:
            try:
                return work(stop.is_set)
            except (ExplainedError, CancelledError) as error:
                return error

        self.start(attempt)

    def stop(self) -> None:
        self._stop.set()


class Chores(QObject):
    """Export and Clear. Once begun, only `task.stop()` stops one: closing the dialog does not."""

    began = Signal()
    ended = Signal(str)

    def __init__(self, history: History, dialog: QWidget) -> None:
        super().__init__(dialog)
        self._history, self._dialog = history, dialog
        self.caption = ""
        self.task = Task(self)
        self.task.finished.connect(self._finished)

    def ask_to_export(self) -> None:
        browser = QFileDialog(self._dialog, self.tr("Export History"), str(Folders.of_player().home))
        browser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        browser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        browser.setNameFilter(self.tr("Spreadsheet tables") + " (*.csv)")
        browser.setDefaultSuffix("csv")
        browser.selectFile("minehunter-history.csv")
        browser.fileSelected.connect(self.export)
        browser.open()

    def export(self, file: str) -> None:
        # The work must hold no Qt object, which could then be destroyed on the wrong thread.
        history, path, comma = self._history, Path(file), QLocale().decimalPoint() == ","

        def work(cancelled: Cancelled) -> Message:
            games = export_csv(history, path, cancelled, decimal_comma=comma)
            return Message("Chores", "Exported %Ln game(s) to “{file}”.", "", games).format(file=path.name)

        self._begin(self.tr("Exporting…"), work)

    def ask_to_clear(self) -> None:
        box = QMessageBox(QMessageBox.Icon.Warning, self.tr("Clear History"), "", parent=self._dialog)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setText(self.tr("Clear the history of every level?"))
        box.setInformativeText(self.tr("Its statistics and replays will be gone for good. Best Times stay."))
        clear = box.addButton(self.tr("C&lear History"), QMessageBox.ButtonRole.DestructiveRole)
        box.setDefaultButton(box.addButton(say(CANCEL), QMessageBox.ButtonRole.RejectRole))
        clear.clicked.connect(self._clear)
        box.open()

    def _clear(self) -> None:
        history = self._history

        def work(cancelled: Cancelled) -> Message:
            history.clear(cancelled)
            return Message("Chores", "The history was cleared.")

        self._begin(self.tr("Clearing…"), work)

    def _begin(self, caption: str, work: Callable[[Cancelled], Message]) -> None:
        self.caption = caption
        self.task.run(work)
        self.began.emit()

    def _finished(self, outcome: Message | ExplainedError | CancelledError) -> None:
        if isinstance(outcome, CancelledError):
            self.ended.emit(self.tr("Stopped. Nothing was changed."))
        else:
            self.ended.emit(say(outcome if isinstance(outcome, Message) else outcome.message))
