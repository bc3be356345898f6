"""The Statistics page: its figures, its buttons, and what it says of slow or failed work."""

from __future__ import annotations

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QStackedLayout

from minehunter_qt.core.file_writer import FileWriter
from minehunter_qt.core.job import Job
from minehunter_qt.core.settings import Settings
from minehunter_qt.core.text import paragraph, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.features.statistics.commands import HistoryCommands
from minehunter_qt.features.statistics.figures import Figures
from minehunter_qt.features.statistics.reader import View, read_view
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.history.statistics import Overview
from minehunter_qt.widgets.activity import Activity
from minehunter_qt.widgets.button import Button
from minehunter_qt.widgets.card import Notice
from minehunter_qt.widgets.dialog import ASIDE, CLOSE, add_button, announce
from minehunter_qt.widgets.screens import keep_on_screen, room_for
from minehunter_qt.window.progress_page import ProgressPage

_BUSY_BAR_AFTER_MS = 600  # Quicker work shows no progress bar, which would only flicker.
_PROGRESS_MS = 100
_LINES_BESIDE_LIST = 4  # for its scroll bar and the margins


class StatisticsPage(ProgressPage):
    """Reads the history in the background, and shows what its figures ask for."""

    replay_requested = Signal(str)

    def __init__(self, history: History, writer: FileWriter, settings: Settings) -> None:
        super().__init__(scrolls=False)
        self._history, self._writer = history, writer
        self._has_games = False
        self._news = ""
        self._reader = Job(self)
        self._known: View | None = None
        self.commands = HistoryCommands(history, writer, self)
        self._busy_bar_timer = QTimer(self, singleShot=True, interval=_BUSY_BAR_AFTER_MS)
        self._progress_timer = QTimer(self, singleShot=True, interval=_PROGRESS_MS)
        self.notice, self.figures = Notice(), Figures(settings)
        self._pages = QStackedLayout()
        self._pages.addWidget(self.notice)
        self._pages.addWidget(self.figures)
        self._build_frame()

        self.figures.listing_changed.connect(self._read)
        self.figures.turned.connect(partial(announce, self))
        self.figures.games.chosen.connect(self.replay_requested)
        self.figures.games.grew.connect(self._make_room)
        self.retry_button.clicked.connect(self.refresh)
        self._busy_bar_timer.timeout.connect(self._show_activity)
        self._progress_timer.timeout.connect(self._show_activity)
        writer.began.connect(self._on_write_began)
        writer.succeeded.connect(self._on_write_ended)
        writer.failed.connect(self._on_write_ended)
        self.figures.games.selectionModel().selectionChanged.connect(self._show_activity)
        self.replay_button.clicked.connect(self.figures.games.choose)
        self.export_button.clicked.connect(self.commands.ask_to_export)
        self.clear_button.clicked.connect(self.commands.ask_to_clear)
        self.activity.stop_button.clicked.connect(self._stop)
        self._read()
        self._show_activity()

    def _build_frame(self) -> None:
        self.activity, self.retry_button = Activity(), Button(self.tr("&Try Again"))
        self.notice.rows.insertWidget(
            self.notice.rows.count() - 1, self.retry_button, 0, Qt.AlignmentFlag.AlignCenter
        )
        self.retry_button.hide()
        self.body.addLayout(self._pages, 1)
        self.body.addWidget(self.activity)
        self.replay_button = add_button(self.buttons, self.tr("Watch &Replay"), ASIDE)
        self.export_button = add_button(self.buttons, self.tr("&Export CSV…"), ASIDE)
        self.clear_button = add_button(self.buttons, self.tr("&Clear History…"), ASIDE)
        self.default_button = add_button(self.buttons, CLOSE)
        self.first_control = self.default_button
        for before, after in pairwise((self.retry_button, *self.figures.controls, self.activity.stop_button)):
            self.setTabOrder(before, after)

    @property
    def is_busy(self) -> bool:
        return self._reader.is_busy or self._writer.is_busy

    def refresh(self) -> None:
        """Read the history again. What is shown stays until the answer comes."""
        self._known = None
        self._read()

    def stop_work(self) -> None:
        self._reader.cancel()

    def _make_room(self, columns_width: int) -> None:
        """Widen the window for the list of games, as some languages need."""
        window = self.window()
        width = min(
            columns_width + _LINES_BESIDE_LIST * self.fontMetrics().height(), room_for(window).width()
        )
        if width > window.width() and window.isVisible() and not window.isMaximized():
            window.move(window.x() - (width - window.width()) // 2, window.y())
            window.resize(width, window.height())
            keep_on_screen(window)

    def _read(self) -> None:
        work = partial(read_view, self._history, self.figures.listing(), self._known)
        self._reader.start(work, self._show_view, self._show_failure)
        self._busy_bar_timer.start()

    def _show_view(self, view: View) -> None:
        self._known = view
        figures, selection = view.figures, view.listing.selection
        if isinstance(figures, Overview):
            self._has_games = not figures.history_is_empty
            self.figures.show_places(figures.has_imported)
        if figures.total.games or (selection.no_flags and self._has_games):
            self._has_games = True
            self._pages.setCurrentWidget(self.figures)
            self.figures.show_view(view)
        elif selection.kind:  # Its games were cleared, or are all from the other place.
            self.figures.go_back()
        elif isinstance(figures, Overview) and figures.has_imported != selection.imported:
            self.figures.show_imported(figures.has_imported)
        else:
            invitation = self.tr("Finish a game, and your times, streaks and replays will gather here.")
            self._show_notice(self.tr("No games yet"), invitation, can_retry=False)
        self._end_reading()

    def _show_failure(self, reason: Message) -> None:
        self._has_games = False
        self._show_notice(self.tr("The history cannot be read"), translate(reason))
        self._end_reading()

    def _end_reading(self) -> None:
        if notices := self._history.take_notices():
            self._tell(paragraph(map(translate, notices)))
        self._show_activity()

    def _show_notice(self, headline: str, detail: str = "", *, can_retry: bool = True) -> None:
        self.notice.show_text(headline, detail)
        self.retry_button.setVisible(can_retry)
        self._pages.setCurrentWidget(self.notice)

    def _on_write_began(self) -> None:
        self._show_activity()
        self.activity.stop_button.setFocus()

    def _on_write_ended(self, outcome: Message) -> None:
        self._tell(translate(outcome))
        self._show_activity()
        self.refresh()

    def _stop(self) -> None:
        if self._writer.is_busy:
            self._writer.stop()  # It may be too late, so its own answer says what happened.
            return
        self._reader.cancel()
        self._show_notice(self.tr("Stopped"))
        self._show_activity()

    def _tell(self, news: str) -> None:
        self._news = news
        announce(self, news)

    def _show_activity(self) -> None:
        is_writing = self._writer.is_busy
        is_slow = is_writing or (self._reader.is_busy and not self._busy_bar_timer.isActive())
        words = (
            self._writer.caption if is_writing else self.tr("Reading the history…") if is_slow else self._news
        )
        self.activity.show_state(words, (self._history.upgrade_progress or (0, 0)) if is_slow else None)
        if is_slow:
            self._progress_timer.start()
        has_game = (
            self._pages.currentWidget() is self.figures and self.figures.games.selected_game() is not None
        )
        self.replay_button.setEnabled(has_game)
        self.export_button.setEnabled(self._has_games and not is_writing)
        self.clear_button.setEnabled(self._has_games and not is_writing)
