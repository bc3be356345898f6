"""The list of games in Statistics."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import datetime

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout

from minehunter_qt.core.text import day_and_time, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.features.statistics.words import ASSISTED, as_count, as_kind, as_rate, as_speed, as_time
from minehunter_qt.storage.history.games import Result
from minehunter_qt.storage.history.listing import Games, Key, Order, Summary
from minehunter_qt.storage.history.statistics import Kind
from minehunter_qt.widgets.cell import Cell
from minehunter_qt.widgets.labels import TRAILING, quiet_label
from minehunter_qt.widgets.symbols import draw_plate
from minehunter_qt.widgets.table import ENTER, Column, Index, Table

RESULTS = {
    Result.WON: Message("GameList", "Won"),
    Result.LOST: Message("GameList", "Lost"),
    Result.ABANDONED: Message("GameList", "Abandoned"),
}
_SPEED_FIGURES = (Key.THREE_BV, Key.SPEED, Key.EFFICIENCY)
# With two digits in each part, before noon and after.
_LONG_DATES = [int(datetime(2026, 12, 28, hour, 58).astimezone().timestamp()) * 1000 for hour in (10, 22)]
_WIDE = Summary("", Result.WON, None, False, _LONG_DATES[0], 88, 87, 10, 8_888_888)


def _result(game: Summary) -> Cell:
    result = Cell(translate(RESULTS[game.result]))
    return result.within(ASSISTED) if game.is_assisted else result


def _three_bv(game: Summary) -> Cell:
    if game.solved == game.three_bv:
        return as_count(game.three_bv)
    part = Message("GameList", "{solved} of {all}").format(solved=game.solved, all=game.three_bv)
    return Cell(translate(part))


def _date(game: Summary) -> Cell:
    return Cell(day_and_time(game.date))


_COLUMNS = {
    Key.DATE: Column(Message("GameList", "Date"), _date),
    Key.LEVEL: Column(Message("GameList", "Level"), lambda game: as_kind(game.kind)),
    Key.RESULT: Column(Message("GameList", "Result"), _result),
    Key.TIME: Column(Message("GameList", "Time"), lambda game: as_time(game.time_ms), TRAILING),
    Key.THREE_BV: Column(Message("GameList", "3BV"), _three_bv, TRAILING),
    Key.SPEED: Column(Message("GameList", "3BV/s"), lambda game: as_speed(game.speed), TRAILING),
    Key.EFFICIENCY: Column(
        Message("GameList", "Efficiency"), lambda game: as_rate(game.efficiency), TRAILING
    ),
}


class GameList(Table):
    """The table of games.

    It does not sort itself: it asks for its games in a new `order`, which may take a while.
    """

    chosen = Signal(str)
    order_changed = Signal()
    least_rows, choosing_keys = 4, ENTER

    def __init__(self) -> None:
        super().__init__(lines_a_row=1.5, shows_headings=True)
        self.keys: list[Key] = []  # of the columns
        self.order = Order()
        self._games = Games()
        self._samples: list[Summary] = []
        self.why_empty = quiet_label()
        QVBoxLayout(self.viewport()).addWidget(self.why_empty)
        self.why_empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAccessibleName(self.tr("Games"))
        self.setAccessibleDescription(self.tr("Enter opens the replay. Space sorts by the current column."))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.horizontalHeader().setSectionsClickable(True)
        self.horizontalHeader().setSortIndicatorShown(True)
        self.horizontalHeader().sortIndicatorChanged.connect(self._follow_heading)
        self.doubleClicked.connect(self.choose)

    def selected_game(self) -> str | None:
        return self._games[self.row].id if self.row >= 0 else None

    def choose_columns(self, *, with_level: bool, with_speed: bool) -> None:
        """Show those columns. The others leave the model, since a screen reader finds a hidden one."""
        wanted = {Key.LEVEL: with_level} | dict.fromkeys(_SPEED_FIGURES, with_speed)
        if (keys := [key for key in _COLUMNS if wanted.get(key, True)]) != self.keys:
            self.keys = keys
            self._show(self._games, from_top=False)
            self.sort_by(self.order if self.order.key in keys else Order())

    def show_games(self, games: Games, kinds: Iterable[Kind], *, from_top: bool) -> None:
        """Show the games from the first row, or else keep the selected game and the place."""
        self._samples = [_WIDE._replace(result=result, is_assisted=True) for result in Result]
        self._samples += [_WIDE._replace(date_ms=date) for date in _LONG_DATES]
        self._samples += [
            _WIDE._replace(kind=kind, three_bv=kind.level.area, solved=kind.level.area - 1) for kind in kinds
        ]
        self._show(games, from_top=from_top)

    def sort_by(self, order: Order) -> None:
        way = Qt.SortOrder.DescendingOrder if order.descending else Qt.SortOrder.AscendingOrder
        self.horizontalHeader().setSortIndicator(self.keys.index(order.key), way)

    def choose(self) -> None:
        if game_id := self.selected_game():
            self.chosen.emit(game_id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.currentIndex().isValid():
            key = self.keys[self.currentIndex().column()]  # Qt's headers take no keys.
            self.sort_by(Order(key, descending=self.order == Order(key, descending=False)))
        else:
            super().keyPressEvent(event)

    def draw(self, painter: QPainter, box: QRect, index: Index) -> None:
        """Draw a cell. A tint on the current one shows which column Space would sort by."""
        super().draw(painter, box, index)
        if self.hasFocus() and index == self.currentIndex():
            painter.setOpacity(0.14)
            draw_plate(painter, box.toRectF(), self.palette().accent().color())

    def _rows_wanted(self) -> int:
        return self.least_rows

    def _show(self, games: Games, *, from_top: bool) -> None:
        selected = None if from_top else self.selected_game()
        column, place = self.currentIndex().column(), self.verticalScrollBar().value()
        self._games = games
        self.fill([_COLUMNS[key] for key in self.keys], games, self._samples)
        self.why_empty.setVisible(not games)
        row = games.place_of(selected) if selected else None
        self.select(row or 0, column if 0 < column < len(self.keys) else 0)
        self.verticalScrollBar().setValue(0 if from_top else place)

    def _follow_heading(self, column: int, way: Qt.SortOrder) -> None:
        if (order := Order(self.keys[column], way is Qt.SortOrder.DescendingOrder)) != self.order:
            self.order = order
            self.order_changed.emit()
