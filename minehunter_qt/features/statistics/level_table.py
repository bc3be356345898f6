"""The overview's table: a line for each level and mode that was played, which leads to its detail."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import QItemSelectionModel, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QSizePolicy

from minehunter_qt.core.text import translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.features.statistics.tables import Column, Table
from minehunter_qt.features.statistics.words import ASSISTED, Words, as_count, as_kind, as_rate, as_time
from minehunter_qt.storage.history.statistics import Kind, Tally
from minehunter_qt.widgets.card import Index

_MOST_ROWS, _LEAST_ROWS = 6, 2


class _Line(NamedTuple):
    kind: Kind
    tally: Tally


def _best_time(line: _Line) -> Words:
    time = as_time(line.tally.best_ms)
    return time.within(ASSISTED) if line.tally.times_are_assisted else time


def _way_in(_line: _Line) -> Words:
    return Words(translate(Message("LevelTable", "Details ›")), translate(Message("LevelTable", "Details")))


# A count of games would hold the abandoned ones, which the rate leaves out.
_COLUMNS = (
    Column(Message("LevelTable", "Level"), lambda line: as_kind(line.kind), is_figure=False),
    Column(Message("LevelTable", "Wins"), lambda line: as_count(line.tally.won)),
    Column(Message("LevelTable", "Losses"), lambda line: as_count(line.tally.lost)),
    Column(Message("LevelTable", "Win rate"), lambda line: as_rate(line.tally.win_rate, 1)),
    Column(Message("LevelTable", "Best time"), _best_time),
    Column(None, _way_in),
)


class LevelTable(Table):
    """One click or tap opens a line. It marks one only while it has the focus, so as not to look chosen."""

    chosen = Signal(object)  # Kind

    def __init__(self) -> None:
        super().__init__(lines_a_row=1.9)
        self._lines: list[_Line] = []
        self.setAccessibleName(self.tr("Levels"))
        self.setAccessibleDescription(self.tr("Enter opens a level's details."))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        self.horizontalHeader().setSectionsClickable(False)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._choose)

    def show_kinds(self, kinds: dict[Kind, Tally]) -> None:
        if (lines := [_Line(*each) for each in kinds.items()]) == self._lines:
            return
        row, self._lines = self.currentIndex().row(), lines
        self.fill(_COLUMNS, lines, samples=lines)
        current = self.model().index(max(min(row, len(lines) - 1), 0), 0)
        self.selectionModel().setCurrentIndex(current, QItemSelectionModel.SelectionFlag.NoUpdate)
        self._mark()
        self.updateGeometry()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._mark()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.clearSelection()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def sizeHint(self) -> QSize:
        rows = max(min(len(self._lines), _MOST_ROWS), 1)
        return QSize(super().minimumSizeHint().width(), self.height_for(rows))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(self.maximumWidth(), self.height_for(_LEAST_ROWS)))

    def _mark(self) -> None:
        if self.hasFocus():
            flag = QItemSelectionModel.SelectionFlag
            self.selectionModel().select(self.currentIndex(), flag.ClearAndSelect | flag.Rows)

    def _choose(self, index: Index) -> None:
        if index.isValid():
            self.chosen.emit(self._lines[index.row()].kind)
