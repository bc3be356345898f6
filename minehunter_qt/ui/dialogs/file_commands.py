"""Opening and saving replays and boards. The files are read and written off the GUI thread."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QMimeData, QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from minehunter_qt.engine.game import Origin, Record
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.model.game_keeper import GameKeeper
from minehunter_qt.model.job import Cancelled, Job
from minehunter_qt.model.stage import Stage

if TYPE_CHECKING:
    from minehunter_qt.storage.formats.opened import Opened

T = TypeVar("T")

_OPENING = Message("FileCommands", "Opening… Press Esc to cancel.")
_NOT_IN_HISTORY = Message("FileCommands", "That game is not in this computer's history.")


class FileCommands(QObject):
    notice = Signal(object)  # Message, or None to take the last one back
    problem = Signal(object)  # Message

    def __init__(self, window: QWidget, stage: Stage, keeper: GameKeeper, folder: Path) -> None:
        super().__init__(window)
        self._window, self._stage, self._keeper, self._folder = window, stage, keeper, folder
        self._reader, self._writer = Job(self), Job(self)
        stage.board_replaced.connect(self.cancel)

    def choose_and_open(self) -> None:
        from minehunter_qt.storage.files import BOARD_EXTENSIONS, REPLAY_EXTENSIONS

        kinds = " ".join(f"*{extension}" for extension in REPLAY_EXTENSIONS + BOARD_EXTENSIONS)
        filters = [
            self.tr("Replays and boards") + f" ({kinds} {kinds.upper()})",
            self.tr("All files") + " (*)",
        ]
        dialog = self._file_dialog(self.tr("Open"), filters, self.open_file)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def open_file(self, path: Path, before_a_replay: Callable[[], None] | None = None) -> None:
        from minehunter_qt.storage.files import read_file

        self._open(lambda cancelled: read_file(path, cancelled), before_a_replay)

    def paste(self) -> None:
        self.open_data(QApplication.clipboard().mimeData() or QMimeData())

    def open_data(self, data: QMimeData) -> None:
        """Open what was dropped or pasted: a file, or a board as text."""
        from minehunter_qt.storage.files import read_text

        files, text = [url.toLocalFile() for url in data.urls() if url.isLocalFile()], data.text()
        if files:
            self.open_file(Path(files[0]))
        else:
            self._open(lambda cancelled: read_text(text, cancelled))

    def watch_this_game(self) -> None:
        record = self._stage.model.record()
        self._start(lambda _: Timeline(record), self._watch)

    def watch_from_history(self, game_id: str) -> None:
        history = self._keeper.history

        def load(_: Cancelled) -> Timeline:
            if (record := history.load(game_id)) is None:
                raise ExplainedError(_NOT_IN_HISTORY)
            return Timeline(record)

        self._start(load, self._watch)

    def save_replay(self) -> None:
        from minehunter_qt.storage.files import write_replay

        record = self._record_on_show()
        self._save(
            self.tr("Save Replay"), self.tr("Replays"), "mhreplay", lambda path: write_replay(path, record)
        )

    def save_board(self) -> None:
        from minehunter_qt.storage.files import write_board

        if layout := self._record_on_show().layout:
            self._save(
                self.tr("Save Board"), self.tr("Boards"), "mbf", lambda path: write_board(path, layout)
            )

    def cancel(self) -> bool:
        """Stop opening a file, and say whether one was being opened."""
        was_busy = self._reader.is_busy
        if was_busy:
            self._reader.cancel()
            self.notice.emit(None)
        return was_busy

    def close(self) -> None:
        self._reader.cancel()
        self._writer.wait(1)

    def _record_on_show(self) -> Record:
        replay = self._stage.replay
        return replay.timeline.record if replay else self._stage.model.record()

    def _open(
        self, read: Callable[[Cancelled], Opened], before_a_replay: Callable[[], None] | None = None
    ) -> None:
        def work(cancelled: Cancelled) -> tuple[Opened, Timeline | None]:
            opened = read(cancelled)
            # Whoever recorded it, a game from a file is none of this player's.
            record = replace(opened.record, header=replace(opened.record.header, origin=Origin.IMPORTED))
            return opened, Timeline(record) if opened.is_replay else None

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
                    self.notice.emit(Message("FileCommands", "This is the first of %n board(s).", "", count))

        self._start(work, show)

    def _start(self, work: Callable[[Cancelled], T], done: Callable[[T], None]) -> None:
        self._reader.start(work, done, self._fail)
        if not self._reader.wait():
            self.notice.emit(_OPENING)

    def _fail(self, reason: Message) -> None:
        self.notice.emit(None)
        self.problem.emit(reason)

    def _watch(self, timeline: Timeline, player: str = "") -> None:
        from minehunter_qt.model.replay import Playback

        self._stage.watch(Playback(timeline, player))
        self._stage.toggle_pause()
        self._window.activateWindow()

    def _save(self, title: str, kind: str, suffix: str, write: Callable[[Path], None]) -> None:
        def start(path: Path) -> None:
            saved = Message("FileCommands", "Saved “{file}”.").format(file=path.name)
            self._writer.start(lambda _: write(path), lambda _: self.notice.emit(saved), self.problem.emit)

        header = self._stage.header
        dialog = self._file_dialog(title, [f"{kind} (*.{suffix})"], start)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(f"{header.level.name}-{header.date:%Y-%m-%d-%H%M%S}.{suffix}")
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
