"""The overview's table: a line for each level and mode that was played, which leads to its detail."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import Qt, Signal

from minehunter_qt.core.text import translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.features.statistics.words import ASSISTED, as_count, as_kind, as_rate, as_time
from minehunter_qt.storage.history.statistics import Kind, Tally
from minehunter_qt.widgets.cell import Cell, Tone
from minehunter_qt.widgets.labels import TRAILING
from minehunter_qt.widgets.table import ENTER, Column, Table


class _Line(NamedTuple):
    kind: Kind
    tally: Tally


def _best_time(line: _Line) -> Cell:
    time = as_time(line.tally.best_ms)
    return time.within(ASSISTED) if line.tally.times_are_assisted else time


def _way_in(_line: _Line) -> Cell:
    return Cell(
        translate(Message("LevelTable", "Details ›")),
        translate(Message("LevelTable", "Details")),
        Tone.ACCENT,
    )


_WIN_RATE = Column(Message("LevelTable", "Win rate"), lambda line: as_rate(line.tally.win_rate, 1), TRAILING)
# A count of games would hold the abandoned ones, which the rate leaves out.
_COLUMNS = (
    Column(Message("LevelTable", "Level"), lambda line: as_kind(line.kind)),
    Column(Message("LevelTable", "Wins"), lambda line: as_count(line.tally.won), TRAILING),
    Column(Message("LevelTable", "Losses"), lambda line: as_count(line.tally.lost), TRAILING),
    _WIN_RATE,
    Column(Message("LevelTable", "Best time"), _best_time, TRAILING),
    Column("", _way_in, TRAILING),
)


class LevelTable(Table):
    """The levels. A click opens one, so none is marked as chosen unless the table has the focus."""

    chosen = Signal(object)  # Kind
    most_rows, marks_row, choosing_keys = 6, False, (*ENTER, Qt.Key.Key_Space)

    def __init__(self) -> None:
        super().__init__(lines_a_row=1.9, shows_headings=True)
        self.setAccessibleName(self.tr("Levels"))
        self.setAccessibleDescription(self.tr("Enter opens a level's details."))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self.choose)

    def show_kinds(self, kinds: dict[Kind, Tally], *, with_rate: bool) -> None:
        lines = [_Line(*each) for each in kinds.items()]
        columns = [column for column in _COLUMNS if with_rate or column is not _WIN_RATE]
        if lines != self.rows or len(columns) != self.model().columnCount():
            row = self.row
            self.fill(columns, lines, samples=lines)
            self.select(row)

    def choose(self) -> None:
        if self.row >= 0:
            self.chosen.emit(self.rows[self.row].kind)
