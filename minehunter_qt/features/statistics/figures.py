"""What Statistics shows: the overview or one level's detail, above the list of their games."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QTabBar, QVBoxLayout, QWidget

from minehunter_qt.core.settings import Settings
from minehunter_qt.core.text import listed, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.features.statistics.game_list import GameList
from minehunter_qt.features.statistics.level_table import LevelTable
from minehunter_qt.features.statistics.plots import Histogram, ProgressPlot
from minehunter_qt.features.statistics.reader import View
from minehunter_qt.features.statistics.totals import TotalsRow
from minehunter_qt.features.statistics.words import as_kind
from minehunter_qt.storage.history.games import Result
from minehunter_qt.storage.history.listing import Key, Listing, Order
from minehunter_qt.storage.history.statistics import Detail, Kind, Overview, Selection, Tally
from minehunter_qt.widgets.button import Button
from minehunter_qt.widgets.card import TABLE_PADDING, Card
from minehunter_qt.widgets.controls import CheckBox, ComboBox
from minehunter_qt.widgets.dialog import ScrollArea
from minehunter_qt.widgets.labels import HEADLINE, as_heading, as_leading, label_for, plain_label, quiet_label


class _Choice(NamedTuple):
    """A choice of games for the list, and what an empty one then says."""

    caption: Message
    when_empty: Message
    result: Result | None = None
    bests: bool = False


_CHOICES = (
    _Choice(Message("Page", "All games"), Message("Page", "No games")),
    _Choice(Message("Page", "Won games"), Message("Page", "No won games"), Result.WON),
    _Choice(Message("Page", "Lost games"), Message("Page", "No lost games"), Result.LOST),
    _Choice(Message("Page", "Abandoned games"), Message("Page", "No abandoned games"), Result.ABANDONED),
    _Choice(Message("Page", "Best time for each 3BV"), Message("Page", "No unassisted wins"), bests=True),
)


def _note_on_times(total: Tally) -> str:
    if total.times_are_assisted:
        return translate(Message("Page", "These times are of assisted wins."))
    left_out = Message("Page", "Times leave out %n assisted win(s).", "", total.assisted_wins)
    return translate(left_out) if total.assisted_wins else ""


class Figures(ScrollArea):
    """The filters, the figures and the games. Its controls make a `listing()`, and `show_view` shows one.

    Under a large font it scrolls, so that the page's buttons stay on the screen.
    """

    listing_changed = Signal()
    turned = Signal(str)  # It shows other games, which these words sum up.

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._wanted: Kind | None = None
        self._shown: Listing | None = None
        self.back_button = Button(self.tr("‹ &All Levels"))
        self.back_button.setAccessibleName(self.tr("Back to all levels"))
        self.title, self.note = as_leading(as_heading(plain_label(), HEADLINE)), quiet_label()
        self.assisted_box = CheckBox(self.tr("Count ass&isted games"), is_checked=True)
        self.totals, self.levels, self.games = TotalsRow(), LevelTable(), GameList()
        self.progress, self.histogram = ProgressPlot(), Histogram()
        self.results = ComboBox()
        self.results.addItems([translate(choice.caption) for choice in _CHOICES])
        self.places = ComboBox()
        self.places.addItems([self.tr("Played here"), self.tr("Imported replays")])
        self.no_flags_box = CheckBox(self.tr("&No-flag games only"), is_checked=False)
        self.no_flags_box.setToolTip(self.tr("Games in which no mine was ever flagged."))
        self.controls = (
            *(self.places, self.no_flags_box, self.back_button, self.assisted_box, self.levels),
            *(self.results, self.games),
        )
        self._lay_out()
        self.show_places(False)

        self.levels.chosen.connect(self._go_to)
        self.back_button.clicked.connect(self.go_back)
        QShortcut(QKeySequence.StandardKey.Back, self.back_button).activated.connect(self.go_back)
        for box in (self.assisted_box, self.no_flags_box):
            box.toggled.connect(self.listing_changed)
        self.places.currentIndexChanged.connect(self.listing_changed)
        self.results.currentIndexChanged.connect(self._on_choice)
        self.games.order_changed.connect(self.listing_changed)
        settings.changed.connect(self._choose_parts)

    def _lay_out(self) -> None:
        self._heading, self._plots, content = QWidget(), QWidget(), QWidget()
        heading, plots, layout = QHBoxLayout(self._heading), QHBoxLayout(self._plots), QVBoxLayout(content)
        for each in (heading, plots, layout):
            each.setContentsMargins(0, 0, 0, 0)
        heading.addWidget(self.back_button)
        heading.addSpacing(self.fontMetrics().height() // 2)
        heading.addWidget(self.title, 1)
        heading.addWidget(self.assisted_box)
        plots.addWidget(self.progress, 1)
        plots.addWidget(self.histogram, 1)
        above_list = QHBoxLayout()
        above_list.addWidget(label_for(self.results, self.tr("S&how:")))
        above_list.addWidget(self.results)
        above_list.addStretch()
        self._levels_card = Card(self.levels, padding=TABLE_PADDING)
        self._places_label, filters = label_for(self.places, self.tr("&Games:")), QHBoxLayout()
        filters.addWidget(self._places_label)
        filters.addWidget(self.places)
        filters.addStretch()
        filters.addWidget(self.no_flags_box)
        layout.addLayout(filters)
        layout.addWidget(self._heading)
        layout.addWidget(self.totals)
        layout.addWidget(self._levels_card)
        layout.addWidget(self._plots, 1)
        layout.addWidget(self.note)
        layout.addSpacing(self.fontMetrics().height() // 3)
        layout.addLayout(above_list)
        layout.addWidget(Card(self.games, padding=TABLE_PADDING), 1)
        self.setWidget(content)
        self._choose_parts()

    @property
    def _shows_rates(self) -> bool:
        """People keep their wins, so imported replays have no true win rate or streak."""
        return not (self._shown and self._shown.selection.imported)

    def listing(self) -> Listing:
        imported, choice = bool(self.places.currentIndex()), _CHOICES[self.results.currentIndex()]
        selection = Selection(
            self._wanted, self.assisted_box.isChecked(), imported, self.no_flags_box.isChecked()
        )
        return Listing(selection, choice.result, self.games.order, choice.bests)

    def show_places(self, has_any: bool) -> None:
        for widget in (self._places_label, self.places):
            widget.setVisible(has_any)

    def show_imported(self, is_on: bool) -> None:
        self.places.setCurrentIndex(is_on)

    def go_back(self) -> None:
        self._go_to(None)

    def show_view(self, view: View) -> None:
        before, self._shown = self._shown, view.listing
        figures, selection = view.figures, view.listing.selection
        self.totals.show_total(figures.total)
        if isinstance(figures, Overview):
            self.levels.show_kinds(figures.kinds, with_rate=self._shows_rates)
            self.title.setText(self.tr("All levels"))
            self.note.clear()
        else:
            self._show_detail(view, figures)
        self.games.why_empty.setText(translate(_CHOICES[self.results.currentIndex()].when_empty))
        kinds = figures.kinds if isinstance(figures, Overview) else filter(None, [selection.kind])
        self.games.show_games(view.games, kinds, from_top=view.listing != before)
        self._choose_parts()
        if before is None or before.selection.kind != selection.kind:
            # A player who is going through the tabs keeps the focus there.
            if before or not isinstance(self.window().focusWidget(), QTabBar):
                (self.games if selection.kind or before is None else self.levels).setFocus()
            self.verticalScrollBar().setValue(0)
        if before is None or before.selection != selection:
            self.turned.emit(
                listed(filter(None, [self.title.text(), self.totals.spoken(), self.note.text()]))
            )

    def _show_detail(self, view: View, detail: Detail) -> None:
        selection, total = view.listing.selection, detail.total
        self.title.setText(as_kind(selection.kind).shown)
        # It is shown only where it changes something, and so can never leave the page empty.
        self.assisted_box.setVisible(0 < total.assisted < total.games or not selection.with_assisted)
        self.totals.show_detail(detail)
        self.progress.show_data(view.plots)
        self.histogram.show_data(view.plots)
        self.note.setText(_note_on_times(total))

    def _choose_parts(self) -> None:
        of_one_kind = bool(self._shown and self._shown.selection.kind)
        with_speed = self._settings.speed_figures or not self._shows_rates  # Only speed players keep replays.
        self._heading.setVisible(of_one_kind)
        self._plots.setVisible(of_one_kind)
        self._levels_card.setVisible(not of_one_kind)
        self.note.setVisible(bool(self.note.text()))
        self.totals.choose_cards(of_one_kind=of_one_kind, with_speed=with_speed, with_rates=self._shows_rates)
        self.games.choose_columns(with_level=not of_one_kind, with_speed=with_speed or self.listing().bests)

    def _on_choice(self) -> None:
        if self.listing().bests:
            with QSignalBlocker(self.games):
                self._choose_parts()
                self.games.sort_by(Order(Key.THREE_BV, descending=False))
        self.listing_changed.emit()

    def _go_to(self, kind: Kind | None) -> None:
        self._wanted = kind
        with QSignalBlocker(self.assisted_box):
            self.assisted_box.setChecked(True)
        self.listing_changed.emit()
