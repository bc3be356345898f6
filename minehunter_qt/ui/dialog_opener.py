"""Opens the dialogs, importing and building each only when it is asked for."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QDialog, QMessageBox, QWidget

from minehunter_qt.engine.messages import Message
from minehunter_qt.model.game_model import GameModel
from minehunter_qt.model.score_keeper import ScoreKeeper
from minehunter_qt.model.settings import Settings
from minehunter_qt.ui.dialogs.buttons import CLOSE
from minehunter_qt.ui.text import say
from minehunter_qt.ui.themes import ThemeSwitch

if TYPE_CHECKING:
    from minehunter_qt.ui.dialogs.best_times import BestTimesDialog

D = TypeVar("D", bound=QDialog)


class DialogOpener(QObject):
    """No dialog runs its own event loop, and each is deleted when it closes."""

    level_chosen = Signal(object)
    new_game_requested = Signal()

    def __init__(
        self, window: QWidget, model: GameModel, settings: Settings, scores: ScoreKeeper, themes: ThemeSwitch
    ) -> None:
        super().__init__(window)
        self._window, self._model, self._settings = window, model, settings
        self._scores, self._themes = scores, themes

    def custom(self) -> None:
        from minehunter_qt.ui.dialogs.custom import CustomDialog

        dialog = self._only(CustomDialog(self._model.level, self._window))
        dialog.accepted.connect(lambda: self.level_chosen.emit(dialog.level()))
        dialog.open()

    def best_times(self) -> BestTimesDialog:
        from minehunter_qt.ui.dialogs.best_times import BestTimesDialog

        header = self._model.game.header
        dialog = self._only(BestTimesDialog(self._scores, header.level, header.mode, self._window))
        dialog.new_game_requested.connect(self.new_game_requested)
        dialog.show_beside(self._window)
        return dialog

    def preferences(self) -> None:
        from minehunter_qt.ui.dialogs.preferences import PreferencesDialog

        self._only(PreferencesDialog(self._settings, self._scores, self._window)).open()

    def how_to_play(self) -> None:
        from minehunter_qt.ui.dialogs.manual import ManualDialog

        self._only(ManualDialog(self._themes.theme, self._window)).show()

    def about(self) -> None:
        from minehunter_qt.ui.dialogs.about import AboutDialog

        self._only(AboutDialog(self._window)).open()

    def problem(self, message: Message) -> None:
        box = QMessageBox(QMessageBox.Icon.Warning, self.tr("Mine Hunter"), "", parent=self._window)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(say(message))
        box.addButton(say(CLOSE), QMessageBox.ButtonRole.RejectRole)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setWindowModality(Qt.WindowModality.NonModal)
        box.show()

    def close_all(self, kind: type[QDialog] = QDialog) -> None:
        for dialog in self._window.findChildren(kind):
            if dialog.isVisible():
                dialog.close()

    def _only(self, dialog: D) -> D:
        """Make a new dialog the only one of its kind."""
        self.close_all(type(dialog))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        return dialog
