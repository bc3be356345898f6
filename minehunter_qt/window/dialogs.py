"""Opens dialogs and message boxes over the main window."""

from __future__ import annotations

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QShortcut
from PySide6.QtWidgets import QDialog, QMessageBox

from minehunter_qt.core.text import translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.widgets.dialog import ACCEPT, CANCEL, CLOSE, add_button
from minehunter_qt.widgets.screens import keep_on_screen
from minehunter_qt.window.main_window import MainWindow

_MOST_PROBLEMS_SHOWN = 4


class Dialogs(QObject):
    """Opens dialogs and message boxes.

    No dialog runs its own event loop. Each is the only one of its kind, and is deleted when it closes.
    """

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._model = window, window.stage.model
        self._problems: list[str] = []
        self._problem_box: QMessageBox | None = None

    def open(self, dialog: QDialog) -> None:
        """Show a dialog that must be closed before the game goes on."""
        self._adopt(dialog)
        dialog.open()

    def show(self, dialog: QDialog) -> None:
        """Show a dialog beside the game. Keys such as New's work in it too, and close it."""
        self._adopt(dialog)
        for row in self._window.commands.rows.values():
            if row.closes_dialogs:
                _share(self._window.commands[row.name], dialog)
        dialog.show()

    def close_all(self, kind: type[QDialog] = QDialog) -> None:
        for dialog in self._window.findChildren(kind):
            if dialog.isVisible():
                dialog.close()

    def refusal(self, message: Message) -> None:
        """Say why something that the player asked for cannot be done."""
        self._warning(translate(message)).open()

    def problem(self, message: Message) -> None:
        """Tell of trouble in the background, in one box. During a game it keeps off the board."""
        if translate(message) not in self._problems:
            self._problems.append(translate(message))
        text = "\n\n".join(self._problems[-_MOST_PROBLEMS_SHOWN:])
        if self._problem_box is not None:
            self._problem_box.setText(text)
            keep_on_screen(self._problem_box)
            return
        self._problem_box = box = self._warning(text)
        box.finished.connect(self._forget_problems)
        box.setWindowModality(Qt.WindowModality.NonModal)
        _share(self._window.commands["quit"], box)  # But not New, which a quick player would press unread.
        is_mid_game = self._model.is_running and not self._model.is_paused
        box.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, is_mid_game)
        box.show()
        if is_mid_game:
            box.move(box.x(), self._window.frameGeometry().bottom() - box.height() // 2)
            keep_on_screen(box)

    def ask_for_ordinary_board(self, reason: Message) -> None:
        box = self._message_box(QMessageBox.Icon.Question, translate(reason))
        box.setInformativeText(self.tr("Play an ordinary board instead? It may need a guess."))
        accept = add_button(box, self.tr("Play an Ordinary Board"), ACCEPT)
        add_button(box, CANCEL)
        accept.clicked.connect(self._model.deal_ordinary)
        self._model.board_replaced.connect(box.close)
        box.open()

    def _adopt(self, dialog: QDialog) -> None:
        self.close_all(type(dialog))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def _forget_problems(self) -> None:
        self._problems, self._problem_box = [], None

    def _warning(self, text: str) -> QMessageBox:
        box = self._message_box(QMessageBox.Icon.Warning, text)
        add_button(box, CLOSE)
        return box

    def _message_box(self, icon: QMessageBox.Icon, text: str) -> QMessageBox:
        box = QMessageBox(icon, self.tr("Mine Hunter"), "", parent=self._window)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(text)
        return box


def _share(action: QAction, dialog: QDialog) -> None:
    shortcut = QShortcut(dialog)
    shortcut.setKeys(action.shortcuts())
    shortcut.activated.connect(dialog.accept)
    shortcut.activated.connect(action.trigger)
