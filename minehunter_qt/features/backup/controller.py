"""Runs Back Up and Restore off the GUI thread, and shows the window what a restore has brought."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFileDialog

from minehunter_qt.core.job import Job
from minehunter_qt.core.player import player_name
from minehunter_qt.core.settings import FORMAT_VERSION
from minehunter_qt.core.text import day_and_time, translate
from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.messages import ExplainedError, Message, sentences
from minehunter_qt.features.backup import EXTENSIONS
from minehunter_qt.features.backup.dialog import BackupDialog
from minehunter_qt.features.backup.words import listing
from minehunter_qt.storage.backup.archive import Archive, Manifest
from minehunter_qt.storage.backup.games import played_on
from minehunter_qt.storage.backup.make import back_up
from minehunter_qt.storage.backup.restore import Restore
from minehunter_qt.storage.backup.work import Home, Tally, Work, tidy_up
from minehunter_qt.storage.scores.file import ScoreFile
from minehunter_qt.storage.scores.path import resolve
from minehunter_qt.widgets.file_dialog import FileDialogs, offer_name
from minehunter_qt.window.context import Context
from minehunter_qt.window.foreground import OPENING
from minehunter_qt.window.progress import progress_keeper

# These options suit only one machine's disks and screen, so they neither go into a backup nor come from one.
OF_THIS_MACHINE = {"score_file", "geometry", "square_size", "side_limits", "panels_width", "fit_is_due"}

_BACK_UP, _RESTORE = Message("Backup", "Back Up"), Message("Backup", "Restore")
_BACKING_UP, _RESTORING = Message("Backup", "Backing up…"), Message("Backup", "Restoring…")
_BACKED_UP, _NOT_BACKED_UP = Message("Backup", "Backed up"), Message("Backup", "No backup was made")
_RESTORED, _NOT_RESTORED = Message("Backup", "Restored"), Message("Backup", "Nothing was restored")
_PARTLY_RESTORED = Message("Backup", "Partly restored")
_QUESTION = Message("Backup", "Restore this backup?")
_MADE = Message("Backup", "“{file}” was made on {date}.")
_MERGES = Message(
    "Backup", "Its games, times, progress and settings are added to yours. Nothing here is lost."
)
_HOLDS, _ADDED = Message("Backup", "“{file}” holds:"), Message("Backup", "These were added:")
_NOTHING_NEW = Message("Backup", "There was nothing new to add.")
_THE_REST = Message("Backup", "Restoring again adds the rest.")
_REFUSED = Message("Backup", "“{file}” cannot be restored. {cause}")
_GAME_WAITS = Message(
    "Backup", "The backup’s unfinished game opens when you start Mine Hunter with no other one unfinished."
)
_DAILY_WAITS = Message("Backup", "An unfinished daily board opens when you choose its day.")
_NEXT_START = Message("Language", "The language changes when you next start Mine Hunter.")
_STILL_BUSY = Message("Backup", "The last backup or restore has not ended yet.")

# A headline and its lines, from whether the work came to its end.
_Outcome = Callable[[bool], tuple[Message, list[Message]]]


class Backups(QObject):
    """Back Up and Restore, with their file dialogs. It outlives its dialog, so no outcome is dropped."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._model, self._settings = context, context.model, context.settings
        self._file_dialogs = FileDialogs(context.window, context.folders.home)
        self._dialog: BackupDialog | None = None
        self._outcome: _Outcome | None = None
        self._tidier = Job(self)
        self._writer = context.new_writer()
        self._writer.succeeded.connect(lambda news: self._end(news in (_BACKED_UP, _RESTORED)))
        self._writer.failed.connect(partial(self._end, False))

    def choose_target(self) -> None:
        dialog = self._file_dialogs.make(translate(_BACK_UP), [self._filter(EXTENSIONS[:1])], self.back_up)
        offer_name(dialog, f"minehunter-{date.today()}{EXTENSIONS[0]}")
        dialog.open()

    def choose_backup(self) -> None:
        filters = [self._filter(EXTENSIONS), self.tr("All files") + " (*)"]
        dialog = self._file_dialogs.make(translate(_RESTORE), filters, self.offer)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def back_up(self, path: Path) -> None:
        settings, work = _portable(self._settings.choices()), Work()
        work.tally.settings = len(settings)

        def outcome(is_done: bool) -> tuple[Message, list[Message]]:
            lines = [*listing(_HOLDS.format(file=path.name), work.tally), *work.tally.notes]
            return (_BACKED_UP, lines) if is_done else (_NOT_BACKED_UP, [])

        if dialog := self._open_dialog(_BACK_UP):
            task = partial(back_up, self._home(), settings, player_name(self._settings), path, work)
            dialog.follow(_BACKING_UP, work)
            self._start(dialog, partial(_run, task, work, _BACKED_UP), outcome)

    def offer(self, path: Path) -> None:
        """Ask whether to restore a file, or say why it cannot be."""

        def ask(manifest: Manifest) -> None:
            if dialog := self._open_dialog(_RESTORE):
                dialog.ask(
                    _QUESTION, [_MADE.format(file=path.name, date=day_and_time(manifest.made)), _MERGES]
                )
                dialog.confirmed.connect(partial(self._restore, dialog, path))

        self._context.foreground.start(OPENING, partial(_manifest_of, path), ask)

    def tidy_up(self) -> None:
        folders = self._context.folders
        self._tidier.start(lambda _: tidy_up(folders), lambda _: None)

    def _restore(self, dialog: BackupDialog, path: Path) -> None:
        restore = Restore(self._home(), work := Work())

        def outcome(is_done: bool) -> tuple[Message, list[Message]]:
            if not restore.has_begun:
                return _NOT_RESTORED, []
            self._take_in(restore, work.tally)
            lines = [*listing(_ADDED, work.tally), *work.tally.notes]
            return (
                (_RESTORED, lines or [_NOTHING_NEW]) if is_done else (_PARTLY_RESTORED, [*lines, _THE_REST])
            )

        dialog.follow(_RESTORING, work)
        self._start(dialog, partial(_run, partial(restore.run, path), work, _RESTORED), outcome)

    def _take_in(self, restore: Restore, tally: Tally) -> None:
        """Have each part of the window follow what was restored."""
        self._adopt_settings(restore.settings, tally)
        self._show_saves(restore, tally)
        self._context.part(progress_keeper).refresh()
        self._context.commands.run("refresh_times")
        self._context.games.archived.emit()

    @property
    def _is_board_free(self) -> bool:
        """Whether another game could be shown. One that Undo can bring back is in progress too."""
        return not (self._model.day or self._model.is_running or self._model.level_to_bring_back)

    def _adopt_settings(self, settings: Mapping[str, str], tally: Tally) -> None:
        choices = _portable(settings)
        if not self._is_board_free:  # The level follows the game on show.
            choices.pop("level", None)
        adopted = self._settings.adopt(choices)
        tally.settings = len(adopted)
        if "mode" in adopted:
            self._model.set_mode(self._settings.mode)
        if "level" in adopted:
            self._context.window.new_game(self._settings.level)
        if "language" in adopted:
            tally.notes.append(_NEXT_START)

    def _show_saves(self, restore: Restore, tally: Tally) -> None:
        model = self._model
        if model.is_running and model.game.ending is None and model.game.header.id in restore.endings:
            model.count_as_retried(model.game.header.id)
        for record in restore.saves if model.is_running else ():
            if further := played_on(model.record(), record):
                model.resume(further)  # Its save, which only this window can write, catches up.
                tally.saves += 1
        ordinary = {record.header.id for record in restore.added_saves if not record.header.day}
        if ordinary and self._is_board_free:
            self._context.games.resume()
        if ordinary - {model.game.header.id}:
            tally.notes.append(_GAME_WAITS)
        if len(ordinary) < len(restore.added_saves):
            tally.notes.append(_DAILY_WAITS)

    def _home(self) -> Home:
        folders, texts, score_file = self._context.folders, self._settings.score_files, None
        with suppress(ExplainedError):
            if len(texts) == 1:
                score_file = ScoreFile(resolve(texts[0], folders.home), folders.home)
        return Home(folders, self._context.games.history, score_file, FORMAT_VERSION)

    def _open_dialog(self, title: Message) -> BackupDialog | None:
        if self._writer.is_busy:
            self._context.dialogs.refusal(_STILL_BUSY)
            return None
        self._context.dialogs.open(dialog := BackupDialog(title, self._context.window))
        return dialog

    def _start(self, dialog: BackupDialog, write: Callable[[Cancelled], Message], outcome: _Outcome) -> None:
        self._dialog, self._outcome = dialog, outcome
        dialog.stop_asked.connect(self._writer.stop)
        dialog.finished.connect(lambda: setattr(self, "_dialog", None))
        self._writer.start(write)

    def _end(self, is_done: bool, failure: Message | None = None) -> None:
        assert self._outcome is not None
        (headline, lines), self._outcome = self._outcome(is_done), None
        troubles = [*filter(None, [failure]), *self._context.games.history.take_notices()]
        if self._dialog:
            self._dialog.tell(headline, [*troubles, *lines])
        elif troubles:
            self._context.dialogs.problem(sentences(*troubles))
        else:
            self._context.status.notify(translate(headline))

    def _filter(self, kinds: tuple[str, ...]) -> str:
        return self.tr("Mine Hunter backups") + f" (*{' *'.join(kinds)})"


def _portable(settings: Mapping[str, str]) -> dict[str, str]:
    return {key: text for key, text in settings.items() if key not in (*OF_THIS_MACHINE, "version")}


def _manifest_of(path: Path, _: Cancelled) -> Manifest:
    try:
        with Archive(path) as backup:
            return backup.manifest
    except ExplainedError as error:
        raise ExplainedError(_REFUSED.format(file=path.name, cause=error.message)) from error


def _run(task: Callable[[], None], work: Work, success: Message, cancelled: Cancelled) -> Message:
    work.cancelled = cancelled
    task()
    return success
