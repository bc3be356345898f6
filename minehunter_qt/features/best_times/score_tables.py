"""The two tables of Best Times: a level's top ten, and every level's record."""

from __future__ import annotations

import html
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QItemSelectionModel, QSize, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QHeaderView,
    QSizePolicy,
    QTableWidget,
    QTableWidgetItem,
)

from minehunter_qt.core.text import (
    day,
    exact_time,
    level_and_mode,
    listed,
    number,
    players_text,
    spoken_time,
)
from minehunter_qt.features.best_times.score_rows import (
    ASIDE,
    GAME_ID,
    IS_NEW,
    IS_QUIET,
    NameEditor,
    RowPainter,
)
from minehunter_qt.storage.scores.standings import TABLES, Score, Standings
from minehunter_qt.widgets.card import LEADING, TRAILING, Index

NAME = 1

_LEAST_ROWS = 2
_LEAST_NAME_EMS = 3


def table_caption(table: str) -> str:
    return level_and_mode(*TABLES[table])


def _cell(text: str, alignment: Qt.AlignmentFlag, *, is_quiet: bool = False) -> QTableWidgetItem:
    cell = QTableWidgetItem(text)
    cell.setTextAlignment(alignment)
    cell.setData(IS_QUIET, is_quiet)
    cell.setFlags(cell.flags() & ~Qt.ItemFlag.ItemIsEditable)
    return cell


def _tip(name: str) -> str:
    """A tooltip guesses whether it holds HTML, so make it certain and escape the name."""
    return f'<p style="white-space: pre">{html.escape(name)}</p>'


def _time_cell(score: Score) -> QTableWidgetItem:
    cell = _cell(exact_time(score.time_ms), TRAILING)
    cell.setData(Qt.ItemDataRole.AccessibleTextRole, spoken_time(score.time_ms))
    return cell


class _ScoreTable(QTableWidget):
    """A row for each of `scores`, and no more height than that. Only a screen reader gets the headings."""

    def __init__(self, ems_a_row: float) -> None:
        super().__init__()
        self.scores: list[Score] = []
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(
            max(round(self.fontInfo().pixelSize() * ems_a_row), self.fontMetrics().height())
        )
        self.horizontalHeader().hide()
        self.horizontalHeader().setMinimumSectionSize(1)
        self.currentCellChanged.connect(self._repaint)

    def _name_columns(self, *headings: str, widest: int) -> None:
        self.setColumnCount(len(headings))
        self.setHorizontalHeaderLabels(headings)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setSectionResizeMode(widest, QHeaderView.ResizeMode.Stretch)

    def _show(self, scores: Sequence[Score], rows: Sequence[Sequence[QTableWidgetItem]]) -> None:
        self.scores = list(scores)
        self.setRowCount(len(rows))
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                self.setItem(row, column, cell)
        # Qt's own fitting would leave room for the hidden headings.
        for column in range(self.columnCount()):
            self.setColumnWidth(column, self._width_of(column))
        self.updateGeometry()

    def _width_of(self, column: int) -> int:
        cells = (self.model().index(row, column) for row in range(self.rowCount()))
        return max((self.sizeHintForIndex(cell).width() for cell in cells), default=1)

    def sizeHint(self) -> QSize:
        return QSize(0, self.verticalHeader().length())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, min(self.rowCount(), _LEAST_ROWS) * self.verticalHeader().defaultSectionSize())

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._repaint()

    def _repaint(self) -> None:
        """The focus is drawn around a whole row, and Qt would repaint only its current cell."""
        self.viewport().update()


class TopTen(_ScoreTable):
    """One level's times. While there are any, one is selected."""

    def __init__(self) -> None:
        super().__init__(ems_a_row=2)
        self._name_columns(self.tr("Place"), self.tr("Name"), self.tr("Date"), self.tr("Time"), widest=NAME)
        self.setAccessibleName(self.tr("The ten fastest wins"))
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.names = NameEditor(self)
        self.setItemDelegate(self.names)
        self._new_game: str | None = None

    @property
    def selected(self) -> Score | None:
        cells = self.selectedItems()
        return self.scores[cells[0].row()] if cells else None

    def show_times(self, scores: Sequence[Score], new_game: str | None) -> None:
        """The selection follows its time. If that was removed it stays in its place."""
        if (scores, new_game) == (self.scores, self._new_game):
            return
        before, place = self.selected, 0
        if before and scores and scores[0].table == before.table:
            ids = [score.id for score in scores]
            place = ids.index(before.id) if before.id in ids else min(self.currentRow(), len(ids) - 1)
        self._new_game = new_game
        self.selectionModel().clear()
        self._show(scores, [self._row(place, score) for place, score in enumerate(scores, 1)])
        self.setCurrentCell(place, NAME)

    def edit_name(self) -> None:
        if self.selected and not self.names.editor:
            self.setCurrentCell(self.currentRow(), NAME)
            self.setFocus()
            self.edit(self.currentIndex())

    def selectionCommand(
        self, index: Index, event: QEvent | None = None
    ) -> QItemSelectionModel.SelectionFlag:
        """Ctrl would otherwise leave the buttons with no time to act on."""
        flag = QItemSelectionModel.SelectionFlag
        return flag.ClearAndSelect | flag.Rows if index.isValid() else flag.NoUpdate

    def _row(self, place: int, score: Score) -> list[QTableWidgetItem]:
        name, time = _cell(score.name, LEADING), _time_cell(score)
        name.setToolTip(_tip(score.name))
        name.setFlags(name.flags() | Qt.ItemFlag.ItemIsEditable)
        name.setData(GAME_ID, score.id)
        bold = self.font()
        bold.setBold(True)
        time.setFont(bold)
        if score.id == self._new_game:
            name.setFont(bold)
        cells = [
            _cell(number(place), TRAILING, is_quiet=True),
            name,
            _cell(day(score.date), TRAILING, is_quiet=True),
            time,
        ]
        for cell in cells:
            cell.setData(IS_NEW, score.id == self._new_game)
        return cells


class Records(_ScoreTable):
    """The fastest time of each table that has one."""

    def __init__(self) -> None:
        super().__init__(ems_a_row=1.5)
        self._name_columns(self.tr("Level"), self.tr("Time"), widest=0)
        self.setAccessibleName(self.tr("Records"))
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setItemDelegate(RowPainter(self))

    def minimumSizeHint(self) -> QSize:
        """A level's name is never cut short, and leaves room for the start of the player's."""
        words = sum(map(self._width_of, range(self.columnCount())))
        return QSize(
            words + _LEAST_NAME_EMS * self.fontInfo().pixelSize(), super().minimumSizeHint().height()
        )

    def show_standings(self, standings: Standings) -> None:
        records = [top[0] for table in TABLES if (top := standings.top(table))]
        if records != self.scores:
            self._show(records, [self._row(record) for record in records])

    @staticmethod
    def _row(record: Score) -> list[QTableWidgetItem]:
        level = _cell(table_caption(record.table), LEADING)
        level.setData(ASIDE, record.name)
        level.setData(Qt.ItemDataRole.AccessibleTextRole, listed([level.text(), players_text(record.name)]))
        level.setToolTip(_tip(record.name))
        return [level, _time_cell(record)]
