"""Opening and saving replays and boards. The files are read and written off the GUI thread."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QMimeData, QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.game import Origin
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.model.file_writer import FileWriter
from minehunter_qt.model.job import Job
from minehunter_qt.model.replay import Replay
from minehunter_qt.model.stage import Stage
from minehunter_qt.storage.files import (
    BOARD_EXTENSIONS,
    REPLAY_EXTENSIONS,
    read_file,
    read_text,
    write_board,
    write_replay,
)
from minehunter_qt.storage.formats.opened import Opened
from minehunter_qt.storage.history.games import History
from minehunter_qt.ui.dialogs.save_as import offer_name
from minehunter_qt.ui.text import say

T = TypeVar("T")

_OPENING = Message("FileCommands", "Opening… Press Esc to cancel.")
_NOT_IN_HISTORY = Message("FileCommands", "That game is not in this computer's history.")


class FileCommands(QObject):
    """Open, Paste, Watch and Save, with their file dialogs."""

    notice = Signal(str)  # empty to take the last one back
    refused = Signal(object)  # Message

    def __init__(
        self, window: QWidget, stage: Stage, history: History, writer: FileWriter, folder: Path
    ) -> None:
        super().__init__(window)
        self._window, self._stage, self._history = window, stage, history
        self._writer, self._folder = writer, folder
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

    def open_file(self, path: Path, before_a_replay: Callable[[], None] | None = None) -> None:
        self._open(lambda cancelled: read_file(path, cancelled), before_a_replay)

    def paste(self) -> None:
        self.open_data(QApplication.clipboard().mimeData() or QMimeData())

    def open_data(self, data: QMimeData) -> None:
        """Open what was dropped or pasted: a file, or a board as text."""
        files, text = [url.toLocalFile() for url in data.urls() if url.isLocalFile()], data.text()
        if files:
            self.open_file(Path(files[0]))
        else:
            self._open(lambda cancelled: read_text(text, cancelled))

    def watch_this_game(self) -> None:
        record = self._stage.shown.record()
        self._start(lambda cancelled: Timeline(record, cancelled), self._watch)

    def review_this_game(self) -> None:
        """A loss opens just before its last move, and a win at its start."""
        record, is_lost = self._stage.shown.record(), self._stage.shown.fatal_move is not None

        def review(timeline: Timeline) -> None:
            self._stage.put_in_front(replay := Replay(timeline))
            replay.seek(replay.last_step - 1 if is_lost else 0)

        self._start(lambda cancelled: Timeline(record, cancelled), review)

    def watch_from_history(self, game_id: str) -> None:
        history = self._history

        def load(cancelled: Cancelled) -> Timeline:
            if (record := history.load(game_id)) is None:
                raise ExplainedError(_NOT_IN_HISTORY)
            return Timeline(record, cancelled)

        self._start(load, self._watch)

    def save_replay(self) -> None:
        record = self._stage.shown.record()
        self._save(
            self.tr("Save Replay"), self.tr("Replays"), "mhreplay", lambda path: write_replay(path, record)
        )

    def save_board(self) -> None:
        if layout := self._stage.shown.record().layout:
            self._save(
                self.tr("Save Board"), self.tr("Boards"), "mbf", lambda path: write_board(path, layout)
            )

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
            # Whoever recorded it, a game from a file is none of this player's.
            record = replace(opened.record, header=replace(opened.record.header, origin=Origin.IMPORTED))
            return opened, Timeline(record, cancelled) if opened.is_replay else None

        def show(result: tuple[Opened, Timeline | None]) -> None:
            opened, timeline = result
            if timeline:
                if before_a_replay:
                    before_a_replay()
                self._watch(timeline, opened.player)
            elif opened.record.layout:
                self._stage.model.play_board(opened.record.layout, opened.record.header.start)
                if opened.others:
                    count = 1 + len(opened.others)
                    self.notice.emit(
                        say(Message("FileCommands", "This is the first of %n board(s).", "", count))
                    )

        self._start(work, show)

    def _start(self, work: Callable[[Cancelled], T], done: Callable[[T], None]) -> None:
        self._reader.start(work, done, self._fail)
        self.notice.emit(say(_OPENING))

    def _fail(self, reason: Message) -> None:
        self.notice.emit("")
        self.refused.emit(reason)

    def _watch(self, timeline: Timeline, player: str = "") -> None:
        self._stage.put_in_front(Replay(timeline, player))
        self._stage.shown.toggle_pause()
        self._window.activateWindow()

    def _save(self, title: str, kind: str, suffix: str, write: Callable[[Path], None]) -> None:
        def start(path: Path) -> None:
            def work(_: Cancelled) -> Message:
                write(path)
                return Message("FileCommands", "Saved “{file}”.").format(file=path.name)

            self._writer.start(work)

        header = self._stage.shown.game.header
        dialog = self._file_dialog(title, [f"{kind} (*.{suffix})"], start)
        offer_name(dialog, f"{header.level.name}-{header.date:%Y-%m-%d-%H%M%S}.{suffix}")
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
