"""Opening and saving replays and boards. The files are read and written off the GUI thread."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QMimeData, QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from minehunter_qt.core.file_writer import FileWriter
from minehunter_qt.core.job import Job
from minehunter_qt.core.stage import Stage
from minehunter_qt.core.text import translate
from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.game import Record
from minehunter_qt.engine.messages import ExplainedError, Message, sentences
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.features.best_times.keeper import ScoreKeeper
from minehunter_qt.features.replay.session import Replay
from minehunter_qt.storage.files import BOARD_EXTENSIONS, REPLAY_EXTENSIONS, read_file, read_text, write_file
from minehunter_qt.storage.formats.export import as_imported
from minehunter_qt.storage.formats.opened import Opened
from minehunter_qt.storage.history.games import History
from minehunter_qt.widgets.file_dialog import offer_extension, offer_name
from minehunter_qt.widgets.language import own_languages

T = TypeVar("T")

_OPENING = Message("FileCommands", "Opening… Press Esc to cancel.")
_NOT_IN_HISTORY = Message("FileCommands", "That game is not in this computer's history.")


class FileCommands(QObject):
    """Open, Paste, Watch and Save, with their file dialogs."""

    notice = Signal(str)  # empty to take the last one back
    refused = Signal(object)  # Message
    import_requested = Signal(list)  # of Path

    def __init__(
        self, window: QWidget, stage: Stage, history: History, writer: FileWriter, scores: ScoreKeeper
    ) -> None:
        super().__init__(window)
        self._window, self._stage, self._history = window, stage, history
        self._writer, self._scores, self._folder = writer, scores, scores.home
        self._reader = Job(self, holds_frame=True)
        stage.board_replaced.connect(self.cancel)

    def choose_and_open(self) -> None:
        kinds = " ".join(f"*{extension}" for extension in REPLAY_EXTENSIONS + BOARD_EXTENSIONS)
        filters = [
            self.tr("Replays and boards") + f" ({kinds} {kinds.upper()})",
            self.tr("All files") + " (*)",
        ]
        dialog = self._file_dialog(self.tr("Open"), filters, self.open_file)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def choose_import_folder(self) -> None:
        title = self.tr("Choose the Folder of Your Replays")
        dialog = self._file_dialog(title, [], lambda folder: self.import_requested.emit([folder]))
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        dialog.open()

    def open_file(self, path: Path, before_a_replay: Callable[[], None] | None = None) -> None:
        self._open(partial(read_file, path, languages=own_languages()), before_a_replay)

    def paste(self) -> None:
        self.open_data(QApplication.clipboard().mimeData() or QMimeData())

    def open_data(self, data: QMimeData) -> None:
        """Open a file or a text that was dropped or pasted. A folder, or many files, are imported."""
        files, text = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()], data.text()
        if len(files) > 1:
            self.import_requested.emit(files)
        elif files:
            # Even this can wait for a share.
            self._start(lambda _: os.path.isdir(files[0]), partial(self._open_or_import, files[0]))  # noqa: PTH112
        else:
            self._open(lambda cancelled: read_text(text, cancelled))

    def watch_this_game(self) -> None:
        record = self._stage.session.record()
        self._start(lambda cancelled: Timeline(record, cancelled), self._watch)

    def review_this_game(self) -> None:
        """A loss opens just before its last move, and a win at its start."""
        record, is_lost = self._stage.session.record(), self._stage.session.fatal_move is not None

        def review(timeline: Timeline) -> None:
            self._stage.put_in_front(Replay(timeline, len(timeline.moves) - 1 if is_lost else 0))

        self._start(lambda cancelled: Timeline(record, cancelled), review)

    def watch_from_history(self, game_id: str) -> None:
        history = self._history

        def load(cancelled: Cancelled) -> Timeline:
            if (record := history.load(game_id)) is None:
                raise ExplainedError(_NOT_IN_HISTORY)
            return Timeline(record, cancelled)

        self._start(load, self._watch)

    def save_replay(self) -> None:
        record = self._stage.session.record()
        if not record.header.recorded_by:
            record = replace(record, header=replace(record.header, player=self._scores.player_name))
        kinds = {
            ".mhreplay": self.tr("Mine Hunter replay"),
            ".evf": self.tr("EVF, for replay viewers"),
            ".rawvf": self.tr("RAWVF, as text"),
        }
        self._save(self.tr("Save Replay"), kinds, record)

    def save_board(self) -> None:
        self._save(self.tr("Save Board"), {".mbf": self.tr("Boards")}, self._stage.session.record())

    def cancel(self) -> bool:
        """Stop opening a file, and say whether one was being opened."""
        was_busy = self._reader.is_busy
        if was_busy:
            self._reader.cancel()
            self.notice.emit("")
        return was_busy

    def _open(
        self, read: Callable[[Cancelled], Opened], before_a_replay: Callable[[], None] | None = None
    ) -> None:
        def work(cancelled: Cancelled) -> tuple[Opened, Timeline | None]:
            opened = read(cancelled)
            return opened, Timeline(as_imported(opened.record), cancelled) if opened.is_replay else None

        def show(result: tuple[Opened, Timeline | None]) -> None:
            opened, timeline = result
            if timeline:
                if before_a_replay:
                    before_a_replay()
                self._watch(timeline)
            elif opened.record.layout:
                self._stage.model.play_board(opened.record.layout, opened.record.header.start)
                if opened.others:
                    count = 1 + len(opened.others)
                    self.notice.emit(
                        translate(Message("FileCommands", "This is the first of %n board(s).", "", count))
                    )

        self._start(work, show)

    def _open_or_import(self, place: Path, is_folder: bool) -> None:
        if is_folder:
            self.notice.emit("")
            self.import_requested.emit([place])
        else:
            self.open_file(place)

    def _start(self, work: Callable[[Cancelled], T], done: Callable[[T], None]) -> None:
        self._reader.start(work, done, self._fail)
        self.notice.emit(translate(_OPENING))

    def _fail(self, reason: Message) -> None:
        self.notice.emit("")
        self.refused.emit(reason)

    def _watch(self, timeline: Timeline) -> None:
        self._stage.put_in_front(Replay(timeline))
        self._stage.session.toggle_pause()
        self._window.activateWindow()

    def _save(self, title: str, kinds: dict[str, str], record: Record) -> None:
        """The name's extension picks the format. Without one, the chosen kind does."""
        extensions = {f"{kind} (*{extension})": extension for extension, kind in kinds.items()}
        first = next(iter(kinds))

        def chosen_kind() -> str:
            return extensions.get(dialog.selectedNameFilter(), first)

        def start(path: Path) -> None:
            self._writer.start(partial(_write, path, record, chosen_kind()))

        dialog = self._file_dialog(title, list(extensions), start)
        dialog.setOption(QFileDialog.Option.HideNameFilterDetails, False)
        offer_name(dialog, f"{record.header.level.name}-{record.header.date:%Y-%m-%d-%H%M%S}{first}")
        dialog.filterSelected.connect(lambda: offer_extension(dialog, chosen_kind()))
        dialog.open()

    def _file_dialog(self, title: str, filters: list[str], use: Callable[[Path], None]) -> QFileDialog:
        def chosen(name: str) -> None:
            self._folder = Path(name).parent
            use(Path(name))

        dialog = QFileDialog(self._window, title, str(self._folder))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
        dialog.setNameFilters(filters)
        dialog.fileSelected.connect(chosen)
        return dialog


def _write(path: Path, record: Record, kind: str, _: Cancelled) -> Message:
    losses = write_file(path, record, kind)
    return sentences(Message("FileCommands", "Saved “{file}”.").format(file=path.name), *losses)
