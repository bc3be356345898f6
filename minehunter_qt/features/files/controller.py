"""Opening and saving replays and boards. The files are read and written off the GUI thread."""

from __future__ import annotations

import os
import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Qt
from PySide6.QtWidgets import QApplication, QFileDialog

from minehunter_qt.core.player import player_name
from minehunter_qt.core.text import translate
from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.game import Record
from minehunter_qt.engine.messages import Message, sentences
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.features.files.import_dialog import ImportDialog
from minehunter_qt.storage.files import (
    BOARD_EXTENSIONS,
    REPLAY_EXTENSIONS,
    read_given,
    write_file,
)
from minehunter_qt.storage.formats.export import as_imported
from minehunter_qt.storage.formats.opened import Opened
from minehunter_qt.storage.formats.reader import Claim
from minehunter_qt.widgets.file_dialog import FileDialogs, offer_extension, offer_name
from minehunter_qt.widgets.language import own_languages
from minehunter_qt.window.context import Context
from minehunter_qt.window.foreground import OPENING

# A browser gives a picture with its address. A spreadsheet gives one with its cells, and those are meant.
_NO_WORDS = re.compile(r"\s*+(?:(?:https?|data|blob):.*+\s*+.*+)?")


class FileCommands(QObject):
    """Open, Paste, Import and Save, with their file dialogs."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._window, self._stage = context, context.window, context.stage
        self._file_dialogs = FileDialogs(context.window, context.folders.home)
        self._writer = context.new_writer()
        self._writer.succeeded.connect(self._tell)
        self._writer.failed.connect(context.dialogs.refusal)

    def choose_and_open(self) -> None:
        others = [extension for reader in self._context.readers for extension in reader.extensions]
        kinds = " ".join(f"*{extension}" for extension in (*REPLAY_EXTENSIONS, *BOARD_EXTENSIONS, *others))
        filters = [
            self.tr("Replays, boards and screenshots") + f" ({kinds} {kinds.upper()})",
            self.tr("All files") + " (*)",
        ]
        dialog = self._file_dialogs.make(self.tr("Open"), filters, self.open_file)
        dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def choose_import_folder(self) -> None:
        title = self.tr("Choose the Folder of Your Replays")
        dialog = self._file_dialogs.make(title, [], lambda folder: self.import_replays([folder]))
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        dialog.open()

    def open_file(self, path: Path, may_resume: bool = False) -> None:
        """Open a file. With `may_resume`, the saved game waits behind any but a board."""
        # The system may have sent it while the window is in the Dock.
        self._window.setWindowState(self._window.windowState() & ~Qt.WindowState.WindowMinimized)
        self._open(path, may_resume)

    def import_replays(self, places: list[Path]) -> None:
        self._context.dialogs.open(ImportDialog(self._context, places))

    def paste(self) -> None:
        self.open_data(QApplication.clipboard().mimeData() or QMimeData())

    def open_data(self, data: QMimeData) -> None:
        """Open what was dropped or pasted. A folder, or many files, are imported."""
        files, text = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()], data.text()
        if len(files) > 1:
            self.import_replays(files)
        elif files:
            # Even this can wait for a share.
            go_on = partial(self._open_or_import, files[0])
            self._context.foreground.start(OPENING, lambda _: os.path.isdir(files[0]), go_on)  # noqa: PTH112
        elif data.hasImage() and _NO_WORDS.fullmatch(text) and "paste_picture" in self._context.commands:
            self._context.commands.run("paste_picture", data)
        else:
            self._open(text)

    def save(self) -> None:
        """Ask for a name, and save. Its extension picks the format, or else the chosen kind does."""
        record = self._stage.session.record()
        if not record.header.recorded_by:
            name = player_name(self._context.settings)
            record = replace(record, header=replace(record.header, player=name))
        kinds = {
            ".mhreplay": self.tr("Mine Hunter replay"),
            ".evf": self.tr("EVF, for replay viewers"),
            ".rawvf": self.tr("RAWVF, as text"),
            ".mbf": self.tr("The board alone"),
        }
        extensions = {f"{kind} (*{extension})": extension for extension, kind in kinds.items()}
        first = next(iter(kinds))

        def chosen_kind() -> str:
            return extensions.get(dialog.selectedNameFilter(), first)

        def start(path: Path) -> None:
            self._writer.start(partial(_write, path, record, chosen_kind()))

        dialog = self._file_dialogs.make(self.tr("Save Replay or Board"), list(extensions), start)
        offer_name(dialog, f"{record.header.level.name}-{record.header.date:%Y-%m-%d-%H%M%S}{first}")
        dialog.filterSelected.connect(lambda: offer_extension(dialog, chosen_kind()))
        dialog.open()

    def _open(self, what: Path | str, may_resume: bool = False) -> None:
        context, readers, languages = self._context, list(self._context.readers), own_languages()

        def work(cancelled: Cancelled) -> Claim | Opened:
            opened = read_given(what, readers, cancelled, languages)
            if isinstance(opened, Opened) and opened.is_replay:
                return Claim("watch_timeline", Timeline(as_imported(opened.record), cancelled))
            return opened

        def show(opened: Claim | Opened) -> None:
            if isinstance(opened, Claim):
                if may_resume and not (opened.is_board or context.model.game.moves):
                    context.games.resume()
                context.commands.run(opened.command, opened.value)
            elif opened.record.layout:
                context.model.play_board(opened.record.layout, opened.record.header.start)
                if opened.others:
                    count = 1 + len(opened.others)
                    self._tell(Message("FileCommands", "This is the first of %n board(s).", "", count))

        context.foreground.start(OPENING, work, show)

    def _tell(self, news: Message) -> None:
        self._context.status.notify(translate(news))

    def _open_or_import(self, place: Path, is_folder: bool) -> None:
        if is_folder:
            self.import_replays([place])
        else:
            self.open_file(place)


def _write(path: Path, record: Record, kind: str, _: Cancelled) -> Message:
    losses = write_file(path, record, kind)
    return sentences(Message("FileCommands", "Saved “{file}”.").format(file=path.name), *losses)
