"""Statistics: the window around its page, with the buttons, and what it says of slow or failed work."""

from __future__ import annotations

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QStackedLayout, QWidget

from minehunter_qt.core.file_writer import FileWriter
from minehunter_qt.core.job import Job
from minehunter_qt.core.settings import Settings
from minehunter_qt.core.text import paragraph, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.features.statistics.commands import HistoryCommands
from minehunter_qt.features.statistics.page import Page
from minehunter_qt.features.statistics.reader import View, read_view
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.history.statistics import Overview
from minehunter_qt.widgets.button import Button
from minehunter_qt.widgets.card import Notice
from minehunter_qt.widgets.dialog import ASIDE, CLOSE, Dialog, add_button
from minehunter_qt.widgets.labels import plain_label
from minehunter_qt.widgets.screens import keep_on_screen, open_at, room_for

_BUSY_BAR_AFTER_MS = 600  # Quicker work shows no progress bar, which would only flicker.
_PROGRESS_MS = 100
_LINES_BESIDE_LIST = 4  # for its scroll bar and the margins


class StatisticsDialog(Dialog):
    """Reads the history in the background, and shows what its page asks for."""

    replay_requested = Signal(str)

    def __init__(
        self,
        history: History,
        writer: FileWriter,
        settings: Settings,
        parent: QWidget | None = None,
        *,
        of_imported: bool = False,
    ) -> None:
        super().__init__(self.tr("Statistics"), parent)
        self._history, self._writer = history, writer
        self._has_games = False
        self._news = ""
        self._reader = Job(self)
        self._known: View | None = None
        self.commands = HistoryCommands(history, writer, self)
        self._busy_bar_timer = QTimer(self, singleShot=True, interval=_BUSY_BAR_AFTER_MS)
        self._progress_timer = QTimer(self, singleShot=True, interval=_PROGRESS_MS)
        self.notice, self.page = Notice(), Page(settings, of_imported)
        self._pages = QStackedLayout()
        self._pages.addWidget(self.notice)
        self._pages.addWidget(self.page)
        self._build_frame()

        self.page.listing_changed.connect(self._read)
        self.page.turned.connect(self._announce)
        self.page.games.chosen.connect(self.replay_requested)
        self.page.games.grew.connect(self._make_room)
        self.retry_button.clicked.connect(self.refresh)
        self._busy_bar_timer.timeout.connect(self._show_activity)
        self._progress_timer.timeout.connect(self._show_activity)
        writer.began.connect(self._on_write_began)
        writer.succeeded.connect(self._on_write_ended)
        writer.failed.connect(self._on_write_ended)
        self.page.games.selectionModel().selectionChanged.connect(self._show_activity)
        self.replay_button.clicked.connect(self.page.games.choose)
        self.export_button.clicked.connect(self.commands.ask_to_export)
        self.clear_button.clicked.connect(self.commands.ask_to_clear)
        self.stop_button.clicked.connect(self._stop)
        self._read()
        self._show_activity()

    def _build_frame(self) -> None:
        self.status = plain_label()
        self.busy_bar = QProgressBar(textVisible=False)
        self.busy_bar.setAccessibleName(self.tr("Working"))
        self.stop_button, self.retry_button = Button(self.tr("&Stop")), Button(self.tr("&Try Again"))
        self.notice.rows.insertWidget(
            self.notice.rows.count() - 1, self.retry_button, 0, Qt.AlignmentFlag.AlignCenter
        )
        self.retry_button.hide()
        activity = QHBoxLayout()
        activity.addWidget(self.status, 3)
        activity.addWidget(self.busy_bar, 1)
        activity.addWidget(self.stop_button)
        self.body.addLayout(self._pages, 1)
        self.body.addLayout(activity)
        self.replay_button = add_button(self.buttons, self.tr("Watch &Replay"), ASIDE)
        self.export_button = add_button(self.buttons, self.tr("&Export CSV…"), ASIDE)
        self.clear_button = add_button(self.buttons, self.tr("&Clear History…"), ASIDE)
        add_button(self.buttons, CLOSE).setDefault(True)
        for before, after in pairwise((self.retry_button, *self.page.controls, self.stop_button)):
            self.setTabOrder(before, after)
        line = self.fontMetrics().height()
        open_at(self, QSize(62 * line, 44 * line).expandedTo(self.sizeHint()))

    @property
    def is_busy(self) -> bool:
        return self._reader.is_busy or self._writer.is_busy

    def refresh(self) -> None:
        """Read the history again. What is shown stays until the answer comes."""
        self._known = None
        self._read()

    def done(self, result: int) -> None:
        self._reader.cancel()
        super().done(result)

    def _make_room(self, columns_width: int) -> None:
        """Widen the window for the list of games, as some languages need."""
        width = min(columns_width + _LINES_BESIDE_LIST * self.fontMetrics().height(), room_for(self).width())
        if width > self.width() and self.isVisible() and not self.isMaximized():
            self.move(self.x() - (width - self.width()) // 2, self.y())
            self.resize(width, self.height())
            keep_on_screen(self)

    def _read(self) -> None:
        work = partial(read_view, self._history, self.page.listing(), self._known)
        self._reader.start(work, self._show_view, self._show_failure)
        self._busy_bar_timer.start()

    def _show_view(self, view: View) -> None:
        self._known = view
        figures, selection = view.figures, view.listing.selection
        if isinstance(figures, Overview):
            self._has_games = not figures.history_is_empty
            self.page.show_places(figures.has_imported)
        if figures.total.games or (selection.no_flags and self._has_games):
            self._has_games = True
            self._pages.setCurrentWidget(self.page)
            self.page.show_view(view)
        elif selection.kind:  # Its games were cleared, or are all from the other place.
            self.page.go_back()
        elif isinstance(figures, Overview) and figures.has_imported != selection.imported:
            self.page.show_imported(figures.has_imported)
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
        self.stop_button.setFocus()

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
        self._announce(news)

    def _announce(self, words: str) -> None:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, words))

    def _show_activity(self) -> None:
        is_writing = self._writer.is_busy
        is_slow = is_writing or (self._reader.is_busy and not self._busy_bar_timer.isActive())
        if is_writing:
            self.status.setText(self._writer.caption)
        else:
            self.status.setText(self.tr("Reading the history…") if is_slow else self._news)
        self.status.setVisible(bool(self.status.text()))
        done, due = self._history.upgrade_progress or (0, 0)
        self.busy_bar.setRange(0, due)
        self.busy_bar.setValue(done)
        self.busy_bar.setVisible(is_slow)
        self.stop_button.setVisible(is_slow)
        if is_slow:
            self._progress_timer.start()
        has_game = self._pages.currentWidget() is self.page and self.page.games.selected_game() is not None
        self.replay_button.setEnabled(has_game)
        self.export_button.setEnabled(self._has_games and not is_writing)
        self.clear_button.setEnabled(self._has_games and not is_writing)
