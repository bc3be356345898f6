"""Import My Replays: finds the replays, asks which names are the player's, and tells what came in."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QPlainTextEdit

from minehunter_qt.core.job import Job
from minehunter_qt.core.player import player_name
from minehunter_qt.core.text import listed, translate
from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.messages import Message
from minehunter_qt.storage.files import REPLAY_EXTENSIONS
from minehunter_qt.storage.importer import Importer, Skip
from minehunter_qt.widgets.card import Card
from minehunter_qt.widgets.controls import CheckBox
from minehunter_qt.widgets.language import own_languages
from minehunter_qt.widgets.staged_dialog import StagedDialog
from minehunter_qt.window.context import Context

_FEW_NAMES, _MOST_NAMES = 3, 500
_NO_NAME = Message("Import", "(no name)")
_UNREADABLE = Message("Files", "{file}: {cause}")


def _skipped(skip: Skip, count: int) -> Message:
    return {
        Skip.KNOWN: Message("Import", "Skipped %n duplicate game(s).", "", count),
        Skip.OTHER_PLAYER: Message("Import", "Skipped %n replay(s) by other players.", "", count),
        Skip.NO_REPLAY: Message("Import", "Skipped %n file(s) of other kinds.", "", count),
        Skip.UNREADABLE: Message("Import", "Skipped %n file(s) that could not be read:", "", count),
    }[skip]


class ImportDialog(StagedDialog):
    """Shows each stage of an import in turn. Closing it stops the work, and leaves the games so far."""

    ems_wide = 40

    def __init__(self, context: Context, places: list[Path]) -> None:
        self.unreadable = QPlainTextEdit(readOnly=True)
        self._names, self._files = Card(), Card(self.unreadable)
        super().__init__(self.tr("Import My Replays"), context.window, self._names, self._files)
        self.importer = importer = Importer(places, own_languages())
        self._context = context
        self._history = history = context.games.history
        self._is_adding = self._was_stopped = False
        self._next: Callable[[], None] = self.reject
        self._job = Job(self)
        self.unreadable.setAccessibleName(self.tr("Files that could not be read"))
        self.unreadable.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.unreadable.setFrameShape(QPlainTextEdit.Shape.NoFrame)
        self.boxes: dict[str, CheckBox] = {}  # by name, while the player chooses
        self.bar.setAccessibleName(self.tr("Progress"))
        self._files.hide()

        def find(cancelled: Cancelled) -> set[str]:
            importer.find_players(cancelled)
            return history.imported_players()

        self._job.start(find, self._ask_for_names, self._show_summary)
        self._begin_work(self.tr("Looking for replays…"))

    def accept(self) -> None:
        self._next()

    def reject(self) -> None:
        """Close. While games are being added, the first Cancel only stops that, and shows the summary."""
        if self._is_adding and not self._was_stopped:
            self._was_stopped = True
            self._job.ask_to_stop()
        else:
            super().reject()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._was_stopped = True
        super().closeEvent(event)

    def done(self, result: int) -> None:
        self._job.cancel()
        super().done(result)

    def _begin_work(self, headline: str) -> None:
        self._names.hide()
        self._show_stage(headline, " ", is_working=True)  # The space keeps a line for the count.

    def _show_progress(self) -> None:
        if self._is_adding and (progress := self._history.upgrade_progress):
            done, due = progress
            words = self.tr("Reading the history…")
        else:
            done, due = self.importer.done, self.importer.due
            words = translate(Message("Import", "{done} of %n file(s)", "", due).format(done=done))
        self.bar.setRange(0, due)
        self.bar.setValue(done)
        self.words.setText(words if due else "")

    def _ask_for_names(self, imported_before: set[str]) -> None:
        """List the names. Those known to be the player's are ticked, or else the commonest."""
        counts = {name: len(files) for name, files in self.importer.by_player.items()}
        if not counts:
            self._show_summary()
            return
        names = sorted(counts, key=lambda name: -counts[name])
        ticked = counts.keys() & {*imported_before, player_name(self._context.settings)} or {names[0]}
        names = [name for place, name in enumerate(names) if place < _MOST_NAMES or name in ticked]
        self._next = self._add_games
        if len(names) > _FEW_NAMES:
            self._names.rows.addWidget(every := CheckBox(self.tr("All of them"), is_checked=False))
            every.toggled.connect(self._tick_all)
            every.show()
        for name in names:
            line = Message("Import", "{name} — %n replay(s)", "", counts[name]).format(name=name or _NO_NAME)
            self.boxes[name] = box = CheckBox(translate(line).replace("&", "&&"), is_checked=name in ticked)
            box.toggled.connect(self._count_chosen)
            self._names.rows.addWidget(box)
            box.show()  # Qt would do that later, after the height had been taken.
        words = self.tr(
            "Only replays under the ticked names come in. They count in Statistics, and never in Best Times."
        )
        self._names.show()
        question = self.tr("Which of these names are yours?")
        self._show_stage(question, words, self.tr("Import"), focus=self.boxes[names[0]])
        self._count_chosen()

    def _tick_all(self, is_on: bool) -> None:
        for box in self.boxes.values():
            box.setChecked(is_on)

    def _chosen(self) -> set[str]:
        return {name for name, box in self.boxes.items() if box.isChecked()}

    def _count_chosen(self) -> None:
        count = sum(len(self.importer.by_player[name]) for name in self._chosen())
        self.go_on.setText(translate(Message("Import", "Import %n Replay(s)", "", count)))
        self.go_on.setEnabled(count > 0)

    def _add_games(self) -> None:
        work = partial(self.importer.add_to, self._history, self._chosen())
        self.boxes = {}
        self._is_adding, self.importer.due = True, 0
        self._job.start(work, self._show_summary, self._show_summary)
        self._begin_work(self.tr("Importing…"))

    def _show_summary(self, failure: Message | None = None) -> None:
        importer, self._is_adding, self._next = self.importer, False, self._open_progress
        headline = translate(Message("Import", "Imported %n game(s)", "", importer.added))
        lines = [translate(each) for each in (*self._history.take_notices(), failure) if each]
        if importer.by_player and importer.done < importer.due and (failure or self._was_stopped):
            lines.append(self.tr("It was stopped before the end. Importing again adds only the rest."))
        elif not (importer.by_player or failure):
            headline = self.tr("No replays were found")
            lines.append(
                self.tr("They are files that end in {kinds}.").format(kinds=listed(REPLAY_EXTENSIONS))
            )
        lines += [
            translate(_skipped(skip, importer.skipped[skip])) for skip in Skip if importer.skipped[skip]
        ]
        causes = [
            _UNREADABLE.format(file=self._short(file), cause=cause) for file, cause in importer.unreadable
        ]
        if (more := importer.skipped[Skip.UNREADABLE] - len(causes)) > 0:
            causes.append(Message("Import", "And %n more.", "files", more))
        self.unreadable.setPlainText("\n".join(map(translate, causes)))
        self._files.setVisible(bool(causes))
        leads_on = importer.added and "progress" in self._context.commands
        self._show_stage(
            headline,
            "\n".join(lines),
            translate(Message("NextStep", "See Your Progress")) if leads_on else "",
            is_last=True,
        )
        if importer.added or importer.skipped[Skip.KNOWN]:  # A known game may have been put right.
            self._context.games.archived.emit()

    def _short(self, file: str) -> Path:
        """A file's path from the folder that was chosen."""
        path = Path(file)
        folder = next((each for each in path.parents if each in self.importer.places), path.parent)
        return path.relative_to(folder)

    def _open_progress(self) -> None:
        super().accept()
        self._context.commands.run("progress")
