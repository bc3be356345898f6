"""Best Times: one level's top ten, every level's record, and the place where a winner signs."""

from __future__ import annotations

from PySide6.QtCore import (
    QAbstractItemModel,
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRect,
    Qt,
    Signal,
)
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QShowEvent, QValidator
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from minehunter_qt.engine.game import Mode
from minehunter_qt.engine.levels import Level
from minehunter_qt.model.score_keeper import ScoreKeeper
from minehunter_qt.storage.names import NAME_LENGTH
from minehunter_qt.storage.scores.standings import PLACES, TABLES, Score, table_name
from minehunter_qt.ui.dialogs.score_tables import (
    GAME_ID,
    NAME,
    RecordsTable,
    ScoreTable,
    keep_rows_in_view,
    table_caption,
)
from minehunter_qt.ui.labels import label_for, plain_label
from minehunter_qt.ui.text import exact_time, number, say

Index = QModelIndex | QPersistentModelIndex


class _NameLength(QValidator):
    """Counts characters, where QLineEdit's own limit would count an emoji as two."""

    def validate(self, text: str, position: int) -> object:
        if len(text) <= NAME_LENGTH:
            return QValidator.State.Acceptable
        cut = text[:NAME_LENGTH]
        return QValidator.State.Acceptable, cut, min(position, len(cut.encode("utf-16-le", "replace")) // 2)


class _NameDelegate(QStyledItemDelegate):
    """Edits a name in its row, and reports it instead of changing the table."""

    named = Signal(str, str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.editor: QLineEdit | None = None

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        self.editor = QLineEdit(parent)
        self.editor.setAccessibleName(self.tr("Name"))
        self.editor.setValidator(_NameLength(self.editor))
        return self.editor

    def destroyEditor(self, editor: QWidget, index: Index) -> None:
        self.editor = None
        super().destroyEditor(editor, index)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QLineEdit):
            self.named.emit(index.data(GAME_ID), editor.text())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Escape would throw the name away. Left alone it reaches the dialog, which keeps it and closes.
        if isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Cancel):
            return False
        return super().eventFilter(watched, event)

    def finish(self) -> None:
        if editor := self.editor:
            self.commitData.emit(editor)
            self.closeEditor.emit(editor, QStyledItemDelegate.EndEditHint.NoHint)


class BestTimesDialog(QDialog):
    """The fastest wins of each level. A new one is signed here."""

    game_selected = Signal(str)
    replay_requested = Signal(str)

    def __init__(self, keeper: ScoreKeeper, level: Level, mode: Mode, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._keeper = keeper
        self._new_score: Score | None = None
        self._replays: set[str] = set()
        self.setWindowTitle(self.tr("Best Times"))
        self._build()
        self.select(level, mode)
        self._show_times()

        self.levels.currentIndexChanged.connect(self._level_chosen)
        self.records.cellClicked.connect(self.levels.setCurrentIndex)
        self.records.cellActivated.connect(self.levels.setCurrentIndex)
        self.times.cellDoubleClicked.connect(self._edit_name)
        self.times.itemSelectionChanged.connect(self._offer_actions)
        self.rename_button.clicked.connect(self._edit_name)
        self.watch_button.clicked.connect(lambda: self.replay_requested.emit(self._selected_game()))
        self._names.named.connect(keeper.rename)
        # Queued, so that the table has closed its editor before its rows are replaced.
        self._names.closeEditor.connect(self._show_times, Qt.ConnectionType.QueuedConnection)
        keeper.changed.connect(self._show_times)
        keeper.closing.connect(self._names.finish)

    def _build(self) -> None:
        self.headline = plain_label()
        font = self.headline.font()
        font.setBold(True)
        font.setPointSizeF(self.fontInfo().pointSizeF() * 1.25)
        self.headline.setFont(font)
        self.levels = QComboBox()
        for table, (level, mode) in TABLES.items():
            self.levels.addItem(table_caption(level, mode), table)
        level_label = label_for(self.levels, self.tr("&Level:"))
        self.times = ScoreTable(PLACES, self.tr("Place"))
        self.times.setAccessibleName(self.tr("The ten fastest wins"))
        self._names = _NameDelegate(self)
        self.times.setItemDelegate(self._names)
        self.records = RecordsTable()
        self.records.setSelectionMode(RecordsTable.SelectionMode.NoSelection)
        self.records.setAccessibleName(self.tr("Records"))
        records_label = label_for(self.records, self.tr("Re&cords"))
        self.trouble = plain_label()
        buttons = QDialogButtonBox()
        self.rename_button = buttons.addButton(self.tr("&Rename"), QDialogButtonBox.ButtonRole.ActionRole)
        self.watch_button = buttons.addButton(
            self.tr("&Watch Replay"), QDialogButtonBox.ButtonRole.ActionRole
        )
        self.watch_button.setAutoDefault(False)
        close_button = buttons.addButton(self.tr("Close"), QDialogButtonBox.ButtonRole.RejectRole)
        self.rename_button.setAutoDefault(False)
        close_button.setDefault(True)
        buttons.rejected.connect(self.reject)

        for scores in (self.times, self.records):
            scores.setMaximumHeight(scores.sizeHint().height())
        chooser = QHBoxLayout()
        chooser.addWidget(level_label)
        chooser.addWidget(self.levels, 1)
        layout = QVBoxLayout(self)
        layout.addWidget(self.headline)
        layout.addLayout(chooser)
        layout.addWidget(self.times, 3)  # Where both cannot show every row, the records give way.
        layout.addWidget(records_label)
        layout.addWidget(self.records, 1)
        layout.addStretch()
        layout.addWidget(self.trouble)
        layout.addWidget(buttons)

    def select(self, level: Level, mode: Mode) -> None:
        """Show a level's table. A custom level has none, and leaves the choice as it is."""
        if level.is_fixed:
            self.levels.setCurrentIndex(self.levels.findData(table_name(level, mode)))

    def highlight(self, score: Score) -> None:
        """Show a new time with its name ready to edit."""
        self._names.finish()
        self._new_score = score
        self.levels.setCurrentIndex(self.levels.findData(score.table))
        self._show_times()
        if place := self._keeper.standings.place(score):
            self.times.setCurrentCell(place - 1, NAME)
            self._edit_name()

    def ask_about_selection(self) -> None:
        if game := self._selected_game():
            self.game_selected.emit(game)

    def offer_replay(self, game: str) -> None:
        """Answers `game_selected`, for a game that the history has."""
        self._replays.add(game)
        self.watch_button.setEnabled(self._selected_game() in self._replays)

    def show_beside(self, window: QWidget) -> None:
        """Open next to a window, covering as little of it as the screen allows."""
        if not self.isVisible():
            screen, frame, inside = window.screen().availableGeometry(), window.frameGeometry(), window.size()
            border = frame.size() - inside  # Ours is unknown until we are shown, and will be much the same.
            self.resize(self.sizeHint().boundedTo(screen.size() - border))
            place = QRect(frame.topLeft(), self.size() + border)
            gap = self.fontMetrics().height() // 2
            room_left, room_right = frame.left() - screen.left(), screen.right() - frame.right()
            if room_right >= min(place.width() + gap, room_left):
                place.moveLeft(min(frame.right() + 1 + gap, screen.right() + 1 - place.width()))
            else:
                place.moveRight(frame.left() - 1 - gap)
            place.moveBottom(min(place.bottom(), screen.bottom()))
            self.move(max(place.left(), screen.left()), max(place.top(), screen.top()))
        self.show()
        self.raise_()
        self.activateWindow()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The Enter that signs a time must not also press Close.
        if not (self._names.editor and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)):
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._keeper.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._names.finish()
        super().hideEvent(event)

    def done(self, result: int) -> None:
        self._names.finish()
        self._new_score = None
        super().done(result)

    def _level_chosen(self) -> None:
        self._names.finish()
        self._show_times()

    def _selected_game(self) -> str | None:
        items = self.times.selectedItems()
        return items[0].data(GAME_ID) if items else None

    def _offer_actions(self) -> None:
        self.rename_button.setEnabled(self._selected_game() is not None)
        self.watch_button.setEnabled(self._selected_game() in self._replays)
        self.ask_about_selection()

    def _edit_name(self) -> None:
        if self._selected_game() and not self._names.editor:
            self.times.setCurrentCell(self.times.currentRow(), NAME)
            self.times.setFocus()
            self.times.edit(self.times.currentIndex())

    def _show_times(self) -> None:
        self.records.show_standings(self._keeper.standings)
        trouble = self._keeper.trouble
        self.headline.setText(self._headline())
        if trouble and say(trouble) != self.trouble.text():
            self.trouble.setText(say(trouble))
            self.trouble.show()
            keep_rows_in_view(self)
        self.trouble.setVisible(trouble is not None)
        if not self._names.editor:  # Another player's time must not move the row that is being typed in.
            self._show_top_ten()

    def _show_top_ten(self) -> None:
        selected = self._selected_game()
        new = self._new_score.id if self._new_score else None
        top = self._keeper.standings.top(self.levels.currentData())
        self.times.clearSelection()
        for row in range(PLACES):
            score = top[row] if row < len(top) else None
            self.times.show_row(row, number(row + 1), score, bold=score is not None and score.id == new)
            if score and score.id == selected:
                self.times.setCurrentCell(row, NAME)
        self._offer_actions()

    def _headline(self) -> str:
        score = self._new_score
        if not score or not (place := self._keeper.standings.place(score)):
            return self.tr("The ten fastest wins")
        if not self._keeper.has_read_file:
            text = self.tr("Your time: {time}")
        elif place == 1:
            text = self.tr("A new record: {time}")
        else:
            text = self.tr("Number {place} in the top ten: {time}")
        return text.format(place=number(place), time=exact_time(score.time_ms))
