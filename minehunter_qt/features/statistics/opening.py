"""Makes the Statistics page, and sees its writes through after it has closed."""

from __future__ import annotations

from PySide6.QtCore import QObject

from minehunter_qt.core.text import translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.features.statistics.page import StatisticsPage
from minehunter_qt.window.context import Context


class StatisticsOpener(QObject):
    """Owns the writer for Export and Clear. While the page is not shown, the window tells how they ended."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._writer = context, context.new_writer()
        self._writer.succeeded.connect(self._on_succeeded)
        self._writer.failed.connect(self._on_failed)

    @property
    def _is_open(self) -> bool:
        return any(page.isVisible() for page in self._context.window.findChildren(StatisticsPage))

    def page(self) -> StatisticsPage:
        context = self._context
        page = StatisticsPage(context.games.history, self._writer, context.settings)
        if "watch_from_history" in context.commands:
            page.replay_requested.connect(self._watch)
            page.replay_requested.connect(page.finished)
        else:
            page.replay_button.hide()
        context.games.archived.connect(page.refresh)
        return page

    def _watch(self, game_id: str) -> None:
        self._context.commands.run("watch_from_history", game_id, None, "statistics")

    def _on_succeeded(self, news: Message) -> None:
        self._context.games.archived.emit()  # The history may have been cleared.
        if not self._is_open:
            self._context.status.notify(translate(news))

    def _on_failed(self, reason: Message) -> None:
        if not self._is_open:
            self._context.dialogs.problem(reason)
