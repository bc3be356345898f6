"""What the two tables of Statistics share. Only the rows in view are ever turned into text."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from minehunter_qt.core.text import translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.features.statistics.headings import Headings
from minehunter_qt.features.statistics.words import Words
from minehunter_qt.widgets.card import LEADING, TRAILING, Index
from minehunter_qt.widgets.stripes import Stripes

_Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_TEXT_ROLES, _ALIGNMENT_ROLE = (_Role.DisplayRole, _Role.AccessibleTextRole), _Role.TextAlignmentRole


class Column(NamedTuple):
    """A heading, and the words for a row."""

    heading: Message | None
    words: Callable[[Any], Words]
    is_figure: bool = True

    @property
    def alignment(self) -> Qt.AlignmentFlag:
        return TRAILING if self.is_figure else LEADING


class Rows(Protocol):
    """Whatever a table's columns can describe."""

    def __len__(self) -> int: ...
    def __getitem__(self, place: int, /) -> object: ...


class _Model(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.columns: Sequence[Column] = []
        self.rows: Rows = []

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if role in _TEXT_ROLES and index.isValid():
            words = self.columns[index.column()].words(self.rows[index.row()])
            return words.shown if role == _Role.DisplayRole else words.spoken
        return self.columns[index.column()].alignment if role == _ALIGNMENT_ROLE else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        if orientation is Qt.Orientation.Vertical:
            return None
        if role == _Role.DisplayRole:
            return translate(heading) if (heading := self.columns[section].heading) else ""
        return self.columns[section].alignment if role == _ALIGNMENT_ROLE else None


class Table(QTableView):
    """Rows that are chosen whole."""

    grew = Signal(int)  # the width that its columns now need

    def __init__(self, lines_a_row: float) -> None:
        super().__init__()
        self._model = _Model(self)
        self.setHorizontalHeader(Headings(self))
        self.setModel(self._model)
        self.setFrameShape(QTableView.Shape.NoFrame)
        self.setShowGrid(False)
        self.setWordWrap(False)
        Stripes(self)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(round(self.fontMetrics().height() * lines_a_row))
        self._needs: list[int] = []

    def fill(self, columns: Sequence[Column], rows: Rows, samples: Sequence[object]) -> None:
        """The columns make room for the `samples`, which stand for the widest rows."""
        self._model.beginResetModel()
        self._model.columns, self._model.rows = columns, rows
        self._model.endResetModel()
        metrics, header = self.fontMetrics(), self.horizontalHeader()
        before, self._needs = sum(self._needs), []
        for place, column in enumerate(columns):
            widest = max((metrics.horizontalAdvance(column.words(row).shown) for row in samples), default=0)
            self._needs.append(max(widest + metrics.height(), header.sectionSizeHint(place)))
        self._fit_columns()
        if sum(self._needs) > before:
            self.grew.emit(sum(self._needs))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def height_for(self, rows: int) -> int:
        heading = self.horizontalHeader().sizeHint().height()
        return heading + rows * self.verticalHeader().defaultSectionSize()

    def _fit_columns(self) -> None:
        """Give each column what it needs and an equal share of the rest. Qt's Stretch would cut long text."""
        spare = max(self.viewport().width() - sum(self._needs), 0)
        for place, need in enumerate(self._needs):
            self.setColumnWidth(place, need + (spare + place) // len(self._needs))
