"""Opens the dialogs, importing and building each only when it is asked for."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QShortcut
from PySide6.QtWidgets import QDialog, QMessageBox

from minehunter_qt.core.file_writer import FileWriter
from minehunter_qt.core.game_keeper import GameKeeper
from minehunter_qt.core.job import Job
from minehunter_qt.core.text import translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.features.best_times.keeper import ScoreKeeper
from minehunter_qt.storage.paths import Folders
from minehunter_qt.storage.scores.standings import Score
from minehunter_qt.widgets.dialog_buttons import CANCEL, CLOSE
from minehunter_qt.widgets.screens import keep_on_screen
from minehunter_qt.window.main_window import MainWindow

if TYPE_CHECKING:
    from minehunter_qt.features.best_times.dialog import BestTimesDialog
    from minehunter_qt.features.files.controller import FileCommands
    from minehunter_qt.features.learn.controller import LearnCommands

D = TypeVar("D", bound=QDialog)
_MOST_PROBLEMS_SHOWN = 4
QUIT_SECONDS = 1.0
_STILL_WRITING = Message("DialogOpener", "A file is still being written. Quit again to give it up.")


def _share(action: QAction, dialog: QDialog) -> None:
    shortcut = QShortcut(dialog)
    shortcut.setKeys(action.shortcuts())
    shortcut.activated.connect(dialog.accept)
    shortcut.activated.connect(action.trigger)


class DialogOpener(QObject):
    """Opens the dialogs and the message boxes.

    No dialog runs its own event loop, and each is deleted when it closes.

    So what a dialog asks to be written belongs to the writers here, and is told of wherever the player is.
    """

    level_chosen = Signal(object)
    notice = Signal(str)  # for the message area
    daily_standing_changed = Signal()

    def __init__(self, window: MainWindow, scores: ScoreKeeper, keeper: GameKeeper, folders: Folders) -> None:
        super().__init__(window)
        self._window, self._model, self._settings = window, window.stage.model, window.settings
        self._scores, self._keeper, self._themes = scores, keeper, window.themes
        self._problems: list[str] = []
        self._problem_box: QMessageBox | None = None
        self._folders = folders
        self._files: FileCommands | None = None
        self._learn: LearnCommands | None = None
        self._statistics_is_open = self._has_refused_quit = False
        self._file_writer, self._history_writer = self._writers = FileWriter(self), FileWriter(self)
        self._file_writer.succeeded.connect(self._tell)
        self._file_writer.failed.connect(self.refusal)
        self._history_writer.succeeded.connect(partial(self._unless_statistics_tells, self._tell))
        self._history_writer.failed.connect(partial(self._unless_statistics_tells, self.problem))
        for writer in self._writers:
            writer.began.connect(self._on_write_began)

    def files(self) -> FileCommands:
        from minehunter_qt.features.files.controller import FileCommands

        if self._files is None:
            stage, history = self._window.stage, self._keeper.history
            self._files = FileCommands(self._window, stage, history, self._file_writer, self._scores)
            self._files.notice.connect(self.notice)
            self._files.refused.connect(self.refusal)
            self._files.import_requested.connect(self._import)
        return self._files

    def learn(self) -> LearnCommands:
        from minehunter_qt.features.learn.controller import LearnCommands

        if self._learn is None:
            self._learn = LearnCommands(self._window, self._keeper, self._folders.data)
            self._learn.notice.connect(self.notice)
            self._learn.standing_changed.connect(self.daily_standing_changed)
            self._learn.keeper.problem.connect(self.problem)
            self._learn.daily.refused.connect(self.refusal)
        return self._learn

    def cancel_opening(self) -> bool:
        """Stop opening a file, a lesson or a daily board, and say whether one of those was under way."""
        was_waiting = self._learn is not None and self._learn.cancel()
        return (self._files is not None and self._files.cancel()) or was_waiting

    def import_replays(self) -> None:
        self.files().choose_import_folder()

    def lessons(self) -> None:
        self.learn().keeper.when_fresh(lambda: self._only(self.learn().ladder()).open())

    def calendar(self) -> None:
        self.learn().keeper.when_fresh(lambda: self._only(self.learn().calendar()).open())

    def custom(self) -> None:
        from minehunter_qt.window.custom_dialog import CustomDialog

        level = self._settings.custom_level or self._model.chosen_level
        dialog = self._only(CustomDialog(level, self._window))
        dialog.accepted.connect(lambda: self.level_chosen.emit(dialog.level()))
        dialog.open()

    def best_times(self, new_score: Score | None = None) -> BestTimesDialog:
        from minehunter_qt.features.best_times.beside import Beside
        from minehunter_qt.features.best_times.dialog import BestTimesDialog

        header, history = self._model.game.header, self._keeper.history
        dialog = self._only(BestTimesDialog(self._scores, header.level, header.mode, self._window))
        finder = Job(dialog)

        def look_for(game: str) -> None:
            # A history that cannot be read has no replay to offer, and is reported when it is written.
            finder.start(
                lambda _: game if history.contains(game) else "", dialog.offer_replay, lambda _: None
            )

        dialog.game_selected.connect(look_for)
        self._keeper.archived.connect(dialog.ask_about_selection)
        dialog.replay_requested.connect(self._watch_from_history)
        self._share_shortcuts(dialog)
        self._model.board_replaced.connect(dialog.accept)
        if new_score:
            dialog.highlight(new_score)
        Beside(dialog, self._window)
        dialog.show()
        dialog.activateWindow()
        return dialog

    def statistics(self, *, of_imported: bool = False) -> None:
        from minehunter_qt.features.statistics.dialog import StatisticsDialog

        history, writer, theme = self._keeper.history, self._history_writer, self._themes.theme
        dialog = self._only(
            StatisticsDialog(history, writer, self._settings, theme, self._window, of_imported=of_imported)
        )
        dialog.replay_requested.connect(self._watch_from_history)
        dialog.replay_requested.connect(dialog.accept)  # It would cover the board.
        self._statistics_is_open = True
        dialog.finished.connect(self._on_statistics_closed)
        self._keeper.archived.connect(dialog.refresh)
        self._themes.changed.connect(dialog.set_theme)
        self._share_shortcuts(dialog)
        dialog.show()

    def preferences(self) -> None:
        from minehunter_qt.features.preferences.dialog import PreferencesDialog

        self._only(PreferencesDialog(self._settings, self._scores, self._window)).open()

    def how_to_play(self) -> None:
        from minehunter_qt.features.help.manual import ManualDialog

        dialog = self._only(ManualDialog(self._themes.theme, self._window))
        self._share_shortcuts(dialog)
        dialog.show()

    def about(self) -> None:
        from minehunter_qt.features.help.about import AboutDialog

        self._only(AboutDialog(self._window)).open()

    def offer_ordinary_board(self, reason: Message) -> None:
        box = self._message_box(QMessageBox.Icon.Question, translate(reason))
        box.setInformativeText(self.tr("Play an ordinary board instead? It may need a guess."))
        accept = box.addButton(self.tr("Play an Ordinary Board"), QMessageBox.ButtonRole.AcceptRole)
        box.addButton(translate(CANCEL), QMessageBox.ButtonRole.RejectRole)
        accept.clicked.connect(self._model.deal_ordinary)
        self._model.board_replaced.connect(box.close)
        box.open()

    def refusal(self, message: Message) -> None:
        """Why something that the player asked for cannot be done."""
        box = self._message_box(QMessageBox.Icon.Warning, translate(message))
        box.addButton(translate(CLOSE), QMessageBox.ButtonRole.RejectRole)
        box.open()

    def problem(self, message: Message) -> None:
        """Problems gather in one box. During a game it keeps off the board and leaves the focus there."""
        if translate(message) not in self._problems:
            self._problems.append(translate(message))
        text = "\n\n".join(self._problems[-_MOST_PROBLEMS_SHOWN:])
        if self._problem_box is not None:
            self._problem_box.setText(text)
            keep_on_screen(self._problem_box)
            return
        self._problem_box = box = self._message_box(QMessageBox.Icon.Warning, text)
        box.addButton(translate(CLOSE), QMessageBox.ButtonRole.RejectRole)
        box.finished.connect(self._forget_problems)
        box.setWindowModality(Qt.WindowModality.NonModal)
        _share(self._window.commands.quit, box)  # But not New, which a quick player would press unread.
        is_mid_game = self._model.is_running and not self._model.is_paused
        box.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, is_mid_game)
        box.show()
        if is_mid_game:
            box.move(box.x(), self._window.frameGeometry().bottom() - box.height() // 2)
            keep_on_screen(box)

    def close_all(self, kind: type[QDialog] = QDialog) -> None:
        for dialog in self._window.findChildren(kind):
            if dialog.isVisible():
                dialog.close()

    def may_quit(self) -> bool:
        """A write must not fail unseen, so one that fails now, or takes too long, refuses one Quit."""
        if self._has_refused_quit:
            return True
        ended_well = [writer.finish(QUIT_SECONDS) for writer in self._writers]
        if any(writer.is_busy for writer in self._writers):
            self._has_refused_quit = True
            self.problem(_STILL_WRITING)
        return all(ended_well)

    def close(self) -> None:
        self.cancel_opening()
        if self._learn:
            self._learn.keeper.close()
        if not self._has_refused_quit:  # A logout does not ask `may_quit`.
            for writer in self._writers:
                writer.finish(QUIT_SECONDS)
        self.close_all()

    def _import(self, places: list[Path]) -> None:
        from minehunter_qt.features.files.import_dialog import ImportDialog

        dialog = self._only(
            ImportDialog(places, self._keeper.history, self._scores.player_name, self._window)
        )
        dialog.games_added.connect(self._keeper.archived)
        dialog.statistics_requested.connect(lambda: self.statistics(of_imported=True))
        dialog.open()

    def _watch_from_history(self, game_id: str) -> None:
        self.files().watch_from_history(game_id)

    def _tell(self, news: Message) -> None:
        self.notice.emit(translate(news))

    def _unless_statistics_tells(self, tell: Callable[[Message], None], outcome: Message) -> None:
        if not self._statistics_is_open:
            tell(outcome)

    def _on_write_began(self) -> None:
        self._has_refused_quit = False

    def _on_statistics_closed(self) -> None:
        self._statistics_is_open = False

    def _share_shortcuts(self, dialog: QDialog) -> None:
        """Keys that leave a dialog for the game work while it has the focus, and close it."""
        commands = self._window.commands
        for action in (commands.new, commands.watch, commands.quit, *commands.levels.values()):
            _share(action, dialog)

    def _forget_problems(self) -> None:
        self._problems, self._problem_box = [], None

    def _message_box(self, icon: QMessageBox.Icon, text: str) -> QMessageBox:
        box = QMessageBox(icon, self.tr("Mine Hunter"), "", parent=self._window)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(text)
        return box

    def _only(self, dialog: D) -> D:
        """Make a new dialog the only one of its kind."""
        self.close_all(type(dialog))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        return dialog
