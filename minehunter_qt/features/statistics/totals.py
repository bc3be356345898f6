"""The row of large figures at the top of Statistics."""

from __future__ import annotations

from PySide6.QtWidgets import QHBoxLayout, QWidget

from minehunter_qt.core.text import listed, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.features.statistics.words import as_count, as_rate, as_speed, as_time
from minehunter_qt.storage.history.statistics import Detail, Tally
from minehunter_qt.widgets.card import StatCard
from minehunter_qt.widgets.cell import Cell


def _those_that_apply(*counts: Message) -> Cell:
    return Cell(listed(translate(each) for each in counts if each.count))


class TotalsRow(QWidget):
    """The totals of any games, and the streaks and times that only one kind of game can have."""

    def __init__(self) -> None:
        super().__init__()
        self.games = StatCard(self.tr("Games"))
        self.wins = StatCard(self.tr("Wins"))
        self.win_rate = StatCard(self.tr("Win rate"))
        self.streak = StatCard(self.tr("Current streak"))
        self.time = StatCard(self.tr("Best time"))
        self.speed = StatCard(self.tr("Best 3BV/s"))
        self.wins.setToolTip(self.tr("A game is assisted by a hint, the odds, undo or a retried board."))
        self.win_rate.setToolTip(self.tr("Wins among finished games. An abandoned game is no loss."))
        self.streak.setToolTip(self.tr("Wins in a row. A lost or abandoned game ends a streak."))
        self.time.setToolTip(self.tr("Half of your wins were faster than the typical time."))
        self.speed.setToolTip(self.tr("3BV is the fewest clicks that clear a board. 3BV/s is your speed."))
        self._cards = (self.games, self.wins, self.win_rate, self.streak, self.time, self.speed)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for card in self._cards:
            layout.addWidget(card, 1)

    def spoken(self) -> str:
        """The figures in words, with the abandoned games, which explain the rate."""
        games, *others = (card.accessibleName() for card in self._cards if not card.isHidden())
        return listed(filter(None, [games, self.games.accessibleDescription(), *others]))

    def choose_cards(self, *, of_one_kind: bool, with_speed: bool, with_rates: bool) -> None:
        self.wins.setVisible(not (of_one_kind and with_rates))
        self.win_rate.setVisible(with_rates)
        self.streak.setVisible(of_one_kind and with_rates)
        self.time.setVisible(of_one_kind)
        self.speed.setVisible(of_one_kind and with_speed)

    def show_total(self, total: Tally) -> None:
        abandoned = Message("TotalsRow", "%n abandoned", "games", total.abandoned)
        assisted = Message("TotalsRow", "%n assisted", "wins", total.assisted_wins)
        won = Message("TotalsRow", "%n won", "games", total.won)
        lost = Message("TotalsRow", "%n lost", "games", total.lost)
        self.games.show_value(as_count(total.games), _those_that_apply(abandoned))
        self.wins.show_value(as_count(total.won), _those_that_apply(assisted))
        self.win_rate.show_value(as_rate(total.win_rate, 1), _those_that_apply(won, lost))

    def show_detail(self, detail: Detail) -> None:
        best, typical = Message("TotalsRow", "Best: {value}"), Message("TotalsRow", "Typical: {value}")
        is_assisted = detail.total.times_are_assisted
        self.time.caption.setText(self.tr("Best assisted time") if is_assisted else self.tr("Best time"))
        self.speed.caption.setText(self.tr("Best assisted 3BV/s") if is_assisted else self.tr("Best 3BV/s"))
        self.streak.show_value(as_count(detail.streak), as_count(detail.best_streak).within(best))
        self.time.show_value(as_time(detail.total.best_ms), as_time(detail.typical_ms).within(typical))
        self.speed.show_value(as_speed(detail.best_speed), as_speed(detail.typical_speed).within(typical))
