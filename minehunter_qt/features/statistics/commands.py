"""Export and Clear, the two commands that take the whole history."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QLocale, QObject, Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from minehunter_qt.core.file_writer import FileWriter
from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.messages import Message
from minehunter_qt.storage.history.csv_export import export_csv
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.paths import Folders
from minehunter_qt.widgets.dialog import CANCEL, DESTROY, add_button
from minehunter_qt.widgets.file_dialog import FileDialogs, offer_name

_NOT_EXPORTED = Message("HistoryCommands", "The export failed. {cause}")
_NOT_CLEARED = Message("HistoryCommands", "Nothing was cleared. {cause}")


class HistoryCommands(QObject):
    """Export and Clear. Their writer outlives the page, so closing that stops nothing."""

    def __init__(self, history: History, writer: FileWriter, page: QWidget) -> None:
        super().__init__(page)
        self._history, self._writer, self._page = history, writer, page

    def ask_to_export(self) -> None:
        browser = FileDialogs(self._page, Folders.of_player().home).make(
            self.tr("Export History"), [self.tr("Spreadsheet tables") + " (*.csv)"], self.export
        )
        offer_name(browser, "minehunter-history.csv")
        browser.open()

    def export(self, path: Path) -> None:
        comma = QLocale.system().decimalPoint() == ","  # A spreadsheet knows nothing of our language.
        # The work must hold no Qt object, which could then be destroyed on the wrong thread.
        history = self._history

        def work(cancelled: Cancelled) -> Message:
            games = export_csv(history, path, cancelled, decimal_comma=comma)
            return Message("HistoryCommands", "Exported %n game(s) to “{file}”.", "", games).format(
                file=path.name
            )

        self._writer.start(work, self.tr("Exporting…"), _NOT_EXPORTED)

    def ask_to_clear(self) -> None:
        box = QMessageBox(QMessageBox.Icon.Warning, self.tr("Clear History"), "", parent=self._page)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setText(self.tr("Clear the history of every level?"))
        box.setInformativeText(self.tr("Its statistics and replays will be gone for good. Best Times stay."))
        clear = add_button(box, self.tr("C&lear History"), DESTROY)
        box.setDefaultButton(add_button(box, CANCEL))
        clear.clicked.connect(self._clear)
        box.open()

    def _clear(self) -> None:
        history = self._history

        def work(cancelled: Cancelled) -> Message:
            history.clear(cancelled)
            return Message("HistoryCommands", "The history was cleared.")

        self._writer.start(work, self.tr("Clearing…"), _NOT_CLEARED)
