"""Statistics: the figures, plots and games of one level and mode."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QStackedLayout,
    QVBoxLayout,
    QWidget,
)

from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.game import Mode
from minehunter_qt.engine.levels import Level
from minehunter_qt.engine.messages import Message
from minehunter_qt.model.file_writer import FileWriter
from minehunter_qt.model.job import Job
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.history.statistics import Report, Selection, Summary, report, wins_among
from minehunter_qt.ui.dialogs.buttons import CLOSE
from minehunter_qt.ui.dialogs.statistics.commands import HistoryCommands
from minehunter_qt.ui.dialogs.statistics.figures import Card, FigureRow, Notice
from minehunter_qt.ui.dialogs.statistics.game_filter import GameFilter
from minehunter_qt.ui.dialogs.statistics.game_list import GameList, Order, in_order
from minehunter_qt.ui.dialogs.statistics.plot_data import PlotData, plot_data
from minehunter_qt.ui.dialogs.statistics.plots import Histogram, ProgressPlot
from minehunter_qt.ui.labels import plain_label
from minehunter_qt.ui.text import say
from minehunter_qt.ui.themes import Theme

_BUSY_BAR_AFTER_MS = 120  # Quicker work shows no progress bar, which would only flicker.


class _View(NamedTuple):
    selection: Selection
    order: Order
    report: Report
    rows: list[Summary]
    plots: PlotData | None


def _read(history: History, selection: Selection, order: Order, cancelled: Cancelled) -> _View:
    found = report(history, selection, cancelled)
    return _View(selection, order, found, in_order(found.games, order), plot_data(wins_among(found.games)))


def _reorder(view: _View, order: Order, _cancelled: Cancelled) -> _View:
    return view._replace(order=order, rows=in_order(view.report.games, order))


class StatisticsDialog(QDialog):
    """Reads the history in the background, and shows the games that its filter chooses."""

    replay_requested = Signal(str)

    def __init__(
        self,
        history: History,
        writer: FileWriter,
        level: Level,
        mode: Mode,
        theme: Theme,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self._history, self._writer = history, writer
        self._shown: _View | None = None
        self._has_games = False
        self._news = ""
        self._reader = Job(self)
        self.commands = HistoryCommands(history, writer, self)
        self._busy_bar_timer = QTimer(self, singleShot=True, interval=_BUSY_BAR_AFTER_MS)
        self.setWindowTitle(self.tr("Statistics"))
        self.filter = GameFilter(level, mode)
        self._build_pages(theme)
        self._build_frame()

        self.filter.changed.connect(self.refresh)
        self.games.order_changed.connect(self._sort)
        self.games.chosen.connect(self.replay_requested)
        self.games.tabbed_into.connect(self._scroll_to_games)
        self._busy_bar_timer.timeout.connect(self._show_activity)
        writer.began.connect(self._on_write_began)
        writer.succeeded.connect(self._on_write_ended)
        writer.failed.connect(self._on_write_ended)
        self.replay_button.clicked.connect(self.games.choose)
        self.export_button.clicked.connect(self.commands.ask_to_export)
        self.clear_button.clicked.connect(self.commands.ask_to_clear)
        self.stop_button.clicked.connect(self._stop)
        self._show_activity()
        self.refresh()

    def _build_pages(self, theme: Theme) -> None:
        self.figures = FigureRow(theme)
        self.progress, self.histogram = ProgressPlot(theme), Histogram(theme)
        self.games = GameList()
        self.notice = Notice(theme)
        plots = QHBoxLayout()
        plots.addWidget(self.progress, 1)
        plots.addWidget(self.histogram, 1)
        page = QWidget()
        layout = QVBoxLayout(page)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.figures)
        layout.addLayout(plots, 1)
        layout.addWidget(self.games, 1)
        # Under a large font the page scrolls, and the buttons stay on the screen.
        self.page = QScrollArea(widgetResizable=True)
        self.page.setFrameShape(QScrollArea.Shape.NoFrame)
        self.page.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.page.setWidget(page)
        self._pages = QStackedLayout()
        self._pages.addWidget(self.notice)
        self._pages.addWidget(self.page)

    def _build_frame(self) -> None:
        self.status = plain_label()
        self.busy_bar = QProgressBar(maximum=0, textVisible=False)
        self.busy_bar.setAccessibleName(self.tr("Working"))
        self.stop_button = QPushButton(self.tr("&Stop"))
        self.replay_button = QPushButton(self.tr("Watch &Replay"))
        self.export_button = QPushButton(self.tr("&Export CSV…"))
        self.clear_button = QPushButton(self.tr("&Clear History…"))
        close_button = QPushButton(say(CLOSE))
        close_button.clicked.connect(self.reject)

        activity, buttons = QHBoxLayout(), QHBoxLayout()
        activity.addWidget(self.status, 3)
        activity.addWidget(self.busy_bar, 1)
        activity.addWidget(self.stop_button)
        row = (self.replay_button, self.export_button, self.clear_button, close_button)
        for button in row:
            buttons.addWidget(button)
        buttons.insertStretch(len(row) - 1)
        layout = QVBoxLayout(self)
        layout.addWidget(self.filter)
        layout.addLayout(self._pages, 1)
        layout.addLayout(activity)
        layout.addLayout(buttons)
        for before, after in pairwise((self.filter.kinds, self.games, self.stop_button, *row)):
            self.setTabOrder(before, after)
        close_button.setDefault(True)

    @property
    def is_busy(self) -> bool:
        return self._reader.is_busy or self._writer.is_busy

    def refresh(self) -> None:
        """Read the history again. What is shown stays until the answer comes."""
        self._start(partial(_read, self._history, self.filter.selection(), self.games.order()))

    def set_theme(self, theme: Theme) -> None:
        for card in self.findChildren(Card):
            card.set_theme(theme)

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        wanted = QSize(54 * line, 38 * line).expandedTo(super().sizeHint())
        # The margin is for the window's frame, whose size is unknown until it is shown.
        return wanted.boundedTo(self.screen().availableSize() - QSize(line, 3 * line))

    def setVisible(self, visible: bool) -> None:
        if visible and not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            self.resize(self.sizeHint())  # Left to itself, Qt gives at most two thirds of the screen.
        super().setVisible(visible)

    def done(self, result: int) -> None:
        self._reader.cancel()
        super().done(result)

    def _sort(self) -> None:
        if self._shown is None or self._reader.is_busy:
            self.refresh()
        else:
            self._start(partial(_reorder, self._shown, self.games.order()))

    def _start(self, work: Callable[[Cancelled], _View]) -> None:
        self._reader.start(work, self._show_view, self._show_failure)
        self._busy_bar_timer.start()

    def _show_view(self, view: _View) -> None:
        self._has_games = not view.report.history_is_empty
        self.filter.offer(view.report.levels)
        shown, self._shown = self._shown, view
        is_same_list = shown and (shown.selection, shown.order) == (view.selection, view.order)
        self.games.show_games(view.rows, from_top=not is_same_list)
        self.figures.show_figures(view.report.figures)
        self.progress.show_data(view.plots)
        self.histogram.show_data(view.plots)
        if view.rows:
            self._pages.setCurrentWidget(self.page)
        else:
            self._show_notice(self.tr("No games here yet"), self.filter.how_to_fill())
        self._end_reading()

    def _show_failure(self, reason: Message) -> None:
        self._has_games = False
        self._show_notice(self.tr("The history cannot be read"), say(reason))
        self._end_reading()

    def _end_reading(self) -> None:
        if notices := self._history.take_notices():
            self._tell(" ".join(map(say, notices)))
        self._show_activity()

    def _show_notice(self, headline: str, detail: str) -> None:
        self.notice.show_text(headline, detail)
        self._pages.setCurrentWidget(self.notice)

    def _scroll_to_games(self) -> None:
        self.page.verticalScrollBar().setValue(self.games.y())

    def _on_write_began(self) -> None:
        self._show_activity()
        self.stop_button.setFocus()

    def _on_write_ended(self, outcome: Message) -> None:
        self._tell(say(outcome))
        self._show_activity()
        self.refresh()

    def _stop(self) -> None:
        if self._writer.is_busy:
            self._writer.stop()  # It may be too late, so its own answer says what happened.
            return
        self._reader.cancel()
        self._show_notice(self.tr("Stopped"), self.tr("Choose other games, or open Statistics again."))
        self._show_activity()

    def _tell(self, news: str) -> None:
        self._news = news
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, news))

    def _show_activity(self) -> None:
        is_writing = self._writer.is_busy
        if is_writing:
            self.status.setText(self._writer.caption)
        else:
            self.status.setText(self.tr("Reading the history…") if self.is_busy else self._news)
        self.status.setVisible(bool(self.status.text()))
        self.busy_bar.setVisible(self.is_busy)
        self.stop_button.setVisible(self.is_busy)
        self.replay_button.setEnabled(self._pages.currentWidget() is self.page)
        self.export_button.setEnabled(self._has_games and not is_writing)
        self.clear_button.setEnabled(self._has_games and not is_writing)
