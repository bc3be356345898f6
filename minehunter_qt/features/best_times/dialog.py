"""Best Times: every level's record, one level's top ten, and the place where a winner signs."""

from __future__ import annotations

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from minehunter_qt.core.text import exact_time, number, translate
from minehunter_qt.engine.game import Mode
from minehunter_qt.engine.levels import Level
from minehunter_qt.features.best_times.keeper import ScoreKeeper
from minehunter_qt.features.best_times.remove_time import RemoveTimeBox
from minehunter_qt.features.best_times.score_tables import NAME, Records, TopTen, table_caption
from minehunter_qt.storage.scores.standings import TABLES, Score, table_name
from minehunter_qt.widgets.button import Button
from minehunter_qt.widgets.card import TABLE_PADDING, Card, Notice
from minehunter_qt.widgets.controls import ComboBox
from minehunter_qt.widgets.dialog import CLOSE, TallDialog, add_button
from minehunter_qt.widgets.labels import HEADLINE, as_heading, label_for, plain_label
from minehunter_qt.widgets.table import ENTER


class BestTimesDialog(TallDialog):
    """The fastest wins of each level. A new one is signed here.

    It is as high as its rows need. The records come first, so that choosing one moves none of them.
    """

    ems_wide = 25  # Narrow enough to stand beside the board on a laptop.
    game_selected = Signal(str)
    replay_requested = Signal(str)

    def __init__(self, keeper: ScoreKeeper, level: Level, mode: Mode, parent: QWidget | None = None) -> None:
        super().__init__(self.tr("Best Times"), parent)
        self._keeper = keeper
        self._new_score: Score | None = None
        self._replays: set[str] = set()
        self._build()
        self._names = self.times.names
        if level.is_fixed:  # A custom level has no table.
            self._choose(table_name(level, mode))
        self._show_times()
        self.levels.setFocus()

        self.levels.currentIndexChanged.connect(self._level_chosen)
        self.records.chosen.connect(self._choose)
        self.times.doubleClicked.connect(self.times.edit_name)
        self.times.row_changed.connect(self._on_row_changed)
        self.watch_button.clicked.connect(self._watch)
        self.rename_button.clicked.connect(self.times.edit_name)
        self.remove_button.clicked.connect(self._ask_to_remove)
        delete = QShortcut(self.times)
        delete.setContext(Qt.ShortcutContext.WidgetShortcut)
        delete.setAutoRepeat(False)
        delete.setKeys([QKeySequence("Del"), QKeySequence("Backspace")])  # The second is a Mac's Delete.
        delete.activated.connect(self._ask_to_remove)
        self._names.named.connect(keeper.rename)
        # Queued, so that the table has closed its editor before its rows are replaced.
        self._names.closeEditor.connect(self._show_times, Qt.ConnectionType.QueuedConnection)
        keeper.changed.connect(self._show_times)

    def _build(self) -> None:
        self.headline = as_heading(plain_label(), HEADLINE)
        self.records = Records()
        self._records_heading = as_heading(label_for(self.records, self.tr("Re&cords")))
        self._records_card = Card(self.records, padding=TABLE_PADDING)
        self.levels = ComboBox()
        self.levels.setAccessibleName(self.tr("Level"))
        for table in TABLES:
            self.levels.addItem(table_caption(table), table)
        chooser = QHBoxLayout()
        chooser.addWidget(as_heading(label_for(self.levels, self.tr("&Top ten"))), 1)
        chooser.addWidget(self.levels)
        self.no_times = Notice()
        self.trouble = plain_label()
        self.trouble.setMinimumWidth(1)  # A long file name must not widen the dialog.

        for part in (self.headline, self._records_heading, self._records_card):
            self.body.addWidget(part)
        self.body.addLayout(chooser)
        for part in (self._times_card(), self.no_times, self.trouble):
            self.body.addWidget(part)
        self.body.addStretch()
        add_button(self.buttons, CLOSE).setDefault(True)
        self._records_heading.hide()
        self._records_card.hide()

    def _times_card(self) -> Card:
        self.times = TopTen()
        self.watch_button = Button(self.tr("&Watch Replay"), is_flat=True)
        self.rename_button = Button(self.tr("&Rename"), is_flat=True)
        self.remove_button = Button(self.tr("Re&move…"), is_flat=True)
        actions = QHBoxLayout()
        actions.setSpacing(0)
        actions.addWidget(self.watch_button)
        actions.addStretch()
        actions.addWidget(self.rename_button)
        actions.addWidget(self.remove_button)
        self._card = Card(self.times, padding=TABLE_PADDING)
        self._card.rows.setSpacing(2)
        self._card.rows.addLayout(actions)
        return self._card

    def highlight(self, score: Score) -> None:
        """Show a new time with its name ready to edit."""
        self._new_score = score
        self._choose(score.table)
        self._show_times()
        if place := self._keeper.standings.place(score):
            self.times.select(place - 1, NAME)
            self.times.edit_name()

    def ask_about_selection(self) -> None:
        if score := self.times.selected:
            self.game_selected.emit(score.id)

    def enable_replay(self, game: str) -> None:
        """Let that game be watched. This answers `game_selected`, if the history has it."""
        self._replays.add(game)
        self._enable_watch()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The Enter that signs a time must not also press Close.
        if not (self._names.editor and event.key() in ENTER):
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._keeper.refresh()
        self.ask_about_selection()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self._keeper.refresh()  # Another copy may have added or removed a time.

    def hideEvent(self, event: QHideEvent) -> None:
        self._names.finish()
        super().hideEvent(event)

    def _choose(self, table: str) -> None:
        self.levels.setCurrentIndex(self.levels.findData(table))

    def _level_chosen(self) -> None:
        self._names.finish()
        self._show_times()

    def _on_row_changed(self) -> None:
        self._enable_watch()
        self.ask_about_selection()

    def _enable_watch(self) -> None:
        score = self.times.selected
        self.watch_button.setEnabled(score is not None and score.id in self._replays)

    def _watch(self) -> None:
        if score := self.times.selected:
            self.replay_requested.emit(score.id)

    def _ask_to_remove(self) -> None:
        self._names.finish()
        selected = self.times.selected
        if selected and (score := self._keeper.standings.find(selected.id)):  # It may just have been renamed.
            self.headline.setAccessibleName("")  # Or a screen reader would tell the win again afterwards.
            box = RemoveTimeBox(score, self)
            box.remove_button.clicked.connect(lambda: self._keeper.remove(score.id))
            box.open()

    def _show_times(self) -> None:
        standings, trouble, table = self._keeper.standings, self._keeper.trouble, self.levels.currentData()
        self.records.show_standings(standings)
        if not self._names.editor:  # Another player's time must not move the row that is being typed in.
            self.times.show_times(standings.top(table), self._new_score.id if self._new_score else None)
        self.headline.setText(self._headline())
        self.trouble.setText(translate(trouble) if trouble else "")
        if self._keeper.has_read_file:
            self.no_times.show_text("", self.tr("Win a game to set the first time."))
        else:  # It may hold times after all.
            self.no_times.show_text("", self.tr("No times to show."))
        # A lone record would only repeat the first row. Once shown it stays, or the rest would jump.
        others = [record for record in self.records.scores if record.table != table]
        shows_records = bool(others or (self.records.scores and not self._records_card.isHidden()))
        if not self.times.scores and self._card.isAncestorOf(self.focusWidget() or self):
            self.levels.setFocus()
        for part, is_shown in (
            (self.headline, bool(self.headline.text())),
            (self._records_heading, shows_records),
            (self._records_card, shows_records),
            (self._card, bool(self.times.scores)),
            (self.no_times, not self.times.scores),
            (self.trouble, trouble is not None),
        ):
            part.setVisible(is_shown)
        self.fit_height()

    def _headline(self) -> str:
        score = self._new_score
        if not score or not (place := self._keeper.standings.place(score)):
            return ""
        if not self._keeper.has_read_file:
            return self.tr("Your time: {time}").format(time=exact_time(score.time_ms))
        if place == 1:
            return self.tr("A new record")
        return self.tr("Number {place} in the top ten").format(place=number(place))
