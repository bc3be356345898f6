"""The one table, which with one column is a list. Only the rows in view are ever turned into text."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, Protocol

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from minehunter_qt.core.text import translated
from minehunter_qt.engine.messages import Message
from minehunter_qt.widgets.cell import Cell, Tone, cell_width, draw_cell, draw_selection
from minehunter_qt.widgets.labels import LEADING
from minehunter_qt.widgets.symbols import draw_plate
from minehunter_qt.widgets.theme import tint

Index = QModelIndex | QPersistentModelIndex
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_FIELDS: dict[int, str] = {
    _Role.DisplayRole: "shown",
    _Role.EditRole: "shown",
    _Role.AccessibleTextRole: "name",
    _Role.AccessibleDescriptionRole: "description",
    _Role.ToolTipRole: "tip",
}


class Column(NamedTuple):
    """A heading, and the cell for a row."""

    heading: Message | str
    cell: Callable[[Any], Cell]
    side: Qt.AlignmentFlag = LEADING

    @property
    def title(self) -> str:
        return translated(self.heading)


class Rows(Protocol):
    """Whatever a table's columns can describe."""

    def __len__(self) -> int: ...
    def __getitem__(self, place: int, /) -> Any: ...


class _Model(QAbstractTableModel):
    columns: Sequence[Column] = ()
    rows: Rows = ()

    def cell(self, index: Index) -> Cell:
        return self.columns[index.column()].cell(self.rows[index.row()])

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        return getattr(self.cell(index), _FIELDS[role]) if role in _FIELDS and index.isValid() else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return self.cell(index).flags if index.isValid() else Qt.ItemFlag.NoItemFlags

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        is_title = orientation is Qt.Orientation.Horizontal and role == _Role.DisplayRole
        return self.columns[section].title if is_title and 0 <= section < len(self.columns) else None


class _Headings(QHeaderView):
    """A table's headings, in quiet words. The one that sorts has an arrow, for which each leaves room."""

    def __init__(self, table: QTableView, model: _Model) -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        self._model = model

    def sectionSizeFromContents(self, section: int) -> QSize:
        words = self._cell(section, " ↓" * self.isSortIndicatorShown())
        return QSize(cell_width(self, words), self.fontMetrics().height() * 3 // 2)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        sorts = self.isSortIndicatorShown() and section == self.sortIndicatorSection()
        arrow = " ↓" if self.sortIndicatorOrder() is Qt.SortOrder.DescendingOrder else " ↑"
        painter.fillRect(rect, self.palette().base())
        draw_cell(painter, self, rect, self._cell(section, arrow * sorts), self._model.columns[section].side)

    def _cell(self, section: int, arrow: str) -> Cell:
        return Cell(f"{self._model.headerData(section, self.orientation())}{arrow}", tone=Tone.QUIET)


class Delegate(QStyledItemDelegate):
    """Has its table draw each cell."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        painter.setClipRect(option.rect)
        painter.fillRect(
            option.rect, self.table.palette().base()
        )  # The style has drawn a selection of its own.
        self.table.draw(painter, option.rect, index)
        painter.restore()


class Table(QTableView):
    """Rows that are chosen whole, for a card. While there are any, one is chosen.

    It asks for the height of its rows. Only one that shows its headings is striped, and scrolls sideways.
    """

    grew = Signal(int)  # the width that its columns now need
    row_changed = Signal()

    least_rows, most_rows = 2, 20  # in view
    wide_column: int | None = None  # It takes the spare width, which the columns otherwise share.
    marks_row = True  # If not, the chosen row shows only while the table has the focus.
    choosing_keys: Sequence[Qt.Key] = ()  # They `choose` the row, and do not reach the dialog.

    def __init__(self, lines_a_row: float, *, shows_headings: bool = False) -> None:
        super().__init__()
        self._model, self._shows_headings = _Model(self), shows_headings
        self._needs: list[int] = []
        self.solid_row: int | None = None  # It stands out while it is chosen.
        self.setHorizontalHeader(_Headings(self, self._model))
        self.setModel(self._model)
        self.setItemDelegate(Delegate(self))
        self.setFrameShape(QTableView.Shape.NoFrame)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setMinimumSectionSize(1)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(round(self.fontMetrics().height() * lines_a_row))
        self.verticalHeader().hide()
        if not shows_headings:  # A screen reader still gets them.
            self.horizontalHeader().hide()
            self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().currentChanged.connect(self.row_changed)

    @property
    def rows(self) -> Rows:
        return self._model.rows

    @property
    def row(self) -> int:
        """The place of the chosen row, or -1."""
        return self.currentIndex().row()

    def cell(self, row: int, column: int = 0) -> Cell:
        return self._model.cell(self._model.index(row, column))

    def fill(self, columns: Sequence[Column], rows: Rows, samples: Iterable[object]) -> None:
        """Show rows, with room for the `samples`, which stand for the widest. Then `select` one."""
        self._model.beginResetModel()
        self._model.columns, self._model.rows = columns, rows
        self._model.endResetModel()
        before, self._needs = sum(self._needs), self._measure(list(samples))
        self._fit_columns()
        self.updateGeometry()
        if sum(self._needs) > before:
            self.grew.emit(sum(self._needs))

    def select(self, row: int, column: int = 0) -> None:
        """Choose that row, or the nearest that there is."""
        self.setCurrentIndex(self._model.index(max(min(row, len(self.rows) - 1), 0), column))

    def choose(self) -> None:
        """Act on the chosen row."""

    def draw(self, painter: QPainter, box: QRect, index: Index) -> None:
        """Draw a cell, over its part of the row's plate."""
        left = min(map(self.columnViewportPosition, (0, len(self._needs) - 1)))
        row = QRectF(left, box.top(), self.horizontalHeader().length(), box.height())
        is_chosen = index.row() == self.row
        is_solid = is_chosen and index.row() == self.solid_row
        if is_chosen and (self.marks_row or self.hasFocus()):
            draw_selection(painter, row, self.palette(), has_focus=self.hasFocus(), is_solid=is_solid)
        elif self._shows_headings and index.row() % 2 == 0:
            draw_plate(painter, row, tint(self.palette(), 0.06))
        side = self._model.columns[index.column()].side
        draw_cell(painter, self, box, self._model.cell(index), side, is_solid=is_solid)

    def sizeHint(self) -> QSize:
        return self._size_for(self._rows_wanted())

    def minimumSizeHint(self) -> QSize:
        return self._size_for(min(self._rows_wanted(), self.least_rows))

    def selectionCommand(
        self, index: Index, event: QEvent | None = None
    ) -> QItemSelectionModel.SelectionFlag:
        """Always select the new row. Ctrl would otherwise leave the buttons with none to act on."""
        flag = QItemSelectionModel.SelectionFlag
        if not index.flags() & Qt.ItemFlag.ItemIsEnabled:
            return flag.NoUpdate
        by_rows = self.selectionBehavior() is QTableView.SelectionBehavior.SelectRows
        return flag.ClearAndSelect | flag.Rows if by_rows else flag.ClearAndSelect

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in self.choosing_keys:
            self.choose()
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End) and len(self._needs) == 1:  # as in a list
            self.select(0 if event.key() == Qt.Key.Key_Home else len(self.rows))
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def _rows_wanted(self) -> int:
        return min(len(self.rows), self.most_rows)

    def _size_for(self, rows: int) -> QSize:
        height = rows * self.verticalHeader().defaultSectionSize()
        if self._shows_headings:
            return QSize(0, self.horizontalHeader().sizeHint().height() + height)
        # A wide column gives up the room for a scroll bar, if one is needed.
        scroll_bar = self.verticalScrollBar().sizeHint().width() if self.wide_column is None else 0
        return QSize(sum(self._needs) + scroll_bar, height)

    def _measure(self, samples: list[object]) -> list[int]:
        """The width that each column needs."""
        needs = []
        for place, column in enumerate(self._model.columns):
            heading = self.horizontalHeader().sectionSizeHint(place) * self._shows_headings
            needs.append(max([heading, *(cell_width(self, column.cell(row)) for row in samples)]))
        return needs

    def _fit_columns(self) -> None:
        """Give each column what it needs, and then the rest. Qt's Stretch would cut long text."""
        spare = self.viewport().width() - sum(self._needs)
        if self._shows_headings:
            spare = max(spare, 0)
        for place, need in enumerate(self._needs):
            share = (
                (spare + place) // len(self._needs)
                if self.wide_column is None
                else spare * (place == self.wide_column)
            )
            self.setColumnWidth(place, max(need + share, 1))
