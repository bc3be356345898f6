"""The list of games in Statistics. Only the rows in view are ever turned into text."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from minehunter_qt.engine.messages import Message
from minehunter_qt.storage.history.games import EPOCH, Result
from minehunter_qt.storage.history.statistics import Summary
from minehunter_qt.ui.dialogs.statistics.figures import or_dash, speed
from minehunter_qt.ui.dialogs.stripes import Stripes
from minehunter_qt.ui.text import day_and_time, exact_time, number, percent, say

Index = QModelIndex | QPersistentModelIndex
DATE, RESULT, TIME, THREE_BV, SPEED, EFFICIENCY = range(6)

_ROOT = QModelIndex()
_RESULTS = {
    Result.WON: Message("GameList", "Won"),
    Result.LOST: Message("GameList", "Lost"),
    Result.ABANDONED: Message("GameList", "Abandoned"),
}
_RANKS = {result: rank for rank, result in enumerate(_RESULTS)}


class _Column(NamedTuple):
    heading: Message
    text: Callable[[Summary], str]
    key: Callable[[Summary], float | None]


def _three_bv(game: Summary) -> str:
    if game.solved == game.three_bv:
        return number(game.three_bv)
    return say(Message("GameList", "{solved} of {all}").format(solved=game.solved, all=game.three_bv))


_COLUMNS = (
    _Column(Message("GameList", "Date"), lambda game: day_and_time(game.date), lambda game: game.date_ms),
    _Column(
        Message("GameList", "Result"),
        lambda game: say(_RESULTS[game.result]),
        lambda game: _RANKS[game.result],
    ),
    _Column(Message("GameList", "Time"), lambda game: exact_time(game.time_ms), lambda game: game.time_ms),
    _Column(Message("GameList", "3BV"), _three_bv, lambda game: game.three_bv),
    _Column(
        Message("GameList", "3BV/s"),
        lambda game: or_dash(game.metrics.per_second, speed),
        lambda game: game.metrics.per_second,
    ),
    _Column(
        Message("GameList", "Efficiency"),
        lambda game: or_dash(game.metrics.efficiency, percent),
        lambda game: game.metrics.efficiency,
    ),
)


class Order(NamedTuple):
    """How the list of games is sorted."""

    column: int
    descending: bool


def in_order(games: list[Summary], order: Order) -> list[Summary]:
    """Games that lack the figure come last, either way. It touches no widget, so any thread may call it."""
    keys = list(map(_COLUMNS[order.column].key, games))
    rows = range(len(games))[:: -1 if order.descending else 1]
    known = [row for row in rows if keys[row] is not None]
    known.sort(key=lambda row: keys[row] or 0, reverse=order.descending)
    return [games[row] for row in known] + [games[row] for row in rows if keys[row] is None]


class _GameTable(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.games: list[Summary] = []

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.games)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(_COLUMNS)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == Qt.ItemDataRole.DisplayRole and index.isValid():
            return _COLUMNS[index.column()].text(self.games[index.row()])
        return _alignment(index.column()) if role == Qt.ItemDataRole.TextAlignmentRole else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if orientation is Qt.Orientation.Vertical:
            return None
        if role == Qt.ItemDataRole.DisplayRole:
            return say(_COLUMNS[section].heading)
        return _alignment(section) if role == Qt.ItemDataRole.TextAlignmentRole else None


def _alignment(column: int) -> Qt.AlignmentFlag:
    side = Qt.AlignmentFlag.AlignLeading if column < TIME else Qt.AlignmentFlag.AlignTrailing
    return side | Qt.AlignmentFlag.AlignVCenter


class GameList(QTableView):
    """The table of games.

    It does not sort itself: it asks for its games in a new `order()`, which may take a while.
    """

    chosen = Signal(str)
    order_changed = Signal()
    tabbed_into = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._table = _GameTable(self)
        self.setModel(self._table)
        self.setAccessibleName(self.tr("Games"))
        self.setAccessibleDescription(self.tr("Enter opens the replay. Space sorts by the current column."))
        self.setShowGrid(False)
        self.setWordWrap(False)
        Stripes(self)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() * 3 // 2)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSortIndicatorShown(True)
        header.setSortIndicator(DATE, Qt.SortOrder.DescendingOrder)
        samples = [day_and_time(EPOCH), exact_time(8_888_888), *map(say, _RESULTS.values())]
        widest = max(map(self.fontMetrics().horizontalAdvance, samples)) + self.fontMetrics().height()
        header.setMinimumSectionSize(max(widest, *map(header.sectionSizeHint, range(len(_COLUMNS)))))
        header.sortIndicatorChanged.connect(self.order_changed)
        self.doubleClicked.connect(self.choose)

    def order(self) -> Order:
        header = self.horizontalHeader()
        return Order(
            header.sortIndicatorSection(), header.sortIndicatorOrder() is Qt.SortOrder.DescendingOrder
        )

    def selected_game(self) -> str | None:
        rows = self.selectionModel().selectedRows()
        return self._table.games[rows[0].row()].id if rows else None

    def show_games(self, games: list[Summary], *, from_top: bool) -> None:
        """Start at the first row, or else keep the selected game and the place."""
        selected = None if from_top else self.selected_game()
        column, place = max(self.currentIndex().column(), 0), self.verticalScrollBar().value()
        self._table.beginResetModel()
        self._table.games = games
        self._table.endResetModel()
        row = next((row for row, game in enumerate(games) if game.id == selected), 0) if selected else 0
        self.setCurrentIndex(self._table.index(row, column))
        self.verticalScrollBar().setValue(0 if from_top else place)

    def choose(self) -> None:
        if game_id := self.selected_game():
            self.chosen.emit(game_id)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.tabbed_into.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.choose()
        elif event.key() == Qt.Key.Key_Space and self.currentIndex().isValid():
            # Qt's headers take no keys.
            column = self.currentIndex().column()
            is_ascending = self.order() == Order(column, descending=False)
            order = Qt.SortOrder.DescendingOrder if is_ascending else Qt.SortOrder.AscendingOrder
            self.horizontalHeader().setSortIndicator(column, order)
        else:
            super().keyPressEvent(event)

    def minimumSizeHint(self) -> QSize:
        return QSize(super().minimumSizeHint().width(), 5 * self.verticalHeader().defaultSectionSize())

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()
