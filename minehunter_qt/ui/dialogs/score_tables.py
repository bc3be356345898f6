"""The tables of times that Best Times and Preferences show."""

from __future__ import annotations

import html

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from minehunter_qt.engine.game import Mode
from minehunter_qt.engine.levels import Level
from minehunter_qt.engine.messages import Message
from minehunter_qt.storage.scores.standings import TABLES, Score, Standings
from minehunter_qt.ui.dialogs.stripes import Stripes
from minehunter_qt.ui.text import day, exact_time, level_name, say

LABEL, NAME, TIME, DATE = range(4)
GAME_ID = Qt.ItemDataRole.UserRole

_LEAST_ROWS = 2
_CAPTIONS = {
    Mode.CLASSIC: Message("ScoreTable", "{level}"),
    Mode.NO_GUESS: Message("ScoreTable", "{level}, no-guess"),
}
_ALIGNMENTS = [
    side | Qt.AlignmentFlag.AlignVCenter
    for side in [Qt.AlignmentFlag.AlignLeading] * 2 + [Qt.AlignmentFlag.AlignTrailing] * 2
]


def table_caption(level: Level, mode: Mode) -> str:
    return say(_CAPTIONS[mode].format(level=level_name(level)))


def keep_rows_in_view(dialog: QWidget) -> None:
    """Grow a dialog whose labels now need more lines, since Qt would take the room from its tables."""
    layout = dialog.layout()
    if layout and dialog.isVisible():
        layout.activate()
        spare = dialog.screen().availableGeometry().bottom() - dialog.frameGeometry().bottom()
        height = min(dialog.heightForWidth(dialog.width()), dialog.height() + spare)
        dialog.resize(dialog.width(), max(height, dialog.height()))


class ScoreTable(QTableWidget):
    """A fixed number of rows, each a label and a score, sized from the font so that all of them show."""

    def __init__(self, rows: int, label_heading: str, parent: QWidget | None = None) -> None:
        super().__init__(rows, 4, parent)
        headings = [label_heading, say(Message("ScoreTable", "Name"))]
        headings += [say(Message("ScoreTable", "Time")), say(Message("ScoreTable", "Date"))]
        for column, heading in enumerate(headings):
            item = QTableWidgetItem(heading)
            item.setTextAlignment(_ALIGNMENTS[column])
            self.setHorizontalHeaderItem(column, item)
        self.setShowGrid(False)
        self.setWordWrap(False)
        Stripes(self)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() * 3 // 2)
        header = self.horizontalHeader()
        header.setSectionsClickable(False)
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)

    def show_row(self, row: int, label: str, score: Score | None, *, bold: bool = False) -> None:
        texts = [score.name, exact_time(score.time_ms), day(score.date)] if score else ["", "", ""]
        for column, text in enumerate([label, *texts]):
            item = QTableWidgetItem(text)
            item.setTextAlignment(_ALIGNMENTS[column])
            item.setData(GAME_ID, score.id if score else None)
            if bold:
                font = self.font()
                font.setBold(True)
                item.setFont(font)
            if score and column == NAME:
                # A tooltip guesses whether it holds HTML, so make it certain and escape the name.
                item.setToolTip(f'<p style="white-space: pre">{html.escape(text)}</p>')
            else:
                item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsEditable)
            self.setItem(row, column, item)

    def sizeHintForColumn(self, column: int) -> int:
        """Room for typical text even in an empty column, so that tables line up and do not shift."""
        metrics = self.fontMetrics()
        typical = metrics.horizontalAdvance(exact_time(888_888)) if column in (TIME, DATE) else 0
        return max(super().sizeHintForColumn(column), typical * 5 // 4) + metrics.averageCharWidth()

    def sizeHint(self) -> QSize:
        header, frame = self.horizontalHeader(), 2 * self.frameWidth()
        width = sum(max(self.sizeHintForColumn(c), header.sectionSizeHint(c)) for c in (LABEL, TIME, DATE))
        width += 20 * self.fontMetrics().averageCharWidth()
        return QSize(width + frame, header.sizeHint().height() + self.verticalHeader().length() + frame)

    def minimumSizeHint(self) -> QSize:
        rows = self.verticalHeader()
        spare = rows.length() - _LEAST_ROWS * rows.defaultSectionSize()
        return QSize(super().minimumSizeHint().width(), self.sizeHint().height() - spare)


class RecordsTable(ScoreTable):
    """The fastest time of every table, in the order of `TABLES`."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(len(TABLES), say(Message("ScoreTable", "Level")), parent)
        self.show_standings(Standings())

    def show_standings(self, standings: Standings) -> None:
        for row, (table, (level, mode)) in enumerate(TABLES.items()):
            self.show_row(row, table_caption(level, mode), next(iter(standings.top(table)), None))
